//! The checks on a maze or a path, and the evidence for one that fails.

use serde::Serialize;

use crate::error::Place;
use crate::grid::{Direction, Position};

/// One thing that must hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Check {
    /// No cell still has all four walls.
    AllVisited,
    /// The border is closed, but for the gaps allowed.
    BoundariesCorrect,
    /// There is one region.
    AllReachable,
    /// Both cells agree on every wall between them.
    WallsConsistent,
    /// No walk returns to a cell without turning back.
    NoLoops,
    /// No 2x2 block lacks all four inner walls.
    NoOpenAreas,
    /// The maze has the size expected.
    SizeCorrect,
    /// The path begins at the start.
    StartsAtStart,
    /// Every move goes through a passage.
    MovesLegal,
    /// The path ends at the exit.
    ReachesExit,
    /// No cell comes twice.
    NoRevisits,
    /// The path is right and none is shorter.
    Shortest,
    /// A redrawn maze has the original's walls.
    WallsUnchanged,
}

impl Check {
    /// The name in JSON, and the words in a text report.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::AllVisited => ("all_visited", "All cells on board visited"),
            Self::BoundariesCorrect => ("boundaries_correct", "All boundaries correct"),
            Self::AllReachable => ("all_reachable", "All cells reachable"),
            Self::WallsConsistent => ("walls_consistent", "All walls consistent"),
            Self::NoLoops => ("no_loops", "No loops"),
            Self::NoOpenAreas => ("no_open_areas", "No open areas"),
            Self::SizeCorrect => ("size_correct", "Size correct"),
            Self::StartsAtStart => ("starts_at_start", "Starts at the start"),
            Self::MovesLegal => ("moves_legal", "All moves legal"),
            Self::ReachesExit => ("reaches_exit", "Reaches the exit"),
            Self::NoRevisits => ("no_revisits", "No cell visited twice"),
            Self::Shortest => ("shortest", "Shortest path"),
            Self::WallsUnchanged => ("walls_unchanged", "Walls unchanged"),
        }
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
