//! The underscore drawing: each cell is its west wall and its floor.

use std::io;

use super::pen::Pen;
use super::scene::Scene;
use crate::maze::cell::{NORTH, WEST};

pub const MEDIA_TYPE: &str = super::TEXT;

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    let side = |mark: u8| if mark & WEST != 0 { b'|' } else { b' ' };
    let floor = |below: u8| if below & NORTH != 0 { b'_' } else { b' ' };
    scene.sketch(|row, above, line| {
        pen.columns(above, &line[..scene.cols], |mark, below| [side(mark), floor(below)]);
        if row == 0 {
            pen.text("\n")
        } else {
            pen.text([side(above[scene.cols]), b'\n'])
        };
        pen.status()
    })
}
