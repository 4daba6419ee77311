//! The checks `depth_first` and `looks_random`, with their evidence.

use crate::analyze::search::{self, FixedOrder};
use crate::analyze::{Analysis, Census, Check, Fault};
use crate::error::counted;
use crate::grid::{Grid, Lattice, Position};

/// The reason why the stack backtracker cannot have carved this maze, if there is one.
pub fn fault(maze: &Analysis) -> Option<Fault> {
    match Lattice::of(&maze.grid) {
        Some(lattice) => fault_in(&lattice.grid, &Census::of(&lattice.grid), |cell| lattice.tile_of(cell)),
        None => fault_in(&maze.grid, maze.census(), |cell| cell),
    }
}

/// `as_printed` gives a cell's position in the maze that the user sent.
fn fault_in(grid: &Grid, census: &Census, as_printed: impl Fn(Position) -> Position) -> Option<Fault> {
    if census.counts.regions > 1 || census.counts.loops > 0 {
        let message = "A depth-first search reaches every cell and leaves no loop.".to_owned();
        return Some(Fault::new(Check::DepthFirst, message, []));
    }
    let position = |cell: usize| as_printed(grid.position(cell));
    let first_cells = search::first_cells(grid);
    if first_cells.unexplained_walls > 0 {
        let first = first_cells.cells[0];
        let wall = search::unexplained_wall(grid, first).expect("such a wall has been counted");
        let cells = [position(wall.cell), position(wall.beyond)];
        let message = format!(
            "No depth-first search carves this maze. The best first cell, {}, leaves {} unexplained: {} and {} lie in \
             different branches, but a search that reached either would have gone on to the other before backing out.",
            position(first),
            counted(first_cells.unexplained_walls, "wall"),
            cells[0],
            cells[1],
        );
        return Some(Fault::new(Check::DepthFirst, message, cells).facing(wall.side));
    }
    first_cells.cells.into_iter().find_map(|first| {
        let order = search::fixed_order(grid, first)?;
        let message = format!(
            "A search from {} takes its neighbours in one order in all of its {} choices: {}.",
            position(first),
            order.choices,
            in_words(&order)
        );
        Some(Fault::new(Check::LooksRandom, message, [position(first)]))
    })
}

fn in_words(order: &FixedOrder) -> String {
    const TURNS: [&str; 4] = ["straight on", "left", "back", "right"];
    let names = order.sides.map(|side| if order.is_relative { TURNS[side as usize] } else { side.name() });
    names.into_iter().filter(|&name| name != "back").collect::<Vec<_>>().join(", ")
}
