//! One hex digit per cell, as the 42 school prints them, with a footer of entry, exit and moves.

use super::detect::{self, Kind, kind};
use super::lattice::columns_where;
use super::options::BitOrder;
use super::reading::{Reading, Text};
use super::sheet::{Line, is_separator};
use super::source::Footer;
use crate::error::Result;
use crate::grid::Family;
use crate::grid::Position;

pub fn read(text: Text) -> Result<Reading> {
    let (sheet, lines) = (text.sheet, text.lines);
    let first_row = lines.iter().position(|line| kind(line) == Kind::Hex).unwrap_or(0);
    let (body, footer) =
        lines.split_at((first_row + 1..lines.len()).find(|&nth| point(&lines[nth]).is_some()).unwrap_or(lines.len()));
    let cells_in = |line: &Line| line.count(|byte| !is_separator(byte));
    let is_row = |line: &Line| cells_in(line) > 0 && cells_in(line) == line.count(|byte| byte.is_ascii_hexdigit());
    let is_broken_row = |line: &Line, row: &Line| {
        let digits = line.count(|byte| byte.is_ascii_hexdigit());
        4 * digits >= 3 * cells_in(line) && 4 * digits >= 3 * cells_in(row) - 1 && kind(line) != Kind::Prose
            || digits + 1 == cells_in(row) && digits + 1 == cells_in(line) && digits > 2
    };
    // A row may share its line with a label before it or a message after it.
    let holds_row = |line: &Line, row: &Line| {
        let head = line.text.trim_ascii_start().split(|byte| !byte.is_ascii_hexdigit()).next().unwrap_or_default();
        let tail = line.text.rsplit(|byte| !byte.is_ascii_hexdigit()).next().unwrap_or_default();
        let is_mixed = |run: &[u8]| run.iter().any(u8::is_ascii_digit) && run.iter().any(u8::is_ascii_alphabetic);
        (head.len() > 2 || line.start > row.start) && is_mixed(head) || is_mixed(tail) && tail.len() == cells_in(row)
    };
    let resembles = |line: &Line, row: &Line| {
        cells_in(row) > 0 && (is_broken_row(line, row) || line.touches(row) && holds_row(line, row))
    };
    let rows = detect::span(body, is_row, resembles).ok_or_else(|| text.no_maze("hex digits"))?;
    let rows = detect::without_size_lines(rows, cells_in);
    let cols = detect::usual_length(rows.iter().map(cells_in));
    text.admit(rows.len(), cols, &rows[0])?;
    let order = text.options.bits.unwrap_or(BitOrder::CLOCKWISE);
    let walls = order.decoding();
    let is_allowed: [bool; 256] =
        std::array::from_fn(|code| (code as u8).is_ascii_hexdigit() || is_separator(code as u8));
    let mut places = Vec::with_capacity(rows.len() * cols);
    for row in rows {
        sheet.require(row, "is not a hex digit", |_, byte| is_allowed[usize::from(byte)])?;
        let length = cells_in(row);
        if length != cols || length == 0 {
            let message = format!("the rows differ in length: this one has {length} digits, and others have {cols}");
            return Err(sheet.unreadable(row.offset(row.indent() + length.min(cols)), message));
        }
        let digits = columns_where(row, |byte| !is_separator(byte));
        places.extend(digits.map(|column| row.start + column as u32));
    }
    // Letters have bit 64 set, and their low half is nine less than their value.
    let value = |digit: u8| digit % 16 + 9 * (digit >> 6);
    let cells = places.iter().map(|&place| walls[usize::from(value(sheet.bytes[place as usize])) % 16]).collect();
    let reading = Reading {
        bit_order: Some(order),
        ..Reading::new(Family::Hex, cols, cells, places, rows[rows.len() - 1].end())
    };
    let [entry_line, rest @ ..] = footer else { return Ok(reading) };
    let (Some(entry), Some(exit)) = (point(entry_line), rest.first().and_then(point)) else {
        return Err(sheet.unreadable(entry_line.start, "the footer needs two lines of x,y: the entry, then the exit"));
    };
    Ok(Reading {
        footer: Some(Footer { entry, exit }),
        start: Some(entry),
        exit: Some(exit),
        end: rest[0].end(),
        ..reading
    })
}

/// A footer's `x,y`, perhaps in brackets or after a label.
fn point(line: &Line) -> Option<Position> {
    let text = str::from_utf8(line.text.get(..line.text.len().min(64))?).ok()?;
    let pair = text.rsplit([':', '=']).next()?.trim().trim_matches(['(', ')', '[', ']']);
    pair.parse().ok().map(Position::transposed)
}
