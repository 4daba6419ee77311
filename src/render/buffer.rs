//! A small buffer in front of any writer, made for fixed-width writes.

use std::io::{self, Write};

use crate::grid::Position;

/// Small enough to stay in the first-level cache, and to cost a small maze nothing.
const CAPACITY: usize = 8 * 1024;
/// One vector store.
const GLYPH_WIDTH: usize = 16;
/// Enough for the longest list item, a passage between two positions.
const SHORT_BYTES: usize = 128;

/// Keeps an error until [`Buffer::status`] asks for it, so that a renderer reads as a list of writes
/// and asks once per row.
pub struct Buffer<'a> {
    bytes: [u8; CAPACITY],
    filled: usize,
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

/// A short text for each value of a byte. Every entry is copied whole and the buffer advances by its
/// true length, so no branch depends on the maze.
pub struct Glyphs {
    texts: [[u8; GLYPH_WIDTH]; 256],
    lengths: [u8; 256],
}

impl Glyphs {
    pub fn new(text_for: impl Fn(u8) -> String) -> Self {
        let mut glyphs = Self { texts: [[0; GLYPH_WIDTH]; 256], lengths: [0; 256] };
        for (key, text) in (0..=u8::MAX).map(text_for).enumerate() {
            glyphs.texts[key][..text.len()].copy_from_slice(text.as_bytes());
            glyphs.lengths[key] = text.len() as u8;
        }
        glyphs
    }
}

/// The digits of each number below 10,000, and their count.
static DIGITS: [([u8; 4], u8); 10_000] = {
    let mut table = [(*b"0\0\0\0", 1); 10_000];
    let mut number = 1;
    while number < table.len() {
        let (mut digits, length) = if number < 10 { ([0; 4], 0) } else { table[number / 10] };
        digits[length as usize] = b'0' + (number % 10) as u8;
        table[number] = (digits, length + 1);
        number += 1;
    }
    table
};

/// Part of the buffer with a cursor of its own, which the compiler can keep in a register.
pub struct Cursor<'a> {
    room: &'a mut [u8],
    filled: usize,
}

impl Cursor<'_> {
    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        self.room[self.filled..][..text.len()].copy_from_slice(text);
        self.filled += text.len();
        self
    }

    /// Takes up to 20 bytes.
    #[inline]
    pub fn number(&mut self, number: usize) -> &mut Self {
        let Some(&(digits, length)) = DIGITS.get(number) else {
            return self.text(itoa::Buffer::new().format(number));
        };
        // All four bytes are copied, and the cursor steps back over the spare ones.
        self.text(digits);
        self.filled -= digits.len() - usize::from(length);
        self
    }

    #[inline]
    pub fn signed(&mut self, number: isize) -> &mut Self {
        self.text("-");
        self.filled -= usize::from(number >= 0);
        self.number(number.unsigned_abs())
    }

    #[inline]
    pub fn position(&mut self, at: Position) -> &mut Self {
        let (Some(&row), Some(&col)) = (DIGITS.get(at.row), DIGITS.get(at.col)) else {
            return self.text("[").number(at.row).text(",").number(at.col).text("]");
        };
        // Paths are mostly positions, so each half is put together in a register and stored once.
        let half = |opening: u8, (digits, length): ([u8; 4], u8)| {
            let digits = u64::from(u32::from_le_bytes(digits)) << 8;
            let closing = u64::from(b']') << (8 + 8 * length);
            (u64::from(opening) | digits | closing).to_le_bytes()
        };
        let room = &mut self.room[self.filled..][..32];
        room[..8].copy_from_slice(&half(b'[', row));
        // The comma covers the first half's bracket. The remainder only proves the write to be in bounds.
        room[usize::from(1 + row.1 % 8)..][..8].copy_from_slice(&half(b',', col));
        self.filled += usize::from(row.1 + col.1) + "[,]".len();
        self
    }
}

impl<'a> Buffer<'a> {
    /// Runs `write` and sends everything that it wrote to `out`.
    pub fn fill(out: &'a mut dyn Write, write: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        let mut buffer = Self { bytes: [0; CAPACITY], filled: 0, out, failure: None };
        write(&mut buffer)?;
        buffer.drain();
        buffer.status()
    }

