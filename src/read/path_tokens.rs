//! The positions and moves in one line, and the words around them.

use std::mem;
use std::ops::Range;

use super::characters::{is_blank, is_opening, is_separator};
use super::labels::{COUNT_WORDS, Label, PATH_WORDS, axis, split_label};
use super::line::Line;
use super::prose::has_words;
use super::text::Text;
use crate::grid::{Direction, Position, bits};

const FILLER_WORDS: [&str; 12] =
    ["the", "shortest", "is", "to", "then", "and", "go", "cell", "point", "position", "text", "rightarrow"];
/// These may stand at the ends of a whole path, as in `(0,1) -> (0,0) -> EXIT`.
const END_WORDS: [&str; 9] = ["true", "start", "begin", "entrance", "exit", "end", "goal", "finish", "done"];
/// Under a label that says nothing, fewer items than this could be a word or a pair of ends.
const PLAINLY_A_PATH: usize = 5;
/// In the order of the directions.
const ARROWS: [char; 4] = ['↑', '←', '↓', '→'];

/// What may stand between the items of a path, besides separators and arrows.
const PUNCTUATION: &[u8] = b"<>-=.:/\\*`_$!+~&";
/// A line's beginning is judged by this many characters.
const HEAD: usize = 120;

pub enum Role {
    Path,
    /// A line of a path, but for these characters of the text.
    Damaged(Range<usize>),
    /// Words or numbers that no path has.
    Stray,
    /// A heading, or what another label names.
    Other,
}

/// Everything read so far, each item with its offset.
#[derive(Default)]
pub struct Tokens {
    pub cells: Vec<Position>,
    pub cell_offsets: Vec<u32>,
    pub moves: Vec<Direction>,
    pub move_offsets: Vec<u32>,
    /// A heading such as `x,y` came before the positions.
    has_columns_first: bool,
    arrows: [Option<u8>; 4],
}

/// Whether a line begins with positions or moves, and with nothing else.
pub fn is_path_line(text: &Text, line: &Line) -> bool {
    const SAMPLE: usize = 4 * HEAD;
    let mut tokens = Tokens::new(text);
    let sample_end =
        line.text.iter().skip(SAMPLE).position(|byte| b")]}".contains(byte)).map(|close| SAMPLE + close + 1);
    let sample = Line { text: &line.text[..sample_end.unwrap_or(line.text.len())], ..*line };
    !is_table_row(line) && matches!(tokens.scan(text, &sample), (_, Role::Path))
}

/// Three numbers with the same thing between them. Between two positions there is something else.
pub fn is_table_row(line: &Line) -> bool {
    let head = &line.text[..line.text.len().min(HEAD)];
    let mut between = head.split(u8::is_ascii_digit).skip(1).filter(|gap| !gap.is_empty());
    let ink = |gap: &[u8]| gap.iter().copied().filter(|&byte| !is_blank(byte)).collect::<Vec<u8>>();
    let are_alike = |one: &[u8], other: &[u8]| {
        ink(one) == ink(other) && (ink(one).is_empty() || one == other || one.contains(&b' ') == other.contains(&b' '))
    };
    let numbers = || head.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    !head.iter().any(u8::is_ascii_alphabetic)
        && numbers() > 2
        && between.next().zip(between.next()).is_some_and(|(one, other)| are_alike(one, other))
}

impl Tokens {
    fn new(text: &Text) -> Self {
        Self { arrows: ARROWS.map(|arrow| text.code_of(arrow)), ..Self::default() }
    }

    /// Lists that never have to grow, since growing would hold them twice.
    pub fn with_room_for(text: &Text, part: &[u8]) -> Self {
        let digits = bits::count(part, |byte| byte.is_ascii_digit());
        let cells = (digits / 2).min(part.len() / 4 + 1);
        let moves = bits::count(part, |byte| byte >= b'A');
        Self {
            cells: Vec::with_capacity(cells),
            cell_offsets: Vec::with_capacity(cells),
            moves: Vec::with_capacity(moves),
            move_offsets: Vec::with_capacity(moves),
            ..Self::new(text)
        }
    }

    /// How many positions, and how many moves.
    pub fn counts(&self) -> (usize, usize) {
        (self.cells.len(), self.moves.len())
    }

    pub fn rewind(&mut self, (cells, moves): (usize, usize)) {
        self.cells.truncate(cells);
        self.cell_offsets.truncate(cells);
        self.moves.truncate(moves);
        self.move_offsets.truncate(moves);
    }

