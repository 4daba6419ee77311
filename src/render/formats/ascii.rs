//! The underscore drawing: each cell is its west wall and its floor.

use std::io;

use super::boxes;
use super::traits::Traits;
use crate::grid::cell::{NORTH, WEST};
use crate::render::buffer::Buffer;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { has_markers: false, ..Traits::DRAWING };

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    // A floor and a mark would need the same character.
    if scene.is_solved {
        return boxes::write(scene, buffer);
    }
    let side = |corner: u8| if corner & WEST != 0 { b'|' } else { b' ' };
    let floor = |below: u8| if below & NORTH != 0 { b'_' } else { b' ' };
    scene.for_each_line(|row, above, line| {
        buffer.each_pair(above, &line[..scene.cols], |corner, below| [side(corner), floor(below)]);
        if row == 0 {
            buffer.text("\n")
        } else {
            buffer.text([side(above[scene.cols]), b'\n'])
        };
        buffer.status()
    })
}
