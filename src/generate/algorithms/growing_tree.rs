//! Grows from the newest active cell or from a random one, so `newest` slides the texture from
//! short twigs (0) to the backtracker's corridors (100). Linear time; four bytes per cell.

use std::hint::select_unpredictable as select;

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Random, Traits};
use crate::generate::random::split;

pub const TRAITS: Traits = Traits { takes_newest: true, ..Traits::with_effort(25) };

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let cell_count = canvas.layout.cell_count();
    let first = canvas.layout.cell(random.below(cell_count));
    canvas.visit(first);

    // The active cells are `active[oldest..end]`.
    let mut active = vec![0u32; cell_count + 1];
    active[0] = first as u32;
    let mut oldest = 0;
    let mut end = 1;

    // Whether a turn carves, and whether its cell is then spent, cannot be predicted. So all cases
    // run the same instructions, and differ only in what they select and add.
    let mut unvisited_count = cell_count - 1;
    let mut turns = 0;
    while unvisited_count > 0 {
        turns += 1;
        context.cancel.check_at(turns)?;
        let newest = end - 1;
        let (percent, nth) = split(random.next(), 100, end - oldest);
        let index = select(percent < context.newest_percent, newest, oldest + nth);
        let cell = active[index];
        let unvisited = canvas.unvisited_neighbors(cell as usize);

        // A spent cell leaves the list. The oldest fills a hole in the middle, so the newest stays the newest.
        let is_spent = !unvisited.has_several();
        active[index] = select(is_spent, active[oldest], cell);
        oldest += usize::from(is_spent & (index != newest));
        end -= usize::from(is_spent & (index == newest));

        let grows = !unvisited.is_empty();
        active[end] = canvas.connect_to_one_if_any(cell as usize, unvisited, L::draw(random)) as u32;
        end += usize::from(grows);
        unvisited_count -= usize::from(grows);
    }
    Ok(())
}
