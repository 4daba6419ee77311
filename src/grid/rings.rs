//! The topology of the polar grid: one cell in the middle, and rings around it.
//!
//! Ring `r` has `6 << log2(4r / 3)` cells, rounded down inside: 6, 12, 24, 24, 24, 48 and so on. So a
//! cell is between 0.8 and 1.6 times as wide as it is deep. Cells are numbered ring by ring, clockwise.

use super::position::Position;
use super::topology::{Side, Topology};

pub const INWARD: Side = 0;
pub const ANTICLOCKWISE: Side = 1;
pub const CLOCKWISE: Side = 2;
/// Where the next ring has twice the cells, the side after this leads to the second of them.
pub const OUTWARD: Side = 3;

/// The middle cell has six sides, and side `n` leads to place `n` of the first ring.
#[derive(Debug, Clone, Copy)]
pub struct Rings {
    /// What lies beyond a side that leads nowhere: the number after the last cell's.
    pub nowhere: usize,
}

#[inline]
fn doublings(ring: usize) -> u32 {
    (4 * ring / 3).ilog2()
}

#[inline]
pub fn length_of(ring: usize) -> usize {
    if ring == 0 { 1 } else { 6 << doublings(ring) }
}

/// The first ring and the first cell that have that many doublings, from two on.
#[inline]
fn band(doublings: u32) -> (usize, usize) {
    (3 << (doublings - 2), (24 << (2 * (doublings - 2))) - 5)
}

/// The number of a ring's first cell, which is also the number of cells inside it.
#[inline]
pub fn first_of(ring: usize) -> usize {
    if ring < 3 {
        return [0, 1, 7][ring];
    }
    let (first_ring, first_cell) = band(doublings(ring));
    first_cell + (ring - first_ring) * length_of(ring)
}

/// A cell's position, and the lengths of the ring inside its own, of its own and of the one outside.
#[inline(always)]
fn locate(cell: usize) -> (Position, [usize; 3]) {
    if cell < first_of(3) {
        let ring = usize::from(cell >= first_of(1)) + usize::from(cell >= first_of(2));
        return (Position::new(ring, cell - first_of(ring)), [[0, 1, 6], [1, 6, 12], [6, 12, 24]][ring]);
    }
    let doublings = 2 + ((cell + 5) / 24).ilog2() / 2;
    let (first_ring, first_cell) = band(doublings);
    let whole_rings = ((cell - first_cell) >> doublings) / 6;
    let length = 6 << doublings;
    // A band has as many rings as lie inside it.
    let lengths = [length >> u32::from(whole_rings == 0), length, length << u32::from(whole_rings + 1 == first_ring)];
    (Position::new(first_ring + whole_rings, cell - first_cell - whole_rings * length), lengths)
}

#[inline]
pub fn position_of(cell: usize) -> Position {
    locate(cell).0
}

impl Rings {
    #[inline]
    pub fn new(count: usize) -> Self {
        Self { nowhere: first_of(count) }
    }

    /// The cell beyond each side.
    #[inline(always)]
    pub fn neighbors(&self, cell: usize) -> [usize; 6] {
        let (Position { row: ring, col: place }, [inner, own, outer]) = locate(cell);
        if ring == 0 {
            return std::array::from_fn(|side| (1 + side).min(self.nowhere));
        }
        let first = cell - place;
        let inward = if ring == 1 { 0 } else { first - inner + (place >> u32::from(own > inner)) };
        let outward = first + own + (place << u32::from(outer > own));
        [
            inward,
            if place == 0 { cell + own - 1 } else { cell - 1 },
            if place + 1 == own { first } else { cell + 1 },
            outward.min(self.nowhere),
            if outer > own { (outward + 1).min(self.nowhere) } else { self.nowhere },
            self.nowhere,
        ]
    }
}

impl Topology for Rings {
    const SIDES: usize = 6;

    #[inline(always)]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        self.neighbors(cell)[side]
    }

    #[inline(always)]
    fn facing(&self, cell: usize, side: Side) -> Side {
        let (Position { row: ring, col: place }, [inner, own, _]) = locate(cell);
        let back_outward = match ring {
            0 => return INWARD,
            1 => place,
            _ => OUTWARD + place % 2 * usize::from(own > inner),
        };
        [back_outward, CLOCKWISE, ANTICLOCKWISE, INWARD, INWARD, INWARD][side]
    }
}
