//! From a text, as a program printed it, to grids and paths. `docs/reading.md` has the rules.
//!
//! 1. `text` decodes the bytes, and `wrappers` peels off quotes, brackets, frames and prompts.
//! 2. Each file in `families` is a strict parser, which offers a maze with the lines that it used.
//! 3. `account` gives every line a role: maze, size, path or prose. Any other line is an error.
//!
//! `prose` is the one heuristic, and replies list the lines that it has decided on.

mod account;
mod answer;
mod bit_order;
mod characters;
mod colors;
mod edges;
mod ends;
mod families;
mod labels;
mod legend;
mod line;
mod mask;
mod mazes;
mod no_path;
mod options;
mod path_tokens;
mod paths;
mod picture;
mod prose;
mod reading;
mod reprints;
mod sizes;
mod source;
mod text;
mod values;
mod wrappers;

pub use account::MOST_MAZES;
pub use answer::{Submitted, carried_path, is_only_a_path, path};
pub use bit_order::BitOrder;
pub use legend::Legend;
pub use mazes::{all_mazes, one_maze};
pub use options::{Pick, ReadOptions};
pub use paths::{Answer, Steps, Walk};
pub use picture::pixel_count;
pub use source::Source;
pub use text::{MOST_BYTES, MOST_LINES};
