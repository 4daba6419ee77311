//! Drawings with posts, such as `+--+`: lines of level walls and lines of cells, in turn.

use super::detect::{self, Kind, kind};
use super::lattice::{Lattice, columns_where, common_pitch};
use super::markers;
use super::reading::{Reading, Text};
use super::sheet::{Line, is_blank};
use crate::error::Result;
use crate::grid::Family;

#[inline]
fn is_level(byte: u8) -> bool {
    (byte == b'-') | (byte == b'=') | (byte == b'_')
}

pub fn read(text: Text) -> Result<Reading> {
    let is_row = |line: &Line| line.has(b'|') && kind(line) != Kind::Prose;
    let is_wall_line = |line: &Line| line.has(b'+') || 4 * line.count(is_level) >= line.ink();
    // A line of cells has a line of walls beyond it, which may be broken; after that comes the banner.
    let continues = |line: &Line, row: &Line| {
        let has_side = line.at(row.indent()) == b'|';
        if row.has(b'|') {
            has_side || is_wall_line(line) && !is_wall_line(row) || kind(line) == Kind::Strokes
        } else {
            let is_title = line.start < row.start && line.text.len() + 1 < row.text.len();
            line.touches(row) && !is_title && (has_side || line.text.ends_with(b"|"))
        }
    };
    let drawing = detect::span(text.lines, is_row, continues);
    let drawing = drawing.ok_or_else(|| text.no_maze("a drawing with posts"))?;
    let top = drawing[0];
    let first_bar = drawing.iter().filter_map(|line| memchr::memchr(b'|', line.text)).min().unwrap_or(0);
    let has_posts =
        !is_level(top.at(top.indent())) && top.indent() <= first_bar.max(drawing[drawing.len() - 1].indent());
    let left = if has_posts { top.indent() } else { first_bar };
    let post = top.at(left);

    let (levels, rooms) = alternate(text, drawing, left, post)?;
    let (right, pitch) =
        if has_posts { measure_posts(text, &levels, left, post)? } else { measure_walls(&levels, &rooms, left) };
    if pitch < 2 {
        return Err(text.sheet.unreadable(top.offset(left), "the posts and walls of this drawing do not line up"));
    }
    let lattice = Lattice { levels: &levels, rooms: &rooms, left, pitch, cols: (right - left) / pitch };
    require_alignment(text, &lattice, post)?;
    lattice.read(text, Family::Boxes, is_level, |row, post| rooms[row].at(post) == b'|')
}

