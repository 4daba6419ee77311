//! The checks on a maze or a path, and the evidence for one that fails.

use serde::Serialize;

use crate::error::Place;
use crate::grid::{Direction, Position};
use crate::names::named_enum;

named_enum! {
    /// One thing that must hold.
    pub enum Check {
        /// No cell still has all four walls.
        AllVisited = "all_visited",
        /// The border is closed, but for the gaps allowed.
        BoundariesCorrect = "boundaries_correct",
        /// There is one region.
        AllReachable = "all_reachable",
        /// Both cells agree on every wall between them.
        WallsConsistent = "walls_consistent",
        /// No walk returns to a cell without turning back.
        NoLoops = "no_loops",
        /// No 2x2 block lacks all four inner walls.
        NoOpenAreas = "no_open_areas",
        /// The maze has the size expected.
        SizeCorrect = "size_correct",
        /// A depth-first search can have carved the maze.
        DepthFirst = "depth_first",
        /// That search did not always take its neighbours in one order.
        LooksRandom = "looks_random",
        /// The path begins at the start.
        StartsAtStart = "starts_at_start",
        /// Every move goes through a passage.
        MovesLegal = "moves_legal",
        /// The path ends at the exit.
        ReachesExit = "reaches_exit",
        /// No cell comes twice.
        NoRevisits = "no_revisits",
        /// The path is right and none is shorter.
        Shortest = "shortest",
        /// A redrawn maze has the original's walls.
        WallsUnchanged = "walls_unchanged",
    }
}

impl Check {
    /// The name in JSON, and the words in a text report.
    pub fn names(self) -> (&'static str, &'static str) {
        let title = match self {
            Self::AllVisited => "All cells on board visited",
            Self::BoundariesCorrect => "All boundaries correct",
            Self::AllReachable => "All cells reachable",
            Self::WallsConsistent => "All walls consistent",
            Self::NoLoops => "No loops",
            Self::NoOpenAreas => "No open areas",
            Self::SizeCorrect => "Size correct",
            Self::DepthFirst => "Carved depth first",
            Self::LooksRandom => "Neighbours chosen at random",
            Self::StartsAtStart => "Starts at the start",
            Self::MovesLegal => "All moves legal",
            Self::ReachesExit => "Reaches the exit",
            Self::NoRevisits => "No cell visited twice",
            Self::Shortest => "Shortest path",
            Self::WallsUnchanged => "Walls unchanged",
        };
        (self.name(), title)
    }
}

/// The evidence for a failed check.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The check that failed.
    pub check: Check,
    /// What is wrong, in words.
    pub message: String,
    /// The cells involved; a loop's are in order.
    pub cells: Vec<Position>,
    /// Whether `cells` was cut short.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub truncated: bool,
    /// The line of the submitted text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The character in that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// The side of the first cell that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// Which of a path's moves is at fault, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_index: Option<usize>,
}

impl Fault {
    // Enough to see what is wrong, and little enough to read.
    pub(crate) const MOST_CELLS: usize = 200;
    pub(crate) const MOST_PER_CHECK: usize = 5;

    pub(crate) fn new(check: Check, message: String, cells: impl IntoIterator<Item = Position>) -> Self {
        let mut rest = cells.into_iter();
        let cells = rest.by_ref().take(Self::MOST_CELLS).collect();
        let truncated = rest.next().is_some();
        Self { check, message, cells, truncated, line: None, column: None, direction: None, move_index: None }
    }

    pub(crate) fn at(self, place: Option<Place>) -> Self {
        Self { line: place.map(|place| place.line), column: place.map(|place| place.column), ..self }
    }

    pub(crate) fn facing(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }
}
