//! Tables of values: cell bytes in decimal, or else hex digits or tiles with separators between them.

use super::table::{CHARACTER, nested_rows, parse_row};
use super::tile_map::TileMap;
use super::{hex, tile_walls};
use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::WALLS;
use crate::read::bit_order::BitOrder;
use crate::read::characters::{is_bracket, is_opening, is_separator};
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Places, Reading, usual_length};
use crate::read::values::values;

struct Table<'a> {
    rows: Vec<Line<'a>>,
    cols: usize,
    values: Vec<u16>,
    line_count: usize,
    is_nested: bool,
    has_heading: bool,
    has_row_numbers: bool,
}

pub fn read(input: Input) -> Offer {
    let first = &input.rows[0];
    let inside = first.from(first.indent() + 1);
    let is_nested = is_opening(first.first()) && (inside.text.is_empty() || is_opening(inside.first()));
    if !is_nested && !begins_table(input.rows) {
        return None;
    }
    let table = if is_nested { read_nested(input) } else { read_lines(input) };
    Some(table.and_then(|table| interpret(input, table)))
}

/// Characters with only blanks between them could be a drawing, in which a blank is floor.
fn begins_table(lines: &[Line]) -> bool {
    let first = &lines[0];
    let is_delimited = first.trimmed().iter().take(100).any(|&byte| is_separator(byte) && byte != b' ');
    if is_delimited {
        return first.words().next().is_some();
    }
    // Elsewhere a leading zero is padding, as in `03 09`.
    let is_binary = first.trimmed().iter().take(100).all(|&byte| matches!(byte, b'0' | b'1' | b' '));
    let is_number = |word: &[u8]| {
        let is_packed = word.iter().all(u8::is_ascii_digit)
            && (word.len() > 3 || (is_binary && word.len() > 1 && word[0] == b'0') || word == b"111");
        word[0].is_ascii_digit() && !is_packed && (word.len() < 3 || !word.iter().any(|byte| byte.is_ascii_uppercase()))
    };
    let sample = || lines.iter().take(3).take_while(|line| line.start == first.start || !line.follows_gap);
    if first.words().nth(1).is_none() {
        // A hex maze's first digit is 9 or a letter, since its first cell has north and west walls.
        return sample().all(|line| line.numbers(1).is_some_and(|number| number[0] < 90));
    }
    let mut words = sample().flat_map(|line| line.words().take(100));
    let is_one_digit_wall = words.all(|word| word == [first.first()]) && sample().any(|line| line.ink() != first.ink());
    let numbers = first.words().take(100).filter(|word| is_number(word)).count();
    2 * numbers >= first.words().take(100).count() && !is_one_digit_wall
}

fn read_nested(input: Input) -> Result<Table> {
    let (rows, line_count) = nested_rows(input)?;
    let cols = usual_length(rows.iter().map(|row| values(row.text).count()));
    if cols == 0 {
        return Err(input.text.unreadable(input.rows[0].start, "the grid has no cells"));
    }
    let length = input.rows[line_count - 1].end() - input.rows[0].start as usize;
    let mut all = Vec::with_capacity((rows.len() * cols).min(length));
    for row in &rows {
        let before = all.len();
        parse_row(input.text, row, &mut all)?;
        require_length(input, row, all.len() - before, cols)?;
    }
    Ok(Table { rows, cols, values: all, line_count, is_nested: true, has_heading: false, has_row_numbers: false })
}

/// One row to a line, for as long as the lines go on with this grid.
fn read_lines(input: Input) -> Result<Table> {
    let mut all = Vec::new();
    parse_row(input.text, &input.rows[0], &mut all)?;
    let has_heading = input.rows.len() > 1 && all.len() > 2 && counts_up(all.iter().copied());
    let lines = &input.rows[usize::from(has_heading)..];
    let is_alike = |line: &&Line| line.start == lines[0].start || !line.follows_gap;
    let cols = usual_length(
        lines
            .iter()
            .take_while(is_alike)
            .map(|line| values(line.text).count())
            .take(3)
            .filter(|&count| count > 2 || lines[0].words().count() < 3),
    );
    if cols == 0 {
        return Err(input.text.unreadable(lines[0].start, "the grid has no cells"));
    }
    all.clear();
    let mut row_count = 0;
    for line in lines {
        let before = all.len();
        let parsed = parse_row(input.text, line, &mut all);
        let (earlier, row) = all.split_at(before);
        if row_count > 0 && has_ended(input, &earlier[before - cols..], line, parsed.is_ok().then_some(row)) {
            all.truncate(before);
            break;
        }
        parsed?;
        require_length(input, line, row.len(), cols)?;
        if line.count(is_bracket) % 2 == 1 {
            return Err(input.text.unreadable(line.end() as u32, "the row lacks one of its brackets"));
        }
        row_count += 1;
    }
    let has_row_numbers =
        cols > 2 && row_count > if has_heading { 1 } else { 3 } && counts_up(all.iter().copied().step_by(cols));
    if has_row_numbers {
        let mut nth = 0..;
        all.retain(|_| nth.next().is_some_and(|nth: usize| !nth.is_multiple_of(cols)));
    }
    Ok(Table {
        rows: lines[..row_count].to_vec(),
        cols: cols - usize::from(has_row_numbers),
        values: all,
        line_count: row_count + usize::from(has_heading),
        is_nested: false,
        has_heading,
        has_row_numbers,
    })
}

/// From 0, 1 or A.
fn counts_up(mut values: impl Iterator<Item = u16>) -> bool {
    let first = values.next().filter(|&first| first < 2 || first == CHARACTER | u16::from(b'A'));
    first.is_some_and(|first| values.zip(u32::from(first) + 1..).all(|(value, expected)| u32::from(value) == expected))
}

