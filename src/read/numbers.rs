//! Grids of decimal cell bytes, with or without brackets.

use super::detect::{self, Kind, kind};
use super::options::BitOrder;
use super::reading::{Reading, Text};
use super::sheet::{Line, is_bracket};
use super::table::{CHARACTER, Table, count_values};
use super::tile_map::TileMap;
use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::WALLS;

pub fn read(text: Text) -> Result<Reading> {
    let is_row = |line: &Line| matches!(kind(line), Kind::Digits | Kind::Hex);
    let has_brackets =
        |line: &Line| is_row(line) && line.count(|byte| is_bracket(byte) && !matches!(byte, b'(' | b')')) > 0;
    let is_broken_row = |line: &Line, row: &Line| {
        let is_numeric = 2 * line.count(|byte| byte.is_ascii_digit()) >= line.count(|byte| byte.is_ascii_alphabetic());
        let first = line.at(line.indent());
        let is_size_or_time = line.has(b'x') || line.has(b':');
        let is_as_long = is_numeric && count_values(line) == count_values(row) && !is_size_or_time;
        (first.is_ascii_digit() || is_bracket(first)) && is_as_long
            || line.touches(row) && (holds_row(line, row) || has_one_bad_cell(line, row))
    };
    let rows = detect::span(text.lines, has_brackets, |line, row| {
        is_row(line) && row.text.ends_with(b",") || is_broken_row(line, row)
    })
    .or_else(|| {
        detect::span(text.lines, is_row, is_broken_row).map(|rows| detect::without_size_lines(rows, count_values))
    })
    .ok_or_else(|| text.no_maze("numbers"))?;
    from_table(text, Table::read(text, rows)?)
}

/// Whether `line` is a row like its neighbour but for one value, such as `inf` or `#REF!`.
fn has_one_bad_cell(line: &Line, row: &Line) -> bool {
    let values = count_values(line);
    // A word and two numbers are a title with a size, unless they are fields of a table.
    let is_a_row = values > 3 || values > 2 && (line.has(b',') || line.has(b';'));
    let others = || line.words().filter(|word| !word.iter().all(u8::is_ascii_digit)).count();
    is_a_row && values == count_values(row) && others() == 1 && !line.has(b':')
}

/// Whether words share `line` with a row like its neighbour: a label before the first row, or a
/// message that cuts one short.
fn holds_row(line: &Line, row: &Line) -> bool {
    let is_number = |word: &&[u8]| word[0].is_ascii_digit() && !word.contains(&b':');
    let (leading, trailing) =
        (line.words().take_while(is_number).count(), line.words().rev().take_while(is_number).count());
    // Two numbers in a banner are a size, and a list after the maze is its path.
    let is_before = line.start < row.start;
    let is_cut = leading > 1 + usize::from(is_before) && line.edges()[0] != b'(';
    let is_labelled = is_before && trailing > 3 && trailing == count_values(row);
    kind(line) == Kind::Prose && (is_cut || is_labelled)
}

/// Cell bytes, or tiles when nearly all are 0 or 1: no cell on a south or east border can be either.
pub fn from_table(text: Text, mut table: Table) -> Result<Reading> {
    let is_heading = |from: u16| {
        table.cols > 2
            && table.values.len() > table.cols
            && (from..).zip(&table.values[..table.cols]).all(|(nth, &value)| nth == value)
    };
    if is_heading(0) || is_heading(1) {
        table.values.drain(..table.cols);
        table.places.drain(..table.cols);
    }
    let is_tile_map = match text.options.input {
        Some(family) => family.is_drawing(),
        None => {
            text.options.wall.is_some()
                || 4 * table.values.iter().filter(|&&value| !(2..CHARACTER).contains(&value)).count()
                    >= 3 * table.values.len()
        }
    };
    if is_tile_map {
        return TileMap::from_table(text, table)?.read(text);
    }
    if let Some(nth) = table.values.iter().position(|&value| value > 127) {
        let (value, place) = (table.values[nth], table.places[nth]);
        let shown = if value < CHARACTER { value.to_string() } else { text.sheet.show(&[value as u8]) };
        return Err(text.sheet.unreadable(place, format!("{shown} is not a cell; allowed: 0 to 127")));
    }
    let order = text.options.bits.unwrap_or(BitOrder::OURS);
    let walls = order.decoding();
    let cells = table.values.iter().map(|&value| value as u8 & !WALLS | walls[usize::from(value) % 16]).collect();
    let family = if table.is_nested { Family::Json } else { Family::Numbers };
    Ok(Reading { bit_order: Some(order), ..Reading::new(family, table.cols, cells, table.places, table.end) })
}
