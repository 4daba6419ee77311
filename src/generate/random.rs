//! The seeded stream. Every released maze depends on each line of it.

use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

/// SplitMix64, as in Java's `SplittableRandom`.
#[derive(Clone, Copy)]
pub struct Random(pub u64);

/// `CHOICES[below(12)][sides]` is the `below(count)`th of the sides in the mask `sides`.
/// Every count from 1 to 4 divides 12, so the draw need not wait for the count.
const CHOICES: [[Direction; 16]; 12] = {
    let mut table = [[Direction::North; 16]; 12];
    let mut entry = 0;
    while entry < 12 * 16 {
        let (draw, sides) = (entry / 16, entry % 16);
        let mut left: usize = sides;
        let mut skip = draw * left.count_ones() as usize / 12;
        while skip > 0 {
            left &= left - 1;
            skip -= 1;
        }
        table[draw][sides] = Direction::from_index(left.trailing_zeros() as usize);
        entry += 1;
    }
    table
};

impl Random {
    #[inline]
    pub fn skip(&mut self, draws: usize) {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15_u64.wrapping_mul(draws as u64));
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.skip(1);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        scale(self.next() >> 32, bound)
    }

    /// One `below(count)` among the sides in a mask, listed north, west, south, east.
    #[inline]
    pub fn side(&mut self, sides: u8) -> Direction {
        choose(sides, self.below(12))
    }
}

/// The side that a draw below 12 picks from a mask.
#[inline]
pub fn choose(sides: u8, draw: usize) -> Direction {
    CHOICES[draw][usize::from(sides & 15)]
}

/// Two numbers below their bounds from one draw: the first from its high half, the second from its low.
#[inline]
pub fn split(draw: u64, first: usize, second: usize) -> (usize, usize) {
    (scale(draw >> 32, first), scale(draw & 0xFFFF_FFFF, second))
}

#[inline]
fn scale(half: u64, bound: usize) -> usize {
    ((half * bound as u64) >> 32) as usize
}

/// The moves of a random walk: 32 from each draw, two bits each, lowest first.
pub struct Moves<'a> {
    random: &'a mut Random,
    cancel: &'a Cancel,
    bits: u64,
    taken: usize,
}

impl<'a> Moves<'a> {
    pub fn new(random: &'a mut Random, cancel: &'a Cancel) -> Self {
        Self { random, cancel, bits: 0, taken: 0 }
    }

    #[inline]
    pub fn next(&mut self) -> Result<Direction, Cancelled> {
        if self.taken.is_multiple_of(32) {
            self.cancel.check()?;
            self.bits = self.random.next();
        }
        let direction = Direction::from_index(self.bits as usize);
        self.bits >>= 2;
        self.taken += 1;
        Ok(direction)
    }
}
