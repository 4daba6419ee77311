//! A finished flood, kept as each cell's next move toward the source.

use super::flood::{Flood, LINKED};
use crate::maze::{Direction, Grid};

/// Half a byte per cell. A route costs its own length, whatever the size of the maze.
#[derive(Debug)]
pub struct Routes {
    ways: Vec<u8>,
    offsets: [usize; 4],
    /// The cell farthest from the sources.
    pub farthest: usize,
    /// With one source and no loop, these routes also connect any two of their cells.
    pub is_tree: bool,
}

impl Routes {
    pub fn toward(grid: &Grid, sources: impl IntoIterator<Item = usize>) -> Self {
        let mut flood = Flood::new(grid);
        let mut count = 0;
        let farthest = flood.spread(sources.into_iter().inspect(|_| count += 1), |_, _| {});
        Self { farthest, is_tree: count == 1 && flood.closing.is_empty(), ..Self::of(&flood) }
    }

    pub fn of(flood: &Flood) -> Self {
        let (pairs, odd) = flood.marks.as_chunks::<2>();
        let packed =
            pairs.iter().map(|&pair| u16::from_le_bytes(pair)).map(|pair| (pair >> 4 & 0x0F | pair >> 8 & 0xF0) as u8);
        let ways = packed.chain(odd.iter().map(|last| last >> 4)).collect();
        Self { ways, offsets: Direction::offsets(flood.cols), farthest: 0, is_tree: false }
    }

    fn way(&self, cell: usize) -> u8 {
        self.ways[cell / 2] >> (cell % 2 * 4) & 15
    }

    pub fn reaches(&self, cell: usize) -> bool {
        self.way(cell) != 0
    }

    /// Each move from `cell` to its source, with the cell that it enters.
    pub fn climb(&self, mut cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        std::iter::from_fn(move || {
            let way = self.way(cell);
            let side = (way & LINKED != 0).then_some(Direction::from_index(way.into()))?;
            cell = cell.wrapping_add(self.offsets[side as usize]);
            Some((side, cell))
        })
    }

    /// The moves along the links between two cells that share a source.
    pub fn between(&self, from: usize, to: usize) -> Vec<Direction> {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        let (mut near, mut far, mut lead) = (from, to, self.depth_difference(from, to));
        while near != far {
            let (cell, moves, change) = if lead > 0 { (&mut near, &mut up, -1) } else { (&mut far, &mut down, 1) };
            let (side, parent) = self.climb(*cell).next().expect("the cells share a source");
            moves.push(side);
            (*cell, lead) = (parent, lead + change);
        }
        up.extend(down.iter().rev().map(|side| side.opposite()));
        up
    }

    /// How much deeper `one` lies than `other`, found without climbing to the source: once both
    /// have climbed past their fork, one of them is on the other's way. The reach doubles until then.
    fn depth_difference(&self, one: usize, other: usize) -> isize {
        let ancestors =
            |cell: usize| (0isize..).zip(std::iter::once(cell).chain(self.climb(cell).map(|(_, parent)| parent)));
        let catch_up = |chaser: usize, leader: usize, reach: usize| {
            let (lead, target) = ancestors(leader).take(reach).last()?;
            ancestors(chaser).take(2 * reach).find(|&(_, cell)| cell == target).map(|(steps, _)| steps - lead)
        };
        let attempt = |doublings: u32| {
            catch_up(one, other, 8 << doublings).or_else(|| Some(-catch_up(other, one, 8 << doublings)?))
        };
        (0..32).find_map(attempt).expect("the cells share a source")
    }
}
