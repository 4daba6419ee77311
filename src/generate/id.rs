//! A recipe's one spelling: `prim-30x40-42`, then `_name-value` for each option off its default.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::mask::Mask;
use super::outline::Outline;
use super::recipe::{Recipe, Start};
use super::request::{DefaultEnds, RecipeRequest};
use crate::error::{Error, ErrorCode, Result, quoted};
use crate::grid::{Grid, Position};

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Nearly every request spells an id, and `write!` takes twice as long.
        let mut digits = itoa::Buffer::new();
        f.write_str(self.algorithm.name())?;
        for (separator, number) in [("-", self.mesh.rows as u64), ("x", self.mesh.cols as u64), ("-", self.seed)] {
            f.write_str(separator)?;
            f.write_str(digits.format(number))?;
        }
        if !self.mesh.is_square() {
            write!(f, "_grid-{}", self.mesh.tiling)?;
        }
        match &self.outline {
            None => {}
            Some(Outline::Shape(shape)) => write!(f, "_shape-{shape}")?,
            Some(Outline::Mask(mask)) => write!(f, "_mask-{mask}")?,
        }
        if self.newest != Self::DEFAULT_NEWEST {
            write!(f, "_newest-{}", self.newest)?;
        }
        let (usual_start, usual_exit) = Start::defaults(self.mesh, self.outline.is_some());
        for (name, end, default) in [("start", self.start, usual_start), ("exit", self.exit, usual_exit)] {
            match end {
                _ if end == default => {}
                Start::Usual => {}
                Start::At(Position { row, col }) => write!(f, "_{name}-{row}.{col}")?,
                Start::Farthest => write!(f, "_{name}-farthest")?,
                Start::Random => write!(f, "_{name}-random")?,
            }
        }
        if self.braid > 0 {
            write!(f, "_braid-{}", self.braid)?;
        }
        self.fault.map_or(Ok(()), |defect| write!(f, "_fault-{}", defect.name()))
    }
}

impl Recipe {
    /// The id, in one allocation: nearly every request spells it.
    pub(crate) fn id(&self) -> String {
        let mut id = String::with_capacity(64);
        write!(id, "{self}").expect("a String takes everything");
        id
    }

    /// The recipe that `id` spells, if it has at most `max_cells` cells.
    pub fn from_id(id: &str, max_cells: usize) -> Result<Self> {
        let unknown =
            |why: &str| ErrorCode::UnknownId.because(format!("{} is not the id of a maze: {why}", quoted(id)));
        let request = parse(id).ok_or_else(|| unknown("ids look like backtracker-30x40-42"))?;
        let recipe = request.check_with(max_cells, DefaultEnds::Stay).map_err(|error| match error.code {
            ErrorCode::TooLarge => error,
            _ => unknown(&error.message),
        })?;
        let spelling = recipe.id();
        if spelling == id { Ok(recipe) } else { Err(unknown(&format!("that recipe is spelt {spelling}"))) }
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::from_id(id, Grid::MAX_CELLS)
    }
}

fn parse(id: &str) -> Option<RecipeRequest> {
    let mut parts = id.split('_');
    let (rest, seed) = parts.next()?.rsplit_once('-')?;
    let (name, size) = rest.rsplit_once('-')?;
    let (rows, cols) = size.split_once('x')?;
    let mut request = RecipeRequest {
        algorithm: Some(name.parse().ok()?),
        rows: Some(rows.parse().ok()?),
        cols: Some(cols.parse().ok()?),
        seed: Some(seed.parse().ok()?),
        ..RecipeRequest::default()
    };
    for option in parts {
        match option.split_once('-')? {
            ("grid", value) => request.grid = Some(value.parse().ok()?),
            ("shape", value) => request.shape = Some(value.parse().ok()?),
            ("mask", value) => request.mask = Some(Mask::from_id(value)?),
            ("newest", value) => request.newest = Some(value.parse().ok()?),
            ("start", value) => request.start = Some(value.replace('.', ",").parse().ok()?),
            ("exit", value) => request.exit = Some(value.replace('.', ",").parse().ok()?),
            ("braid", value) => request.braid = Some(value.parse().ok()?),
            ("fault", value) => request.fault = Some(value.parse().ok()?),
            _ => return None,
        }
    }
    Some(request)
}
