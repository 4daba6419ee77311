//! Each cell opens north or west: a strong diagonal drift, with open top row and left column.
//! Linear time; no extra space.

use super::canvas::{Canvas, stretches};
use super::random::Random;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction::{North, West};

pub const EFFORT_PER_CELL: usize = 1;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    for row in 0..canvas.recipe.rows {
        cancel.check()?;
        for (col, count) in stretches(canvas.recipe.cols) {
            let left_edge = u64::from(col == 0);
            let north = if row == 0 { 0 } else { random.next() | left_edge };
            let first = canvas.cell(row, col);
            canvas.open_each(first, count, !north & !left_edge, West);
            canvas.open_each(first, count, north, North);
        }
    }
    Ok(())
}
