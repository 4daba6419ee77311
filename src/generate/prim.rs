//! Adds a random cell of the frontier: many short dead ends, radiating from the first cell.
//! Linear time; a frontier of at most four bytes per cell.

use super::canvas::{Canvas, FREE, REACHED, WAITING};
use super::random::{Random, choose, split};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

pub const EFFORT_PER_CELL: usize = 10;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let cells = canvas.recipe.cells();
    let mut cell = canvas.begin_at(random.below(cells));
    let mut frontier = vec![0u32; cells + 4];
    let mut waiting = 0;
    for carved in 0..cells - 1 {
        cancel.check_at(carved)?;
        // Every neighbour is written, and only the free ones are kept: no branch to mispredict.
        for side in Direction::ALL {
            let neighbor = canvas.beyond(cell, side);
            let is_free = canvas.marks[neighbor] & FREE;
            canvas.marks[neighbor] += is_free * (WAITING - FREE);
            frontier[waiting] = neighbor as u32;
            waiting += usize::from(is_free);
        }
        let (pick, draw) = split(random.next(), waiting, 12);
        cell = frontier[pick] as usize;
        waiting -= 1;
        frontier[pick] = frontier[waiting];
        canvas.attach(cell, choose(canvas.sides_with(cell, REACHED), draw));
    }
    Ok(())
}
