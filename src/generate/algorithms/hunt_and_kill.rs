//! Walks at random, and at a dead end scans for the first unvisited cell: corridors as long as the
//! backtracker's, with shorter solutions. Linear time; no extra space.

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Random, Traits};

pub const TRAITS: Traits = Traits::with_effort(7);

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let mut cell = canvas.layout.cell(0);
    canvas.visit(cell);
    let mut unvisited = canvas.unvisited_neighbors(cell);
    let mut scanned = cell;
    for visited_count in 1..canvas.layout.cell_count() {
        context.cancel.check_at(visited_count)?;
        if unvisited.is_empty() {
            // Every cell but the first has a neighbour before it. So the first unvisited cell
            // touches the maze, and no scan has to cover ground twice.
            cell = canvas.next_untouched(scanned).expect("a cell is still unvisited");
            scanned = cell;
            canvas.attach(cell, random.side(canvas.visited_neighbors(cell)));
            unvisited = canvas.unvisited_neighbors(cell);
        } else {
            (cell, unvisited) = canvas.connect_to_one_of(cell, unvisited, L::draw(random));
        }
    }
    Ok(())
}
