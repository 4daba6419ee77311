//! What is to be drawn, and the one view of it that every drawing shares.
//!
//! A drawing goes through the maze in lines of *corners*. A corner is a byte that holds a cell with
//! only its north and west sides, so that each wall is there once. An extra line and an extra column
//! hold the south and the east border.

use std::borrow::Cow;
use std::io;

use super::description::MoreFields;
use super::print_options::PrintOptions;
use super::style::{HEAT_LEVELS, Style, ink};
use crate::analyze::{Solution, distances};
use crate::generate::Recipe;
use crate::grid::Direction::{self, North, West};
use crate::grid::cell::{EAST, EXIT, NORTH, PATH, SOLID, SOUTH, START, WEST};
use crate::grid::mesh::BASE;
use crate::grid::rings::OUTWARD;
use crate::grid::{Family, Grid, Path, Position, Side, Tiling, bits};

/// In a corner: the path crosses the cell's north side.
pub const PATH_NORTH: u8 = 4;
/// In a corner: the path crosses the cell's west side.
pub const PATH_WEST: u8 = 8;

/// Which path a scene shows.
pub enum Overlay {
    /// The one that the cells carry, if any.
    AsMarked,
    /// This solution's, or none where there is no way.
    Solved(Solution),
}

pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub rows: usize,
    pub cols: usize,
    /// The maze's cells, with the path laid over them.
    pub cells: Cow<'a, [u8]>,
    pub is_solved: bool,
    pub path: Option<Path>,
    /// Those of the solution, or else the maze's start and exit.
    pub ends: (Position, Position),
    pub style: Style,
    pub recipe: Option<&'a Recipe>,
    pub read_as: Option<Family>,
    pub more_fields: Option<MoreFields>,
    /// Its solid cells lie outside an outline, and a picture leaves them out.
    pub is_cut_out: bool,
    /// The sides that are left open: the exit's, then the start's.
    pub doors: Vec<(Position, Side)>,
    pub print: PrintOptions,
    pub has_answer_key: bool,
}

impl<'a> Scene<'a> {
    pub fn new(grid: &'a Grid, overlay: Overlay, style: Style) -> Self {
        let mut cells = Cow::Borrowed(grid.cells());
        let is_solved = matches!(overlay, Overlay::Solved(_));
        let (path, ends) = match overlay {
            Overlay::Solved(solution) => (solution.path, (solution.from, solution.to)),
            Overlay::AsMarked => (None, (grid.start(), grid.exit())),
        };
        if is_solved {
            let mut marked: Vec<u8> = grid.cells.iter().map(|cell| cell & !PATH).collect();
            path.iter().flat_map(Path::cells).for_each(|at| marked[grid.index(at)] |= PATH);
            cells = Cow::Owned(marked);
        }
        Self {
            grid,
            rows: grid.rows(),
            cols: grid.cols(),
            cells,
            is_solved,
            path,
            ends,
            style,
            recipe: None,
            read_as: None,
            more_fields: None,
            is_cut_out: false,
            doors: Vec::new(),
            print: PrintOptions::default(),
            has_answer_key: false,
        }
    }

    /// Leaves only the maze's own cells and their walls.
    pub fn cut_out(&mut self) {
        self.is_cut_out = true;
        if self.grid.mesh.is_square() {
            self.cells.to_mut().iter_mut().filter(|cell| **cell & SOLID != 0).for_each(|cell| *cell = 0);
        }
    }

    /// The two prefer opposite sides, so that they get a door each even in a single cell.
    pub fn open_doors(&mut self) {
        let grid = self.grid;
        let (for_exit, for_start): (&[Side], &[Side]) = match grid.tiling() {
            Tiling::Square => (&[0, 2, 1, 3], &[2, 0, 3, 1]),
            Tiling::Hex => (&[0, 5, 2, 3, 1, 4], &[3, 2, 5, 0, 4, 1]),
            Tiling::Triangle => (&[BASE, 0, 1], &[BASE, 1, 0]),
            Tiling::Polar => (&[OUTWARD], &[OUTWARD]),
        };
        for (at, sides) in [(grid.exit(), for_exit), (grid.start(), for_start)] {
            let leads_out = |&side: &Side| match self.is_cut_out {
                true => grid.floor_beyond(at, side).is_none(),
                false => grid.mesh.beyond(at, side).is_none(),
            };
            self.doors.extend(sides.iter().copied().find(leads_out).map(|side| (at, side)));
        }
    }

