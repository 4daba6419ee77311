//! The test for prose, which is the one heuristic in reading. Replies list what it has decided.

use super::characters::{arms, is_blank, is_delimiter};
use super::line::Line;
use super::options::ReadOptions;
use super::text::Text;

/// A line is judged by this many characters at each of its ends, which keeps the test cheap.
const SAMPLE: usize = 64;

/// A line is prose if it has words, unless it is shaped like the row that it touches. Then it is a
/// row too, perhaps a broken one, and its family has to read it or refuse it.
pub fn mark_prose(text: &Text, options: &ReadOptions, lines: &mut [Line]) {
    let named = options.named_tiles();
    let is_tile = text.set_of(&format!(" {named}"));
    for line in lines.iter_mut() {
        line.is_prose = has_words(text, line) && (named.is_empty() || !line.is_all(|byte| is_tile[usize::from(byte)]));
    }
    for nth in 0..lines.len() {
        // A label at a door, or a key that was pressed.
        let is_row_of_one = |other: Option<&Line>| other.is_some_and(|other| other.trimmed().len() == 1);
        let is_lone_letter =
            matches!(lines[nth].trimmed(), [letter] if letter.is_ascii_alphabetic()) && lines.len() > 1;
        lines[nth].is_prose |=
            is_lone_letter && !is_row_of_one(lines[..nth].last()) && !is_row_of_one(lines.get(nth + 1));
    }
    for nth in 2..lines.len() {
        let [above, line, below] = &mut lines[nth - 2..=nth] else { unreachable!("these are three lines") };
        let is_inside = |row: &Line| !row.is_prose && !is_rule(row);
        line.is_prose = line.is_prose
            && !(is_side(line.first())
                && !line.follows_gap
                && !below.follows_gap
                && is_inside(above)
                && is_inside(below));
    }
    for nth in 1..lines.len() {
        if lines[nth].is_prose && !lines[nth - 1].is_prose && !lines[nth].follows_gap {
            lines[nth].is_prose = !is_shaped_like(&lines[nth], &lines[nth - 1]);
        }
    }
    for nth in (1..lines.len()).rev() {
        if lines[nth - 1].is_prose && !lines[nth].is_prose && !lines[nth].follows_gap {
            lines[nth - 1].is_prose = !is_shaped_like(&lines[nth - 1], &lines[nth]);
        }
    }
    mark_tracebacks(lines);
}

/// Python indents all of a traceback but its first line and its last.
pub fn mark_tracebacks(lines: &mut [Line]) {
    let mut is_inside = false;
    for line in lines {
        line.is_in_traceback = is_inside && line.indent() > 0;
        line.is_prose |= line.is_in_traceback;
        is_inside = line.is_in_traceback || line.text.ends_with(b"(most recent call last):");
    }
}

/// A line such as `-----`, `+----+` or a fence. It is prose where no maze has a use for it.
pub fn is_rule(line: &Line) -> bool {
    let [_, inner @ .., _] = line.trimmed() else { return !line.first().is_ascii_alphanumeric() };
    let Some(&repeated) = inner.iter().find(|&&byte| !is_blank(byte)) else {
        return inner.is_empty() && !line.first().is_ascii_alphanumeric();
    };
    let is_end = |byte: u8| {
        byte == repeated || is_side(byte) || b"+<>/".contains(&byte) || (inner.len() > 3 && b"-=".contains(&repeated))
    };
    let is_solid = || inner.iter().all(|&byte| byte == repeated);
    let is_dashed = || {
        let has_only_dashes = || inner.iter().all(|&byte| byte == repeated || is_blank(byte));
        b"-=*~".contains(&repeated)
            && line.first() == repeated
            && has_only_dashes()
            && !inner.windows(2).any(|pair| pair == b"  ")
    };
    is_end(line.first()) && is_end(line.last()) && !repeated.is_ascii_alphanumeric() && (is_solid() || is_dashed())
}

pub fn has_words(text: &Text, line: &Line) -> bool {
    let whole = line.trimmed();
    let head = &whole[..whole.len().min(SAMPLE)];
    let tail = &whole[whole.len().saturating_sub(SAMPLE).max(head.len())..];
    is_figure(whole) || [head, tail].into_iter().any(|sample| has_a_word(text, sample))
}

fn has_a_word(text: &Text, sample: &[u8]) -> bool {
    let could_have_letters = sample.iter().fold(false, |any, &byte| any | byte.is_ascii_alphabetic() | (byte >= 0xC0));
    if !could_have_letters || is_hex(sample) {
        return false;
    }
    sample.split(|&byte| !text.is_letter(byte)).any(|run| {
        let different_letters =
            run.iter().fold(0u64, |seen, byte| seen | 1 << (byte % 32 + byte / 128 * 32)).count_ones();
        let is_short_word = [&b"ok"[..], b"ms", b"no", b"hi", b"go"].iter().any(|word| run.eq_ignore_ascii_case(word));
        let is_foreign_word = different_letters > 1 && run.iter().all(|byte| !byte.is_ascii());
        different_letters > 2 || is_foreign_word || (is_short_word && !sample.contains(&b'#'))
    })
}

