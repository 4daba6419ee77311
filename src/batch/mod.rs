//! Many mazes from consecutive seeds, carved on all cores and written in seed order.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::ops::{Range, RangeInclusive};

use crate::cost::Cost;
use crate::error::ErrorCode;
use crate::interrupt::{Interrupt, checkpoint};
use crate::render::{Pen, Summary, write_cells};
use crate::{Ends, Maze, Recipe};

mod request;

pub(crate) use request::MOST_MAZES;
pub use request::{BatchFormat, BatchRequest};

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

/// The mazes of a run of seeds that lie within the band of lengths, already written out.
#[derive(Default)]
struct Share {
    text: Vec<u8>,
    kept: Vec<Kept>,
}

struct Kept {
    /// The seed's distance from the first.
    nth: usize,
    text: Range<usize>,
    fingerprint: u64,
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
        if self.format == BatchFormat::Npy {
            out.write_all(&self.npy_header())?;
        }
        let (threads, share_size) = (self.threads(threads), self.share_size());
        let (mut seen, mut written, mut tried, mut last_found) = (HashSet::new(), 0, 0, 0);
        while written < self.count {
            // A filter may need many more seeds than mazes, so its rounds grow with the search.
            let round =
                (threads * share_size).min((self.count - written).max(if self.is_filtered() { tried } else { 0 }));
            for share in self.carve_round(tried..tried + round, share_size) {
                Pen::drawing(out, |pen| {
                    for Kept { nth, text, fingerprint } in share.kept {
                        if written < self.count
                            && nth - last_found <= self.patience()
                            && (!self.distinct || seen.insert(fingerprint))
                        {
                            (written, last_found) = (written + 1, nth);
                            if self.format == BatchFormat::Ndjson {
                                pen.line(|line| {
                                    _ = line.text("{\"remaining\":").number(self.count - written).text(",")
                                });
                            }
                            pen.text(&share.text[text]);
                        }
                    }
                })?;
            }
            tried += round;
            progress(written);
            if written > 0 {
                out.flush()?;
            }
            if written < self.count && tried - last_found > self.patience() {
                let message = format!(
                    "only {written} of {} mazes were found: the next {} seeds gave none that passes the filters",
                    self.count,
                    self.patience()
                );
                if self.format == BatchFormat::Ndjson && written > 0 {
                    writeln!(out, "{}", serde_json::json!({"error": message}))?;
                }
                return Err(ErrorCode::SearchExhausted.because(message).into());
            }
        }
        Ok(())
    }

    fn carve_round(&self, seeds: Range<usize>, share_size: usize) -> Vec<Share> {
        let interrupt = Interrupt::current();
        let mut shares = seeds.clone().step_by(share_size).map(|first| first..seeds.end.min(first + share_size));
        let own = shares.next().unwrap_or_default();
        std::thread::scope(|scope| {
            let helpers: Vec<_> =
                shares.map(|seeds| scope.spawn(|| interrupt.govern(|| self.carve_share(seeds)))).collect();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            [self.carve_share(own)].into_iter().chain(joined).collect()
        })
    }

    fn carve_share(&self, seeds: Range<usize>) -> Share {
        let mut share = Share::default();
        for nth in seeds {
            checkpoint();
            let maze = Maze::generate(&Recipe { seed: self.recipe.seed.wrapping_add(nth as u64), ..self.recipe });
            let solution = (self.solutions || self.lengths.is_some()).then(|| maze.shortest(maze.grid.start(), None));
            let length = solution.as_ref().and_then(|solution| Some(solution.path.as_ref()?.moves.len()));
            if self.lengths.as_ref().is_some_and(|band| !length.is_some_and(|length| band.contains(&length))) {
                continue;
            }
            let start = share.text.len();
            let skipped = match self.format {
                BatchFormat::Npy => {
                    share.text.extend(maze.grid.cells());
                    0
                }
                BatchFormat::Ndjson => {
                    let record = |pen: &mut Pen| {
                        pen.open_object(&Summary::of(&maze));
                        write_cells(maze.grid.cells(), maze.grid.cols(), pen);
                        if let Some(solution) = solution.filter(|_| self.solutions) {
                            pen.text(",\"solution\":");
                            pen.solution(&solution, None);
                        }
                        if self.stats {
                            pen.text(",\"stats\":");
                            pen.open_object(&maze.stats(Ends::default()).expect("a generated maze has its ends"));
                            pen.text("}");
                        }
                        pen.text("}\n");
                    };
                    Pen::drawing(&mut share.text, record).expect("a Vec takes everything");
                    // The opening brace is written later, with `remaining`.
                    1
                }
            };
            let mut hasher = DefaultHasher::new();
            hasher.write(if self.distinct { maze.grid.cells() } else { &[] });
            share.kept.push(Kept { nth, text: start + skipped..share.text.len(), fingerprint: hasher.finish() });
        }
        share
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
