//! The formats of a maze, one file each. A file has `TRAITS` and `write`, and is registered here.

mod ascii;
mod blocks;
mod boxes;
mod bytes;
mod edges;
mod geometry;
mod hex;
mod json;
mod numbers;
mod pdf;
mod png;
mod svg;
mod tiled;
mod traits;
mod unicode;

use std::io;

pub use json::write_contents;
pub use traits::Traits;

use crate::names::named_enum;
use crate::render::buffer::Buffer;
use crate::render::scene::Scene;

macro_rules! formats {
    ($($(#[doc = $description:literal])* $variant:ident = $name:literal in $module:ident,)*) => {
        named_enum! {
            /// A way to write a maze. Of those with one media type, the first is the one that the type asks for.
            pub enum Format {
                $($(#[doc = $description])* $variant = $name,)*
            }
        }

        impl Format {
            pub(crate) fn traits(self) -> Traits {
                match self { $(Self::$variant => $module::TRAITS,)* }
            }

            pub(crate) fn write(self, scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
                match self { $(Self::$variant => $module::write(scene, buffer),)* }
            }
        }
    };
}

formats! {
    /// The maze's description, and `cells` as rows of bytes.
    Json = "json" in json,
    /// The raw cell bytes.
    Bytes = "bytes" in bytes,
    /// The underscore drawing; `boxes` when there is a path to show.
    Ascii = "ascii" in ascii,
    /// The `+---+` drawing, with `*` on the path.
    Boxes = "boxes" in boxes,
    /// Box-drawing characters.
    Unicode = "unicode" in unicode,
    /// `#` walls on a lattice of 2 rows + 1 by 2 cols + 1.
    Blocks = "blocks" in blocks,
    /// A vector picture.
    Svg = "svg" in svg,
    /// A raster picture.
    Png = "png" in png,
    /// A Tiled JSON map of the lattice.
    Tiled = "tiled" in tiled,
    /// A JSON list of passages.
    Edges = "edges" in edges,
    /// The cell bytes in decimal, one row to a line.
    Numbers = "numbers" in numbers,
    /// One hex digit per cell, and a footer with the ends, as the 42 school has it.
    Hex = "hex" in hex,
    /// A page to print.
    Pdf = "pdf" in pdf,
    /// Each cell's corners, neighbours and walls, as JSON.
    Geometry = "geometry" in geometry,
}

impl Format {
    /// The value for `Content-Type`.
    pub fn media_type(self) -> &'static str {
        self.traits().media_type
    }

    /// How the name of a file in this format ends, after the dot.
    pub fn extension(self) -> &'static str {
        self.traits().extension
    }
}
