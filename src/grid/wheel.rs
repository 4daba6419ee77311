//! A topology that is nothing like a rectangle, to show that an algorithm works on any.

use super::topology::{Side, Topology};

/// A hub with six cells around it, and nothing beyond them.
///
/// The rim's cells are 0 to 5, and their sides lead onward, back and inward. The hub's side `n`
/// leads to cell `n`.
#[derive(Clone, Copy)]
pub struct Wheel;

impl Wheel {
    pub const HUB: usize = 6;
    pub const CELLS: usize = 7;
    /// What lies beyond a side that leads nowhere.
    pub const NOWHERE: usize = 7;
    /// By Kirchhoff's theorem.
    pub const SPANNING_TREES: usize = 320;
}

impl Topology for Wheel {
    const SIDES: usize = 6;

    fn neighbor(&self, cell: usize, side: Side) -> usize {
        match (cell, side) {
            (Self::HUB, _) => side,
            (_, 0) => (cell + 1) % 6,
            (_, 1) => (cell + 5) % 6,
            (_, 2) => Self::HUB,
            _ => Self::NOWHERE,
        }
    }

    fn facing(&self, cell: usize, side: Side) -> Side {
        match (cell, side) {
            (Self::HUB, _) => 2,
            (_, 0) => 1,
            (_, 1) => 0,
            _ => cell,
        }
    }
}
