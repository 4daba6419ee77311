use serde::Deserialize;

use super::mesh::Mesh;
use super::position::Position;
use crate::error::Result;

/// The two ends of a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub struct Ends {
    /// Where the path begins; the start by default.
    pub from: Option<Position>,
    /// Where the path ends; the nearest exit by default.
    pub to: Option<Position>,
}

impl Ends {
    /// Refuses an end outside that grid.
    pub(crate) fn inside(self, mesh: Mesh) -> Result<Self> {
        let inside = |field, end: Option<Position>| end.map(|at| mesh.require(field, at)).transpose();
        Ok(Self { from: inside("from", self.from)?, to: inside("to", self.to)? })
    }

    pub(crate) fn is_given(self) -> bool {
        self != Self::default()
    }
}
