//! A recipe as a user writes it, and the checks that turn it into a [`Recipe`].

use std::hash::{BuildHasher, RandomState};

use serde::Deserialize;

use super::algorithms::Algorithm;
use super::defect::Defect;
use super::mask::Mask;
use super::numbers::{Seed, Whole};
use super::outline::Outline;
use super::recipe::{Exit, Recipe, Start};
use super::shape::Shape;
use super::territory;
use crate::error::{ErrorCode, Result};
use crate::grid::{Grid, Mesh, Tiling};

/// A walk along a strip takes about twice its length squared in steps: some seconds at this length.
const LONGEST_RANDOM_WALK_SIDE: usize = 10_000;
/// JavaScript keeps whole numbers exact below this.
const EXACT_IN_JAVASCRIPT: u64 = 1 << 53;

/// What to generate. It needs `size`, or `rows` and `cols`.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct RecipeRequest {
    /// Rows and columns of a square maze.
    pub size: Option<Whole>,
    /// The number of rows.
    pub rows: Option<Whole>,
    /// The number of columns.
    pub cols: Option<Whole>,
    /// Another name for `rows`.
    pub height: Option<Whole>,
    /// Another name for `cols`.
    pub width: Option<Whole>,
    /// The shape of the cells; `square` by default. On the `polar` grid, `size` counts rings.
    pub grid: Option<Tiling>,
    /// A named outline.
    pub shape: Option<Shape>,
    /// Any outline. Its own size is the maze's by default.
    pub mask: Option<Mask>,
    /// 0 to 2^64-1. Random if left out.
    pub seed: Option<Seed>,
    /// Any text, instead of `seed`: the first six bytes of its SHA-256 are the seed.
    pub seed_phrase: Option<String>,
    /// How to carve; `backtracker` by default.
    pub algorithm: Option<Algorithm>,
    /// For `growing-tree`: the percent of picks that take the newest cell; 50 by default.
    pub newest: Option<Whole>,
    /// A position, `farthest` or `random`; the bottom right corner by default.
    pub start: Option<Start>,
    /// A position, `farthest` or `random`; the top left corner by default.
    pub exit: Option<Exit>,
    /// The percent of dead ends to open into loops; 0 by default.
    pub braid: Option<Whole>,
    /// One defect to plant, for testing a checker.
    pub fault: Option<Defect>,
}

/// What an end that is not given does when the other end takes its corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DefaultEnds {
    /// In an id, which has its one meaning for ever.
    Stay,
    GiveWay,
}

impl Recipe {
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
}

impl RecipeRequest {
    /// The recipe, if it is possible and has at most `max_cells` cells. Allocates no maze.
    pub fn check(&self, max_cells: usize) -> Result<Recipe> {
        self.check_with(max_cells, DefaultEnds::GiveWay)
    }

    pub(super) fn check_with(&self, max_cells: usize, default_ends: DefaultEnds) -> Result<Recipe> {
        let max_cells = max_cells.min(Grid::MAX_CELLS);
        let mesh = self.mesh(max_cells)?;
        let Mesh { rows, cols, .. } = mesh;
        let outline = match (self.shape, self.mask) {
            (Some(_), Some(_)) => return Err(ErrorCode::Contradictory.because("give shape or mask, not both")),
            (shape, mask) => shape.map(Outline::Shape).or(mask.map(Outline::Mask)),
        };
        let (start, exit) = self.ends(mesh, outline.is_some(), default_ends)?;
        let recipe = Recipe {
            algorithm: self.algorithm.unwrap_or(Algorithm::Backtracker),
            mesh,
            outline,
            seed: self.seed()?,
            newest: percent("newest", self.newest, Recipe::DEFAULT_NEWEST)?,
            start,
            exit,
            braid: percent("braid", self.braid, 0)?,
            fault: self.fault,
        };
        let name = recipe.algorithm.name();
        if self.newest.is_some() && recipe.newest().is_none() {
            return Err(ErrorCode::Contradictory.because(format!("newest belongs to growing-tree, not to {name}")));
        }
        if recipe.algorithm.traits().is_random_walk
            && mesh.tiling != Tiling::Polar
            && rows.max(cols) > LONGEST_RANDOM_WALK_SIDE
        {
            return Err(ErrorCode::TooLarge.because(format!(
                "{name} is a random walk, whose time grows with the square of the longest side, so {rows}x{cols} \
                 could not finish in time; allowed: sides up to {LONGEST_RANDOM_WALK_SIDE}, or another algorithm"
            )));
        }
        if !recipe.is_plain() {
            territory::require_possible(&recipe)?;
        }
        self.fault.map_or(Ok(()), |defect| defect.fits(rows, cols))?;
        Ok(recipe)
    }

