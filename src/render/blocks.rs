//! The lattice: a character for every cell, wall and post.

use std::io;

use super::pen::Pen;
use super::scene::{Scene, TRAIL_NORTH, TRAIL_WEST};
use crate::maze::cell::{NORTH, PATH, SOLID, WEST};

pub const MEDIA_TYPE: &str = super::TEXT;

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    write_lattice(scene, pen, *b" #*", b'\n', |first, second| [first, second])?;
    pen.text("\n");
    pen.status()
}

/// Writes each tile as one of `[floor, wall, path]`. `spell` gives the text of two tiles in a row.
#[inline]
pub fn write_lattice<const WIDTH: usize>(
    scene: &Scene,
    pen: &mut Pen,
    [floor, wall, path]: [u8; 3],
    between_rows: u8,
    spell: impl Fn(u8, u8) -> [u8; WIDTH],
) -> io::Result<()> {
    // Masks, not a choice, so that the rows vectorise. No tile is both wall and path.
    let tile = |mark: u8, is_wall: u8, is_path: u8| {
        let change = |flag: u8, to: u8| u8::from(mark & flag != 0).wrapping_neg() & (to ^ floor);
        floor ^ change(is_wall, wall) ^ change(is_path, path)
    };
    let cols = scene.cols;
    scene.sketch(|row, _, line| {
        pen.columns(&line[..cols], line, |mark, _| spell(wall, tile(mark, NORTH, TRAIL_NORTH)));
        pen.text([wall]);
        if row < scene.rows {
            pen.text([between_rows]);
            pen.columns(&line[..cols], line, |mark, _| spell(tile(mark, WEST, TRAIL_WEST), tile(mark, SOLID, PATH)));
            pen.text([tile(line[cols], WEST, 0), between_rows]);
        }
        pen.status()
    })
}
