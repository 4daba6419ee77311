//! Compresses a reply on its job's own thread, piece by piece.

use zlib_rs::DeflateConfig;

use crate::deflate::Deflater;

/// Smaller replies fit a packet or two as they are.
const WORTH_COMPRESSING: usize = 4096;

pub struct Gzip {
    is_allowed: bool,
    encoder: Option<Deflater>,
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
        // Adding 16 to the window's bits asks for the gzip wrapper.
        let start = || Deflater::new(DeflateConfig { level: 1, window_bits: 15 + 16, ..DeflateConfig::default() });
        let mut packed = Vec::new();
        self.encoder.get_or_insert_with(start).push(&plain, is_last, &mut packed);
        packed
    }
}
