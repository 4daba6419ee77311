//! One thread's part of a round: the mazes of a run of seeds, already written out.

use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::ops::Range;

use super::plan::{Batch, BatchFormat};
use crate::analyze::Solution;
use crate::cancel::Cancel;
use crate::generate::Recipe;
use crate::grid::Ends;
use crate::maze::Maze;
use crate::render::{Buffer, Description, JsonObject, answers, write_cells};

#[derive(Default)]
pub struct Share {
    pub text: Vec<u8>,
    /// Those whose solution has a length that is wanted.
    pub mazes: Vec<Candidate>,
}

pub struct Candidate {
    pub seed_number: usize,
    /// Its part of the share's text: its cells, or the fields of its line.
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
            let solution = needs_solution.then(|| maze.solve(Ends::default())).transpose()?;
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
        let grid = maze.grid();
        let write_fields = |line: &mut JsonObject| {
            line.fields_of(&Description::new(grid, maze.recipe(), None))?;
            write_cells(grid.cells(), grid.cols(), line.key("cells"))?;
            if let Some(solution) = solution.filter(|_| batch.solutions) {
                JsonObject::write(line.key("solution"), |object| answers::solution(object, &solution, None))?;
            }
            if batch.stats {
                line.field("stats", &maze.stats(Ends::default())?)?;
            }
            Ok(())
        };
        match batch.format {
            BatchFormat::Npy => self.text.extend(grid.cells()),
            BatchFormat::Ndjson => {
                Buffer::fill(&mut self.text, |buffer| JsonObject::write_without_braces(buffer, write_fields))?
            }
        }
        Ok(start..self.text.len())
    }
}

fn has_wanted_length(batch: &Batch, solution: Option<&Solution>) -> bool {
    let Some(wanted) = &batch.lengths else { return true };
    let path = solution.and_then(|solution| solution.path.as_ref());
    path.is_some_and(|path| wanted.contains(&path.moves.len()))
}

fn fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(maze.grid().cells());
    hasher.finish()
}
