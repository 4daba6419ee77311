//! What a [`Grid`] can do on every tiling.
//!
//! Six walls do not fit a cell's byte beside its flags. So off the square grid, a cell keeps whether
//! its first three sides are open. Every passage is one of those for at least one of its two cells.

use super::cell::{EXIT, SOLID, WALLS};
use super::direction::Direction;
use super::flood::Flood;
use super::mesh::Mesh;
use super::position::Position;
use super::square_grid::Grid;
use super::topology::{Side, Topology};

pub const KEPT_SIDES: usize = 3;
const KEPT: u8 = (1 << KEPT_SIDES) - 1;

impl Grid {
    /// For generators. It has no ends yet.
    pub(crate) fn on_mesh(mesh: Mesh, cells: Vec<u8>) -> Self {
        Self { mesh, cells, start: Position::default(), exit: Position::default() }
    }

    pub(crate) fn set_ends(&mut self, start: usize, exit: usize) {
        self.cells[exit] |= EXIT;
        (self.start, self.exit) = (self.position(start), self.position(exit));
    }

    /// The cells that a passage leads to from `at`, on any tiling.
    pub fn connected_cells(&self, at: Position) -> impl Iterator<Item = Position> {
        (0..Mesh::SIDES).filter(move |&side| self.is_open(at, side)).filter_map(move |side| self.mesh.beyond(at, side))
    }

    /// The cell beyond that side, unless there is none or it is solid.
    #[inline]
    pub(crate) fn floor_beyond(&self, at: Position, side: Side) -> Option<Position> {
        self.mesh.beyond(at, side).filter(|&next| self.cell(next) & SOLID == 0)
    }

    #[inline]
    pub(crate) fn is_open(&self, at: Position, side: Side) -> bool {
        if self.mesh.is_square() {
            return side < 4 && self.has_passage(at, Direction::from_index(side));
        }
        let keeps_open = |at: Position, side: Side| self.cell(at) & KEPT & (1 << side) != 0;
        self.contains(at)
            && self
                .mesh
                .beyond(at, side)
                .is_some_and(|next| keeps_open(at, side) || keeps_open(next, self.mesh.facing(self.index(at), side)))
    }

    /// Whether one move leads from one cell to the other.
    #[inline]
    pub(crate) fn joins(&self, at: Position, next: Position) -> bool {
        match self.mesh.is_square() {
            true => at.direction_to(next).is_some_and(|side| self.has_passage(at, side)),
            false => self.mesh.side_toward(at, next).is_some_and(|side| self.is_open(at, side)),
        }
    }

    /// For every cell, the [`Sides`](super::Sides) that have a passage.
    pub(crate) fn passages(&self) -> Vec<u8> {
        if self.mesh.is_square() {
            return self.square_passages();
        }
        let mut open: Vec<u8> = self.cells.iter().map(|cell| cell & KEPT).collect();
        let (mesh, last) = (self.mesh, open.len() - 1);
        for (cell, kept) in self.cells.iter().enumerate() {
            // A closed side adds nothing, wherever it leads, so no branch asks whether it is open.
            for side in 0..KEPT_SIDES {
                open[mesh.neighbor(cell, side).min(last)] |= (kept >> side & 1) << mesh.facing(cell, side);
            }
        }
        open
    }

    /// Undoes [`Self::passages`].
    pub(crate) fn set_passages(&mut self, open: &[u8]) {
        let (flipped, kept) = if self.mesh.is_square() { (WALLS, WALLS) } else { (0, KEPT) };
        for (cell, open) in self.cells.iter_mut().zip(open) {
            *cell = (*cell & !WALLS) | ((open ^ flipped) & kept);
        }
    }

    pub(crate) fn mesh_flood(&self) -> Flood<Mesh> {
        Flood::new(self.mesh, self.passages())
    }

    /// [`Flood::spread`] through every passage.
    pub(crate) fn spread(&self, sources: impl IntoIterator<Item = usize>, visit: impl FnMut(usize, usize)) -> usize {
        if self.mesh.is_square() {
            self.flood().spread(sources, visit)
        } else {
            self.mesh_flood().spread(sources, visit)
        }
    }
}
