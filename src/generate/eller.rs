//! Finishes one row at a time, knowing only which of its cells are connected: an even texture.
//! Linear time; eight bytes per column.

use super::canvas::{Canvas, stretches};
use super::random::Random;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction::{East, South};
use crate::maze::{RowSets, bits};

pub const EFFORT_PER_CELL: usize = 4;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let (rows, cols) = (canvas.recipe.rows, canvas.recipe.cols);
    let mut sets = RowSets::new(cols);
    for row in 0..rows {
        cancel.check()?;
        let is_last = row + 1 == rows;
        for (col, count) in stretches(cols - 1) {
            let coins = if is_last { u64::MAX } else { random.next() };
            let joined = succeeding(coins, count, |place| sets.join(col + place));
            canvas.open_each(canvas.cell(row, col), count, joined, East);
        }
        for (col, count) in stretches(if is_last { 0 } else { cols }) {
            // The last cell of a set cannot detach, so every set goes on into the next row.
            let floored = succeeding(random.next(), count, |place| sets.detach(col + place));
            canvas.open_each(canvas.cell(row, col), count, !floored, South);
        }
    }
    Ok(())
}

/// Those of the first `count` set `coins` for which `attempt` succeeds.
fn succeeding(coins: u64, count: usize, mut attempt: impl FnMut(usize) -> bool) -> u64 {
    bits::ones(coins & bits::lowest(count)).fold(0, |done, place| done | u64::from(attempt(place)) << place)
}
