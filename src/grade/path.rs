//! The verdict on a path.

use serde::Serialize;

use super::findings::{self, Findings};
use super::marks;
use super::puzzle::Puzzle;
use super::rubric::{Credit, Rubric};
use super::task::{ALWAYS, Task};
use super::verdict::{Verdict, note_on_ignored};
use crate::analyze::{Analysis, Check, Digest, Fault};
use crate::error::{Result, counted};
use crate::grid::cell::PATH;
use crate::grid::{Ends, Family, Grid, Path, Position, bits};
use crate::read::{self, Answer, Steps, Submitted, Walk};

/// Which of a path's checks hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PathChecks {
    /// The path begins at the start.
    pub starts_at_start: bool,
    /// Every move goes through a passage.
    pub moves_legal: bool,
    /// The path ends at the exit.
    pub reaches_exit: bool,
    /// No cell comes twice.
    pub no_revisits: bool,
    /// The path is right and none is shorter.
    pub shortest: bool,
    /// The walls are the original's. Only present for a path marked on a redrawn maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walls_unchanged: Option<bool>,
}

/// The verdict on a path. It does not give the solution away.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// Whether every check that counts holds.
    pub valid: bool,
    /// From 0 to 1. Only a valid path gets 1.
    pub score: f64,
    /// What a submitted maze was taken for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_as: Option<Family>,
    /// What the path was taken for: `coordinates`, `moves`, `marks` or `no-path`.
    pub path_read_as: &'static str,
    /// The numbers of the first 100 lines of a submitted text that were taken for prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ignored_lines: Option<Vec<usize>>,
    /// Whether a submitted maze leaves its start or its exit unsaid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_guessed: Option<bool>,
    /// Which checks hold.
    pub checks: PathChecks,
    /// The path's number of moves; null for the answer "no path".
    pub length: Option<usize>,
    /// The moves of a shortest path; null if there is none.
    pub shortest_length: Option<usize>,
    /// The first fault of each failed check.
    pub faults: Vec<Fault>,
    /// The likely cause, where one repair would make the path right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// On request, the submitted cells that lie in the maze: a walk's in its order, and marks in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Position>>,
    #[serde(skip)]
    credit: Credit,
    #[serde(skip)]
    rubric: Rubric,
    #[serde(skip)]
    reason: String,
    #[serde(skip)]
    digest: Option<Digest>,
}

/// Judges the path in `text`, or else the one that the maze's own text carries.
pub fn grade_text(maze: Puzzle, text: Option<&[u8]>, ends: Ends, lists_cells: bool) -> Result<Grade> {
    let (from, to) = if text.is_some() { maze.ends_of_a_task(ends)? } else { maze.resolve(ends)? };
    let task = Task::new(maze, from, to);
    let Submitted { answer, redrawn, ignored_lines } = match text {
        Some(text) => read::path(text, maze.grid(), maze.source)?,
        None => read::carried_path(maze.grid(), maze.source)?,
    };
    if !matches!(answer, Answer::NoPath | Answer::Walk(Walk { steps: Steps::Cells(_), .. })) {
        maze.grid().mesh.require_squares("a path of moves or marks", "give its positions")?;
    }
    let redrawn = redrawn.map(|(grid, source)| (Analysis::new(grid), source));
    let redrawn = redrawn.as_ref().map(|(analysis, source)| Puzzle { analysis, source: Some(source) });
    let of_walk = |walk: &Walk| findings::of_steps(task, ends, &walk.steps, |nth| Some(walk.place(nth)));
    let mut findings = match &answer {
        Answer::NoPath => findings::of_no_path(task),
        Answer::Walk(walk) => of_walk(walk),
        Answer::Marks { also_spelt } => {
            let marked = marks::judge(task, redrawn.unwrap_or(maze));
            if let Some(walk) = also_spelt.as_ref().filter(|walk| marked.contradicts(&of_walk(walk))) {
                return Err(walk.as_a_second_path());
            }
            marked
        }
    };
    findings.faults.extend(redrawn.and_then(|redrawn| marks::changed_wall(maze.grid(), redrawn)));
    let submitted_maze = if text.is_some() { redrawn } else { Some(maze) };
    Ok(Grade {
        ignored_lines: Some(ignored_lines),
        cells: lists_cells.then(|| cells_of(&answer, findings.from, redrawn.unwrap_or(maze).grid(), maze.grid())),
        digest: submitted_maze.map(|maze| maze.analysis.digest()),
        ..Grade::of(task, ends, findings, redrawn.is_some())
    })
}

