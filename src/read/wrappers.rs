//! Peels off what programs print around the rows of a maze, once for all families.

use super::characters::{arms, find, is_blank, is_bracket, is_opening, is_quote, is_separator};
use super::line::Line;
use super::prose::{has_words, is_rule};
use super::text::{MOST_LINES, Text, too_many_lines};
use crate::error::Result;

/// A prompt or the name of a variable is no longer than this.
const LONGEST_LABEL: usize = 120;

/// Blanks the brackets of lines such as `[#][ ][#]`, which leaves the tiles where they are.
pub fn unbracket_tiles(text: &mut Text) {
    if memchr::memchr(b'[', &text.bytes).is_none() {
        return;
    }
    for line in text.bytes.split_mut(|&byte| byte == b'\n') {
        let trimmed = line.trim_ascii();
        let Some(tiles) = trimmed.strip_suffix(b"]").filter(|_| trimmed.starts_with(b"[")) else { continue };
        let is_one_tile = |group: &[u8]| match group.trim_ascii_start() {
            [b'[', tile @ ..] => {
                !tile.is_empty() && tile.len() < 4 && !tile.trim_ascii().iter().any(|&byte| is_separator(byte))
            }
            _ => false,
        };
        let mut groups = tiles.split(|&byte| byte == b']');
        if groups.clone().nth(1).is_some() && groups.all(is_one_tile) {
            line.iter_mut().filter(|byte| matches!(byte, b'[' | b']')).for_each(|bracket| *bracket = b' ');
        }
    }
}

pub fn peel<'a>(text: &'a Text, mut lines: Vec<Line<'a>>) -> Result<Vec<Line<'a>>> {
    for nth in 0..lines.len() {
        // NumPy ends an array with its type.
        if lines[nth].last() == b')'
            && let Some(column) = memchr::memmem::rfind(lines[nth].text, b", dtype=")
        {
            lines[nth] = Line {
                follows_gap: lines[nth].follows_gap,
                ..Line::new(&lines[nth].text[..column], lines[nth].start as usize)
            };
        }
        if let Some(row) = after_label(text, &lines[nth], lines.get(nth + 1)) {
            lines[nth] = row;
        }
    }
    if lines.iter().any(|line| quoted_rows(line).is_some()) {
        lines = unquote(&lines)?;
    }
    remove_frames(text, &mut lines);
    Ok(lines)
}

/// What follows `maze = ` or a prompt, if that is a list, or is shaped like the row below.
fn after_label<'a>(text: &Text, line: &Line<'a>, below: Option<&Line>) -> Option<Line<'a>> {
    if is_bracket(line.first()) || is_quote(line.first()) {
        return None;
    }
    let head = &line.text[..line.text.len().min(LONGEST_LABEL)];
    let ends_label = |byte: u8| (byte == b':') | (b'='..=b'?').contains(&byte);
    let before_object = &head[..find(head, |byte| byte == b'{').unwrap_or(0)];
    if before_object.trim_ascii_end().last().is_some_and(|&byte| ends_label(byte))
        && line.at(before_object.len() + 1) == b'"'
    {
        return Some(line.from(before_object.len()));
    }
    let Some(label_end) = find(head, ends_label).and_then(|_| head.iter().rposition(|&byte| ends_label(byte))) else {
        return line.trimmed().starts_with(b"array(").then(|| list_in(line)).flatten();
    };
    let label = &head[..label_end];
    if !label.iter().any(|&byte| text.is_letter(byte)) || label.contains(&b'"') {
        return None;
    }
    let rest = line.from(label_end + 1);
    if let Some(list) = list_in(&rest) {
        // A list that has a name for a path is left to the reader of paths.
        let name = label.to_ascii_lowercase();
        return [&b"path"[..], b"route", b"move", b"visit"]
            .iter()
            .all(|word| memchr::memmem::find(&name, word).is_none())
            .then_some(list);
    }
    let below = below.filter(|below| !below.follows_gap && !has_words(text, below))?;
    if rest.text.is_empty() || has_words(text, &rest) {
        return None;
    }
    let is_underscores = rest.has(b'_') && rest.is_all(|byte| matches!(byte, b'_' | b' ')) && below.has(b'|');
    if is_underscores {
        return Some(rest.from(usize::from(rest.at(0) == b' ')));
    }
    // One or two numbers are a size, a seed or a position.
    let values = rest.words().count();
    let is_numbers = rest.words().all(|word| word.len() < 4 && word.iter().all(u8::is_ascii_digit));
    if is_numbers {
        return (values > 2 && values == below.words().count()).then_some(rest);
    }
    let width = below.text.len();
    let is_as_wide = rest.trimmed().len() == below.trimmed().len() && rest.text.len() >= width;
    let is_number = rest.is_all(|byte| byte.is_ascii_digit() || is_blank(byte))
        && !rest.trimmed().iter().all(|byte| below.has(*byte));
    (is_as_wide && !is_number).then(|| rest.from(rest.text.len() - width))
}

