//! What a check lets pass in a maze: doors, a missing border, and cells that are closed or solid.

use std::ops::RangeInclusive;

use super::puzzle::Puzzle;
use crate::analyze::{Analysis, is_sealed};
use crate::grid::cell::SOLID;
use crate::grid::{DOORS, Direction, Family, Grid, Lattice, Position, bits};

/// How many gaps the border may have, unless the user has said.
pub fn usual_gaps(maze: Puzzle) -> RangeInclusive<usize> {
    match maze.read_as() {
        Some(_) if is_one_cell_per_tile(maze) && !has_a_border(maze.grid()) => 0..=usize::MAX,
        Some(family) if family.is_drawing() => 0..=DOORS,
        _ => 0..=0,
    }
}

/// Whether its walls are solid cells, and not lines between cells.
pub fn is_one_cell_per_tile(maze: Puzzle) -> bool {
    match maze.read_as() {
        Some(Family::Png) => maze.grid().cells.iter().any(|cell| cell & SOLID != 0),
        Some(family) => family.has_tiles() && family != Family::Blocks,
        None => false,
    }
}

/// A border, even one with holes, has wall tiles in three corners or more, and along most of the edge.
/// A lattice of even size that is carved from the corner has those too, by its spare row and column.
fn has_a_border(grid: &Grid) -> bool {
    let is_solid = |cell: usize| grid.cells[cell] & SOLID != 0;
    let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Position::new(row, col));
    let solid_corners = corners.into_iter().filter(|&at| is_solid(grid.index(at))).count();
    let edge = || Direction::ALL.into_iter().flat_map(|side| grid.edge(side));
    let is_carved_from_the_corner =
        || !is_solid(0) && Lattice::of(grid).is_some_and(|lattice| lattice.begins_in_the_corner());
    solid_corners >= 3
        && 2 * edge().filter(|&cell| is_solid(cell)).count() > edge().count()
        && !is_carved_from_the_corner()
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

/// Many programs begin with a map of walls, and carve into it. If the carving stopped early, this is
/// that map with the tiles that are left to carve as unvisited cells.
pub fn with_uncarved_tiles_unvisited(maze: Puzzle, must_be_full: bool) -> Option<Analysis> {
    maze.read_as().filter(|family| family.has_tiles())?;
    let tiles = maze.grid();
    let uncarved = match Lattice::of(tiles) {
        Some(lattice) => uncarved_cells(tiles, &lattice, must_be_full),
        None => buried_tiles(tiles),
    };
    (!uncarved.is_empty()).then(|| {
        let mut grid = tiles.clone();
        uncarved.iter().for_each(|&tile| grid.cells[tile as usize] &= !SOLID);
        Analysis::new(grid)
    })
}

/// The cells of a lattice that are still solid, if they are too many to be thick walls or it `must_be_full`.
fn uncarved_cells(tiles: &Grid, lattice: &Lattice, must_be_full: bool) -> Vec<u32> {
    const FEWEST_CELLS: usize = 9;
    let is_inside = |&at: &Position| tiles.neighbors(at).count() == Direction::ALL.len();
    let solid = bits::places(&lattice.grid.cells, SOLID).map(|cell| lattice.tile_of(lattice.grid.position(cell)));
    let uncarved: Vec<u32> = solid.filter(is_inside).map(|at| tiles.index(at) as u32).collect();
    let cells = lattice.grid.cells.len();
    if must_be_full || (cells >= FEWEST_CELLS && 3 * uncarved.len() >= cells) { uncarved } else { Vec::new() }
}

/// The inner tiles with no floor around them, if they are at least half of the inner tiles.
fn buried_tiles(tiles: &Grid) -> Vec<u32> {
    let (rows, cols) = (tiles.rows(), tiles.cols());
    let inner_count = rows.saturating_sub(2) * cols.saturating_sub(2);
    let is_buried = |&tile: &usize| {
        let around = [tile - cols, tile, tile + cols].map(|middle| &tiles.cells[middle - 1..=middle + 1]);
        around.into_iter().flatten().all(|cell| cell & SOLID != 0)
    };
    let buried = || (1..rows - 1).flat_map(|row| row * cols + 1..(row + 1) * cols - 1).filter(is_buried);
    let is_mostly_solid = 2 * bits::count(&tiles.cells, |cell| cell & SOLID != 0) > tiles.cells.len();
    if is_mostly_solid && 2 * buried().count() >= inner_count {
        buried().map(|tile| tile as u32).collect()
    } else {
        Vec::new()
    }
}
