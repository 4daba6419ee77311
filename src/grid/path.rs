use super::direction::Direction;
use super::position::Position;

/// A walk through a maze. Its length is the number of moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    /// The first cell.
    pub from: Position,
    /// The last cell.
    pub to: Position,
    /// The moves between them.
    pub moves: Vec<Direction>,
}

impl Path {
    /// Every cell on the way, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Position> + '_ {
        self.from.walk(self.moves.iter().copied())
    }
}
