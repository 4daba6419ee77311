use serde::Serialize;

use super::bits;
use super::cell::{EAST, EXIT, NORTH, SOLID, SOUTH, WALLS, WEST};
use super::direction::Direction;
use super::flood::Flood;
use super::mesh::{Mesh, Tiling};
use super::position::Position;
use super::square::Square;
use crate::error::{ErrorCode, Result, within};

/// The gaps that a border usually has: an entrance and an exit.
pub const DOORS: usize = 2;

/// Rows of byte [cells](crate::cell), with a start and an exit.
///
/// Wall bits and directions belong to the square [`Tiling`]. On the others, ask [`Self::connected_cells`].
///
/// ```
/// use mazed::{Direction, Grid, Position};
///
/// let grid = Grid::new(1, 2, vec![39, 13])?;
/// assert_eq!((grid.start(), grid.exit()), (Position::new(0, 1), Position::new(0, 0)));
/// assert!(grid.connected_neighbors(grid.start()).eq([Direction::West]));
/// # Ok::<(), mazed::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    pub(crate) mesh: Mesh,
    pub(crate) cells: Vec<u8>,
    pub(crate) start: Position,
    pub(super) exit: Position,
}

/// One cell and its neighbours.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Surroundings {
    /// The cell's position.
    pub at: Position,
    /// The cell's byte.
    pub cell: u8,
    /// The sides that have a wall.
    pub walls: Vec<Direction>,
    /// The sides that have a cell beyond them.
    pub neighbors: Vec<Direction>,
    /// The sides that have a passage.
    pub connected_neighbors: Vec<Direction>,
}

impl Grid {
    /// The most cells that any grid can have: a padded cell index and a direction share 32 bits.
    pub const MAX_CELLS: usize = 250_000_000;

    /// A grid of `cells` in row-major order.
    ///
    /// The exit is the first cell with the exit bit, or else the first that is not solid. The start
    /// is the last that is not solid. Solid cells are walled in from both sides.
    pub fn new(rows: usize, cols: usize, cells: Vec<u8>) -> Result<Self> {
        within("the number of cells", cells.len(), 1..=Self::MAX_CELLS)?;
        if rows.checked_mul(cols) != Some(cells.len()) {
            return Err(ErrorCode::Contradictory.because(format!("{} cells do not fill {rows}x{cols}", cells.len())));
        }
        let mut grid =
            Self { mesh: Mesh::square(rows, cols), cells, start: Position::default(), exit: Position::default() };
        grid.wall_in_solid_cells();
        let is_floor = |&cell: &u8| cell & SOLID == 0;
        let Some(first) = grid.cells.iter().position(is_floor) else {
            return Err(ErrorCode::Unreadable.because("every cell is solid, so there is no maze"));
        };
        let last = grid.cells.iter().rposition(is_floor).unwrap_or(first);
        let exit = grid.exits().next().unwrap_or(first);
        grid.cells[exit] |= EXIT;
        grid.start = grid.position(last);
        grid.exit = grid.position(exit);
        Ok(grid)
    }

    /// For cells that hold no exit yet.
    pub(crate) fn carved(rows: usize, cols: usize, mut cells: Vec<u8>, exit: Position) -> Self {
        cells[exit.row * cols + exit.col] |= EXIT;
        Self { mesh: Mesh::square(rows, cols), cells, start: Position::new(rows - 1, cols - 1), exit }
    }

    fn wall_in_solid_cells(&mut self) {
        if bits::count(&self.cells, |cell| cell & SOLID != 0) == 0 {
            return;
        }
        // Whole-slice passes vectorise. Each looks at the neighbours on one side.
        let wall_off = |cells: &mut [u8], neighbors: &[u8], wall: u8| {
            for (cell, neighbor) in cells.iter_mut().zip(neighbors) {
                *cell |= if neighbor & SOLID != 0 { wall } else { 0 };
            }
        };
        let before = self.cells.clone();
        for (row, row_before) in self.cells.chunks_exact_mut(self.mesh.cols).zip(before.chunks_exact(self.mesh.cols)) {
            wall_off(row, &row_before[1..], EAST);
            wall_off(&mut row[1..], row_before, WEST);
        }
        wall_off(&mut self.cells, &before[self.mesh.cols..], SOUTH);
        wall_off(&mut self.cells[self.mesh.cols..], &before, NORTH);
        for cell in &mut self.cells {
            *cell = if *cell & SOLID != 0 { SOLID | WALLS } else { *cell };
        }
    }

    /// The shape of the cells.
    pub fn tiling(&self) -> Tiling {
        self.mesh.tiling
    }

    /// The height in cells, or the number of rings.
    pub fn rows(&self) -> usize {
        self.mesh.rows
    }

    /// The width in cells, or the length of the last ring.
    pub fn cols(&self) -> usize {
        self.mesh.cols
    }

    /// Every cell, in row-major order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Where a path begins by default.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The exit; the first one, if several cells carry the exit bit.
    pub fn exit(&self) -> Position {
        self.exit
    }

    /// Whether the grid has a cell at `at`.
    pub fn contains(&self, at: Position) -> bool {
        self.mesh.contains(at)
    }