    pub fn first_on_path(&self) -> Option<usize> {
        bits::places(&self.cells, PATH).next()
    }

    /// Calls `draw(row, above, line)` for each of the `rows + 1` lines of `cols + 1` corners. `above`
    /// is the line before, or zeros. A wall stands if either of its cells has it.
    #[inline]
    pub fn for_each_line(&self, mut draw: impl FnMut(usize, &[u8], &[u8]) -> io::Result<()>) -> io::Result<()> {
        let cols = self.cols;
        let mut above = vec![0; cols + 1];
        let mut line = vec![0; cols + 1];
        let cells_of = |row: usize| &self.cells[row * cols..][..cols];
        let start = self.grid.start();
        for row in 0..=self.rows {
            if row < self.rows {
                let cells = cells_of(row);
                for (corner, cell) in line.iter_mut().zip(cells) {
                    *corner = cell & (NORTH | WEST | PATH | EXIT | SOLID);
                }
                line[cols] = facing(cells[cols - 1] & EAST);
                add_side(&mut line[1..cols], cells, EAST, PATH_WEST);
            } else {
                line.fill(0);
            }
            if row > 0 {
                add_side(&mut line[..cols], cells_of(row - 1), SOUTH, PATH_NORTH);
            }
            if row == start.row {
                line[start.col] |= START;
            }
            for (at, wall) in self.doors.iter().map(|&(at, side)| corner_of(at, side)).filter(|(at, _)| at.row == row) {
                line[at.col] &= !wall;
            }
            draw(row, &above, &line)?;
            std::mem::swap(&mut above, &mut line);
        }
        Ok(())
    }

    /// Each cell's floor ink for a heat map; empty without one.
    pub fn heat(&self) -> Vec<u8> {
        if !self.style.heatmap {
            return Vec::new();
        }
        let distances = distances(self.grid);
        let farthest = distances.iter().filter(|&&distance| distance != u32::MAX).max().unwrap_or(&0);
        let levels_per_move = f64::from(HEAT_LEVELS) / f64::from(farthest + 1);
        let shade = |&distance: &u32| match distance {
            u32::MAX => ink::BACKGROUND,
            _ => ink::HEAT + (f64::from(distance) * levels_per_move) as u8,
        };
        distances.iter().map(shade).collect()
    }

    /// The ink inside a corner's cell, given the `floor` around it.
    #[inline]
    pub fn ink_inside(&self, corner: u8, floor: u8) -> u8 {
        match corner {
            _ if corner & (SOLID | EXIT | START) == 0 => floor,
            _ if corner & SOLID != 0 => ink::WALL,
            _ if !self.style.markers => floor,
            _ if corner & EXIT != 0 => ink::EXIT,
            _ => ink::START,
        }
    }
}

/// A side of a square, as a corner and its wall.
fn corner_of(at: Position, side: Side) -> (Position, u8) {
    match Direction::from_index(side) {
        side @ (North | West) => (at, side.wall()),
        side => (at.toward(side), side.opposite().wall()),
    }
}

/// A south or east wall, as the cell beyond it sees it.
#[inline]
fn facing(wall: u8) -> u8 {
    wall >> 2
}

/// Adds the neighbours' walls on that side, and `crossing` where the path goes through an open one.
#[inline]
fn add_side(corners: &mut [u8], neighbors: &[u8], neighbors_wall: u8, crossing: u8) {
    for (corner, neighbor) in corners.iter_mut().zip(neighbors) {
        *corner |= facing(neighbor & neighbors_wall);
        let both_on_path_and_wall = *corner & ((neighbor & PATH) | facing(neighbors_wall));
        *corner |= if both_on_path_and_wall == PATH { crossing } else { 0 };
    }
}

/// The walls that meet at a corner's post, as the wall bits of the directions in which they run.
#[inline]
pub fn arms(above: u8, before: u8, corner: u8) -> u8 {
    let north = (above & WEST) >> 1;
    let west = (before & NORTH) << 1;
    let south = (corner & WEST) << 1;
    let east = (corner & NORTH) << 3;
    north | west | south | east
}
