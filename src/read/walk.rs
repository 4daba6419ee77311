//! Paths that are spelt out, as positions or as moves.

use std::ops::Range;
use std::sync::Arc;

use super::sheet::{Line, Sheet, is_separator};
use crate::error::{Place, Result};
use crate::grid::{Direction, Position};

const PATH_WORDS: [&str; 7] = ["path", "route", "solution", "move", "step", "direction", "answer"];
const COUNT_WORDS: [&str; 5] = ["length", "count", "number", "cost", "total"];
const FILLER_WORDS: [&str; 10] = ["the", "shortest", "is", "to", "then", "and", "go", "cell", "point", "position"];
const NO_PATH: [&str; 11] = [
    "no path",
    "no solution",
    "no route",
    "no way",
    "not found",
    "not solvable",
    "unsolvable",
    "unreachable",
    "impossible",
    "no exit",
    "cannot be solved",
];
/// These mean no path only as a whole answer, and not in `NullPointerException`.
const EMPTY_ANSWERS: [&str; 4] = ["none", "null", "[]", "-1"];
/// In the order of the directions.
const ARROWS: [char; 4] = ['↑', '←', '↓', '→'];

pub enum Answer {
    NoPath,
    /// The cells of a maze that have the path bit.
    Marks,
    Walk(Walk),
}

pub struct Walk {
    pub steps: Steps,
    offsets: Vec<u32>,
    sheet: Arc<Sheet>,
}

pub enum Steps {
    Cells(Vec<Position>),
    Moves(Vec<Direction>),
}

impl Steps {
    /// Every cell on the way. Moves set out from `from`.
    pub fn cells(&self, from: Position) -> Box<dyn Iterator<Item = Position> + '_> {
        match self {
            Steps::Cells(cells) => Box::new(cells.iter().copied()),
            Steps::Moves(moves) => Box::new(from.walk(moves.iter().copied())),
        }
    }
}

impl Walk {
    pub fn length(&self) -> usize {
        self.offsets.len() - usize::from(matches!(self.steps, Steps::Cells(_)))
    }

    pub fn spelling(&self) -> &'static str {
        if matches!(self.steps, Steps::Cells(_)) { "coordinates" } else { "moves" }
    }

    /// The text that leads to the nth cell.
    pub fn place(&self, nth: usize) -> Place {
        self.sheet.place(self.offsets[nth.saturating_sub(usize::from(matches!(self.steps, Steps::Moves(_))))])
    }
}

/// Everything read so far, each item with its offset.
#[derive(Default)]
struct Found {
    cells: Vec<Position>,
    cell_offsets: Vec<u32>,
    moves: Vec<Direction>,
    move_offsets: Vec<u32>,
    /// A heading such as `x,y` came before the positions.
    has_columns_first: bool,
}

impl Found {
    /// Lists that never have to grow, since growing would hold them twice.
    fn with_room_for(text: &[u8]) -> Self {
        let digits = crate::grid::bits::count(text, |byte| byte.is_ascii_digit());
        let cells = (digits / 2).min(text.len() / 4 + 1);
        let moves = crate::grid::bits::count(text, |byte| byte >= b'A');
        Self {
            cells: Vec::with_capacity(cells),
            cell_offsets: Vec::with_capacity(cells),
            moves: Vec::with_capacity(moves),
            move_offsets: Vec::with_capacity(moves),
            has_columns_first: false,
        }
    }

    fn counts(&self) -> (usize, usize) {
        (self.cells.len(), self.moves.len())
    }

    fn rewind(&mut self, (cells, moves): (usize, usize)) {
        self.cells.truncate(cells);
        self.cell_offsets.truncate(cells);
        self.moves.truncate(moves);
        self.move_offsets.truncate(moves);
    }
}

