//! The scratch grid that every algorithm carves. It answers the questions of a maze generator:
//! which neighbours are unvisited, and please connect this cell to that one.

use std::hint::select_unpredictable;

use super::layout::Layout;
use super::square_layout::SquareLayout;
use crate::grid::cell::{EAST, NORTH, SOUTH, WALLS, WEST};
use crate::grid::{Direction, Side, Sides, Topology};

// The two low bits of a slot's state. Padding has neither.
const UNVISITED: u8 = 1;
const VISITED: u8 = 2;
/// The bits above them are the sides that the cell has opened. A passage is noted in one of its two
/// cells only.
const OPENED_SHIFT: usize = 2;

const fn opened(side: Side) -> u8 {
    1 << OPENED_SHIFT << side
}

/// Takes note of each passage as it is carved, as a [packed](Topology::pack) cell and side.
pub trait Log {
    fn note(&mut self, passage: u32);
}

/// No log, at no cost.
impl Log for () {
    #[inline]
    fn note(&mut self, _passage: u32) {}
}

impl Log for Vec<u32> {
    #[inline]
    fn note(&mut self, passage: u32) {
        self.push(passage);
    }
}

pub struct Canvas<L, G> {
    pub layout: L,
    pub log: G,
    states: Vec<u8>,
}

/// What any grid can do.
impl<L: Layout, G: Log> Canvas<L, G> {
    /// Every cell is unvisited and has all of its walls.
    pub fn new(layout: L, log: G) -> Self {
        Self { states: layout.slots(UNVISITED), layout, log }
    }

    /// Every cell's number is below this.
    pub fn slot_count(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub fn is_unvisited(&self, slot: usize) -> bool {
        self.states[slot] & UNVISITED != 0
    }

    #[inline]
    pub fn is_visited(&self, slot: usize) -> bool {
        self.states[slot] & VISITED != 0
    }

    #[inline]
    pub fn unvisited_neighbors(&self, cell: usize) -> Sides {
        self.layout.sides_toward(&self.states, cell, UNVISITED)
    }

    #[inline]
    pub fn visited_neighbors(&self, cell: usize) -> Sides {
        self.layout.sides_toward(&self.states, cell, VISITED)
    }

    /// The first unvisited cell from `slot` on.
    #[inline]
    pub fn next_unvisited(&self, slot: usize) -> Option<usize> {
        let skipped = self.states[slot..].iter().position(|state| state & UNVISITED != 0)?;
        Some(slot + skipped)
    }

    /// [`Self::next_unvisited`] where no cell remembers a side, and quicker over a long way.
    #[inline]
    pub fn next_untouched(&self, slot: usize) -> Option<usize> {
        Some(slot + memchr::memchr(UNVISITED, &self.states[slot..])?)
    }

    /// Makes `cell` the first of the maze.
    pub fn visit(&mut self, cell: usize) {
        self.states[cell] = VISITED;
    }

    /// Connects `cell` to the unvisited neighbour that `draw` picks among `sides`, marks that
    /// neighbour visited, and returns it.
    #[inline]
    pub fn connect_to_one_of(&mut self, cell: usize, sides: Sides, draw: usize) -> usize {
        let (side, neighbor) = self.layout.pick_neighbor(cell, sides, draw);
        self.states[neighbor] = VISITED | opened(self.layout.facing(cell, side));
        self.log.note(L::pack(cell, side));
        neighbor
    }

    /// [`Self::connect_to_one_of`] for `sides` that may be empty, without a branch. The result then
    /// means nothing.
    #[inline]
    pub fn connect_to_one_if_any(&mut self, cell: usize, sides: Sides, draw: usize) -> usize {
        let (side, neighbor) = self.layout.pick_neighbor(cell, sides, draw);
        let last_padding = self.states.len() - 1;
        let target = select_unpredictable(sides.is_empty(), last_padding, neighbor);
        self.states[target] = VISITED | opened(self.layout.facing(cell, side));
        if !sides.is_empty() {
            self.log.note(L::pack(cell, side));
        }
        neighbor
    }

    /// Marks `cell` visited, with a passage to it from its neighbour on that side.
    #[inline]
    pub fn attach(&mut self, cell: usize, side: Side) {
        self.states[cell] = VISITED | opened(side);
        self.log.note(L::pack(self.layout.neighbor(cell, side), self.layout.facing(cell, side)));
    }

    /// Removes a wall if `is_wanted`, without a branch. No cell becomes visited.
    #[inline]
    pub fn open_if(&mut self, is_wanted: bool, cell: usize, side: Side) {
        self.states[cell] |= opened(side) * u8::from(is_wanted);
        if is_wanted {
            self.log.note(L::pack(cell, side));
        }
    }

    /// Takes an unvisited cell out of the unvisited ones without visiting it, and says whether it was one.
    #[inline]
    pub fn reserve(&mut self, slot: usize) -> bool {
        let was_unvisited = self.is_unvisited(slot);
        self.states[slot] &= !UNVISITED;
        was_unvisited
    }

    /// Lets an unvisited cell remember one of its sides.
    #[inline]
    pub fn remember(&mut self, cell: usize, side: Side) {
        self.states[cell] = UNVISITED | (side as u8) << OPENED_SHIFT;
    }

    #[inline]
    pub fn remembered(&self, cell: usize) -> Side {
        usize::from(self.states[cell] >> OPENED_SHIFT)
    }
}

/// What only a rectangle of squares can do.
impl<G: Log> Canvas<SquareLayout, G> {
    #[inline]
    pub fn open(&mut self, cell: usize, side: Direction) {
        self.open_if(true, cell, side as Side);
    }

    /// Opens that side of each cell from `first` whose bit in `wanted` is set, for `count` cells up to 64.
    #[inline]
    pub fn open_each(&mut self, first: usize, count: usize, wanted: u64, side: Direction) {
        let side = side as Side;
        let (octets, rest) = self.states[first..first + count].as_chunks_mut::<8>();
        for (octet, wanted) in octets.iter_mut().zip(wanted.to_le_bytes()) {
            let openings = BITS_AS_BYTES[usize::from(wanted)] * u64::from(opened(side));
            *octet = (u64::from_le_bytes(*octet) | openings).to_le_bytes();
        }
        for (state, place) in rest.iter_mut().zip(count / 8 * 8..) {
            *state |= opened(side) * (wanted >> place & 1) as u8;
        }
        for place in (0..count).filter(|place| wanted >> place & 1 == 1) {
            self.log.note(SquareLayout::pack(first + place, side));
        }
    }

    /// The walls of the finished cells, in row-major order. One pass per row, which the compiler vectorises.
    pub fn walls(&self) -> Vec<u8> {
        let cols = self.layout.cols;
        let stride = self.layout.stride();
        let mut cells = Vec::with_capacity(self.layout.cell_count());
        for row in 0..self.layout.rows {
            let first = self.layout.cell_at(row, 0);
            let [own, north, west, south, east] = [first, first - stride, first - 1, first + stride, first + 1]
                .map(|first| &self.states[first..first + cols]);
            cells.extend((0..cols).map(|col| {
                let sides = |states: &[u8]| states[col] >> OPENED_SHIFT;
                // Opposite sides lie two bits apart.
                let from_north_or_west = (sides(north) & SOUTH | sides(west) & EAST) >> 2;
                let from_south_or_east = (sides(south) & NORTH | sides(east) & WEST) << 2;
                WALLS ^ (sides(own) | from_north_or_west | from_south_or_east)
            }));
        }
        cells
    }
}

/// Each bit of the index as a byte of its own.
const BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};
