//! A finished flood, kept as each cell's next move toward the source.

use crate::grid::{Flood, Side, Topology, Visit};

/// [`Routes::depth_difference`] looks this far at first, and then twice as far each time.
const FIRST_REACH: usize = 8;

/// Half a byte per cell. A route costs its own length, whatever the size of the maze.
#[derive(Debug)]
pub struct Routes<T> {
    topology: T,
    packed_visits: Vec<u8>,
    /// The cell farthest from the sources.
    pub farthest: usize,
    /// With one source and no loop, these routes also connect any two of their cells.
    pub is_tree: bool,
}

impl<T: Topology + Copy> Routes<T> {
    /// The shortest routes to the nearest of the `sources`.
    pub fn toward(mut flood: Flood<T>, sources: impl IntoIterator<Item = usize>) -> Self {
        let mut source_count = 0;
        let farthest = flood.spread(sources.into_iter().inspect(|_| source_count += 1), |_, _| {});
        let is_tree = source_count == 1 && flood.closing_passages.is_empty();
        Self { farthest, is_tree, ..Self::of(&flood) }
    }

    /// The routes of a flood that has already spread.
    pub fn of(flood: &Flood<T>) -> Self {
        Self { topology: flood.topology, packed_visits: flood.packed_visits(), farthest: 0, is_tree: false }
    }

    #[inline]
    fn visit(&self, cell: usize) -> Visit {
        Visit(self.packed_visits[cell / 2] >> (cell % 2 * 4) & 15)
    }

    pub fn reaches(&self, cell: usize) -> bool {
        self.visit(cell) != Visit::NEVER
    }

    /// The move from `cell` toward its source, and the cell that it enters. A source has none.
    #[inline]
    pub fn next_move(&self, cell: usize) -> Option<(Side, usize)> {
        let side = self.visit(cell).way_back()?;
        Some((side, self.topology.neighbor(cell, side)))
    }

    /// `cell`, and each cell after it on the way to its source.
    pub fn cells_from(&self, cell: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), |&cell| Some(self.next_move(cell)?.1))
    }

    /// The moves between two cells that share a source: up from one to where their routes meet, and
    /// down to the other. `as_move` gives each side the type that the caller wants.
    pub fn between<M>(&self, mut from: usize, mut to: usize, as_move: impl Fn(Side) -> M) -> Vec<M> {
        let mut way_up = Vec::new();
        let mut way_down = Vec::new();
        let mut from_is_deeper_by = self.depth_difference(from, to);
        while from != to {
            if from_is_deeper_by > 0 {
                let (side, parent) = self.next_move(from).expect("the cells share a source");
                way_up.push(as_move(side));
                from = parent;
                from_is_deeper_by -= 1;
            } else {
                let (side, parent) = self.next_move(to).expect("the cells share a source");
                way_down.push(as_move(self.topology.facing(to, side)));
                to = parent;
                from_is_deeper_by += 1;
            }
        }
        way_up.extend(way_down.into_iter().rev());
        way_up
    }

    /// How much deeper `one` lies than `other`, found without climbing to the source: once both
    /// have climbed past their fork, one of them is on the other's way.
    fn depth_difference(&self, one: usize, other: usize) -> isize {
        let mut reach = FIRST_REACH;
        loop {
            if let Some(difference) = self.catch_up(one, other, reach) {
                return difference;
            }
            if let Some(difference) = self.catch_up(other, one, reach) {
                return -difference;
            }
            assert!(reach < 4 * self.packed_visits.len() + FIRST_REACH, "the cells share a source");
            reach *= 2;
        }
    }

    /// Lets `leader` climb up to `reach` cells. If `chaser` gets there too, by how many more moves.
    fn catch_up(&self, chaser: usize, leader: usize, reach: usize) -> Option<isize> {
        let (leader_moves, target) = self.cells_from(leader).take(reach).enumerate().last()?;
        let chaser_moves = self.cells_from(chaser).take(2 * reach).position(|cell| cell == target)?;
        Some(chaser_moves as isize - leader_moves as isize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::wheel::Wheel;

    #[test]
    fn routes_and_loops_are_found_on_a_topology_that_is_no_rectangle() {
        const ONWARD_AND_BACK: u8 = 0b011;
        // The whole rim is open, and one spoke, from cell 1.
        let mut passages = vec![ONWARD_AND_BACK; Wheel::CELLS];
        passages[1] |= 0b100;
        passages[Wheel::HUB] = 1 << 1;

        let routes = Routes::toward(Flood::new(Wheel, passages), [Wheel::HUB]);
        assert!(routes.cells_from(5).eq([5, 0, 1, Wheel::HUB]));
        assert_eq!((routes.farthest, routes.is_tree), (4, false));
        assert_eq!(routes.between(Wheel::HUB, 3, |side| side), [1, 0, 0]);
    }
}
