//! The verdict on a maze.

use serde::{Deserialize, Serialize};

use super::maze_checks::MazeChecks;
use super::maze_hints;
use super::puzzle::Puzzle;
use super::verdict::{Verdict, note_on_ignored};
use crate::analyze::{Census, Check, Counts, Fault, evidence};
use crate::error::counted;
use crate::grid::{Ends, Family};

/// An entrance and an exit.
const DOORS_IN_A_DRAWING: usize = 2;

/// What a check demands beyond a perfect maze.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct CheckOptions {
    /// The exact number of gaps in the border. By default none, or up to two in a drawing.
    pub openings: Option<usize>,
}

/// The verdict on a maze.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether every check holds.
    pub valid: bool,
    /// The height in cells.
    pub rows: usize,
    /// The width in cells.
    pub cols: usize,
    /// What a submitted text was taken for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_as: Option<Family>,
    /// The numbers of the first 100 lines of a submitted text that were taken for prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ignored_lines: Option<Vec<usize>>,
    /// Whether a submitted maze leaves its start or its exit unsaid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_guessed: Option<bool>,
    /// Which checks hold.
    pub checks: MazeChecks,
    /// The numbers behind them.
    pub counts: Counts,
    /// Evidence for each failed check.
    pub faults: Vec<Fault>,
    /// Whether there are more faults, or cells in a fault, than are listed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub truncated: bool,
    /// The likely cause, where one repair would make the maze right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

pub fn check(maze: Puzzle, options: CheckOptions) -> Report {
    let grid = maze.grid();
    let census = maze.analysis.census();
    let allowed_gaps = match options.openings {
        Some(exactly) => exactly..=exactly,
        None if maze.read_as().is_some_and(Family::is_drawing) => 0..=DOORS_IN_A_DRAWING,
        None => 0..=0,
    };
    let wrong_size = maze.source.and_then(|source| source.size_mismatch(grid));
    let checks = MazeChecks {
        size_correct: expects_a_size(maze).then_some(wrong_size.is_none()),
        ..MazeChecks::of(census, allowed_gaps.contains(&census.counts.openings))
    };
    let mut report = Report {
        valid: checks.all_hold(),
        rows: grid.rows(),
        cols: grid.cols(),
        read_as: maze.read_as(),
        ignored_lines: maze.source.map(|source| source.ignored_lines().to_vec()),
        ends_guessed: maze.ends_guessed(Ends::default()),
        checks,
        counts: census.counts,
        faults: Vec::new(),
        truncated: false,
        hint: None,
    };
    if !report.valid {
        let (faults, truncated) = evidence::gather(grid, census, &allowed_gaps);
        for fault in faults {
            let place = fault.cells.first().and_then(|&at| maze.place(at));
            report.faults.push(fault.at(place));
        }
        report.faults.extend(wrong_size.map(|message| Fault::new(Check::SizeCorrect, message, [])));
        report.truncated = truncated;
        report.hint = maze_hints::likely_cause(maze, checks, &allowed_gaps);
    }
    report
}

/// Whether an earlier check has shown that this one will find nothing.
pub fn is_known_to_pass(maze: Puzzle, options: CheckOptions) -> bool {
    let is_perfect = |census: &Census| MazeChecks::of(census, census.counts.openings == 0).all_hold();
    options.openings.is_none() && !expects_a_size(maze) && maze.analysis.kept_census.get().is_some_and(is_perfect)
}

fn expects_a_size(maze: Puzzle) -> bool {
    maze.source.is_some_and(|source| source.options().expects_a_size())
}

impl Verdict for Report {
    fn checks(&self) -> Vec<(Check, bool)> {
        self.checks.list().collect()
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    fn summary(&self) -> String {
        let Counts { cells, passages, regions, loops, openings } = self.counts;
        let counts =
            [(cells, "cell"), (passages, "passage"), (regions, "region"), (loops, "loop"), (openings, "opening")];
        format!(
            "The {}x{} maze{} has {}.{}{}",
            self.rows,
            self.cols,
            self.read_as.map_or(String::new(), |family| format!(", read as {family},")),
            counts.map(|(count, noun)| counted(count, noun)).join(", "),
            if self.truncated { " The list of faults is cut short." } else { "" },
            note_on_ignored(self.ignored_lines.as_deref()),
        )
    }
}
