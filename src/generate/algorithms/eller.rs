//! Finishes one row at a time, knowing only which of its cells are connected: an even texture.
//! Linear time; eight bytes per column.

use super::toolkit::{Cancelled, Canvas, Context, Log, Random, SquareLayout, Traits, stretches};
use crate::grid::Direction::{East, South};
use crate::grid::{RowSets, bits};

pub const TRAITS: Traits = Traits::with_effort(4);

pub fn carve(
    canvas: &mut Canvas<SquareLayout, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let cols = canvas.layout.cols;
    let mut sets = RowSets::new(cols);
    for row in 0..canvas.layout.rows {
        context.cancel.check()?;
        let is_last = row + 1 == canvas.layout.rows;
        for (col, count) in stretches(cols - 1) {
            let coins = if is_last { u64::MAX } else { random.next() };
            let joined = succeeding(coins, count, |place| sets.join(col + place));
            canvas.open_each(canvas.layout.cell_at(row, col), count, joined, East);
        }
        if is_last {
            break;
        }
        for (col, count) in stretches(cols) {
            // The last cell of a set cannot detach, so every set goes on into the next row.
            let keep_their_floor = succeeding(random.next(), count, |place| sets.detach(col + place));
            canvas.open_each(canvas.layout.cell_at(row, col), count, !keep_their_floor, South);
        }
    }
    Ok(())
}

/// Those of the first `count` set `coins` for which `attempt` succeeds.
fn succeeding(coins: u64, count: usize, mut attempt: impl FnMut(usize) -> bool) -> u64 {
    let mut successes = 0;
    for place in bits::ones(coins & bits::lowest(count)) {
        successes |= u64::from(attempt(place)) << place;
    }
    successes
}
