//! Underscore drawings: a top line, then `|` for each side wall and `_` for each floor.

use super::lattice::{BETWEEN, Drawing, Lattice, POST, common_reach, is_opening_or_mark};
use crate::error::Result;
use crate::grid::Family;
use crate::read::characters::is_blank;
use crate::read::ends::is_marker;
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Reading};

/// One character for a side wall and one for a floor.
const USUAL_PITCH: usize = 2;
const WIDEST_PITCH: usize = 5;

fn is_top(line: &Line) -> bool {
    line.has(b'_') && !line.has(b'|') && 2 * line.count(|byte| matches!(byte, b'_' | b'.')) >= line.ink()
}

/// The top line of a maze that is one cell wide, with a door in it, is blank.
fn is_first_row(line: &Line) -> bool {
    let is_drawn =
        line.first() == b'|' && line.count(|byte| byte.is_ascii_digit() | matches!(byte, b'#' | b'-' | b'+')) == 0;
    is_drawn && (line.has(b'_') || line.count(|byte| is_blank(byte) | (byte == b'|')) + 2 >= line.text.len())
}

pub fn read(input: Input) -> Offer {
    let has_top = is_top(&input.rows[0]) && input.rows.get(1).is_some_and(|row| row.has(b'|'));
    (has_top || is_first_row(&input.rows[0])).then(|| read_drawing(input, has_top))
}

fn read_drawing(input: Input, has_top: bool) -> Result<Reading> {
    let text = input.text;
    let below_top = &input.rows[usize::from(has_top)..];
    let rows = &below_top[..below_top.iter().take_while(|line| line.has(b'|')).count()];
    let top = if has_top { input.rows[0] } else { Line { start: rows[0].start, ..Line::default() } };
    let left = rows.iter().filter_map(|row| memchr::memchr(b'|', row.text)).min().unwrap_or(0);
    // An arrow or a label may point at a gap from outside.
    let reach = |line: &Line| line.text.iter().rposition(|&byte| matches!(byte, b'|' | b'_')).unwrap_or(0);
    let longest = rows.iter().map(reach).max().unwrap_or(0);
    let has_narrow_floors = memchr::memmem::find(top.text, b"_ _ _").is_some();
    let pitch = if has_narrow_floors { USUAL_PITCH } else { pitch(input, rows, left, longest) };
    let cols = ((longest + 1).max(reach(&top)) - left) / pitch;
    let right = left + pitch * cols;

    // Stripping a whole text takes the top line's leading blanks with it.
    let has_floor = (0..cols).any(|col| top.at(left + pitch * col + 1) == b'_');
    let lost_blanks = if top.indent() < left || !has_floor { right.saturating_sub(top.text.len()) } else { 0 };
    let lines: Vec<Line> = [top].into_iter().chain(rows.iter().copied()).collect();
    let mut drawing = Drawing::new(input, &lines, left, right)?;
    for (column, character) in drawing.characters[..drawing.width].iter_mut().enumerate() {
        *character = (left + column).checked_sub(lost_blanks).map_or(b' ', |column| top.at(column));
    }

    let columns = drawing.columns(pitch);
    let fits = |byte: u8, column: u8| {
        let is_post = is_blank(byte) | (byte == b'|') | (byte == b'.');
        (byte == b'_') | ((column != BETWEEN) & is_post) | ((column != POST) & is_opening_or_mark(byte))
    };
    for nth in 1..lines.len() {
        drawing.require(input, nth, &columns, "does not fit there: floors are _ and side walls are |, in turn", fits).map_err(|mut error| {
            let shorter = rows.iter().filter(|row| reach(row) != longest).count();
            if shorter > 2 {
                error.message += &format!(
                    ". The lines differ in length ({shorter} of {} are short), as when runs of spaces are collapsed in a paste; send the original output",
                    rows.len()
                );
            }
            error
        })?;
    }
    common_reach(input, rows, reach)?;
    if let Some(column) = top
        .text
        .iter()
        .position(|&byte| !(is_blank(byte) || matches!(byte, b'_' | b'.' | b',' | b'v') || is_marker(byte)))
    {
        return Err(text.misfit(&top, column, "does not belong in the top line"));
    }
    if pitch > USUAL_PITCH {
        center_floors(input, &mut drawing, pitch)?;
    }
    let lattice =
        Lattice { pitch, wall_lines: (0..lines.len() as u32).collect(), cell_lines: (1..lines.len() as u32).collect() };
    let reading =
        drawing.read(input, Family::Ascii, &lattice, |byte| byte == b'_', |[_, through, _]| through == b'|')?;
    Ok(Reading { line_count: rows.len() + usize::from(has_top), ..reading })
}

/// The distance between side walls. Cells are wide, as in `|__|`, if the rows agree with that. A
/// perfect maze of narrow cells has no two such rows in succession.
fn pitch(input: Input, rows: &[Line], left: usize, right: usize) -> usize {
    let width = right - left;
    let upper_rows = &rows[..rows.len() - 1];
    let fits = |row: &Line, pitch: usize| {
        row.from(left).text.chunks(pitch).take(width / pitch).all(|cell| !cell[1..].contains(&b'|') && is_whole(cell))
    };
    // An empty room inside unbroken lines fits any width.
    let shows_its_cells = || {
        let has_inner_side = |row: &Line| (left + 1..right).any(|column| row.at(column) == b'|');
        let has_gaps_at_posts = (left..right).any(|column| is_blank(rows[rows.len() - 1].at(column)));
        has_gaps_at_posts || upper_rows.iter().any(|row| row.has(b'_')) || rows.iter().any(has_inner_side)
    };
    // Among enough rows, one that does not fit is a broken row.
    let most_misfits = usize::from(rows.len() > 3);
    let is_pitch = |&pitch: &usize| {
        rows.len() > 1
            && width.is_multiple_of(pitch)
            && width >= 2 * pitch
            && rows.iter().filter(|row| !fits(row, pitch)).nth(most_misfits).is_none()
            && shows_its_cells()
    };
    let expects_narrow_cells = input.options.cols.is_some_and(|cols| USUAL_PITCH * cols == width);
    (USUAL_PITCH + 1..=WIDEST_PITCH).rev().find(is_pitch).filter(|_| !expects_narrow_cells).unwrap_or(USUAL_PITCH)
}

/// Whether a cell, after its side wall, has a floor throughout or not at all. A mark may cover a part.
fn is_whole(cell: &[u8]) -> bool {
    !(cell[1..].contains(&b'_') && cell[1..].iter().copied().any(is_blank))
}

/// A floor is looked for in the middle of a cell, where a mark may stand.
fn center_floors(input: Input, drawing: &mut Drawing, pitch: usize) -> Result<()> {
    let rows = drawing.characters.chunks_mut(drawing.width).zip(drawing.lines).skip(1);
    for (characters, line) in rows {
        for (col, cell) in characters.chunks_exact_mut(pitch).enumerate() {
            if !is_whole(cell) {
                let message = format!("{} is neither a whole floor nor an opening", input.text.show(&cell[1..]));
                return Err(input.text.unreadable(line.offset(drawing.left + col * pitch + 1), message));
            }
            if let Some(floor) = (1..pitch).find(|&at| cell[at] == b'_') {
                cell.swap(floor, pitch / 2);
            }
        }
    }
    Ok(())
}