/// Parts the lines of walls from the lines of cells, of which a tall row has several.
fn alternate<'a>(text: Text, drawing: &[Line<'a>], left: usize, post: u8) -> Result<(Vec<Line<'a>>, Vec<Line<'a>>)> {
    let is_walls = |line: &Line| match post {
        b'|' => line.count(is_level) > 0,
        b'+' => {
            !line.has(b'|')
                || line.at(left) == post
                || memchr::memmem::find(line.text, b"+-").or(memchr::memmem::find(line.text, b"-+")).is_some()
        }
        _ => !line.has(b'|'),
    };
    let mut lines = Vec::with_capacity(drawing.len());
    for (nth, line) in drawing.iter().enumerate() {
        // Without posts, a line with no walls is a blank one.
        if post == b' ' && nth > 0 && line.follows_blank && !is_walls(line) && !is_walls(&drawing[nth - 1]) {
            lines.push(Line { start: line.start, ..Line::default() });
        }
        lines.push(*line);
    }
    let tall = common_pitch(0, (0..lines.len()).filter(|&nth| is_walls(&lines[nth])).chain([lines.len() - 1]));
    let height = if post == b'|' || !(2..=8).contains(&tall) { 2 } else { tall };
    let bars = |line| columns_where(line, |byte| byte == b'|');
    for (nth, line) in lines.iter().enumerate() {
        // A line of walls may begin with `|`, and have no level wall to tell it by.
        let passes_for_walls = || {
            let is_before_cells = lines.get(nth + 1).is_some_and(|next| !is_walls(next));
            post == b'|' || post == b'+' && nth > 0 && line.at(left) == b'|' && is_before_cells
        };
        let problem = match (nth % height, is_walls(line)) {
            (0, false) if passes_for_walls() => continue,
            (0, false) => "a line of walls belongs here, but this is a line of cells",
            (0, true) => continue,
            (_, true) if nth + 1 == lines.len() || line.count(is_level) > 0 => {
                "a line of cells belongs here: one is missing, or the text holds a second maze"
            }
            (_, true) => "a line of cells belongs here, but this one has no |",
            _ if nth + 1 == lines.len() => "the drawing ends without its bottom line",
            (1, _) => continue,
            _ if bars(line).eq(bars(&lines[nth - 1])) => continue,
            _ => "a line of walls is missing above this one",
        };
        return Err(text.sheet.unreadable(line.offset(line.indent()), problem));
    }
    let fullest = |row: &[Line<'a>]| row.iter().skip(1).copied().max_by_key(Line::ink);
    Ok((lines.iter().step_by(height).copied().collect(), lines.chunks(height).filter_map(fullest).collect()))
}

/// The last post's column and the distance between posts, from the posts themselves.
fn measure_posts(text: Text, levels: &[Line], left: usize, post: u8) -> Result<(usize, usize)> {
    let posts = |line| columns_where(line, move |byte| (byte == post) | (byte == b'+') | (byte == b'|'));
    let reach = |line: &Line| {
        line.text.iter().rposition(|&byte| byte == post || matches!(byte, b'+' | b'|') || is_level(byte)).unwrap_or(0)
    };
    let (top, bottom) = (&levels[0], &levels[levels.len() - 1]);
    // The borders decide, as the lines between them may have lost their ends to trimming.
    let right = detect::usual_length([top, bottom, &levels[levels.len() / 2]].into_iter().map(reach));
    let right = if levels.len() > 2 { right } else { reach(top) }.max(left);
    let is_trimmed = |line: &Line| line.start != top.start && reach(line) + 1 == line.text.len().min(right);
    if let Some(line) = levels.iter().find(|line| reach(line) != right && !is_trimmed(line)) {
        let message = format!(
            "the lines differ in length: this one ends in column {}, and others in {}",
            reach(line) + 1,
            right + 1
        );
        return Err(text.sheet.unreadable(line.offset(reach(line).min(right)), message));
    }
    // Regular borders decide alone, so that a misplaced post inside is an error and not a finer grid.
    let border = common_pitch(left, posts(top));
    let is_regular = |line| border > 0 && right - left > border && posts(line).eq((left..=right).step_by(border));
    let pitch =
        if is_regular(top) && is_regular(bottom) { border } else { common_pitch(left, levels.iter().flat_map(posts)) };
    Ok((right, if pitch < 2 { border } else { pitch }))
}

/// The same where no posts are drawn, from where the walls end.
fn measure_walls(levels: &[Line], rooms: &[Line], left: usize) -> (usize, usize) {
    let past_walls = |line: &Line| {
        columns_where(line, is_level)
            .filter(|&column| !is_level(line.at(column + 1)))
            .map(|column| column + 1)
            .collect::<Vec<_>>()
    };
    let is_continuous = is_level(levels[0].at(left));
    let ends = || levels.iter().flat_map(past_walls).map(|column| column - usize::from(is_continuous));
    let bars = || rooms.iter().flat_map(|line| columns_where(line, |byte| byte == b'|'));
    let pitch = common_pitch(left, ends().chain(bars().filter(|_| is_continuous)));
    (ends().chain(bars()).max().unwrap_or(left).max(left), pitch)
}

fn require_alignment(text: Text, lattice: &Lattice, post: u8) -> Result<()> {
    let (sheet, is_post) = (text.sheet, lattice.post_columns());
    let (left, right) = (lattice.left, lattice.left + lattice.cols * lattice.pitch);
    let has_level = |segment: &[u8]| segment.iter().fold(false, |any, &byte| any | is_level(byte));
    let whole_wall = lattice
        .levels
        .iter()
        .flat_map(|line| lattice.segments(line))
        .map(|(_, segment)| segment)
        .find(|segment| has_level(segment));
    let is_whole = |segment: &[u8]| {
        segment
            .iter()
            .zip(whole_wall.unwrap_or_default())
            .fold(true, |all, (one, other)| all & (is_level(*one) == is_level(*other)))
    };
    for line in lattice.levels {
        let is_post_glyph =
            |byte: u8| (byte == post) | (byte == b'+') | (byte == b'|') | is_level(byte) | is_blank(byte);
        sheet.require(line, "stands where a post belongs", |column, byte| {
            is_post_glyph(byte) | !is_post(column) | (column == left) | (column == right)
        })?;
        if let Some((column, segment)) =
            lattice.segments(line).find(|(_, segment)| has_level(segment) & !is_whole(segment))
        {
            return Err(sheet.unreadable(
                line.offset(column),
                format!("{} is neither a whole wall nor an opening", sheet.show(segment)),
            ));
        }
    }
    lattice.rooms.iter().try_for_each(|line| {
        sheet.require(line, "is out of line with the posts", |column, byte| (byte != b'|') | is_post(column))?;
        let is_inner_post = |column| is_post(column) & (column != left) & (column != right);
        sheet.require(line, "stands where a wall or an opening belongs", |column, byte| {
            (byte == b'|') | is_blank(byte) | !is_inner_post(column)
                || markers::is_known(byte)
                || byte == line.at(column - 1)
        })
    })
}
