//! Each cell opens north or west: a strong diagonal drift, with open top row and left column.
//! Linear time; no extra space.

use super::toolkit::{Cancelled, Canvas, Context, Log, Random, SquareLayout, Traits, stretches};
use crate::grid::Direction::{North, West};

pub const TRAITS: Traits = Traits::with_effort(1);

pub fn carve(
    canvas: &mut Canvas<SquareLayout, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    for row in 0..canvas.layout.rows {
        context.cancel.check()?;
        for (col, count) in stretches(canvas.layout.cols) {
            let left_edge = u64::from(col == 0);
            let opens_north = if row == 0 { 0 } else { random.next() | left_edge };
            let opens_west = !opens_north & !left_edge;
            let first = canvas.layout.cell_at(row, col);
            canvas.open_each(first, count, opens_west, West);
            canvas.open_each(first, count, opens_north, North);
        }
    }
    Ok(())
}
