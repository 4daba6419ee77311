//! Grows from the newest active cell or from a random one, so `newest` slides the texture from
//! short twigs (0) to the backtracker's corridors (100). Linear time; four bytes per cell.

use std::hint::select_unpredictable as select;

use super::canvas::{Canvas, FREE};
use super::random::{Random, split};
use crate::cost::Cost;
use crate::interrupt::checkpoint_at;

pub const COST_PER_CELL: Cost = Cost::new(20, 4);

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random) {
    let (cells, newest_percent) = (canvas.recipe.cells(), usize::from(canvas.recipe.newest));
    let mut active = vec![0u32; cells + 1];
    active[0] = canvas.begin_at(random.below(cells)) as u32;
    let (mut oldest, mut end) = (0, 1);
    for carved in 0..cells - 1 {
        checkpoint_at(carved);
        loop {
            let (percent, nth) = split(random.next(), 100, end - oldest);
            let takes_newest = percent < newest_percent;
            let pick = select(takes_newest, end - 1, oldest + nth);
            let cell = active[pick] as usize;
            let free = canvas.sides_with(cell, FREE);
            if free != 0 {
                active[end] = canvas.advance(cell, random.side(free)) as u32;
                end += 1;
                break;
            }
            // The oldest cell fills a hole in the middle, so the newest stays the newest.
            active[pick] = active[oldest];
            let was_newest = pick == end - 1;
            oldest += usize::from(!was_newest);
            end -= usize::from(was_newest);
        }
    }
}
