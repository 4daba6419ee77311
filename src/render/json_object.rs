//! A JSON object whose small fields come from serde, and whose long ones from a quicker writer.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use super::buffer::Buffer;

pub struct JsonObject<'a, 'out> {
    buffer: &'a mut Buffer<'out>,
    is_empty: bool,
}

impl<'out> JsonObject<'_, 'out> {
    /// Writes an object on a line of its own.
    pub fn write_line(out: &mut dyn Write, fill: impl FnOnce(&mut JsonObject) -> io::Result<()>) -> io::Result<()> {
        Buffer::fill(out, |buffer| {
            JsonObject::write(buffer, fill)?;
            buffer.text("\n");
            Ok(())
        })
    }

    pub fn write(buffer: &mut Buffer, fill: impl FnOnce(&mut JsonObject) -> io::Result<()>) -> io::Result<()> {
        buffer.text("{");
        Self::write_without_braces(buffer, fill)?;
        buffer.text("}");
        Ok(())
    }

    /// Writes fields that will be part of an object, through [`Self::written_fields`].
    pub fn write_without_braces(
        buffer: &mut Buffer,
        fill: impl FnOnce(&mut JsonObject) -> io::Result<()>,
    ) -> io::Result<()> {
        fill(&mut JsonObject { buffer, is_empty: true })
    }

    /// Begins a field, and returns where to write its value. The name needs no escaping.
    #[inline]
    pub fn key(&mut self, name: &str) -> &mut Buffer<'out> {
        self.separate();
        self.buffer.short(|cursor| _ = cursor.text("\"").text(name).text("\":"));
        self.buffer
    }

    #[inline]
    pub fn field(&mut self, name: &str, value: &impl Serialize) -> io::Result<()> {
        Ok(serde_json::to_writer(self.key(name), value)?)
    }

    /// Adds every field of `object`, which has at least one.
    pub fn fields_of(&mut self, object: &impl Serialize) -> io::Result<()> {
        self.separate();
        let mut serializer = serde_json::Serializer::with_formatter(&mut *self.buffer, NoOuterBraces { depth: 0 });
        Ok(object.serialize(&mut serializer)?)
    }

    pub fn written_fields(&mut self, fields: &[u8]) {
        self.separate();
        self.buffer.text(fields);
    }

    #[inline]
    fn separate(&mut self) {
        if !self.is_empty {
            self.buffer.text(",");
        }
        self.is_empty = false;
    }
}

struct NoOuterBraces {
    depth: usize,
}

impl Formatter for NoOuterBraces {
    fn begin_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        if self.depth > 1 { writer.write_all(b"{") } else { Ok(()) }
    }

    fn end_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth > 0 { writer.write_all(b"}") } else { Ok(()) }
    }
}
