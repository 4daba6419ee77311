//! A map for the Tiled editor and its readers, in its JSON format 1.10.

use std::io;

use serde_json::json;

use super::blocks::write_lattice;
use super::pen::Pen;
use super::scene::Scene;
use crate::maze::Position;

pub const MEDIA_TYPE: &str = super::JSON;

const TILE_PIXELS: usize = 16;

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    let (width, height) = (2 * scene.cols + 1, 2 * scene.rows + 1);
    let tiles: Vec<_> =
        (0..).zip(["floor", "wall", "path"]).map(|(id, name)| json!({"id": id, "type": name})).collect();
    pen.open_object(&json!({
        "type": "map", "version": "1.10", "tiledversion": "1.10.2",
        "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": width, "height": height, "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
        "nextlayerid": 3, "nextobjectid": 3,
        "tilesets": [{
            "firstgid": 1, "name": "maze", "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
            "tilecount": tiles.len(), "columns": 0, "margin": 0, "spacing": 0, "tiles": tiles,
        }],
    }))?;
    pen.text(",\"layers\":[");
    pen.open_object(&json!({
        "id": 1, "name": "maze", "type": "tilelayer", "x": 0, "y": 0,
        "width": width, "height": height, "opacity": 1, "visible": true,
    }))?;
    pen.text(",\"data\":[");
    write_lattice(scene, pen, *b"123", b',', |first, second| [first, b',', second, b','])?;
    pen.text("]},");
    let point = |id: usize, name: &str, at: Position| {
        let [x, y] = [at.col, at.row].map(|cell| (2 * cell + 1) * TILE_PIXELS + TILE_PIXELS / 2);
        json!({
            "id": id, "name": name, "type": name, "point": true, "x": x, "y": y,
            "width": 0, "height": 0, "rotation": 0, "visible": true,
        })
    };
    pen.open_object(&json!({
        "id": 2, "name": "markers", "type": "objectgroup", "draworder": "topdown",
        "x": 0, "y": 0, "opacity": 1, "visible": true,
        "objects": [point(1, "start", scene.maze.grid.start()), point(2, "exit", scene.maze.grid.exit())],
    }))?;
    pen.text("}]}\n");
    pen.status()
}
