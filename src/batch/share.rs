//! One thread's part of a round: the mazes of a run of seeds, already written out.

use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::ops::Range;

use super::{Batch, BatchFormat};
use crate::cancel::Cancel;
use crate::render::{Pen, Summary, write_cells};
use crate::{Ends, Maze, Recipe, Solution};

#[derive(Default)]
pub struct Share {
    pub text: Vec<u8>,
    /// Those whose solution has a length that is wanted.
    pub mazes: Vec<Candidate>,
}

pub struct Candidate {
    pub seed_number: usize,
    /// Its part of the share's text.
    pub text: Range<usize>,
    pub fingerprint: u64,
}

impl Share {
    pub fn carve(batch: &Batch, seed_numbers: Range<usize>, cancel: &Cancel) -> io::Result<Self> {
        let mut share = Self::default();
        for seed_number in seed_numbers {
            cancel.check()?;
            let recipe = Recipe { seed: batch.recipe.seed.wrapping_add(seed_number as u64), ..batch.recipe };
            let maze = Maze::generate_or_cancel(&recipe, cancel)?;
            let needs_solution = batch.solutions || batch.lengths.is_some();
            let solution = needs_solution.then(|| maze.shortest(maze.grid.start(), None));
            if has_wanted_length(batch, solution.as_ref()) {
                let text = share.write(batch, &maze, solution)?;
                let fingerprint = if batch.distinct { fingerprint(&maze) } else { 0 };
                share.mazes.push(Candidate { seed_number, text, fingerprint });
            }
        }
        Ok(share)
    }

    fn write(&mut self, batch: &Batch, maze: &Maze, solution: Option<Solution>) -> io::Result<Range<usize>> {
        let start = self.text.len();
        if batch.format == BatchFormat::Npy {
            self.text.extend(maze.grid.cells());
            return Ok(start..self.text.len());
        }
        Pen::drawing(&mut self.text, |pen| {
            pen.open_object(&Summary::of(maze))?;
            write_cells(maze.grid.cells(), maze.grid.cols(), pen);
            if let Some(solution) = solution.filter(|_| batch.solutions) {
                pen.text(",\"solution\":");
                pen.solution(&solution, None)?;
            }
            if batch.stats {
                pen.text(",\"stats\":");
                serde_json::to_writer(&mut *pen, &maze.stats(Ends::default())?)?;
            }
            pen.text("}\n");
            Ok(())
        })?;
        // The opening brace is written later, with `remaining`.
        Ok(start + 1..self.text.len())
    }
}

fn has_wanted_length(batch: &Batch, solution: Option<&Solution>) -> bool {
    let Some(wanted) = &batch.lengths else { return true };
    let path = solution.and_then(|solution| solution.path.as_ref());
    path.is_some_and(|path| wanted.contains(&path.moves.len()))
}

fn fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(maze.grid.cells());
    hasher.finish()
}
