//! One maze on a page, and perhaps its answer key on a second.

use std::io;

use super::traits::Traits;
use crate::render::buffer::Buffer;
use crate::render::media_type;
use crate::render::scene::Scene;

pub const TRAITS: Traits = Traits { is_printed: true, ..Traits::picture(media_type::PDF, "pdf") };

#[cfg(feature = "print")]
pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let mut booklet = crate::render::booklet::Booklet::new(scene.print)?;
    booklet.add(scene, None, !scene.has_answer_key)?;
    if scene.has_answer_key {
        booklet.begin_answers();
        booklet.add(scene, None, true)?;
    }
    buffer.text(booklet.finish());
    buffer.status()
}

#[cfg(not(feature = "print"))]
pub fn write(_: &Scene, _: &mut Buffer) -> io::Result<()> {
    unreachable!("the options have been checked")
}