/// A list of rows, perhaps behind the name of a function or a type, as in `np.array([[`.
fn list_in<'a>(rest: &Line<'a>) -> Option<Line<'a>> {
    let head = &rest.text[..rest.text.len().min(LONGEST_LABEL)];
    let opening = (0..head.len()).find(|&at| matches!(head[at], b'[' | b'{') && rest.at(at + 1) != b']')?;
    let inside = rest.from(opening + 1);
    let is_name = head[..opening].iter().all(|&byte| byte.is_ascii_alphabetic() || b" \t._!([]".contains(&byte));
    let holds_rows = inside.text.is_empty() || is_opening(inside.first()) || is_quote(inside.first());
    (is_name && holds_rows).then(|| rest.from(opening))
}

/// The strings of a line that holds nothing else, if they are rows and not single values.
fn quoted_rows<'a>(line: &Line<'a>) -> Option<Vec<Line<'a>>> {
    if !is_quote(line.first()) && !is_opening(line.first()) {
        return None;
    }
    let mut rows: Vec<Line> = Vec::new();
    let mut rest = *line;
    while let Some(opening) = find(rest.text, |byte| is_quote(byte) || !(is_separator(byte) || byte == b'+')) {
        let quote = Some(rest.at(opening)).filter(|&byte| is_quote(byte))?;
        let inside = rest.from(opening + 1);
        let content = &inside.text[..memchr::memchr(quote, inside.text)?];
        rest = inside.from(content.len() + 1);
        let content = content.strip_suffix(b"\\n").unwrap_or(content);
        let is_number = content.trim_ascii().iter().all(|byte| byte.is_ascii_digit() || *byte == b'.')
            && content[..content.len().min(4)].iter().any(u8::is_ascii_digit);
        let is_cell_value = is_number && (content.len() < 4 || content.contains(&b'.'));
        if content.len() < 3 || is_cell_value || rows.len() == MOST_LINES {
            return None;
        }
        rows.push(Line {
            follows_gap: line.follows_gap && rows.is_empty(),
            ..Line::new(content, inside.start as usize)
        });
    }
    Some(rows).filter(|rows| !rows.is_empty())
}

/// The brackets around quoted rows go with the quotes, and leave a gap between two lists.
fn unquote<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>> {
    let is_punctuation = |line: &Line| line.is_all(|byte| is_separator(byte) && byte != b'|');
    let is_quoted = |line: Option<&Line>| line.is_some_and(|line| quoted_rows(line).is_some());
    let mut rows = Vec::with_capacity(lines.len());
    let mut list_has_ended = false;
    for (nth, line) in lines.iter().enumerate() {
        let first_new = rows.len();
        match quoted_rows(line) {
            Some(quoted) => rows.extend(quoted),
            None if is_punctuation(line) && (is_quoted(lines.get(nth + 1)) || is_quoted(lines[..nth].last())) => {}
            None => rows.push(*line),
        }
        if let Some(row) = rows.get_mut(first_new) {
            row.follows_gap |= list_has_ended;
        }
        list_has_ended =
            rows.len() == first_new || (is_opening(line.first()) && line.last() == b']' && rows.len() > first_new + 1);
        if rows.len() > MOST_LINES {
            return Err(too_many_lines());
        }
    }
    Ok(rows)
}

/// A frame is a rule, lines with a bar at each end, and a rule, around tiles and no further lines.
fn remove_frames(text: &Text, lines: &mut Vec<Line>) {
    let is_stroke = |byte: u8| matches!(byte, b'|' | b'+' | b'_') | (arms(byte) != 0);
    let is_frame_rule = |line: &Line| {
        (is_stroke(line.at(line.indent() + 1)) || matches!(line.at(line.indent() + 1), b'-' | b'=')) && is_rule(line)
    };
    let is_framed = |line: &Line| {
        line.first() == line.last() && is_stroke(line.first()) && line.first() != b'+' && line.count(is_stroke) == 2
    };
    let mut is_frame = Vec::new();
    let mut top = 0;
    while top < lines.len() {
        let inner_count = if is_frame_rule(&lines[top]) {
            lines[top + 1..].iter().take_while(|line| is_framed(line)).count()
        } else {
            0
        };
        let bottom = top + 1 + inner_count;
        if inner_count > 1 && lines.get(bottom).is_some_and(is_frame_rule) {
            let walls = text.set_of("#%Xx█▓■⬛🧱1@");
            let with_walls =
                lines[top + 1..bottom].iter().filter(|line| line.count(|byte| walls[usize::from(byte)]) > 0);
            if 2 * with_walls.count() >= inner_count {
                for line in &mut lines[top + 1..bottom] {
                    let inside = line.from(line.indent() + 1);
                    *line = Line::new(&inside.text[..inside.text.len() - 1], inside.start as usize);
                }
                lines[top + 1].follows_gap = true;
                is_frame.extend([lines[top].start, lines[bottom].start]);
            }
        }
        top = bottom;
    }
    lines.retain(|line| is_frame.binary_search(&line.start).is_err());
}
