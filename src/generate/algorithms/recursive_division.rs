//! Splits each room in two and leaves one door between the halves: long straight walls and
//! nested boxes. Linear time; a stack that grows with the logarithm of the size.
//!
//! Which way a wall runs, and what is left of a room, are coin tosses to the processor. So rooms
//! are divided in waves, by arithmetic alone, and their halves are sorted by masks.

use super::toolkit::{Cancelled, Canvas, Context, Log, Random, SquareLayout, Traits};
use crate::generate::random::split;
use crate::grid::{Direction, Side, bits};

pub const TRAITS: Traits = Traits::with_effort(5);

/// The halves of this many rooms fill one mask.
const WAVE: usize = 32;
/// Axis 0 runs down the rows, and axis 1 along the columns.
const ONWARD: [Direction; 2] = [Direction::South, Direction::East];

/// How far apart the numbers of neighbouring cells are, along each axis.
type Strides = [u32; 2];

#[derive(Clone, Copy, Default)]
struct Room {
    corner: u32,
    rows: u32,
    cols: u32,
}

#[derive(Clone, Copy, Default)]
struct Door {
    cell: u32,
    axis: u32,
}

pub fn carve(
    canvas: &mut Canvas<SquareLayout, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let layout = &canvas.layout;
    let strides = [layout.stride() as u32, 1];
    let mut stack = Vec::new();
    let mut doors = [Door::default(); WAVE];
    let mut halves = [[Room::default(); 2]; WAVE];
    halves[0][0] = Room { corner: layout.cell_at(0, 0) as u32, rows: layout.rows as u32, cols: layout.cols as u32 };
    let mut new_room_count = 1;
    while new_room_count > 0 {
        context.cancel.check()?;
        let new_rooms = &halves.as_flattened()[..new_room_count];
        let divisible = mask_of(new_rooms, |room| room.rows.min(room.cols) > 1);
        let corridors = mask_of(new_rooms, |room| room.rows + room.cols > 2) & !divisible;
        for nth in bits::ones(divisible) {
            stack.push(new_rooms[nth]);
        }
        for nth in bits::ones(corridors) {
            new_rooms[nth].open_corridor(canvas, &strides);
        }

        let below_the_wave = stack.len().saturating_sub(WAVE);
        let wave = &stack[below_the_wave..];
        for (nth, room) in wave.iter().enumerate() {
            (doors[nth], halves[nth]) = room.divide(random.next(), &strides);
        }
        for door in &doors[..wave.len()] {
            canvas.open(door.cell as usize, ONWARD[door.axis as usize % 2]);
        }
        new_room_count = 2 * wave.len();
        stack.truncate(below_the_wave);
    }
    Ok(())
}

/// Bit `n` says whether room `n` passes `test`.
#[inline]
fn mask_of(rooms: &[Room], test: impl Fn(&Room) -> bool) -> u64 {
    rooms.iter().rev().fold(0, |mask, room| mask << 1 | u64::from(test(room)))
}

impl Room {
    /// Cuts across the longer axis. In a square room, the draw's lowest bit decides.
    #[inline]
    fn divide(self, draw: u64, strides: &Strides) -> (Door, [Self; 2]) {
        let Self { corner, rows, cols } = self;
        let axis = usize::from(rows + (draw & 1) as u32 <= cols);
        let length = rows.max(cols);
        let (last_of_first_half, door_place) = split(draw, length as usize - 1, rows.min(cols) as usize);
        let at_wall = corner + last_of_first_half as u32 * strides[axis];
        let door = Door { cell: at_wall + door_place as u32 * strides[1 - axis], axis: axis as u32 };
        let first_length = last_of_first_half as u32 + 1;
        let shortened =
            |corner, by: u32| Self { corner, rows: rows - by * (1 - axis as u32), cols: cols - by * axis as u32 };
        (door, [shortened(corner, length - first_length), shortened(at_wall + strides[axis], first_length)])
    }

    /// Opens a room that is one cell wide. Few have more than three passages, so only those loop.
    #[inline]
    fn open_corridor(self, canvas: &mut Canvas<SquareLayout, impl Log>, strides: &Strides) {
        let axis = usize::from(self.rows == 1);
        let side = ONWARD[axis];
        let passages = (self.rows + self.cols - 2) as usize;
        let cell = |nth: usize| self.corner as usize + nth * strides[axis] as usize;
        canvas.open(cell(0), side);
        canvas.open_if(passages > 1, cell(1), side as Side);
        canvas.open_if(passages > 2, cell(passages.min(2)), side as Side);
        for nth in 3..passages {
            canvas.open(cell(nth), side);
        }
    }
}
