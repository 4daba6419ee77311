//! The cells as they are.

use super::pen::Pen;
use super::scene::Scene;

pub const MEDIA_TYPE: &str = "application/octet-stream";
pub const NANOS_PER_CELL: usize = 1;

pub fn write(scene: &Scene, pen: &mut Pen) {
    pen.text(&scene.cells);
}
