//! The passages as an edge list. One on the path has a third item, as networkx takes attributes.

use std::io;

use super::traits::Traits;
use crate::grid::cell::PATH;
use crate::grid::{Direction, Position, bits};
use crate::render::buffer::Buffer;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits::new(media_type::JSON, "edges.json");

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let grid = scene.grid;
    let open = grid.passages();
    let passages = open.chunks_exact(scene.cols).enumerate().flat_map(|(row, open)| passages_of_row(row, open));
    buffer.list(passages, |cursor, (at, side)| {
        let beyond = at.toward(side);
        cursor.text("[").position(at).text(",").position(beyond);
        if scene.cells[grid.index(at)] & scene.cells[grid.index(beyond)] & PATH != 0 {
            cursor.text(",{\"path\":true}");
        }
        cursor.text("]");
    })?;
    buffer.text("\n");
    buffer.status()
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
