//! What a maze's edges show: whether it is whole, or was cut short or broken in two.

use std::ops::Range;

use super::characters::{arms, is_blank};
use super::line::Line;
use super::options::ReadOptions;
use super::prose::has_words;
use super::reading::Reading;
use super::text::Text;
use crate::analyze::Census;
use crate::error::Result;
use crate::grid::cell::{EAST, NORTH, SOLID, SOUTH, WALLS, WEST};
use crate::grid::{DOORS, Family, Grid, bits};

#[derive(Clone, Copy)]
pub enum Side {
    Top,
    Bottom,
}

pub fn gaps(cells: &[u8], cols: usize, side: Side) -> usize {
    match side {
        Side::Top => bits::count(&cells[..cols], |cell| cell & NORTH == 0),
        Side::Bottom => bits::count(&cells[cells.len() - cols..], |cell| cell & SOUTH == 0),
    }
}

fn gaps_in_sides(cells: &[u8], cols: usize) -> usize {
    cells.chunks(cols).map(|row| usize::from(row[0] & WEST == 0) + usize::from(row[cols - 1] & EAST == 0)).sum()
}

/// Whether a maze with walls left and right is open on this side.
fn is_cut(cells: &[u8], cols: usize, side: Side) -> bool {
    let rows = cells.len() / cols;
    gaps(cells, cols, side) > 0 && gaps_in_sides(cells, cols) <= DOORS.min(rows / 2)
}

/// Whether two readings face each other with more gaps than their doors explain.
pub fn are_halves(upper: &[u8], lower: &[u8], cols: usize) -> bool {
    let facing_gaps = gaps(upper, cols, Side::Bottom) + gaps(lower, cols, Side::Top);
    facing_gaps > DOORS && is_cut(upper, cols, Side::Bottom) && is_cut(lower, cols, Side::Top)
}

/// A list of positions is a grid of numbers too, but not one with a wall all round.
pub fn is_closed_grid(reading: &Reading) -> bool {
    let Reading { cells, cols, .. } = reading;
    let all_gaps = gaps(cells, *cols, Side::Top) + gaps(cells, *cols, Side::Bottom) + gaps_in_sides(cells, *cols);
    matches!(reading.family, Family::Json | Family::Numbers) && all_gaps == 0
}

/// Whether rows of two numbers begin with a maze's top corners, and not with a move to a neighbour.
pub fn begins_like_a_grid(reading: &Reading) -> bool {
    let [left, right, below_left, below_right, ..] = reading.cells[..] else { return false };
    let is_a_move = left.abs_diff(below_left) as usize + right.abs_diff(below_right) as usize == 1;
    let has_corners = left & (NORTH | WEST) == NORTH | WEST && right & (NORTH | EAST) == NORTH | EAST;
    matches!(reading.family, Family::Json | Family::Numbers) && has_corners && !is_a_move
}

/// Refuses a reading of the lines `own` that has left a part of its maze behind.
pub fn require_whole(
    text: &Text,
    options: &ReadOptions,
    lines: &[Line],
    own: Range<usize>,
    reading: &Reading,
) -> Result<()> {
    let Reading { cells, cols, .. } = reading;
    let (first, last) = (&lines[own.start], &lines[own.end - 1]);
    let [top_gaps, bottom_gaps] = [Side::Top, Side::Bottom].map(|side| gaps(cells, *cols, side));

    let above = lines[..own.start].last().filter(|line| line.is_prose && top_gaps > 0 && !first.follows_gap);
    let below =
        lines.get(own.end).filter(|line| line.is_prose && bottom_gaps > 0 && !line.follows_gap && !reading.has_footer);
    let family = reading.family;
    let broken_above = above.filter(|line| has_much_of(line, first, family));
    let broken_below = below.filter(|line| has_much_of(line, last, family) || begins_like(line, last, family));
    if let Some(line) = broken_above.or(broken_below).filter(|_| reading.family != Family::Json) {
        let shown = text.show(line.trimmed());
        let message = format!("{shown} has words in it, but seems to be a row of the maze, which is open on this side");
        return Err(text.unreadable(line.start, message));
    }

    let ends_in_words = |pair: &&[Line]| {
        pair[1].last().is_ascii_alphabetic() && pair[1].text.len() < pair[0].text.len() && has_words(text, &pair[1])
    };
    if let Some(pair) =
        lines[own.clone()].windows(2).find(ends_in_words).filter(|_| family.is_drawing() && family != Family::MovingAi)
    {
        return Err(text.unreadable(pair[1].start, "this row is cut short, and ends in words"));
    }

    let most_doors = DOORS.max(cols / 4);
    let has_bottom_corners =
        !reading.family.has_tiles() || cells[cells.len() - cols] & cells[cells.len() - 1] & SOLID != 0;
    let lacks_only_its_bottom =
        top_gaps <= DOORS && bottom_gaps > most_doors && has_bottom_corners && is_cut(cells, *cols, Side::Bottom);
    if reading.family.is_drawing() && lacks_only_its_bottom && options.rows != Some(reading.rows()) {
        return Err(
            text.unreadable(last.end() as u32, "the drawing is cut short: it ends here without its bottom wall. If it is whole, state its height with rows=")
        );
    }
    require_whole_rows(text, reading)
}

fn is_digit_in(family: Family, byte: u8) -> bool {
    (!family.is_drawing() && byte.is_ascii_digit()) || (family == Family::Hex && matches!(byte, b'A'..=b'F'))
}

/// Whether a line of prose has half as many of a row's characters as the row itself, and is no banner.
fn has_much_of(line: &Line, row: &Line, family: Family) -> bool {
    let mut is_in_row = [false; 256];
    row.text.iter().for_each(|&byte| is_in_row[usize::from(byte)] = !is_blank(byte) && !byte.is_ascii_lowercase());
    let shared = line.count(|byte| is_in_row[usize::from(byte)] || is_digit_in(family, byte));
    let is_banner = line.first() == line.last() && !line.first().is_ascii_alphanumeric();
    shared > 1 && 2 * shared >= row.ink() && !is_banner
}

fn begins_like(line: &Line, row: &Line, family: Family) -> bool {
    let are_digits = !family.is_drawing() && line.first().is_ascii_digit() && is_digit_in(family, row.first());
    let is_same_sign = line.first() == row.first() && !row.first().is_ascii_alphanumeric();
    let is_stroke = family == Family::Unicode && arms(line.first()) != 0;
    are_digits || ((is_same_sign || is_stroke) && line.first() != line.last() && line.at(line.indent() + 1) != b' ')
}

/// A short line is open to its end, since trailing blanks are often trimmed. But where that alone
/// makes the loops in a maze, the line has lost more than blanks.
fn require_whole_rows(text: &Text, reading: &Reading) -> Result<()> {
    if !(1..=DOORS).contains(&reading.missing_from.len()) {
        return Ok(());
    }
    let loops =
        |cells: Vec<u8>| Grid::new(reading.rows(), reading.cols, cells).map(|grid| Census::of(&grid).counts.loops);
    let mut closed = reading.cells.clone();
    for at in &reading.missing_from {
        closed[at.row * reading.cols..][at.col..reading.cols].fill(SOLID | WALLS);
    }
    let shortest = reading.missing_from.iter().min_by_key(|at| at.col).expect("a row is short");
    if shortest.col + 1 < reading.cols && loops(reading.cells.clone())? > 0 && loops(closed)? == 0 {
        return Err(
            text.unreadable(reading.places.offset(text, *shortest), "the rows differ in length: this one is cut short")
        );
    }
    Ok(())
}
