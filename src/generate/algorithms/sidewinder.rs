//! Cuts each row into runs, and opens each run north once: an open top row, and solutions that
//! never turn back down. Linear time; no extra space.

use super::toolkit::{Cancelled, Canvas, Context, Log, Random, SquareLayout, Traits, stretches};
use crate::grid::Direction::{East, North};
use crate::grid::bits;

pub const TRAITS: Traits = Traits::with_effort(2);

pub fn carve(
    canvas: &mut Canvas<SquareLayout, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let cols = canvas.layout.cols;
    for row in 0..canvas.layout.rows {
        context.cancel.check()?;
        let mut run_start = canvas.layout.cell_at(row, 0);
        for (col, count) in stretches(cols) {
            let coins = if row == 0 { 0 } else { random.next() & bits::lowest(count) };
            let right_edge = u64::from(col + count == cols) << (count - 1);
            let run_ends = coins | right_edge;
            let first = canvas.layout.cell_at(row, col);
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
