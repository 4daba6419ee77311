//! Walks at random and backs up at dead ends: long winding corridors, few dead ends.
//! Linear time; a stack of at most four bytes per cell.
//!
//! Courses teach it with a stack:
//!
//! 1. Choose a random cell, mark it visited, and list its unvisited neighbours.
//! 2. While that list is empty, pop a cell from the stack and list its unvisited neighbours.
//! 3. Push the cell onto the stack, so as to return to it.
//! 4. Choose one of the neighbours at random, connect the cell to it, mark it visited, and list its
//!    unvisited neighbours. Go on from there with step 2.
//!
//! Two shortcuts change no maze. The top of the stack is kept in `cell`, and a cell with no other
//! unvisited neighbour is not pushed, since it would only be popped again.

use super::toolkit::{Cancelled, Canvas, CellList, Context, Layout, Log, Random, Traits};

pub const TRAITS: Traits = Traits::with_effort(7);

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let cell_count = canvas.layout.cell_count();
    let mut stack = CellList::with_room_for(cell_count);

    // Step 1.
    let mut cell = canvas.layout.cell(random.below(cell_count));
    canvas.visit(cell);
    let mut unvisited = canvas.unvisited_neighbors(cell);

    for visited_count in 1..cell_count {
        context.cancel.check_at(visited_count)?;
        let draw = L::draw(random);

        // Step 2.
        while unvisited.is_empty() {
            cell = stack.pop();
            unvisited = canvas.unvisited_neighbors(cell);
        }

        // Step 3.
        stack.push_if(unvisited.has_several(), cell);

        // Step 4.
        (cell, unvisited) = canvas.connect_to_one_of(cell, unvisited, draw);
    }
    Ok(())
}
