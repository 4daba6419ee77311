//! The drawing in box-drawing characters.

use std::io;
use std::sync::LazyLock;

use super::boxes::inside;
use super::pen::{Glyphs, Pen};
use super::scene::{Scene, arms};
use crate::maze::cell::{EAST, WEST};

pub const MEDIA_TYPE: &str = super::TEXT;

/// By the walls that meet there. Half lines and the lone dot keep every post visible to a reader.
const POSTS: [&str; 16] = ["·", "╵", "╴", "┘", "╷", "│", "┐", "┤", "╶", "└", "─", "┴", "┌", "├", "┬", "┼"];

static TOPS: LazyLock<Glyphs> = LazyLock::new(|| {
    Glyphs::new(|arms| [POSTS[usize::from(arms & 15)], if arms & EAST != 0 { "───" } else { "   " }].concat())
});
static CELLS: LazyLock<Glyphs> =
    LazyLock::new(|| Glyphs::new(|mark| [side(mark), inside(mark, " • ", "███")].concat()));

fn side(mark: u8) -> &'static str {
    if mark & WEST != 0 { "│" } else { " " }
}

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    let cols = scene.cols;
    let mut posts = Vec::with_capacity(cols + 1);
    scene.sketch(|row, above, line| {
        posts.clear();
        posts.push(arms(above[0], 0, line[0]));
        posts.extend(
            above[1..].iter().zip(line).zip(&line[1..]).map(|((&above, &before), &mark)| arms(above, before, mark)),
        );
        pen.glyphs(&posts[..cols], &TOPS);
        pen.line(|end| _ = end.text(POSTS[usize::from(posts[cols])]).text("\n"));
        if row < scene.rows {
            pen.glyphs(&line[..cols], &CELLS);
            pen.line(|end| _ = end.text(side(line[cols])).text("\n"));
        }
        pen.status()
    })
}
