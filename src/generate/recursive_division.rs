//! Splits each room in two and leaves one door between the halves: long straight walls and
//! nested boxes. Linear time; a stack that grows with the logarithm of the size.
//!
//! Which way a wall runs, and what is left of a room, are coin tosses to the processor. So rooms
//! are divided in waves, by arithmetic alone, and their halves are sorted by masks.

use super::canvas::{Canvas, Step};
use super::random::{Random, split};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction::{self, East, South};
use crate::maze::bits;

pub const EFFORT_PER_CELL: usize = 5;

/// The halves of a wave fill one mask.
const WAVE: usize = 32;
/// By axis: rows, then columns.
const ONWARD: [Direction; 2] = [South, East];

#[derive(Clone, Copy, Default)]
struct Room {
    corner: u32,
    rows: u32,
    cols: u32,
}

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let steps = ONWARD.map(|side| canvas.beyond(0, side) as u32);
    let (mut stack, mut halves, mut doors) = (Vec::new(), [[Room::default(); 2]; WAVE], [Step::default(); WAVE]);
    halves[0][0] =
        Room { corner: canvas.cell(0, 0) as u32, rows: canvas.recipe.rows as u32, cols: canvas.recipe.cols as u32 };
    let (mut stream, mut count) = (*random, 1);
    while count > 0 {
        cancel.check()?;
        let rooms = &halves.as_flattened()[..count];
        let mask = |test: fn(&Room) -> bool| rooms.iter().rev().fold(0, |mask, room| mask << 1 | u64::from(test(room)));
        let wide = mask(|room| room.rows.min(room.cols) > 1);
        bits::ones(wide).for_each(|nth| stack.push(rooms[nth]));
        bits::ones(mask(|room| room.rows + room.cols > 2) & !wide)
            .for_each(|nth| rooms[nth].open_corridor(canvas, &steps));

        let (size, rest) = (stack.len().min(WAVE), stack.len().saturating_sub(WAVE));
        for nth in 0..size {
            (doors[nth], halves[nth]) = stack[rest + nth].divide(stream.next(), &steps);
        }
        doors[..size].iter().for_each(|door| canvas.open(door.cell(), door.side()));
        stack.truncate(rest);
        count = 2 * size;
    }
    *random = stream;
    Ok(())
}

impl Room {
    #[inline]
    fn divide(self, draw: u64, steps: &[u32; 2]) -> (Step, [Self; 2]) {
        let Self { corner, rows, cols } = self;
        let axis = usize::from(rows + (draw & 1) as u32 <= cols);
        let (before, along) = split(draw, rows.max(cols) as usize - 1, rows.min(cols) as usize);
        let (before, at_wall) = (before as u32, corner + before as u32 * steps[axis]);
        let shortened =
            |corner, by: u32| Self { corner, rows: rows - by * (1 - axis as u32), cols: cols - by * axis as u32 };
        let door = Step::new(at_wall as usize + along * steps[1 - axis] as usize, ONWARD[axis]);
        (door, [shortened(corner, rows.max(cols) - 1 - before), shortened(at_wall + steps[axis], 1 + before)])
    }

    /// Opens a room that is one cell wide. Few have more than three passages, so only those loop.
    #[inline]
    fn open_corridor<const LOG: bool>(self, canvas: &mut Canvas<LOG>, steps: &[u32; 2]) {
        let (axis, passages) = (usize::from(self.rows == 1), (self.rows + self.cols - 2) as usize);
        let cell = |nth: usize| self.corner as usize + nth * steps[axis] as usize;
        canvas.open(cell(0), ONWARD[axis]);
        canvas.open_if(passages > 1, cell(1), ONWARD[axis]);
        canvas.open_if(passages > 2, cell(passages.min(2)), ONWARD[axis]);
        (3..passages).for_each(|nth| canvas.open(cell(nth), ONWARD[axis]));
    }
}
