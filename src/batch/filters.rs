//! Which mazes a batch or a search keeps.

use std::ops::RangeInclusive;

use crate::analyze::{Solution, decisions};
use crate::error::{ErrorCode, Result};
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::names::named_enum;

named_enum! {
    /// A part of all mazes, decided by the walls alone, so that no maze is ever in two.
    pub enum Split {
        /// Eight in ten.
        Train = "train",
        /// One in ten.
        Validation = "validation",
        /// One in ten.
        Test = "test",
    }
}

impl Split {
    /// Frozen, like the digest.
    fn of(maze: &Maze) -> Self {
        match maze.analysis.digest().0 % 10 {
            0..8 => Self::Train,
            8 => Self::Validation,
            _ => Self::Test,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filters {
    pub lengths: Option<RangeInclusive<usize>>,
    pub decisions: Option<RangeInclusive<usize>>,
    pub split: Option<Split>,
}

pub fn range(least: Option<usize>, most: Option<usize>) -> Option<RangeInclusive<usize>> {
    least.or(most).map(|_| least.unwrap_or(0)..=most.unwrap_or(usize::MAX))
}

impl Filters {
    pub fn need_a_solution(&self) -> bool {
        self.lengths.is_some() || self.decisions.is_some()
    }

    /// Refuses what plainly no maze of this recipe can have.
    pub fn require_possible(&self, recipe: &Recipe) -> Result<()> {
        let refuse = |message: String| Err(ErrorCode::Contradictory.because(message));
        let longest = recipe.cells() - 1;
        let ends = recipe.start.position().zip(recipe.exit.position()).filter(|_| recipe.mesh.is_square());
        let shortest = ends.map_or(0, |(start, exit)| start.row.abs_diff(exit.row) + start.col.abs_diff(exit.col));
        let misses = |wanted: &Option<RangeInclusive<usize>>, least: usize, most: usize| {
            wanted.as_ref().is_some_and(|wanted| wanted.is_empty() || *wanted.end() < least || *wanted.start() > most)
        };
        if misses(&self.lengths, shortest, longest) {
            return refuse(format!(
                "no solution fits min_length and max_length: in this maze it has {shortest} to {longest} moves"
            ));
        }
        let most = self.lengths.as_ref().map_or(longest, |lengths| longest.min(*lengths.end()));
        if misses(&self.decisions, 0, most) {
            return refuse(format!("no solution fits min_decisions and max_decisions: it has at most {most} moves"));
        }
        Ok(())
    }

    /// The quick test, which needs no solution.
    pub fn keep_walls_of(&self, maze: &Maze) -> bool {
        self.split.is_none_or(|split| split == Split::of(maze))
    }

    pub fn keep_solution(&self, maze: &Maze, solution: Option<&Solution>) -> bool {
        let Some(path) = solution.and_then(|solution| solution.path.as_ref()) else { return !self.need_a_solution() };
        self.lengths.as_ref().is_none_or(|wanted| wanted.contains(&path.length()))
            && self.decisions.as_ref().is_none_or(|wanted| wanted.contains(&decisions(maze.grid(), path)))
    }
}
