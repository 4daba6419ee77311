use serde::Serialize;
use utoipa::ToSchema;

use super::verdict::{Check, Fault, Verdict, counted};
use super::{Ends, marks, path_hints};
use crate::Maze;
use crate::error::{Place, Result};
use crate::maze::Position;
use crate::maze::cell::EXIT;
use crate::read::{self, Answer, Family};

/// Which of a path's checks hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Grade {
    /// Whether every check holds.
    pub valid: bool,
    /// What a submitted maze was taken for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_as: Option<Family>,
    /// What the path was taken for: `coordinates`, `moves`, `marks` or `no-path`.
    #[schema(value_type = String)]
    pub path_read_as: &'static str,
    /// Which checks hold.
    pub checks: PathChecks,
    /// The path's number of moves; null for the answer "no path".
    #[schema(required)]
    pub length: Option<usize>,
    /// The moves of a shortest path; null if there is none.
    #[schema(required)]
    pub shortest_length: Option<usize>,
    /// The first fault of each failed check.
    pub faults: Vec<Fault>,
    /// The likely cause, where one repair would make the path right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

const ALWAYS: [Check; 5] =
    [Check::StartsAtStart, Check::MovesLegal, Check::ReachesExit, Check::NoRevisits, Check::Shortest];

/// What a path has to do. A maze's text may name ends outside its own grid.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub maze: &'a Maze,
    pub from: Position,
    pub to: Option<Position>,
    pub shortest: Option<usize>,
}

impl Maze {
    /// Judges a path: coordinates, moves, marks on a redrawn maze, or the words "no path".
    /// Without `path`, judges the one that the maze's own text carries. Any shortest path passes.
    ///
    /// ```
    /// use mazed::{Ends, Maze};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// assert!(maze.grade(Some(b"NNWSWNW"), Ends::default())?.valid);
    /// let backwards = maze.grade(Some(b"ESENESS"), Ends::default())?;
    /// assert!(backwards.hint.unwrap().contains("reversed"));
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn grade(&self, path: Option<&[u8]>, ends: Ends) -> Result<Grade> {
        let (from, to) = self.resolve(ends)?;
        let task = Task::new(self, from, to);
        let redrawn;
        let (answer, carrier) = match path {
            Some(text) => {
                let (answer, maze) = read::path(text, self)?;
                redrawn = maze;
                (answer, redrawn.as_ref())
            }
            None => (read::carried_path(self)?, None),
        };
        let (path_read_as, length, mut faults, hint) = match &answer {
            Answer::NoPath => ("no-path", None, task.judge_no_path(), None),
            Answer::Marks => {
                let (length, faults) = marks::judge(task, carrier.unwrap_or(self));
                ("marks", length, faults, None)
            }
            Answer::Walk(walk) => {
                let faults = task.judge(walk.cells(task.from), |nth| Some(walk.place(nth)));
                let hint = if faults.is_empty() { None } else { path_hints::likely_cause(task, walk) };
                (walk.spelling(), Some(walk.length()), faults, hint)
            }
        };
        faults.extend(carrier.and_then(|redrawn| marks::changed_wall(&self.grid, redrawn)));
        let holds = |check| faults.iter().all(|fault| fault.check != check);
        let [starts_at_start, moves_legal, reaches_exit, no_revisits, shortest] = ALWAYS.map(holds);
        let walls_unchanged = carrier.map(|_| holds(Check::WallsUnchanged));
        let checks = PathChecks { starts_at_start, moves_legal, reaches_exit, no_revisits, shortest, walls_unchanged };
        let (valid, read_as, shortest_length) = (faults.is_empty(), self.read_as(), task.shortest);
        Ok(Grade { valid, read_as, path_read_as, checks, length, shortest_length, faults, hint })
    }
}

impl<'a> Task<'a> {
    pub fn new(maze: &'a Maze, from: Position, to: Option<Position>) -> Self {
        let is_inside = maze.grid.contains(from) && to.is_none_or(|to| maze.grid.contains(to));
        let shortest = is_inside.then(|| maze.shortest(from, to).path).flatten().map(|path| path.moves.len());
        Self { maze, from, to, shortest }
    }

