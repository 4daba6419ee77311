//! Breadth-first search: the one traversal that solving, measuring and gathering evidence share.

use std::ops::Range;

use super::topology::{Side, Sides, Topology};

/// How many of the passages that close a loop are kept. A report shows fewer than this.
const LOOPS_KEPT: usize = 8;
/// The queue starts with this many slots, and keeps as many to spare.
const SPARE_SLOTS: usize = 512;
/// In a cell's byte: the cell is reached, and the rest of the byte is its [`Visit`].
const REACHED: u8 = 0x80;

/// Water poured into some cells, which spreads through the passages one move at a time. It reaches
/// every cell by a shortest way, and each cell remembers the side that it came through.
///
/// Linear time. One byte per cell, plus the queue.
pub struct Flood<T> {
    pub topology: T,
    /// For each cell: its sides that have a passage, until it is reached.
    cells: Vec<u8>,
    queue_slots: Vec<u32>,
    /// The first few passages that led to a cell already reached. From one source, each closes a loop.
    pub closing_passages: Vec<(usize, Side)>,
}

/// How a flood reached a cell, in four bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Visit(pub u8);

impl Visit {
    pub const NEVER: Self = Self(0);
    const AS_SOURCE: Self = Self(1);
    const THROUGH_A_SIDE: u8 = 8;

    fn through(side: Side) -> Self {
        Self(Self::THROUGH_A_SIDE | side as u8)
    }

    /// The side that leads back toward the source.
    #[inline]
    pub fn way_back(self) -> Option<Side> {
        (self.0 & Self::THROUGH_A_SIDE != 0).then_some(usize::from(self.0 & 7))
    }

    #[inline]
    fn of(cell: u8) -> Self {
        if cell & REACHED != 0 { Self(cell & 15) } else { Self::NEVER }
    }
}

impl<T: Topology + Copy> Flood<T> {
    /// `passages` has the [`Sides`] of each cell through which the flood may pass.
    pub fn new(topology: T, passages: Vec<u8>) -> Self {
        Self { topology, cells: passages, queue_slots: Vec::new(), closing_passages: Vec::new() }
    }

    /// Calls `visit(cell, parent)` for every new cell in order of distance from the `sources`, and
    /// returns the farthest one.
    #[inline]
    pub fn spread(&mut self, sources: impl IntoIterator<Item = usize>, mut visit: impl FnMut(usize, usize)) -> usize {
        // Local copies can stay in registers.
        let topology = &{ self.topology };
        let cells = &mut self.cells[..];
        let mut queue = Queue { slots: std::mem::take(&mut self.queue_slots), head: 0, tail: 0 };
        let mut farthest = 0;
        for source in sources {
            queue.push_passages(topology, source, Sides(cells[source].into()));
            cells[source] = REACHED | Visit::AS_SOURCE.0;
            farthest = source;
        }
        while let Some(passage) = queue.pop() {
            let (cell, way_back) = T::unpack(passage);
            let parent = topology.neighbor(cell, way_back);
            if cells[cell] & REACHED == 0 {
                let ways_on = Sides(cells[cell].into()).without(way_back);
                cells[cell] = REACHED | Visit::through(way_back).0;
                queue.push_passages(topology, cell, ways_on);
                visit(cell, parent);
                farthest = cell;
            } else if self.closing_passages.len() < LOOPS_KEPT && cell < parent {
                // Such a passage is met from both of its ends, and kept from one.
                self.closing_passages.push((cell, way_back));
            }
        }
        self.queue_slots = queue.slots;
        farthest
    }

    pub fn has_reached(&self, cell: usize) -> bool {
        self.cells[cell] & REACHED != 0
    }

    /// Each cell's [`Visit`], two to a byte, with the even cell in the low half.
    pub fn packed_visits(&self) -> Vec<u8> {
        let (pairs, last) = self.cells.as_chunks::<2>();
        let pairs = pairs.iter().map(|&[even, odd]| Visit::of(even).0 | Visit::of(odd).0 << 4);
        pairs.chain(last.iter().map(|&even| Visit::of(even).0)).collect()
    }
}

/// The passages still to follow, each as the cell that it leads to and the way back.
struct Queue {
    slots: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Queue {
    /// Writes every side and keeps the open ones by a sum: how many there are cannot be predicted.
    #[inline(always)]
    fn push_passages<T: Topology>(&mut self, topology: &T, cell: usize, open: Sides) {
        if self.tail + T::SIDES > self.slots.len() {
            self.slots = with_room(std::mem::take(&mut self.slots), self.head..self.tail);
            self.tail -= self.head;
            self.head = 0;
        }
        let room = &mut self.slots[self.tail..][..T::SIDES];
        let mut kept = 0;
        for side in 0..T::SIDES {
            room[kept] = T::pack(topology.neighbor(cell, side), topology.facing(cell, side));
            kept += open.0 >> side & 1;
        }
        self.tail += kept;
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        if self.head == self.tail {
            return None;
        }
        self.head += 1;
        Some(self.slots[self.head - 1])
    }
}

/// Moves the `waiting` slots to the front, with as many again free.
#[cold]
fn with_room(mut slots: Vec<u32>, waiting: Range<usize>) -> Vec<u32> {
    let count = waiting.len();
    slots.copy_within(waiting, 0);
    slots.resize(slots.len().max(2 * count + SPARE_SLOTS), 0);
    slots
}
