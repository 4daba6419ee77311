//! What the algorithms share.

use crate::cancel::Cancel;
pub use crate::cancel::Cancelled;
pub use crate::generate::canvas::{Canvas, Log};
pub use crate::generate::layout::Layout;
pub use crate::generate::random::Random;
pub use crate::generate::square_layout::SquareLayout;
use crate::grid::Side;

/// What the rest of the program needs to know about an algorithm.
pub struct Traits {
    /// About the nanoseconds per cell. Frozen once released: see `Recipe::effort`.
    pub effort_per_cell: usize,
    /// Its time grows with the square of the longest side.
    pub is_random_walk: bool,
    /// It reads [`Context::newest_percent`].
    pub takes_newest: bool,
}

impl Traits {
    pub const fn with_effort(effort_per_cell: usize) -> Self {
        Self { effort_per_cell, is_random_walk: false, takes_newest: false }
    }
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub newest_percent: usize,
    pub cancel: &'a Cancel,
}

/// A list of cells whose room is there from the start.
pub struct CellList {
    cells: Vec<u32>,
    length: usize,
}

impl CellList {
    pub fn with_room_for(count: usize) -> Self {
        Self { cells: vec![0; count + 1], length: 0 }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.length
    }

    /// Always writes the cell, and keeps it by a sum. In a random maze a branch would be a coin
    /// toss to the processor, and cost more than the rest of the step.
    #[inline]
    pub fn push_if(&mut self, is_wanted: bool, cell: usize) {
        self.cells[self.length] = cell as u32;
        self.length += usize::from(is_wanted);
    }

    #[inline]
    pub fn pop(&mut self) -> usize {
        self.length -= 1;
        self.cells[self.length] as usize
    }

    /// Takes a cell out, and puts the last one in its place.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> usize {
        let cell = self.cells[index];
        self.cells[index] = self.pop() as u32;
        cell as usize
    }
}

/// The moves of a random walk. Each takes the next few bits of a draw, lowest first.
#[derive(Default)]
pub struct Moves {
    bits: u64,
    moves_left: u32,
}

impl Moves {
    /// A number that is no side of a cell in `L` is passed over.
    #[inline(always)]
    pub fn next<L: Layout>(&mut self, random: &mut Random, cancel: &Cancel) -> Result<Side, Cancelled> {
        let bits_per_move = const { L::SIDES.next_power_of_two().ilog2() };
        loop {
            if self.moves_left == 0 {
                cancel.check()?;
                self.bits = random.next();
                self.moves_left = u64::BITS / bits_per_move;
            }
            let side = self.bits as usize % (1 << bits_per_move);
            self.bits >>= bits_per_move;
            self.moves_left -= 1;
            if side < L::SIDES {
                return Ok(side);
            }
        }
    }
}

/// Cuts a row of `cols` cells into stretches of at most 64: each one's first column and length.
/// The algorithms that work row by row toss the coins for a stretch with one draw.
pub fn stretches(cols: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..cols.div_ceil(64)).map(move |nth| (nth * 64, (cols - nth * 64).min(64)))
}
