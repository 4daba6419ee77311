//! The seeded stream. Every released maze depends on each line of it.

use crate::grid::{Side, Sides};

/// What the state advances by with each draw.
const INCREMENT: u64 = 0x9E37_79B9_7F4A_7C15;

/// A side is picked by a draw below this. Every count of sides up to six divides it, so the pick is
/// exactly `below(count)`, but the draw need not wait until the count is known.
pub const PICKS: usize = 60;

/// SplitMix64, as in Java's `SplittableRandom`.
pub struct Random {
    state: u64,
    /// Each draw is worked out one ahead, so that whoever takes it need not wait for the arithmetic.
    upcoming: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut random = Self { state: seed, upcoming: 0 };
        random.next();
        random
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(INCREMENT);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        std::mem::replace(&mut self.upcoming, mixed ^ mixed >> 31)
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        scale(self.next() >> 32, bound)
    }

    /// One of `sides`, each as likely as the others.
    #[inline]
    pub fn side(&mut self, sides: Sides) -> Side {
        pick(sides, self.below(PICKS))
    }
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

/// The one of `sides` that a draw below [`PICKS`] stands for; side 0 if there are none.
#[inline]
pub const fn pick(sides: Sides, draw: usize) -> Side {
    PICKED_SIDE[sides.0 % 64][draw] as Side
}

/// By set of sides, then by draw.
static PICKED_SIDE: [[u8; PICKS]; 64] = {
    let mut table = [[0; PICKS]; 64];
    let mut entry = PICKS;
    while entry < 64 * PICKS {
        let sides = entry / PICKS;
        let draw = entry % PICKS;
        let mut to_skip = draw * sides.count_ones() as usize / PICKS;
        let mut remaining = sides;
        while to_skip > 0 {
            remaining &= remaining - 1;
            to_skip -= 1;
        }
        table[sides][draw] = remaining.trailing_zeros() as u8;
        entry += 1;
    }
    table
};
