//! The verdict on a maze.

use serde::Serialize;

use super::maze_checks::MazeChecks;
use super::maze_options::{CheckOptions, ClosedCells};
use super::puzzle::Puzzle;
use super::rubric::{Credit, Rubric};
use super::verdict::{Verdict, note_on_ignored};
use super::{algorithm, allowances, maze_hints, maze_score};
use crate::analyze::{Census, Check, Counts, Digest, Fault, evidence};
use crate::error::counted;
use crate::grid::{Ends, Family, Lattice};

/// The verdict on a maze.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether every check that counts holds.
    pub valid: bool,
    /// From 0 to 1. Only a valid maze gets 1.
    pub score: f64,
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
    /// Whether positions or moves come with a submitted maze. A check does not judge them; a grade does.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub spells_out_path: bool,
    /// Equal for equal inner walls.
    pub digest: Digest,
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
    #[serde(skip)]
    rubric: Rubric,
    #[serde(skip)]
    reason: String,
}

pub fn check(as_sent: Puzzle, options: CheckOptions) -> Report {
    let allowed_gaps = options.openings.map_or_else(|| allowances::usual_gaps(as_sent), |exactly| exactly..=exactly);
    let unfinished = allowances::with_uncarved_tiles_unvisited(as_sent, options.algorithm.is_some());
    let decorated = match options.closed {
        Some(ClosedCells::Solid) if as_sent.grid().mesh.is_square() => {
            allowances::with_closed_cells_solid(unfinished.as_ref().map_or(as_sent.grid(), |maze| &maze.grid))
        }
        _ => None,
    };
    let maze = Puzzle { analysis: decorated.as_ref().or(unfinished.as_ref()).unwrap_or(as_sent.analysis), ..as_sent };
    let grid = maze.grid();
    let census = maze.analysis.census();
    let wrong_size = maze.source.and_then(|source| source.size_mismatch(grid));
    let mut report = Report {
        valid: true,
        score: 1.0,
        rows: grid.rows(),
        cols: grid.cols(),
        read_as: maze.read_as(),
        ignored_lines: maze.source.map(|source| source.ignored_lines().to_vec()),
        ends_guessed: maze.ends_guessed(Ends::default()),
        spells_out_path: maze.source.is_some_and(|source| source.spells_out_path),
        digest: as_sent.analysis.digest(),
        checks: MazeChecks {
            size_correct: expects_a_size(maze).then_some(wrong_size.is_none()),
            ..MazeChecks::of(census, allowed_gaps.contains(&census.counts.openings))
        },
        counts: census.counts,
        faults: Vec::new(),
        truncated: false,
        hint: None,
        rubric: options.rubric,
        reason: String::new(),
    };
    let mut credit = Credit::default();
    if !report.checks.all_hold() {
        (report.faults, report.truncated) = evidence::gather(grid, census, &allowed_gaps);
        report.faults.extend(wrong_size.map(|message| Fault::new(Check::SizeCorrect, message, [])));
        report.hint = maze_hints::likely_cause(maze, report.checks, &allowed_gaps);
        credit = maze_score::credit(maze, &allowed_gaps, options.rubric, report.hint.is_some());
    }
    if options.algorithm.is_some() && grid.mesh.is_square() {
        let fault = algorithm::fault(maze.analysis);
        // Without thin walls nothing shows the search, and a check must not pass for lack of evidence.
        let can_tell = fault.is_some() || !allowances::is_one_cell_per_tile(maze) || Lattice::of(grid).is_some();
        let holds = |check| can_tell.then(|| fault.as_ref().is_none_or(|fault| fault.check != check));
        report.checks.depth_first = holds(Check::DepthFirst);
        report.checks.looks_random = holds(Check::LooksRandom);
        report.faults.extend(fault);
    }
    if !report.faults.is_empty() {
        let placed = |fault: Fault| {
            let place = fault.cells.first().and_then(|&at| maze.place(at));
            fault.at(place)
        };
        report.faults = report.faults.into_iter().map(placed).collect();
        (report.score, report.reason) = options.rubric.score(&report.checks(), &credit);
        report.valid = report.score == 1.0;
    }
    report
}

/// Whether an earlier check has shown that this one will find nothing.
pub fn is_known_to_pass(maze: Puzzle, options: CheckOptions) -> bool {
    let is_perfect = |census: &Census| MazeChecks::of(census, census.counts.openings == 0).all_hold();
    let asks_for_more = options.openings.is_some() || options.closed.is_some() || options.algorithm.is_some();
    !asks_for_more && maze.source.is_none() && maze.analysis.kept_census.get().is_some_and(is_perfect)
}

fn expects_a_size(maze: Puzzle) -> bool {
    maze.source.is_some_and(|source| source.options().expects_a_size())
}

impl Verdict for Report {
    fn checks(&self) -> Vec<(Check, bool)> {
        self.checks.list().collect()
    }

    fn score(&self) -> f64 {
        self.score
    }

    fn reason(&self) -> &str {
        &self.reason
    }

    fn rubric(&self) -> Rubric {
        self.rubric
    }

    fn digest(&self) -> Option<Digest> {
        Some(self.digest)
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