/// Hex digits in one case, packed or one to a field.
fn is_hex(sample: &[u8]) -> bool {
    let fits =
        |letters: [u8; 2]| sample.iter().all(|byte| byte.is_ascii_digit() || (letters[0]..=letters[1]).contains(byte));
    fits(*b"AF") || fits(*b"af")
}

/// A time, a date, a measure, an answer to a prompt, or a size such as `3x4`.
fn is_figure(line: &[u8]) -> bool {
    const LONGEST: usize = 32;
    let has_a_digit = || line.iter().any(u8::is_ascii_digit);
    let has_a_sign = || !line.iter().all(|&byte| byte.is_ascii_hexdigit() | is_blank(byte) | is_delimiter(byte));
    if line.len() > LONGEST || !has_a_digit() || !has_a_sign() {
        return false;
    }
    let between_digits = |sign: &[u8]| {
        line.windows(sign.len() + 2).any(|part| {
            part[0].is_ascii_digit()
                && part[sign.len() + 1].is_ascii_digit()
                && part[1..=sign.len()].eq_ignore_ascii_case(sign)
        })
    };
    let others = || line.iter().filter(|byte| !byte.is_ascii_digit() && !is_blank(**byte)).count();
    let is_size =
        || others() == 1 && line[0] != b'0' && line.len() < 12 && line.iter().any(|byte| (b'2'..=b'9').contains(byte));
    let is_one_value = || !line.iter().any(|&byte| is_blank(byte) || is_delimiter(byte));
    let is_date = || others() == 2 && matches!(line, [_, _, _, _, b'-', _, _, b'-', _, _]);
    let is_measure = || is_one_value() && is_fraction(line.strip_suffix(b"s").unwrap_or(line));
    let is_percent = matches!(line, [.., b'0'..=b'9', b'%']);
    let follows_a_prompt = matches!(line, [b'>' | b'$', b' ', b'0'..=b'9', ..]);
    between_digits(b":")
        || between_digits(b"/")
        || ((between_digits(b"x") || between_digits(b" x ")) && is_size())
        || is_date()
        || is_measure()
        || is_percent
        || follows_a_prompt
}

/// Such as `0.003`, but not `35.0`, which is how a spreadsheet writes a cell.
fn is_fraction(word: &[u8]) -> bool {
    let has_one_point = word[0].is_ascii_digit() && word.iter().filter(|&&byte| byte == b'.').count() == 1;
    has_one_point
        && str::from_utf8(word).is_ok_and(|word| word.parse::<f64>().is_ok_and(|number| number.fract() != 0.0))
}

fn is_side(byte: u8) -> bool {
    byte == b'|' || arms(byte) != 0
}

fn is_shaped_like(line: &Line, row: &Line) -> bool {
    has_the_fields_of(line, row) || has_the_characters_of(line, row)
}

/// Like a row of a table whose values are errors, such as `inf` or `#REF!`.
fn has_the_fields_of(line: &Line, row: &Line) -> bool {
    let is_value = |word: &[u8]| word.len() == 1 || word.iter().all(u8::is_ascii_digit);
    let is_delimited = line.count(|byte| matches!(byte, b',' | b';' | b'\t')) > 0;
    let fields = line.words().count();
    // A word and two numbers are a title with a size, unless they are the fields of a table.
    let is_long_enough = (fields > 3 && row.count(|byte| byte.is_ascii_digit()) > 0) || (fields > 1 && is_delimited);
    if !is_long_enough || line.has(b':') || !row.words().all(is_value) || fields != row.words().count() {
        return false;
    }
    let values = line.words().filter(|word| is_value(word)).count();
    let repeats_one_word = line.words().all(|word| Some(word) == line.words().next());
    let is_a_count = fields == 2 && line.start < row.start && line.words().next().is_some_and(|word| word.len() > 3);
    (2 * values >= fields && !is_a_count)
        || repeats_one_word
        || (is_delimited && fields > 2 && line.start > row.start && !line.has(b' '))
}

/// Like a row of letter tiles, or a row of a drawing with a label in it.
fn has_the_characters_of(line: &Line, row: &Line) -> bool {
    let is_title = line.last() == b':' && !row.has(b':');
    if line.text.len() != row.text.len() || line.indent() != row.indent() || is_title {
        return false;
    }
    if is_side(line.first()) || is_side(line.last()) {
        // Between two rules, it is a banner in a frame.
        return !is_rule(row);
    }
    let mut in_row = [false; 256];
    row.text.iter().for_each(|&byte| in_row[usize::from(byte)] = !is_blank(byte));
    let shared = line.count(|byte| in_row[usize::from(byte)]);
    let has_its_sides = line.first() == row.first() && line.last() == row.last() && line.first() == line.last();
    let is_letter_tiles = row.is_all(|byte| byte.is_ascii_alphabetic()) && !is_hex(row.text);
    let is_one_run = line.ink() == line.trimmed().len();
    (has_its_sides && (is_one_run || !is_rule(row))) || (is_one_run && (2 * shared >= line.ink() || is_letter_tiles))
}
