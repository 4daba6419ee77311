//! The `+---+` drawing.

use std::io;
use std::sync::LazyLock;

use super::traits::Traits;
use crate::grid::cell::{NORTH, PATH, SOLID, WEST};
use crate::render::buffer::{Buffer, Glyphs};
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits::TEXT;

static TOPS: LazyLock<Glyphs> =
    LazyLock::new(|| Glyphs::new(|corner| if corner & NORTH != 0 { "+---" } else { "+   " }.into()));
static CELLS: LazyLock<Glyphs> =
    LazyLock::new(|| Glyphs::new(|corner| [side(corner), inside(corner, " * ", "###")].concat()));

fn side(corner: u8) -> &'static str {
    if corner & WEST != 0 { "|" } else { " " }
}

/// The three characters inside a cell.
pub fn inside(corner: u8, on_path: &'static str, solid: &'static str) -> &'static str {
    match corner {
        _ if corner & PATH != 0 => on_path,
        _ if corner & SOLID != 0 => solid,
        _ => "   ",
    }
}

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let cols = scene.cols;
    scene.for_each_line(|row, _, line| {
        buffer.glyphs(&line[..cols], &TOPS);
        buffer.text("+\n");
        if row < scene.rows {
            buffer.glyphs(&line[..cols], &CELLS);
            buffer.text([side(line[cols]).as_bytes()[0], b'\n']);
        }
        buffer.status()
    })
}
