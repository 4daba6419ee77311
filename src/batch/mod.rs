//! Many mazes from consecutive seeds, carved on all cores and written in seed order.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::Recipe;
use crate::cancel::Cancel;

mod request;
mod rounds;
mod share;

pub(crate) use request::MOST_MAZES;
pub use request::{BatchFormat, BatchRequest};
pub(crate) use rounds::Rounds;

/// A thread's share of a round: long enough to repay starting it, short enough to stay in cache.
const EFFORT_PER_SHARE: usize = 3_000_000;
/// The quick algorithms would fill a share with more text than a cache holds.
const CELLS_PER_SHARE: usize = 500_000;
/// A search gives up after this much effort without a find, which is about a second's work.
const EFFORT_PER_FIND: usize = 1_000_000_000;
/// Large mazes get fewer threads, so that a round holds no more cells than this.
const MOST_CELLS_PER_ROUND: usize = 8_000_000;

/// A checked batch, from [`BatchRequest::check`].
#[derive(Debug, Clone)]
pub struct Batch {
    pub(crate) recipe: Recipe,
    count: usize,
    format: BatchFormat,
    pub(crate) solutions: bool,
    stats: bool,
    lengths: Option<RangeInclusive<usize>>,
    pub(crate) distinct: bool,
}

impl Batch {
    /// The number of mazes.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Streams the batch in flat memory, telling `progress` how many mazes are written.
    /// The output is the same for any number of `threads`.
    ///
    /// A search that stops finding mazes fails with an [`Error`](crate::Error) inside the I/O error.
    pub fn write_to(&self, out: &mut dyn Write, threads: usize, mut progress: impl FnMut(usize)) -> io::Result<()> {
        let mut rounds = Rounds::new(self, threads);
        while !rounds.is_done() {
            rounds.write_next(out, &Cancel::default())?;
            progress(rounds.written());
        }
        Ok(())
    }

    /// Format 1.0: magic, version, the header's length, and a header padded to a multiple of 64.
    fn npy_header(&self) -> Vec<u8> {
        let fields = format!(
            "{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, {}, {}), }}",
            self.count, self.recipe.rows, self.recipe.cols
        );
        [&b"\x93NUMPY\x01\x00"[..], &118u16.to_le_bytes(), format!("{fields:117}\n").as_bytes()].concat()
    }

    fn is_filtered(&self) -> bool {
        self.distinct || self.lengths.is_some()
    }

    /// How many seeds in a row may fail the filters. It is the same on every machine and in every release.
    fn patience(&self) -> usize {
        (EFFORT_PER_FIND / self.effort_per_maze()).clamp(10, 200_000)
    }

    /// Frozen, like [`Recipe::effort`].
    fn effort_per_maze(&self) -> usize {
        self.recipe.effort() + 8 * self.floods_per_maze() * self.recipe.cells() + 500
    }

    pub(crate) fn floods_per_maze(&self) -> usize {
        usize::from(self.solutions || self.lengths.is_some()) + 2 * usize::from(self.stats)
    }

    /// The most seeds that one thread takes in a round.
    pub(crate) fn share_size(&self) -> usize {
        let seeds = EFFORT_PER_SHARE / self.effort_per_maze();
        seeds.min(CELLS_PER_SHARE / self.recipe.cells()).max(1)
    }

    fn threads(&self, available: usize) -> usize {
        available.min(MOST_CELLS_PER_ROUND / (self.share_size() * self.recipe.cells())).max(1)
    }
}

/// The number of threads that can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
