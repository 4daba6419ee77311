//! Rows of separated values: numbers, or single characters.

use super::Text;
use super::detect::{is_bracket, is_separator, unlabelled};
use super::sheet::Line;
use crate::error::Result;
use crate::interrupt::checkpoint_at;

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
    line.text.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty()).count()
}

impl Table {
    /// A row ends at a closing bracket or, outside brackets, at the end of its line.
    pub fn read(text: Text, lines: &[Line]) -> Result<Self> {
        let (sheet, last) = (text.sheet, lines[lines.len() - 1]);
        let mut table = Self { cols: 0, values: Vec::new(), places: Vec::new(), is_nested: false, end: last.end() };
        let (mut depth, mut row_start) = (0usize, 0);
        for (nth, line) in lines.iter().enumerate() {
            checkpoint_at(nth);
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
                    depth += 1;
                    table.is_nested |= depth > 1;
                } else if is_bracket(byte) {
                    depth = depth.saturating_sub(1);
                    table.end_row(text, &mut row_start, line.offset(column))?;
                }
                column += 1;
            }
            if depth == 0 {
                table.end_row(text, &mut row_start, line.offset(column))?;
            }
        }
        if depth > 0 {
            return Err(sheet.unreadable(last.end() as u32, "the text ends inside brackets, so the grid is cut short"));
        } else if table.values.is_empty() {
            return Err(sheet.unreadable(lines[0].start, "the grid has no cells"));
        }
        text.admit(table.values.len() / table.cols, table.cols, &last)?;
        Ok(table)
    }

    #[inline]
    fn end_row(&mut self, text: Text, row_start: &mut usize, offset: u32) -> Result<()> {
        let length = self.values.len() - *row_start;
        if self.cols == 0 {
            self.cols = length;
        } else if length != self.cols && length > 0 {
            let offset = self.places.get(*row_start + self.cols).copied().unwrap_or(offset);
            let first_line = text.sheet.place(self.places[0]).line;
            let message = format!(
                "the rows differ in length: this one has {length} cells, and the first, on line {first_line}, has {}",
                self.cols
            );
            return Err(text.sheet.unreadable(offset, message));
        }
        *row_start += length;
        Ok(())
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
