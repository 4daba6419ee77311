//! Filters and compresses a PNG's scanlines.
//!
//! The png crate has a stream writer for this, but it cannot turn off the search for repeats. With
//! it, a picture at one pixel per wall takes twice as long and is half as large again.

use std::io::{self, Write};

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status, Strategy};

/// Scanlines are compressed, and their result is written, in pieces of about this size.
const CHUNK_BYTES: usize = 32 << 10;
const FILTER_NONE: u8 = 0;
/// Stores the difference from the scanline above, so a repeated one is all zeros.
const FILTER_UP: u8 = 2;

/// What a picture is like, which decides how hard it is compressed.
#[derive(Clone, Copy)]
pub enum Content {
    /// Few byte values in no order. Searching for repeats takes time and finds none.
    Noise,
    /// A few kilobytes at any level. Working out a code for it would take a third of the time.
    Small,
    Large,
}

pub struct Scanlines<W: Write> {
    file: png::Writer<W>,
    deflate: Deflate,
    filtered: Vec<u8>,
    compressed: Vec<u8>,
}

impl<W: Write> Scanlines<W> {
    pub fn new(file: png::Writer<W>, content: Content) -> Self {
        let config = match content {
            Content::Noise => {
                DeflateConfig { strategy: Strategy::HuffmanOnly, window_bits: 12, ..DeflateConfig::new(2) }
            }
            Content::Small => DeflateConfig::new(1),
            Content::Large => DeflateConfig::new(2),
        };
        let deflate = Deflate::new_with_config(config);
        Self { file, deflate, filtered: Vec::new(), compressed: Vec::new() }
    }

    pub fn write(&mut self, scanline: &[u8]) -> io::Result<()> {
        self.filtered.push(FILTER_NONE);
        self.filtered.extend(scanline);
        self.compress_when_full()
    }

    /// Writes the last scanline, which has `length` bytes, that many more times.
    pub fn repeat(&mut self, length: usize, times: usize) -> io::Result<()> {
        for _ in 0..times {
            self.filtered.push(FILTER_UP);
            self.filtered.resize(self.filtered.len() + length, 0);
            self.compress_when_full()?;
        }
        Ok(())
    }

    fn compress_when_full(&mut self) -> io::Result<()> {
        if self.filtered.len() >= CHUNK_BYTES { self.compress(DeflateFlush::NoFlush) } else { Ok(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.compress(DeflateFlush::Finish)?;
        Ok(self.file.finish()?)
    }

    fn compress(&mut self, flush: DeflateFlush) -> io::Result<()> {
        let is_last = flush == DeflateFlush::Finish;
        let mut input = &self.filtered[..];
        let mut output = [0; 8192];
        loop {
            let read_before = self.deflate.total_in();
            let written_before = self.deflate.total_out();
            let status = self.deflate.compress(input, &mut output, flush).expect("the stream has not ended");
            input = &input[(self.deflate.total_in() - read_before) as usize..];
            self.compressed.extend(&output[..(self.deflate.total_out() - written_before) as usize]);
            if status == Status::StreamEnd || (!is_last && input.is_empty()) {
                break;
            }
        }
        self.filtered.clear();
        if is_last || self.compressed.len() >= CHUNK_BYTES {
            self.file.write_chunk(png::chunk::IDAT, &self.compressed)?;
            self.compressed.clear();
        }
        Ok(())
    }
}
