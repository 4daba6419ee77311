//! Which family a text belongs to, and which of its lines are the maze.

use super::sheet::{Line, arms, is_bracket, is_separator};
use crate::grid::Family;

/// A line's kind is judged from this many characters, which keeps the guess cheap.
const SAMPLE: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Words, or a size such as `3x4`.
    Prose,
    /// One character repeated: a rule, or the border of a tile map.
    Rule,
    BoxDrawing,
    /// Made of `|`, `-` and `_`.
    Strokes,
    Digits,
    /// Hex digits, one per cell, with a letter among them.
    Hex,
    Tiles,
}

/// The line without a label in front of nested brackets, as in `maze = [[`.
pub fn unlabelled<'a>(line: &Line<'a>) -> Line<'a> {
    let head = &line.text[..line.text.len().min(SAMPLE)];
    let first = head.iter().position(|&byte| is_bracket(byte) && byte != b'(');
    let is_labelled = |&first: &usize| matches!(head[..first].trim_ascii_end(), [.., b'=' | b':' | b'(']);
    let is_nested =
        |&first: &usize| line.text[first + 1..].trim_ascii_start().first().is_none_or(|&byte| is_bracket(byte));
    let skipped = first.filter(is_labelled).filter(is_nested).unwrap_or(0);
    Line { text: &line.text[skipped..], start: line.start + skipped as u32, ..*line }
}

pub fn kind(line: &Line) -> Kind {
    let text = unlabelled(line).text.trim_ascii_start();
    let sample = Line { text: &text[..text.len().min(SAMPLE)], ..*line };
    let text = sample.text;
    let (digits, separators) = (sample.count(|byte| byte.is_ascii_digit()), sample.count(is_separator));
    let (lower, upper) =
        (sample.count(|byte| byte.is_ascii_lowercase()), sample.count(|byte| byte.is_ascii_uppercase()));
    let others = text.len() - digits - separators;
    let is_one_per_cell =
        || separators == 0 || text.windows(2).all(|pair| is_separator(pair[0]) || is_separator(pair[1]));
    let is_hex =
        others > 0 && lower.min(upper) == 0 && sample.count(|byte| byte.is_ascii_hexdigit()) == digits + others;
    let is_size =
        others == 1 && digits > 1 && text.len() < 16 && sample.count(|byte| byte | 0x20 == b'x' || byte > 0x7F) == 1;
    match text {
        _ if is_hex && is_one_per_cell() => Kind::Hex,
        _ if is_size || lower + upper > 2 && has_word(text) => Kind::Prose,
        _ if digits > 0 && digits >= others || others == 0 && sample.count(is_bracket) > 0 => Kind::Digits,
        [first, _, _, ..] if sample.count(|byte| byte == *first) == text.len() => Kind::Rule,
        _ if sample.count(|byte| arms(byte) != 0) > 0 => Kind::BoxDrawing,
        _ if sample.has(b'|') => Kind::Strokes,
        _ if others == 0 => Kind::Rule,
        _ if sample.count(|byte| matches!(byte, b'-' | b'_' | b'+' | b'=')) == others => Kind::Strokes,
        _ => Kind::Tiles,
    }
}

/// Three different letters in a row. A tile map made of letters repeats them.
fn has_word(text: &[u8]) -> bool {
    let letters = |run: &[u8]| run.iter().fold(0u32, |seen, byte| seen | 1 << (byte & 31)).count_ones();
    text.split(|byte| !byte.is_ascii_alphabetic()).any(|run| letters(run) > 2)
}

