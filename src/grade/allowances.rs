//! What a check lets pass in a maze: doors, a missing border, and cells that are closed or solid.

use std::ops::RangeInclusive;

use super::puzzle::Puzzle;
use crate::analyze::{Analysis, is_sealed};
use crate::grid::cell::SOLID;
use crate::grid::{DOORS, Direction, Family, Grid, Lattice, Position, bits};

/// How many gaps the border may have, unless the user has said.
pub fn usual_gaps(maze: Puzzle) -> RangeInclusive<usize> {
    match maze.read_as() {
        Some(family) if is_tiles_without_border(family, maze.grid()) => 0..=usize::MAX,
        Some(family) if family.is_drawing() => 0..=DOORS,
        _ => 0..=0,
    }
}

/// A border, even one with holes, has wall tiles in three corners or more, and along most of the edge.
fn is_tiles_without_border(family: Family, grid: &Grid) -> bool {
    let is_solid = |cell: usize| grid.cells[cell] & SOLID != 0;
    let is_one_cell_per_tile = match family {
        Family::Png => (0..grid.cells.len()).any(is_solid),
        _ => family.has_tiles() && family != Family::Blocks,
    };
    if !is_one_cell_per_tile {
        return false;
    }
    let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Position::new(row, col));
    let solid_corners = corners.into_iter().filter(|&at| is_solid(grid.index(at))).count();
    let edge = || Direction::ALL.into_iter().flat_map(|side| grid.edge(side));
    solid_corners < 3 || 2 * edge().filter(|&cell| is_solid(cell)).count() <= edge().count()
}

/// The maze with its closed cells as solid ones. Where they are most of it, it is merely unfinished.
pub fn with_closed_cells_solid(grid: &Grid) -> Option<Analysis> {
    let closed = bits::count(&grid.cells, is_sealed);
    if closed == 0 || 2 * closed >= bits::count(&grid.cells, |cell| cell & SOLID == 0) {
        return None;
    }
    let mut grid = grid.clone();
    grid.cells.iter_mut().for_each(|cell| *cell |= if is_sealed(*cell) { SOLID } else { 0 });
    Some(Analysis::new(grid))
}

/// Many programs begin with a map of walls, and carve a lattice into it. This is that map with the
/// cells that are still solid as unvisited ones, if they are too many to be thick walls or `must_be_full`.
pub fn with_uncarved_tiles_unvisited(maze: Puzzle, must_be_full: bool) -> Option<Analysis> {
    const FEWEST_CELLS: usize = 9;
    let tiles = maze.grid();
    let lattice = maze.read_as().filter(|family| family.has_tiles()).and_then(|_| Lattice::of(tiles))?;
    let is_inside = |&at: &Position| tiles.neighbors(at).count() == Direction::ALL.len();
    let uncarved = || {
        let solid = bits::places(&lattice.grid.cells, SOLID);
        solid.map(|cell| lattice.tile_of(lattice.grid.position(cell))).filter(is_inside)
    };
    let (count, cells) = (uncarved().count(), lattice.grid.cells.len());
    if count == 0 || !(must_be_full || (cells >= FEWEST_CELLS && 3 * count >= cells)) {
        return None;
    }
    let mut grid = tiles.clone();
    uncarved().for_each(|at| grid.cells[tiles.index(at)] &= !SOLID);
    Some(Analysis::new(grid))
}
