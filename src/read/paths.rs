//! Paths that are spelt out, as positions or as moves. Every line is path or prose, or an error.

use std::ops::Range;
use std::sync::Arc;

use super::characters::{arms, is_separator};
use super::families::{Object, begins_object};
use super::labels::{Label, final_answer};
use super::line::Line;
use super::no_path::says_no_path;
use super::path_tokens::{Role, Tokens, is_table_row};
use super::prose::{has_words, is_rule, mark_tracebacks};
use super::text::Text;
use crate::error::{Error, Place, Result};
use crate::grid::{Direction, Position};

pub const SECOND_PATH: &str =
    "this is a second path, and differs from the first; send one, or label one \"Final answer:\"";

pub enum Answer {
    NoPath,
    /// The cells of a maze that have the path bit.
    Marks {
        also_spelt: Option<Walk>,
    },
    Walk(Walk),
}

pub struct Walk {
    pub steps: Steps,
    offsets: Vec<u32>,
    text: Arc<Text>,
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

    pub fn length(&self) -> usize {
        match self {
            Steps::Cells(cells) => cells.len() - 1,
            Steps::Moves(moves) => moves.len(),
        }
    }

    pub fn spelling(&self) -> &'static str {
        if matches!(self, Steps::Cells(_)) { "coordinates" } else { "moves" }
    }
}

impl Walk {
    pub fn as_a_second_path(&self) -> Error {
        self.text.ambiguous(self.offsets[0], SECOND_PATH)
    }

    /// The text that leads to the nth cell.
    pub fn place(&self, nth: usize) -> Place {
        self.text.place(self.offsets[nth.saturating_sub(usize::from(matches!(self.steps, Steps::Moves(_))))])
    }
}

/// Where prose or a label parts one statement of the path from the one before.
struct Break {
    counts: (usize, usize),
    /// The line that makes the break.
    offset: u32,
    is_prose: bool,
}

/// The path in a part of the text, and the offsets of the lines of prose around it.
pub fn read(text: &Arc<Text>, range: Range<usize>) -> Result<(Option<Answer>, Vec<u32>)> {
    let Some(start) = final_answer(text, range.clone()) else { return read_statements(text, range) };
    // Whatever comes before a final answer is thinking aloud.
    let (answer, prose) = read_statements(text, start..range.end)?;
    Ok((answer, text.lines(range.start..start)?.iter().map(|line| line.start).chain(prose).collect()))
}

fn read_statements(text: &Arc<Text>, range: Range<usize>) -> Result<(Option<Answer>, Vec<u32>)> {
    let lines = text.lines(range.clone())?;
    if let Some(line) = lines.iter().find(|line| begins_object(text, line)) {
        let object = Object::parse(text, line)?;
        if object.cells.is_some() {
            return Err(text.unreadable(line.start, "this is a maze, and not a path"));
        }
        if object.is_path() {
            return read_object(text, &lines, line.start, object);
        }
    }
    read_lines(text, range, lines)
}

fn read_object(text: &Arc<Text>, lines: &[Line], start: u32, object: Object) -> Result<(Option<Answer>, Vec<u32>)> {
    let outside = lines.iter().filter(|line| line.start < start || line.start as usize >= object.end);
    if let Some(other) = outside.clone().find(|line| begins_object(text, line)) {
        return Err(text.ambiguous(other.start, "this is a second JSON object; send one path"));
    }
    let answer = match object.path.or(object.moves).filter(|_| object.found != Some(false)) {
        Some(list) => read_lines(text, list.clone(), text.lines(list)?)?.0,
        None => (object.found == Some(false)).then_some(Answer::NoPath),
    };
    Ok((answer, outside.map(|line| line.start).collect()))
}

fn read_lines(text: &Arc<Text>, range: Range<usize>, lines: Vec<Line>) -> Result<(Option<Answer>, Vec<u32>)> {
    // In brackets that span lines, as in indented JSON, a position may span them too.
    let whole = Line::new(&text.bytes[range.clone()], range.start);
    let is_one_list = whole.trimmed().starts_with(b"[") && lines.first().is_some_and(|line| !line.has(b']'));
    let mut lines = if is_one_list { vec![whole] } else { lines };
    mark_tracebacks(&mut lines);

    let mut tokens = Tokens::with_room_for(text, whole.text);
    let mut prose = Vec::new();
    let mut breaks: Vec<Break> = Vec::new();
    let mut pending_break = None;
    let mut last_counts = (0, 0);
    let mut is_final = false;
    for (nth, line) in lines.iter().enumerate() {
        if line.is_in_traceback {
            prose.push(line.start);
            continue;
        }
        let counts = tokens.counts();
        let (label, role) = tokens.scan(text, line);
        let items_since_break = counts.0 + counts.1 - last_counts.0 - last_counts.1;
        is_final |= label == Label::FinalAnswer;
        // A final answer ends at the first line that does not go on with it.
        if is_final && items_since_break > 0 && (label == Label::Path || matches!(role, Role::Stray | Role::Other)) {
            tokens.rewind(counts);
            prose.extend(lines[nth..].iter().map(|line| line.start));
            break;
        }
        if label == Label::Path && items_since_break > 1 {
            pending_break = Some(Break { counts, offset: line.start, is_prose: false });
        }
        match role {
            Role::Path if is_table_row(line) && !tokens.begins_to_walk(counts) => {
                return Err(text.unreadable(line.start, "these numbers are no path; write each position as (row,col)"));
            }
            Role::Path => {
                if let Some(found) = pending_break.take() {
                    last_counts = found.counts;
                    breaks.push(found);
                }
            }
            Role::Damaged(offsets) => {
                let message = format!("{} is neither a position nor a move", text.show(&text.bytes[offsets.clone()]));
                return Err(text.unreadable(offsets.start as u32, message));
            }
            Role::Other if line.is_all(is_separator) && !line.has(b'|') => {}
            Role::Other | Role::Stray if is_data(text, line) => {
                return Err(
                    text.unreadable(line.start, format!("{} is neither a path nor words", text.show(line.trimmed())))
                );
            }
            Role::Stray if items_since_break > 0 && pending_break.is_none() => {
                pending_break = Some(Break { counts, offset: line.start, is_prose: true });
                prose.push(line.start);
            }
            Role::Stray | Role::Other => prose.push(line.start),
        }
    }
    if tokens.counts() == (0, 0) {
        return Ok((says_no_path(whole.text).then_some(Answer::NoPath), prose));
    }
    keep_one_statement(text, &mut tokens, &breaks)?;
    if is_rather_a_grid(&tokens.cells, whole) {
        let message = "these numbers are neither a whole grid nor a path; write each position as (row,col)";
        return Err(text.unreadable(tokens.cell_offsets[0], message));
    }
    Ok((Some(Answer::Walk(into_walk(text, tokens)?)), prose))
}

