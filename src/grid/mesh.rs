//! The kinds of grid, and which cells of one lie beside which.

use super::direction::Direction;
use super::position::Position;
use super::rings::{self, Rings};
use super::topology::{Side, Topology};
use crate::error::{ErrorCode, Result};
use crate::names::named_enum;

named_enum! {
    /// The shape of a grid's cells.
    pub enum Tiling {
        /// Squares.
        Square = "square",
        /// Hexagons that are pointed at the top, with the odd rows shifted right.
        Hex = "hex",
        /// Triangles that point up and down by turns; the first points up.
        Triangle = "triangle",
        /// Rings around one cell. A position is a ring and a place in it.
        Polar = "polar",
    }
}

/// A triangle's sides are west, east and this one: south if it points up, and else north.
pub const BASE: Side = 2;

/// A tiling and its size. The polar grid's rows are its rings, and `cols` is the length of the last.
///
/// A hexagon's sides are north-west, west, south-west, south-east, east and north-east.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mesh {
    pub tiling: Tiling,
    pub rows: usize,
    pub cols: usize,
}

impl Tiling {
    pub(crate) const fn sides(self) -> usize {
        match self {
            Self::Square => 4,
            Self::Triangle => 3,
            Self::Hex | Self::Polar => 6,
        }
    }

    /// From one column to the next and from one row to the next, where a corridor is about 100 wide.
    /// Outlines are fitted by these, so they are frozen.
    pub(crate) const fn spacing(self) -> (usize, usize) {
        match self {
            Self::Square | Self::Polar => (100, 100),
            Self::Hex => (100, 87),
            Self::Triangle => (80, 139),
        }
    }
}

impl Mesh {
    pub const fn square(rows: usize, cols: usize) -> Self {
        Self { tiling: Tiling::Square, rows, cols }
    }

    #[inline]
    pub fn is_square(self) -> bool {
        self.tiling == Tiling::Square
    }

    pub fn cell_count(self) -> usize {
        self.index(Position::new(self.rows, 0))
    }

    #[inline]
    pub fn length_of(self, row: usize) -> usize {
        if self.tiling == Tiling::Polar { rings::length_of(row) } else { self.cols }
    }

    #[inline]
    pub fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.length_of(at.row)
    }

    #[inline]
    pub fn index(self, at: Position) -> usize {
        at.col + if self.tiling == Tiling::Polar { rings::first_of(at.row) } else { at.row * self.cols }
    }

    #[inline]
    pub fn position(self, cell: usize) -> Position {
        if self.tiling == Tiling::Polar {
            return rings::position_of(cell);
        }
        // Dividing in 32 bits is quicker, and every cell's number fits.
        Position::new((cell as u32 / self.cols as u32) as usize, (cell as u32 % self.cols as u32) as usize)
    }

    /// Every position, in the order of the cells.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.length_of(row)).map(move |col| Position::new(row, col)))
    }

    /// The cell beyond that side, if there is one.
    #[inline(always)]
    pub fn beyond(self, at: Position, side: Side) -> Option<Position> {
        if side >= self.tiling.sides() {
            return None;
        }
        if self.tiling == Tiling::Polar {
            let rings = Rings::new(self.rows);
            let cell = rings.neighbor(self.index(at), side);
            return (cell != rings.nowhere).then(|| rings::position_of(cell));
        }
        let (down, right) = self.step(at, side);
        let next = Position::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
        (next.row < self.rows && next.col < self.cols).then_some(next)
    }

    /// The change of row and of column through a side, on the tilings that have rows.
    #[inline(always)]
    fn step(self, at: Position, side: Side) -> (isize, isize) {
        const HEX_STEPS: [(isize, isize); 6] = [(-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0)];
        match self.tiling {
            Tiling::Hex => {
                // From an odd row, the rows above and below begin half a cell further left.
                let (down, right) = HEX_STEPS[side];
                (down, right + (down & 1 & at.row as isize))
            }
            Tiling::Triangle if side == BASE => (if points_up(at) { 1 } else { -1 }, 0),
            Tiling::Triangle => (0, if side == 0 { -1 } else { 1 }),
            _ => Direction::from_index(side).step(),
        }
    }

    /// The side of `at` that `other` lies beyond.
    pub fn side_toward(self, at: Position, other: Position) -> Option<Side> {
        (0..Self::SIDES).find(|&side| self.contains(at) && self.beyond(at, side) == Some(other))
    }

    /// Refuses `what` on any other grid, and says what to do `instead`.
    pub fn require_squares(self, what: &str, instead: &str) -> Result<()> {
        if self.is_square() {
            return Ok(());
        }
        let tiling = self.tiling;
        Err(ErrorCode::Contradictory.because(format!("{what} needs the square grid; for a {tiling} maze, {instead}")))
    }

    /// The cell at `at` if it has a byte, as only squares do.
    pub fn require_cell_byte(self, at: Position) -> Result<Position> {
        self.require_squares("a cell's byte", "format geometry has each cell's sides")?;
        self.require("at", at)
    }

    /// Passes the position through, or refuses it with the field's name and the allowed range.
    pub fn require(self, field: &str, at: Position) -> Result<Position> {
        if self.tiling != Tiling::Polar || self.contains(at) {
            return at.inside(field, self.rows, self.cols);
        }
        let allowed = match at.row < self.rows {
            true => format!("place 0 to {} in that ring", self.length_of(at.row) - 1),
            false => format!("ring 0 to {}", self.rows - 1),
        };
        Err(ErrorCode::InvalidValue
            .because(format!("{field} is {},{}, outside the maze; allowed: {allowed}", at.row, at.col)))
    }
}

#[inline]
pub fn points_up(triangle: Position) -> bool {
    (triangle.row + triangle.col).is_multiple_of(2)
}

/// For any tiling. [`Square`](super::Square) is quicker on its own.
impl Topology for Mesh {
    const SIDES: usize = 6;

    // Inlined, the six calls for one cell work out its position only once.
    #[inline(always)]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        if self.tiling == Tiling::Polar {
            return Rings::new(self.rows).neighbor(cell, side);
        }
        let (down, right) = self.step(self.position(cell), side);
        cell.wrapping_add_signed(down * self.cols as isize + right)
    }

    #[inline(always)]
    fn facing(&self, cell: usize, side: Side) -> Side {
        match self.tiling {
            Tiling::Square => side ^ 2,
            Tiling::Hex => (side + 3) % 6,
            Tiling::Triangle => [1, 0, BASE][side % 3],
            Tiling::Polar => Rings::new(self.rows).facing(cell, side),
        }
    }
}
