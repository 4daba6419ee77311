//! From a text, as a program printed it, to a grid or a path. The rules are in `docs/reading.md`.

mod answer;
mod detect;
mod hex;
mod json;
mod lattice;
mod markers;
mod maze;
mod numbers;
mod options;
mod posts;
mod reading;
mod sheet;
mod source;
mod table;
mod tile_map;
mod tiles;
mod underscore;
mod unicode;
mod walk;

pub use answer::{carried_path, path};
pub use maze::{MOST_BYTES, maze};
pub use options::{BitOrder, ReadOptions};
pub use sheet::MOST_LINES;
pub use source::Source;
pub use walk::{Answer, Steps};
