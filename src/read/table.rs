//! Rows of separated values: numbers, or single characters.

use std::ops::Range;

use super::detect::{unlabelled, usual_length};
use super::reading::Text;
use super::sheet::{Line, is_bracket, is_separator};
use crate::error::Result;

/// A value from here up is this plus a character.
pub const CHARACTER: u16 = 0xFF00;

pub struct Table {
    pub cols: usize,
    pub values: Vec<u16>,
    pub places: Vec<u32>,
    pub is_nested: bool,
    pub end: usize,
}

const SEPARATORS: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 256 {
        table[byte] = is_separator(byte as u8);
        byte += 1;
    }
    table
};

pub fn count_values(line: &Line) -> usize {
    line.words().count()
}

impl Table {
    /// A row ends at a closing bracket or, outside brackets, at the end of its line.
    pub fn read(text: Text, lines: &[Line]) -> Result<Self> {
        let (sheet, last) = (text.sheet, lines[lines.len() - 1]);
        // Lists that never have to grow, since growing would hold them twice.
        let most_values = (last.end() - lines[0].start as usize).div_ceil(2);
        let (values, places) = (Vec::with_capacity(most_values), Vec::with_capacity(most_values));
        let mut table = Self { cols: 0, values, places, is_nested: false, end: last.end() };
        let (mut depth, mut rows) = (0usize, Rows::default());
        for (nth, line) in lines.iter().enumerate() {
            let line = if nth == 0 { unlabelled(line) } else { *line };
            let mut column = 0;
            while let Some(&byte) = line.text.get(column) {
                if !SEPARATORS[usize::from(byte)] {
                    let (value, length) = value(&line.text[column..]).map_err(|length| {
                        let word = sheet.show(&line.text[column..column + length]);
                        sheet.unreadable(
                            line.offset(column),
                            format!("{word} is not a cell: a whole number from 0, or a single tile"),
                        )
                    })?;
                    table.values.push(value);
                    table.places.push(line.offset(column));
                    column += length;
                    continue;
                }
                if matches!(byte, b'[' | b'{' | b'(') {
                    if depth > 0 && table.values.len() > rows.next_start {
                        let last_value = table.places[table.places.len() - 1];
                        return Err(sheet.unreadable(last_value, "the row ends here without its closing bracket"));
                    }
                    depth += 1;
                    table.is_nested |= depth > 1;
                } else if is_bracket(byte) {
                    depth = depth.saturating_sub(1);
                    rows.end(text, &table.places, line.offset(column))?;
                }
                column += 1;
            }
            if depth == 0 {
                rows.end(text, &table.places, line.offset(column))?;
            }
        }
        if depth > 0 {
            return Err(sheet.unreadable(last.end() as u32, "the text ends inside brackets, so the grid is cut short"));
        } else if table.values.is_empty() {
            return Err(sheet.unreadable(lines[0].start, "the grid has no cells"));
        }
        table.cols = rows.require_equal(text, &table.places)?;
        text.admit(table.values.len() / table.cols, table.cols, &last)?;
        Ok(table)
    }
}

/// Keeps the rows equally long. The first three settle the length, so that the odd one is blamed.
#[derive(Default)]
struct Rows {
    cols: Option<usize>,
    next_start: usize,
    /// Each row's values, and the offset of its end.
    unchecked: Vec<(Range<usize>, u32)>,
}

impl Rows {
    #[inline]
    fn end(&mut self, text: Text, places: &[u32], offset: u32) -> Result<()> {
        let row = std::mem::replace(&mut self.next_start, places.len())..places.len();
        if !row.is_empty() && Some(row.len()) != self.cols {
            self.unchecked.push((row, offset));
            if self.cols.is_some() || self.unchecked.len() == 3 {
                self.require_equal(text, places)?;
            }
        }
        Ok(())
    }

    fn require_equal(&mut self, text: Text, places: &[u32]) -> Result<usize> {
        let cols = *self.cols.get_or_insert_with(|| usual_length(self.unchecked.iter().map(|(row, _)| row.len())));
        let Some((row, end)) = self.unchecked.drain(..).find(|(row, _)| row.len() != cols) else { return Ok(cols) };
        let message = format!("the rows differ in length: this one has {} cells, and others have {cols}", row.len());
        Err(text.sheet.unreadable(places[row].get(cols).copied().unwrap_or(end), message))
    }
}

/// The value that `text` begins with and its length, or the length of the word that is none.
#[inline]
fn value(text: &[u8]) -> Result<(u16, usize), usize> {
    let ends_at = |length: usize| text.get(length).is_none_or(|&byte| SEPARATORS[usize::from(byte)]);
    // One or two digits are nearly every cell, and which it is cannot be predicted.
    if let [first @ b'0'..=b'9', second, ..] = *text {
        let (tens, length) = if second.is_ascii_digit() { (10, 2) } else { (1, 1) };
        if ends_at(length) {
            return Ok((u16::from(first - b'0') * tens + u16::from(second.wrapping_sub(b'0')) * (tens / 10), length));
        }
    }
    let length = (1..).find(|&length| ends_at(length)).unwrap_or(text.len());
    let number = str::from_utf8(&text[..length]).ok().and_then(|word| word.parse::<f64>().ok());
    match number {
        // Spreadsheets and NumPy write 35 as 35.0 or 3.5e+01.
        Some(number) if number.fract() == 0.0 && (0.0..f64::from(CHARACTER)).contains(&number) => {
            Ok((number as u16, length))
        }
        None if length == 1 => Ok((CHARACTER | u16::from(text[0]), 1)),
        _ => Err(length),
    }
}