/// Whether `line`, whose values are `next`, begins something new below the row `last`. Only a grid
/// that is closed there, or that a gap parts from other things, can have ended.
fn has_ended(input: Input, last: &[u16], line: &Line, next: Option<&[u16]>) -> bool {
    let is_as_long = next.is_some_and(|next| next.len() == last.len());
    if is_as_long && !line.follows_gap {
        return false;
    }
    let walls = input.options.bits.unwrap_or(BitOrder::OURS).decoding();
    let is_closed = |row: &[u16], wall: u8| {
        let tiles: Vec<u8> = row.iter().map(|&value| value as u8).collect();
        let is_hex = |value: u16| value >= CHARACTER && (value as u8).is_ascii_hexdigit();
        let has_wall = |&value: &u16| {
            (value < CHARACTER && walls[usize::from(value % 16)] & wall != 0)
                || (is_hex(value) && hex::digit(value as u8) & wall != 0)
        };
        row.iter().all(has_wall) || tile_walls::is_border(&tiles)
    };
    let is_closed_below = is_closed(last, crate::grid::cell::SOUTH);
    match next {
        Some(_) if is_as_long => is_closed_below,
        _ => {
            let is_no_row = !line.first().is_ascii_digit()
                && line.words().count() != last.len()
                && line.count(|byte| byte.is_ascii_digit()) == 0;
            let is_short = line.words().count() <= 2 && last.len() > 2;
            let is_position = is_opening(line.first()) && !is_opening(input.rows[0].first());
            is_no_row || is_position || (is_closed_below && (line.follows_gap || is_short))
        }
    }
}

fn require_length(input: Input, row: &Line, length: usize, cols: usize) -> Result<()> {
    if length == cols {
        return Ok(());
    }
    let offset = values(row.text).nth(cols).map_or(row.end() as u32, |extra| row.offset(extra.start));
    Err(input
        .text
        .unreadable(offset, format!("the rows differ in length: this one has {length} cells, and others have {cols}")))
}

fn interpret(input: Input, table: Table) -> Result<Reading> {
    let Table { cols, values, line_count, .. } = &table;
    let (cols, line_count) = (*cols, *line_count);
    input.require_within_limit(values.len() / cols, cols)?;
    let places = Places::listed(&table.rows, table.has_row_numbers.into());
    let largest = values.iter().copied().max().unwrap_or(0);
    let low_bytes = || values.iter().map(|&value| value as u8);
    let are_cells = match input.options.input {
        Some(family) => matches!(family, Family::Json | Family::Numbers),
        None if input.options.named_walls().is_some() => false,
        // A few characters among numbers that are no tiles are mistakes.
        None if largest >= CHARACTER => {
            4 * values.iter().filter(|value| (10..CHARACTER).contains(value)).count() > values.len()
        }
        None => {
            tile_walls::are_wall_bits(&low_bytes().collect::<Vec<_>>(), cols, BitOrder::OURS)
                || input.options.bits.is_some()
        }
    };
    let mut reading = if are_cells {
        if let Some(nth) = values.iter().position(|&value| value > 127) {
            let shown =
                if values[nth] < CHARACTER { values[nth].to_string() } else { input.text.show(&[values[nth] as u8]) };
            let offset = places.offset(input.text, crate::grid::Position::new(nth / cols, nth % cols));
            return Err(input.text.unreadable(offset, format!("{shown} is not a cell; allowed: 0 to 127")));
        }
        let order = input.options.bits.unwrap_or(BitOrder::OURS);
        let walls = order.decoding();
        let cells = match order == BitOrder::OURS {
            true => low_bytes().collect(),
            false => low_bytes().map(|value| (value & !WALLS) | walls[usize::from(value & WALLS)]).collect(),
        };
        let family = if table.is_nested { Family::Json } else { Family::Numbers };
        Reading { bit_order: Some(order), ..Reading::new(family, cols, cells, places, line_count) }
    } else {
        let map = TileMap { cols, tiles: as_tiles(input, &table)?, places, line_count };
        if hex::is_hex(input, &map) { hex::read(input, map)? } else { map.read(input)? }
    };
    reading.has_heading = table.has_heading;
    Ok(reading)
}

/// Numbers of several digits are markers, and become the digits from 2 in their order.
fn as_tiles(input: Input, table: &Table) -> Result<Vec<u8>> {
    const MOST_MARKERS: usize = 8;
    let mut markers = Vec::new();
    for &value in table.values.iter().filter(|value| (2..CHARACTER).contains(value)) {
        if let Err(place) = markers.binary_search(&value) {
            markers.insert(place, value);
        }
        if markers.len() > MOST_MARKERS {
            return Err(input
                .text
                .unreadable(table.rows[0].start, "these are too many different numbers for a tile map"));
        }
    }
    let is_renumbered = markers.last().is_some_and(|&largest| largest > 9);
    if is_renumbered
        && input.options.named_walls().is_some_and(|walls| walls.contains(|digit| ('2'..='9').contains(&digit)))
    {
        return Err(input.text.unreadable(
            table.rows[0].start,
            "beside numbers of several digits, only 0 or 1 can be named as the wall",
        ));
    }
    let tile = |&value: &u16| match value {
        CHARACTER.. => value as u8,
        2.. if is_renumbered => b'2' + markers.partition_point(|&marker| marker < value) as u8,
        _ => b'0' + value as u8,
    };
    Ok(table.values.iter().map(tile).collect())
}
