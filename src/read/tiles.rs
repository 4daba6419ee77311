//! Finds the tiles of a map that is typed one character per tile, spaced or not.

use super::detect::{self, Kind, kind};
use super::reading::{Reading, Text};
use super::sheet::{Line, is_blank, is_separator};
use super::table::Table;
use super::tile_map::{PADDING, TileMap, USUAL_WALLS, Walls};
use crate::error::Result;

pub fn read(text: Text) -> Result<Reading> {
    let usual = text.sheet.set_of(USUAL_WALLS);
    let candidates = text.lines.iter().step_by(text.lines.len() / 500 + 1).filter(|line| {
        kind(line) != Kind::Prose && (kind(line) != Kind::Rule || usual[usize::from(line.at(line.indent()))])
    });
    let walls = Walls::among(text, candidates.flat_map(|line| line.text.iter().take(1000).copied()));
    let rows = find_rows(text, &walls)?;
    let indent = rows.iter().map(Line::indent).min().unwrap_or(0);
    let stride = stride(rows, indent);
    if stride == 1 && rows[0].text[indent..].iter().any(|&byte| byte != b' ' && is_separator(byte) && !walls.has(byte))
    {
        return TileMap::from_table(text, Table::read(text, rows)?)?.read(text);
    }
    // Blanks beside a border are margin. Where there is no border they are floor.
    let is_border = |column: usize| 2 * rows.iter().filter(|row| walls.has(row.at(column))).count() > rows.len();
    let longest = rows.iter().max_by_key(|row| row.text.len()).unwrap_or(&rows[0]);
    let is_padded = rows.iter().all(|row| row.width == longest.width);
    let left = if is_border(indent) || stride > 1 || rows[0].at(indent) != b' ' { indent } else { 0 };
    let right = if is_padded && stride == 1 && !is_border(longest.text.len() - 1) {
        longest.width as usize
    } else {
        longest.text.len()
    };
    let usual = detect::usual_length(rows.iter().map(|row| row.text.len()));
    let is_one_odd = rows.len() > 2 && rows.iter().filter(|row| row.text.len() != usual).count() == 1;
    if is_one_odd && longest.text.len() > usual && is_border(usual - 1) {
        let message =
            format!("the rows differ in length: this one is longer than all the others, which have {}", usual - indent);
        return Err(text.sheet.unreadable(longest.offset(usual), message));
    }

    let cols = (right - left).div_ceil(stride);
    text.admit(rows.len(), cols, longest)?;
    let mut map = TileMap {
        cols,
        tiles: Vec::with_capacity(rows.len() * cols),
        places: Vec::with_capacity(rows.len() * cols),
        walls,
        end: rows[rows.len() - 1].end(),
    };
    let is_tile_column: Vec<_> = (0..right).map(|column| column % stride == left % stride).collect();
    for row in rows {
        if stride > 1 {
            text.sheet.require(row, "stands between two tiles of a spaced map", |column, byte| {
                is_tile_column[column] | is_separator(byte)
            })?;
        }
        let columns = (0..cols).map(|col| left + col * stride);
        let tile =
            |column: usize| row.text.get(column).map_or(PADDING, |&byte| if is_blank(byte) { b' ' } else { byte });
        map.tiles.extend(columns.clone().map(tile));
        map.places.extend(columns.map(|column| row.offset(column)));
    }
    map.read(text)
}

fn find_rows<'a>(text: Text<'a>, walls: &Walls) -> Result<&'a [Line<'a>]> {
    let walls_in = |line: &Line| line.count(|byte| walls.has(byte));
    let is_legal = |line: &Line| line.text.iter().all(|&byte| walls.allows(byte) || is_separator(byte));
    let is_row = |line: &Line| {
        let is_walled_in = || line.edges().iter().all(|&edge| walls.has(edge)) && walls_in(line) > 1;
        walls_in(line) > 0 && !matches!(kind(line), Kind::Prose | Kind::Rule) && (is_legal(line) || is_walled_in())
    };
    let plain_rows = detect::span(text.lines, is_row, |_, _| false)
        .ok_or_else(|| text.no_maze("a tile map; wall= names its wall characters"))?;
    let sample = &plain_rows[..plain_rows.len().min(32)];
    let spacing = stride(sample, sample.iter().map(Line::indent).min().unwrap_or(0));
    // Walls from end to end, but for a door.
    let is_border = |line: &Line| {
        let tiles = (line.text.len() - line.indent()).div_ceil(spacing);
        walls_in(line) + usize::from(tiles > 4) >= tiles
    };
    // Words among walls are a banner, unless the border is still to come or the walls have corridors between them.
    let is_broken_row = |line: &Line, row: &Line| {
        let lacks_border = row.edges().iter().all(|&edge| walls.has(edge)) && !is_border(row);
        let has_corridor = |part: &[u8]| part.split(|&byte| !walls.has(byte)).filter(|run| !run.is_empty()).count() > 1;
        line.touches(row)
            && line.edges().iter().any(|&edge| walls.has(edge))
            && (lacks_border && walls_in(line) > 1
                || spacing == 1 && line.text.split(u8::is_ascii_alphabetic).any(has_corridor))
    };
    let resembles = |line: &Line, row: &Line| {
        let is_as_long = line.text.len().abs_diff(row.text.len()) < 3;
        let is_mostly_wall = 2 * walls_in(line) >= line.ink();
        let is_floor = is_as_long && is_legal(line);
        match kind(line) {
            Kind::Prose => is_mostly_wall && is_as_long && !is_border(row) || is_broken_row(line, row),
            // A border lies beside a row, however ragged; beside another border it is a rule unless it is as long.
            _ if is_mostly_wall && (is_as_long || kind(row) != Kind::Rule) => true,
            Kind::Digits => is_floor && kind(row) == Kind::Digits,
            Kind::Rule | Kind::Strokes => is_floor && row.has(line.edges()[0]),
            _ => is_floor,
        }
    };
    let rows = detect::span(text.lines, is_row, resembles).unwrap_or(plain_rows);
    let rows = detect::without_size_lines(without_positions(rows), |line| line.ink());
    let is_seam = |pair: &&[Line]| pair[1].follows_blank && !pair[0].follows_blank && pair.iter().all(is_border);
    rows.windows(2).skip(1).find(is_seam).map_or(Ok(rows), |pair| Err(text.second_maze(pair[1].start)))
}

/// Drops lines of a few small numbers, such as sizes and positions, from around packed 0s and 1s.
fn without_positions<'a>(rows: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_packed = |row: &Line| row.has(b'0') && row.has(b'1') && row.words().count() == 1 && row.ink() > 3;
    let is_numbers = |line: &Line| {
        let is_small_number = |word: &[u8]| word.len() < 4 && word.iter().all(u8::is_ascii_digit);
        line.words().all(is_small_number) && matches!(line.words().count(), 2 | 4 | 6)
    };
    if !rows.iter().take(8).any(is_packed) {
        return rows;
    }
    detect::span(rows, |line| !is_numbers(line), |_, _| false).unwrap_or(rows)
}

/// The distance between tiles: more than 1 where the first row and most others are spaced out.
fn stride(rows: &[Line], indent: usize) -> usize {
    let fits = |&stride: &usize| {
        let is_spaced =
            |row: &Line| row.text[indent..].chunks(stride).all(|tile| tile[1..].iter().all(|&byte| is_separator(byte)));
        rows[0].text.len() >= indent + 2 * stride
            && is_spaced(&rows[0])
            && 2 * rows.iter().filter(|row| is_spaced(row)).count() > rows.len()
    };
    [4, 3, 2].into_iter().find(fits).unwrap_or(1)
}
