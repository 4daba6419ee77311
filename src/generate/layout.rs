//! What carving needs to know about a grid, beyond which cells are neighbours.

use super::random::{PICKS, Random, pick};
use crate::grid::{Side, Sides, Topology};

/// A topology with padding: beyond every side of every cell lies a slot, which is a cell or else
/// padding. So no step needs a test for the edge. The last slot is padding and nobody's neighbour.
///
/// The provided methods work on any grid, and a grid may replace them with quicker ones.
pub trait Layout: Topology {
    fn cell_count(&self) -> usize;

    /// The slot of the cell with that number, counted from 0 without the padding.
    fn cell(&self, number: usize) -> usize;

    /// A cell far from the edges.
    fn middle(&self) -> usize;

    /// A byte for each slot: `value` for a cell, and 0 for padding.
    fn slots(&self, value: u8) -> Vec<u8>;

    /// Every side between two cells, once, [packed](Topology::pack).
    fn inner_walls(&self) -> Vec<u32>;

    /// The sides of `cell` whose neighbour's byte has the one-bit `flag`.
    #[inline]
    fn sides_toward(&self, slots: &[u8], cell: usize, flag: u8) -> Sides {
        let bit_for = |side: Side| u8::from(slots[self.neighbor(cell, side)] & flag != 0) << side;
        Sides((0..Self::SIDES).map(bit_for).sum())
    }

    /// The draw that [`Self::pick_neighbor`] takes.
    #[inline]
    fn draw(random: &mut Random) -> usize {
        random.below(PICKS)
    }

    /// The one of `sides` that `draw` stands for, and the cell beyond it.
    #[inline]
    fn pick_neighbor(&self, cell: usize, sides: Sides, draw: usize) -> (Side, usize) {
        let side = pick(sides, draw);
        (side, self.neighbor(cell, side))
    }
}
