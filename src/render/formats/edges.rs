//! The passages as an edge list. One on the path has a third item, as networkx takes attributes.

use std::io;

use super::traits::Traits;
use crate::grid::cell::PATH;
use crate::grid::{Direction, Grid, Position, bits};
use crate::render::buffer::Buffer;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { is_for_any_grid: true, ..Traits::new(media_type::JSON, "edges.json") };

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    write_passages(scene.grid, &scene.cells, buffer)?;
    buffer.text("\n");
    buffer.status()
}

/// `cells` has the path.
pub fn write_passages(grid: &Grid, cells: &[u8], buffer: &mut Buffer) -> io::Result<()> {
    let open = grid.passages();
    let mut separator = *b"[";
    let mut write = |at: Position, beyond: Position, is_on_path: bool| {
        buffer.short(|cursor| {
            cursor.text(std::mem::replace(&mut separator, *b",")).text("[").position(at).text(",").position(beyond);
            if is_on_path {
                cursor.text(",{\"path\":true}]")
            } else {
                cursor.text("]")
            };
        });
        buffer.status()
    };
    let are_on_path = |one: usize, other: usize| cells[one] & cells[other] & PATH != 0;
    if grid.mesh.is_square() {
        let cols = grid.cols();
        let mut passages = open.chunks_exact(cols).enumerate().flat_map(|(row, open)| passages_of_row(row, open));
        passages.try_for_each(|(at, side)| {
            let beyond = at.toward(side);
            write(at, beyond, are_on_path(at.row * cols + at.col, beyond.row * cols + beyond.col))
        })?;
    } else {
        for (at, &sides) in grid.mesh.positions().zip(&open) {
            let neighbors = bits::ones(sides.into()).filter_map(|side| grid.mesh.beyond(at, side));
            for beyond in neighbors.filter(|&beyond| beyond > at) {
                write(at, beyond, are_on_path(grid.index(at), grid.index(beyond)))?;
            }
        }
    }
    buffer.text(if separator == *b"[" { "[]" } else { "]" });
    Ok(())
}

/// For each stretch of 64 cells, the passages that lead east and then those that lead south.
fn passages_of_row(row: usize, open: &[u8]) -> impl Iterator<Item = (Position, Direction)> {
    open.chunks(64).enumerate().flat_map(move |(nth, stretch)| {
        [Direction::East, Direction::South].into_iter().flat_map(move |side| {
            let places = bits::ones(bits::gather(stretch, side.wall()));
            places.map(move |place| (Position::new(row, 64 * nth + place), side))
        })
    })
}
