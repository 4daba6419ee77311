use crate::analyze::Analysis;
use crate::error::{ErrorCode, Place, Result};
use crate::grid::cell::SOLID;
use crate::grid::{Ends, Family, Grid, Position};
use crate::read::Source;

/// A maze as a verdict sees it: its cells, and the text that they came from, if any.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub analysis: &'a Analysis,
    pub source: Option<&'a Source>,
}

impl<'a> Puzzle<'a> {
    pub fn grid(self) -> &'a Grid {
        &self.analysis.grid
    }

    pub fn read_as(self) -> Option<Family> {
        self.source.map(|source| source.family)
    }

    /// For a maze from a text, whether an end is neither stated there nor given.
    pub fn ends_guessed(self, given: Ends) -> Option<bool> {
        self.source.map(|source| source.guessed_ends(given).contains(&true))
    }

    /// Where a cell stands in the text.
    pub fn place(self, at: Position) -> Option<Place> {
        self.source.map(|source| source.place(at))
    }

    /// The ends given, or else the maze's own, which its text may put outside the grid.
    pub fn resolve(self, ends: Ends) -> Result<(Position, Option<Position>)> {
        let grid = self.grid();
        let mut ends = ends.inside(grid.mesh)?;
        if let Some(source) = self.source {
            ends = source.ends(grid, ends)?;
        }
        Ok((ends.from.unwrap_or(grid.start()), ends.to))
    }

    /// The same, but inside the grid.
    pub fn ends_inside(self, ends: Ends) -> Result<(Position, Option<Position>)> {
        let mesh = self.grid().mesh;
        let (from, to) = self.resolve(ends)?;
        let to = to.map(|to| mesh.require("the footer's exit, as row,col,", to)).transpose()?;
        Ok((mesh.require("the footer's entry, as row,col,", from)?, to))
    }

    /// The same, and fit to be set as a task. An error here is the instructor's.
    pub fn ends_of_a_task(self, ends: Ends) -> Result<(Position, Option<Position>)> {
        let (from, to) = self.ends_inside(ends)?;
        for (field, end) in [("from", Some(from)), ("to", to)] {
            if let Some(at) = end.filter(|&at| self.grid().cell(at) & SOLID != 0) {
                return Err(
                    ErrorCode::InvalidValue.because(format!("{field} is {},{}, which is a wall", at.row, at.col))
                );
            }
        }
        Ok((from, to))
    }
}
