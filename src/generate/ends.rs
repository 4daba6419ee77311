//! Places a recipe's start and exit in its carved grid. Like the walls, this is frozen.

use super::random::Random;
use super::recipe::{Recipe, Start};
use crate::grid::cell::SOLID;
use crate::grid::{Grid, bits};

/// Fixed ends come first, then the usual ones, the random ones and the farthest; of two alike, the exit first.
pub fn place(recipe: &Recipe, grid: &mut Grid) {
    let is_floor = |cell: &usize| grid.cells[*cell] & SOLID == 0;
    let floor = || (0..grid.cells.len()).filter(is_floor);
    let floor_before = |cell: usize| bits::count(&grid.cells[..cell], |cell| cell & SOLID == 0);
    let first = floor().next().expect("a maze has a cell");
    let last = floor().next_back().unwrap_or(first);

    // A stream of their own, so that random ends leave a planted fault where it was.
    let mut random = Random::new(!recipe.seed);
    let mut any_but = |taken: Option<usize>| {
        let count = floor_before(grid.cells.len());
        floor().nth(match taken {
            Some(taken) if count > 1 => (floor_before(taken) + 1 + random.below(count - 1)) % count,
            _ => random.below(count),
        })
    };
    let farthest_from = |cell: usize| grid.spread([cell], |_, _| {});

    let mut start = recipe.start.position().map(|at| grid.index(at));
    let mut exit = recipe.exit.position().map(|at| grid.index(at));
    if recipe.exit == Start::Usual {
        exit = Some(if start == Some(first) { last } else { first });
    }
    if recipe.start == Start::Usual {
        start = Some(if exit == Some(last) { first } else { last });
    }
    if recipe.exit == Start::Random {
        exit = any_but(start);
    }
    if recipe.start == Start::Random {
        start = any_but(exit);
    }
    let exit = exit.unwrap_or_else(|| farthest_from(start.unwrap_or(last)));
    let start = start.unwrap_or_else(|| farthest_from(exit));
    grid.set_ends(start, exit);
}
