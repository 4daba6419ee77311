//! What the verdicts on a maze and on a path have in common.

use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Place;
use crate::maze::{Direction, Position};

/// One thing that must hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Fault {
    /// The check that failed.
    pub check: Check,
    /// What is wrong, in words.
    pub message: String,
    /// The cells involved; a loop's are in order.
    pub cells: Vec<Position>,
    /// Whether `cells` was cut short.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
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

/// A [`Report`](super::Report) or a [`Grade`](super::Grade), as the report formats see it.
pub trait Verdict: Serialize {
    /// Each check in order, and whether it holds.
    fn checks(&self) -> Vec<(Check, bool)>;
    /// The evidence for the failed ones.
    fn faults(&self) -> &[Fault];
    /// The likely cause, where one repair would make the work right.
    fn hint(&self) -> Option<&str>;
    /// The figures, in a line of words.
    fn summary(&self) -> String;
}

/// `count` and its noun, in the plural where needed.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
