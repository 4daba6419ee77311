//! Walks at random, and at a dead end scans for the first free cell: corridors as long as the
//! backtracker's, with shorter solutions. Linear time; no extra space.

use super::canvas::{Canvas, FREE, REACHED};
use super::random::Random;
use crate::cancel::{Cancel, Cancelled};

pub const EFFORT_PER_CELL: usize = 7;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    // Beginning in the first cell means that the first free cell always touches the maze, so no
    // scan has to cover ground twice.
    let mut cell = canvas.begin_at(0);
    let mut scanned = cell;
    for carved in 0..canvas.recipe.cells() - 1 {
        cancel.check_at(carved)?;
        let free = canvas.sides_with(cell, FREE);
        if free != 0 {
            cell = canvas.advance(cell, random.side(free));
        } else {
            scanned += memchr::memchr(FREE, &canvas.marks[scanned..]).expect("a cell is still free");
            cell = scanned;
            canvas.attach(cell, random.side(canvas.sides_with(cell, REACHED)));
        }
    }
    Ok(())
}
