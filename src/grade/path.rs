//! The verdict on a path.

use serde::Serialize;

use super::puzzle::Puzzle;
use super::task::{ALWAYS, Task};
use super::verdict::{Verdict, note_on_ignored};
use super::{marks, path_hints};
use crate::analyze::{Analysis, Check, Fault};
use crate::error::{Place, Result, counted};
use crate::grid::{Ends, Family, Path, Position};
use crate::read::{self, Answer, Steps, Submitted};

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
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// Whether every check holds.
    pub valid: bool,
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
}

/// What judging an answer has found.
struct Findings {
    read_as: &'static str,
    length: Option<usize>,
    faults: Vec<Fault>,
    hint: Option<String>,
    is_redrawn: bool,
}

/// Judges the path in `text`, or else the one that the maze's own text carries.
pub fn grade_text(maze: Puzzle, text: Option<&[u8]>, ends: Ends) -> Result<Grade> {
    let (from, to) = maze.resolve(ends)?;
    let task = Task::new(maze, from, to);
    let Submitted { answer, redrawn, ignored_lines } = match text {
        Some(text) => read::path(text, maze.grid(), maze.source)?,
        None => read::carried_path(maze.grid(), maze.source)?,
    };
    let redrawn = redrawn.map(|(grid, source)| (Analysis::new(grid), source));
    let redrawn = redrawn.as_ref().map(|(analysis, source)| Puzzle { analysis, source: Some(source) });
    let (read_as, length, mut faults, hint) = match &answer {
        Answer::NoPath => ("no-path", None, task.judge_no_path(), None),
        Answer::Marks => {
            let (length, faults) = marks::judge(task, redrawn.unwrap_or(maze));
            ("marks", length, faults, None)
        }
        Answer::Walk(walk) => {
            let faults = judge_either_way(task, ends, |from| walk.steps.cells(from), |nth| Some(walk.place(nth)));
            let hint = if faults.is_empty() { None } else { path_hints::likely_cause(task, &walk.steps) };
            (walk.spelling(), Some(walk.length()), faults, hint)
        }
    };
    faults.extend(redrawn.and_then(|redrawn| marks::changed_wall(maze.grid(), redrawn)));
    let grade = Grade::of(task, ends, Findings { read_as, length, faults, hint, is_redrawn: redrawn.is_some() });
    Ok(Grade { ignored_lines: Some(ignored_lines), ..grade })
}

pub fn grade_path(maze: Puzzle, path: &Path, ends: Ends) -> Result<Grade> {
    let (from, to) = maze.resolve(ends)?;
    let task = Task::new(maze, from, to);
    let faults = judge_either_way(task, ends, |_| path.cells(), |_| None);
    let hint =
        if faults.is_empty() { None } else { path_hints::likely_cause(task, &Steps::Cells(path.cells().collect())) };
    Ok(Grade::of(
        task,
        ends,
        Findings { read_as: "moves", length: Some(path.moves.len()), faults, hint, is_redrawn: false },
    ))
}

/// Where nothing says which end is the start, a path may run from either. `cells` sets out from one.
fn judge_either_way<Cells: Iterator<Item = Position>>(
    task: Task,
    given: Ends,
    cells: impl Fn(Position) -> Cells,
    place: impl Fn(usize) -> Option<Place>,
) -> Vec<Fault> {
    let faults = task.judge(cells(task.from), &place);
    let has_no_direction = task.maze.source.is_some_and(|source| source.guessed_ends(given) == [true, true]);
    if faults.is_empty() || !has_no_direction {
        return faults;
    }
    let back = Task { from: task.maze.grid().exit(), to: Some(task.from), ..task };
    let faults_back = back.judge(cells(back.from), &place);
    if faults_back.len() < faults.len() { faults_back } else { faults }
}

impl Grade {
    fn of(task: Task, given: Ends, findings: Findings) -> Self {
        let holds = |check| findings.faults.iter().all(|fault| fault.check != check);
        let [starts_at_start, moves_legal, reaches_exit, no_revisits, shortest] = ALWAYS.map(holds);
        let walls_unchanged = findings.is_redrawn.then(|| holds(Check::WallsUnchanged));
        Self {
            valid: findings.faults.is_empty(),
            read_as: task.maze.read_as(),
            path_read_as: findings.read_as,
            ignored_lines: None,
            ends_guessed: task.maze.ends_guessed(given),
            checks: PathChecks { starts_at_start, moves_legal, reaches_exit, no_revisits, shortest, walls_unchanged },
            length: findings.length,
            shortest_length: task.shortest,
            faults: findings.faults,
            hint: findings.hint,
        }
    }
}

impl Verdict for Grade {
    fn checks(&self) -> Vec<(Check, bool)> {
        let PathChecks { starts_at_start, moves_legal, reaches_exit, no_revisits, shortest, walls_unchanged } =
            self.checks;
        let always = ALWAYS.into_iter().zip([starts_at_start, moves_legal, reaches_exit, no_revisits, shortest]);
        always.chain(walls_unchanged.map(|holds| (Check::WallsUnchanged, holds))).collect()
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
