//! What is to be drawn, and the one view of it that every drawing shares.

use std::borrow::Cow;
use std::io;

use super::style::Style;
use crate::Maze;
use crate::maze::cell::{EAST, EXIT, NORTH, PATH, SOLID, SOUTH, WEST};
use crate::maze::{Direction, Path, Position, bits};

/// In a sketch: the path crosses the cell's north side.
pub const TRAIL_NORTH: u8 = 4;
/// In a sketch: the path crosses the cell's west side.
pub const TRAIL_WEST: u8 = 8;
/// In a sketch: the cell is the start.
pub const START: u8 = 128;

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub rows: usize,
    pub cols: usize,
    /// The maze's cells, with the path laid over them.
    pub cells: Cow<'a, [u8]>,
    pub style: Style,
    /// Each as a row and column of the sketch, and the wall to leave out there.
    doors: Vec<(Position, u8)>,
}

impl<'a> Scene<'a> {
    /// `overlay` replaces any path that the cells carry; its inner `None` is "there is no path".
    pub fn new(maze: &'a Maze, overlay: Option<Option<Path>>, doors: bool, style: Style) -> Self {
        let grid = &maze.grid;
        let cells = overlay.map_or(Cow::Borrowed(grid.cells()), |path| {
            let mut cells: Vec<u8> = grid.cells.iter().map(|cell| cell & !PATH).collect();
            path.iter().flat_map(Path::cells).for_each(|at| cells[grid.index(at)] |= PATH);
            cells.into()
        });
        // The two prefer opposite sides, so that they get a door each even in a single cell.
        use Direction::{East, North, South, West};
        let ends = [(grid.exit(), [North, South, West, East]), (grid.start(), [South, North, East, West])];
        let door = |(at, sides): (Position, [Direction; 4])| match sides
            .into_iter()
            .find(|&side| !grid.contains(at.toward(side)))?
        {
            side @ (North | West) => Some((at, side.wall())),
            side => Some((at.toward(side), side.opposite().wall())),
        };
        let doors = ends.into_iter().filter(|_| doors).filter_map(door).collect();
        Self { maze, rows: grid.rows(), cols: grid.cols(), cells, style, doors }
    }

    pub fn first_on_path(&self) -> Option<usize> {
        bits::places(&self.cells, PATH).next()
    }

    /// Calls `draw(row, above, line)` for each of the sketch's `rows + 1` lines of `cols + 1` bytes.
    ///
    /// A byte of the sketch is a cell with only its north and west sides, so each wall is there
    /// once, and stands if either of its cells has it. The extra line and column hold the south and
    /// east border. `above` is the line before, or zeros.
    #[inline]
    pub fn sketch(&self, mut draw: impl FnMut(usize, &[u8], &[u8]) -> io::Result<()>) -> io::Result<()> {
        let cols = self.cols;
        let (mut above, mut line) = (vec![0; cols + 1], vec![0; cols + 1]);
        let row_of = |row: usize| &self.cells[row * cols..][..cols];
        let start = self.maze.grid.start();
        for row in 0..=self.rows {
            if row < self.rows {
                let cells = row_of(row);
                line.iter_mut().zip(cells).for_each(|(mark, cell)| *mark = cell & (NORTH | WEST | PATH | EXIT | SOLID));
                line[cols] = (cells[cols - 1] & EAST) >> 2;
                add_side(&mut line[1..cols], cells, EAST, TRAIL_WEST);
            } else {
                line.fill(0);
            }
            if row > 0 {
                add_side(&mut line[..cols], row_of(row - 1), SOUTH, TRAIL_NORTH);
            }
            if row == start.row {
                line[start.col] |= START;
            }
            self.doors.iter().filter(|(at, _)| at.row == row).for_each(|(at, wall)| line[at.col] &= !wall);
            draw(row, &above, &line)?;
            std::mem::swap(&mut above, &mut line);
        }
        Ok(())
    }
}

/// Adds the neighbours' `facing` walls, and `trail` where the path crosses an open side.
#[inline]
fn add_side(marks: &mut [u8], neighbors: &[u8], facing: u8, trail: u8) {
    for (mark, neighbor) in marks.iter_mut().zip(neighbors) {
        *mark |= (neighbor & facing) >> 2;
        *mark |= if *mark & (neighbor & PATH | facing >> 2) == PATH { trail } else { 0 };
    }
}

/// The walls that meet at the north-west post of a sketch's cell, as wall bits.
#[inline]
pub fn arms(above: u8, before: u8, mark: u8) -> u8 {
    (above & WEST) >> 1 | (before & NORTH) << 1 | (mark & WEST) << 1 | (mark & NORTH) << 3
}
