//! Joins each cell to the maze by a loop-erased random walk: every perfect maze is equally likely.
//! About n log n time on a square and quadratic on a strip; no extra space.

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Moves, Random, Traits};

pub const TRAITS: Traits = Traits { is_random_walk: true, ..Traits::with_effort(25) };

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    // Any first cell gives the same distribution, and walks find the middle soonest.
    canvas.visit(canvas.layout.middle());
    let mut moves = Moves::default();
    let mut scanned = 0;
    while let Some(origin) = canvas.next_unvisited(scanned) {
        scanned = origin;

        // Walk until the maze is met. Each cell remembers only how it was last left, which erases the loops.
        let mut cell = origin;
        loop {
            let side = moves.next::<L>(random, context.cancel)?;
            canvas.remember(cell, side);
            let next = canvas.layout.neighbor(cell, side);
            if canvas.is_unvisited(next) {
                cell = next;
            } else if canvas.is_visited(next) {
                break;
            } else {
                // A move off the grid is spent standing still.
                std::hint::cold_path();
            }
        }

        // Walk it again, and carve.
        cell = origin;
        while canvas.is_unvisited(cell) {
            let side = canvas.remembered(cell);
            canvas.attach(cell, side);
            cell = canvas.layout.neighbor(cell, side);
        }
    }
    Ok(())
}
