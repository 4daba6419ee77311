//! A submitted text as one byte per character, and the places in it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use super::characters::{BOX, FIRST_OTHER, box_codes, is_blank};
use super::colors;
use super::line::Line;
use crate::error::{Error, ErrorCode, Place, Result, quoted, within};
use crate::grid::bits;

/// Offsets into a text are 32 bits.
pub const MOST_BYTES: usize = 1 << 30;
/// Enough for a drawing of a million rows.
pub const MOST_LINES: usize = 2_100_000;
/// The line and column of every offset that is a multiple of this are kept, so that finding a place is quick.
const MILESTONE: usize = 4096;

static BOX_CODES: LazyLock<[Option<u8>; 128]> = LazyLock::new(box_codes);

#[derive(Debug, Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    /// The characters that the bytes from [`FIRST_OTHER`] stand for.
    others: Vec<char>,
    milestones: Vec<Place>,
    /// The characters that a terminal would have shown in more than one colour.
    many_colored: Vec<char>,
}

impl Text {
    /// Replies list no more ignored lines than this.
    pub const MOST_LISTED_LINES: usize = 100;

    pub fn decode(raw: &[u8]) -> Result<Self> {
        within("the text's size in bytes", raw.len(), 0..=MOST_BYTES)?;
        let mut text = Self::default();
        let (mut decoded, ..) = encoding_rs::UTF_8.decode(raw);
        if is_binary(&decoded) {
            return Err(ErrorCode::Unreadable.because(
                "this is a binary file; allowed: text in UTF-8, or in UTF-16 with a byte order mark, and PNG pictures",
            ));
        }
        if memchr::memchr(0x1B, decoded.as_bytes()).is_some() {
            let plain;
            (plain, text.many_colored) = colors::strip(&decoded);
            decoded = Cow::Owned(plain);
        }
        if decoded.is_ascii() && memchr::memchr(b'\r', decoded.as_bytes()).is_none() {
            text.bytes = decoded.into_owned().into_bytes();
        } else {
            text.encode(&decoded, raw.len());
        }
        Ok(text.with_milestones())
    }

