//! Grows from the newest active cell or from a random one, so `newest` slides the texture from
//! short twigs (0) to the backtracker's corridors (100). Linear time; four bytes per cell.

use std::hint::select_unpredictable as select;

use super::canvas::{Canvas, FREE};
use super::random::{Random, split};
use crate::cancel::{Cancel, Cancelled};

pub const EFFORT_PER_CELL: usize = 25;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let (cells, newest_percent) = (canvas.recipe.cells(), usize::from(canvas.recipe.newest));
    let mut active = vec![0u32; cells + 1];
    active[0] = canvas.begin_at(random.below(cells)) as u32;
    let (mut oldest, mut end) = (0, 1);
    let (mut stream, mut picks) = (*random, 0);
    // Whether a pick carves, and whether its cell is spent, cannot be predicted, so all cases run
    // the same instructions.
    let mut left = cells - 1;
    while left > 0 {
        picks += 1;
        cancel.check_at(picks)?;
        let (percent, nth) = split(stream.next(), 100, end - oldest);
        let pick = select(percent < newest_percent, end - 1, oldest + nth);
        let cell = active[pick];
        let free = canvas.sides_with(cell as usize, FREE);
        let (grows, is_spent) = (free != 0, free & free.wrapping_sub(1) == 0);
        // The oldest cell fills a hole in the middle, so the newest stays the newest.
        active[pick] = select(is_spent, active[oldest], cell);
        let was_newest = pick == end - 1;
        oldest += usize::from(is_spent & !was_newest);
        end -= usize::from(is_spent & was_newest);
        active[end] = canvas.advance_if(grows, cell as usize, stream.side(free)) as u32;
        end += usize::from(grows);
        left -= usize::from(grows);
    }
    *random = stream;
    Ok(())
}
