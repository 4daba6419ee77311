//! Wanders at random and carves into each cell on the first visit: every perfect maze is equally
//! likely. About n log² n time on a square and quadratic on a strip; no extra space.

use super::canvas::{Canvas, FREE, REACHED};
use super::random::{Moves, Random};
use crate::cancel::{Cancel, Cancelled};

pub const EFFORT_PER_CELL: usize = 100;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let mut free = canvas.recipe.cells() - 1;
    let mut cell = canvas.begin_at(random.below(free + 1));
    let mut moves = Moves::new(random, cancel);
    while free > 0 {
        let side = moves.next()?;
        let next = canvas.beyond(cell, side);
        let mark = canvas.marks[next];
        if mark & REACHED != 0 {
            cell = next;
            continue;
        }
        std::hint::cold_path();
        if mark == FREE {
            cell = canvas.advance(cell, side);
            free -= 1;
        }
    }
    Ok(())
}
