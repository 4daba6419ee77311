//! One thread's part of a round: the mazes of a run of seeds, already written out.

use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::ops::Range;

use super::plan::{Batch, BatchFormat};
use crate::analyze::{Solution, decisions};
use crate::cancel::Cancel;
use crate::grid::cell::{PATH, START};
use crate::grid::{Ends, Path};
use crate::maze::Maze;
use crate::render::{Buffer, Description, JsonObject, answers, write_contents};

#[derive(Default)]
pub struct Share {
    pub text: Vec<u8>,
    /// Those that pass the filters.
    pub mazes: Vec<Candidate>,
}

pub struct Candidate {
    pub seed_number: usize,
    /// Its part of the share's text: its cells, or the fields of its line.
    pub text: Range<usize>,
    pub fingerprint: u64,
    /// For a booklet: the forks on its solution, then that solution's length.
    pub difficulty: (usize, usize),
}

impl Share {
    pub fn carve(batch: &Batch, seed_numbers: Range<usize>, cancel: &Cancel) -> io::Result<Self> {
        let mut share = Self::default();
        for seed_number in seed_numbers {
            if let Some((maze, solution)) = batch.maze_if_kept(seed_number, cancel)? {
                let path = solution
                    .as_ref()
                    .and_then(|solution| solution.path.as_ref())
                    .filter(|_| batch.format == BatchFormat::Pdf);
                let difficulty = path.map_or((0, 0), |path| (decisions(maze.grid(), path), path.length()));
                let text = share.write(batch, &maze, solution)?;
                let fingerprint = if batch.distinct { fingerprint(&maze) } else { 0 };
                share.mazes.push(Candidate { seed_number, text, fingerprint, difficulty });
            }
        }
        Ok(share)
    }

    fn write(&mut self, batch: &Batch, maze: &Maze, solution: Option<Solution>) -> io::Result<Range<usize>> {
        let start = self.text.len();
        let grid = maze.grid();
        let solution = solution.filter(|_| batch.solutions);
        if batch.format == BatchFormat::Pdf {
            return Ok(start..start);
        }
        if batch.format == BatchFormat::Npy {
            self.text.extend(grid.cells());
            if let Some(solution) = solution {
                let cells = &mut self.text[start..];
                solution.path.iter().flat_map(Path::cells).for_each(|at| cells[grid.index(at)] |= PATH);
                cells[grid.index(grid.start())] |= START;
            }
            return Ok(start..self.text.len());
        }
        let write_fields = |line: &mut JsonObject| {
            line.fields_of(&Description::new(grid, maze.recipe(), None))?;
            write_contents(grid, grid.cells(), line)?;
            if let Some(solution) = solution {
                JsonObject::write(line.key("solution"), |object| answers::solution(object, &solution, None))?;
            }
            if batch.stats {
                line.field("stats", &maze.stats(Ends::default())?)?;
            }
            if let Some(options) = &batch.drawing {
                line.field("drawing", &String::from_utf8_lossy(&maze.render(options)?.to_vec()))?;
            }
            Ok(())
        };
        Buffer::fill(&mut self.text, |buffer| JsonObject::write_without_braces(buffer, write_fields))?;
        Ok(start..self.text.len())
    }
}

fn fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(maze.grid().cells());
    hasher.finish()
}
