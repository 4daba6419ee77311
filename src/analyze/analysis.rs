use std::sync::OnceLock;

use super::census::Census;
use super::digest::Digest;
use super::routes::Routes;
use crate::grid::cell::EXIT;
use crate::grid::{Direction, Flood, Grid, Mesh, Path, Position, Side, Square, Topology, bits};

/// A grid that never changes, and what has been worked out about it so far. The first solve and the
/// first check keep their findings here for later ones.
#[derive(Debug)]
pub struct Analysis {
    pub grid: Grid,
    /// Counted once, because the size of a flood's queue depends on it.
    pub exit_count: usize,
    kept_routes: OnceLock<Routes<Square>>,
    kept_mesh_routes: OnceLock<Routes<Mesh>>,
    pub kept_census: OnceLock<Census>,
    kept_digest: OnceLock<Digest>,
}

impl Analysis {
    pub fn new(grid: Grid) -> Self {
        let exit_count = bits::count(&grid.cells, |cell| cell & EXIT != 0);
        Self {
            grid,
            exit_count,
            kept_routes: OnceLock::new(),
            kept_mesh_routes: OnceLock::new(),
            kept_census: OnceLock::new(),
            kept_digest: OnceLock::new(),
        }
    }

    /// Each cell's way to its nearest exit.
    pub fn routes_to_exits<T: Solvable>(&self) -> &Routes<T> {
        T::kept_routes(self).get_or_init(|| Routes::toward(T::flood(&self.grid), self.grid.exits()))
    }

    /// If the routes are known by now, whether they are a tree.
    pub fn kept_routes_are_a_tree(&self) -> Option<bool> {
        let on_squares = self.kept_routes.get().map(|routes| routes.is_tree);
        on_squares.or(self.kept_mesh_routes.get().map(|routes| routes.is_tree))
    }

    pub fn digest(&self) -> Digest {
        *self.kept_digest.get_or_init(|| Digest::of(&self.grid))
    }

    pub fn census(&self) -> &Census {
        self.kept_census.get_or_init(|| Census::of(&self.grid))
    }
}

/// What a solver needs of a topology. Squares have their own, which is quicker and has named moves.
pub trait Solvable: Topology + Copy {
    type Move;

    fn flood(grid: &Grid) -> Flood<Self>;
    fn kept_routes(maze: &Analysis) -> &OnceLock<Routes<Self>>;
    fn as_move(side: Side) -> Self::Move;
    fn path(grid: &Grid, from: Position, to: Position, moves: Vec<Self::Move>) -> Path;
}

impl Solvable for Square {
    type Move = Direction;

    fn flood(grid: &Grid) -> Flood<Self> {
        grid.flood()
    }

    fn kept_routes(maze: &Analysis) -> &OnceLock<Routes<Self>> {
        &maze.kept_routes
    }

    #[inline]
    fn as_move(side: Side) -> Direction {
        Direction::from_index(side)
    }

    fn path(_: &Grid, from: Position, to: Position, moves: Vec<Direction>) -> Path {
        Path { from, to, moves, sides: None }
    }
}

impl Solvable for Mesh {
    type Move = u8;

    fn flood(grid: &Grid) -> Flood<Self> {
        grid.mesh_flood()
    }

    fn kept_routes(maze: &Analysis) -> &OnceLock<Routes<Self>> {
        &maze.kept_mesh_routes
    }

    fn as_move(side: Side) -> u8 {
        side as u8
    }

    fn path(grid: &Grid, from: Position, to: Position, sides: Vec<u8>) -> Path {
        Path { from, to, moves: Vec::new(), sides: Some((grid.mesh, sides)) }
    }
}