    pub fn of_ascii(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }.with_milestones()
    }

    fn encode(&mut self, decoded: &str, most_characters: usize) {
        let box_codes = &*BOX_CODES;
        let mut bytes = Vec::with_capacity(decoded.len().min(most_characters));
        let mut characters = decoded.chars();
        while let Some(character) = characters.next() {
            let code = match character {
                '\r' if characters.as_str().starts_with('\n') => continue,
                '\r' => b'\n',
                '\0'..='\x7F' => character as u8,
                '─'..='╿' if let Some(code) = box_codes[character as usize - '─' as usize] => code,
                // These have no width.
                '\u{200B}' | '\u{FE0F}' | '\u{FEFF}' => continue,
                _ => self.code_of(character).unwrap_or_else(|| self.enrol(character)),
            };
            bytes.push(code);
        }
        self.bytes = bytes;
    }

    /// Once there is no byte left, further characters share the last.
    fn enrol(&mut self, character: char) -> u8 {
        if self.others.len() < usize::from(u8::MAX - FIRST_OTHER) {
            self.others.push(character);
        }
        self.code_of(character).unwrap_or(u8::MAX)
    }

    fn with_milestones(mut self) -> Self {
        let mut place = Place { line: 1, column: 1 };
        self.milestones.push(place);
        for stretch in self.bytes.chunks_exact(MILESTONE) {
            place = place_after(place, stretch);
            self.milestones.push(place);
        }
        self
    }

    /// The byte for a character, if the text can contain it.
    pub fn code_of(&self, character: char) -> Option<u8> {
        match character {
            '\0'..='\x7F' => Some(character as u8),
            '─'..='╿' if let Some(code) = BOX_CODES[character as usize - '─' as usize] => Some(code),
            '·' => Some(BOX),
            _ if character.is_whitespace() => Some(b' '),
            _ => self.others.iter().position(|&known| known == character).map(|nth| FIRST_OTHER + nth as u8),
        }
    }

    /// For each byte, whether it stands for one of `characters`.
    pub fn set_of(&self, characters: &str) -> [bool; 256] {
        let mut set = [false; 256];
        for code in characters.chars().filter_map(|character| self.code_of(character)) {
            set[usize::from(code)] = true;
        }
        set
    }

    /// In any alphabet.
    #[inline]
    pub fn is_letter(&self, code: u8) -> bool {
        match code.checked_sub(FIRST_OTHER) {
            Some(nth) => self.others.get(usize::from(nth)).is_none_or(|other| other.is_alphabetic()),
            None => code.is_ascii_alphabetic(),
        }
    }

    pub fn is_many_colored(&self, code: u8) -> bool {
        self.many_colored.iter().any(|&character| self.code_of(character) == Some(code))
    }

    /// Bytes of the text, quoted for a message.
    pub fn show(&self, codes: &[u8]) -> String {
        const LONGEST: usize = 100;
        quoted(&codes.iter().take(LONGEST).map(|&code| self.character(code)).collect::<String>())
    }

    /// The character that a byte of the text stands for.
    pub fn character(&self, code: u8) -> char {
        match code {
            ..BOX => char::from(code),
            BOX..FIRST_OTHER => {
                ('─'..='╿').chain(['·']).find(|&glyph| self.code_of(glyph) == Some(code)).unwrap_or('?')
            }
            _ => self.others.get(usize::from(code - FIRST_OTHER)).copied().unwrap_or('?'),
        }
    }

    /// The lines of a part of the text. A spreadsheet's empty row is as blank as an empty line.
    pub fn lines(&self, range: Range<usize>) -> Result<Vec<Line<'_>>> {
        let part = &self.bytes[range.clone()];
        let mut lines = Vec::with_capacity((bits::count(part, |byte| byte == b'\n') + 1).min(MOST_LINES));
        let mut start = 0;
        let mut blank_lines = 0;
        let mut is_double_spaced = true;
        let mut follows_wide_gap = Vec::with_capacity(lines.capacity());
        for end in memchr::memchr_iter(b'\n', part).chain([part.len()]) {
            let line = Line::new(&part[start..end], range.start + start);
            start = end + 1;
            if line.text.iter().all(|&byte| is_blank(byte) || matches!(byte, b',' | b';' | b'"')) {
                blank_lines += 1;
                continue;
            }
            if lines.len() == MOST_LINES {
                return Err(too_many_lines());
            }
            is_double_spaced &= blank_lines > 0 || lines.is_empty();
            follows_wide_gap.push(blank_lines > 1);
            lines.push(Line { follows_gap: blank_lines > 0, ..line });
            blank_lines = 0;
        }
        if is_double_spaced && lines.len() > 2 {
            lines.iter_mut().zip(follows_wide_gap).for_each(|(line, is_wide)| line.follows_gap = is_wide);
        }
        Ok(lines)
    }

    pub fn place(&self, offset: u32) -> Place {
        let offset = offset as usize;
        place_after(self.milestones[offset / MILESTONE], &self.bytes[offset / MILESTONE * MILESTONE..offset])
    }

    /// The numbers of the first lines that have these offsets.
    pub fn line_numbers(&self, mut offsets: Vec<u32>) -> Vec<usize> {
        offsets.truncate(Self::MOST_LISTED_LINES);
        let mut numbers: Vec<usize> = offsets.iter().map(|&offset| self.place(offset).line).collect();
        numbers.dedup();
        numbers
    }

    pub fn footprint(&self) -> usize {
        self.bytes.capacity() + size_of::<Place>() * self.milestones.capacity()
    }

    pub fn unreadable(&self, offset: u32, message: impl Into<String>) -> Error {
        let mut message = message.into();
        if self.is_many_colored(b' ') {
            message += ". Blanks in this text have colours, which are not read; print the maze in characters";
        }
        Error { place: Some(self.place(offset)), ..ErrorCode::Unreadable.because(message) }
    }

    pub fn ambiguous(&self, offset: u32, message: impl Into<String>) -> Error {
        Error { code: ErrorCode::Ambiguous, ..self.unreadable(offset, message) }
    }

    /// Refuses the character in that column, and says what is wrong with it.
    pub fn misfit(&self, line: &Line, column: usize, what: &str) -> Error {
        self.unreadable(line.offset(column), format!("{} {what}", self.show(&[line.at(column)])))
    }
}

pub fn too_many_lines() -> Error {
    ErrorCode::TooLarge.because(format!("the text has more than {MOST_LINES} lines or rows"))
}

fn place_after(place: Place, bytes: &[u8]) -> Place {
    match memchr::memrchr(b'\n', bytes) {
        Some(last) => Place { line: place.line + bits::count(bytes, |byte| byte == b'\n'), column: bytes.len() - last },
        None => Place { column: place.column + bytes.len(), ..place },
    }
}

/// Judges by the beginning. No text has a zero byte, or many control characters.
fn is_binary(decoded: &str) -> bool {
    let head = &decoded.as_bytes()[..decoded.len().min(MILESTONE)];
    let controls = bits::count(head, |byte| matches!(byte, 1..=8 | 14..=26 | 28..=31));
    head.contains(&0) || head.starts_with(b"%PDF-") || 4 * controls > head.len()
}
