//! What an instructor can ask of a maze.

use serde::Deserialize;

use super::rubric::Rubric;
use crate::error::Result;
use crate::grid::Mesh;
use crate::names::named_enum;

/// What a check demands beyond a perfect maze, and how it scores.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct CheckOptions {
    /// The exact number of gaps in the border. By default none, or up to two in a drawing.
    pub openings: Option<usize>,
    /// What a cell with all four walls is; unvisited by default.
    pub closed: Option<ClosedCells>,
    /// The algorithm that must have carved the maze. Only for the square grid.
    pub algorithm: Option<AssignedAlgorithm>,
    /// How the checks count.
    #[serde(flatten)]
    pub rubric: Rubric,
}

impl CheckOptions {
    /// Refuses a check that cannot be made on that grid.
    pub(crate) fn require_possible(&self, mesh: Mesh) -> Result<()> {
        self.algorithm.map_or(Ok(()), |_| mesh.require_squares("the check of the algorithm", "leave algorithm out"))
    }
}

named_enum! {
    /// What a cell with all four walls is.
    pub enum ClosedCells {
        /// A cell that the carving missed.
        Unvisited = "unvisited",
        /// Decoration, unless most cells are closed.
        Solid = "solid",
    }
}

named_enum! {
    /// An algorithm whose work a check can recognise.
    pub enum AssignedAlgorithm {
        /// A depth-first search that takes its neighbours at random.
        Backtracker = "backtracker",
    }
}
