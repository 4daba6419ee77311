//! A map for the Tiled editor and its readers, in its JSON format 1.10.
//!
//! Game engines draw the tile layer with the tileset's image, which is a data URL. Tiled itself loads
//! images only from files, and would draw a cross on every tile. So for Tiled the tile layer is
//! hidden, and the walls and the path are there again as rectangles.

use std::io;

use serde_json::{Value, json};

use super::blocks::write_lattice;
use super::traits::Traits;
use crate::grid::cell::SOLID;
use crate::grid::{Position, bits};
use crate::render::buffer::Buffer;
use crate::render::json_object::JsonObject;
use crate::render::media_type;
use crate::render::runs::{Point, Runs};
use crate::render::scene::{Scene, arms};

pub const TRAITS: Traits = Traits { has_doors: true, has_markers: true, ..Traits::new(media_type::JSON, "tmj") };

const TILE_PIXELS: usize = 16;
/// Three tiles in a row: white floor, slate wall and red path.
const TILESET_IMAGE: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAADAAAAAQAgMAAAAtwBQiAAAACVBMVEX///8fKTfhHUgCt4tXAAAAF\
                             ElEQVR42mNgAIJQIFgFBAxDnwMAPkc/wQnXeZoAAAAASUVORK5CYII=";
/// A larger maze would have more rectangles than an editor can handle, in a file ten times the size.
const MOST_CELLS_WITH_RECTANGLES: usize = 250_000;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let width = 2 * scene.cols + 1;
    let height = 2 * scene.rows + 1;
    let has_rectangles = scene.cells.len() <= MOST_CELLS_WITH_RECTANGLES;
    JsonObject::write(buffer, |map| {
        map.fields_of(&json!({
            "type": "map", "version": "1.10", "tiledversion": "1.10.2", "backgroundcolor": "#ffffff",
            "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
            "width": width, "height": height, "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
            "nextlayerid": 5, "tilesets": [tileset()],
        }))?;
        let layers = map.key("layers");
        layers.text("[");
        JsonObject::write(layers, |layer| {
            layer.fields_of(&json!({
                "id": 1, "name": "maze", "type": "tilelayer", "x": 0, "y": 0,
                "width": width, "height": height, "opacity": 1, "visible": !has_rectangles,
            }))?;
            write_tiles(scene, layer.key("data"))
        })?;
        let mut objects = Objects { next_id: 1, is_first: true };
        objects.write_layer(layers, 2, "markers", "#16a34a", |objects, buffer| {
            objects.point(buffer, "start", scene.grid.start())?;
            objects.point(buffer, "exit", scene.grid.exit())
        })?;
        if has_rectangles {
            objects.write_layer(layers, 3, "walls", "#1f2937", |objects, buffer| walls(scene, objects, buffer))?;
            objects.write_layer(layers, 4, "path", "#e11d48", |objects, buffer| {
                Runs::PATH.for_each(scene, buffer, Buffer::status, |buffer, from, to| {
                    objects.rectangle(buffer, cell_tile(from), cell_tile(to))
                })
            })?;
        }
        layers.text("]");
        map.field("nextobjectid", &objects.next_id)
    })?;
    buffer.text("\n");
    Ok(())
}

fn tileset() -> Value {
    let tiles: Vec<_> =
        (0..).zip(["floor", "wall", "path"]).map(|(id, name)| json!({"id": id, "type": name})).collect();
    json!({
        "firstgid": 1, "name": "maze", "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
        "tilecount": tiles.len(), "columns": tiles.len(), "margin": 0, "spacing": 0,
        "image": TILESET_IMAGE, "imagewidth": tiles.len() * TILE_PIXELS, "imageheight": TILE_PIXELS, "tiles": tiles,
    })
}

fn write_tiles(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    buffer.text("[");
    write_lattice(scene, buffer, *b"123", b',', false, |first, second| [first, b',', second, b','])?;
    buffer.text("]");
    Ok(())
}

fn walls(scene: &Scene, objects: &mut Objects, buffer: &mut Buffer) -> io::Result<()> {
    for at in bits::places(&scene.cells, SOLID).map(|cell| scene.grid.position(cell)) {
        let tile = cell_tile((at.col, at.row));
        objects.rectangle(buffer, tile, tile);
    }
    let post_tile = |(col, row): Point| (2 * col, 2 * row);
    scene.for_each_line(|row, above, line| {
        let is_alone = |&col: &usize| arms(above[col], if col > 0 { line[col - 1] } else { 0 }, line[col]) == 0;
        (0..line.len())
            .filter(is_alone)
            .for_each(|col| objects.rectangle(buffer, post_tile((col, row)), post_tile((col, row))));
        buffer.status()
    })?;
    Runs::WALLS.for_each(scene, buffer, Buffer::status, |buffer, from, to| {
        objects.rectangle(buffer, post_tile(from), post_tile(to))
    })
}

fn cell_tile((col, row): Point) -> Point {
    (2 * col + 1, 2 * row + 1)
}

/// Every object of a map has a number of its own.
struct Objects {
    next_id: usize,
    is_first: bool,
}

impl Objects {
    fn write_layer(
        &mut self,
        buffer: &mut Buffer,
        id: usize,
        name: &str,
        color: &str,
        fill: impl FnOnce(&mut Self, &mut Buffer) -> io::Result<()>,
    ) -> io::Result<()> {
        buffer.text(",");
        JsonObject::write(buffer, |layer| {
            layer.fields_of(&json!({
                "id": id, "name": name, "type": "objectgroup", "draworder": "topdown", "color": color,
                "x": 0, "y": 0, "opacity": 1, "visible": true,
            }))?;
            let list = layer.key("objects");
            list.text("[");
            self.is_first = true;
            fill(self, list)?;
            list.text("]");
            Ok(())
        })
    }

    /// Parts the next object from the last, and gives its number.
    fn begin(&mut self, buffer: &mut Buffer) -> usize {
        if !std::mem::take(&mut self.is_first) {
            buffer.text(",");
        }
        self.next_id += 1;
        self.next_id - 1
    }

    fn point(&mut self, buffer: &mut Buffer, name: &str, at: Position) -> io::Result<()> {
        let [x, y] = [at.col, at.row].map(|cell| (2 * cell + 1) * TILE_PIXELS + TILE_PIXELS / 2);
        let point = json!({
            "id": self.begin(buffer), "name": name, "type": name, "point": true, "x": x, "y": y,
            "width": 0, "height": 0, "rotation": 0, "visible": true,
        });
        Ok(serde_json::to_writer(buffer, &point)?)
    }

    /// It covers the tiles from `first` to `last`.
    fn rectangle(&mut self, buffer: &mut Buffer, first: Point, last: Point) {
        let id = self.begin(buffer);
        buffer.short(|cursor| {
            cursor.text("{\"id\":").number(id);
            cursor.text(",\"x\":").number(first.0 * TILE_PIXELS).text(",\"y\":").number(first.1 * TILE_PIXELS);
            cursor.text(",\"width\":").number((last.0 - first.0 + 1) * TILE_PIXELS);
            cursor.text(",\"height\":").number((last.1 - first.1 + 1) * TILE_PIXELS);
        });
        buffer.text(",\"name\":\"\",\"type\":\"\",\"rotation\":0,\"visible\":true}");
    }
}
