use std::io::{self, Write};

use super::buffer::Buffer;
use super::description::MoreFields;
use super::formats::Format;
use super::scene::Scene;

/// A maze that is ready to write: nothing but the writer can fail any more.
pub struct Rendering<'a> {
    pub(crate) scene: Scene<'a>,
    pub(crate) format: Format,
}

impl Rendering<'_> {
    pub(crate) fn with_fields(mut self, more_fields: MoreFields) -> Self {
        self.scene.more_fields = Some(more_fields);
        self
    }

    /// Streams the output in small pieces, in linear time.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        Buffer::fill(out, |buffer| self.format.write(&self.scene, buffer))
    }

    /// The whole output.
    pub fn to_vec(&self) -> Vec<u8> {
        // Room for the commonest formats, so that the list seldom grows.
        let mut out = Vec::with_capacity(3 * self.scene.cells.len() + 1024);
        self.write_to(&mut out).expect("a Vec takes everything");
        out
    }
}
