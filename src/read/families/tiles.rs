//! Maps that are typed one character per tile, packed or with blanks between them.

use super::hex;
use super::tile_map::{PADDING, TileMap};
use super::tile_walls::is_border;
use crate::error::Result;
use crate::grid::cell::{NORTH, SOUTH};
use crate::read::characters::{find, is_blank, is_opening};
use crate::read::line::Line;
use crate::read::prose::is_rule;
use crate::read::reading::{Input, Offer, Places, Reading, usual_length};

/// Rows that differ by no more than this are ragged, and lines that differ by more are other things.
const RAGGEDNESS: usize = 2;

pub fn read(input: Input) -> Offer {
    let first = &input.rows[0];
    let is_first_row = match input.rows.get(1) {
        Some(second) if is_rule(first) => rule_belongs_to(first, second),
        _ => !is_rule(first),
    };
    is_first_row.then(|| read_rows(input))
}

/// A rule is a border or a row of floor if the row beside it has the same character, or the same
/// length. Beside another rule, it has to have both. Between side walls, as in `#---#`, it is floor.
fn rule_belongs_to(rule: &Line, row: &Line) -> bool {
    let character = rule.at(rule.indent() + usize::from(rule.trimmed().len() > 1));
    let character = if is_blank(character) { rule.first() } else { character };
    let is_as_long = rule.text.len() == row.text.len();
    let is_decoration = b"-=_~*`+".contains(&character) || crate::read::characters::arms(character) != 0;
    let has_its_sides = rule.first() != character && [rule.first(), rule.last()] == [row.first(), row.last()];
    if is_as_long && has_its_sides {
        return true;
    }
    if is_rule(row) {
        return is_as_long && (row.has(character) || !is_decoration);
    }
    let is_near_in_length = rule.width == row.width || rule.text.len().abs_diff(row.text.len()) <= RAGGEDNESS;
    (row.has(character) && (is_near_in_length || row.first() == character)) || (is_as_long && !is_decoration)
}

fn read_rows(input: Input) -> Result<Reading> {
    let row_count = 1 + input
        .rows
        .windows(2)
        .enumerate()
        .take_while(|&(nth, pair)| continues(&input.rows[0], &pair[0], &pair[1], nth == 0))
        .count();
    let rows = &input.rows[..rows_of_a_copy(input, row_count).unwrap_or(row_count)];
    let map = cut_out(input, rows)?;
    if hex::is_hex(input, &map) {
        return hex::read(input, map);
    }
    let is_expected = input.options.expects_a_size() && input.options.fits(rows.len(), map.cols);
    if rows.len().min(map.cols) < 2 && !is_expected && input.options.named_walls().is_none() {
        return Err(input
            .text
            .unreadable(rows[0].offset(rows[0].indent()), "this is not a maze, a size, a path or words"));
    }
    require_one_map(input, rows, &map)?;
    map.read(input)
}

/// A copy of a known map has that map's height, where a gap, a number or another copy follows.
fn rows_of_a_copy(input: Input, row_count: usize) -> Option<usize> {
    let is_of_a_known_map = input.is_answer && input.options.named_walls().is_some();
    let rows = input.options.rows.filter(|&rows| is_of_a_known_map && (2..row_count).contains(&rows))?;
    let next = &input.rows[rows];
    let is_a_count = next.numbers(1).is_some() && next.text.len() != input.rows[0].text.len();
    (next.follows_gap || is_a_count || row_count.is_multiple_of(rows)).then_some(rows)
}

/// Whether `line` goes on with the map that began with `first` and has come as far as `last`.
fn continues(first: &Line, last: &Line, line: &Line, last_is_first: bool) -> bool {
    let is_as_long = line.text.len() == last.text.len();
    let is_alike = is_as_long
        && !line.follows_gap
        && (line.first() == last.first()
            || line.first().is_ascii_alphanumeric() == last.first().is_ascii_alphanumeric());
    let is_hex = |row: &Line| row.trimmed().iter().all(|&byte| byte.is_ascii_hexdigit() || is_blank(byte));
    let is_closed = |row: &Line, side: u8| {
        let tiles: Vec<u8> = if row.at(row.indent() + 1) == b' ' && row.at(row.indent() + 3) == b' ' {
            row.trimmed().iter().copied().step_by(2).collect()
        } else {
            row.trimmed().to_vec()
        };
        (is_hex(row)
            && tiles.iter().all(|&tile| hex::digit(tile) & side != 0)
            && row.count(|byte| byte.is_ascii_alphabetic()) > 0
            && !(row.has(b'0') && row.has(b'1')))
            || (is_border(&tiles) && row.has(first.first()) && !(side == SOUTH && last_is_first))
    };
    if is_rule(line) && !line.follows_gap {
        return rule_belongs_to(line, last);
    }
    if is_alike {
        return true;
    }
    // No map has these, but a list, a position, a footer or a drawing may follow one.
    let is_list = line.has(b',') || line.has(b'|') || is_opening(line.first());
    let is_other_characters =
        !line.trimmed().iter().take(16).any(|&byte| !is_blank(byte) && (last.has(byte) || first.has(byte)));
    if is_closed(last, SOUTH) {
        let is_few_numbers =
            line.numbers(6).is_some_and(|numbers| numbers.len() > 1 || line.text.len() + RAGGEDNESS < last.text.len())
                && (!is_as_long || (line.follows_gap && last.words().count() == 1));
        let is_another_map = line.follows_gap && (!is_as_long || is_closed(line, NORTH) || is_border(line.trimmed()));
        return !(is_list || is_few_numbers || is_another_map || (is_other_characters && !is_hex(line)));
    }
    !((is_list && (line.follows_gap || !is_as_long)) || (line.follows_gap && !is_as_long && is_other_characters))
}

