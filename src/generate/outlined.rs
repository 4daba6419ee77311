//! The part of a rectangle that an outline keeps. All the rest is more padding.

use std::ops::Range;

use super::layout::{Layout, Padded, Rows};
use super::outline::Span;
use super::random::Random;
use crate::grid::{Side, Sides, Topology};

pub struct Outlined<R> {
    pub rows: R,
    pub spans: Vec<Span>,
    cell_count: usize,
}

impl<R: Rows> Outlined<R> {
    pub fn new(rows: R, spans: Vec<Span>) -> Self {
        Self { rows, cell_count: spans.iter().map(|span| span.cols.len()).sum(), spans }
    }

    pub fn slots_of(&self, span: &Span) -> Range<usize> {
        let first = self.rows.first_of(span.row);
        first + span.cols.start..first + span.cols.end
    }
}

impl<R: Rows> Layout for Outlined<R> {
    fn cell_count(&self) -> usize {
        self.cell_count
    }

    fn cell(&self, mut number: usize) -> usize {
        let in_span = |span| {
            self.slots_of(span).nth(number).or_else(|| {
                number -= self.slots_of(span).len();
                None
            })
        };
        self.spans.iter().find_map(in_span).expect("the number is below the count")
    }

    fn middle(&self) -> usize {
        let slots = self.slots_of(&self.spans[self.spans.len() / 2]);
        slots.start + slots.len() / 2
    }

    fn slots(&self, value: u8) -> Vec<u8> {
        let mut slots = vec![0; self.rows.slot_count()];
        self.spans.iter().for_each(|span| slots[self.margin()..][self.slots_of(span)].fill(value));
        slots
    }

    /// For each cell, its sides toward later cells.
    fn inner_walls(&self) -> Vec<u32> {
        let is_cell = self.slots(1);
        let mut walls = Vec::with_capacity(self.cell_count * R::SIDES / 2);
        for cell in self.spans.iter().flat_map(|span| self.slots_of(span)) {
            let later = self.sides_toward_odd(&is_cell, cell).iter().filter(|&side| self.neighbor(cell, side) > cell);
            walls.extend(later.map(|side| Self::pack(cell, side)));
        }
        walls
    }
}

impl<R: Rows> Topology for Outlined<R> {
    const SIDES: usize = R::SIDES;

    #[inline]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        self.rows.neighbor(cell, side)
    }

    #[inline]
    fn facing(&self, cell: usize, side: Side) -> Side {
        self.rows.facing(cell, side)
    }
}

impl<R: Rows> Padded for Outlined<R> {
    #[inline]
    fn margin(&self) -> usize {
        self.rows.margin()
    }

    #[inline(always)]
    fn sides_toward_odd(&self, slots: &[u8], cell: usize) -> Sides {
        self.rows.sides_toward_odd(slots, cell)
    }

    #[inline]
    fn draw(random: &mut Random) -> usize {
        R::draw(random)
    }

    #[inline]
    fn pick_neighbor(&self, cell: usize, sides: Sides, draw: usize) -> (Side, usize) {
        self.rows.pick_neighbor(cell, sides, draw)
    }
}
