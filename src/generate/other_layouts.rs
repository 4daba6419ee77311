//! Hexagons, triangles and rings as they are carved.

use super::layout::{Layout, Padded, Rows};
use crate::grid::mesh::BASE;
use crate::grid::rings::{self, CLOCKWISE, INWARD, Rings};
use crate::grid::{Mesh, Position, Side, Sides, Topology};

/// Every second row begins one slot earlier. Then each side leads the same number of slots on from every cell.
pub struct HexLayout {
    rows: usize,
    stride: usize,
    offsets: [usize; 6],
}

impl HexLayout {
    pub fn new(mesh: Mesh) -> Self {
        let stride = mesh.cols + 2;
        let offsets = [stride.wrapping_neg(), usize::MAX, stride - 1, stride, 1, (stride - 1).wrapping_neg()];
        Self { rows: mesh.rows, stride, offsets }
    }
}

impl Topology for HexLayout {
    const SIDES: usize = 6;

    #[inline]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        cell.wrapping_add(self.offsets[side])
    }

    #[inline]
    fn facing(&self, _cell: usize, side: Side) -> Side {
        [3, 4, 5, 0, 1, 2][side]
    }
}

impl Padded for HexLayout {
    #[inline]
    fn margin(&self) -> usize {
        self.stride
    }

    /// One view of three rows has one bounds check.
    #[inline(always)]
    fn sides_toward_odd(&self, slots: &[u8], cell: usize) -> Sides {
        let stride = self.stride;
        let around = &slots[cell..][..2 * stride + 1];
        let places = [0, stride - 1, 2 * stride - 1, 2 * stride, stride + 1, 1];
        Sides::from_fn(Self::SIDES, |side| around[places[side]] % 2 == 1)
    }
}

impl Rows for HexLayout {
    fn first_of(&self, row: usize) -> usize {
        row * self.stride - row / 2
    }

    fn slot_count(&self) -> usize {
        (self.rows + 2) * self.stride + 1
    }

    fn position(&self, slot: usize) -> Position {
        let pair_length = 2 * self.stride - 1;
        let row = slot / pair_length * 2 + usize::from(slot % pair_length >= self.stride);
        Position::new(row, slot - self.first_of(row))
    }
}

/// The stride is odd, so a triangle points up if its slot is even.
pub struct TriangleLayout {
    rows: usize,
    stride: usize,
    /// For an even slot and for an odd one.
    offsets: [[usize; 4]; 2],
}

impl TriangleLayout {
    pub fn new(mesh: Mesh) -> Self {
        let stride = (mesh.cols + 1) | 1;
        Self { rows: mesh.rows, stride, offsets: [stride, stride.wrapping_neg()].map(|base| [usize::MAX, 1, base, 0]) }
    }
}

impl Topology for TriangleLayout {
    const SIDES: usize = 3;

    #[inline]
    fn neighbor(&self, cell: usize, side: Side) -> usize {
        cell.wrapping_add(self.offsets[cell % 2][side % 4])
    }

    #[inline]
    fn facing(&self, _cell: usize, side: Side) -> Side {
        [1, 0, BASE, 0][side % 4]
    }
}

impl Padded for TriangleLayout {
    #[inline]
    fn margin(&self) -> usize {
        self.stride
    }
}

impl Rows for TriangleLayout {
    fn first_of(&self, row: usize) -> usize {
        row * self.stride
    }

    fn slot_count(&self) -> usize {
        (self.rows + 2) * self.stride + 1
    }

    fn position(&self, slot: usize) -> Position {
        Position::new(slot / self.stride, slot % self.stride)
    }
}

/// The one slot after the cells is the padding beyond every side that leads nowhere.
impl Padded for Rings {
    #[inline]
    fn margin(&self) -> usize {
        0
    }

    #[inline(always)]
    fn sides_toward_odd(&self, slots: &[u8], cell: usize) -> Sides {
        let neighbors = self.neighbors(cell);
        Sides::from_fn(Self::SIDES, |side| slots[neighbors[side]] % 2 == 1)
    }
}

impl Layout for Rings {
    fn cell_count(&self) -> usize {
        self.nowhere
    }

    fn cell(&self, number: usize) -> usize {
        number
    }

    fn middle(&self) -> usize {
        0
    }

    fn slots(&self, value: u8) -> Vec<u8> {
        let mut slots = vec![value; self.nowhere + 2];
        slots[self.nowhere..].fill(0);
        slots
    }

    /// Each cell's inward wall, then its clockwise one.
    fn inner_walls(&self) -> Vec<u32> {
        let mut walls = Vec::with_capacity(2 * self.nowhere);
        walls.extend(
            (rings::first_of(1)..self.nowhere).flat_map(|cell| [Self::pack(cell, INWARD), Self::pack(cell, CLOCKWISE)]),
        );
        walls
    }
}
