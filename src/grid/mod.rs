//! The vocabulary: cells, directions, positions, paths, grids, and the flood that searches them.

pub mod bits;
pub mod cell;
mod direction;
mod ends;
mod family;
mod flood;
mod lattice;
pub mod mesh;
mod other_grids;
mod path;
mod position;
pub mod rings;
mod row_sets;
mod square;
mod square_grid;
mod topology;
#[cfg(test)]
pub mod wheel;

pub use direction::Direction;
pub use ends::Ends;
pub use family::Family;
pub use flood::{Flood, Visit};
pub use lattice::Lattice;
pub use mesh::{Mesh, Tiling};
pub use other_grids::KEPT_SIDES;
pub use path::Path;
pub use position::Position;
pub use row_sets::RowSets;
pub use square::Square;
pub use square_grid::{DOORS, Grid, Surroundings};
pub use topology::{Side, Sides, Topology};
