//! The passages as an edge list. One on the path has a third item, as networkx takes attributes.

use std::io;

use super::pen::Pen;
use super::scene::Scene;
use crate::maze::cell::{EAST, PATH, SOUTH};
use crate::maze::{Direction, Position, bits};

pub const MEDIA_TYPE: &str = super::JSON;

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    let (grid, open) = (&scene.maze.grid, scene.maze.grid.passages());
    let stretches = open.chunks_exact(scene.cols).enumerate().flat_map(|(row, open)| {
        open.chunks(64).enumerate().map(move |(nth, open)| (Position::new(row, nth * 64), open))
    });
    let passages = stretches.flat_map(|(first, open)| {
        [(EAST, Direction::East), (SOUTH, Direction::South)].into_iter().flat_map(move |(wall, side)| {
            bits::ones(bits::gather(open, wall)).map(move |place| (Position::new(first.row, first.col + place), side))
        })
    });
    pen.list(passages, |line, (at, side)| {
        line.text("[").position(at).text(",").position(at.toward(side));
        if scene.cells[grid.index(at)] & scene.cells[grid.index(at.toward(side))] & PATH != 0 {
            line.text(",{\"path\":true}");
        }
        line.text("]");
    })?;
    pen.text("\n");
    pen.status()
}
