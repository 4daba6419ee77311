//! Drawings in box-drawing characters: full, with a line for the cells, or compact, with posts only.

use super::detect::{self, Kind, kind};
use super::lattice::{Lattice, columns_where, common_pitch};
use super::reading::{Reading, Text};
use super::sheet::{BOX, Line, arms};
use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};

const LEVEL: u8 = WEST | EAST;
const UPRIGHT: u8 = NORTH | SOUTH;
/// The width of the cells that we draw ourselves.
const OWN_PITCH: usize = 4;

fn is_stroke(byte: u8) -> bool {
    arms(byte) != 0
}

/// Every glyph but the plain level line stands on a post's column.
fn is_post(byte: u8) -> bool {
    is_stroke(byte) & (arms(byte) != LEVEL)
}

/// The drawing's lines, without the frame of a banner or a menu.
fn find_drawing<'a>(lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
    let is_last = |row: &Line, line: &Line| {
        let inward = if line.start < row.start { SOUTH } else { NORTH };
        row.edges().map(arms) == [inward | EAST, inward | WEST]
    };
    let continues = |line: &Line, row: &Line| {
        let has_posts = line.count(is_post) > 0;
        let is_row_with_words = line.touches(row) && line.edges().into_iter().any(is_post);
        let is_drawn = has_posts && 2 * line.count(is_stroke) >= line.ink() || is_row_with_words;
        let is_dotted = line.count(|byte| byte == BOX) > 1 && line.text.len() == row.text.len();
        (is_drawn || is_dotted) && !is_last(row, line)
    };
    // Corners alone may be such a frame, so they count only where there is nothing else.
    [3, 1].into_iter().find_map(|fewest_posts| {
        let is_row = |line: &Line| {
            (line.count(is_post) >= fewest_posts || line.count(|byte| arms(byte) == UPRIGHT) > 0)
                && kind(line) != Kind::Prose
        };
        detect::span(lines, is_row, continues)
    })
}

pub fn read(text: Text) -> Result<Reading> {
    let drawing = find_drawing(text.lines).ok_or_else(|| text.no_maze("box-drawing characters"))?;
    let reach = |line: &Line| line.text.iter().rposition(|&byte| is_stroke(byte)).map_or(0, |last| last + 1);
    text.refuse_overhang(drawing, reach)?;
    let left = drawing.iter().filter_map(|line| line.text.iter().position(|&byte| is_stroke(byte))).min().unwrap_or(0);
    let right = drawing.iter().map(reach).max().unwrap_or(0).saturating_sub(1);
    let is_cells = |line: &Line| line.count(|byte| is_stroke(byte) & (arms(byte) != UPRIGHT)) == 0;
    let is_full = 2 * drawing.iter().filter(|line| is_cells(line)).count() + 3 >= drawing.len()
        && drawing.get(1).is_some_and(is_cells);
    let is_full = is_full || drawing.len() % 2 == 1 && drawing.iter().skip(1).step_by(2).all(is_cells);
    let (levels, rooms): (Vec<_>, Vec<_>) = if is_full {
        let misplaced = drawing
            .iter()
            .skip(1)
            .step_by(2)
            .find(|line| !is_cells(line))
            .or(drawing.last().filter(|_| drawing.len() % 2 == 0));
        if let Some(line) = misplaced {
            return Err(text.sheet.unreadable(
                line.offset(left),
                "lines of walls and lines of cells must take turns: one is missing here",
            ));
        }
        (drawing.iter().step_by(2).copied().collect(), drawing.iter().skip(1).step_by(2).copied().collect())
    } else {
        (drawing.to_vec(), drawing[1..].to_vec())
    };
    let pitch = pitch(text, drawing, left, right - left)?;
    let lattice = Lattice { levels: &levels, rooms: &rooms, left, pitch, cols: (right - left) / pitch };
    let stands_on_post = lattice.post_columns();
    for line in drawing {
        text.sheet
            .require(line, "is out of line with the posts", |column, byte| !is_post(byte) | stands_on_post(column))?;
        let is_inside = |column| (left < column) & (column < right);
        text.sheet.require(line, "does not belong in a drawing", |column, byte| {
            !byte.is_ascii_graphic() || !is_inside(column) || super::markers::is_known(byte)
        })?;
    }
    let is_upright = |row: usize, post: usize| match is_full {
        true => is_stroke(rooms[row].at(post)),
        // Some programs end a wall with a whole line, so both posts have to agree.
        false => (arms(levels[row].at(post)) & SOUTH != 0) & (arms(levels[row + 1].at(post)) & NORTH != 0),
    };
    lattice.read(text, Family::Unicode, |byte| arms(byte) & EAST != 0, is_upright)
}

/// The distance between posts, for a drawing that is `width` from its first post to its last.
fn pitch(text: Text, drawing: &[Line], left: usize, width: usize) -> Result<usize> {
    let of_line = |line: &Line| common_pitch(left, columns_where(line, is_post));
    let pitches: Vec<_> = drawing.iter().map(of_line).collect();
    let of_posts = common_pitch(0, pitches.iter().copied().chain([width]));
    // One line that alone needs a finer grid is a broken line.
    let is_broken_by_one = |&pitch: &usize| {
        width.is_multiple_of(pitch) && pitches.iter().filter(|own| !own.is_multiple_of(pitch)).count() == 1
    };
    let can_tell = of_posts == 1 && drawing.len() > 2 || drawing.len() > 6;
    if let Some(pitch) = [4, 3, 2].into_iter().filter(|&pitch| can_tell && pitch > of_posts).find(is_broken_by_one) {
        return Ok(pitch);
    }
    if of_posts > 0 && of_posts <= OWN_PITCH.min(width - 1) {
        return Ok(of_posts);
    }
    // With few posts, the loose ends of level walls and our own dots show where the rest are.
    let is_loose_end =
        |line: &Line, column: usize| !is_stroke(line.at(column + 1)) || !is_stroke(line.at(column.wrapping_sub(1)));
    let loose_ends = drawing.iter().flat_map(|line| {
        columns_where(line, |byte| byte == BOX || arms(byte) == LEVEL).filter(move |&column| is_loose_end(line, column))
    });
    let finer = common_pitch(left, loose_ends.chain([left + of_posts]));
    match text.options.cols {
        Some(cols) if of_posts == width && width >= cols && width.is_multiple_of(cols) => Ok(width / cols),
        _ if finer > 1 && finer < width => Ok(finer),
        _ if of_posts < width || width < OWN_PITCH => Ok(of_posts.max(1)),
        _ if width.is_multiple_of(OWN_PITCH) => Ok(OWN_PITCH),
        _ => Err(text.sheet.ambiguous(drawing[0].offset(left), "no inner wall shows how wide a cell is; give cols")),
    }
}
