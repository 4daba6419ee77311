//! Splits each room in two and leaves one door between the halves: long straight walls and
//! nested boxes. Linear time; a stack no deeper than rows plus columns.

use std::hint::select_unpredictable as select;

use super::canvas::Canvas;
use super::random::{Random, split};
use crate::cost::Cost;
use crate::interrupt::checkpoint_at;
use crate::maze::Direction::{East, South};

pub const COST_PER_CELL: Cost = Cost::new(7, 0);

#[derive(Clone, Copy)]
struct Room {
    corner: usize,
    rows: usize,
    cols: usize,
}

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random) {
    let stride = canvas.beyond(0, South);
    let mut rooms = vec![Room { corner: canvas.cell(0, 0), rows: canvas.recipe.rows, cols: canvas.recipe.cols }];
    let mut divided = 0;
    while let Some(mut room) = rooms.pop() {
        while room.rows > 1 && room.cols > 1 {
            checkpoint_at(divided);
            divided += 1;
            let Room { corner, rows, cols } = room;
            let draw = random.next();
            let level = 2 * rows + (draw & 1) as usize > 2 * cols;
            // Which way the wall runs is a coin toss to the processor, so it only selects values.
            let (across, along) = select(level, (rows, cols), (cols, rows));
            let (step_across, step_along) = select(level, (stride, 1), (1, stride));
            let (before, door) = split(draw, across - 1, along);
            canvas.open(corner + before * step_across + door * step_along, select(level, South, East));
            let half =
                |corner, size| select(level, Room { corner, rows: size, cols }, Room { corner, rows, cols: size });
            rooms.push(half(corner + (before + 1) * step_across, across - before - 1));
            room = half(corner, before + 1);
        }
        let (side, step) = select(room.rows == 1, (East, 1), (South, stride));
        (0..room.rows * room.cols - 1).for_each(|nth| canvas.open(room.corner + nth * step, side));
    }
}
