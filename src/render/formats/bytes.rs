//! The cells as they are.

use std::io;

use super::traits::Traits;
use crate::render::buffer::Buffer;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { is_bare: true, ..Traits::new(media_type::BYTES, "bin") };

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    buffer.text(&scene.cells);
    buffer.status()
}
