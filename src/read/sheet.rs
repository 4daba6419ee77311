//! A submitted text as one byte per character, so that a column is an index.

use std::ops::Range;

use crate::error::{Error, ErrorCode, Place, Result, quoted};
use crate::grid::cell::{EAST as E, NORTH as N, SOUTH as S, WALLS, WEST as W};

/// A box-drawing character is this plus its arms as wall bits. With no arms it is the middle dot.
pub const BOX: u8 = 0x80;
/// Other characters beyond ASCII are numbered from here as they appear.
const FIRST_EXOTIC: u8 = 0x90;
const ESCAPE: u8 = 0x1B;
/// Enough for a drawing of a million rows.
pub const MOST_LINES: usize = 2_100_000;

#[derive(Debug)]
pub struct Sheet {
    pub bytes: Vec<u8>,
    exotic: Vec<char>,
}

/// A line that is not blank, without its trailing blanks.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub text: &'a [u8],
    pub start: u32,
    /// The length with the trailing blanks.
    pub width: u32,
    pub follows_blank: bool,
}

impl Sheet {
    pub fn new(raw: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(raw).0;
        let mut sheet = Self { bytes: Vec::with_capacity(text.len().min(raw.len())), exotic: Vec::new() };
        if text.is_ascii() && !text.contains('\r') {
            sheet.bytes.extend(text.bytes());
            return sheet;
        }
        let mut previous = ' ';
        for character in text.chars() {
            match (std::mem::replace(&mut previous, character), character) {
                ('\r', '\n') | (_, '\u{200B}' | '\u{FE0F}' | '\u{FEFF}') => {}
                (_, '\r') => sheet.bytes.push(b'\n'),
                _ => {
                    let code = sheet.code_of(character).unwrap_or_else(|| sheet.enrol(character));
                    sheet.bytes.push(code);
                }
            }
        }
        sheet
    }

    fn enrol(&mut self, character: char) -> u8 {
        // Any further characters share the last code.
        let has_room = self.exotic.len() < usize::from(u8::MAX - FIRST_EXOTIC);
        self.exotic.extend(has_room.then_some(character));
        self.code_of(character).unwrap_or(u8::MAX)
    }

    /// The byte for a character, if the text can contain it.
    #[inline]
    pub fn code_of(&self, character: char) -> Option<u8> {
        match character {
            '\0'..='\x7F' => Some(character as u8),
            '─'..='╿' => Some(BOX | BOX_ARMS[character as usize - '─' as usize]),
            '·' => Some(BOX),
            _ if character.is_whitespace() => Some(b' '),
            _ => self.exotic.iter().position(|&known| known == character).map(|nth| FIRST_EXOTIC + nth as u8),
        }
    }

    /// For each byte, whether it stands for one of `characters`.
    pub fn set_of(&self, characters: &str) -> [bool; 256] {
        let mut set = [false; 256];
        characters
            .chars()
            .filter_map(|character| self.code_of(character))
            .for_each(|code| set[usize::from(code)] = true);
        set
    }

    /// Bytes of the sheet, quoted for a message.
    pub fn show(&self, codes: &[u8]) -> String {
        let character = |&code: &u8| match code {
            ..BOX => char::from(code),
            BOX..FIRST_EXOTIC => {
                ('─'..='╿').chain(['·']).find(|&glyph| self.code_of(glyph) == Some(code)).unwrap_or('?')
            }
            _ => self.exotic.get(usize::from(code - FIRST_EXOTIC)).copied().unwrap_or('?'),
        };
        quoted(&codes.iter().take(100).map(character).collect::<String>())
    }