    /// The sides of `at` that have a cell beyond them, wall or not.
    pub fn neighbors(&self, at: Position) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.contains(at.toward(side)))
    }

    /// The sides of `at` that have a passage.
    pub fn connected_neighbors(&self, at: Position) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.has_passage(at, side))
    }

    /// The [neighbours](Self::neighbors) that `visited` does not claim.
    pub fn unvisited_neighbors(
        &self,
        at: Position,
        visited: impl Fn(Position) -> bool,
    ) -> impl Iterator<Item = Direction> {
        self.neighbors(at).filter(move |&side| !visited(at.toward(side)))
    }

    /// The [connected neighbours](Self::connected_neighbors) that `visited` does not claim.
    pub fn unvisited_connected_neighbors(
        &self,
        at: Position,
        visited: impl Fn(Position) -> bool,
    ) -> impl Iterator<Item = Direction> {
        self.connected_neighbors(at).filter(move |&side| !visited(at.toward(side)))
    }

    /// Removes the wall on that side of `at`, and its other face if there is a neighbour.
    ///
    /// # Panics
    /// If the grid does not contain `at`.
    pub fn connect(&mut self, at: Position, side: Direction) {
        assert!(self.contains(at), "{at} is outside the grid");
        for (at, side) in [(at, side), (at.toward(side), side.opposite())] {
            if self.contains(at) {
                self.cells[at.row * self.mesh.cols + at.col] &= !side.wall();
            }
        }
    }

    /// The cell at `at` with its walls and neighbours.
    pub fn surroundings(&self, at: Position) -> Result<Surroundings> {
        let cell = self.cell(self.mesh.require_cell_byte(at)?);
        Ok(Surroundings {
            at,
            cell,
            walls: Direction::among(cell).collect(),
            neighbors: self.neighbors(at).collect(),
            connected_neighbors: self.connected_neighbors(at).collect(),
        })
    }

    /// A passage needs a cell at each end, both open toward the other.
    pub(crate) fn has_passage(&self, at: Position, side: Direction) -> bool {
        let is_open = |at, side: Direction| self.contains(at) && self.cell(at) & side.wall() == 0;
        is_open(at, side) && is_open(at.toward(side), side.opposite())
    }

    /// For every cell, the wall bits of the sides that have a passage.
    pub(super) fn square_passages(&self) -> Vec<u8> {
        let mut open: Vec<u8> = self.cells.iter().map(|cell| !cell & WALLS).collect();
        // Whole-slice passes vectorise. Each closes the sides that face a neighbour's wall.
        let close = |open: &mut [u8], neighbors: &[u8], side: Direction| {
            for (open, neighbor) in open.iter_mut().zip(neighbors) {
                *open &= if neighbor & side.opposite().wall() != 0 { !side.wall() } else { WALLS };
            }
        };
        close(&mut open[self.mesh.cols..], &self.cells, Direction::North);
        close(&mut open[1..], &self.cells, Direction::West);
        close(&mut open, &self.cells[self.mesh.cols..], Direction::South);
        close(&mut open, &self.cells[1..], Direction::East);
        for side in Direction::ALL {
            self.edge(side).for_each(|index| open[index] &= !side.wall());
        }
        open
    }

    pub(crate) fn topology(&self) -> Square {
        Square::new(self.mesh.cols)
    }

    /// A flood that may take every passage of a square grid.
    pub(crate) fn flood(&self) -> Flood<Square> {
        Flood::new(self.topology(), self.square_passages())
    }

    /// The indexes of the cells along one side of the grid.
    pub(crate) fn edge(&self, side: Direction) -> impl ExactSizeIterator<Item = usize> + use<> {
        let (first, step, count) = match side {
            Direction::North => (0, 1, self.mesh.cols),
            Direction::West => (0, self.mesh.cols, self.mesh.rows),
            Direction::South => (self.cells.len() - self.mesh.cols, 1, self.mesh.cols),
            Direction::East => (self.mesh.cols - 1, self.mesh.cols, self.mesh.rows),
        };
        (0..count).map(move |nth| first + nth * step)
    }

    /// The sides without a wall, counted from each of their cells.
    pub(crate) fn open_side_count(&self) -> usize {
        Direction::ALL.iter().map(|side| bits::count(&self.cells, |cell| cell & side.wall() == 0)).sum()
    }

    /// The gaps in the border, as a cell's index and its open side.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = (usize, Direction)> {
        let gaps_on = move |side: Direction| {
            self.edge(side).filter(move |&index| self.cells[index] & side.wall() == 0).map(move |index| (index, side))
        };
        Direction::ALL.into_iter().flat_map(gaps_on)
    }

    pub(crate) fn exits(&self) -> impl Iterator<Item = usize> {
        bits::places(&self.cells, EXIT)
    }

    /// Makes `exit` the only exit.
    pub(crate) fn move_exit(&mut self, exit: Position) {
        self.cells.iter_mut().for_each(|cell| *cell &= !EXIT);
        self.cells[self.mesh.index(exit)] |= EXIT;
        self.exit = exit;
    }

    pub(crate) fn cell(&self, at: Position) -> u8 {
        self.cells[self.index(at)]
    }

    pub(crate) fn index(&self, at: Position) -> usize {
        self.mesh.index(at)
    }

    pub(crate) fn position(&self, index: usize) -> Position {
        self.mesh.position(index)
    }
}
