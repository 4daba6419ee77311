//! Whether a perfect maze is the work of a depth-first search, and of a random one.
//!
//! Such a search leaves a cell for good only when all of its neighbours are visited. So wherever it
//! leaves a wall, one of the wall's two cells lies on the way from the first cell to the other. The
//! converse holds too: a maze with such a first cell can be carved by following its passages.

use std::ops::ControlFlow::{self, Break, Continue};

use super::tour::{Wall, tour};
use crate::grid::cell::SOLID;
use crate::grid::{Direction, Grid, Square, Topology};

/// Each inner wall shows one choice. With this many, chance alone keeps to one order in less than
/// one maze in ten million.
const WALLS_TO_TELL: usize = 32;
/// A rectangle has no more possible first cells than this.
const FIRST_CELLS_KEPT: usize = 2;

/// The first cells that explain the most walls.
pub struct FirstCells {
    pub cells: Vec<usize>,
    /// How many walls a search from one of them would not have left.
    pub unexplained_walls: usize,
}

/// Tries every first cell at once, in linear time.
///
/// Hang the maze from any cell. A wall is explained from the first cells that lie in the branch of
/// one of its two cells, seen from the other, and those are whole subtrees or what is left beside
/// one. So each wall is noted at the tops of two subtrees, and the notes are summed on the way down.
pub fn first_cells(grid: &Grid) -> FirstCells {
    let top = grid.cells.iter().position(|cell| cell & SOLID == 0).expect("a grid has a cell");
    let square = grid.topology();
    let mut unexplained = vec![0i32; grid.cells.len()];
    let mut everywhere = 0;
    let mut parents_first = Vec::with_capacity(grid.cells.len());
    let enter = |cell, way_in: Direction| parents_first.push(Square::pack(cell, way_in.opposite() as usize));
    let _: ControlFlow<()> = tour(grid, top, enter, |wall| {
        unexplained[wall.cell] -= 1;
        if wall.faces_an_ancestor() {
            unexplained[square.neighbor(wall.beyond, wall.way_on() as usize)] += 1;
        } else {
            everywhere += 1;
            unexplained[wall.beyond] -= 1;
        }
        Continue(())
    });

    unexplained[top] += everywhere;
    let mut fewest = unexplained[top];
    let mut cells = vec![top];
    for (cell, way_back) in parents_first.into_iter().map(Square::unpack) {
        unexplained[cell] += unexplained[square.neighbor(cell, way_back)];
        if unexplained[cell] < fewest {
            fewest = unexplained[cell];
            cells.clear();
        }
        if unexplained[cell] == fewest && cells.len() < FIRST_CELLS_KEPT {
            cells.push(cell);
        }
    }
    FirstCells { cells, unexplained_walls: fewest as usize }
}

/// A wall that a search from `first` would not have left.
pub fn unexplained_wall(grid: &Grid, first: usize) -> Option<Wall> {
    tour(grid, first, |_, _| {}, |wall| if wall.faces_an_ancestor() { Continue(()) } else { Break(wall) }).break_value()
}

/// An order in which a search takes its neighbours every time.
pub struct FixedOrder {
    /// With `is_relative`, north stands for straight on, west for left, and so on.
    pub sides: [Direction; 4],
    pub is_relative: bool,
    pub choices: usize,
}

/// How often one side was taken while another was free too.
#[derive(Default)]
struct Preferences([[usize; 4]; 4]);

impl Preferences {
    fn note(&mut self, taken: usize, passed_over: usize) {
        self.0[taken % 4][passed_over % 4] += 1;
    }

    fn go_both_ways(&self) -> bool {
        (0..4).any(|one| (0..one).any(|other| self.0[one][other] > 0 && self.0[other][one] > 0))
    }

    fn as_fixed_order(&self, is_relative: bool) -> Option<FixedOrder> {
        let choices = self.0.as_flattened().iter().sum();
        let mut sides = Direction::ALL;
        sides.sort_by_key(|&side| {
            let defeats = self.0.iter().filter(|wins| wins[side as usize] > 0).count();
            (self.0[side as usize] == [0; 4], defeats)
        });
        (choices >= WALLS_TO_TELL && !self.go_both_ways()).then_some(FixedOrder { sides, is_relative, choices })
    }
}

/// The one order that explains a search from `first`, by the compass or by the way that it faces.
///
/// At a wall, the ancestor's neighbour was still unvisited when the search took another side instead.
pub fn fixed_order(grid: &Grid, first: usize) -> Option<FixedOrder> {
    let mut by_compass = Preferences::default();
    let mut by_heading = Preferences::default();
    let walk = tour(
        grid,
        first,
        |_, _| {},
        |wall| {
            let taken = wall.way_on() as usize;
            let passed_over = wall.side.opposite() as usize;
            by_compass.note(taken, passed_over);
            if let Some(heading) = wall.way_in() {
                by_heading.note(4 + taken - heading as usize, 4 + passed_over - heading as usize);
            }
            if by_compass.go_both_ways() && by_heading.go_both_ways() { Break(()) } else { Continue(()) }
        },
    );
    walk.continue_value()?;
    by_compass.as_fixed_order(false).or(by_heading.as_fixed_order(true))
}
