//! The library's one error type.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

/// The result of anything that takes a user's input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an input was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The kind of refusal.
    pub code: ErrorCode,
    /// What was received and what is allowed.
    pub message: String,
    /// Where in a submitted text the cause lies.
    pub place: Option<Place>,
    /// Options such as `wall=1` that would each let the text be read. Only its author knows which is right.
    pub choices: Box<[String]>,
}

/// The kinds of [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// An id that is no recipe.
    UnknownId,
    /// A value outside its range.
    InvalidValue,
    /// Values that cannot all hold.
    Contradictory,
    /// A job over a size limit.
    TooLarge,
    /// A text that is no maze or path.
    Unreadable,
    /// A text with more than one reading; the message names the option that settles it.
    Ambiguous,
    /// A batch whose filters stopped finding mazes.
    SearchExhausted,
}

/// A place in a submitted text. Both numbers count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in the line, from 1.
    pub column: usize,
}

impl ErrorCode {
    /// The stable name in problem documents.
    pub fn name(self) -> &'static str {
        match self {
            Self::UnknownId => "unknown_id",
            Self::InvalidValue => "invalid_value",
            Self::Contradictory => "contradictory",
            Self::TooLarge => "too_large",
            Self::Unreadable => "unreadable",
            Self::Ambiguous => "ambiguous",
            Self::SearchExhausted => "search_exhausted",
        }
    }

    pub(crate) fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into(), place: None, choices: Box::default() }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

/// Lets a job that both computes and writes have one error type. [`std::io::Error::downcast`] undoes it.
impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

/// Passes `value` through, or refuses it with the field's name and range.
pub(crate) fn within<T: PartialOrd + Display>(field: &str, value: T, range: RangeInclusive<T>) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    Err(ErrorCode::InvalidValue.because(format!("{field} is {value}; allowed: {low} to {high}")))
}

/// A user's text, made short and free of control characters so that a message can repeat it.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `count` and its noun, in the plural where needed.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
