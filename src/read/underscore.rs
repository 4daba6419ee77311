//! Underscore drawings: a top line, then `|` for each side wall and `_` for each floor.

use super::detect::{self, Kind, kind};
use super::lattice::Lattice;
use super::reading::{Reading, Text};
use super::sheet::{Line, is_blank};
use crate::error::Result;
use crate::grid::Family;

pub fn read(text: Text) -> Result<Reading> {
    let is_row =
        |line: &Line| line.has(b'|') && (kind(line) != Kind::Prose || line.has(b'_') && line.edges().contains(&b'|'));
    let is_top = |line: &Line| line.has(b'_') && 2 * line.count(|byte| matches!(byte, b'_' | b'.')) >= line.ink();
    // Only the first line has no `|`, and a rule above it does not belong to the maze.
    let drawing = detect::span(text.lines, is_row, |line, row| {
        row.has(b'|') && (line.start < row.start && is_top(line) || line.at(row.indent()) == b'|')
    });
    let drawing = drawing.ok_or_else(|| text.no_maze("an underscore drawing"))?;
    let (top, rooms) = if is_row(&drawing[0]) { (Line::default(), drawing) } else { (drawing[0], &drawing[1..]) };
    let left = rooms.iter().filter_map(|row| memchr::memchr(b'|', row.text)).min().unwrap_or(0);
    // An arrow or label may point at a gap from outside.
    let reach =
        |line: &Line| line.text.iter().rposition(|&byte| matches!(byte, b'|' | b'_')).map_or(0, |last| last + 1);
    let longest = rooms.iter().map(reach).max().unwrap_or(0);
    let cols = (longest.max(reach(&top).saturating_sub(1)) - left) / 2;
    let right = left + 2 * cols;

    // The last row has every floor, but for a gap or two.
    let is_bottom = |row: &Line| (0..cols).filter(|col| row.at(left + 2 * col + 1) != b'_').nth(2).is_none();
    let fits_inside: [[bool; 256]; 2] = std::array::from_fn(|parity| {
        let mut fits = text.sheet.set_of(if parity == 0 { " \t._|" } else { " \t._" });
        (0..=u8::MAX)
            .filter(|&byte| parity == 1 && super::markers::is_known(byte))
            .for_each(|byte| fits[usize::from(byte)] = true);
        fits
    });
    let fits = |column: usize, byte: u8| {
        let is_beside = column <= left || column >= right;
        let is_label = || !matches!(byte, b'|' | b'_');
        if is_beside && is_label() {
            true
        } else {
            (left <= column) & fits_inside[(column ^ left) % 2][usize::from(byte)]
        }
    };
    for row in rooms {
        text.sheet.require(row, "does not fit there: floors are _ and side walls are |, in turn", fits).map_err(|mut error| {
            let shorter = rooms.iter().filter(|row| reach(row) != longest).count();
            if shorter > 2 {
                error.message += &format!(". The lines differ in length ({shorter} of {} are short), as when runs of spaces are collapsed in a paste; send the original output", rooms.len());
            }
            error
        })?;
    }
    text.refuse_overhang(rooms, reach)?;
    let is_second_top = |pair: &&[Line]| !pair[1].has(b'|') && is_top(&pair[1]) && is_bottom(&pair[0]);
    if let Some(pair) = rooms.windows(2).find(is_second_top) {
        return Err(text.second_maze(pair[1].offset(left)));
    }
    text.sheet.require(&top, "does not belong in the top line", |_, byte| {
        is_blank(byte) || matches!(byte, b'_' | b'.' | b',' | b'v') || super::markers::is_end(byte)
    })?;
    // Stripping the whole text takes the top line's leading blanks with it.
    let has_floor = (0..cols).any(|col| top.at(left + 2 * col + 1) == b'_');
    let lost = if top.indent() < left || !has_floor { right.saturating_sub(top.text.len()) } else { 0 };
    let restored = [&b" ".repeat(lost), top.text].concat();
    let levels: Vec<_> = [Line { text: &restored, ..top }].into_iter().chain(rooms.iter().copied()).collect();
    Lattice { levels: &levels, rooms, left, pitch: 2, cols }.read(
        text,
        Family::Ascii,
        |byte| byte == b'_',
        |row, post| rooms[row].at(post) == b'|',
    )
}
