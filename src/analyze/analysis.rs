use std::sync::OnceLock;

use super::census::Census;
use super::digest::Digest;
use super::routes::Routes;
use crate::grid::cell::EXIT;
use crate::grid::{Grid, Square, bits};

/// A grid that never changes, and what has been worked out about it so far. The first solve and the
/// first check keep their findings here for later ones.
#[derive(Debug)]
pub struct Analysis {
    pub grid: Grid,
    /// Counted once, because the size of a flood's queue depends on it.
    pub exit_count: usize,
    pub kept_routes: OnceLock<Routes<Square>>,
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
            kept_census: OnceLock::new(),
            kept_digest: OnceLock::new(),
        }
    }

    /// Each cell's way to its nearest exit.
    pub fn routes_to_exits(&self) -> &Routes<Square> {
        self.kept_routes.get_or_init(|| Routes::toward(self.grid.flood(), self.grid.exits()))
    }

    pub fn digest(&self) -> Digest {
        *self.kept_digest.get_or_init(|| Digest::of(&self.grid))
    }

    pub fn census(&self) -> &Census {
        self.kept_census.get_or_init(|| Census::of(&self.grid))
    }
}
