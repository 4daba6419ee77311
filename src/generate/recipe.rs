use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer};
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, Ref, RefOr, Schema, Type};

use super::{Algorithm, Defect, RecipeRequest, Seed};
use crate::error::{Error, ErrorCode, Result, quoted};
use crate::maze::{Grid, Position};

/// Everything that decides a maze, checked. Its [`Display`](std::fmt::Display) form is its id.
///
/// ```
/// use mazed::{Algorithm, Recipe};
///
/// let recipe = Recipe::new(Algorithm::Backtracker, 30, 40, 42)?;
/// assert_eq!(recipe.to_string(), "backtracker-30x40-42");
/// assert_eq!("backtracker-30x40-42".parse(), Ok(recipe));
/// # Ok::<(), mazed::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub(crate) algorithm: Algorithm,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) seed: u64,
    pub(crate) newest: u8,
    pub(crate) start: Start,
    pub(crate) exit: Position,
    pub(crate) braid: u8,
    pub(crate) fault: Option<Defect>,
}

/// Where a recipe puts the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Start {
    /// On this cell.
    At(Position),
    /// On a cell with the longest way to the exit.
    Farthest,
}

impl Recipe {
    /// The size limit, unless a caller sets another.
    pub const DEFAULT_MAX_CELLS: usize = 25_000_000;
    pub(crate) const DEFAULT_NEWEST: u8 = 50;

    /// A recipe with default options. [`RecipeRequest`] has the others.
    pub fn new(algorithm: Algorithm, rows: usize, cols: usize, seed: u64) -> Result<Self> {
        let request = RecipeRequest {
            algorithm: Some(algorithm),
            rows: Some(rows.into()),
            cols: Some(cols.into()),
            seed: Some(Seed(seed)),
            ..RecipeRequest::default()
        };
        request.check(Grid::MAX_CELLS)
    }

    pub(crate) fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// The start when none is given: the corner opposite the default exit.
    pub(crate) fn far_corner(&self) -> Start {
        Start::At(Position::new(self.rows - 1, self.cols - 1))
    }

    pub(crate) fn walks_at_random(&self) -> bool {
        matches!(self.algorithm, Algorithm::Wilson | Algorithm::AldousBroder)
    }
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text == "farthest" {
            return Ok(Self::Farthest);
        }
        let refusal =
            |_| ErrorCode::InvalidValue.because(format!("{} is neither a position nor \"farthest\"", quoted(text)));
        text.parse().map(Self::At).map_err(refusal)
    }
}

impl<'de> Deserialize<'de> for Start {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse().map_err(de::Error::custom),
            other => Position::deserialize(other).map(Self::At).map_err(de::Error::custom),
        }
    }
}

impl utoipa::PartialSchema for Start {
    fn schema() -> RefOr<Schema> {
        let farthest = ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["farthest"]));
        OneOfBuilder::new().item(Ref::from_schema_name("Position")).item(farthest).into()
    }
}

impl utoipa::ToSchema for Start {}
