use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Ends, Flood, Routes};
use crate::Maze;
use crate::error::Result;
use crate::maze::cell::SOLID;
use crate::maze::{Position, bits};
use crate::read::Family;

/// What to add to the stats.
#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct StatsOptions {
    /// Also give each cell's distance from the exit.
    #[arg(long)]
    #[param(required = false)]
    pub distances: bool,
}

/// Measures of texture and difficulty.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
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
    /// Cells with three or four passages.
    pub junctions: usize,
    /// The moves of a shortest path from the start to the exit; null if there is none.
    #[schema(required)]
    pub solution_length: Option<usize>,
    /// The cells of that path, but for its last, with more than one way on.
    #[schema(required)]
    pub decisions: Option<usize>,
    /// The two cells farthest apart among those that reach the exit.
    pub longest_path: LongestPath,
}

/// The longest of the shortest paths.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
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

impl Maze {
    /// Measures the maze, with the solution between `ends`, in linear time.
    pub fn stats(&self, ends: Ends) -> Result<Stats> {
        let grid = &self.grid;
        let solution = self.solve(ends)?.path;
        let ways: Vec<u8> = grid.passages().into_iter().map(|open| open.count_ones() as u8).collect();
        // In a tree, the cell farthest from any cell is an end of a longest path.
        let from = self.routes().farthest;
        let back = Routes::toward(grid, [from]);
        Ok(Stats {
            rows: grid.rows(),
            cols: grid.cols(),
            read_as: self.read_as(),
            cells: bits::count(&grid.cells, |cell| cell & SOLID == 0),
            dead_ends: bits::count(&ways, |ways| ways == 1),
            corridors: bits::count(&ways, |ways| ways == 2),
            junctions: bits::count(&ways, |ways| ways > 2),
            solution_length: solution.as_ref().map(|path| path.moves.len()),
            decisions: solution.map(|path| {
                let ways_on = |at| ways[grid.index(at)] - u8::from(at != path.from);
                path.cells().take(path.moves.len()).filter(|&at| ways_on(at) > 1).count()
            }),
            longest_path: LongestPath {
                length: back.climb(back.farthest).count(),
                from: grid.position(from),
                to: grid.position(back.farthest),
                exact: self.routes().is_tree,
            },
        })
    }

    /// Each cell's number of moves to the nearest exit, in row-major order; `u32::MAX` with no way there.
    pub fn distances(&self) -> Vec<u32> {
        let grid = &self.grid;
        let mut distances = vec![u32::MAX; self.size()];
        grid.exits().for_each(|exit| distances[exit] = 0);
        Flood::new(grid).spread(grid.exits(), |cell, parent| distances[cell] = distances[parent] + 1);
        distances
    }
}
