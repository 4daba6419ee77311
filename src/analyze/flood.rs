//! Breadth-first search: the one traversal that solving, measuring and gathering evidence share.

use std::collections::VecDeque;

use crate::interrupt::checkpoint_at;
use crate::maze::cell::WALLS;
use crate::maze::{Direction, Grid};

/// The high half of a mark: 0 until reached, then `SOURCE`, or `LINKED` plus the way back.
pub const SOURCE: u8 = 1;
pub const LINKED: u8 = 4;
const CLOSING_KEPT: usize = 8;

/// Linear time. One byte per cell, plus the queue.
pub struct Flood {
    /// The low half of each mark holds the sides with a passage that is still to be followed.
    pub marks: Vec<u8>,
    /// The first few passages that led to a cell already reached. From one source, each closes a loop.
    pub closing: Vec<(usize, Direction)>,
    pub cols: usize,
    queue: VecDeque<u32>,
}

impl Flood {
    pub fn new(grid: &Grid) -> Self {
        Self::through(grid.passages(), grid.cols())
    }

    /// A flood along a subset of [`Grid::passages`].
    pub fn through(passages: Vec<u8>, cols: usize) -> Self {
        Self { marks: passages, closing: Vec::new(), cols, queue: VecDeque::new() }
    }

    pub fn has_reached(&self, cell: usize) -> bool {
        self.marks[cell] > WALLS
    }

    /// Calls `visit(cell, parent)` for every new cell in order of distance from the `sources`, and
    /// returns the farthest one.
    #[inline]
    pub fn spread(&mut self, sources: impl IntoIterator<Item = usize>, mut visit: impl FnMut(usize, usize)) -> usize {
        let offsets = Direction::offsets(self.cols);
        // Locals stay in registers, where fields would be written back after every step.
        let (marks, mut queue) = (&mut self.marks[..], std::mem::take(&mut self.queue));
        for source in sources {
            marks[source] |= SOURCE << 4;
            queue.push_back(source as u32);
        }
        let (mut cell, mut count) = (0, 0);
        while let Some(next) = queue.pop_front() {
            cell = next as usize;
            count += 1;
            checkpoint_at(count);
            for side in Direction::among(marks[cell]) {
                let beyond = cell.wrapping_add(offsets[side as usize]);
                if marks[beyond] <= WALLS {
                    let back = side.opposite();
                    marks[beyond] = marks[beyond] & !back.wall() | (LINKED | back as u8) << 4;
                    queue.push_back(beyond as u32);
                    visit(beyond, cell);
                } else if self.closing.len() < CLOSING_KEPT && cell < beyond {
                    self.closing.push((cell, side));
                }
            }
        }
        self.queue = queue;
        cell
    }
}
