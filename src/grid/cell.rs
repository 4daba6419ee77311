//! The bits of a cell's byte.

/// A wall on the north side.
pub const NORTH: u8 = 1;
/// A wall on the west side.
pub const WEST: u8 = 2;
/// A wall on the south side.
pub const SOUTH: u8 = 4;
/// A wall on the east side.
pub const EAST: u8 = 8;
/// All four walls.
pub const WALLS: u8 = NORTH | WEST | SOUTH | EAST;
/// The cell is on the path.
pub const PATH: u8 = 16;
/// The cell is an exit.
pub const EXIT: u8 = 32;
/// The cell is no part of the maze, like a wall tile of a tile map.
pub const SOLID: u8 = 64;
/// The cell is the start. Only an `npy` batch with solutions has this bit, since it has no other place for it.
pub const START: u8 = 128;