/// The path in a part of the sheet. Lines of prose may come before and after it, but not inside it.
pub fn read(sheet: &Arc<Sheet>, range: Range<usize>) -> Result<Option<Answer>> {
    let lines = sheet.lines(range.clone())?;
    // In brackets that span lines, as in indented JSON, a position may span them too.
    let text = &sheet.bytes[range.clone()];
    let is_one_list = text.trim_ascii().starts_with(b"[") && lines.first().is_some_and(|line| !line.has(b']'));
    let lines = if is_one_list { vec![Line { text, start: range.start as u32, ..Line::default() }] } else { lines };
    let (mut found, mut interruption) = (Found::with_room_for(text), None);
    let arrows = ARROWS.map(|arrow| sheet.code_of(arrow));
    for line in &lines {
        let Some(payload) = after_label(line) else { continue };
        let before = found.counts();
        found.has_columns_first |= before == (0, 0) && is_column_first_heading(&payload);
        let stray = if add_arrows(&payload, arrows, &mut found) { None } else { scan(&payload, &mut found) };
        let items = 2 * (found.cells.len() - before.0) + found.moves.len() - before.1;
        match stray.map(|stray| (stray.is_damage || items > 5 + 2 * stray.words, stray.columns)) {
            Some((is_damage, columns)) => {
                let refusal = |columns: Range<usize>| {
                    sheet.unreadable(
                        payload.offset(columns.start),
                        format!("{} is neither a position nor a move", sheet.show(&payload.text[columns])),
                    )
                };
                if is_damage {
                    return Err(refusal(columns));
                }
                found.rewind(before);
                interruption = interruption.or_else(|| (before != (0, 0)).then(|| refusal(columns)));
            }
            None if items > 0 => interruption.take().map_or(Ok(()), Err)?,
            None => {}
        }
    }
    let walk = |steps, offsets| Some(Answer::Walk(Walk { steps, offsets, sheet: sheet.clone() }));
    Ok(match found.counts() {
        (0, 0) => says_no_path(text).then_some(Answer::NoPath),
        // One or two positions beside moves are the path's ends.
        (cells, moves) if moves == 0 || cells > 2 && cells > moves => {
            walk(Steps::Cells(found.cells), found.cell_offsets)
        }
        _ => walk(Steps::Moves(found.moves), found.move_offsets),
    })
}

fn says_no_path(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&text[..text.len().min(10_000)]).to_ascii_lowercase();
    let is_empty_answer = |line: &str| {
        let (label, answer) = line.rsplit_once([':', '=']).unwrap_or(("path", line));
        let is_about_path =
            PATH_WORDS.iter().chain(&COUNT_WORDS).chain(&["result", "distance"]).any(|word| label.contains(word));
        is_about_path && EMPTY_ANSWERS.contains(&answer.trim().trim_end_matches('.'))
    };
    NO_PATH.iter().any(|phrase| text.contains(phrase)) || text.lines().any(is_empty_answer)
}

fn is_filler(word: &[u8]) -> bool {
    let forms = [word, word.strip_suffix(b"s").unwrap_or(word)];
    FILLER_WORDS
        .iter()
        .chain(&PATH_WORDS)
        .any(|known| forms.iter().any(|form| form.eq_ignore_ascii_case(known.as_bytes())))
}

fn is_column_first_heading(line: &Line) -> bool {
    line.words().map(axis).eq([Some(true), Some(false)])
}

/// Adds a line of nothing but arrows. Among other things, an arrow only leads to the next.
fn add_arrows(line: &Line, arrows: [Option<u8>; 4], found: &mut Found) -> bool {
    let direction = |byte: u8| arrows.iter().position(|&arrow| arrow == Some(byte)).map(Direction::from_index);
    let is_arrows = line.text.iter().all(|&byte| is_separator(byte) || direction(byte).is_some());
    if is_arrows {
        let moves = line.text.iter().zip(line.start..).filter_map(|(&byte, offset)| Some((direction(byte)?, offset)));
        moves.for_each(|(direction, offset)| {
            found.moves.push(direction);
            found.move_offsets.push(offset);
        });
    }
    is_arrows
}

/// What follows a label such as `Path:` or `3.`, or `None` if the label names something else.
fn after_label<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let head = line.text[..line.text.len().min(120)].to_ascii_lowercase();
    let last_word = |end: usize| head[..end].rsplit(|byte| !byte.is_ascii_alphabetic()).find(|word| !word.is_empty());
    let numbering = head
        .iter()
        .position(|byte| !byte.is_ascii_digit() && *byte != b' ')
        .filter(|&end| end > 0 && matches!(head[end..], [b'.' | b')', b' ', ..]));
    let colon = (0..head.len()).rfind(|&end| {
        matches!(head[end], b':' | b'=') && line.at(end + 1) != b'>' && last_word(end).and_then(axis).is_none()
    });
    let Some(end) = colon.or(numbering) else { return Some(*line) };
    let has = |words: &[&str]| words.iter().any(|word| memchr::memmem::find(&head[..end], word.as_bytes()).is_some());
    let is_path = last_word(end).is_none()
        || has(&PATH_WORDS) && (!has(&COUNT_WORDS) || head[..end].iter().any(u8::is_ascii_digit));
    is_path.then(|| Line { text: &line.text[end + 1..], start: line.offset(end + 1), ..*line })
}

/// For the name of a coordinate, whether it is the column.
fn axis(word: &[u8]) -> Option<bool> {
    let is_one_of = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
    (is_one_of(&["row", "r", "y", "col", "column", "c", "x"])).then(|| is_one_of(&["col", "column", "c", "x"]))
}

