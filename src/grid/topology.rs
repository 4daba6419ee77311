//! What an algorithm may ask of a grid, whatever the shape of its cells.

use super::bits;

/// One of a cell's sides, numbered from 0.
pub type Side = usize;

/// A set of a cell's sides: bit `n` stands for side `n`. It would fit a byte, but arithmetic on
/// whole words is quicker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sides(pub usize);

/// Which cells lie beside which. A cell is a number, fit to index a list.
pub trait Topology {
    /// The most sides that a cell has: up to six.
    const SIDES: usize;

    /// The cell beyond that side. Where there is none, the number means nothing.
    fn neighbor(&self, cell: usize, side: Side) -> usize;

    /// The side of that neighbour which faces `cell`.
    fn facing(&self, cell: usize, side: Side) -> Side;

    /// A cell and one of its sides in four bytes, for long lists of them.
    #[inline]
    fn pack(cell: usize, side: Side) -> u32 {
        (cell as u32).wrapping_mul(Self::SIDES as u32).wrapping_add(side as u32)
    }

    /// Undoes [`Self::pack`].
    #[inline]
    fn unpack(packed: u32) -> (usize, Side) {
        (packed as usize / Self::SIDES, packed as usize % Self::SIDES)
    }
}

impl Sides {
    /// Those of the first `count` sides that pass `test`.
    #[inline]
    pub fn from_fn(count: usize, test: impl Fn(Side) -> bool) -> Self {
        Self((0..count).fold(0, |sides, side| sides | usize::from(test(side)) << side))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_several(self) -> bool {
        // Subtracting one clears the lowest set bit.
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side))
    }

    pub fn iter(self) -> impl Iterator<Item = Side> {
        bits::ones(self.0 as u64)
    }
}