/// The family with the most characters behind it. Drawings weigh more, as a list of coordinates
/// printed after a maze can be longer than the maze.
pub fn family(lines: &[Line]) -> Option<Family> {
    let mut characters = [0; 7];
    // Evenly spread lines speak for a long text.
    let sample = || lines.iter().step_by(lines.len() / 500 * 2 + 1);
    sample().for_each(|line| characters[kind(line) as usize] += line.text.len() - line.indent());
    let of = |kind: Kind| characters[kind as usize];
    let has_bars = sample().any(|line| line.has(b'|') && kind(line) != Kind::Prose);
    // Any line of junk looks like tiles, so one alone wins only where there is nothing else.
    let is_tiled = sample().filter(|line| matches!(kind(line), Kind::Tiles | Kind::Rule)).nth(1).is_some();
    let votes = [
        (of(Kind::Digits) + of(Kind::Hex), Kind::Digits),
        (if is_tiled { 4 * of(Kind::Tiles) } else { of(Kind::Tiles).min(1) }, Kind::Tiles),
        (if has_bars { 8 * of(Kind::Strokes) } else { 0 }, Kind::Strokes),
        (8 * of(Kind::BoxDrawing), Kind::BoxDrawing),
    ];
    let total = |wanted: fn(&Line) -> bool, test: fn(u8) -> bool| {
        sample().filter(|line| wanted(line)).map(|line| line.count(test)).sum::<usize>()
    };
    Some(match votes.into_iter().filter(|&(votes, _)| votes > 0).max_by_key(|&(votes, _)| votes)?.1 {
        Kind::BoxDrawing => Family::Unicode,
        Kind::Tiles => Family::Tiles,
        Kind::Strokes => {
            let has_floors = total(|line| line.has(b'|'), |byte| byte == b'_') > 0;
            let has_levels = total(|line| kind(line) != Kind::Prose, |byte| matches!(byte, b'-' | b'+' | b'=')) > 0;
            if has_floors || !has_levels { Family::Ascii } else { Family::Boxes }
        }
        _ => {
            let is_row: fn(&Line) -> bool = |line| matches!(kind(line), Kind::Digits | Kind::Hex);
            let all = total(is_row, |byte| byte.is_ascii_alphanumeric());
            let (zeros, ones) = (total(is_row, |byte| byte == b'0'), total(is_row, |byte| byte == b'1'));
            // Three digits can be a number, such as a marker, where other numbers stand beside them.
            let is_packed = |line: &Line| {
                let mut runs = line.words();
                let shortest = if runs.clone().count() == 1 { 3 } else { 4 };
                runs.any(|run| run.len() >= shortest && run.iter().all(u8::is_ascii_alphanumeric))
            };
            match 4 * (zeros + ones) >= 3 * all {
                true if sample().any(|line| is_row(line) && is_packed(line)) => Family::Tiles,
                false if of(Kind::Hex) > 0 && 4 * of(Kind::Hex) >= of(Kind::Digits) => Family::Hex,
                _ => Family::Numbers,
            }
        }
    })
}

/// The maze is everything from the first row to the last, so a broken row between them is never
/// dropped. Lines that `resemble` the row beside them are taken too, for the same reason.
pub fn span<'a, 'b>(
    lines: &'b [Line<'a>],
    is_row: impl Fn(&Line) -> bool,
    resembles: impl Fn(&Line, &Line) -> bool,
) -> Option<&'b [Line<'a>]> {
    let (mut first, mut last) = (lines.iter().position(&is_row)?, lines.iter().rposition(&is_row)?);
    while first > 0 && resembles(&lines[first - 1], &lines[first]) {
        first -= 1;
    }
    while last + 1 < lines.len() && resembles(&lines[last + 1], &lines[last]) {
        last += 1;
    }
    Some(&lines[first..=last])
}

/// The length that rows should have: the first one's, unless the next two outvote it.
pub fn usual_length(mut lengths: impl Iterator<Item = usize>) -> usize {
    match [lengths.next(), lengths.next(), lengths.next()] {
        [_, Some(second), Some(third)] if second == third => second,
        [first, ..] => first.unwrap_or(0),
    }
}

/// Drops the lines before or after `rows` that state its size, as `3 4` or on a line each, and
/// the two positions that may follow the size.
pub fn without_size_lines<'a, 'b>(rows: &'b [Line<'a>], cells_in: impl Fn(&Line) -> usize) -> &'b [Line<'a>] {
    let cuts = [(2, 0), (1, 0), (0, 1), (3, 0), (4, 0), (1, 2), (2, 2)];
    let mut candidates =
        cuts.into_iter().filter(|(before, after)| before + after < rows.len()).map(|(before, after)| {
            (&rows[before..rows.len() - after], [&rows[..before], &rows[rows.len() - after..]].concat())
        });
    let found = candidates.find(|(rest, cut)| {
        let words = cut.iter().flat_map(Line::words).take(7);
        let numbers: Option<Vec<usize>> = words.map(|word| str::from_utf8(word).ok()?.parse().ok()).collect();
        let (height, width) = (|| rest.iter().filter(|row| cells_in(row) > 0).count(), cells_in(&rest[0]));
        let is_size = |rows: usize, cols: usize| cols == width && rows == height() || rows == width && cols == height();
        let (rows, cols) = match numbers.as_deref() {
            Some(&[side]) if width > 1 => (side, side),
            Some(&[rows, cols]) => (rows, cols),
            Some(&[rows, cols, _, _, _, _]) if cut.iter().all(|line| cells_in(line) != width) => (rows, cols),
            _ => return false,
        };
        is_size(rows, cols) || width > 2 && is_size(rows.saturating_mul(2) | 1, cols.saturating_mul(2) | 1)
    });
    found.map_or(rows, |(rest, _)| rest)
}
