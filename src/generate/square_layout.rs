//! The square grid as it is carved, with its tuning.

use super::layout::{Layout, Padded, Rows};
use super::random::{PICKS, Random, pick};
use crate::grid::{Direction, Position, Side, Sides, Square, Topology};

/// Every count of up to four sides divides 12, so that many draws are enough.
const DRAWS: usize = 12;

/// By draw, then by set of sides.
const PICKED_SIDE: [[u8; 16]; DRAWS] = {
    let mut table = [[0; 16]; DRAWS];
    let mut entry = 0;
    while entry < DRAWS * 16 {
        let draw = entry / 16;
        let sides = entry % 16;
        table[draw][sides] = pick(Sides(sides), draw * (PICKS / DRAWS)) as u8;
        entry += 1;
    }
    table
};

/// A row of padding lies above the cells and one below. A column of padding on the right serves
/// both the row that it ends and the next.
pub struct SquareLayout {
    pub rows: usize,
    pub cols: usize,
    square: Square,
    /// What the picked side adds to a cell, by draw and set of sides. Each step of a walk waits for
    /// the one before, and this saves it one load.
    jumps: [[i32; 16]; DRAWS],
}

impl SquareLayout {
    pub fn new(rows: usize, cols: usize) -> Self {
        let stride = cols as i32 + 1;
        let jump_by_side = [-stride, -1, stride, 1];
        let mut jumps = [[0; 16]; DRAWS];
        for draw in 0..DRAWS {
            for sides in 0..16 {
                jumps[draw][sides] = jump_by_side[usize::from(PICKED_SIDE[draw][sides]) % 4];
            }
        }
        Self { rows, cols, square: Square::new(cols + 1), jumps }
    }

    #[inline]
    pub fn stride(&self) -> usize {
        self.square.stride()
    }

    #[inline]
    pub fn cell_at(&self, row: usize, col: usize) -> usize {
        row * self.stride() + col
    }
}

impl Topology for SquareLayout {
    const SIDES: usize = Square::SIDES;

    #[inline]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        self.square.neighbor(cell, side)
    }

    #[inline]
    fn facing(&self, cell: usize, side: Side) -> Side {
        self.square.facing(cell, side)
    }
}

impl Layout for SquareLayout {
    fn cell_count(&self) -> usize {
        self.rows * self.cols
    }

    fn cell(&self, number: usize) -> usize {
        self.cell_at(number / self.cols, number % self.cols)
    }

    fn middle(&self) -> usize {
        self.cell_at(self.rows / 2, self.cols / 2)
    }

    fn slots(&self, value: u8) -> Vec<u8> {
        let mut slots = vec![0; self.slot_count()];
        let rows = &mut slots[self.margin()..][..self.rows * self.stride()];
        rows.fill(value);
        for row in rows.chunks_exact_mut(self.stride()) {
            row[self.cols] = 0;
        }
        slots
    }

    /// Each row's east walls, then its south walls.
    fn inner_walls(&self) -> Vec<u32> {
        let mut walls = Vec::with_capacity(2 * self.cell_count() - self.rows - self.cols);
        for row in 0..self.rows {
            let first = self.cell_at(row, 0);
            let last = first + self.cols - 1;
            walls.extend((first..last).map(|cell| Self::pack(cell, Direction::East as Side)));
            if row + 1 < self.rows {
                walls.extend((first..last + 1).map(|cell| Self::pack(cell, Direction::South as Side)));
            }
        }
        walls
    }
}

impl Padded for SquareLayout {
    #[inline]
    fn margin(&self) -> usize {
        self.stride()
    }

    /// The low half of each byte is 0 or 1, so a weighted sum needs only one mask at its end.
    #[inline(always)]
    fn sides_toward_odd(&self, slots: &[u8], cell: usize) -> Sides {
        // Four views of one length, shifted against each other, share one index and one bounds check.
        let stride = self.stride();
        let byte = |shift: usize| usize::from(slots[shift..][..slots.len() - 2 * stride][cell]);
        let north_and_west = byte(0) + 2 * byte(stride - 1);
        let south_and_east = byte(2 * stride) + 2 * byte(stride + 1);
        Sides((north_and_west + 4 * south_and_east) % 16)
    }

    #[inline]
    fn draw(random: &mut Random) -> usize {
        random.below(DRAWS)
    }

    #[inline]
    fn pick_neighbor(&self, cell: usize, sides: Sides, draw: usize) -> (Side, usize) {
        let sides = sides.0 % 16;
        (PICKED_SIDE[draw][sides].into(), cell.wrapping_add_signed(self.jumps[draw][sides] as isize))
    }
}

impl Rows for SquareLayout {
    fn first_of(&self, row: usize) -> usize {
        self.cell_at(row, 0)
    }

    fn slot_count(&self) -> usize {
        (self.rows + 2) * self.stride()
    }

    #[inline]
    fn position(&self, cell: usize) -> Position {
        // Dividing in 32 bits is quicker, and every slot's number fits.
        let row = cell as u32 / self.stride() as u32;
        let col = cell as u32 % self.stride() as u32;
        Position::new(row as usize, col as usize)
    }
}
