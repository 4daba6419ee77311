//! Judges a path that is marked on a maze, where the cells come in no order.

use super::puzzle::Puzzle;
use super::task::Task;
use crate::analyze::{Check, Fault, Routes};
use crate::error::counted;
use crate::grid::cell::{PATH, WALLS};
use crate::grid::{Direction, Flood, Grid, Position, bits};

/// The length of the trail that the marks on `drawn` make in the task's maze, and its faults.
pub fn judge(task: Task, drawn: Puzzle) -> (Option<usize>, Vec<Fault>) {
    let grid = task.maze.grid();
    if (drawn.grid().rows(), drawn.grid().cols()) != (grid.rows(), grid.cols()) {
        return (None, task.fail_all("The path is marked on a maze of another size."));
    }
    let is_marked = |at: Position| grid.contains(at) && drawn.grid().cell(at) & PATH != 0;
    let marked = || bits::places(&drawn.grid().cells, PATH);
    let mut passages = vec![0; grid.cells.len()];
    for (cell, at) in marked().map(|cell| (cell, grid.position(cell))) {
        let onward = grid.connected_neighbors(at).filter(|&side| is_marked(at.toward(side)));
        passages[cell] = onward.fold(0, |sides, side| sides | side.wall());
    }
    // A trail that misses the start is followed from a loose end.
    let loose_end = || marked().find(|&cell| passages[cell].count_ones() < 2 && !task.is_goal(grid.position(cell)));
    let first =
        if is_marked(task.from) { Some(grid.index(task.from)) } else { loose_end().or_else(|| marked().next()) };
    let Some(first) = first else { return (None, task.fail_all("No cell is marked.")) };
    let mut flood = Flood::new(grid.topology(), passages);
    let mut goal = task.is_goal(grid.position(first)).then_some(first);
    let farthest = flood.spread([first], |cell, _| goal = goal.or(task.is_goal(grid.position(cell)).then_some(cell)));
    let moves = Routes::of(&flood).between(first, goal.unwrap_or(farthest), Direction::from_index);
    let trail = || grid.position(first).walk(moves.iter().copied());
    let place = |at: Position| drawn.place(at);
    let mut faults = task.judge(trail(), |nth| place(trail().nth(nth)?));

    let crossing = marked().filter(|&cell| goal.is_none() && flood.has_reached(cell)).find_map(|cell| {
        let at = grid.position(cell);
        let leads_on =
            |&side: &Direction| is_marked(at.toward(side)) && !flood.has_reached(grid.index(at.toward(side)));
        Some((at, grid.neighbors(at).find(leads_on)?))
    });
    if let Some((at, side)) = crossing {
        let message = format!("The marks go {} from {at} through a wall.", side.name());
        faults.insert(0, Fault::new(Check::MovesLegal, message, [at, at.toward(side)]).facing(side).at(place(at)));
    }
    let strays = marked().count() - moves.len() - 1;
    if strays > 0 && faults.is_empty() {
        let mut on_trail = vec![false; grid.cells.len()];
        trail().for_each(|at| on_trail[grid.index(at)] = true);
        let off_trail = || marked().filter(|&cell| !on_trail[cell]).map(|cell| grid.position(cell));
        let at = off_trail().next().expect("there is a stray mark");
        let message = format!("The way is marked, but so is more: {} off it, such as {at}.", counted(strays, "cell"));
        faults.push(Fault::new(Check::Shortest, message, off_trail()).at(place(at)));
    }
    (Some(moves.len() + if goal.is_some() { strays } else { 0 }), faults)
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
