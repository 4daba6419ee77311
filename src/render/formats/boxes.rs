//! The `+---+` drawing.

use std::io;
use std::sync::LazyLock;

use super::traits::Traits;
use crate::grid::cell::{EXIT, NORTH, PATH, SOLID, START, WEST};
use crate::render::buffer::{Buffer, Glyphs};
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits::DRAWING;

static TOPS: LazyLock<Glyphs> =
    LazyLock::new(|| Glyphs::new(|corner| if corner & NORTH != 0 { "+---" } else { "+   " }.into()));
static CELLS: LazyLock<Cells> = LazyLock::new(|| Cells::new(side, " * ", "###"));

fn side(corner: u8) -> &'static str {
    if corner & WEST != 0 { "|" } else { " " }
}

/// Each cell's west side and the three characters inside it, without markers and with them.
pub struct Cells([Glyphs; 2]);

impl Cells {
    pub fn new(side: fn(u8) -> &'static str, on_path: &'static str, solid: &'static str) -> Self {
        let inside = |corner: u8, has_markers: bool| match corner {
            _ if has_markers && corner & EXIT != 0 => " E ",
            _ if has_markers && corner & START != 0 => " S ",
            _ if corner & PATH != 0 => on_path,
            _ if corner & SOLID != 0 => solid,
            _ => "   ",
        };
        Self(
            [false, true].map(|has_markers| Glyphs::new(|corner| [side(corner), inside(corner, has_markers)].concat())),
        )
    }

    pub fn for_scene(&self, scene: &Scene) -> &Glyphs {
        &self.0[usize::from(scene.style.markers)]
    }
}

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let cols = scene.cols;
    let cells = CELLS.for_scene(scene);
    scene.for_each_line(|row, _, line| {
        buffer.glyphs(&line[..cols], &TOPS);
        buffer.text("+\n");
        if row < scene.rows {
            buffer.glyphs(&line[..cols], cells);
            buffer.text([side(line[cols]).as_bytes()[0], b'\n']);
        }
        buffer.status()
    })
}
