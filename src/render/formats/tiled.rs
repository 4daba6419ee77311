//! A map for the Tiled editor and its readers, in its JSON format 1.10.

use std::io;

use serde_json::{Value, json};

use super::blocks::write_lattice;
use super::traits::Traits;
use crate::grid::Position;
use crate::render::buffer::Buffer;
use crate::render::json_object::JsonObject;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits::new(media_type::JSON, "tmj");

const TILE_PIXELS: usize = 16;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let width = 2 * scene.cols + 1;
    let height = 2 * scene.rows + 1;
    JsonObject::write(buffer, |map| {
        map.fields_of(&json!({
            "type": "map", "version": "1.10", "tiledversion": "1.10.2",
            "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
            "width": width, "height": height, "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
            "nextlayerid": 3, "nextobjectid": 3, "tilesets": [tileset()],
        }))?;
        let layers = map.key("layers");
        layers.text("[");
        JsonObject::write(layers, |layer| {
            layer.fields_of(&json!({
                "id": 1, "name": "maze", "type": "tilelayer", "x": 0, "y": 0,
                "width": width, "height": height, "opacity": 1, "visible": true,
            }))?;
            write_tiles(scene, layer.key("data"))
        })?;
        layers.text(",");
        serde_json::to_writer(&mut *layers, &markers(scene))?;
        layers.text("]");
        Ok(())
    })?;
    buffer.text("\n");
    Ok(())
}

fn tileset() -> Value {
    let tiles: Vec<_> =
        (0..).zip(["floor", "wall", "path"]).map(|(id, name)| json!({"id": id, "type": name})).collect();
    json!({
        "firstgid": 1, "name": "maze", "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
        "tilecount": tiles.len(), "columns": 0, "margin": 0, "spacing": 0, "tiles": tiles,
    })
}

fn write_tiles(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    buffer.text("[");
    write_lattice(scene, buffer, *b"123", b',', |first, second| [first, b',', second, b','])?;
    buffer.text("]");
    Ok(())
}

fn markers(scene: &Scene) -> Value {
    let point = |id: usize, name: &str, at: Position| {
        let [x, y] = [at.col, at.row].map(|cell| (2 * cell + 1) * TILE_PIXELS + TILE_PIXELS / 2);
        json!({
            "id": id, "name": name, "type": name, "point": true, "x": x, "y": y,
            "width": 0, "height": 0, "rotation": 0, "visible": true,
        })
    };
    json!({
        "id": 2, "name": "markers", "type": "objectgroup", "draworder": "topdown",
        "x": 0, "y": 0, "opacity": 1, "visible": true,
        "objects": [point(1, "start", scene.grid.start()), point(2, "exit", scene.grid.exit())],
    })
}