    /// Fails if a write has failed, as it does when the reader has left.
    #[inline]
    pub fn status(&mut self) -> io::Result<()> {
        match self.failure {
            None => Ok(()),
            Some(_) => self.failure.take().map_or(Ok(()), Err),
        }
    }

    #[cold]
    fn drain(&mut self) {
        let filled = std::mem::take(&mut self.filled);
        if self.failure.is_none() {
            self.failure = self.out.write_all(&self.bytes[..filled]).err();
        }
    }

    /// The next `length` bytes of output, for the caller to fill.
    #[inline]
    fn room(&mut self, length: usize) -> &mut [u8] {
        if self.filled + length > CAPACITY {
            self.drain();
        }
        &mut self.bytes[self.filled..][..length]
    }

    /// Writes at most [`SHORT_BYTES`] through a [`Cursor`].
    #[inline]
    pub fn short(&mut self, write: impl FnOnce(&mut Cursor)) {
        let mut cursor = Cursor { room: self.room(SHORT_BYTES), filled: 0 };
        write(&mut cursor);
        self.filled += cursor.filled;
    }

    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) {
        match text.as_ref() {
            text if text.len() > CAPACITY => self.long_text(text),
            text => {
                self.room(text.len()).copy_from_slice(text);
                self.filled += text.len();
            }
        }
    }

    #[cold]
    fn long_text(&mut self, text: &[u8]) {
        text.chunks(CAPACITY).for_each(|part| self.text(part));
    }

    /// Writes a JSON list whose items each fit a [`Cursor`].
    #[inline]
    pub fn list<T>(&mut self, mut items: impl Iterator<Item = T>, write: impl Fn(&mut Cursor, T)) -> io::Result<()> {
        const ITEMS_AT_ONCE: usize = 16;
        let mut separator = *b"[";
        let mut is_done = false;
        while !is_done {
            let mut cursor = Cursor { room: self.room(ITEMS_AT_ONCE * SHORT_BYTES), filled: 0 };
            for _ in 0..ITEMS_AT_ONCE {
                let Some(item) = items.next() else {
                    is_done = true;
                    break;
                };
                write(cursor.text(separator), item);
                separator = *b",";
            }
            self.filled += cursor.filled;
            self.status()?;
        }
        self.text(if separator == *b"[" { "[]" } else { "]" });
        Ok(())
    }

    /// Writes the text for each key.
    #[inline]
    pub fn glyphs(&mut self, keys: &[u8], glyphs: &Glyphs) {
        const KEYS: usize = 128;
        for keys in keys.chunks(KEYS) {
            let room = self.room((KEYS + 1) * GLYPH_WIDTH);
            let mut filled = 0;
            for &key in keys {
                // The remainder changes nothing, but proves the write to be in bounds.
                room[filled % (KEYS * GLYPH_WIDTH)..][..GLYPH_WIDTH].copy_from_slice(&glyphs.texts[usize::from(key)]);
                filled += usize::from(glyphs.lengths[usize::from(key)]);
            }
            self.filled += filled;
        }
    }

    /// Writes `WIDTH` bytes for each key, in a loop that the compiler can vectorise.
    #[inline]
    pub fn each<K: Copy, const WIDTH: usize>(&mut self, keys: &[K], text_for: impl Fn(K) -> [u8; WIDTH]) {
        self.each_pair(keys, keys, |key, _| text_for(key));
    }

    /// [`Self::each`] for two lists side by side.
    #[inline]
    pub fn each_pair<K: Copy, const WIDTH: usize>(
        &mut self,
        left: &[K],
        right: &[K],
        text_for: impl Fn(K, K) -> [u8; WIDTH],
    ) {
        const KEYS: usize = 1024;
        for (left, right) in left.chunks(KEYS).zip(right.chunks(KEYS)) {
            let length = left.len().min(right.len()) * WIDTH;
            let (slots, _) = self.room(length).as_chunks_mut::<WIDTH>();
            for (slot, (&left, &right)) in slots.iter_mut().zip(left.iter().zip(right)) {
                *slot = text_for(left, right);
            }
            self.filled += length;
        }
    }
}

impl Write for Buffer<'_> {
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.text(bytes);
        self.status()
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
