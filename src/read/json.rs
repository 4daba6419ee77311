//! JSON objects: our own maze and path replies, and others like them.

use std::ops::Range;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::numbers;
use super::reading::{Reading, Text};
use super::sheet::{Line, Sheet};
use super::table::Table;
use crate::error::Result;
use crate::grid::Position;

/// The lists stay raw, so that the text readers can place each of their items.
#[derive(Deserialize)]
pub struct Object<'a> {
    #[serde(borrow, alias = "grid", alias = "maze")]
    pub cells: Option<&'a RawValue>,
    start: Option<Position>,
    exit: Option<Position>,
    pub found: Option<bool>,
    #[serde(borrow)]
    pub path: Option<&'a RawValue>,
    #[serde(borrow)]
    pub moves: Option<&'a RawValue>,
}

/// Where an object begins, if one of the first lines opens one.
pub fn object_start(lines: &[Line]) -> Option<usize> {
    lines.iter().enumerate().take(20).find_map(|(nth, line)| {
        let rest = line.text.trim_ascii_start().strip_prefix(b"{")?.trim_ascii_start();
        let next = if rest.is_empty() { lines.get(nth + 1)?.text.trim_ascii_start() } else { rest };
        matches!(next[0], b'"' | b'}').then_some(line.offset(line.indent()) as usize)
    })
}

impl<'a> Object<'a> {
    pub fn parse(sheet: &'a Sheet, start: usize) -> Result<Self> {
        let bytes = &sheet.bytes[start..];
        Self::deserialize(&mut serde_json::Deserializer::from_slice(bytes)).map_err(|error| {
            let line_start: usize = bytes
                .split_inclusive(|&byte| byte == b'\n')
                .take(error.line().saturating_sub(1))
                .map(<[u8]>::len)
                .sum();
            let offset = (start + line_start + error.column().saturating_sub(1)).min(sheet.bytes.len());
            let message = error.to_string();
            let cause: String =
                message.rsplit_once(" at line").map_or(&*message, |(cause, _)| cause).chars().take(200).collect();
            sheet.unreadable(offset as u32, format!("the JSON is broken: {cause}"))
        })
    }
}

/// Where a raw value lies in the sheet that it borrows from.
pub fn range(sheet: &Sheet, value: &RawValue) -> Range<usize> {
    let start = value.get().as_ptr().addr() - sheet.bytes.as_ptr().addr();
    start..start + value.get().len()
}

pub fn read(text: Text, start: usize) -> Result<Reading> {
    let sheet = text.sheet;
    let object = Object::parse(sheet, start)?;
    let cells = object.cells.filter(|cells| cells.get().starts_with('['));
    let cells = cells.ok_or_else(|| {
        sheet.unreadable(start as u32, "the JSON object needs \"cells\": an array of rows of cell bytes")
    })?;
    let reading = numbers::from_table(text, Table::read(text, &sheet.lines(range(sheet, cells))?)?)?;
    let (rows, cols) = (reading.cells.len() / reading.cols, reading.cols);
    let inside = |field, end: Option<Position>| end.map(|at| at.inside(field, rows, cols)).transpose();
    Ok(Reading {
        start: inside("start", object.start)?,
        exit: inside("exit", object.exit)?,
        end: sheet.bytes.len(),
        ..reading
    })
}
