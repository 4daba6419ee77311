//! The counts that decide every check, taken in a few passes with no search.

use serde::Serialize;
use utoipa::ToSchema;

use crate::maze::cell::{EAST, NORTH, SOLID, SOUTH, WALLS, WEST};
use crate::maze::{Direction, Grid, RowSets, bits};

/// The numbers behind a check. Solid cells count for nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Counts {
    /// Cells that are part of the maze.
    pub cells: usize,
    /// Sides that are open from both cells.
    pub passages: usize,
    /// Groups of connected cells.
    pub regions: usize,
    /// `passages - cells + regions`.
    pub loops: usize,
    /// Gaps in the border.
    pub openings: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Census {
    pub counts: Counts,
    pub sealed_cells: usize,
    pub one_sided_walls: usize,
    pub open_areas: usize,
}

impl Census {
    pub fn of(grid: &Grid) -> Self {
        let open = grid.passages();
        let cells = bits::count(&grid.cells, |cell| cell & SOLID == 0);
        let passages = bits::count(&open, |open| open & EAST != 0) + bits::count(&open, |open| open & SOUTH != 0);
        let loops = count_loops(&open, grid.cols());
        let openings = grid.gaps().count();
        // An open side is one end of a passage, a gap in the border, or faces a one-sided wall.
        let open_sides: usize =
            Direction::ALL.iter().map(|side| bits::count(&grid.cells, |cell| cell & side.wall() == 0)).sum();
        Self {
            counts: Counts { cells, passages, regions: cells + loops - passages, loops, openings },
            sealed_cells: if cells > 1 { bits::count(&grid.cells, is_sealed) } else { 0 },
            one_sided_walls: open_sides - 2 * passages - openings,
            open_areas: if loops > 0 { open_areas(&open, grid.cols()).count() } else { 0 },
        }
    }
}

pub fn is_sealed(cell: u8) -> bool {
    cell & (WALLS | SOLID) == WALLS
}

/// The top left cell of each 2x2 block with no inner wall.
pub fn open_areas(open: &[u8], cols: usize) -> impl Iterator<Item = usize> {
    let diagonals = open.iter().zip(open.get(cols + 1..).unwrap_or_default()).enumerate();
    let is_open = |first: u8, last: u8| first & (SOUTH | EAST) | last & (NORTH | WEST) == WALLS;
    diagonals.filter(move |&(_, (&first, &last))| is_open(first, last)).map(|(index, _)| index)
}

/// A passage closes a loop when the rows above already connect its two cells.
fn count_loops(open: &[u8], cols: usize) -> usize {
    if cols == 1 || cols == open.len() {
        return 0;
    }
    let mut sets = RowSets::new(cols);
    let mut loops = 0;
    for row in open.chunks_exact(cols) {
        for (cells, first) in row.chunks(64).zip((0..).step_by(64)) {
            for place in bits::ones(!bits::gather(cells, NORTH) & bits::lowest(cells.len())) {
                sets.detach(first + place);
            }
        }
        for (cells, first) in row.chunks(64).zip((0..).step_by(64)) {
            loops += bits::ones(bits::gather(cells, EAST))
                .map(|place| usize::from(!sets.join(first + place)))
                .sum::<usize>();
        }
    }
    loops
}