    pub fn is_goal(&self, at: Position) -> bool {
        let grid = &self.maze.grid;
        self.to.map_or(grid.contains(at) && grid.cell(at) & EXIT != 0, |to| at == to)
    }

    /// Fails every check, so that a blank answer earns no part of the points.
    pub fn fail_all(&self, message: &str) -> Vec<Fault> {
        ALWAYS.map(|check| Fault::new(check, message.to_owned(), [])).into()
    }

    fn judge_no_path(&self) -> Vec<Fault> {
        let message = format!("The answer is that there is no path, but there is one from {}.", self.from);
        self.shortest.map_or(Vec::new(), |_| self.fail_all(&message))
    }

    /// The first fault of each check. `place` finds the text that led to the nth cell.
    pub fn judge(
        &self,
        mut cells: impl Iterator<Item = Position>,
        place: impl Fn(usize) -> Option<Place>,
    ) -> Vec<Fault> {
        let grid = &self.maze.grid;
        let fault = |check, message, cells: &[Position], nth| {
            Fault::new(check, message, cells.iter().copied().filter(|&at| grid.contains(at))).at(place(nth))
        };
        let Some(first) = cells.next() else { return self.fail_all("The path is empty.") };
        let mut visited = vec![0u64; grid.cells.len().div_ceil(64)];
        let mut is_revisit = |at: Position| {
            grid.contains(at) && {
                let (word, bit) = (&mut visited[grid.index(at) / 64], 1 << (grid.index(at) % 64));
                std::mem::replace(word, *word | bit) & bit != 0
            }
        };
        is_revisit(first);
        let (mut at, mut length, mut illegal, mut revisit) = (first, 0, None, None);
        for next in cells {
            let side = at.direction_to(next);
            if illegal.is_none() && !side.is_some_and(|side| grid.has_passage(at, side)) {
                let what = match side {
                    Some(side) if grid.contains(next) => format!("goes {} from {at} through a wall", side.name()),
                    Some(side) => format!("goes {} from {at} to {next}, outside the maze", side.name()),
                    None => format!("jumps from {at} to {next}, which is no neighbour"),
                };
                let found = fault(Check::MovesLegal, format!("Move {} {what}.", length + 1), &[at, next], length + 1);
                illegal = Some(Fault { direction: side, move_index: Some(length), ..found });
            }
            if is_revisit(next) && revisit.is_none() {
                let found =
                    fault(Check::NoRevisits, format!("Move {} returns to {next}.", length + 1), &[next], length + 1);
                revisit = Some(Fault { move_index: Some(length), ..found });
            }
            (at, length) = (next, length + 1);
        }
        if length == 0 && !self.is_goal(at) {
            return self.fail_all(&format!("The path never leaves {at}."));
        }
        let wrong_start = (first != self.from).then(|| {
            fault(Check::StartsAtStart, format!("The path begins at {first}, not at {}.", self.from), &[first], 0)
        });
        let wrong_end = (!self.is_goal(at)).then(|| {
            let message = format!("The path ends at {at}, not at {}.", self.to.unwrap_or(grid.exit()));
            fault(Check::ReachesExit, message, &[at], length)
        });
        let is_a_way = wrong_start.is_none() && illegal.is_none() && wrong_end.is_none();
        let not_shortest = match self.shortest {
            None => Some("There is no path between the start and the exit.".to_owned()),
            Some(_) if !is_a_way => {
                Some("Only a legal path from the start to the exit can be the shortest.".to_owned())
            }
            Some(best) => {
                (length > best).then(|| format!("The path takes {}, and {best} are enough.", counted(length, "move")))
            }
        };
        let not_shortest = not_shortest.map(|message| Fault::new(Check::Shortest, message, []));
        [wrong_start, illegal, wrong_end, revisit, not_shortest].into_iter().flatten().collect()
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
            "Submitted: {}, read as {}. Shortest: {}.",
            moves(self.length),
            self.path_read_as,
            moves(self.shortest_length)
        )
    }
}
