//! What stands before the items in a line of a path, such as `Path:`, `3.` or `Final answer:`.

use std::ops::Range;

use memchr::memmem;

use super::line::Line;
use super::text::Text;

pub const PATH_WORDS: [&str; 7] = ["path", "route", "solution", "move", "step", "direction", "answer"];
pub const COUNT_WORDS: [&str; 5] = ["length", "count", "number", "cost", "total"];
/// What a search prints about its own work.
const LOG_WORDS: [&str; 12] =
    ["visit", "explor", "expand", "order", "queue", "stack", "frontier", "dead", "wall", "open", "closed", "neighbo"];
/// A label is looked for in this many characters.
const HEAD: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// None, or one that numbers a step.
    Step,
    /// One that begins a whole path.
    Path,
    FinalAnswer,
    /// One such as `Start:` or `BFS:`, whose line is a path only if it plainly holds one.
    Unknown,
    /// One such as `Visited:` or `Length:`.
    Other,
}

/// The offset of the line of the last final answer in a part of the text.
pub fn final_answer(text: &Text, range: Range<usize>) -> Option<usize> {
    let part = &text.bytes[range.clone()];
    if !could_name_an_answer(part) {
        return None;
    }
    let starts = memchr::memrchr_iter(b'\n', part).map(|end| end + 1).chain([0]);
    let mut end = part.len();
    starts
        .map(|start| Line::new(&part[start..std::mem::replace(&mut end, start)], range.start + start))
        .find(|line| split_label(line).0 == Label::FinalAnswer)
        .map(|line| line.start as usize)
}

/// Every mark of a final answer has one of these letters, and most paths have none.
fn could_name_an_answer(text: &[u8]) -> bool {
    memchr::memchr2(b'a', b'A', text).or_else(|| memchr::memchr2(b'x', b'k', text)).is_some()
}

/// A line's label, and what follows it.
pub fn split_label<'a>(line: &Line<'a>) -> (Label, Line<'a>) {
    let has_no_label = memchr::memchr3(b':', b'=', b'.', line.text).is_none()
        && !could_name_an_answer(line.text)
        && !line.first().is_ascii_digit();
    if has_no_label {
        return (Label::Step, *line);
    }
    if let Some(answer) = enclosed_answer(line) {
        return (Label::FinalAnswer, answer);
    }
    let head = line.text[..line.text.len().min(HEAD)].to_ascii_lowercase();
    let last_word = |end: usize| head[..end].rsplit(|byte| !byte.is_ascii_alphabetic()).find(|word| !word.is_empty());
    let numbering = head
        .iter()
        .position(|byte| !byte.is_ascii_digit() && *byte != b' ')
        .filter(|&end| end > 0 && matches!(head[end..], [b'.' | b')', b' ', ..]));
    let colon = (0..head.len()).rfind(|&end| {
        matches!(head[end], b':' | b'=') && line.at(end + 1) != b'>' && last_word(end).and_then(axis).is_none()
    });
    let Some(end) = colon.or(numbering) else { return (Label::Step, *line) };
    let has = |words: &[&str]| words.iter().any(|word| memmem::find(&head[..end], word.as_bytes()).is_some());
    let is_numbered = head[..end].iter().any(u8::is_ascii_digit);
    let is_one_step = [&b"move"[..], b"step", b"direction"].into_iter().any(|word| last_word(end) == Some(word));
    let label = match has(&PATH_WORDS) && (is_numbered || !has(&COUNT_WORDS)) {
        true if (has(&["final"]) && !is_one_step) || last_word(end) == Some(b"answer") && !is_numbered => {
            Label::FinalAnswer
        }
        true if !is_numbered && !has(&["move", "step", "direction"]) => Label::Path,
        true => Label::Step,
        false if matches!(last_word(end), None | Some(b"then" | b"and" | b"next" | b"continued")) => Label::Step,
        false if has(&COUNT_WORDS) || has(&LOG_WORDS) => Label::Other,
        false => Label::Unknown,
    };
    (label, line.from(end + 1))
}

/// A final answer that is set off within a sentence.
fn enclosed_answer<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let after = |opening: &str| memmem::rfind(line.text, opening.as_bytes()).map(|at| line.from(at + opening.len()));
    let up_to =
        |rest: Line<'a>, end: Option<usize>| Line { text: &rest.text[..end.unwrap_or(rest.text.len())], ..rest };
    if let Some(rest) = after("\\boxed{") {
        return Some(up_to(rest, memchr::memrchr(b'}', rest.text)));
    }
    if let Some(rest) = after("<answer>") {
        return Some(up_to(rest, memmem::find(rest.text, b"</answer>")));
    }
    ["inal answer is", "inal Answer is", "</think>"].into_iter().find_map(after)
}

/// For the name of a coordinate, whether it is the column.
pub fn axis(word: &[u8]) -> Option<bool> {
    let is_one_of = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
    (is_one_of(&["row", "r", "y", "col", "column", "c", "x"])).then(|| is_one_of(&["col", "column", "c", "x"]))
}
