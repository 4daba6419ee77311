//! Adds a random cell of the frontier: many short dead ends, radiating from the first cell.
//! Linear time; a frontier of at most four bytes per cell.

use super::toolkit::{Cancelled, Canvas, CellList, Context, Layout, Log, Random, Traits};
use crate::generate::random::{PICKS, pick, split};

pub const TRAITS: Traits = Traits::with_effort(10);

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let cell_count = canvas.layout.cell_count();
    let mut frontier = CellList::with_room_for(cell_count);
    let mut cell = canvas.layout.cell(random.below(cell_count));
    canvas.visit(cell);
    for visited_count in 1..cell_count {
        context.cancel.check_at(visited_count)?;
        for side in 0..L::SIDES {
            let neighbor = canvas.layout.neighbor(cell, side);
            frontier.push_if(canvas.reserve(neighbor), neighbor);
        }
        let (index, draw) = split(random.next(), frontier.len(), PICKS);
        cell = frontier.swap_remove(index);
        canvas.attach(cell, pick(canvas.visited_neighbors(cell), draw));
    }
    Ok(())
}
