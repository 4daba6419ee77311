//! The topology of square cells, numbered row by row.

use super::bits;
use super::cell::{EAST, NORTH};
use super::direction::Direction;
use super::row_sets::RowSets;
use super::topology::{Side, Topology};

/// A side is the number of a [`Direction`].
#[derive(Debug, Clone, Copy)]
pub struct Square {
    /// What each side adds to a cell's number, wrapping.
    offsets: [usize; 4],
}

impl Square {
    /// For rows whose first cells are numbered `stride` apart.
    pub fn new(stride: usize) -> Self {
        Self { offsets: [stride.wrapping_neg(), usize::MAX, stride, 1] }
    }

    pub fn stride(&self) -> usize {
        self.offsets[Direction::South as usize]
    }
}

impl Topology for Square {
    const SIDES: usize = 4;

    #[inline]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        cell.wrapping_add(self.offsets[side % 4])
    }

    #[inline]
    fn facing(&self, _cell: usize, side: Side) -> Side {
        side ^ 2
    }
}

impl Square {
    /// The number of independent loops, given each cell's sides that have a passage.
    ///
    /// Row by row, with no search: a passage closes a loop when the rows above already connect its
    /// two cells.
    pub fn count_loops(&self, passages: &[u8]) -> usize {
        let cols = self.stride();
        let is_strip = cols == 1 || cols == passages.len();
        if is_strip {
            return 0;
        }
        let mut sets = RowSets::new(cols);
        let mut loops = 0;
        for row in passages.chunks_exact(cols) {
            for (nth, cells) in row.chunks(64).enumerate() {
                let closed_to_north = !bits::gather(cells, NORTH) & bits::lowest(cells.len());
                for place in bits::ones(closed_to_north) {
                    sets.detach(64 * nth + place);
                }
            }
            for (nth, cells) in row.chunks(64).enumerate() {
                for place in bits::ones(bits::gather(cells, EAST)) {
                    let were_apart = sets.join(64 * nth + place);
                    loops += usize::from(!were_apart);
                }
            }
        }
        loops
    }
}
