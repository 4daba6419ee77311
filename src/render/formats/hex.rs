//! The 42 school's file: a hex digit for each cell, then the entry and the exit as `x,y`, and the
//! moves if there is a path to show.

use std::io::{self, Write};

use super::traits::Traits;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};
use crate::render::buffer::Buffer;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits::TEXT;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    for row in scene.cells.chunks_exact(scene.cols) {
        buffer.each(row, |cell| [digit(cell)]);
        buffer.text("\n");
        buffer.status()?;
    }
    let (entry, exit) = scene.ends;
    writeln!(buffer, "\n{},{}\n{},{}", entry.col, entry.row, exit.col, exit.row)?;
    if let Some(path) = &scene.path {
        buffer.each(&path.moves, |side| [side.letter() as u8]);
        buffer.text("\n");
    }
    buffer.status()
}

/// Their bits run clockwise, so east and west change places.
#[inline]
fn digit(cell: u8) -> u8 {
    let value = cell & (NORTH | SOUTH) | (cell & EAST) >> 2 | (cell & WEST) << 2;
    if value < 10 { b'0' + value } else { b'A' + value - 10 }
}
