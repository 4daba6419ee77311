//! Rows of separated values, in brackets or not.

use crate::error::Result;
use crate::read::characters::{find, is_bracket, is_opening, is_separator};
use crate::read::line::Line;
use crate::read::reading::Input;
use crate::read::text::{MOST_LINES, Text, too_many_lines};
use crate::read::values::values;

/// A value from here up is this plus a character.
pub const CHARACTER: u16 = 0xFF00;

/// The rows of a list in nested brackets, and the number of lines that it takes in. A row ends at
/// its closing bracket, wherever the lines break.
pub fn nested_rows<'a>(input: Input<'a>) -> Result<(Vec<Line<'a>>, usize)> {
    let text = input.text;
    let end = input.rows[input.rows.len() - 1].end();
    let mut at = input.rows[0].start as usize;
    let mut rows = Vec::new();
    let mut depth = 0usize;
    loop {
        let Some(length) = find(&text.bytes[at..end], is_bracket) else {
            return Err(text.unreadable(end as u32, "the text ends inside brackets, so the grid is cut short"));
        };
        let between = Line::new(&text.bytes[at..at + length], at);
        let has_values = between.text.iter().any(|&byte| !is_separator(byte) || byte == b'"' || byte == b'\'');
        let bracket = text.bytes[at + length];
        let is_whole_row = at > 0 && is_opening(text.bytes[at - 1]) && !is_opening(bracket);
        if has_values && !is_whole_row {
            return Err(
                text.unreadable(between.offset(between.indent()), "these values are in no row: a bracket is missing")
            );
        }
        if is_whole_row {
            rows.push(between);
        }
        if rows.len() > MOST_LINES {
            return Err(too_many_lines());
        }
        at += length + 1;
        depth = if is_opening(bracket) { depth + 1 } else { depth.saturating_sub(1) };
        if depth == 0 {
            break;
        }
    }
    let line_count = input.rows.partition_point(|line| (line.start as usize) < at);
    // A bracket between two lines is in a label or a frame that has been peeled off.
    let Some(after) = text.bytes.get(at..input.rows[line_count - 1].end()) else {
        return Err(text.unreadable(at as u32 - 1, "this bracket ends a list, but stands before the next one's name"));
    };
    let after = Line::new(after, at);
    if let Some(column) = find(after.text, |byte| byte.is_ascii_digit() || is_opening(byte)) {
        return Err(text.unreadable(after.offset(column), "more values follow the list on its last line"));
    }
    Ok((rows, line_count))
}

/// Appends the row's values to `all`.
pub fn parse_row(text: &Text, row: &Line, all: &mut Vec<u16>) -> Result<()> {
    let before = all.len();
    if parse_small_numbers(row.trimmed(), all) {
        return Ok(());
    }
    all.truncate(before);
    for range in values(row.text) {
        let word = &row.text[range.clone()];
        let number = str::from_utf8(word).ok().and_then(|word| word.parse::<f64>().ok());
        all.push(match (number, word) {
            // Spreadsheets and NumPy write 35 as 35.0 or 3.5e+01.
            (Some(number), _) if number.fract() == 0.0 && (0.0..f64::from(CHARACTER)).contains(&number) => {
                number as u16
            }
            (_, []) => CHARACTER | u16::from(b' '),
            (_, &[character]) => CHARACTER | u16::from(character),
            _ => {
                let message = format!("{} is not a cell: a whole number from 0, or a single tile", text.show(word));
                return Err(text.unreadable(row.offset(range.start), message));
            }
        });
    }
    Ok(())
}

/// The usual row: numbers of one or two digits, each followed by a comma, a blank or both. Says
/// whether the row was like that. How long a number is cannot be predicted, so no branch asks.
fn parse_small_numbers(row: &[u8], all: &mut Vec<u16>) -> bool {
    let mut at = 0;
    while at < row.len() {
        let byte = |offset: usize| row.get(at + offset).copied().unwrap_or(b' ');
        let first = byte(0).wrapping_sub(b'0');
        let second = byte(1).wrapping_sub(b'0');
        let has_two = second < 10;
        let length = 1 + usize::from(has_two);
        let after = byte(length);
        if first > 9 || !matches!(after, b',' | b' ') {
            return false;
        }
        all.push(std::hint::select_unpredictable(has_two, first.wrapping_mul(10).wrapping_add(second), first).into());
        at += length + 1;
        while row.get(at) == Some(&b' ') {
            at += 1;
        }
    }
    true
}
