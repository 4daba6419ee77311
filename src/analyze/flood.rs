//! Breadth-first search: the one traversal that solving, measuring and gathering evidence share.

use crate::maze::cell::WALLS;
use crate::maze::{Direction, Grid};

/// The high half of a mark: 0 until reached, then `SOURCE`, or `LINKED` plus the way back.
pub const SOURCE: u8 = 1;
pub const LINKED: u8 = 4;
const CLOSING_KEPT: usize = 8;

/// Linear time. One byte per cell, plus the queue.
pub struct Flood {
    /// Until a cell is reached, the low half of its mark holds the sides that have a passage.
    pub marks: Vec<u8>,
    /// The first few passages that led to a cell already reached. From one source, each closes a loop.
    pub closing: Vec<(usize, Direction)>,
    pub cols: usize,
    slots: Vec<u32>,
}

impl Flood {
    pub fn new(grid: &Grid) -> Self {
        Self::through(grid.passages(), grid.cols())
    }

    /// A flood along a subset of [`Grid::passages`].
    pub fn through(passages: Vec<u8>, cols: usize) -> Self {
        Self { marks: passages, closing: Vec::new(), cols, slots: Vec::new() }
    }

    pub fn has_reached(&self, cell: usize) -> bool {
        self.marks[cell] > WALLS
    }

    /// Calls `visit(cell, parent)` for every new cell in order of distance from the `sources`, and
    /// returns the farthest one.
    #[inline]
    pub fn spread(&mut self, sources: impl IntoIterator<Item = usize>, mut visit: impl FnMut(usize, usize)) -> usize {
        let offsets = Direction::offsets(self.cols);
        let (marks, mut queue) = (&mut self.marks[..], Queue { slots: &mut self.slots, head: 0, tail: 0 });
        let mut farthest = 0;
        for source in sources {
            queue.push_sides(source, marks[source], &offsets);
            marks[source] |= SOURCE << 4;
            farthest = source;
        }
        while let Some((cell, back)) = queue.pop() {
            let (mark, parent) = (marks[cell], cell.wrapping_add(offsets[back as usize]));
            if mark <= WALLS {
                marks[cell] = (LINKED | back as u8) << 4;
                queue.push_sides(cell, mark & !back.wall(), &offsets);
                visit(cell, parent);
                farthest = cell;
            } else if self.closing.len() < CLOSING_KEPT && cell < parent {
                self.closing.push((cell, back));
            }
        }
        farthest
    }
}

/// The passages still to follow, each as the cell that it leads to and the way back.
struct Queue<'a> {
    slots: &'a mut Vec<u32>,
    head: usize,
    tail: usize,
}

impl Queue<'_> {
    /// Writes all four sides and keeps the open ones by a sum: how many there are cannot be predicted.
    #[inline]
    fn push_sides(&mut self, cell: usize, open: u8, offsets: &[usize; 4]) {
        if self.tail + 4 > self.slots.len() {
            (self.head, self.tail) = (0, make_room(self.slots, self.head..self.tail));
        }
        let (room, mut kept) = (&mut self.slots[self.tail..][..4], 0);
        for side in Direction::ALL {
            room[kept] = (cell.wrapping_add(offsets[side as usize]) as u32) << 2 | side.opposite() as u32;
            kept += usize::from(open >> side as u8 & 1);
        }
        self.tail += kept;
    }

    #[inline]
    fn pop(&mut self) -> Option<(usize, Direction)> {
        let slot = (self.head < self.tail).then(|| self.slots[self.head] as usize)?;
        self.head += 1;
        Some((slot >> 2, Direction::from_index(slot)))
    }
}

/// Moves the `waiting` slots to the front, with as many again free, and returns their number.
#[cold]
fn make_room(slots: &mut Vec<u32>, waiting: std::ops::Range<usize>) -> usize {
    let count = waiting.len();
    slots.copy_within(waiting, 0);
    slots.resize(slots.len().max(2 * count + 512), 0);
    count
}
