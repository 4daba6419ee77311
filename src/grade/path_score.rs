//! The rule for a faulty path. It earns up to 0.6 for how much nearer to the exit it gets before
//! its first illegal move. One that ends on the exit earns up to 0.3 more, for how short it is.

use super::rubric::Credit;
use super::task::Task;
use crate::analyze::{distances, distances_to};
use crate::error::counted;
use crate::grid::Position;

const FOR_PROGRESS: f64 = 0.6;
const FOR_SHORTNESS: f64 = 0.3;

/// For a path of `length` moves, all legal, from the start to the exit.
pub fn for_detour(task: Task, length: usize) -> Credit {
    let shortest = task.shortest.unwrap_or(0);
    Credit {
        share: FOR_PROGRESS + FOR_SHORTNESS * shortest as f64 / length.max(1) as f64,
        reason: format!("The path arrives after {}, and {shortest} are enough.", counted(length, "move")),
    }
}

/// For any other path, given the cells that it has `reached` from the start by legal moves.
pub fn for_progress(task: Task, reached: impl Iterator<Item = Position>) -> Credit {
    let grid = task.maze.grid();
    let mut reached = reached.peekable();
    let Some(shortest) = task.shortest.filter(|_| reached.peek().is_some()) else { return for_nothing() };
    let distances = match task.to {
        Some(to) => distances_to(grid, || std::iter::once(grid.index(to))),
        None => distances(grid),
    };
    let nearest = reached.map(|at| distances[grid.index(at)] as usize).fold(shortest, usize::min);
    let progress = shortest - nearest;
    Credit {
        share: FOR_PROGRESS * progress as f64 / shortest.max(1) as f64,
        reason: format!(
            "The exit is {} from the start, and the legal part of the path gets {progress} nearer to it.",
            counted(shortest, "move")
        ),
    }
}

pub fn for_nothing() -> Credit {
    Credit { share: 0.0, reason: "No part of the answer leads from the start toward the exit.".into() }
}

/// Marks come in no order, so marking everything would always arrive. A few `spare` marks beyond a
/// shortest path's cost little, and marking all of the `other_cells` costs everything.
pub fn less_spare_marks(credit: Credit, spare: usize, other_cells: usize) -> Credit {
    if spare == 0 {
        return credit;
    }
    Credit {
        share: credit.share * (1.0 - (spare as f64 / other_cells as f64).powi(2)),
        reason: format!("{} Of the {other_cells} cells that need no mark, {spare} have one.", credit.reason),
    }
}

/// The cells of a path up to its first illegal move; none if it does not begin at the start.
pub fn legal_beginning(task: Task, cells: impl Iterator<Item = Position>) -> impl Iterator<Item = Position> {
    let mut previous: Option<Position> = None;
    cells.take_while(move |&at| match previous.replace(at) {
        None => at == task.from && task.maze.grid().contains(at),
        Some(before) => task.maze.grid().joins(before, at),
    })
}
