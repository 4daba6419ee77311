//! Finds the tiles of a map that is typed one character per tile, spaced or not.

use super::detect::{self, Kind, is_separator, kind};
use super::sheet::{Line, is_blank};
use super::table::Table;
use super::tile_map::{PADDING, TileMap, USUAL_WALLS, Walls};
use super::{Reading, Text};
use crate::error::Result;

pub fn read(text: Text) -> Result<Reading> {
    let usual = text.sheet.set_of(USUAL_WALLS);
    let candidates = text.lines.iter().step_by(text.lines.len() / 500 + 1).filter(|line| {
        kind(line) != Kind::Prose && (kind(line) != Kind::Rule || usual[usize::from(line.at(line.indent()))])
    });
    let walls = Walls::among(text, candidates.flat_map(|line| line.text.iter().take(1000).copied()));
    let walls_in = |line: &Line| line.count(|byte| walls.has(byte));
    let is_legal = |line: &Line| line.text.iter().all(|&byte| walls.allows(byte) || is_separator(byte));
    let is_row = |line: &Line| {
        walls_in(line) > 0
            && !matches!(kind(line), Kind::Prose | Kind::Rule)
            && (is_legal(line)
                || walls.has(line.at(line.indent())) && walls.has(line.at(line.text.len() - 1)) && walls_in(line) > 1)
    };
    let resembles = |line: &Line, row: &Line| {
        let is_as_long = line.text.len().abs_diff(row.text.len()) < 3;
        let is_floor = || {
            is_as_long
                && is_legal(line)
                && kind(line) != Kind::Prose
                && (kind(line) != Kind::Digits || kind(row) == Kind::Digits)
                && (kind(line) != Kind::Rule || row.has(line.at(line.indent())))
        };
        // A border lies beside a row, however ragged; beside another border it is a rule unless it is as long.
        2 * walls_in(line) >= line.ink() && (is_as_long || kind(row) != Kind::Rule && kind(line) != Kind::Prose)
            || is_floor()
    };
    let rows = detect::span(text.lines, is_row, resembles)
        .ok_or_else(|| text.no_maze("a tile map; wall= names its wall characters"))?;
    let rows = detect::without_size_lines(rows, |line| line.ink());
    let is_all_wall = |line: &Line| walls_in(line) == line.ink() && line.text.len() - line.indent() == line.ink();
    if let Some(pair) =
        rows.windows(2).find(|pair| pair[1].follows_blank && !pair[0].follows_blank && pair.iter().all(is_all_wall))
    {
        return Err(text.sheet.unreadable(pair[1].start, "a second maze seems to begin here; send one at a time"));
    }

    let indent = rows.iter().map(Line::indent).min().unwrap_or(0);
    let is_spaced = |row: &Line| row.text.iter().skip(indent + 1).step_by(2).all(|&byte| is_separator(byte));
    let stride = if rows[0].text.len() > indent + 3
        && is_spaced(&rows[0])
        && 2 * rows.iter().filter(|row| is_spaced(row)).count() > rows.len()
    {
        2
    } else {
        1
    };
    if stride == 1 && rows[0].text[indent..].iter().any(|&byte| byte != b' ' && is_separator(byte) && !walls.has(byte))
    {
        return TileMap::from_table(text, Table::read(text, rows)?)?.read(text);
    }
    // Blanks beside a border are margin. Where there is no border they are floor.
    let is_border = |column: usize| 2 * rows.iter().filter(|row| walls.has(row.at(column))).count() > rows.len();
    let longest = rows.iter().max_by_key(|row| row.text.len()).unwrap_or(&rows[0]);
    let is_padded = rows.iter().all(|row| row.width == longest.width);
    let left = if is_border(indent) || stride == 2 || rows[0].at(indent) != b' ' { indent } else { 0 };
    let right = if is_padded && stride == 1 && !is_border(longest.text.len() - 1) {
        longest.width as usize
    } else {
        longest.text.len()
    };
    let usual = rows[rows.len() / 2].text.len().min(rows[0].text.len());
    if longest.text.len() > usual
        && rows.iter().filter(|row| row.text.len() == usual).count() + 1 == rows.len()
        && is_border(usual - 1)
        && rows.len() > 2
    {
        let message =
            format!("the rows differ in length: this one is longer than all the others, which have {}", usual - indent);
        return Err(text.sheet.unreadable(longest.offset(usual), message));
    }

    let cols = (right - left).div_ceil(stride);
    text.admit(rows.len(), cols, longest)?;
    let mut map = TileMap { cols, tiles: Vec::new(), places: Vec::new(), walls, end: rows[rows.len() - 1].end() };
    for row in rows {
        if stride == 2 {
            text.sheet.require(row, "stands between two tiles of a spaced map", |column, byte| {
                (column ^ left).is_multiple_of(2) || is_separator(byte)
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
