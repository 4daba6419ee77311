//! Places a recipe's start and exit in its carved grid. Like the walls, this is frozen.

use super::random::Random;
use super::recipe::{Recipe, Start};
use crate::grid::Grid;

/// Fixed ends come first, then random ones, and the farthest last; of two alike, the exit first.
pub fn place(recipe: &Recipe, grid: &mut Grid) {
    if let (Start::At(start), Start::At(_)) = (recipe.start, recipe.exit) {
        grid.start = start;
        return;
    }
    // A stream of their own, so that random ends leave a planted fault where it was.
    let mut random = Random::new(!recipe.seed);
    let cells = grid.cells.len();
    let mut any_but = |taken: Option<usize>| match taken {
        Some(taken) if cells > 1 => (taken + 1 + random.below(cells - 1)) % cells,
        _ => random.below(cells),
    };
    let farthest_from = |cell: usize| grid.flood().spread([cell], |_, _| {});

    let mut start = recipe.start.position().map(|at| grid.index(at));
    let mut exit = recipe.exit.position().map(|at| grid.index(at));
    if recipe.exit == Start::Random {
        exit = Some(any_but(start));
    }
    if recipe.start == Start::Random {
        start = Some(any_but(exit));
    }
    let exit = exit.unwrap_or_else(|| farthest_from(start.unwrap_or(cells - 1)));
    let start = start.unwrap_or_else(|| farthest_from(exit));
    grid.start = grid.position(start);
    grid.move_exit(grid.position(exit));
}
