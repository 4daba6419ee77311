use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer};

use super::algorithms::Algorithm;
use super::defect::Defect;
use super::mask::Mask;
use super::outline::Outline;
use super::shape::Shape;
use crate::error::{Error, ErrorCode, Result, quoted};
use crate::grid::{Mesh, Position, Tiling};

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
    pub(crate) mesh: Mesh,
    pub(crate) outline: Option<Outline>,
    pub(crate) seed: u64,
    pub(crate) newest: u8,
    pub(crate) start: Start,
    pub(crate) exit: Exit,
    pub(crate) braid: u8,
    pub(crate) fault: Option<Defect>,
}

/// Where a recipe puts its start, or its [`Exit`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// On this cell.
    At(Position),
    /// On a cell with the longest way to the other end.
    Farthest,
    /// On any cell but the other end, decided by the seed.
    Random,
    /// Within an outline, by default: the exit on its first cell, and the start on its last.
    Usual,
}

/// The exit has the same choices as the start.
pub type Exit = Start;

impl Start {
    /// The start and the exit by default.
    pub(super) fn defaults(mesh: Mesh, has_outline: bool) -> (Self, Self) {
        let last = Position::new(mesh.rows - 1, if mesh.tiling == Tiling::Polar { 0 } else { mesh.cols - 1 });
        if has_outline { (Self::Usual, Self::Usual) } else { (Self::At(last), Self::At(Position::default())) }
    }

    pub(crate) fn position(self) -> Option<Position> {
        if let Self::At(position) = self { Some(position) } else { None }
    }
}

impl Recipe {
    /// The size limit, unless a caller sets another.
    pub const DEFAULT_MAX_CELLS: usize = 25_000_000;
    pub(crate) const DEFAULT_NEWEST: u8 = 50;

    /// How the maze is carved.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The shape of the cells.
    pub fn tiling(&self) -> Tiling {
        self.mesh.tiling
    }

    /// The named outline.
    pub fn shape(&self) -> Option<Shape> {
        if let Some(Outline::Shape(shape)) = self.outline { Some(shape) } else { None }
    }

    /// The drawn outline.
    pub fn mask(&self) -> Option<&Mask> {
        if let Some(Outline::Mask(mask)) = &self.outline { Some(mask) } else { None }
    }

    /// The height in cells, or the number of rings.
    pub fn rows(&self) -> usize {
        self.mesh.rows
    }

    /// The width in cells, or the length of the last ring.
    pub fn cols(&self) -> usize {
        self.mesh.cols
    }

    /// The first state of the random stream.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Where the start is put.
    pub fn start(&self) -> Start {
        self.start
    }

    /// Where the exit is put.
    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// The percent of dead ends that are opened into loops.
    pub fn braid(&self) -> u8 {
        self.braid
    }

    /// The defect that is planted.
    pub fn fault(&self) -> Option<Defect> {
        self.fault
    }

    /// The percent of picks that take the newest cell, for an algorithm that has such picks.
    pub fn newest(&self) -> Option<u8> {
        self.algorithm.traits().takes_newest.then_some(self.newest)
    }

    pub(crate) fn cells(&self) -> usize {
        self.mesh.cell_count()
    }

    /// Whether it is a whole rectangle of squares.
    pub(crate) fn is_plain(&self) -> bool {
        self.mesh.is_square() && self.outline.is_none()
    }

    /// Whether more passes follow the carving.
    pub(crate) fn is_reworked(&self) -> bool {
        self.braid > 0 || self.fault.is_some() || [self.start, self.exit].contains(&Start::Farthest)
    }

    /// A measure of the work in carving, about a nanosecond to the unit. It decides how long a batch
    /// searches, and so which searches succeed: it is frozen, like the order of draws.
    pub(crate) fn effort(&self) -> usize {
        const REWORKING_PER_CELL: usize = 15;
        const WALKING_PER_SIDE_SQUARED: usize = 25;
        const OTHER_GRIDS: usize = 4;
        const PER_ROW: usize = 10;
        let traits = self.algorithm.traits();
        let mut effort = traits.effort_per_cell * self.cells() + PER_ROW * self.mesh.rows;
        if !self.is_plain() {
            effort *= OTHER_GRIDS;
        }
        if self.is_reworked() {
            effort += REWORKING_PER_CELL * self.cells();
        }
        if traits.is_random_walk {
            effort += WALKING_PER_SIDE_SQUARED * self.mesh.rows.max(self.mesh.cols).pow(2);
        }
        effort
    }
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        for (name, end) in [("farthest", Self::Farthest), ("random", Self::Random)] {
            if text.eq_ignore_ascii_case(name) {
                return Ok(end);
            }
        }
        let refusal = |_| {
            ErrorCode::InvalidValue.because(format!("{} is not a position, \"farthest\" or \"random\"", quoted(text)))
        };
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
