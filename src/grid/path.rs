use super::direction::Direction;
use super::mesh::Mesh;
use super::position::Position;

/// A walk through a maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    /// The first cell.
    pub from: Position,
    /// The last cell.
    pub to: Position,
    /// The moves between them; empty off the square grid.
    pub moves: Vec<Direction>,
    /// Off the square grid, the side that each move leaves through.
    pub(crate) sides: Option<(Mesh, Vec<u8>)>,
}

impl Path {
    /// The walk that these moves make on the square grid.
    pub fn new(from: Position, moves: Vec<Direction>) -> Self {
        Self { from, to: moves.iter().fold(from, |at, &side| at.toward(side)), moves, sides: None }
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.sides.as_ref().map_or(self.moves.len(), |(_, sides)| sides.len())
    }

    /// Every cell on the way, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Position> + '_ {
        let by_sides = self.sides.iter().flat_map(|(mesh, sides)| {
            sides.iter().scan(self.from, |at, &side| {
                *at = mesh.beyond(*at, side.into())?;
                Some(*at)
            })
        });
        self.from.walk(self.moves.iter().copied()).chain(by_sides)
    }
}
