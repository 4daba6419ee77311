//! The drawing in box-drawing characters.

use std::io;
use std::sync::LazyLock;

use super::boxes::Cells;
use super::traits::Traits;
use crate::grid::cell::{EAST, WEST};
use crate::render::buffer::{Buffer, Glyphs};
use crate::render::scene::{Scene, arms};

pub const TRAITS: Traits = Traits::DRAWING;

/// By the walls that meet there. Half lines and the lone dot keep every post visible to a reader.
const POSTS: [&str; 16] = ["·", "╵", "╴", "┘", "╷", "│", "┐", "┤", "╶", "└", "─", "┴", "┌", "├", "┬", "┼"];

static TOPS: LazyLock<Glyphs> = LazyLock::new(|| {
    Glyphs::new(|arms| [POSTS[usize::from(arms & 15)], if arms & EAST != 0 { "───" } else { "   " }].concat())
});
static CELLS: LazyLock<Cells> = LazyLock::new(|| Cells::new(side, " • ", "███"));

fn side(corner: u8) -> &'static str {
    if corner & WEST != 0 { "│" } else { " " }
}

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let cols = scene.cols;
    let cells = CELLS.for_scene(scene);
    let mut posts = Vec::with_capacity(cols + 1);
    scene.for_each_line(|row, above, line| {
        posts.clear();
        posts.push(arms(above[0], 0, line[0]));
        posts.extend(
            above[1..].iter().zip(line).zip(&line[1..]).map(|((&above, &before), &corner)| arms(above, before, corner)),
        );
        buffer.glyphs(&posts[..cols], &TOPS);
        buffer.short(|end| _ = end.text(POSTS[usize::from(posts[cols])]).text("\n"));
        if row < scene.rows {
            buffer.glyphs(&line[..cols], cells);
            buffer.short(|end| _ = end.text(side(line[cols])).text("\n"));
        }
        buffer.status()
    })
}
