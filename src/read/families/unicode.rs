//! Drawings in box-drawing characters: full, with a line for the cells, or compact, with posts only.

use super::lattice::{BETWEEN, BORDER, Drawing, Lattice, common_reach, is_opening_or_mark};
use crate::error::Result;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};
use crate::grid::{Family, bits};
use crate::read::characters::{BOX, arms, common_divisor, find, have_one_style};
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Reading};

const HORIZONTAL: u8 = WEST | EAST;
const VERTICAL: u8 = NORTH | SOUTH;
/// The width of the cells that we draw ourselves.
const OWN_PITCH: usize = 4;

#[inline]
fn is_stroke(byte: u8) -> bool {
    arms(byte) != 0
}

/// Every stroke but the plain horizontal line stands in a post's column.
#[inline]
fn is_post(byte: u8) -> bool {
    is_stroke(byte) & (arms(byte) != HORIZONTAL)
}

fn first_stroke(line: &Line) -> Option<u8> {
    find(line.text, is_stroke).map(|column| line.text[column])
}

pub fn read(input: Input) -> Offer {
    let [top, second, ..] = input.rows else { return None };
    let is_top =
        arms(first_stroke(top)?) != NORTH | EAST && top.count(is_post) > 0 && 2 * top.count(is_stroke) >= top.ink();
    (is_top && first_stroke(second).is_some()).then(|| read_drawing(input))
}

fn read_drawing(input: Input) -> Result<Reading> {
    let lines = own_lines(input);
    let left = lines.iter().filter_map(|line| find(line.text, is_stroke)).min().unwrap_or(0);
    let right = common_reach(input, lines, |line| line.text.iter().rposition(|&byte| is_stroke(byte)).unwrap_or(0))?;
    let mut drawing = Drawing::new(input, lines, left, right)?;
    erase_door_marks(&mut drawing);
    turn_path_into_marks(&mut drawing);

    let is_cell_line = |nth: usize| {
        bits::count(&drawing.line(nth)[1..drawing.width.max(2) - 1], |byte| {
            (arms(byte) != 0) & (arms(byte) != NORTH | SOUTH)
        }) == 0
    };
    let misfit = (1..lines.len()).step_by(2).find(|&nth| !is_cell_line(nth));
    // One misfit among many is a mistake in a full drawing, and not the sign of a compact one.
    let half_are_cell_lines = || {
        let count = (0..lines.len()).filter(|&nth| is_cell_line(nth)).count();
        count > 1 && 2 * count + 3 >= lines.len()
    };
    let is_full = lines.len() > 2 && misfit.is_none_or(|nth| nth > 1 && half_are_cell_lines());
    if is_full && let Some(nth) = misfit {
        return Err(input.text.unreadable(
            lines[nth].offset(left),
            "lines of walls and lines of cells must take turns: one is missing here",
        ));
    }
    if is_full && lines.len().is_multiple_of(2) {
        return Err(input.text.unreadable(
            lines[lines.len() - 1].offset(left),
            "the drawing is cut short: it ends here without its bottom line",
        ));
    }
    let reaches_east_wall = |nth: usize| lines[nth].text.len() > right;
    let is_cut =
        |&nth: &usize| is_full && !reaches_east_wall(nth) && reaches_east_wall(nth - 1) && reaches_east_wall(nth + 1);
    if let Some(nth) = (2..lines.len() - 1).step_by(2).find(is_cut) {
        return Err(input.text.unreadable(lines[nth].end() as u32, "this line of walls is cut short"));
    }
    let all = 0..lines.len() as u32;
    let lattice = Lattice {
        pitch: pitch(input, &drawing)?,
        wall_lines: all.clone().step_by(if is_full { 2 } else { 1 }).collect(),
        cell_lines: all.skip(1).step_by(if is_full { 2 } else { 1 }).collect(),
    };
    let columns = drawing.columns(lattice.pitch);
    for nth in 0..lines.len() {
        drawing.require(input, nth, &columns, "is out of line with the posts", |byte, column| {
            !is_post(byte) | (column != BETWEEN)
        })?;
        drawing.require(input, nth, &columns, "does not belong in a drawing", |byte, column| {
            is_opening_or_mark(byte) | (column == BORDER)
        })?;
    }
    let is_horizontal = |byte: u8| arms(byte) & EAST != 0;
    if is_full {
        return drawing
            .read(input, Family::Unicode, &lattice, is_horizontal, |[_, through, _]| arms(through) & VERTICAL != 0);
    }
    // Some programs end a wall with a whole line, so both posts have to agree.
    drawing.read(input, Family::Unicode, &lattice, is_horizontal, |[above, _, below]| {
        (arms(above) & SOUTH != 0) & (arms(below) & NORTH != 0)
    })
}

/// The drawing ends with a line that nothing leads down from, above one that nothing leads up from.
fn own_lines<'a>(input: Input<'a>) -> &'a [Line<'a>] {
    let continues = |pair: &[Line]| {
        let leads = |line: &Line, side: u8| find(line.text, |byte| arms(byte) & side != 0).is_some();
        let is_bottom = first_stroke(&pair[0]).is_some_and(|corner| arms(corner) == NORTH | EAST)
            && arms(pair[0].last()) == NORTH | WEST;
        let begins_anew = first_stroke(&pair[1]).is_some_and(|corner| arms(corner) & NORTH == 0 || pair[1].follows_gap);
        let is_drawn = first_stroke(&pair[1]).is_some() || pair[1].has(BOX);
        is_drawn && !(is_bottom && begins_anew) && (leads(&pair[0], SOUTH) || leads(&pair[1], NORTH))
    };
    &input.rows[..1 + input.rows.windows(2).take_while(|pair| continues(pair)).count()]
}

