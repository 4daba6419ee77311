use serde::Serialize;

use super::bits;
use super::cell::WALLS;

/// A side of a cell, or a move through it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up one row.
    North,
    /// Left one column.
    West,
    /// Down one row.
    South,
    /// Right one column.
    East,
}

impl Direction {
    /// In the order of their wall bits, which is also the order in which neighbours are listed.
    pub const ALL: [Self; 4] = [Self::North, Self::West, Self::South, Self::East];

    /// The change of row and of column.
    pub const fn step(self) -> (isize, isize) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        ["north", "west", "south", "east"][self as usize]
    }

    /// The initial, as used in a string of moves.
    pub const fn letter(self) -> char {
        b"NWSE"[self as usize] as char
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }

    /// This side's wall bit in a cell.
    pub const fn wall(self) -> u8 {
        1 << self as u8
    }

    /// The same move with rows and columns swapped.
    pub(crate) const fn transposed(self) -> Self {
        Self::from_index(self as usize ^ 1)
    }

    /// The direction numbered by the two lowest bits.
    pub(crate) const fn from_index(index: usize) -> Self {
        match index & 3 {
            0 => Self::North,
            1 => Self::West,
            2 => Self::South,
            _ => Self::East,
        }
    }

    /// The directions whose wall bits are set in `sides`.
    pub(crate) fn among(sides: u8) -> impl Iterator<Item = Self> {
        bits::ones((sides & WALLS).into()).map(Self::from_index)
    }
}
