//! JSON objects: our own replies, and others like them.

use std::ops::Range;

use serde::de::{DeserializeOwned, IgnoredAny};

use crate::error::Result;
use crate::grid::Position;
use crate::read::characters::find;
use crate::read::line::Line;
use crate::read::text::Text;

/// The lists stay ranges of the text, so that the other readers can place each of their items.
#[derive(Default)]
pub struct Object {
    pub cells: Option<Range<usize>>,
    pub start: Option<Position>,
    pub exit: Option<Position>,
    pub found: Option<bool>,
    pub path: Option<Range<usize>>,
    pub moves: Option<Range<usize>>,
    /// The offset just past its closing brace.
    pub end: usize,
}

/// A brace, then a quoted name and a colon.
pub fn begins_object(text: &Text, line: &Line) -> bool {
    const LONGEST_NAME: usize = 200;
    let from_brace = &text.bytes[line.offset(line.indent()) as usize..];
    let Some(inside) = from_brace.strip_prefix(b"{") else { return false };
    let Some(name) = inside[..inside.len().min(LONGEST_NAME)].trim_ascii_start().strip_prefix(b"\"") else {
        return false;
    };
    memchr::memchr(b'"', name).is_some_and(|end| name[end + 1..].trim_ascii_start().starts_with(b":"))
}

impl Object {
    pub fn is_path(&self) -> bool {
        self.found.is_some() || self.path.is_some() || self.moves.is_some()
    }

    /// Walks the fields, and leaves each value to serde. Only a list of numbers is skipped by
    /// its brackets, which is several times quicker; its own reader will refuse what is wrong in it.
    pub fn parse(text: &Text, line: &Line) -> Result<Self> {
        let mut parser = Parser { text, at: line.offset(line.indent()) as usize + 1 };
        let mut object = Self::default();
        loop {
            let name = parser.skip()?;
            parser.punctuation(b":")?;
            match &text.bytes[name.clone()] {
                br#""cells""# | br#""grid""# | br#""maze""# => {
                    if object.cells.replace(parser.skip()?).is_some() {
                        return Err(text.unreadable(name.start as u32, "the JSON object has its cells twice"));
                    }
                }
                br#""start""# => object.start = parser.value()?,
                br#""exit""# => object.exit = parser.value()?,
                br#""found""# => object.found = parser.value()?,
                br#""path""# => object.path = Some(parser.skip()?),
                br#""moves""# => object.moves = Some(parser.skip()?),
                _ => _ = parser.skip()?,
            }
            if parser.punctuation(b",}")? == b'}' {
                return Ok(Self { end: parser.at, ..object });
            }
        }
    }
}

struct Parser<'a> {
    text: &'a Text,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&mut self) -> &'a [u8] {
        let rest = self.text.bytes[self.at..].trim_ascii_start();
        self.at = self.text.bytes.len() - rest.len();
        rest
    }

    fn punctuation(&mut self, allowed: &[u8]) -> Result<u8> {
        let Some(&found) = self.rest().first().filter(|byte| allowed.contains(byte)) else {
            return Err(self.text.unreadable(
                self.at as u32,
                format!("the JSON is broken: expected one of {}", self.text.show(allowed)),
            ));
        };
        self.at += 1;
        Ok(found)
    }

    fn value<T: DeserializeOwned>(&mut self) -> Result<T> {
        let mut values = serde_json::Deserializer::from_slice(self.rest()).into_iter();
        let cause = match values.next() {
            Some(Ok(value)) => {
                self.at += values.byte_offset();
                return Ok(value);
            }
            Some(Err(error)) => error.to_string(),
            None => "it is cut short".to_owned(),
        };
        const LONGEST_CAUSE: usize = 200;
        let cause: String = cause.split(" at line ").next().unwrap_or_default().chars().take(LONGEST_CAUSE).collect();
        Err(self.text.unreadable(self.at as u32, format!("the JSON is broken in this value: {cause}")))
    }

    fn skip(&mut self) -> Result<Range<usize>> {
        let rest = self.rest();
        let start = self.at;
        match length_of_plain_list(rest) {
            Some(length) => self.at += length,
            None => _ = self.value::<IgnoredAny>()?,
        }
        Ok(start..self.at)
    }
}

/// The length of the list that `bytes` begins with, unless it has strings, which may hold brackets.
fn length_of_plain_list(bytes: &[u8]) -> Option<usize> {
    let mut depth = 1;
    let mut length = bytes.starts_with(b"[").then_some(1)?;
    while depth > 0 {
        length += find(&bytes[length..], |byte| (byte == b'[') | (byte == b']') | (byte == b'"'))? + 1;
        match bytes[length - 1] {
            b'[' => depth += 1,
            b']' => depth -= 1,
            _ => return None,
        }
    }
    Some(length)
}
