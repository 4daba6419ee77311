//! The likely cause of a faulty path. A hint is given only when its repair makes the path right.

use std::iter::once;

use super::task::Task;
use crate::grid::{Direction, Position};
use crate::read::Steps;

const REVERSED: &str = "The path is reversed: it runs from the exit to the start.";

type Repair<'a> = (&'static str, &'a mut dyn Iterator<Item = Position>);

pub fn likely_cause(task: Task, steps: &Steps) -> Option<String> {
    let first_right = |repairs: &mut [Repair]| {
        repairs.iter_mut().find_map(|(hint, cells)| is_right(task, cells).then(|| (*hint).to_owned()))
    };
    let hint = match steps {
        Steps::Cells(cells) => {
            let each = || cells.iter().copied();
            let one_less = |at: Position| at.toward(Direction::North).toward(Direction::West);
            let is_cell = |at: &Position| at.row % 2 == 1 && at.col % 2 == 1;
            let last = task.to.unwrap_or(task.maze.grid().exit());
            first_right(&mut [
                (REVERSED, &mut each().rev()),
                (
                    "Rows and columns are swapped: positions are row first, then column.",
                    &mut each().map(Position::transposed),
                ),
                ("The positions are counted from 1; rows and columns count from 0.", &mut each().map(one_less)),
                ("The path leaves out the cell that it starts from.", &mut once(task.from).chain(each())),
                ("The path leaves out the exit.", &mut each().chain(once(last))),
                (
                    "The moves are doubled: the positions count the characters of a drawing, walls included, instead of cells.",
                    &mut each().filter(is_cell).map(|at| Position::new(at.row / 2, at.col / 2)),
                ),
            ])
        }
        Steps::Moves(moves) => {
            let (each, from) = (|| moves.iter().copied(), task.from);
            let are_doubled = moves.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
            let flipped = |side: Direction| if side.step().0 == 0 { side } else { side.opposite() };
            first_right(&mut [
                (REVERSED, &mut from.walk(each().rev().map(Direction::opposite))),
                ("The moves are listed in reversed order, the last one first.", &mut from.walk(each().rev())),
                (
                    "The moves are doubled: each is given twice, as if walls took a step of their own. Halved, the path is right.",
                    &mut from.walk(each().step_by(2)).filter(|_| are_doubled),
                ),
                (
                    "Rows and columns are swapped: north and south change the row.",
                    &mut from.walk(each().map(Direction::transposed)),
                ),
                ("North and south are swapped: row 0 is at the top.", &mut from.walk(each().map(flipped))),
            ])
        }
    };
    hint.or_else(|| swapped_ends(task, steps))
}

/// A footer gives its ends as x,y, and programs often print one or both as row,col.
fn swapped_ends(task: Task, steps: &Steps) -> Option<String> {
    let footer = task.maze.source?.footer?;
    let (from, to) = (footer.entry, footer.exit);
    let swaps = [
        ("exit is", from, to.transposed()),
        ("entry is", from.transposed(), to),
        ("ends are", from.transposed(), to.transposed()),
    ];
    let (which, ..) = swaps
        .into_iter()
        .find(|&(_, from, to)| is_right(Task::new(task.maze, from, Some(to)), &mut steps.cells(from)))?;
    Some(format!(
        "Rows and columns are swapped: the footer's {which} printed as row,col instead of x,y. Swapped, the path is right."
    ))
}

fn is_right(task: Task, cells: &mut dyn Iterator<Item = Position>) -> bool {
    let mut at = task.from;
    let mut length = 0;
    let follows = |next: Position| {
        let is_legal = task.maze.grid().joins(at, next);
        (at, length) = (next, length + 1);
        is_legal
    };
    let mut cells = cells;
    cells.next() == Some(task.from) && (&mut cells).all(follows) && task.is_goal(at) && task.shortest == Some(length)
}
