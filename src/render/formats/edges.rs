//! The passages as an edge list. One on the path has a third item, as networkx takes attributes.

use std::io;

use super::traits::Traits;
use crate::grid::cell::PATH;
use crate::grid::{Direction, Grid, Position, bits};
use crate::render::buffer::{Buffer, Cursor};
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
    let write = |cursor: &mut Cursor, at: Position, beyond: Position| {
        cursor.text("[").position(at).text(",").position(beyond);
        if cells[grid.index(at)] & cells[grid.index(beyond)] & PATH != 0 {
            cursor.text(",{\"path\":true}");
        }
        cursor.text("]");
    };
    if grid.mesh.is_square() {
        let passages = open.chunks_exact(grid.cols()).enumerate().flat_map(|(row, open)| passages_of_row(row, open));
        return buffer.list(passages, |cursor, (at, side)| write(cursor, at, at.toward(side)));
    }
    let passages = grid.mesh.positions().zip(&open).flat_map(|(at, &sides)| {
        let neighbors = bits::ones(sides.into()).filter_map(move |side| grid.mesh.beyond(at, side));
        neighbors.filter(move |&beyond| beyond > at).map(move |beyond| (at, beyond))
    });
    buffer.list(passages, |cursor, (at, beyond)| write(cursor, at, beyond))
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
