//! The scratch grid that every algorithm carves.

use super::Recipe;
use crate::maze::cell::{EAST, NORTH, SOUTH, WALLS, WEST};
use crate::maze::{Direction, Position};

/// The mark of the padding around the cells.
pub const OUTSIDE: u8 = 0;
/// The mark of a cell that no passage has reached.
pub const FREE: u8 = 1;
/// The mark of a cell that is part of the maze.
pub const REACHED: u8 = 2;
/// The mark of a cell that is next in line.
pub const WAITING: u8 = 4;

/// The high half of a mark holds the sides that the cell has opened.
pub const fn opened(side: Direction) -> u8 {
    side.wall() << 4
}

/// One byte per cell, with padding all round so that no step needs an edge test. A passage is
/// noted on one side only, and [`Self::into_walls`] works out the other.
///
/// With `LOG` the passages are also listed in order; without it that code is compiled out.
pub struct Canvas<const LOG: bool> {
    pub recipe: Recipe,
    pub marks: Vec<u8>,
    pub log: Vec<Step>,
    stride: usize,
    offsets: [usize; 4],
}

/// A cell of a canvas and one of its sides, in four bytes.
#[derive(Clone, Copy, Default)]
pub struct Step(u32);

impl Step {
    pub fn new(cell: usize, side: Direction) -> Self {
        Self((cell as u32) << 2 | side as u32)
    }

    pub fn at(recipe: &Recipe, at: Position, side: Direction) -> Self {
        Self::new(index(recipe.cols + 1, at.row, at.col), side)
    }

    pub fn cell(self) -> usize {
        self.0 as usize >> 2
    }

    pub fn side(self) -> Direction {
        Direction::from_index(self.0 as usize)
    }

    pub fn position(self, recipe: &Recipe) -> Position {
        let (cell, stride) = (self.0 >> 2, recipe.cols as u32 + 1);
        Position::new((cell / stride - 1) as usize, (cell % stride) as usize)
    }
}

fn index(stride: usize, row: usize, col: usize) -> usize {
    (row + 1) * stride + col
}

/// The bytes that a canvas for `recipe` takes. One padding column serves both neighbouring rows.
pub fn size(recipe: &Recipe) -> usize {
    (recipe.rows + 2) * (recipe.cols + 1)
}

impl<const LOG: bool> Canvas<LOG> {
    pub fn new(recipe: &Recipe) -> Self {
        let stride = recipe.cols + 1;
        let mut marks = vec![OUTSIDE; size(recipe)];
        let rows = &mut marks[stride..][..recipe.rows * stride];
        rows.fill(FREE);
        rows.chunks_exact_mut(stride).for_each(|row| row[recipe.cols] = OUTSIDE);
        let log = Vec::with_capacity(if LOG { recipe.cells() } else { 0 });
        Self { recipe: *recipe, marks, log, stride, offsets: Direction::offsets(stride) }
    }

    pub fn cell(&self, row: usize, col: usize) -> usize {
        index(self.stride, row, col)
    }

    /// Marks the cell with that row-major number as the first of the maze.
    pub fn begin_at(&mut self, number: usize) -> usize {
        let cell = self.cell(number / self.recipe.cols, number % self.recipe.cols);
        self.marks[cell] = REACHED;
        cell
    }

    #[inline]
    pub fn beyond(&self, cell: usize, side: Direction) -> usize {
        cell.wrapping_add(self.offsets[side as usize])
    }

    /// The wall bits of the sides whose neighbour has the one-bit `mark`.
    #[inline]
    pub fn sides_with(&self, cell: usize, mark: u8) -> u8 {
        let has = |neighbor: usize| self.marks[neighbor] & mark;
        (has(cell - self.stride) + 2 * has(cell - 1) + 4 * has(cell + self.stride) + 8 * has(cell + 1)) / mark
    }

    /// Carves from `cell` into its neighbour, which becomes reached, and returns that neighbour.
    #[inline]
    pub fn advance(&mut self, cell: usize, side: Direction) -> usize {
        let next = self.beyond(cell, side);
        self.attach(next, side.opposite());
        next
    }

    /// [`Self::advance`] if `wanted`, without a branch.
    #[inline]
    pub fn advance_if(&mut self, wanted: bool, cell: usize, side: Direction) -> usize {
        let next = self.beyond(cell, side);
        // The padding's last mark is nobody's neighbour, so it takes the unwanted writes.
        let target = std::hint::select_unpredictable(wanted, next, self.marks.len() - 1);
        self.marks[target] = REACHED | opened(side.opposite());
        if wanted {
            self.note(cell, side);
        }
        next
    }

    /// Makes `cell` reached, through a passage from its neighbour on that side.
    #[inline]
    pub fn attach(&mut self, cell: usize, side: Direction) {
        self.marks[cell] = REACHED | opened(side);
        self.note(self.beyond(cell, side), side.opposite());
    }

    /// Opens a side if `wanted`, without a branch.
    #[inline]
    pub fn open_if(&mut self, wanted: bool, cell: usize, side: Direction) {
        self.marks[cell] |= opened(side) * u8::from(wanted);
        if wanted {
            self.note(cell, side);
        }
    }

    #[inline]
    pub fn open(&mut self, cell: usize, side: Direction) {
        self.open_if(true, cell, side);
    }

    /// Opens that side of each cell from `first` whose bit is set, for `count` cells up to 64.
    #[inline]
    pub fn open_each(&mut self, first: usize, count: usize, wanted: u64, side: Direction) {
        let (octets, rest) = self.marks[first..first + count].as_chunks_mut::<8>();
        for (octet, wanted) in octets.iter_mut().zip(wanted.to_le_bytes()) {
            let spread = SPREAD[usize::from(wanted)] * u64::from(opened(side));
            *octet = (u64::from_le_bytes(*octet) | spread).to_le_bytes();
        }
        for (mark, place) in rest.iter_mut().zip(count & !7..) {
            *mark |= opened(side) * (wanted >> place & 1) as u8;
        }
        if LOG {
            (0..count).filter(|place| wanted >> place & 1 == 1).for_each(|place| self.note(first + place, side));
        }
    }

    #[inline]
    fn note(&mut self, cell: usize, side: Direction) {
        if LOG {
            self.log.push(Step::new(cell, side));
        }
    }

    /// The finished cells, in row-major order. One pass per row, which the compiler vectorises.
    pub fn into_walls(self) -> (Vec<u8>, Vec<Step>) {
        let Recipe { rows, cols, .. } = self.recipe;
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            let first = self.cell(row, 0);
            let run = |first: usize| &self.marks[first..first + cols];
            let [own, north, west, south, east] =
                [first, first - self.stride, first - 1, first + self.stride, first + 1].map(run);
            cells.extend((0..cols).map(|col| {
                let from_before = (north[col] & SOUTH << 4 | west[col] & EAST << 4) >> 6;
                let from_after = (south[col] & NORTH << 4 | east[col] & WEST << 4) >> 2;
                WALLS ^ (own[col] >> 4 | from_before | from_after)
            }));
        }
        (cells, self.log)
    }
}

/// Each bit of the index as a byte of its own.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

/// Cuts a row of `cols` cells into stretches of at most 64: each one's first column and length.
pub fn stretches(cols: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..cols.div_ceil(64)).map(move |nth| (nth * 64, (cols - nth * 64).min(64)))
}
