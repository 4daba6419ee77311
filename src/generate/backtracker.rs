//! Walks at random and backs up at dead ends: long winding corridors, few dead ends.
//! Linear time; a stack of at most four bytes per cell.

use super::canvas::{Canvas, FREE};
use super::random::Random;
use crate::cost::Cost;
use crate::interrupt::checkpoint_at;

pub const COST_PER_CELL: Cost = Cost::new(7, 3);

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random) {
    let cells = canvas.recipe.cells();
    let mut cell = canvas.begin_at(random.below(cells));
    let mut stack = vec![0u32; cells];
    let mut depth = 0;
    for carved in 0..cells - 1 {
        checkpoint_at(carved);
        let mut free = canvas.sides_with(cell, FREE);
        while free == 0 {
            depth -= 1;
            cell = stack[depth] as usize;
            free = canvas.sides_with(cell, FREE);
        }
        // Only a cell with a second free side is worth coming back to. Always writing it, and
        // keeping it by a sum, saves a branch that could not be predicted.
        stack[depth] = cell as u32;
        depth += usize::from(free & (free - 1) != 0);
        cell = canvas.advance(cell, random.side(free));
    }
}
