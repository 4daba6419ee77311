//! Plants one defect, in a place where it breaks as few other checks as the maze allows.

use super::random::Random;
use crate::error::{ErrorCode, Result};
use crate::grid::Direction::{self, East, South};
use crate::grid::{Grid, Position};
use crate::names::named_enum;

named_enum! {
    /// A defect to plant in a maze.
    pub enum Defect {
        /// One passage too many: fails `no_loops`.
        Loop = "loop",
        /// A part walled off: fails `all_reachable`.
        Island = "island",
        /// A wall that only one of its cells has: fails `walls_consistent`.
        OneSidedWall = "one-sided-wall",
        /// A hole in the border: fails `boundaries_correct`.
        BorderGap = "border-gap",
    }
}

impl Defect {
    pub(super) fn fits(self, rows: usize, cols: usize) -> Result<()> {
        let needs = match self {
            Self::Loop if rows < 2 || cols < 2 => "2 rows and 2 columns",
            Self::Island | Self::OneSidedWall if rows * cols < 2 => "2 cells",
            _ => return Ok(()),
        };
        let message = format!("fault is {}, which needs at least {needs}; the maze is {rows}x{cols}", self.name());
        Err(ErrorCode::Contradictory.because(message))
    }

    pub(super) fn plant(self, grid: &mut Grid, random: &mut Random) {
        let first = random.below(grid.cells.len());
        let is_wall = |at, side| !grid.has_passage(at, side);
        match self {
            Self::Loop => {
                let clean = inner_side(grid, first, |at, side| is_wall(at, side) && !opens_an_area(grid, at, side));
                // A maze braided until no wall is left has its loops already.
                if let Some((at, side)) = clean.or_else(|| inner_side(grid, first, is_wall)) {
                    grid.connect(at, side);
                }
            }
            Self::OneSidedWall => {
                let wall = inner_side(grid, first, is_wall).or_else(|| inner_side(grid, first, |_, _| true));
                let (at, side) = wall.expect("the recipe has two cells");
                let index = grid.index(at);
                grid.cells[index] ^= side.wall();
            }
            Self::Island => wall_off_a_branch(grid, first),
            Self::BorderGap => {
                let side = Direction::from_index(random.below(4));
                let mut edge = grid.edge(side);
                let index = edge.nth(random.below(edge.len())).expect("the draw is below the length");
                grid.cells[index] &= !side.wall();
            }
        }
    }
}

/// The first south or east side between two cells that passes `test`, going round from `first`.
fn inner_side(grid: &Grid, first: usize, test: impl Fn(Position, Direction) -> bool) -> Option<(Position, Direction)> {
    let cells = (first..grid.cells.len()).chain(0..first).map(|index| grid.position(index));
    cells.flat_map(|at| [(at, South), (at, East)]).find(|&(at, side)| grid.contains(at.toward(side)) && test(at, side))
}

/// Whether this wall is the last one inside a 2x2 block.
fn opens_an_area(grid: &Grid, at: Position, side: Direction) -> bool {
    [1, 3].map(|turn| Direction::from_index(side as usize + turn)).into_iter().any(|aside| {
        grid.has_passage(at, aside)
            && grid.has_passage(at.toward(aside), side)
            && grid.has_passage(at.toward(side), aside)
    })
}

/// Parts the cells that are nearer to one end of a passage from those nearer to the other.
fn wall_off_a_branch(grid: &mut Grid, first: usize) {
    let is_through = |at| grid.connected_neighbors(at).count() > 1;
    let clean =
        inner_side(grid, first, |at, side| grid.has_passage(at, side) && is_through(at) && is_through(at.toward(side)));
    let (at, side) =
        clean.or_else(|| inner_side(grid, first, |at, side| grid.has_passage(at, side))).expect("two cells");
    let near = grid.index(at);
    let far = grid.index(at.toward(side));
    let mut is_island = vec![false; grid.cells.len()];
    is_island[far] = true;
    grid.flood().spread([near, far], |cell, parent| is_island[cell] = is_island[parent]);
    for index in (0..is_island.len()).filter(|&index| is_island[index]) {
        let at = grid.position(index);
        for side in Direction::ALL {
            let beyond = at.toward(side);
            if grid.contains(beyond) && !is_island[grid.index(beyond)] {
                let beyond = grid.index(beyond);
                grid.cells[index] |= side.wall();
                grid.cells[beyond] |= side.opposite().wall();
            }
        }
    }
}
