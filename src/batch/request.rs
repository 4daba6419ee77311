//! A batch as a user asks for it, and the refusal of those that could never finish.

use serde::Deserialize;

use super::filters::{Filters, Split, range};
use super::plan::{Batch, BatchFormat};
use crate::error::{ErrorCode, Result};
use crate::generate::{Recipe, Whole};
use crate::render::{Format, PrintOptions, RenderOptions, media_type};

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
    /// Add each maze's `solution`. In an array, that is bit 16 on the path and bit 128 on the start.
    /// A booklet gets answer keys at the back.
    #[serde(default)]
    pub solutions: bool,
    /// Add each maze's `stats`, in NDJSON.
    #[serde(default)]
    pub stats: bool,
    /// How a booklet is laid out.
    #[serde(flatten)]
    pub print: PrintOptions,
    /// Add each maze's `drawing` in this text format, in NDJSON.
    pub draw: Option<Format>,
    /// Show the start and the exit in that drawing.
    #[serde(default)]
    pub markers: bool,
    /// Cut gaps in that drawing's border.
    #[serde(default)]
    pub doors: bool,
    /// Keep only mazes whose solution has at least this many moves.
    pub min_length: Option<usize>,
    /// Keep only mazes whose solution has at most this many moves.
    pub max_length: Option<usize>,
    /// Keep only mazes whose solution passes at least this many forks.
    pub min_decisions: Option<usize>,
    /// Keep only mazes whose solution passes at most this many forks.
    pub max_decisions: Option<usize>,
    /// Keep only the mazes of this part of all mazes.
    pub split: Option<Split>,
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
        let (rows, cols) = (recipe.rows(), recipe.cols());
        let cells = recipe.cells();
        if cells > MOST_CELLS_EACH {
            return Err(ErrorCode::TooLarge.because(format!(
                "rows x cols is {rows}x{cols}; the limit in a batch or with a filter is {MOST_CELLS_EACH} cells"
            )));
        }
        let format = self.format.unwrap_or(BatchFormat::Ndjson);
        if format != BatchFormat::Ndjson && (self.stats || self.draw.is_some()) {
            return refuse(format!("{format} holds only mazes; stats and draw need format ndjson"));
        }
        match (format, self.print.given()) {
            (BatchFormat::Pdf, _) => self.require_printable(&recipe, count)?,
            (_, Some(option)) => return refuse(format!("{option} does nothing in format {format}; it works in: pdf")),
            (BatchFormat::Npy, _) => recipe.mesh.require_squares("format npy", "use ndjson or pdf")?,
            _ => {}
        }
        let filters = self.filters();
        filters.require_possible(&recipe)?;
        let has_fixed_exit = recipe.exit.position().is_some();
        let is_perfect = recipe.braid == 0 && recipe.fault.is_none() && recipe.is_plain();
        if let Some(possible) = perfect_mazes(rows, cols)
            .filter(|&possible| self.distinct && is_perfect && has_fixed_exit && possible < count)
        {
            return refuse(format!("count is {count}, but only {possible} distinct {rows}x{cols} mazes exist"));
        }
        Ok(Batch {
            recipe,
            count,
            format,
            print: self.print,
            solutions: self.solutions,
            stats: self.stats,
            drawing: self.drawing(&recipe)?,
            filters,
            distinct: self.distinct,
        })
    }

    fn require_printable(&self, recipe: &Recipe, count: usize) -> Result<()> {
        /// A booklet is put together in memory.
        const MOST_PRINTED: (usize, usize) = (2000, 2_000_000);
        RenderOptions { print: self.print, ..Format::Pdf.into() }.check(recipe.mesh)?;
        let (mazes, cells) = MOST_PRINTED;
        if count > mazes || count * recipe.cells() > cells {
            let message = format!("count is {count}; a booklet may have {mazes} mazes, and {cells} cells in all");
            return Err(ErrorCode::TooLarge.because(message));
        }
        Ok(())
    }

    pub(super) fn filters(&self) -> Filters {
        Filters {
            lengths: range(self.min_length, self.max_length),
            decisions: range(self.min_decisions, self.max_decisions),
            split: self.split,
        }
    }

    fn drawing(&self, recipe: &Recipe) -> Result<Option<RenderOptions>> {
        let is_text = |format: &&Format| format.media_type() == media_type::TEXT;
        match self.draw {
            None if self.markers || self.doors => {
                Err(ErrorCode::Contradictory.because("in a batch, markers and doors need draw"))
            }
            None => Ok(None),
            Some(format) if !is_text(&&format) => {
                let texts: Vec<&str> = Format::ALL.iter().filter(is_text).map(|format| format.name()).collect();
                Err(ErrorCode::InvalidValue.because(format!("draw is {format}; allowed: {}", texts.join(", "))))
            }
            Some(format) => {
                let mut options = RenderOptions::from(format);
                options.output.doors = self.doors;
                options.picture.markers = Some(self.markers);
                options.check(recipe.mesh).map(|_| Some(options))
            }
        }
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
