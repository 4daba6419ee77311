//! A short name for a maze's walls.

use std::fmt;

use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::grid::cell::WALLS;
use crate::grid::{Direction, Grid, Lattice};

/// Equal for mazes with equal inner walls, however they were printed, in every release.
/// Doors, ends and paths make no difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(pub(crate) u64);

impl Digest {
    pub(crate) fn of(grid: &Grid) -> Self {
        if !grid.mesh.is_square() {
            let passages: Vec<u8> = grid.cells.iter().map(|cell| cell & WALLS).collect();
            return Self(xxh3_64_with_seed(&passages, (grid.tiling() as u64) << 32 | grid.cols() as u64));
        }
        let lattice = Lattice::of(grid);
        let grid = lattice.as_ref().map_or(grid, |lattice| &lattice.grid);
        let mut walls: Vec<u8> = grid.cells.iter().map(|cell| cell & WALLS).collect();
        for side in Direction::ALL {
            grid.edge(side).for_each(|cell| walls[cell] |= side.wall());
        }
        Self(xxh3_64_with_seed(&walls, grid.cols() as u64))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
