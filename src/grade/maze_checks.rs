use serde::Serialize;

use crate::analyze::{Census, Check};

/// Which of a maze's checks hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MazeChecks {
    /// No cell still has all four walls.
    pub all_visited: bool,
    /// The border is closed, but for the gaps allowed.
    pub boundaries_correct: bool,
    /// There is one region.
    pub all_reachable: bool,
    /// Both cells agree on every wall between them.
    pub walls_consistent: bool,
    /// There is at most one way between any two cells.
    pub no_loops: bool,
    /// No 2x2 block lacks all four inner walls.
    pub no_open_areas: bool,
    /// The size is the one expected. Only present with `rows` or `cols`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size_correct: Option<bool>,
    /// A depth-first search can have carved the maze. Only present with `algorithm`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth_first: Option<bool>,
    /// That search did not always take its neighbours in one order. Only present with `algorithm`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub looks_random: Option<bool>,
}

impl MazeChecks {
    pub(super) fn of(census: &Census, boundaries_correct: bool) -> Self {
        Self {
            all_visited: census.sealed_cells == 0,
            boundaries_correct,
            all_reachable: census.counts.regions == 1,
            walls_consistent: census.one_sided_walls == 0,
            no_loops: census.counts.loops == 0,
            no_open_areas: census.open_areas == 0,
            size_correct: None,
            depth_first: None,
            looks_random: None,
        }
    }

    pub(super) fn list(self) -> impl Iterator<Item = (Check, bool)> {
        let always = [
            (Check::AllVisited, self.all_visited),
            (Check::BoundariesCorrect, self.boundaries_correct),
            (Check::AllReachable, self.all_reachable),
            (Check::WallsConsistent, self.walls_consistent),
            (Check::NoLoops, self.no_loops),
            (Check::NoOpenAreas, self.no_open_areas),
        ];
        let on_request = [
            (Check::SizeCorrect, self.size_correct),
            (Check::DepthFirst, self.depth_first),
            (Check::LooksRandom, self.looks_random),
        ];
        always.into_iter().chain(on_request.into_iter().filter_map(|(check, holds)| Some((check, holds?))))
    }

    pub(super) fn all_hold(self) -> bool {
        self.list().all(|(_, holds)| holds)
    }
}