    /// Whether the first two positions after these counts are neighbours.
    pub fn begins_to_walk(&self, (cells, _): (usize, usize)) -> bool {
        matches!(self.cells[cells..], [first, second, ..] if first.direction_to(second).is_some())
    }

    /// Adds the line's items if it is a line of a path.
    pub fn scan(&mut self, text: &Text, line: &Line) -> (Label, Role) {
        let (label, payload) = split_label(line);
        if label == Label::Other {
            return (label, Role::Other);
        }
        let before = self.counts();
        self.has_columns_first |= before == (0, 0) && is_column_first_heading(&payload);
        let stray = if add_arrows(&payload, self.arrows, self) { None } else { scan(&payload, self) };
        let items = 2 * (self.cells.len() - before.0) + self.moves.len() - before.1;
        let stray = stray.filter(|stray| !(stray.is_only_end_words && items >= PLAINLY_A_PATH));
        if label == Label::Unknown {
            let walks = self.cells.len() == before.0 || self.begins_to_walk(before);
            if stray.is_none() && items >= PLAINLY_A_PATH && walks {
                return (Label::Path, Role::Path);
            }
            self.rewind(before);
            return (label, Role::Other);
        }
        let Some(stray) = stray else { return (label, if items > 0 { Role::Path } else { Role::Other }) };
        // A sentence may mention a position or two, or use a word such as "left".
        let is_mostly_path = items > 5 + 2 * stray.words || (items > 1 && !has_words(text, &payload));
        self.rewind(before);
        let offsets = payload.offset(stray.columns.start) as usize..payload.offset(stray.columns.end) as usize;
        (label, if stray.is_damage || is_mostly_path { Role::Damaged(offsets) } else { Role::Stray })
    }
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
fn add_arrows(line: &Line, arrows: [Option<u8>; 4], tokens: &mut Tokens) -> bool {
    let direction = |byte: u8| {
        let typed = b"^<v>".iter().position(|&arrow| arrow == byte);
        typed.or_else(|| arrows.iter().position(|&arrow| arrow == Some(byte))).map(Direction::from_index)
    };
    // A shell's prompt, or a compiler's pointer at an error.
    let is_other_sign = matches!(line.trimmed(), b">" | b">>>" | b"^");
    let is_arrows = !is_other_sign && line.text.iter().all(|&byte| is_separator(byte) || direction(byte).is_some());
    if is_arrows {
        let moves = line.text.iter().zip(line.start..).filter_map(|(&byte, offset)| Some((direction(byte)?, offset)));
        moves.for_each(|(direction, offset)| {
            tokens.moves.push(direction);
            tokens.move_offsets.push(offset);
        });
    }
    is_arrows
}

/// The first part of a line that is no position or move.
struct Stray {
    columns: Range<usize>,
    words: usize,
    /// Too much like a path to be prose.
    is_damage: bool,
    is_only_end_words: bool,
}

impl Stray {
    fn new(columns: Range<usize>, is_damage: bool) -> Self {
        Self { columns, words: 0, is_damage, is_only_end_words: false }
    }
}

/// The length of a class's name that begins here and opens a position, as in `java.awt.Point[x=1,y=2]`.
fn class_name_length(text: &[u8]) -> Option<usize> {
    const LONGEST: usize = 60;
    let length = text.iter().take(LONGEST).position(|byte| !byte.is_ascii_alphanumeric() && !b"._$".contains(byte))?;
    let field = text[length + 1..].split(|byte| !byte.is_ascii_alphanumeric()).next()?;
    let opens_a_position = b"([{".contains(&text[length]) && (field.first()?.is_ascii_digit() || axis(field).is_some());
    opens_a_position.then_some(length)
}

/// Whether the number between these parts of a line counts a path's moves, as in `(8 steps)` or `(8, [...])`.
#[inline]
fn is_a_length(before: &[u8], after: &[u8]) -> bool {
    match after {
        [b',', b' ', b'[', ..] => before == b"(",
        b")" => before.ends_with(b"], "),
        [b' ', rest @ ..] => before.ends_with(b"(") && (rest.starts_with(b"move") || rest.starts_with(b"step")),
        _ => false,
    }
}

fn scan(line: &Line, tokens: &mut Tokens) -> Option<Stray> {
    let (text, before) = (line.text, tokens.counts());
    let run_end = |from: usize, test: fn(&u8) -> bool| from + text[from..].iter().take_while(|byte| test(byte)).count();
    let (mut stray, mut half): (Option<Stray>, Option<(usize, Range<usize>)>) = (None, None);
    let (mut column, mut is_column_first, mut is_split) = (0, None, false);
    // A number in a class of its own, as in `np.int64(3)`.
    let mut is_wrapped = false;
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
            if mem::take(&mut is_wrapped) && text.get(column) == Some(&b')') {
                column += 1;
            }
            match half.take() {
                None if is_a_length(&text[..start], &text[column..]) => {}
                None => half = Some((number, start..column)),
                Some((first, columns)) if is_split || text[columns.end] == b'.' => {
                    half = Some((first, columns));
                    break;
                }
                Some((first, columns)) => {
                    let at = Position::new(first, number);
                    let is_transposed = is_column_first.take().unwrap_or(tokens.has_columns_first);
                    tokens.cells.push(if is_transposed { at.transposed() } else { at });
                    tokens.cell_offsets.push(line.offset(columns.start));
                }
            }
        } else if byte.is_ascii_alphabetic() {
            column = run_end(start, u8::is_ascii_alphabetic);
            let word = &text[start..column];
            let names_a_number =
                || text.get(run_end(column, |byte| b" =:\"'-".contains(byte))).is_some_and(u8::is_ascii_digit);
            if let Some(is_column) =
                axis(word).filter(|_| names_a_number() && (half.is_none() || is_column_first.is_some()))
            {
                is_column_first = if half.is_none() { Some(is_column) } else { is_column_first };
            } else if add_moves(word, line.offset(start), tokens) {
                is_split |= half.is_some();
            } else if let Some(length) = class_name_length(&text[start..]) {
                column = start + length;
                is_wrapped = true;
            } else if !is_filler(word) {
                let is_damage = word.len() > 4
                    && 4 * word.iter().filter(|letter| b"NSEWUDLR".contains(letter)).count() > 3 * word.len()
                    && text.trim_ascii() == word;
                let is_a_wrapper = text.get(column).is_some_and(|&next| is_opening(next));
                let is_end_word =
                    is_a_wrapper || END_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()));
                let stray =
                    stray.get_or_insert(Stray { is_only_end_words: true, ..Stray::new(start..column, is_damage) });
                stray.is_only_end_words &= is_end_word;
                stray.words += 1;
            }
        } else {
            is_split |= half.is_some() && matches!(byte, b')' | b']' | b'}' | b'>');
            column += 1;
            if byte.is_ascii() && !is_separator(*byte) && !PUNCTUATION.contains(byte) {
                stray.get_or_insert(Stray::new(start..column, false)).is_only_end_words = false;
            }
        }
    }
    // A number alone on its line is a length. Beside a path, or before a comma, it is half a position.
    let is_half_a_position =
        |columns: &Range<usize>| tokens.counts() != before || before.0 > 0 && line.at(columns.end) == b',';
    // A word in a table of positions, as in `NaN,3`, spoils its row; `length,7` is a row of its own.
    let is_spoilt_row = half.is_some() && line.count(|byte| byte == b',') == 1 && !text.trim_ascii().contains(&b' ');
    let names_a_count = |stray: &Stray| {
        COUNT_WORDS.iter().any(|word| text[stray.columns.clone()].eq_ignore_ascii_case(word.as_bytes()))
    };
    let stray = stray.map(|stray| Stray {
        is_damage: stray.is_damage || is_spoilt_row && !names_a_count(&stray),
        is_only_end_words: stray.is_only_end_words && half.is_none(),
        ..stray
    });
    stray.or(half.map(|(_, columns)| Stray::new(columns.clone(), is_half_a_position(&columns))))
}

/// Adds the moves that `word` spells: a direction's name, or letters in one case and one alphabet.
fn add_moves(word: &[u8], offset: u32, tokens: &mut Tokens) -> bool {
    const NAMES: [&str; 8] = ["north", "west", "south", "east", "up", "left", "down", "right"];
    if let Some(nth) = NAMES.iter().position(|name| word.eq_ignore_ascii_case(name.as_bytes())) {
        tokens.moves.push(Direction::from_index(nth));
        tokens.move_offsets.push(offset);
        return true;
    }
    let spells = |alphabet: &&[u8; 4]| {
        bits::count(word, |letter| alphabet.iter().fold(false, |any, &known| any | (known == letter))) == word.len()
    };
    let Some(alphabet) = [b"NWSE", b"nwse", b"ULDR", b"uldr"].into_iter().find(spells) else { return false };
    let index = |letter: &u8| alphabet.iter().enumerate().map(|(nth, known)| nth * usize::from(known == letter)).sum();
    tokens.moves.extend(word.iter().map(|letter| Direction::from_index(index(letter))));
    tokens.move_offsets.extend(offset..offset + word.len() as u32);
    true
}
