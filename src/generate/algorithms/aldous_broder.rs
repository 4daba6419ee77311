//! Wanders at random and carves into each cell on the first visit: every perfect maze is equally
//! likely. About n log² n time on a square and quadratic on a strip; no extra space.

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Moves, Random, Traits};

pub const TRAITS: Traits = Traits { is_random_walk: true, ..Traits::with_effort(100) };

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let cell_count = canvas.layout.cell_count();
    let mut cell = canvas.layout.cell(random.below(cell_count));
    canvas.visit(cell);
    let mut unvisited_count = cell_count - 1;
    let mut moves = Moves::default();
    while unvisited_count > 0 {
        let side = moves.next::<L>(random, context.cancel)?;
        let next = canvas.layout.neighbor(cell, side);
        if canvas.is_visited(next) {
            cell = next;
            continue;
        }
        std::hint::cold_path();
        // A move off the grid is spent standing still.
        if canvas.is_unvisited(next) {
            canvas.attach(next, canvas.layout.facing(cell, side));
            unvisited_count -= 1;
            cell = next;
        }
    }
    Ok(())
}
