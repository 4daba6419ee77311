//! The scratch grid that every algorithm carves. It answers the questions of a maze generator:
//! which neighbours are unvisited, and please connect this cell to that one.

use std::hint::select_unpredictable;

use super::layout::{Layout, Padded};
use super::square_layout::SquareLayout;
use crate::grid::cell::{EAST, NORTH, SOUTH, WALLS, WEST};
use crate::grid::{Direction, Side, Sides, Topology};

/// A slot's state is a byte. Padding is 0, and an unvisited cell has this bit. A visited cell has
/// the sides that it has opened in its highest bits; a passage is noted in one of its two cells only.
const UNVISITED: u8 = 1;

/// Takes note of each passage as it is carved, as a [packed](Topology::pack) cell and side.
pub trait Log {
    /// False lets the compiler leave out a loop that only takes notes.
    const IS_KEPT: bool = true;

    fn note(&mut self, passage: u32);

    /// Changes every note so far.
    fn rewrite(&mut self, _change: impl Fn(u32) -> u32) {}
}

/// No log, at no cost.
impl Log for () {
    const IS_KEPT: bool = false;

    #[inline]
    fn note(&mut self, _passage: u32) {}
}

impl Log for Vec<u32> {
    #[inline]
    fn note(&mut self, passage: u32) {
        self.push(passage);
    }

    fn rewrite(&mut self, change: impl Fn(u32) -> u32) {
        self.iter_mut().for_each(|passage| *passage = change(*passage));
    }
}

pub struct Canvas<L, G> {
    pub layout: L,
    pub log: G,
    states: Vec<u8>,
    /// The cell that was visited without a passage to it.
    first_cell: Option<usize>,
}

/// What any grid can do.
impl<L: Layout, G: Log> Canvas<L, G> {
    const OPENED_SHIFT: usize = 8 - L::SIDES;

    const fn opened(side: Side) -> u8 {
        1 << Self::OPENED_SHIFT << side
    }

    /// Every cell is unvisited and has all of its walls.
    pub fn new(layout: L, log: G) -> Self {
        Self { states: layout.slots(UNVISITED), layout, log, first_cell: None }
    }

    #[inline]
    fn state(&self, slot: usize) -> u8 {
        self.states[self.layout.index(slot)]
    }

    #[inline]
    fn state_mut(&mut self, slot: usize) -> &mut u8 {
        &mut self.states[self.layout.index(slot)]
    }

    #[inline]
    pub fn is_unvisited(&self, slot: usize) -> bool {
        self.state(slot) & UNVISITED != 0
    }

    /// Not to be asked of an unvisited cell that [remembers](Self::remember) a side.
    #[inline]
    pub fn is_visited(&self, slot: usize) -> bool {
        self.state(slot) > UNVISITED
    }

    #[inline]
    pub fn unvisited_neighbors(&self, cell: usize) -> Sides {
        self.layout.sides_toward_odd(&self.states, cell)
    }

    #[inline]
    pub fn visited_neighbors(&self, cell: usize) -> Sides {
        Sides::from_fn(L::SIDES, |side| self.is_visited(self.layout.neighbor(cell, side)))
    }

    /// The first unvisited cell from `slot` on.
    #[inline]
    pub fn next_unvisited(&self, slot: usize) -> Option<usize> {
        let skipped = self.states[self.layout.index(slot)..].iter().position(|state| state & UNVISITED != 0)?;
        Some(slot + skipped)
    }

    /// [`Self::next_unvisited`] where no cell remembers a side, and quicker over a long way.
    #[inline]
    pub fn next_untouched(&self, slot: usize) -> Option<usize> {
        Some(slot + memchr::memchr(UNVISITED, &self.states[self.layout.index(slot)..])?)
    }

    /// Makes `cell` the first of the maze.
    pub fn visit(&mut self, cell: usize) {
        // Any open side will do to show that it is visited. It is closed again at the end.
        *self.state_mut(cell) = Self::opened(0);
        self.first_cell = Some(cell);
    }

    /// Connects `cell` to the unvisited neighbour that `draw` picks among `sides`, and marks that
    /// neighbour visited. Returns it, with its own unvisited neighbours.
    #[inline(always)]
    pub fn connect_to_one_of(&mut self, cell: usize, sides: Sides, draw: usize) -> (usize, Sides) {
        let (side, neighbor) = self.layout.pick_neighbor(cell, sides, draw);
        // Read before the write below, which the processor would otherwise wait for.
        let unvisited = self.unvisited_neighbors(neighbor);
        *self.state_mut(neighbor) = Self::opened(self.layout.facing(cell, side));
        self.log.note(L::pack(cell, side));
        (neighbor, unvisited)
    }