/// Finds the map's margins and the distance between its tiles.
fn cut_out(input: Input, rows: &[Line]) -> Result<TileMap> {
    let text = input.text;
    let indent = rows.iter().map(Line::indent).min().unwrap_or(0);
    let longest = rows.iter().max_by_key(|row| row.text.len()).unwrap_or(&rows[0]);
    let step = spacing(rows, indent);
    // Blanks beside a border are margin. Where there is no border they are floor.
    let is_side = |column: usize| 2 * rows.iter().filter(|row| !is_blank(row.at(column))).count() > rows.len();
    let is_padded = rows.iter().all(|row| row.width == longest.width);
    let left = if is_side(indent) || step > 1 || rows[0].at(indent) != b' ' { indent } else { 0 };
    let right = if is_padded && step == 1 && !is_side(longest.text.len().saturating_sub(1)) {
        longest.width as usize
    } else {
        longest.text.len()
    };
    if right <= left {
        return Err(text.unreadable(rows[0].start, "the grid has no cells"));
    }

    let usual = usual_length(rows.iter().map(|row| row.text.len()));
    let is_one_odd = rows.len() > 2 && rows.iter().filter(|row| row.text.len() != usual).count() == 1;
    if is_one_odd && longest.text.len() > usual && usual > indent && is_side(usual - 1) {
        let message =
            format!("the rows differ in length: this one is longer than all the others, which have {}", usual - indent);
        return Err(text.unreadable(longest.offset(usual), message));
    }

    let cols = (right - left).div_ceil(step);
    let mut tiles = input.rectangle(rows, left..left + cols * step, PADDING)?;
    if step > 1 {
        let is_stray = |index: usize| !index.is_multiple_of(step) && tiles[index] > b' ';
        if let Some(index) = (0..tiles.len()).find(|&index| is_stray(index)) {
            return Err(text.misfit(
                &rows[index / (cols * step)],
                left + index % (cols * step),
                "stands between two tiles of a spaced map",
            ));
        }
        tiles = tiles.into_iter().step_by(step).collect();
    }
    if is_padded {
        let visible = (longest.width as usize - left).div_ceil(step).min(cols);
        let is_blank_floor = find(&tiles, |tile| tile == b' ').is_some();
        for row in tiles.chunks_mut(cols).filter(|row| is_blank_floor && row[cols - 1] == PADDING) {
            row[..visible].iter_mut().filter(|tile| **tile == PADDING).for_each(|tile| *tile = b' ');
        }
    }
    Ok(TileMap { cols, tiles, places: Places::spaced(rows, left, step), line_count: rows.len() })
}

/// The distance between tiles: more than 1 where the first row and most others are spaced out.
fn spacing(rows: &[Line], indent: usize) -> usize {
    let fits = |&step: &usize| {
        let is_spaced =
            |row: &Line| row.from(indent).text.chunks(step).all(|tile| tile[1..].iter().all(|&byte| is_blank(byte)));
        rows[0].text.len() >= indent + 2 * step
            && is_spaced(&rows[0])
            && 2 * rows.iter().filter(|row| is_spaced(row)).count() > rows.len()
    };
    [4, 3, 2].into_iter().find(fits).unwrap_or(1)
}

/// In a map without sides, a blank line could be a row of floor, or the gap before another map.
fn require_one_map(input: Input, rows: &[Line], map: &TileMap) -> Result<()> {
    let side = map.tiles[map.tiles.len() / map.cols / 2 * map.cols];
    let walled_rows = map.tiles.chunks(map.cols).filter(|row| row[0] == side && row[map.cols - 1] == side).count();
    let has_sides = side > b' ' && side != b'.' && 3 * walled_rows >= 2 * rows.len();
    match rows[1..].iter().find(|row| row.follows_gap) {
        Some(row) if !has_sides => Err(input.text.ambiguous(
            row.start,
            "the blank line above this one could be a row of floor, or could part two maps; remove it, or put a title in it",
        )),
        _ => Ok(()),
    }
}
