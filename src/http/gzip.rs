//! Compresses a reply on its job's own thread, piece by piece.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

/// Smaller replies fit a packet or two as they are.
const WORTH_COMPRESSING: usize = 4096;

pub struct Gzip {
    is_allowed: bool,
    encoder: Option<GzEncoder<Vec<u8>>>,
}

impl Gzip {
    pub fn new(is_allowed: bool) -> Self {
        Self { is_allowed, encoder: None }
    }

    /// The first piece decides.
    pub fn is_in_use(&self) -> bool {
        self.encoder.is_some()
    }

    pub fn encode(&mut self, plain: Vec<u8>, is_last: bool) -> Vec<u8> {
        let is_small_reply = !self.is_in_use() && is_last && plain.len() < WORTH_COMPRESSING;
        if !self.is_allowed || is_small_reply {
            return plain;
        }
        let encoder = self.encoder.get_or_insert_with(|| GzEncoder::new(Vec::new(), Compression::fast()));
        encoder.write_all(&plain).expect("a Vec takes everything");
        if is_last {
            encoder.try_finish().expect("a Vec takes everything");
        }
        std::mem::take(encoder.get_mut())
    }
}
