//! A recipe as a user writes it, and the checks that turn it into a [`Recipe`].

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{self, Deserializer, Unexpected, Visitor};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type};

use super::{Algorithm, Defect, Recipe, Start};
use crate::error::{ErrorCode, Result, within};
use crate::maze::{Grid, Position};

/// A walk along a strip takes about twice its length squared in steps: some seconds at this length.
const LONGEST_RANDOM_WALK_SIDE: usize = 10_000;
/// JavaScript keeps whole numbers exact below this.
const EXACT_IN_JAVASCRIPT: u64 = 1 << 53;

/// What to generate. It needs `size`, or `rows` and `cols`.
#[derive(Debug, Clone, Default, Deserialize, ToSchema, clap::Args)]
#[schema(examples(json!({"seed": 42, "size": 30})))]
pub struct RecipeRequest {
    /// Rows and columns of a square maze.
    #[arg(long)]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub size: Option<Whole>,
    /// The number of rows.
    #[arg(long)]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub rows: Option<Whole>,
    /// The number of columns.
    #[arg(long)]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub cols: Option<Whole>,
    /// Another name for `rows`.
    #[arg(long)]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub height: Option<Whole>,
    /// Another name for `cols`.
    #[arg(long)]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub width: Option<Whole>,
    /// 0 to 2^64-1. Random if left out.
    #[arg(long)]
    pub seed: Option<Seed>,
    /// Any text, instead of `seed`: the first six bytes of its SHA-256 are the seed.
    #[arg(long)]
    pub seed_phrase: Option<String>,
    /// How to carve; `backtracker` by default.
    #[arg(long)]
    pub algorithm: Option<Algorithm>,
    /// For `growing-tree`: the percent of picks that take the newest cell; 50 by default.
    #[arg(long)]
    #[schema(value_type = Option<u8>, maximum = 100)]
    pub newest: Option<Whole>,
    /// A position or `farthest`; the bottom right corner by default.
    #[arg(long)]
    pub start: Option<Start>,
    /// A position; the top left corner by default.
    #[arg(long)]
    pub exit: Option<Position>,
    /// The percent of dead ends to open into loops; 0 by default.
    #[arg(long)]
    #[schema(value_type = Option<u8>, maximum = 100)]
    pub braid: Option<Whole>,
    /// One defect to plant, for testing a checker.
    #[arg(long)]
    pub fault: Option<Defect>,
}

impl RecipeRequest {
    /// The recipe, if it is possible and has at most `max_cells` cells. Allocates no maze.
    pub fn check(&self, max_cells: usize) -> Result<Recipe> {
        let max_cells = max_cells.min(Grid::MAX_CELLS);
        let rows = side([("rows", self.rows), ("height", self.height), ("size", self.size)], max_cells)?;
        let cols = side([("cols", self.cols), ("width", self.width), ("size", self.size)], max_cells)?;
        let cells = rows as u128 * cols as u128;
        if cells > max_cells as u128 {
            let message = format!("rows x cols is {rows}x{cols}, which is {cells} cells; the limit is {max_cells}");
            return Err(ErrorCode::TooLarge.because(message));
        }
        let percent =
            |field, given: Option<Whole>| given.map(|value| value.within(field, 0..=100).map(|value| value as u8));
        let recipe = Recipe {
            algorithm: self.algorithm.unwrap_or(Algorithm::Backtracker),
            rows,
            cols,
            seed: self.seed()?,
            newest: percent("newest", self.newest).unwrap_or(Ok(Recipe::DEFAULT_NEWEST))?,
            start: match self.start {
                Some(Start::At(at)) => Start::At(at.inside("start", rows, cols)?),
                Some(Start::Farthest) => Start::Farthest,
                None => Start::At(Position::new(rows - 1, cols - 1)),
            },
            exit: self.exit.unwrap_or_default().inside("exit", rows, cols)?,
            braid: percent("braid", self.braid).unwrap_or(Ok(0))?,
            fault: self.fault,
        };
        let name = recipe.algorithm.name();
        if self.newest.is_some() && recipe.algorithm != Algorithm::GrowingTree {
            return Err(ErrorCode::Contradictory.because(format!("newest belongs to growing-tree, not to {name}")));
        }
        if recipe.walks_at_random() && rows.max(cols) > LONGEST_RANDOM_WALK_SIDE {
            return Err(ErrorCode::TooLarge.because(format!(
                "{name} is a random walk, whose time grows with the square of the longest side, so {rows}x{cols} \
                 could not finish in time; allowed: sides up to {LONGEST_RANDOM_WALK_SIDE}, or another algorithm"
            )));
        }
        self.fault.map_or(Ok(()), |defect| defect.fits(rows, cols))?;
        Ok(recipe)
    }

