//! Many mazes from consecutive seeds, carved on all cores and written in seed order.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::Recipe;
use crate::cancel::Cancel;
use crate::cost::Cost;

mod request;
mod rounds;
mod share;

pub(crate) use request::MOST_MAZES;
pub use request::{BatchFormat, BatchRequest};
pub(crate) use rounds::Rounds;

/// A thread's share of a round: long enough to repay starting it, short enough to stay in cache.
const NANOS_PER_SHARE: usize = 3_000_000;
/// Large mazes get fewer threads, so that a batch needs no more than this.
const MOST_BYTES: usize = 256 << 20;

/// A checked batch, from [`BatchRequest::check`].
#[derive(Debug, Clone)]
pub struct Batch {
    recipe: Recipe,
    count: usize,
    format: BatchFormat,
    solutions: bool,
    stats: bool,
    lengths: Option<RangeInclusive<usize>>,
    distinct: bool,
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

    /// How many seeds in a row may fail the filters: about a second's work, the same on every machine.
    fn patience(&self) -> usize {
        (1_000_000_000 / self.cost_per_maze().nanos).clamp(10, 200_000)
    }

    fn cost_per_maze(&self) -> Cost {
        let passes = usize::from(self.solutions || self.lengths.is_some()) + 2 * usize::from(self.stats);
        let written = 8 + 24 * usize::from(self.solutions);
        self.recipe.cost()
            + Cost::new(8 * passes, 4 * passes + written).times(self.recipe.cells())
            + Cost::new(500, 1000)
    }

    fn share_size(&self) -> usize {
        (NANOS_PER_SHARE / self.cost_per_maze().nanos).max(1)
    }

    fn threads(&self, available: usize) -> usize {
        available.min(MOST_BYTES / self.cost_per_maze().times(self.share_size()).bytes).max(1)
    }

    /// What the longest wait between two pieces of output takes.
    pub(crate) fn cost(&self, threads: usize) -> Cost {
        let mazes = self.threads(threads) * self.share_size();
        let round = self.cost_per_maze().times(if self.is_filtered() { mazes } else { mazes.min(self.count) });
        round
            + Cost::new(
                if self.is_filtered() { 1_000_000_000 } else { 0 },
                if self.distinct { 24 * self.count } else { 0 },
            )
    }
}

/// The number of threads that can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
