use super::{Direction, Position};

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

impl Position {
    /// This position, then the one after each move.
    pub(crate) fn walk(self, moves: impl Iterator<Item = Direction>) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(moves.scan(self, |at, direction| {
            *at = at.toward(direction);
            Some(*at)
        }))
    }
}