/// A short vertical line in a gap of the top or the bottom, which touches nothing, marks a door.
fn erase_door_marks(drawing: &mut Drawing) {
    let (width, last) = (drawing.width, drawing.lines.len() - 1);
    for (edge, inner) in [(0, last.min(1)), (last, last.saturating_sub(1))] {
        for column in 1..width.saturating_sub(1) {
            let is_vertical =
                is_stroke(drawing.line(edge)[column]) && arms(drawing.line(edge)[column]) & HORIZONTAL == 0;
            if is_vertical && arms(drawing.line(inner)[column]) & VERTICAL == 0 {
                drawing.characters[edge * width + column] = b' ';
            }
        }
    }
}

/// Lines in another style than the border's are a path, unless one of them joins a wall.
fn turn_path_into_marks(drawing: &mut Drawing) {
    let Some(first) = find(&drawing.characters, is_stroke) else { return };
    // Rounded corners go with light walls, so the style is that of the line beside the corner.
    let wall = drawing.characters[first..]
        .iter()
        .copied()
        .find(|&byte| arms(byte) == HORIZONTAL)
        .unwrap_or(drawing.characters[first]);
    let is_foreign = |byte: u8| is_stroke(byte) & !have_one_style(byte, wall);
    if find(&drawing.characters, is_foreign).is_none() {
        return;
    }
    let (width, characters) = (drawing.width, &drawing.characters);
    let joins_a_wall = |index: usize| {
        let reaches_back = |neighbor: usize, arm: u8| {
            characters.get(neighbor).is_some_and(|&byte| arms(byte) & arm != 0 && !is_foreign(byte))
        };
        let neighbors = [
            (NORTH, index.wrapping_sub(width), SOUTH),
            (WEST, index.wrapping_sub(1), EAST),
            (SOUTH, index + width, NORTH),
            (EAST, index + 1, WEST),
        ];
        neighbors
            .into_iter()
            .any(|(arm, neighbor, back)| arms(characters[index]) & arm != 0 && reaches_back(neighbor, back))
    };
    // Each style is judged as a whole.
    let mut is_wall_style = [false; 16];
    for index in (0..characters.len()).filter(|&index| is_foreign(characters[index]) && joins_a_wall(index)) {
        is_wall_style[usize::from(characters[index] / 16)] = true;
    }
    for byte in
        drawing.characters.iter_mut().filter(|byte| is_foreign(**byte) && !is_wall_style[usize::from(**byte / 16)])
    {
        *byte = b'*';
    }
}

/// The distance between posts.
fn pitch(input: Input, drawing: &Drawing) -> Result<usize> {
    let last_post = drawing.width - 1;
    let line_count = drawing.lines.len();
    let misfits = |pitch: usize| {
        let columns = drawing.columns(pitch);
        let has_misfit = |nth: usize| {
            drawing
                .line(nth)
                .iter()
                .zip(&columns)
                .fold(false, |any, (&byte, &column)| any | (is_post(byte) & (column == BETWEEN)))
        };
        (0..line_count).filter(|&nth| has_misfit(nth)).take(2).count()
    };
    let mut has_post = vec![false; drawing.width];
    for line in drawing.characters.chunks(drawing.width) {
        has_post.iter_mut().zip(line).for_each(|(has_post, &byte)| *has_post |= is_post(byte));
    }
    let of_posts = common_divisor((0..drawing.width).filter(|&column| has_post[column]).chain([last_post]));
    // One line that alone needs a finer grid is a broken line.
    let can_tell = (of_posts == 1 && line_count > 2) || line_count > 6;
    let is_broken_by_one =
        |&pitch: &usize| can_tell && pitch > of_posts && last_post.is_multiple_of(pitch) && misfits(pitch) == 1;
    if let Some(pitch) = [4, 3, 2].into_iter().find(is_broken_by_one) {
        return Ok(pitch);
    }
    if of_posts > 0 && of_posts <= OWN_PITCH && of_posts < last_post {
        return Ok(of_posts);
    }
    // With few posts, the loose ends of horizontal walls and our own dots show where the rest are.
    let is_loose_end = |around: &[u8]| {
        around[1] == BOX || (arms(around[1]) == HORIZONTAL && !(is_stroke(around[0]) && is_stroke(around[2])))
    };
    let loose_ends = drawing
        .characters
        .chunks(drawing.width)
        .flat_map(|line| line.windows(3).zip(1..).filter(|(around, _)| is_loose_end(around)));
    let finer = common_divisor(loose_ends.map(|(_, column)| column).chain([of_posts]));
    match input.options.cols {
        Some(cols) if of_posts == last_post && last_post >= cols && last_post.is_multiple_of(cols) => {
            Ok(last_post / cols)
        }
        _ if finer > 1 && finer < last_post => Ok(finer),
        _ if of_posts < last_post || last_post < OWN_PITCH => Ok(of_posts.max(1)),
        _ if last_post.is_multiple_of(OWN_PITCH) => Ok(OWN_PITCH),
        _ => Err(input.text.ambiguous(
            drawing.lines[0].offset(drawing.left),
            "no inner wall shows how wide a cell is; give the number of columns with cols=",
        )),
    }
}