    fn seed(&self) -> Result<u64> {
        match (self.seed, &self.seed_phrase) {
            (Some(_), Some(_)) => Err(ErrorCode::Contradictory.because("give seed or seed_phrase, not both")),
            (Some(Seed(seed)), None) => Ok(seed),
            (None, Some(phrase)) => {
                Ok(Sha256::digest(phrase)[..6].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
            }
            (None, None) => Ok(rand::random_range(0..EXACT_IN_JAVASCRIPT)),
        }
    }
}

/// One side's length, from the fields that can give it.
fn side(fields: [(&str, Option<Whole>); 3], max_cells: usize) -> Result<usize> {
    let mut given = fields.iter().filter_map(|&(name, value)| Some((name, value?)));
    let Some((name, value)) = given.next() else {
        return Err(ErrorCode::InvalidValue.because(format!("{} is missing; give size, or rows and cols", fields[0].0)));
    };
    if let Some((other, differing)) = given.find(|&(_, other)| other != value) {
        let message = format!("{name} is {} but {other} is {}; give one of them", value.0, differing.0);
        return Err(ErrorCode::Contradictory.because(message));
    }
    value.within(name, 1..=max_cells).map_err(|mut error| {
        error.code = if value.0 > 0 { ErrorCode::TooLarge } else { error.code };
        error
    })
}

/// A whole number of either sign, so that the refusal of -1 can name the field's own range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whole(i128);

impl Whole {
    pub(crate) fn within(self, field: &str, range: RangeInclusive<usize>) -> Result<usize> {
        within(field, self.0, *range.start() as i128..=*range.end() as i128).map(|value| value as usize)
    }
}

impl From<usize> for Whole {
    fn from(value: usize) -> Self {
        Self(value as i128)
    }
}

impl FromStr for Whole {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(WholeNumber("a whole number")).map(Self)
    }
}

/// The first state of the random stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub u64);

impl FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const ALLOWED: &str = "a whole number from 0 to 18446744073709551615, or its digits as a string";
        let value = deserializer.deserialize_any(WholeNumber(ALLOWED))?;
        u64::try_from(value)
            .map(Self)
            .map_err(|_| de::Error::invalid_value(Unexpected::Other(&value.to_string()), &ALLOWED))
    }
}

impl utoipa::PartialSchema for Seed {
    fn schema() -> RefOr<Schema> {
        let number = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)).maximum(Some(u64::MAX));
        let digits = ObjectBuilder::new().schema_type(Type::String).pattern(Some("^[0-9]{1,20}$"));
        OneOfBuilder::new().item(number).item(digits).into()
    }
}

impl ToSchema for Seed {}

/// Reads a number exactly or not at all. Holds the words for what is allowed.
struct WholeNumber(&'static str);

impl Visitor<'_> for WholeNumber {
    type Value = i128;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_u64<E>(self, value: u64) -> Result<i128, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<i128, E> {
        Ok(value.into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<i128, E> {
        // Above this, 15 digits and a fraction no longer fit a float, which may have been rounded.
        let is_exact = value.fract() == 0.0 && value.abs() < 1e12;
        if is_exact { Ok(value as i128) } else { Err(E::invalid_value(Unexpected::Float(value), &self)) }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<i128, E> {
        let is_digits = text.len() <= 20 && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse().ok().filter(|_| is_digits).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}
