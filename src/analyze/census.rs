//! The counts that decide every check, taken in a few passes with no search.

use serde::Serialize;

use crate::grid::cell::{EAST, NORTH, SOLID, SOUTH, WALLS, WEST};
use crate::grid::{Flood, Grid, bits};

/// The numbers behind a check. Solid cells count for nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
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
        if !grid.mesh.is_square() {
            return Self::of_other_grid(grid, open, cells);
        }
        let passages = bits::count(&open, |open| open & EAST != 0) + bits::count(&open, |open| open & SOUTH != 0);
        let loops = grid.topology().count_loops(&open);
        let openings = grid.gaps().count();
        // An open side is one end of a passage, a gap in the border, or faces a one-sided wall.
        let open_sides = grid.open_side_count();
        Self {
            counts: Counts { cells, passages, regions: cells + loops - passages, loops, openings },
            sealed_cells: if cells > 1 { bits::count(&grid.cells, is_sealed) } else { 0 },
            one_sided_walls: open_sides - 2 * passages - openings,
            open_areas: if loops > 0 { open_areas(&open, grid.cols()).count() } else { 0 },
        }
    }

    /// Such a grid has no way to hold a gap in its border or a one-sided wall, and no 2x2 blocks.
    fn of_other_grid(grid: &Grid, open: Vec<u8>, cells: usize) -> Self {
        let passages = open.iter().map(|sides| sides.count_ones() as usize).sum::<usize>() / 2;
        let sealed_or_solid = bits::count(&open, |sides| sides == 0);
        let mut flood = Flood::new(grid.mesh, open);
        let mut regions = 0;
        for first in (0..grid.cells.len()).filter(|&cell| grid.cells[cell] & SOLID == 0) {
            if !flood.has_reached(first) {
                flood.spread([first], |_, _| {});
                regions += 1;
            }
        }
        Self {
            counts: Counts { cells, passages, regions, loops: passages + regions - cells, openings: 0 },
            sealed_cells: if cells > 1 { sealed_or_solid - (grid.cells.len() - cells) } else { 0 },
            one_sided_walls: 0,
            open_areas: 0,
        }
    }
}

pub fn is_sealed(cell: u8) -> bool {
    cell & (WALLS | SOLID) == WALLS
}

/// The top left cell of each 2x2 block with no inner wall.
pub fn open_areas(open: &[u8], cols: usize) -> impl Iterator<Item = usize> {
    let bottom_rights = open.get(cols + 1..).unwrap_or_default();
    open.iter().zip(bottom_rights).enumerate().filter_map(|(index, (top_left, bottom_right))| {
        let inner_passages = (top_left & (SOUTH | EAST)) | (bottom_right & (NORTH | WEST));
        (inner_passages == WALLS).then_some(index)
    })
}
