//! The cell bytes in decimal, one row to a line.

use std::io;
use std::sync::LazyLock;

use super::traits::Traits;
use crate::render::buffer::{Buffer, Glyphs};
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { is_bare: true, ..Traits::TEXT };

static CELL_AFTER_SPACE: LazyLock<Glyphs> = LazyLock::new(|| Glyphs::new(|cell| format!(" {cell}")));

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let glyphs = &*CELL_AFTER_SPACE;
    for row in scene.cells.chunks_exact(scene.cols) {
        buffer.short(|cursor| _ = cursor.number(row[0].into()));
        buffer.glyphs(&row[1..], glyphs);
        buffer.text("\n");
        buffer.status()?;
    }
    Ok(())
}
