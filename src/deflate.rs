//! zlib-rs's stream, writing into a growing buffer. PNG data and gzip replies both use it.

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

pub struct Deflater(Deflate);

impl Deflater {
    pub fn new(config: DeflateConfig) -> Self {
        Self(Deflate::new_with_config(config))
    }

    /// Appends to `out` as much as is ready; with `is_last`, everything.
    pub fn push(&mut self, mut input: &[u8], is_last: bool, out: &mut Vec<u8>) {
        let flush = if is_last { DeflateFlush::Finish } else { DeflateFlush::NoFlush };
        let mut room = [0; 8192];
        loop {
            let before = (self.0.total_in(), self.0.total_out());
            let status = self.0.compress(input, &mut room, flush).expect("the stream has not ended");
            input = &input[(self.0.total_in() - before.0) as usize..];
            out.extend_from_slice(&room[..(self.0.total_out() - before.1) as usize]);
            if status == Status::StreamEnd || !is_last && input.is_empty() {
                return;
            }
        }
    }
}
