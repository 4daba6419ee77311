//! A batch as a user asks for it, and the refusal of those that could never finish.

use serde::Deserialize;

use super::plan::{Batch, BatchFormat};
use crate::error::{ErrorCode, Result};
use crate::generate::{Recipe, Start, Whole};

pub const MOST_MAZES: usize = 10_000_000;
/// Each maze of a batch is held whole, with its text, until its turn comes.
const MOST_CELLS_EACH: usize = 4_000_000;

/// What a batch adds to a recipe.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct BatchRequest {
    /// How many mazes, from consecutive seeds.
    pub count: Option<Whole>,
    /// `ndjson` by default.
    pub format: Option<BatchFormat>,
    /// Add each maze's `solution`, in NDJSON.
    #[serde(default)]
    pub solutions: bool,
    /// Add each maze's `stats`, in NDJSON.
    #[serde(default)]
    pub stats: bool,
    /// Keep only mazes whose solution has at least this many moves.
    pub min_length: Option<usize>,
    /// Keep only mazes whose solution has at most this many moves.
    pub max_length: Option<usize>,
    /// Keep only the first of mazes that have the same cells.
    #[serde(default)]
    pub distinct: bool,
}

impl BatchRequest {
    /// The batch that begins with `recipe`, unless it is too large or plainly impossible.
    ///
    /// ```
    /// use mazed::BatchRequest;
    ///
    /// let request = BatchRequest { count: Some(3.into()), ..BatchRequest::default() };
    /// let mut lines = Vec::new();
    /// request.check("prim-5x5-1".parse()?)?.write_to(&mut lines, 2, |_| {})?;
    /// assert_eq!(String::from_utf8(lines)?.lines().count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, recipe: Recipe) -> Result<Batch> {
        let refuse = |message: String| Err(ErrorCode::Contradictory.because(message));
        let missing = || ErrorCode::InvalidValue.because(format!("count is missing; allowed: 1 to {MOST_MAZES}"));
        let count = self.count.ok_or_else(missing)?.within("count", 1..=MOST_MAZES)?;
        let Recipe { rows, cols, .. } = recipe;
        let cells = recipe.cells();
        if cells > MOST_CELLS_EACH {
            return Err(ErrorCode::TooLarge
                .because(format!("rows x cols is {rows}x{cols}; the limit in a batch is {MOST_CELLS_EACH} cells")));
        }
        let format = self.format.unwrap_or(BatchFormat::Ndjson);
        if format == BatchFormat::Npy && (self.solutions || self.stats) {
            return refuse("an npy array holds only cells; solutions and stats need format ndjson".into());
        }
        let lengths = self
            .min_length
            .or(self.max_length)
            .map(|_| self.min_length.unwrap_or(0)..=self.max_length.unwrap_or(usize::MAX));
        let shortest = match recipe.start {
            Start::At(start) => start.row.abs_diff(recipe.exit.row) + start.col.abs_diff(recipe.exit.col),
            Start::Farthest => 0,
        };
        if lengths.as_ref().is_some_and(|band| band.is_empty() || *band.end() < shortest || *band.start() >= cells) {
            return refuse(format!(
                "no solution fits min_length and max_length: in this maze it has {shortest} to {} moves",
                cells - 1
            ));
        }
        let is_perfect = recipe.braid == 0 && recipe.fault.is_none();
        if let Some(possible) =
            perfect_mazes(rows, cols).filter(|&possible| self.distinct && is_perfect && possible < count)
        {
            return refuse(format!("count is {count}, but only {possible} distinct {rows}x{cols} mazes exist"));
        }
        Ok(Batch {
            recipe,
            count,
            format,
            solutions: self.solutions,
            stats: self.stats,
            lengths,
            distinct: self.distinct,
        })
    }
}

/// The number of spanning trees of the grid, where that is few. By Kirchhoff's theorem it is the
/// product of the Laplacian's non-zero eigenvalues over the number of cells.
fn perfect_mazes(rows: usize, cols: usize) -> Option<usize> {
    if rows == 1 || cols == 1 {
        return Some(1);
    }
    let wave = |nth: usize, size: usize| 2.0 - 2.0 * (std::f64::consts::PI * nth as f64 / size as f64).cos();
    let product = || (1..rows * cols).map(|nth| wave(nth / cols, rows) + wave(nth % cols, cols)).product::<f64>();
    // Any larger grid has more mazes than a batch may.
    const MOST_CELLS: usize = 30;
    (rows * cols <= MOST_CELLS).then(|| (product() / (rows * cols) as f64).round() as usize)
}
