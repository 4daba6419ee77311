//! Joins each cell to the maze by a loop-erased random walk: every perfect maze is equally likely.
//! About n log n time on a square and quadratic on a strip; no extra space.

use super::canvas::{Canvas, FREE, OUTSIDE, REACHED};
use super::random::{Moves, Random};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

pub const EFFORT_PER_CELL: usize = 25;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let (rows, cols) = (canvas.recipe.rows, canvas.recipe.cols);
    // Any first cell gives the same distribution, and walks find the middle soonest.
    let mut origin = 0;
    canvas.begin_at(rows / 2 * cols + cols / 2);
    let mut moves = Moves::new(random, cancel);
    while let Some(skipped) = canvas.marks[origin..].iter().position(|mark| mark & FREE != 0) {
        origin += skipped;
        // Each cell remembers only how it was last left, which erases the loops.
        let mut cell = origin;
        loop {
            let side = moves.next()?;
            canvas.marks[cell] = FREE | (side as u8) << 2;
            let next = canvas.beyond(cell, side);
            match canvas.marks[next] {
                OUTSIDE => std::hint::cold_path(),
                mark if mark & REACHED != 0 => break,
                _ => cell = next,
            }
        }
        cell = origin;
        while canvas.marks[cell] & FREE != 0 {
            let side = Direction::from_index(usize::from(canvas.marks[cell] >> 2));
            canvas.attach(cell, side);
            cell = canvas.beyond(cell, side);
        }
    }
    Ok(())
}