    pub fn lines(&self, range: Range<usize>) -> Result<Vec<Line<'_>>> {
        let ends =
            memchr::memchr_iter(b'\n', &self.bytes[range.clone()]).map(|end| range.start + end).chain([range.end]);
        let most_lines = memchr::memchr_iter(b'\n', &self.bytes[range.clone()]).count() + 1;
        let mut lines = Vec::with_capacity(most_lines.min(MOST_LINES));
        let (mut start, mut follows_blank) = (range.start, false);
        for end in ends {
            let text = self.bytes[start..end].trim_ascii_end();
            if lines.len() == MOST_LINES {
                return Err(ErrorCode::TooLarge.because(format!("the text has more than {MOST_LINES} lines")));
            } else if !text.is_empty() {
                lines.push(Line { text, start: start as u32, width: (end - start) as u32, follows_blank });
            }
            (start, follows_blank) = (end + 1, text.is_empty());
        }
        Ok(lines)
    }

    pub fn place(&self, offset: u32) -> Place {
        let before = &self.bytes[..offset as usize];
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        Place { line: memchr::memchr_iter(b'\n', before).count() + 1, column: before.len() - line_start + 1 }
    }

    pub fn unreadable(&self, offset: u32, message: impl Into<String>) -> Error {
        let (place, mut message) = (self.place(offset), message.into());
        let line = &self.bytes[offset as usize + 1 - place.column..];
        // The codes are not stripped, since colour may be all that tells a path from a wall.
        if memchr::memchr2(ESCAPE, b'\n', line).is_some_and(|first| line[first] == ESCAPE) {
            message += ". This line has terminal escape codes; print it without colours";
        }
        Error { place: Some(place), ..ErrorCode::Unreadable.because(message) }
    }

    pub fn ambiguous(&self, offset: u32, message: impl Into<String>) -> Error {
        Error { code: ErrorCode::Ambiguous, ..self.unreadable(offset, message) }
    }

    /// Refuses the first character of `line` that `fits` does not accept at its column.
    #[inline]
    pub fn require(&self, line: &Line, what: &str, mut fits: impl FnMut(usize, u8) -> bool) -> Result<()> {
        // With no early exit, the test of a sound line needs no branch.
        if line.text.iter().enumerate().fold(true, |all, (column, &byte)| all & fits(column, byte)) {
            return Ok(());
        }
        let column = line.text.iter().enumerate().position(|(column, &byte)| !fits(column, byte)).unwrap_or(0);
        Err(self.unreadable(line.offset(column), format!("{} {what}", self.show(&[line.at(column)]))))
    }
}

impl Line<'_> {
    /// The character in a column; blank past the end, since trailing blanks are often trimmed.
    #[inline]
    pub fn at(&self, column: usize) -> u8 {
        self.text.get(column).copied().unwrap_or(b' ')
    }

    #[inline]
    pub fn offset(&self, column: usize) -> u32 {
        self.start + column.min(self.text.len()) as u32
    }

    pub fn end(&self) -> usize {
        self.start as usize + self.text.len()
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_ascii_start().len()
    }

    /// The first and the last character that is not blank.
    pub fn edges(&self) -> [u8; 2] {
        [self.at(self.indent()), self.text.last().copied().unwrap_or(b' ')]
    }

    /// Whether no blank line parts two neighbours.
    pub fn touches(&self, other: &Line) -> bool {
        !if self.start > other.start { self.follows_blank } else { other.follows_blank }
    }

    /// The runs of characters between separators.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &[u8]> + Clone {
        self.text.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
    }

    pub fn has(&self, byte: u8) -> bool {
        memchr::memchr(byte, self.text).is_some()
    }

    pub fn count(&self, test: impl Fn(u8) -> bool) -> usize {
        crate::grid::bits::count(self.text, test)
    }

    /// The number of characters that are not blank.
    pub fn ink(&self) -> usize {
        self.count(|byte| !is_blank(byte))
    }
}

#[inline]
pub const fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\t')
}

#[inline]
pub const fn is_separator(byte: u8) -> bool {
    is_blank(byte) | matches!(byte, b',' | b';' | b'|' | b'"' | b'\'') | is_bracket(byte)
}

#[inline]
pub const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// The arms of a box-drawing character; none for any other.
#[inline]
pub fn arms(byte: u8) -> u8 {
    (byte & WALLS) * u8::from(byte & !WALLS == BOX)
}

/// The arms of each character of Unicode's Box Drawing block, from its runs of like shapes.
const BOX_ARMS: [u8; 128] = {
    const H: u8 = W | E;
    const V: u8 = N | S;
    #[rustfmt::skip]
    let runs = [
        (2, H), (2, V), (2, H), (2, V), (2, H), (2, V),
        (4, S | E), (4, S | W), (4, N | E), (4, N | W), (8, V | E), (8, V | W), (8, H | S), (8, H | N), (16, H | V),
        (2, H), (2, V), (1, H), (1, V),
        (3, S | E), (3, S | W), (3, N | E), (3, N | W), (3, V | E), (3, V | W), (3, H | S), (3, H | N), (3, H | V),
        (1, S | E), (1, S | W), (1, N | W), (1, N | E), (3, 0),
        (1, W), (1, N), (1, E), (1, S), (1, W), (1, N), (1, E), (1, S), (1, H), (1, V), (1, H), (1, V),
    ];
    let (mut table, mut glyph, mut run, mut used) = ([0; 128], 0, 0, 0);
    while glyph < table.len() {
        table[glyph] = runs[run].1;
        (glyph, used) = (glyph + 1, used + 1);
        if used == runs[run].0 {
            (run, used) = (run + 1, 0);
        }
    }
    table
};
