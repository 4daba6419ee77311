//! Cuts each row into runs, and opens each run north once: an open top row, and solutions that
//! never turn back down. Linear time; no extra space.

use super::canvas::{Canvas, stretches};
use super::random::Random;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction::{East, North};
use crate::maze::bits;

pub const EFFORT_PER_CELL: usize = 2;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let cols = canvas.recipe.cols;
    for row in 0..canvas.recipe.rows {
        cancel.check()?;
        let mut run_start = canvas.cell(row, 0);
        for (col, count) in stretches(cols) {
            let right_edge = u64::from(col + count == cols) << (count - 1);
            let run_ends = if row == 0 { 0 } else { random.next() & bits::lowest(count) } | right_edge;
            let first = canvas.cell(row, col);
            canvas.open_each(first, count, !run_ends, East);
            if row > 0 {
                for place in bits::ones(run_ends) {
                    let next_run = first + place + 1;
                    canvas.open(run_start + random.below(next_run - run_start), North);
                    run_start = next_run;
                }
            }
        }
    }
    Ok(())
}
