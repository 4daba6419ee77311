//! Measures of a maze's texture and difficulty.

use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, Solvable};
use super::routes::Routes;
use crate::grid::cell::SOLID;
use crate::grid::{Family, Grid, Mesh, Path, Position, Square, bits};

/// What to add to the stats.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct StatsOptions {
    /// Also give each cell's distance from the exit.
    pub distances: bool,
}

/// Measures of texture and difficulty.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The height in cells.
    pub rows: usize,
    /// The width in cells.
    pub cols: usize,
    /// What a submitted text was taken for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_as: Option<Family>,
    /// Cells that are part of the maze.
    pub cells: usize,
    /// Cells with one passage.
    pub dead_ends: usize,
    /// Cells with two passages.
    pub corridors: usize,
    /// Cells with three passages or more.
    pub junctions: usize,
    /// The moves of a shortest path from the start to the exit; null if there is none.
    pub solution_length: Option<usize>,
    /// The cells of that path, but for its last, with more than one way on.
    pub decisions: Option<usize>,
    /// The two cells farthest apart among those that reach the exit.
    pub longest_path: LongestPath,
    #[serde(skip)]
    pub(crate) mesh: Mesh,
}

/// The longest of the shortest paths.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LongestPath {
    /// Its number of moves.
    pub length: usize,
    /// One end.
    pub from: Position,
    /// The other end.
    pub to: Position,
    /// False with loops or several exits: `length` is then the true distance between `from` and
    /// `to`, but another pair may lie farther apart.
    pub exact: bool,
}

/// Measures the maze and its `solution`, in linear time.
pub fn stats(maze: &Analysis, solution: Option<&Path>, read_as: Option<Family>) -> Stats {
    let grid = &maze.grid;
    let passage_counts: Vec<u8> = grid.passages().into_iter().map(|sides| sides.count_ones() as u8).collect();
    Stats {
        rows: grid.rows(),
        cols: grid.cols(),
        read_as,
        mesh: grid.mesh,
        cells: bits::count(&grid.cells, |cell| cell & SOLID == 0),
        dead_ends: bits::count(&passage_counts, |count| count == 1),
        corridors: bits::count(&passage_counts, |count| count == 2),
        junctions: bits::count(&passage_counts, |count| count > 2),
        solution_length: solution.map(|path| path.length()),
        decisions: solution.map(|path| count_decisions(path, |at| passage_counts[grid.index(at)].into())),
        longest_path: if grid.mesh.is_square() { longest_path::<Square>(maze) } else { longest_path::<Mesh>(maze) },
    }
}

/// The cells of the path, but for its last, with more than one way on.
pub fn decisions(grid: &Grid, path: &Path) -> usize {
    count_decisions(path, |at| grid.connected_cells(at).count())
}

fn count_decisions(path: &Path, passages_of: impl Fn(Position) -> usize) -> usize {
    // The way back is no way on, and the first cell has none.
    let ways_on = |at: Position| passages_of(at) - usize::from(at != path.from);
    path.cells().take(path.length()).filter(|&at| ways_on(at) > 1).count()
}

/// In a tree, the cell farthest from any cell is an end of a longest path.
fn longest_path<T: Solvable>(maze: &Analysis) -> LongestPath {
    let grid = &maze.grid;
    let one_end = maze.routes_to_exits::<T>().farthest;
    let routes = Routes::toward(T::flood(grid), [one_end]);
    LongestPath {
        length: routes.cells_from(routes.farthest).count() - 1,
        from: grid.position(one_end),
        to: grid.position(routes.farthest),
        exact: maze.routes_to_exits::<T>().is_tree,
    }
}

/// Each cell's number of moves to the nearest exit; `u32::MAX` with no way there.
pub fn distances(grid: &Grid) -> Vec<u32> {
    distances_to(grid, || grid.exits())
}

/// The same for the nearest of any `goals`.
pub fn distances_to<Goals: Iterator<Item = usize>>(grid: &Grid, goals: impl Fn() -> Goals) -> Vec<u32> {
    let mut distances = vec![u32::MAX; grid.cells.len()];
    goals().for_each(|goal| distances[goal] = 0);
    grid.spread(goals(), |cell, parent| distances[cell] = distances[parent] + 1);
    distances
}
