//! What a path has to do, and where one fails to.

use super::puzzle::Puzzle;
use crate::analyze::{Check, Fault, solve};
use crate::error::{Place, counted};
use crate::grid::cell::EXIT;
use crate::grid::{Ends, Position};

pub const ALWAYS: [Check; 5] =
    [Check::StartsAtStart, Check::MovesLegal, Check::ReachesExit, Check::NoRevisits, Check::Shortest];

/// What a path has to do. A maze's text may name ends outside its own grid.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub maze: Puzzle<'a>,
    pub from: Position,
    pub to: Option<Position>,
    pub shortest: Option<usize>,
}

impl<'a> Task<'a> {
    pub fn new(maze: Puzzle<'a>, from: Position, to: Option<Position>) -> Self {
        let is_inside = maze.grid().contains(from) && to.is_none_or(|to| maze.grid().contains(to));
        let shortest = is_inside.then(|| solve(maze.analysis, from, to).path).flatten().map(|path| path.length());
        Self { maze, from, to, shortest }
    }

    /// Where nothing says which end is the start, a path may run from either.
    pub fn the_other_way(self, given: Ends) -> Option<Self> {
        let has_no_direction = self.maze.source?.guessed_ends(given) == [true, true];
        has_no_direction.then(|| Self { from: self.maze.grid().exit(), to: Some(self.from), ..self })
    }

    pub fn is_goal(&self, at: Position) -> bool {
        let grid = self.maze.grid();
        self.to.map_or(grid.contains(at) && grid.cell(at) & EXIT != 0, |to| at == to)
    }

    /// Fails every check, so that a blank answer earns no part of the points.
    pub fn fail_all(&self, message: &str) -> Vec<Fault> {
        ALWAYS.map(|check| Fault::new(check, message.to_owned(), [])).into()
    }

    pub fn judge_no_path(&self) -> Vec<Fault> {
        let message = format!("The answer is that there is no path, but there is one from {}.", self.from);
        self.shortest.map_or(Vec::new(), |_| self.fail_all(&message))
    }

    /// The first fault of each check. `place` finds the text that led to the nth cell.
    pub fn judge(
        &self,
        mut cells: impl Iterator<Item = Position>,
        place: impl Fn(usize) -> Option<Place>,
    ) -> Vec<Fault> {
        let grid = self.maze.grid();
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
            if illegal.is_none() && !grid.joins(at, next) {
                let side = at.direction_to(next).filter(|_| grid.mesh.is_square());
                let what = match side {
                    Some(side) if grid.contains(next) => format!("goes {} from {at} through a wall", side.name()),
                    Some(side) => format!("goes {} from {at} to {next}, outside the maze", side.name()),
                    None if grid.mesh.side_toward(at, next).is_some() => {
                        format!("goes from {at} to {next} through a wall")
                    }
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
