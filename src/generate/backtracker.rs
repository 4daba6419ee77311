//! Walks at random and backs up at dead ends: long winding corridors, few dead ends.
//! Linear time; a stack of at most four bytes per cell.
//!
//! Each step waits for the one before, so the loop is shaped to keep that chain short: four loads
//! make a mask of the free sides, and one more, from a table, turns the mask into the next cell.

use std::cell::Cell;

use super::canvas::{Canvas, OUTSIDE, Step, opened};
use super::random::{Random, choose};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

pub const EFFORT_PER_CELL: usize = 7;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let (cells, stride) = (canvas.recipe.cells(), canvas.beyond(0, Direction::South));
    let jumps = for_each_choice(|side| canvas.beyond(0, side));
    let ways_back = for_each_choice(|side| opened(side.opposite()));
    let mut cell = canvas.begin_at(random.below(cells)) - stride;

    // Five views of one length, shifted against each other, share one index and one bounds check.
    let marks = Cell::from_mut(&mut canvas.marks[..]).as_slice_of_cells();
    let view = |first: usize| &marks[first..][..marks.len() - 2 * stride];
    let (north, west, own, east, south) = (view(0), view(stride - 1), view(stride), view(stride + 1), view(2 * stride));
    let free_sides = |cell: usize| {
        let mark = |view: &[Cell<u8>]| usize::from(view[cell].get());
        // A free cell's mark is 1, and the low half of every other mark here is 0.
        ((mark(north) + 2 * mark(west)) + 4 * (mark(south) + 2 * mark(east))) & 15
    };

    let (mut stack, mut depth) = (vec![0u32; cells], 0);
    let (mut stream, mut way_back) = (*random, OUTSIDE);
    // Drawing one step ahead keeps the stream's multiplications out of the wait after a dead end.
    let mut next_draw = stream.below(12);
    for first in (1..cells).step_by(4096) {
        cancel.check()?;
        for _ in first..cells.min(first + 4096) {
            let draw = std::mem::replace(&mut next_draw, stream.below(12));
            let mut free = free_sides(cell);
            // Stored after the loads, which would otherwise have to wait for it.
            own[cell].set(way_back);
            while free == 0 {
                depth -= 1;
                cell = stack[depth] as usize;
                free = free_sides(cell);
            }
            // Only a cell with a second free side is worth coming back to. Always writing it, and
            // keeping it by a sum, saves a branch that could not be predicted.
            stack[depth] = cell as u32;
            depth += usize::from(free & (free - 1) != 0);
            if LOG {
                canvas.log.push(Step::new(cell + stride, choose(free as u8, draw)));
            }
            cell = cell.wrapping_add(jumps[draw][free]);
            way_back = ways_back[draw][free];
        }
    }
    own[cell].set(way_back);
    random.skip(cells - 1);
    Ok(())
}

/// A table by draw and mask of free sides.
fn for_each_choice<T>(value: impl Fn(Direction) -> T) -> [[T; 16]; 12] {
    std::array::from_fn(|draw| std::array::from_fn(|free| value(choose(free as u8, draw))))
}
