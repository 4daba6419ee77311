//! Each cell as a polygon, for programs that draw a maze on any grid themselves.

use std::io;

use super::traits::Traits;
use crate::grid::cell::{PATH, SOLID};
use crate::grid::{Grid, Position};
use crate::render::buffer::{Buffer, Cursor};
use crate::render::description::Description;
use crate::render::geometry::{Geometry, Point};
use crate::render::json_object::JsonObject;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { is_for_any_grid: true, ..Traits::new(media_type::JSON, "geometry.json") };

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let geometry = Geometry::new(scene.grid.mesh);
    JsonObject::write(buffer, |object| {
        Description::new(scene.grid, scene.recipe, scene.read_as).write(object, None)?;
        object.field("bounds", &geometry.bounds(scene.grid))?;
        write_polygons(scene, &geometry, object.key("polygons"))
    })?;
    buffer.text("\n");
    Ok(())
}

fn write_polygons(scene: &Scene, geometry: &Geometry, buffer: &mut Buffer) -> io::Result<()> {
    let floors = scene.grid.mesh.positions().zip(scene.cells.iter()).filter(|&(_, cell)| cell & SOLID == 0);
    buffer.text("[");
    for (nth, (at, cell)) in floors.enumerate() {
        buffer.short(|cursor| {
            cursor.text(if nth == 0 { "{\"at\":" } else { ",{\"at\":" }).position(at);
            write_point(cursor.text(",\"middle\":"), geometry.middle(at));
            if cell & PATH != 0 {
                cursor.text(",\"path\":true");
            }
        });
        write_sides(scene.grid, geometry, at, buffer);
        buffer.text("}");
        buffer.status()?;
    }
    buffer.text("]");
    Ok(())
}

fn write_sides(grid: &Grid, geometry: &Geometry, at: Position, buffer: &mut Buffer) {
    buffer.text(",\"sides\":[");
    for (nth, &side) in geometry.sides_in_turn(at).iter().enumerate() {
        let stroke = geometry.side(at, side);
        buffer.short(|cursor| {
            write_point(cursor.text(if nth == 0 { "{\"from\":" } else { ",{\"from\":" }), stroke.from);
            if stroke.radius > 0 {
                cursor.text(",\"radius\":").number(stroke.radius as usize);
            }
            if let Some(beyond) = grid.floor_beyond(at, side) {
                cursor.text(",\"beyond\":").position(beyond);
            }
            if grid.is_open(at, side) {
                cursor.text(",\"open\":true");
            }
            cursor.text("}");
        });
    }
    buffer.text("]");
}

fn write_point(cursor: &mut Cursor, [x, y]: Point) {
    cursor.text("[").signed(x as isize).text(",").signed(y as isize).text("]");
}
