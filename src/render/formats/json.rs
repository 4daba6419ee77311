//! The maze's description and its rows of cell bytes.

use std::io;
use std::sync::LazyLock;

use super::edges;
use super::traits::Traits;
use crate::grid::Grid;
use crate::render::buffer::{Buffer, Glyphs};
use crate::render::description::Description;
use crate::render::json_object::JsonObject;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { is_for_any_grid: true, ..Traits::new(media_type::JSON, "json") };

static CELL_AFTER_COMMA: LazyLock<Glyphs> = LazyLock::new(|| Glyphs::new(|cell| format!(",{cell}")));

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    JsonObject::write(buffer, |object| {
        Description::new(scene.grid, scene.recipe, scene.read_as).write(object, scene.more_fields)?;
        write_contents(scene.grid, &scene.cells, object)?;
        match &scene.path {
            Some(path) if !scene.grid.mesh.is_square() => {
                object.key("path").list(path.cells(), |cursor, at| _ = cursor.position(at))
            }
            _ => Ok(()),
        }
    })?;
    buffer.text("\n");
    Ok(())
}

/// Adds `cells`, or on a grid with no cell byte `passages`.
pub fn write_contents(grid: &Grid, cells: &[u8], object: &mut JsonObject) -> io::Result<()> {
    match grid.mesh.is_square() {
        true => write_cells(cells, grid.cols(), object.key("cells")),
        false => edges::write_passages(grid, cells, object.key("passages")),
    }
}

/// Writes the cells as a list of rows.
fn write_cells(cells: &[u8], cols: usize, buffer: &mut Buffer) -> io::Result<()> {
    let glyphs = &*CELL_AFTER_COMMA;
    buffer.text("[[");
    for (nth, row) in cells.chunks_exact(cols).enumerate() {
        buffer.short(|cursor| {
            if nth > 0 {
                cursor.text("],[");
            }
            cursor.number(row[0].into());
        });
        buffer.glyphs(&row[1..], glyphs);
    }
    buffer.text("]]");
    buffer.status()
}
