//! The cells as they are.

use std::io;

use super::pen::Pen;
use super::scene::Scene;

pub const MEDIA_TYPE: &str = "application/octet-stream";

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    pen.text(&scene.cells);
    pen.status()
}