/// Whether pairs of numbers, none of which lies near the one before, are the rows of a narrow or broken grid.
fn is_rather_a_grid(cells: &[Position], lines: Line) -> bool {
    const DOUBLED_MOVE: usize = 2;
    // Between rings, the place can change by any amount.
    let are_near = |pair: &[Position]| match pair[0].row.abs_diff(pair[1].row) {
        DOUBLED_MOVE => pair[0].col == pair[1].col,
        rows => rows < DOUBLED_MOVE,
    };
    cells.len() > 2 && !cells.windows(2).any(are_near) && !lines.has(b'(')
}

/// Neither words, nor a rule, nor a single number such as a length.
fn is_data(text: &Text, line: &Line) -> bool {
    const LONGEST_REMARK: usize = 4;
    let is_remark = line.words().count() == 1 && (line.trimmed().len() <= LONGEST_REMARK || line.numbers(1).is_some());
    !has_words(text, line)
        && !is_rule(line)
        && !is_remark
        && !line.has(b':')
        && line.count(|byte| byte.is_ascii_lowercase()) == 0
}

/// Whether an error about a maze is more to the point than one about a path.
pub fn has_rows_of_a_maze(text: &Text) -> Result<bool> {
    let is_row =
        |line: &&Line| line.has(b'#') || line.has(b'|') || line.count(|byte| arms(byte) != 0) > 0 || is_table_row(line);
    Ok(text.lines(0..text.bytes.len())?.iter().filter(is_row).nth(1).is_some())
}

/// A path that is stated again is one path. Anything else after a break is an error.
fn keep_one_statement(text: &Text, tokens: &mut Tokens, breaks: &[Break]) -> Result<()> {
    let (mut cells, mut moves) = breaks.first().map_or(tokens.counts(), |first| first.counts);
    let ends = breaks.iter().skip(1).map(|next| next.counts).chain([tokens.counts()]);
    for (start, end) in breaks.iter().zip(ends) {
        let own_cells = &tokens.cells[start.counts.0..end.0];
        let own_moves = &tokens.moves[start.counts.1..end.1];
        cells = if cells == 0 { own_cells.len() } else { cells };
        moves = if moves == 0 { own_moves.len() } else { moves };
        let repeats = (own_cells.is_empty() || own_cells == &tokens.cells[..cells])
            && (own_moves.is_empty() || own_moves == &tokens.moves[..moves]);
        match (repeats, start.is_prose) {
            (true, _) => {}
            (false, true) => {
                return Err(text.unreadable(
                    start.offset,
                    "this line is neither positions nor moves, but the path goes on below it",
                ));
            }
            (false, false) => return Err(text.ambiguous(start.offset, SECOND_PATH)),
        }
    }
    tokens.rewind((cells, moves));
    Ok(())
}

fn into_walk(text: &Arc<Text>, tokens: Tokens) -> Result<Walk> {
    let Tokens { mut cells, mut cell_offsets, moves, move_offsets, .. } = tokens;
    if moves.is_empty() && are_pairs_of_ends(&cells) {
        cell_offsets = cell_offsets.iter().copied().step_by(2).chain(cell_offsets.last().copied()).collect();
        cells = cells.iter().copied().step_by(2).chain(cells.last().copied()).collect();
    }
    // One or two positions beside moves are the path's ends.
    if cells.len() <= 2 && !moves.is_empty() {
        return Ok(Walk { steps: Steps::Moves(moves), offsets: move_offsets, text: text.clone() });
    }
    // A log of moves may give the cell before each, the cell after it, or both.
    let mut places = cells.clone();
    places.dedup();
    let steps = || places.windows(2).map(|pair| pair[0].direction_to(pair[1]));
    let agrees = |moves: &[Direction]| steps().eq(moves.iter().copied().map(Some));
    if moves.is_empty() || (agrees(&moves) && places.len() == cells.len()) {
        return Ok(Walk { steps: Steps::Cells(cells), offsets: cell_offsets, text: text.clone() });
    }
    if agrees(&moves) || agrees(&moves[1..]) || agrees(&moves[..moves.len() - 1]) {
        return Ok(Walk { steps: Steps::Moves(moves), offsets: move_offsets, text: text.clone() });
    }
    Err(text.ambiguous(move_offsets[0], "the moves and the positions describe different paths; send one of them"))
}

/// Whether each move is given by both of its cells, so that all but the first and the last come twice.
fn are_pairs_of_ends(cells: &[Position]) -> bool {
    let [_, inner @ .., _] = cells else { return false };
    !inner.is_empty() && inner.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1])
}
