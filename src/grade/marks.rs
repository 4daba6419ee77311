//! Judges a path that is marked on a maze, where the cells come in no order.

use super::findings::{Findings, arrives};
use super::path_score;
use super::puzzle::Puzzle;
use super::rubric::Credit;
use super::task::Task;
use crate::analyze::{Check, Fault, Routes};
use crate::error::counted;
use crate::grid::cell::{PATH, SOLID, WALLS};
use crate::grid::{Direction, Flood, Grid, Position, Square, bits};

/// The path may cross the cell: it has a mark, or a letter such as `S` that would hide one.
const PASSABLE: u8 = 1;
/// The path must cross the cell.
const MARKED: u8 = 2;

/// The marks on a drawing, laid over the task's maze.
struct Marks<'a> {
    task: Task<'a>,
    drawn: Puzzle<'a>,
    cells: Vec<u8>,
}

/// Follows the marks on `drawn` through the task's maze.
pub fn judge<'a>(task: Task<'a>, drawn: Puzzle<'a>) -> Findings {
    let grid = task.maze.grid();
    let findings =
        |length, faults, credit| Findings { read_as: "marks", length, faults, hint: None, credit, from: task.from };
    let nothing = |message| findings(None, task.fail_all(message), path_score::for_nothing());
    if (drawn.grid().rows(), drawn.grid().cols()) != (grid.rows(), grid.cols()) {
        return nothing("The path is marked on a maze of another size.");
    }
    let marks = Marks::new(task, drawn);
    let Some(first) = marks.first() else { return nothing("No cell is marked.") };

    let mut flood = Flood::new(grid.topology(), marks.passages());
    let mut goal = task.is_goal(grid.position(first)).then_some(first);
    let farthest = flood.spread([first], |cell, _| goal = goal.or(task.is_goal(grid.position(cell)).then_some(cell)));
    let moves = Routes::of(&flood).between(first, goal.unwrap_or(farthest), Direction::from_index);
    let trail = || grid.position(first).walk(moves.iter().copied());
    let mut faults = task.judge(trail(), |nth| drawn.place(trail().nth(nth)?));
    if goal.is_none() {
        faults.splice(..0, marks.crossing_of_a_wall(&flood));
    }

    let strays = marks.count() - trail().filter(|&at| marks.cells[grid.index(at)] & MARKED != 0).count();
    let length = moves.len() + if goal.is_some() { strays } else { 0 };
    if strays > 0 && faults.is_empty() {
        faults = marks.faults_of_strays(trail());
    }
    let credit = if faults.is_empty() {
        Credit::default()
    } else if arrives(&faults) {
        marks.less_spare_marks(path_score::for_detour(task, length))
    } else {
        let is_reached = |&cell: &usize| grid.position(first) == task.from && flood.has_reached(cell);
        let reached = marks.all().filter(is_reached).map(|cell| grid.position(cell));
        marks.less_spare_marks(path_score::for_progress(task, reached))
    };
    findings(Some(length), faults, credit)
}

impl<'a> Marks<'a> {
    fn new(task: Task<'a>, drawn: Puzzle<'a>) -> Self {
        let mut cells: Vec<u8> =
            drawn.grid().cells.iter().map(|cell| if cell & PATH != 0 { PASSABLE | MARKED } else { 0 }).collect();
        for puzzle in [task.maze, drawn] {
            let grid = puzzle.grid();
            let [has_start, has_exit] = puzzle.source.map_or([false; 2], |source| source.lettered_ends());
            if has_start {
                cells[grid.index(grid.start())] = PASSABLE;
            }
            if has_exit {
                // Only the task's own exits: a student who draws more of them must not cross for free.
                let is_real = |&cell: &usize| task.is_goal(grid.position(cell)) || cell == grid.index(grid.exit());
                grid.exits().filter(is_real).for_each(|cell| cells[cell] = PASSABLE);
            }
        }
        Self { task, drawn, cells }
    }

    fn grid(&self) -> &Grid {
        self.task.maze.grid()
    }

    fn all(&self) -> impl Iterator<Item = usize> {
        bits::places(&self.cells, PASSABLE)
    }

    fn count(&self) -> usize {
        bits::count(&self.cells, |cell| cell & MARKED != 0)
    }

    fn has(&self, at: Position) -> bool {
        self.grid().contains(at) && self.cells[self.grid().index(at)] != 0
    }

    /// The sides on which a passage leads to another mark.
    fn onward(&self, cell: usize) -> impl Iterator<Item = Direction> {
        let at = self.grid().position(cell);
        self.grid().connected_neighbors(at).filter(move |&side| self.has(at.toward(side)))
    }

