use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use super::direction::Direction;
use crate::error::{Error, ErrorCode, Result, quoted};

/// A cell's place, from 0, with row 0 at the top: `[row, col]` in JSON and `row,col` in text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Position {
    /// The position at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// One step on. Stepping over the top or left edge wraps to a place that no grid contains.
    pub const fn toward(self, direction: Direction) -> Self {
        let (down, right) = direction.step();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// This position, then the one after each move.
    pub(crate) fn walk(self, moves: impl Iterator<Item = Direction>) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(moves.scan(self, |at, direction| {
            *at = at.toward(direction);
            Some(*at)
        }))
    }

    /// The move that leads to `other`, if it is a neighbour.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.toward(direction) == other)
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// Passes the position through, or refuses it with the field's name and the allowed range.
    pub(crate) fn inside(self, field: &str, rows: usize, cols: usize) -> Result<Self> {
        if self.row < rows && self.col < cols {
            return Ok(self);
        }
        let Self { row, col } = self;
        Err(ErrorCode::InvalidValue.because(format!(
            "{field} is {row},{col}, outside the {rows}x{cols} maze; allowed: row 0 to {}, col 0 to {}",
            rows - 1,
            cols - 1
        )))
    }
}

impl fmt::Display for Position {
    /// Signed, so that a step over the top or left edge reads as -1.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{},{}]", self.row.cast_signed(), self.col.cast_signed())
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = |(row, col): (&str, &str)| Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?));
        let inside = |(opening, closing)| text.trim().strip_prefix(opening)?.strip_suffix(closing);
        let pair = [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(text);
        pair.split_once(',').and_then(parse).ok_or_else(|| {
            ErrorCode::InvalidValue.because(format!("{} is not row,col: two whole numbers from 0", quoted(text)))
        })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct PairOrText;
        impl<'de> Visitor<'de> for PairOrText {
            type Value = Position;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("[row, col]: two whole numbers from 0")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Position, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<Position, A::Error> {
                match Vec::deserialize(de::value::SeqAccessDeserializer::new(numbers))?[..] {
                    [row, col] => Ok(Position::new(row, col)),
                    ref other => Err(de::Error::invalid_length(other.len(), &self)),
                }
            }
        }
        deserializer.deserialize_any(PairOrText)
    }
}
