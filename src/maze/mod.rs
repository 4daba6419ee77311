//! The vocabulary: directions, positions, byte cells and the grid.

pub(crate) mod bits;
pub mod cell;
mod direction;
mod grid;
mod path;
mod position;
mod row_sets;

pub use direction::Direction;
pub use grid::{Grid, Surroundings};
pub use path::Path;
pub use position::Position;
pub(crate) use row_sets::RowSets;
