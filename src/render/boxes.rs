//! The `+---+` drawing.

use std::io;
use std::sync::LazyLock;

use super::pen::{Glyphs, Pen};
use super::scene::Scene;
use crate::maze::cell::{NORTH, PATH, SOLID, WEST};

pub const MEDIA_TYPE: &str = super::TEXT;

static TOPS: LazyLock<Glyphs> =
    LazyLock::new(|| Glyphs::new(|mark| if mark & NORTH != 0 { "+---" } else { "+   " }.into()));
static CELLS: LazyLock<Glyphs> =
    LazyLock::new(|| Glyphs::new(|mark| [side(mark), inside(mark, " * ", "###")].concat()));

fn side(mark: u8) -> &'static str {
    if mark & WEST != 0 { "|" } else { " " }
}

/// The three characters inside a cell.
pub fn inside(mark: u8, on_path: &'static str, solid: &'static str) -> &'static str {
    match mark {
        _ if mark & PATH != 0 => on_path,
        _ if mark & SOLID != 0 => solid,
        _ => "   ",
    }
}

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    let cols = scene.cols;
    scene.sketch(|row, _, line| {
        pen.glyphs(&line[..cols], &TOPS);
        pen.text("+\n");
        if row < scene.rows {
            pen.glyphs(&line[..cols], &CELLS);
            pen.text([side(line[cols]).as_bytes()[0], b'\n']);
        }
        pen.status()
    })
}