    fn passages(&self) -> Vec<u8> {
        let mut passages = vec![0; self.cells.len()];
        self.all().for_each(|cell| passages[cell] = self.onward(cell).map(Direction::wall).sum());
        passages
    }

    /// The start, or else a loose end. A path of one move between two letters needs no mark.
    fn first(&self) -> Option<usize> {
        let grid = self.grid();
        let marked = || bits::places(&self.cells, MARKED);
        let first_marked = marked().next();
        if self.has(self.task.from) && (first_marked.is_some() || self.task.shortest.is_some_and(|moves| moves < 2)) {
            return Some(grid.index(self.task.from));
        }
        let is_loose_end = |&cell: &usize| self.onward(cell).count() < 2 && !self.task.is_goal(grid.position(cell));
        marked().find(is_loose_end).or(first_marked)
    }

    fn crossing_of_a_wall(&self, flood: &Flood<Square>) -> Option<Fault> {
        let grid = self.grid();
        let (at, side) = self.all().filter(|&cell| flood.has_reached(cell)).find_map(|cell| {
            let at = grid.position(cell);
            let leads_on =
                |&side: &Direction| self.has(at.toward(side)) && !flood.has_reached(grid.index(at.toward(side)));
            Some((at, grid.neighbors(at).find(leads_on)?))
        })?;
        let message = format!("The marks go {} from {at} through a wall.", side.name());
        Some(Fault::new(Check::MovesLegal, message, [at, at.toward(side)]).facing(side).at(self.drawn.place(at)))
    }

    /// For marks beside a right trail.
    fn faults_of_strays(&self, trail: impl Iterator<Item = Position>) -> Vec<Fault> {
        let grid = self.grid();
        let mut beside = self.cells.clone();
        trail.for_each(|at| beside[grid.index(at)] = 0);
        let strays = || bits::places(&beside, MARKED);
        let fault = |check, message: String, cell: usize| {
            let others = strays().filter(|&other| other != cell && check == Check::Shortest);
            let cells = std::iter::once(cell).chain(others).map(|cell| grid.position(cell));
            Fault::new(check, message, cells).at(self.drawn.place(grid.position(cell)))
        };
        let first = strays().next().expect("there is a stray mark");
        let dead_end = strays().find(|&cell| self.onward(cell).count() < 2);
        let is_all_marked = self.all().count() == self.floor_count();
        let revisit = dead_end.or(is_all_marked.then_some(first)).map(|cell| {
            let message = format!("A path through every mark, such as {}, has to turn back.", grid.position(cell));
            fault(Check::NoRevisits, message, cell)
        });
        let (count, at) = (counted(strays().count(), "cell"), grid.position(first));
        let message = format!("The way is marked, but so is more: {count} off it, such as {at}.");
        revisit.into_iter().chain([fault(Check::Shortest, message, first)]).collect()
    }

    fn floor_count(&self) -> usize {
        bits::count(&self.grid().cells, |cell| cell & SOLID == 0)
    }

    fn less_spare_marks(&self, credit: Credit) -> Credit {
        let needed = self.task.shortest.map_or(0, |moves| moves + 1);
        let floor_count = self.floor_count();
        let spare = self.all().count().min(floor_count).saturating_sub(needed);
        path_score::less_spare_marks(credit, spare, floor_count - needed)
    }
}

/// The first difference between the inner walls of the two mazes. Doors in the border are no change.
pub fn changed_wall(original: &Grid, redrawn: Puzzle) -> Option<Fault> {
    let sizes = [original, redrawn.grid()].map(|grid| format!("{}x{}", grid.rows(), grid.cols()));
    if sizes[0] != sizes[1] {
        return Some(Fault::new(
            Check::WallsUnchanged,
            format!("The maze is {}, but is redrawn as {}.", sizes[0], sizes[1]),
            [],
        ));
    }
    let (before, after) = (original.passages(), redrawn.grid().passages());
    let cell = before.iter().zip(&after).position(|(before, after)| before != after)?;
    let side = Direction::among((before[cell] ^ after[cell]) & WALLS).next()?;
    let (at, change) = (original.position(cell), if after[cell] & side.wall() == 0 { "adds a" } else { "lacks the" });
    let message = format!("The redrawn maze {change} wall {} of {at}.", side.name());
    let place = redrawn.place(at);
    Some(Fault::new(Check::WallsUnchanged, message, [at, at.toward(side)]).facing(side).at(place))
}
