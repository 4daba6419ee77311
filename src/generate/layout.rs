//! What carving needs to know about a grid, beyond which cells are neighbours.

use super::random::{PICKS, Random, pick};
use crate::grid::{Position, Side, Sides, Topology};

/// A topology with padding: beyond every side of every cell lies a slot, which is a cell or else
/// padding. So no step needs a test for the edge. The last slot is padding and nobody's neighbour.
///
/// The first cell of the rectangle is slot 0, so the padding before it has numbers that wrap below 0.
///
/// The provided methods work on any grid, and a grid may replace them with quicker ones.
pub trait Padded: Topology {
    /// How many slots of padding lie before the first cell.
    fn margin(&self) -> usize;

    /// Where a slot is in the list of all [slots](Layout::slots).
    #[inline]
    fn index(&self, slot: usize) -> usize {
        slot.wrapping_add(self.margin())
    }

    /// The sides of `cell` whose neighbour's byte is odd. Between a byte's lowest bit and its
    /// [`Topology::SIDES`] highest ones, every bit is 0.
    #[inline]
    fn sides_toward_odd(&self, slots: &[u8], cell: usize) -> Sides {
        Sides::from_fn(Self::SIDES, |side| slots[self.index(self.neighbor(cell, side))] % 2 == 1)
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

/// Which slots are cells.
pub trait Layout: Padded {
    fn cell_count(&self) -> usize;

    /// The slot of the cell with that number, counted from 0 without the padding.
    fn cell(&self, number: usize) -> usize;

    /// A cell far from the edges.
    fn middle(&self) -> usize;

    /// A byte for each slot: `value` for a cell, and 0 for padding.
    fn slots(&self, value: u8) -> Vec<u8>;

    /// Every side between two cells, once, [packed](Topology::pack).
    fn inner_walls(&self) -> Vec<u32>;
}

/// A padded rectangle of rows, of which an outline may keep only a part.
pub trait Rows: Padded {
    /// The slots of a row are numbered one after the other from here.
    fn first_of(&self, row: usize) -> usize;

    /// With the padding.
    fn slot_count(&self) -> usize;

    fn position(&self, slot: usize) -> Position;
}
