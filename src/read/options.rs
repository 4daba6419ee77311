//! What a user can say about a text, where the text alone does not settle its reading.

use std::num::NonZero;
use std::str::FromStr;

use serde::Deserialize;

use super::bit_order::BitOrder;
use super::legend::Legend;
use crate::error::{Error, ErrorCode, Result, quoted, within};
use crate::grid::{Family, Grid};

/// How to read a maze from a text.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct ReadOptions {
    /// The text's family; detected by default.
    pub input: Option<Family>,
    /// A tile map's wall characters; detected by default.
    pub wall: Option<String>,
    /// The characters of each kind of tile.
    pub legend: Option<Legend>,
    /// The walls of a number's four low bits, lowest first: NWSE by default, and NESW for hex.
    pub bits: Option<BitOrder>,
    /// The number of rows expected.
    pub rows: Option<usize>,
    /// The number of columns expected.
    pub cols: Option<usize>,
    /// Which of several mazes to use.
    pub pick: Option<Pick>,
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

    /// The characters that the user has named for one kind of tile.
    pub(crate) fn named(&self, kind: fn(&Legend) -> &Option<String>) -> Option<&str> {
        kind(self.legend.as_ref()?).as_deref()
    }

    pub(crate) fn named_walls(&self) -> Option<&str> {
        self.wall.as_deref().or(self.named(|legend| &legend.wall))
    }

    /// Every character that the user has named.
    pub(crate) fn named_tiles(&self) -> String {
        let kinds = self
            .legend
            .iter()
            .flat_map(|legend| [&legend.wall, &legend.floor, &legend.start, &legend.exit, &legend.path]);
        kinds.chain([&self.wall]).flatten().cloned().collect()
    }

    /// Refuses options that no text could satisfy.
    pub(crate) fn check(&self) -> Result<()> {
        for (field, size) in [("rows", self.rows), ("cols", self.cols)] {
            within(field, size.unwrap_or(1), 1..=Grid::MAX_CELLS)?;
        }
        if self.wall.as_deref() == Some("") {
            return Err(ErrorCode::InvalidValue.because("wall is empty; give its characters, with # as %23 in a URL"));
        }
        if self.wall.is_some() && self.named(|legend| &legend.wall).is_some() {
            return Err(ErrorCode::Contradictory.because("name the walls in wall or in legend, not both"));
        }
        Ok(())
    }
}

/// One of the mazes in a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
#[non_exhaustive]
pub enum Pick {
    /// Counted from 1.
    Number(NonZero<usize>),
    /// The last one.
    Last,
}

impl FromStr for Pick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(number) => Ok(Self::Number(number)),
            Err(_) if text == "last" => Ok(Self::Last),
            Err(_) => {
                Err(ErrorCode::InvalidValue.because(format!("{} is neither a number from 1 nor last", quoted(text))))
            }
        }
    }
}

impl TryFrom<String> for Pick {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
