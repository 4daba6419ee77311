//! Finds a shortest path from any cell, such as one that was clicked, to the exit.
//!
//! 1. Flood the maze from the exit, through the sides that have no wall. Each cell remembers the
//!    side through which the flood came. This is done once per maze.
//! 2. From the chosen cell, step through the side that it remembers, again and again, until the
//!    exit is reached.
//!
//! A recursive search from the chosen cell finds the same path in a perfect maze. But it can
//! overflow the stack, must start over for each cell, and misses the shortest way where there are loops.

use super::analysis::{Analysis, Solvable};
use super::routes::Routes;
use crate::grid::cell::SOLID;
use crate::grid::{Grid, Mesh, Path, Position, Square};

/// Room for the path through a small maze, so that its list need not grow.
const USUAL_MOVES: usize = 1000;

/// The answer of [`Maze::solve`](crate::Maze::solve).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Where the search began.
    pub from: Position,
    /// Where the path ends, or would have.
    pub to: Position,
    /// A shortest path, if there is any.
    pub path: Option<Path>,
    /// For a maze from a text, whether an end was neither stated there nor given.
    pub ends_guessed: Option<bool>,
    pub(crate) has_moves: bool,
}

/// A shortest path to `to`, or else to the nearest exit. Both ends are inside the grid.
pub fn solve(maze: &Analysis, from: Position, to: Option<Position>) -> Solution {
    let grid = &maze.grid;
    let path = if grid.mesh.is_square() { find::<Square>(maze, from, to) } else { find::<Mesh>(maze, from, to) };
    let to = match &path {
        Some(path) => path.to,
        None => to.unwrap_or(grid.exit()),
    };
    Solution { from, to, path, ends_guessed: None, has_moves: grid.mesh.is_square() }
}

fn find<T: Solvable>(maze: &Analysis, from: Position, to: Option<Position>) -> Option<Path> {
    match to {
        _ if maze.grid.cell(from) & SOLID != 0 => None,
        None => follow(&maze.grid, maze.routes_to_exits::<T>(), from),
        Some(to) => path_between::<T>(maze, from, to),
    }
}

/// Step 2.
fn follow<T: Solvable>(grid: &Grid, routes: &Routes<T>, from: Position) -> Option<Path> {
    let mut cell = grid.index(from);
    if !routes.reaches(cell) {
        return None;
    }
    let mut moves = Vec::with_capacity(grid.cells.len().min(USUAL_MOVES));
    while let Some((side, next)) = routes.next_move(cell) {
        moves.push(T::as_move(side));
        cell = next;
    }
    Some(T::path(grid, from, grid.position(cell), moves))
}

/// In a perfect maze, the routes to the exit already hold the only path between any two cells.
/// Any other maze is flooded again, from `to`.
fn path_between<T: Solvable>(maze: &Analysis, from: Position, to: Position) -> Option<Path> {
    let grid = &maze.grid;
    let routes = maze.routes_to_exits::<T>();
    if !routes.is_tree || !routes.reaches(grid.index(to)) {
        return follow(grid, &Routes::toward(T::flood(grid), [grid.index(to)]), from);
    }
    if !routes.reaches(grid.index(from)) {
        return None;
    }
    Some(T::path(grid, from, to, routes.between(grid.index(from), grid.index(to), T::as_move)))
}
