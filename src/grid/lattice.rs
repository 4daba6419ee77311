//! A tile map that draws cells, walls and posts by turns, as the maze of those cells.

use super::bits;
use super::cell::{SOLID, WALLS};
use super::position::Position;
use super::square_grid::{DOORS, Grid};

pub struct Lattice {
    pub grid: Grid,
    /// The tile of the first cell: `[1,1]` inside a border, and `[0,0]` without one.
    origin: Position,
}

impl Lattice {
    /// The lattice, if its posts are solid and every other floor tile is a cell or joins two. A cell may be solid.
    pub fn of(tiles: &Grid) -> Option<Self> {
        if bits::count(&tiles.cells, is_solid) == 0 {
            return None;
        }
        [(1, 1), (0, 0), (0, 1), (1, 0)].into_iter().find_map(|(row, col)| Self::at(tiles, Position::new(row, col)))
    }

    fn at(tiles: &Grid, origin: Position) -> Option<Self> {
        let rows = (tiles.rows() - origin.row).div_ceil(2);
        let cols = (tiles.cols() - origin.col).div_ceil(2);
        if rows == 0 || cols == 0 {
            return None;
        }
        let mut cells = Vec::with_capacity(rows * cols);
        let floor = bits::count(&tiles.cells, |tile| !is_solid(tile));
        let mut floor_outside = floor;
        for (nth, line) in tiles.cells.chunks(tiles.cols()).skip(origin.row).take(2 * rows - 1).enumerate() {
            let line = &line[origin.col..][..2 * cols - 1];
            floor_outside -= bits::count(line, |tile| !is_solid(tile));
            if nth % 2 == 0 {
                cells.extend(line.iter().step_by(2).map(|tile| tile & (WALLS | SOLID)));
            } else if !line.iter().skip(1).step_by(2).all(|&post| is_solid(post)) {
                return None;
            }
        }
        let grid = Grid::carved(rows, cols, cells, Position::default());
        let floor_between = floor - floor_outside - bits::count(&grid.cells, |cell| !is_solid(cell));
        let is_lattice = floor_outside <= DOORS && grid.open_side_count() - grid.gaps().count() == 2 * floor_between;
        (is_lattice && floor > floor_outside).then_some(Self { grid, origin })
    }

    /// Whether its cells begin in the first row and column of tiles, which leaves no room for a border.
    pub fn begins_in_the_corner(&self) -> bool {
        self.origin == Position::default()
    }

    pub fn tile_of(&self, cell: Position) -> Position {
        Position::new(self.origin.row + 2 * cell.row, self.origin.col + 2 * cell.col)
    }
}

fn is_solid(tile: u8) -> bool {
    tile & SOLID != 0
}
