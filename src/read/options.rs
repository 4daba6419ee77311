//! What a user can say about a text, where the text alone does not settle its reading.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::error::{Error, ErrorCode, Result, quoted};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Family, Grid};

/// How to read a maze from a text.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct ReadOptions {
    /// The text's family; detected by default.
    pub input: Option<Family>,
    /// A tile map's wall characters; detected by default.
    pub wall: Option<String>,
    /// The walls of a number's four low bits, lowest first: NWSE by default, and NESW for hex.
    pub bits: Option<BitOrder>,
    /// The number of rows expected.
    pub rows: Option<usize>,
    /// The number of columns expected.
    pub cols: Option<usize>,
    /// The most cells to accept; [`Recipe::DEFAULT_MAX_CELLS`](crate::Recipe::DEFAULT_MAX_CELLS) by default.
    #[serde(skip)]
    pub max_cells: Option<usize>,
}

impl ReadOptions {
    pub(crate) fn fits(&self, rows: usize, cols: usize) -> bool {
        self.rows.is_none_or(|expected| expected == rows) && self.cols.is_none_or(|expected| expected == cols)
    }

    pub(crate) fn expects_a_size(&self) -> bool {
        self.rows.or(self.cols).is_some()
    }

    /// Refuses options that no text could satisfy.
    pub(crate) fn check(&self) -> Result<()> {
        for (field, size) in [("rows", self.rows), ("cols", self.cols)] {
            crate::error::within(field, size.unwrap_or(1), 1..=Grid::MAX_CELLS)?;
        }
        let is_empty = self.wall.as_deref() == Some("");
        if is_empty {
            Err(ErrorCode::InvalidValue.because("wall is empty; give its characters, with # as %23 in a URL"))
        } else {
            Ok(())
        }
    }
}

/// Which wall each of a number's four low bits stands for, lowest first, such as `NWSE`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct BitOrder([Direction; 4]);

impl BitOrder {
    pub(crate) const OURS: Self = Self([North, West, South, East]);
    pub(crate) const CLOCKWISE: Self = Self([North, East, South, West]);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let orders = (0..256).map(|code| Self([0, 2, 4, 6].map(|shift| Direction::from_index(code >> shift))));
        orders.filter(|order| Direction::ALL.iter().all(|side| order.0.contains(side)))
    }

    /// Our wall bits for each printed number.
    pub(crate) fn decoding(self) -> [u8; 16] {
        std::array::from_fn(|printed| crate::grid::bits::ones(printed as u64).map(|bit| self.0[bit].wall()).sum())
    }

    /// The printed number for each set of our wall bits.
    pub(crate) fn encoding(self) -> [u8; 16] {
        let mut table = [0; 16];
        (0..).zip(self.decoding()).for_each(|(printed, walls)| table[usize::from(walls)] = printed);
        table
    }

    pub(crate) fn transposed(self) -> Self {
        Self(self.0.map(Direction::transposed))
    }
}

impl fmt::Display for BitOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|side| write!(f, "{}", side.letter()))
    }
}

impl FromStr for BitOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(text)).ok_or_else(|| {
            ErrorCode::InvalidValue
                .because(format!("{} is not the letters N, S, E and W in some order, such as NESW", quoted(text)))
        })
    }
}

impl TryFrom<String> for BitOrder {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
