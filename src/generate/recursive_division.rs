//! Splits each room in two and leaves one door between the halves: long straight walls and
//! nested boxes. Linear time; a stack that grows with the logarithm of the size.
//!
//! Which way a wall runs, and what is left of a room, are coin tosses to the processor. So rooms
//! are handled in waves that do not depend on each other, and sorted by sums instead of branches.

use super::canvas::Canvas;
use super::random::{Random, split};
use crate::cost::Cost;
use crate::interrupt::checkpoint;
use crate::maze::Direction::{self, East, South};

pub const COST_PER_CELL: Cost = Cost::new(4, 0);

const WAVE: usize = 64;
/// By axis: rows, then columns.
const ONWARD: [Direction; 2] = [South, East];

#[derive(Clone, Copy, Default)]
struct Room {
    corner: u32,
    rows: u32,
    cols: u32,
}

/// A room one cell wide, which is simply opened along its length.
#[derive(Clone, Copy, Default)]
struct Corridor {
    cell: u32,
    axis: u32,
    passages: u32,
}

/// What one wave leaves to do.
struct Halves {
    rooms: [Room; 2 * WAVE],
    corridors: [Corridor; 2 * WAVE],
}

impl Halves {
    /// Writes `room` to both lists, and advances the count of the one that it belongs to.
    #[inline]
    fn sort(&mut self, room: Room, (rooms, corridors): &mut (usize, usize)) {
        let (is_wide, passages) = (room.rows.min(room.cols) > 1, room.rows + room.cols - 2);
        self.rooms[*rooms % (2 * WAVE)] = room;
        self.corridors[*corridors % (2 * WAVE)] = Corridor { cell: room.corner, axis: (room.rows == 1).into(), passages };
        *rooms += usize::from(is_wide);
        *corridors += usize::from(!is_wide & (passages > 0));
    }
}

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random) {
    let steps = ONWARD.map(|side| canvas.beyond(0, side) as u32);
    let mut halves = Halves { rooms: [Room::default(); 2 * WAVE], corridors: [Corridor::default(); 2 * WAVE] };
    let (mut stack, mut draws, mut counts) = (Vec::new(), [0; WAVE], (0, 0));
    let (rows, cols) = (canvas.recipe.rows as u32, canvas.recipe.cols as u32);
    halves.sort(Room { corner: canvas.cell(0, 0) as u32, rows, cols }, &mut counts);
    loop {
        open_corridors(canvas, &mut halves.corridors[..counts.1], steps);
        stack.extend_from_slice(&halves.rooms[..counts.0]);
        if stack.is_empty() {
            return;
        }
        checkpoint();
        let wave = stack.len().saturating_sub(WAVE);
        draws[..stack.len() - wave].fill_with(|| random.next());
        counts = (0, 0);
        for (&Room { corner, rows, cols }, &draw) in stack[wave..].iter().zip(&draws) {
            let axis = usize::from(rows + (draw & 1) as u32 <= cols);
            let (before, door) = split(draw, rows.max(cols) as usize - 1, rows.min(cols) as usize);
            let last_before_wall = corner + before as u32 * steps[axis];
            canvas.open((last_before_wall + door as u32 * steps[1 - axis]) as usize, ONWARD[axis]);
            let shortened = |corner, by: u32| Room { corner, rows: rows - by * (1 - axis as u32), cols: cols - by * axis as u32 };
            halves.sort(shortened(corner, rows.max(cols) - 1 - before as u32), &mut counts);
            halves.sort(shortened(last_before_wall + steps[axis], 1 + before as u32), &mut counts);
        }
        stack.truncate(wave);
    }
}

/// Opens one passage of each corridor in turn, until all are done.
#[inline]
fn open_corridors<const LOG: bool>(canvas: &mut Canvas<LOG>, mut corridors: &mut [Corridor], steps: [u32; 2]) {
    while !corridors.is_empty() {
        let mut unfinished = 0;
        for nth in 0..corridors.len() {
            let Corridor { cell, axis, passages } = corridors[nth];
            canvas.open(cell as usize, ONWARD[axis as usize % 2]);
            corridors[unfinished] = Corridor { cell: cell + steps[axis as usize % 2], axis, passages: passages - 1 };
            unfinished += usize::from(passages > 1);
        }
        corridors = &mut corridors[..unfinished];
    }
}
