//! A batch under way. Each round carves a share of seeds on every thread, and writes them in order.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::Range;

use super::plan::{Batch, BatchFormat};
use super::share::Share;
use crate::cancel::Cancel;
use crate::error::ErrorCode;
use crate::render::{Buffer, JsonObject};

impl Batch {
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
}

/// Seeds are numbered by their distance from the recipe's.
pub struct Rounds<'a> {
    pub batch: &'a Batch,
    threads: usize,
    seeds_tried: usize,
    last_seed_kept: usize,
    written: usize,
    fingerprints: HashSet<u64>,
    /// The difficulty and the seed of each maze for a booklet, which is written when all are known.
    to_print: Vec<((usize, usize), usize)>,
}

impl<'a> Rounds<'a> {
    pub fn new(batch: &'a Batch, threads: usize) -> Self {
        let threads = batch.threads(threads);
        Self {
            batch,
            threads,
            seeds_tried: 0,
            last_seed_kept: 0,
            written: 0,
            fingerprints: HashSet::new(),
            to_print: Vec::new(),
        }
    }

    pub fn written(&self) -> usize {
        self.written
    }

    pub fn is_done(&self) -> bool {
        self.written == self.batch.count
    }

    /// The most seeds that any round tries.
    pub fn largest_size(&self) -> usize {
        let full = self.threads * self.batch.share_size();
        if self.batch.is_filtered() { full } else { full.min(self.batch.count) }
    }

    fn next_size(&self) -> usize {
        let missing = self.batch.count - self.written;
        // A filter may need many more seeds than mazes, so its rounds grow with the search.
        let wanted = if self.batch.is_filtered() { missing.max(self.seeds_tried) } else { missing };
        wanted.min(self.largest_size())
    }

    pub fn write_next(&mut self, out: &mut dyn Write, cancel: &Cancel) -> io::Result<()> {
        if self.seeds_tried == 0 && self.batch.format == BatchFormat::Npy {
            out.write_all(&self.batch.npy_header())?;
        }
        let seeds = self.seeds_tried..self.seeds_tried + self.next_size();
        self.seeds_tried = seeds.end;
        for share in self.carve(seeds, cancel)? {
            Buffer::fill(out, |buffer| self.write_share(&share, buffer))?;
        }
        #[cfg(feature = "print")]
        if self.is_done() && self.batch.format == BatchFormat::Pdf {
            self.to_print.sort_unstable();
            return super::booklet::write(self.batch, self.to_print.iter().map(|&(_, seed)| seed), out, cancel);
        }
        if self.written > 0 && self.batch.format != BatchFormat::Pdf {
            out.flush()?;
        }
        if !self.is_done() && self.seeds_tried - self.last_seed_kept > self.batch.patience() {
            return self.give_up(out);
        }
        Ok(())
    }

    fn carve(&self, seeds: Range<usize>, cancel: &Cancel) -> io::Result<Vec<Share>> {
        let share_size = self.batch.share_size();
        let carve_from = |first: usize| Share::carve(self.batch, first..seeds.end.min(first + share_size), cancel);
        std::thread::scope(|scope| {
            let mut helpers = Vec::new();
            for first in seeds.clone().step_by(share_size).skip(1) {
                helpers.push(std::thread::Builder::new().spawn_scoped(scope, move || carve_from(first))?);
            }
            let mut shares = vec![carve_from(seeds.start)?];
            for helper in helpers {
                shares.push(helper.join().expect("carving does not panic")?);
            }
            Ok(shares)
        })
    }

    fn write_share(&mut self, share: &Share, buffer: &mut Buffer) -> io::Result<()> {
        let batch = self.batch;
        let patience = batch.patience();
        for maze in &share.mazes {
            // A maze beyond the search's patience is left out, or the size of a round would decide.
            if self.is_done() || maze.seed_number - self.last_seed_kept > patience {
                break;
            }
            if batch.distinct && !self.fingerprints.insert(maze.fingerprint) {
                continue;
            }
            self.written += 1;
            self.last_seed_kept = maze.seed_number;
            if batch.format == BatchFormat::Pdf {
                self.to_print.push((maze.difficulty, maze.seed_number));
                continue;
            }
            let text = &share.text[maze.text.clone()];
            if batch.format == BatchFormat::Npy {
                buffer.text(text);
                continue;
            }
            JsonObject::write(buffer, |line| {
                line.field("remaining", &(batch.count - self.written))?;
                line.written_fields(text);
                Ok(())
            })?;
            buffer.text("\n");
        }
        Ok(())
    }

    fn give_up(&self, out: &mut dyn Write) -> io::Result<()> {
        let message = format!(
            "only {} of {} mazes were found: the next {} seeds gave none that passes the filters",
            self.written,
            self.batch.count,
            self.batch.patience()
        );
        if self.batch.format == BatchFormat::Ndjson && self.written > 0 {
            writeln!(out, "{}", serde_json::json!({"error": message}))?;
        }
        Err(ErrorCode::SearchExhausted.because(message).into())
    }
}