fn cells_of(answer: &Answer, from: Position, drawn: &Grid, maze: &Grid) -> Vec<Position> {
    let cells: Box<dyn Iterator<Item = Position>> = match answer {
        Answer::NoPath => return Vec::new(),
        Answer::Walk(walk) => walk.steps.cells(from),
        Answer::Marks { .. } => Box::new(bits::places(drawn.cells(), PATH).map(|cell| drawn.position(cell))),
    };
    cells.filter(|&at| maze.contains(at)).take(Grade::MOST_CELLS).collect()
}

pub fn grade_path(maze: Puzzle, path: &Path, ends: Ends) -> Result<Grade> {
    let (from, to) = maze.ends_of_a_task(ends)?;
    let task = Task::new(maze, from, to);
    let findings = findings::of_steps(task, ends, &Steps::Cells(path.cells().collect()), |_| None);
    Ok(Grade::of(task, ends, Findings { read_as: "moves", ..findings }, false))
}

impl Grade {
    /// The most that [`cells`](Self::cells) lists.
    pub const MOST_CELLS: usize = 1_000_000;

    fn of(task: Task, given: Ends, findings: Findings, is_redrawn: bool) -> Self {
        let holds = |check| findings.faults.iter().all(|fault| fault.check != check);
        let [starts_at_start, moves_legal, reaches_exit, no_revisits, shortest] = ALWAYS.map(holds);
        let walls_unchanged = is_redrawn.then(|| holds(Check::WallsUnchanged));
        let unscored = Self {
            valid: true,
            score: 1.0,
            read_as: task.maze.read_as(),
            path_read_as: findings.read_as,
            ignored_lines: None,
            ends_guessed: task.maze.ends_guessed(given),
            checks: PathChecks { starts_at_start, moves_legal, reaches_exit, no_revisits, shortest, walls_unchanged },
            length: findings.length,
            shortest_length: task.shortest,
            faults: findings.faults,
            hint: findings.hint,
            cells: None,
            credit: findings.credit,
            rubric: Rubric::default(),
            reason: String::new(),
            digest: None,
        };
        unscored.scored_by(Rubric::default())
    }

    /// For a maze that a whole class shares, where the same maze is no sign of copying.
    pub(crate) fn without_digest(self) -> Self {
        Self { digest: None, ..self }
    }

    /// The same verdict under an instructor's rubric.
    ///
    /// ```
    /// use mazed::{Ends, Maze, Rubric};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// let detour = maze.grade(Some(b"WENNWSWNW"), Ends::default())?;
    /// assert_eq!(detour.score, 0.833);
    /// let any_way_will_do = Rubric { weights: Some("shortest:0,no_revisits:0".parse()?), partial: None };
    /// assert!(detour.scored_by(any_way_will_do).valid);
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn scored_by(mut self, rubric: Rubric) -> Self {
        self.rubric = rubric;
        if !self.faults.is_empty() {
            (self.score, self.reason) = rubric.score(&self.checks(), &self.credit);
            self.valid = self.score == 1.0;
        }
        self
    }
}

impl Verdict for Grade {
    fn checks(&self) -> Vec<(Check, bool)> {
        let PathChecks { starts_at_start, moves_legal, reaches_exit, no_revisits, shortest, walls_unchanged } =
            self.checks;
        let always = ALWAYS.into_iter().zip([starts_at_start, moves_legal, reaches_exit, no_revisits, shortest]);
        always.chain(walls_unchanged.map(|holds| (Check::WallsUnchanged, holds))).collect()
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
        self.digest
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    fn summary(&self) -> String {
        let moves = |length: Option<usize>| length.map_or("no path".to_owned(), |length| counted(length, "move"));
        format!(
            "Submitted: {}, read as {}. Shortest: {}.{}",
            moves(self.length),
            self.path_read_as,
            moves(self.shortest_length),
            note_on_ignored(self.ignored_lines.as_deref()),
        )
    }
}
