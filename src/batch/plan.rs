//! A checked batch, and how its work is divided.

use std::io;

use super::filters::Filters;
use crate::analyze::Solution;
use crate::cancel::Cancel;
use crate::generate::Recipe;
use crate::grid::Ends;
use crate::maze::Maze;
use crate::names::named_enum;
use crate::render::{PrintOptions, RenderOptions, media_type};

named_enum! {
    /// A way to write a batch.
    pub enum BatchFormat {
        /// One JSON object per line.
        Ndjson = "ndjson",
        /// One NumPy array of cell bytes, shaped (count, rows, cols).
        Npy = "npy",
        /// A booklet to print, in order of rising difficulty.
        Pdf = "pdf",
    }
}

impl BatchFormat {
    /// The value for `Content-Type`.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Ndjson => "application/x-ndjson",
            Self::Npy => media_type::BYTES,
            Self::Pdf => media_type::PDF,
        }
    }
}

/// A thread's share of a round: long enough to repay starting it, short enough to stay in cache.
const EFFORT_PER_SHARE: usize = 3_000_000;
/// The quick algorithms would fill a share with more text than a cache holds.
const CELLS_PER_SHARE: usize = 500_000;
/// A search gives up after this much effort without a find, which is about a second's work.
const EFFORT_PER_FIND: usize = 1_000_000_000;
/// In seeds, however large or small the mazes.
const LEAST_PATIENCE: usize = 10;
const MOST_PATIENCE: usize = 200_000;
/// Large mazes get fewer threads, so that a round holds no more cells than this.
const MOST_CELLS_PER_ROUND: usize = 8_000_000;

/// A checked batch, from [`BatchRequest::check`](crate::BatchRequest::check).
#[derive(Debug, Clone)]
pub struct Batch {
    pub(crate) recipe: Recipe,
    pub(super) count: usize,
    pub(crate) format: BatchFormat,
    pub(super) print: PrintOptions,
    pub(crate) solutions: bool,
    pub(super) stats: bool,
    pub(crate) drawing: Option<RenderOptions>,
    pub(super) filters: Filters,
    pub(crate) distinct: bool,
}

impl Batch {
    /// The number of mazes.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Format 1.0: magic, version, the header's length, and a header padded to a multiple of 64.
    pub(super) fn npy_header(&self) -> Vec<u8> {
        let fields = format!(
            "{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, {}, {}), }}",
            self.count,
            self.recipe.rows(),
            self.recipe.cols()
        );
        [&b"\x93NUMPY\x01\x00"[..], &118u16.to_le_bytes(), format!("{fields:117}\n").as_bytes()].concat()
    }

    pub(super) fn is_filtered(&self) -> bool {
        self.distinct || self.filters != Filters::default()
    }

    /// The maze of the seed that far from the first.
    pub(super) fn maze(&self, seed_number: usize, cancel: &Cancel) -> io::Result<Maze> {
        cancel.check()?;
        let recipe = Recipe { seed: self.recipe.seed.wrapping_add(seed_number as u64), ..self.recipe };
        Ok(Maze::generate_or_cancel(&recipe, cancel)?)
    }

    /// That maze, if it passes the filters, and its solution if that is needed.
    pub(super) fn maze_if_kept(
        &self,
        seed_number: usize,
        cancel: &Cancel,
    ) -> io::Result<Option<(Maze, Option<Solution>)>> {
        let maze = self.maze(seed_number, cancel)?;
        if !self.filters.keep_walls_of(&maze) {
            return Ok(None);
        }
        let solution = self.needs_solutions().then(|| maze.solve(Ends::default())).transpose()?;
        Ok(self.filters.keep_solution(&maze, solution.as_ref()).then_some((maze, solution)))
    }

    /// How many seeds in a row may fail the filters. It is the same on every machine and in every release.
    pub(super) fn patience(&self) -> usize {
        // A tenth of all mazes are in a small split, so chance alone makes runs of a hundred without one.
        let least = if self.filters.split.is_some() { 30 * LEAST_PATIENCE } else { LEAST_PATIENCE };
        (EFFORT_PER_FIND / self.effort_per_maze()).clamp(least, MOST_PATIENCE)
    }

    /// Frozen, like [`Recipe::effort`].
    pub(super) fn effort_per_maze(&self) -> usize {
        const PER_FLOODED_CELL: usize = 8;
        const PER_MAZE: usize = 500;
        self.recipe.effort() + PER_FLOODED_CELL * self.floods_per_maze() * self.recipe.cells() + PER_MAZE
    }

    fn needs_solutions(&self) -> bool {
        self.solutions || self.filters.need_a_solution() || self.format == BatchFormat::Pdf
    }

    pub(crate) fn floods_per_maze(&self) -> usize {
        usize::from(self.needs_solutions()) + 2 * usize::from(self.stats)
    }

    /// The most seeds that one thread takes in a round.
    pub(crate) fn share_size(&self) -> usize {
        let seeds = EFFORT_PER_SHARE / self.effort_per_maze();
        seeds.min(CELLS_PER_SHARE / self.recipe.cells()).max(1)
    }

    pub(super) fn threads(&self, available: usize) -> usize {
        available.min(MOST_CELLS_PER_ROUND / (self.share_size() * self.recipe.cells())).max(1)
    }
}
