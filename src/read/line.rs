use super::characters::{is_blank, is_separator};
use crate::grid::bits;

/// A line that is not blank, without its trailing blanks.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub text: &'a [u8],
    /// Its offset in the whole text.
    pub start: u32,
    /// The length with the trailing blanks.
    pub width: u32,
    /// More blank lines lie above it than between the text's closest lines.
    pub follows_gap: bool,
    pub is_prose: bool,
    /// It quotes a crashed program's source, or points into it, and means nothing whatever it looks like.
    pub is_in_traceback: bool,
}

impl<'a> Line<'a> {
    pub fn new(with_blanks: &'a [u8], start: usize) -> Self {
        Self {
            text: with_blanks.trim_ascii_end(),
            start: start as u32,
            width: with_blanks.len() as u32,
            ..Self::default()
        }
    }

    /// The part from `column` on.
    pub fn from(&self, column: usize) -> Self {
        let column = column.min(self.text.len());
        Self { text: &self.text[column..], start: self.offset(column), width: self.width - column as u32, ..*self }
    }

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
        self.text.len() - self.trimmed().len()
    }

    pub fn trimmed(&self) -> &'a [u8] {
        self.text.trim_ascii_start()
    }

    /// The first character that is not blank.
    pub fn first(&self) -> u8 {
        self.at(self.indent())
    }

    pub fn last(&self) -> u8 {
        self.text.last().copied().unwrap_or(b' ')
    }

    /// The runs of characters between separators.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &'a [u8]> + Clone + use<'a> {
        self.text.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
    }

    /// The line's values, if they are at most `most` whole numbers.
    pub fn numbers(&self, most: usize) -> Option<Vec<usize>> {
        const LONGEST_NUMBER: usize = 9;
        if self.trimmed().len() > most * 2 * LONGEST_NUMBER {
            return None;
        }
        let number = |word: &[u8]| {
            let is_plain = word.len() == 1 || (word.len() <= LONGEST_NUMBER && word[0] != b'0');
            str::from_utf8(word).ok().filter(|_| is_plain)?.parse().ok()
        };
        let numbers: Vec<usize> = self.words().map(number).collect::<Option<_>>()?;
        (1..=most).contains(&numbers.len()).then_some(numbers)
    }

    pub fn has(&self, byte: u8) -> bool {
        memchr::memchr(byte, self.text).is_some()
    }

    #[inline]
    pub fn count(&self, test: impl Fn(u8) -> bool) -> usize {
        bits::count(self.text, test)
    }

    #[inline]
    pub fn is_all(&self, test: impl Fn(u8) -> bool) -> bool {
        self.count(test) == self.text.len()
    }

    /// The number of characters that are not blank.
    pub fn ink(&self) -> usize {
        self.count(|byte| !is_blank(byte))
    }
}