/// The first part of a line that is no position or move.
struct Stray {
    columns: Range<usize>,
    words: usize,
    /// Too much like a path to be prose.
    is_damage: bool,
}

fn scan(line: &Line, found: &mut Found) -> Option<Stray> {
    let (text, before) = (line.text, found.counts());
    let run_end = |from: usize, test: fn(&u8) -> bool| from + text[from..].iter().take_while(|byte| test(byte)).count();
    let (mut stray, mut half): (Option<Stray>, Option<(usize, Range<usize>)>) = (None, None);
    let (mut column, mut is_column_first, mut is_split) = (0, None, false);
    while let Some(byte) = text.get(column) {
        let start = column;
        if byte.is_ascii_digit() {
            column = run_end(start, u8::is_ascii_digit);
            let size = text[start..column]
                .iter()
                .fold(0u32, |size, digit| size.saturating_mul(10).saturating_add((digit - b'0').into()))
                as usize;
            let is_negative = start > 0
                && text[start - 1] == b'-'
                && (start == 1 || matches!(text[start - 2], b' ' | b',' | b'(' | b'[' | b'='));
            let number = if is_negative { size.wrapping_neg() } else { size };
            match half.take() {
                None => half = Some((number, start..column)),
                Some((first, columns)) if is_split || text[columns.end] == b'.' => {
                    half = Some((first, columns));
                    break;
                }
                Some((first, columns)) => {
                    let at = Position::new(first, number);
                    let is_transposed = is_column_first.take().unwrap_or(found.has_columns_first);
                    found.cells.push(if is_transposed { at.transposed() } else { at });
                    found.cell_offsets.push(line.offset(columns.start));
                }
            }
        } else if byte.is_ascii_alphabetic() {
            column = run_end(start, u8::is_ascii_alphabetic);
            let word = &text[start..column];
            let names_a_number =
                || text.get(run_end(column, |byte| b" =:\"'-".contains(byte))).is_some_and(u8::is_ascii_digit);
            if let Some(is_column) = axis(word).filter(|_| names_a_number()) {
                is_column_first = if half.is_none() { Some(is_column) } else { is_column_first };
            } else if add_moves(word, line.offset(start), found) {
                is_split |= half.is_some();
            } else if !is_filler(word) {
                let is_damage = word.len() > 4
                    && 4 * word.iter().filter(|letter| b"NSEWUDLR".contains(letter)).count() > 3 * word.len()
                    && text.trim_ascii() == word;
                stray.get_or_insert(Stray { columns: start..column, words: 0, is_damage }).words += 1;
            }
        } else {
            is_split |= half.is_some() && matches!(byte, b')' | b']' | b'}' | b'>');
            column += 1;
        }
    }
    // A number alone on its line is a length. Beside a path, or before a comma, it is half a position.
    let is_half_a_position =
        |columns: &Range<usize>| found.counts() != before || before.0 > 0 && line.at(columns.end) == b',';
    // A word in a table of positions, as in `NaN,3`, spoils its row; `length,7` is a row of its own.
    let is_spoilt_row = half.is_some() && line.count(|byte| byte == b',') == 1 && !text.trim_ascii().contains(&b' ');
    let names_a_count = |stray: &Stray| {
        COUNT_WORDS.iter().any(|word| text[stray.columns.clone()].eq_ignore_ascii_case(word.as_bytes()))
    };
    let stray =
        stray.map(|stray| Stray { is_damage: stray.is_damage || is_spoilt_row && !names_a_count(&stray), ..stray });
    stray.or(half.map(|(_, columns)| Stray { is_damage: is_half_a_position(&columns), columns, words: 0 }))
}

/// Adds the moves that `word` spells: a direction's name, or letters in one case and one alphabet.
fn add_moves(word: &[u8], offset: u32, found: &mut Found) -> bool {
    const NAMES: [&str; 8] = ["north", "west", "south", "east", "up", "left", "down", "right"];
    if let Some(nth) = NAMES.iter().position(|name| word.eq_ignore_ascii_case(name.as_bytes())) {
        found.moves.push(Direction::from_index(nth));
        found.move_offsets.push(offset);
        return true;
    }
    let spells = |alphabet: &&[u8; 4]| {
        crate::grid::bits::count(word, |letter| alphabet.iter().fold(false, |any, &known| any | (known == letter)))
            == word.len()
    };
    let Some(alphabet) = [b"NWSE", b"nwse", b"ULDR", b"uldr"].into_iter().find(spells) else { return false };
    let index = |letter: &u8| alphabet.iter().enumerate().map(|(nth, known)| nth * usize::from(known == letter)).sum();
    found.moves.extend(word.iter().map(|letter| Direction::from_index(index(letter))));
    found.move_offsets.extend(offset..offset + word.len() as u32);
    true
}