    /// [`Self::connect_to_one_of`] for `sides` that may be empty, without a branch. Returns the
    /// neighbour, which then means nothing.
    #[inline]
    pub fn connect_to_one_if_any(&mut self, cell: usize, sides: Sides, draw: usize) -> usize {
        let (side, neighbor) = self.layout.pick_neighbor(cell, sides, draw);
        let last_padding = self.states.len() - 1 - self.layout.margin();
        let target = select_unpredictable(sides.is_empty(), last_padding, neighbor);
        *self.state_mut(target) = Self::opened(self.layout.facing(cell, side));
        if !sides.is_empty() {
            self.log.note(L::pack(cell, side));
        }
        neighbor
    }

    /// Marks `cell` visited, with a passage to it from its neighbour on that side.
    #[inline]
    pub fn attach(&mut self, cell: usize, side: Side) {
        *self.state_mut(cell) = Self::opened(side);
        self.log.note(L::pack(self.layout.neighbor(cell, side), self.layout.facing(cell, side)));
    }

    /// Removes a wall if `is_wanted`, without a branch. No cell becomes visited.
    #[inline]
    pub fn open_if(&mut self, is_wanted: bool, cell: usize, side: Side) {
        *self.state_mut(cell) |= Self::opened(side) * u8::from(is_wanted);
        if is_wanted {
            self.log.note(L::pack(cell, side));
        }
    }

    /// Takes an unvisited cell out of the unvisited ones without visiting it, and says whether it was one.
    #[inline]
    pub fn reserve(&mut self, slot: usize) -> bool {
        let was_unvisited = self.is_unvisited(slot);
        *self.state_mut(slot) &= !UNVISITED;
        was_unvisited
    }

    /// Lets an unvisited cell remember one of its sides.
    #[inline]
    pub fn remember(&mut self, cell: usize, side: Side) {
        *self.state_mut(cell) = UNVISITED | (side as u8) << Self::OPENED_SHIFT;
    }

    #[inline]
    pub fn remembered(&self, cell: usize) -> Side {
        usize::from(self.state(cell) >> Self::OPENED_SHIFT)
    }

    /// Ends the carving.
    pub fn finish(&mut self) {
        if let Some(cell) = self.first_cell.take() {
            *self.state_mut(cell) = 0;
        }
    }

    /// Of a finished cell's first `count` sides, those that have a passage.
    #[inline(always)]
    pub fn open_sides(&self, cell: usize, count: usize) -> u8 {
        let is_opened_beyond =
            |side| self.state(self.layout.neighbor(cell, side)) & Self::opened(self.layout.facing(cell, side)) != 0;
        let own = self.state(cell) >> Self::OPENED_SHIFT;
        (own & ((1 << count) - 1)) | Sides::from_fn(count, is_opened_beyond).0 as u8
    }
}

/// What only a rectangle of squares can do.
impl<G: Log> Canvas<SquareLayout, G> {
    #[inline]
    pub fn open(&mut self, cell: usize, side: Direction) {
        self.open_if(true, cell, side as Side);
    }

    /// Opens that side of each cell from `first` whose bit in `wanted` is set, for `count` cells up to 64.
    #[inline(always)]
    pub fn open_each(&mut self, first: usize, count: usize, wanted: u64, side: Direction) {
        let side = side as Side;
        let (octets, rest) = self.states[self.layout.index(first)..][..count].as_chunks_mut::<8>();
        for (octet, wanted) in octets.iter_mut().zip(wanted.to_le_bytes()) {
            let openings = BITS_AS_BYTES[usize::from(wanted)] * u64::from(Self::opened(side));
            *octet = (u64::from_le_bytes(*octet) | openings).to_le_bytes();
        }
        for (state, place) in rest.iter_mut().zip(count / 8 * 8..) {
            *state |= Self::opened(side) * (wanted >> place & 1) as u8;
        }
        if G::IS_KEPT {
            for place in (0..count).filter(|place| wanted >> place & 1 == 1) {
                self.log.note(SquareLayout::pack(first + place, side));
            }
        }
    }

    /// The walls of the finished cells, in row-major order. One pass per row, which the compiler vectorises.
    pub fn walls(&mut self) -> Vec<u8> {
        self.finish();
        let cols = self.layout.cols;
        let stride = self.layout.stride();
        let mut cells = vec![0; self.layout.cell_count()];
        for (row, cells) in cells.chunks_exact_mut(cols).enumerate() {
            let first = self.layout.index(self.layout.cell_at(row, 0));
            let row_from = |first: usize| &self.states[first..][..cells.len()];
            let own = row_from(first);
            let north = row_from(first - stride);
            let west = row_from(first - 1);
            let south = row_from(first + stride);
            let east = row_from(first + 1);
            for col in 0..cells.len() {
                // The opened sides are the high half of a state, and opposite sides lie two bits apart.
                let from_north_or_west = (north[col] & SOUTH << 4 | west[col] & EAST << 4) >> 6;
                let from_south_or_east = (south[col] & NORTH << 4 | east[col] & WEST << 4) >> 2;
                cells[col] = WALLS ^ (own[col] >> 4 | from_north_or_west | from_south_or_east);
            }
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
