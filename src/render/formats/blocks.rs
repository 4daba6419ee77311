//! The lattice: a character for every cell, wall and post.

use std::io;

use super::traits::Traits;
use crate::grid::bits;
use crate::grid::cell::{EXIT, NORTH, PATH, SOLID, START, WEST};
use crate::render::buffer::Buffer;
use crate::render::scene::{PATH_NORTH, PATH_WEST, Scene};

pub const TRAITS: Traits = Traits::DRAWING;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    write_lattice(scene, buffer, *b" #*", b'\n', scene.style.markers, |first, second| [first, second])?;
    buffer.text("\n");
    buffer.status()
}

/// Writes each tile as one of `[floor, wall, path]`. `spell` gives the text of two tiles in a row.
#[inline]
pub fn write_lattice<const WIDTH: usize>(
    scene: &Scene,
    buffer: &mut Buffer,
    [floor, wall, path]: [u8; 3],
    between_rows: u8,
    has_letters: bool,
    spell: impl Fn(u8, u8) -> [u8; WIDTH],
) -> io::Result<()> {
    // Masks, not a choice, so that the rows vectorise. No tile is both wall and path.
    let tile = |corner: u8, is_wall: u8, is_path: u8| {
        let change = |flag: u8, to: u8| u8::from(corner & flag != 0).wrapping_neg() & (to ^ floor);
        floor ^ change(is_wall, wall) ^ change(is_path, path)
    };
    let cols = scene.cols;
    scene.for_each_line(|row, _, line| {
        buffer.each(&line[..cols], |corner| spell(wall, tile(corner, NORTH, PATH_NORTH)));
        buffer.text([wall]);
        if row < scene.rows {
            buffer.text([between_rows]);
            let west = |corner| tile(corner, WEST, PATH_WEST);
            let inside = |corner| tile(corner, SOLID, PATH);
            if has_letters && bits::count(line, |corner| corner & (START | EXIT) != 0) > 0 {
                buffer.each(&line[..cols], |corner| spell(west(corner), letter(corner).unwrap_or(inside(corner))));
            } else {
                buffer.each(&line[..cols], |corner| spell(west(corner), inside(corner)));
            }
            buffer.text([tile(line[cols], WEST, 0), between_rows]);
        }
        buffer.status()
    })
}

fn letter(corner: u8) -> Option<u8> {
    [(EXIT, b'E'), (START, b'S')].into_iter().find(|(flag, _)| corner & flag != 0).map(|(_, letter)| letter)
}