    fn mesh(&self, max_cells: usize) -> Result<Mesh> {
        let tiling = self.grid.unwrap_or(Tiling::Square);
        let own_size = |side: fn(&Mask) -> u8| self.mask.as_ref().map(|mask| usize::from(side(mask)));
        let rows = side(
            [("rows", self.rows), ("height", self.height), ("size", self.size)],
            own_size(|mask| mask.rows),
            max_cells,
        )?;
        let cols = side(
            [("cols", self.cols), ("width", self.width), ("size", self.size)],
            own_size(|mask| mask.cols).or((tiling == Tiling::Polar).then_some(rows)),
            max_cells,
        )?;
        let mesh = Mesh { tiling, rows, cols: Mesh { tiling, rows, cols }.length_of(rows - 1) };
        if cols != mesh.cols && cols != rows {
            return Err(ErrorCode::Contradictory
                .because(format!("cols is {cols}, but the polar grid has only rings; give their number as size")));
        }
        let cells = mesh.cell_count();
        if cells > max_cells {
            let size = match tiling {
                Tiling::Polar => format!("{rows} rings have"),
                _ => format!("rows x cols is {rows}x{cols}, which is"),
            };
            let message = format!("{size} {cells} cells; the limit is {max_cells}");
            return Err(ErrorCode::TooLarge.because(message));
        }
        Ok(mesh)
    }

    fn ends(&self, mesh: Mesh, has_outline: bool, default_ends: DefaultEnds) -> Result<(Start, Exit)> {
        for (field, end) in [("start", self.start), ("exit", self.exit)] {
            end.and_then(Start::position).map(|at| mesh.require(field, at)).transpose()?;
        }
        let (last, first) = Start::defaults(mesh, has_outline);
        let swaps_corners = match (self.start, self.exit) {
            (None, Some(exit)) => exit == last,
            (Some(start), None) => start == first,
            _ => false,
        };
        if swaps_corners && default_ends == DefaultEnds::GiveWay {
            return Ok((first, last));
        }
        let given = |end: Option<Start>| end.filter(|&end| end != Start::Usual);
        Ok((given(self.start).unwrap_or(last), given(self.exit).unwrap_or(first)))
    }

    fn seed(&self) -> Result<u64> {
        match (self.seed, &self.seed_phrase) {
            (Some(_), Some(_)) => Err(ErrorCode::Contradictory.because("give seed or seed_phrase, not both")),
            (Some(Seed(seed)), None) => Ok(seed),
            (None, Some(phrase)) => Ok(hmac_sha256::Hash::hash(phrase.as_bytes())[..6]
                .iter()
                .fold(0, |seed, &byte| seed << 8 | u64::from(byte))),
            // Each of these hashers has random keys.
            (None, None) => Ok(RandomState::new().hash_one(()) % EXACT_IN_JAVASCRIPT),
        }
    }
}

fn percent(field: &str, given: Option<Whole>, default: u8) -> Result<u8> {
    given.map_or(Ok(default), |value| Ok(value.within(field, 0..=100)? as u8))
}

/// One side's length, from the fields that can give it.
fn side(fields: [(&str, Option<Whole>); 3], default: Option<usize>, max_cells: usize) -> Result<usize> {
    let mut given = fields.iter().filter_map(|&(name, value)| Some((name, value?)));
    let Some((name, value)) = given.next() else {
        let missing = || format!("{} is missing; give size, or rows and cols", fields[0].0);
        return default.ok_or_else(|| ErrorCode::InvalidValue.because(missing()));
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
