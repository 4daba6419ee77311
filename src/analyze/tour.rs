//! A walk through every cell of a perfect maze, which looks over each inner wall once.

use std::ops::ControlFlow;

use crate::grid::cell::WALLS;
use crate::grid::{Direction, Grid, Sides, Topology};

/// What the walk knows of a cell is one byte: 0 before it gets there, and then these flags.
const ON_THE_WAY: u8 = 0x10;
const IS_FIRST: u8 = 0x20;
const LEFT_BEHIND: u8 = 0x40;
/// For a cell on the way, two bits hold the move that entered it, and the lowest two the move that left it.
const ENTERED_SHIFT: u8 = 2;

/// A wall between the cell that the walk has just entered and a cell that it has seen before.
#[derive(Clone, Copy)]
pub struct Wall {
    pub cell: usize,
    pub side: Direction,
    pub beyond: usize,
    state_beyond: u8,
}

impl Wall {
    /// Whether the cell beyond lies on the way from the first cell to this one.
    #[inline]
    pub fn faces_an_ancestor(self) -> bool {
        self.state_beyond & ON_THE_WAY != 0
    }

    /// The move by which that way leaves the ancestor.
    #[inline]
    pub fn way_on(self) -> Direction {
        Direction::from_index(self.state_beyond.into())
    }

    /// The move by which that way enters the ancestor.
    pub fn way_in(self) -> Option<Direction> {
        (self.state_beyond & IS_FIRST == 0).then(|| entering_move(self.state_beyond))
    }
}

#[inline]
fn entering_move(state: u8) -> Direction {
    Direction::from_index((state >> ENTERED_SHIFT).into())
}

/// Walks depth first from `first`, until `meet` breaks off. `enter` gets each further cell, and the
/// move that leads into it. The maze has no loops.
#[inline]
pub fn tour<T>(
    grid: &Grid,
    first: usize,
    mut enter: impl FnMut(usize, Direction),
    mut meet: impl FnMut(Wall) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let square = grid.topology();
    // The low half of each byte has the passages still to take, and the high half the inner walls.
    let mut sides = grid.passages();
    sides.iter_mut().for_each(|sides| *sides |= (!*sides & WALLS) << 4);
    for side in Direction::ALL {
        grid.edge(side).for_each(|cell| sides[cell] &= !(side.wall() << 4));
    }
    let mut states = vec![0; sides.len()];
    let mut cell = first;
    states[first] = ON_THE_WAY | IS_FIRST;
    loop {
        while sides[cell] & WALLS == 0 {
            if cell == first {
                return ControlFlow::Continue(());
            }
            let way_back = entering_move(states[cell]).opposite();
            states[cell] = LEFT_BEHIND;
            cell = square.neighbor(cell, way_back as usize);
        }
        let way_on = Direction::from_index(sides[cell].trailing_zeros() as usize);
        sides[cell] &= !way_on.wall();
        states[cell] = (states[cell] & !3) | way_on as u8;
        cell = square.neighbor(cell, way_on as usize);
        sides[cell] &= !way_on.opposite().wall();
        states[cell] = ON_THE_WAY | (way_on as u8) << ENTERED_SHIFT;
        enter(cell, way_on);

        // Whether a neighbour has been seen cannot be predicted, so all four are asked without a branch.
        let is_seen = |side| states.get(square.neighbor(cell, side)).is_some_and(|&state| state != 0);
        let seen = Sides::from_fn(Direction::ALL.len(), is_seen);
        for side in Direction::among(seen.0 as u8 & sides[cell] >> 4) {
            let beyond = square.neighbor(cell, side as usize);
            meet(Wall { cell, side, beyond, state_beyond: states[beyond] })?;
        }
    }
}
