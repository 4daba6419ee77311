use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::verdict::{Check, Fault, Verdict, counted};
use super::{Census, Counts, evidence, maze_hints};
use crate::Maze;
use crate::read::Family;

/// What a check demands beyond a perfect maze.
#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
pub struct CheckOptions {
    /// The exact number of gaps in the border. By default none, or up to two in a drawing.
    #[arg(long)]
    pub openings: Option<usize>,
}

/// Which of a maze's checks hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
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
}

/// The verdict on a maze.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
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
    /// Which checks hold.
    pub checks: MazeChecks,
    /// The numbers behind them.
    pub counts: Counts,
    /// Evidence for each failed check.
    pub faults: Vec<Fault>,
    /// Whether there are more faults, or cells in a fault, than are listed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub truncated: bool,
    /// The likely cause, where one repair would make the maze right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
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
        }
    }

    fn list(self) -> impl Iterator<Item = (Check, bool)> {
        let always = [
            (Check::AllVisited, self.all_visited),
            (Check::BoundariesCorrect, self.boundaries_correct),
            (Check::AllReachable, self.all_reachable),
            (Check::WallsConsistent, self.walls_consistent),
            (Check::NoLoops, self.no_loops),
            (Check::NoOpenAreas, self.no_open_areas),
        ];
        always.into_iter().chain(self.size_correct.map(|holds| (Check::SizeCorrect, holds)))
    }

    pub(super) fn all_hold(self) -> bool {
        self.list().all(|(_, holds)| holds)
    }
}

impl Maze {
    /// Judges the cells, whatever made them. Linear time; evidence is sought only after a failure.
    ///
    /// ```
    /// use mazed::{CheckOptions, Grid, Maze};
    ///
    /// let room = Maze::from(Grid::new(2, 2, vec![35, 9, 6, 12])?);
    /// let report = room.check(CheckOptions::default());
    /// assert!(!report.checks.no_loops);
    /// assert_eq!(report.faults[0].cells.len(), 4);
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn check(&self, options: CheckOptions) -> Report {
        let (grid, source) = (&self.grid, self.source.as_deref());
        let census = self.census.get_or_init(|| Census::of(grid));
        let doors = if self.read_as().is_some_and(Family::is_drawing) { 2 } else { 0 };
        let allowed_gaps = options.openings.map_or(0..=doors, |exactly| exactly..=exactly);
        let size_fault = source.and_then(|source| source.size_mismatch(grid));
        let checks = MazeChecks {
            size_correct: source.filter(|source| source.options.expects_a_size()).map(|_| size_fault.is_none()),
            ..MazeChecks::of(census, allowed_gaps.contains(&census.counts.openings))
        };
        let (valid, counts) = (checks.all_hold(), census.counts);
        let (rows, cols, read_as) = (grid.rows(), grid.cols(), self.read_as());
        let mut report =
            Report { valid, rows, cols, read_as, checks, counts, faults: Vec::new(), truncated: false, hint: None };
        if !valid {
            let (faults, truncated) = evidence::gather(grid, census, &allowed_gaps);
            let place = |fault: &Fault| Some(source?.place(grid.index(*fault.cells.first()?)));
            let size_fault = size_fault.map(|message| Fault::new(Check::SizeCorrect, message, []));
            report.faults =
                faults.into_iter().map(|fault| (place(&fault), fault)).map(|(place, fault)| fault.at(place)).collect();
            report.faults.extend(size_fault);
            report.truncated = truncated;
            report.hint = maze_hints::likely_cause(self, checks, &allowed_gaps);
        }
        report
    }

    /// Whether an earlier check has shown that this one will find nothing.
    pub(crate) fn is_known_to_pass(&self, options: CheckOptions) -> bool {
        let is_sound = |census: &Census| MazeChecks::of(census, census.counts.openings == 0).all_hold();
        let expects_a_size = self.source.as_ref().is_some_and(|source| source.options.expects_a_size());
        options.openings.is_none() && !expects_a_size && self.census.get().is_some_and(is_sound)
    }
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
            "The {}x{} maze{} has {}.{}",
            self.rows,
            self.cols,
            self.read_as.map_or(String::new(), |family| format!(", read as {family},")),
            counts.map(|(count, noun)| counted(count, noun)).join(", "),
            if self.truncated { " The list of faults is cut short." } else { "" },
        )
    }
}
