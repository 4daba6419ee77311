//! Gives every line of a text a role: maze, size, path or prose. A line with no role is an error.

use std::ops::Range;

use super::characters::{find, is_separator};
use super::edges;
use super::ends::{self, Stated};
use super::families::{self, Object, begins_object};
use super::line::Line;
use super::options::ReadOptions;
use super::path_tokens::is_path_line;
use super::prose::{is_rule, mark_prose};
use super::reading::{Input, Reading};
use super::text::Text;
use super::{sizes, wrappers};
use crate::error::{ErrorCode, Result};
use crate::generate::Recipe;
use crate::grid::{Family, Grid};

/// The most mazes in one text.
pub const MOST_MAZES: usize = 10_000;

pub struct Found {
    pub grid: Grid,
    pub stated: Stated,
    /// Without its cells, which have gone into the grid.
    pub reading: Reading,
    /// The part of the text that it takes in, with its size line.
    pub extent: Range<usize>,
    /// The list of positions or moves in its JSON object.
    pub own_path: Option<Range<usize>>,
    /// Whether positions or moves follow it, or are part of its object.
    pub spells_out_path: bool,
}

#[derive(Default)]
pub struct Account {
    pub mazes: Vec<Found>,
    /// The offset of each line that was taken for prose.
    pub prose: Vec<u32>,
}

struct Accountant<'a> {
    text: &'a Text,
    options: &'a ReadOptions,
    lines: &'a [Line<'a>],
    /// An answer may begin with its path. In other texts, bare numbers above a maze are no path.
    is_answer: bool,
    /// The first line of prose from the present one on.
    next_prose: usize,
    cell_count: usize,
    account: Account,
}

pub fn account(text: &Text, options: &ReadOptions, is_answer: bool) -> Result<Account> {
    let mut lines = wrappers::peel(text, text.lines(0..text.bytes.len())?)?;
    mark_prose(text, options, &mut lines);
    let account = Account::default();
    let mut accountant = Accountant { text, options, lines: &lines, is_answer, next_prose: 0, cell_count: 0, account };
    let mut at = 0;
    while at < lines.len() {
        at += accountant.take(at)?;
    }
    Ok(accountant.account)
}

impl<'a> Accountant<'a> {
    /// Gives a role to the lines from `at` on that belong together, and says how many those are.
    fn take(&mut self, at: usize) -> Result<usize> {
        let input = self.input(at);
        let line = &self.lines[at];
        if let Some(count) = self.take_objects(input)? {
            return Ok(count);
        }
        if let Some(offer) = families::offer_with_header(input) {
            return self.take_maze(at, 0, offer?);
        }
        if line.is_prose {
            let is_path = !line.is_in_traceback && is_path_line(self.text, line);
            return Ok(if is_path { self.take_path(1) } else { self.take_prose(line) });
        }
        if let Some(sized) = sizes::read_below_size(input)? {
            self.account.prose.extend(sized.prose);
            return self.take_maze(at, sized.lines_above, sized.reading);
        }
        if let Some(count) = self.path_line_count(input) {
            let is_one_position = count == 1 && line.numbers(2).is_some();
            return Ok(if is_one_position { self.take_prose(line) } else { self.take_path(count) });
        }
        if sizes::is_lone_number(input) {
            return Ok(self.take_prose(line));
        }
        match families::offer(input) {
            Some(offer) => self.take_maze(at, 0, offer?),
            None if is_rule(line) => Ok(self.take_prose(line)),
            None => {
                let maze = self.options.input.map_or("a maze".to_owned(), |family| format!("a maze in {family}"));
                let message =
                    format!("{} is not part of {maze}, a size, a path or words", self.text.show(line.trimmed()));
                Err(self.text.unreadable(line.offset(line.indent()), message))
            }
        }
    }

    fn input(&mut self, at: usize) -> Input<'a> {
        let rest = &self.lines[at..];
        if self.next_prose <= at {
            self.next_prose = at + rest.iter().take_while(|line| !line.is_prose).count();
        }
        Input {
            text: self.text,
            options: self.options,
            rows: &self.lines[at..self.next_prose],
            rest,
            is_answer: self.is_answer,
        }
    }

    fn take_path(&mut self, line_count: usize) -> usize {
        if let Some(maze) = self.account.mazes.last_mut() {
            maze.spells_out_path = true;
        }
        line_count
    }

    fn take_prose(&mut self, line: &Line) -> usize {
        self.account.prose.push(line.start);
        1
    }

    /// JSON objects, one to a line or in a list.
    fn take_objects(&mut self, input: Input) -> Result<Option<usize>> {
        let text = self.text;
        let next_object = |line: &Line<'_>| {
            let brace = line.text.iter().position(|byte| !b" \t[,".contains(byte))?;
            begins_object(text, &line.from(brace)).then_some(brace)
        };
        let mut line = input.rest[0];
        if line.trimmed() == b"[" && input.rest.get(1).and_then(next_object).is_some() {
            return Ok(Some(1));
        }
        let mut line_count = None;
        while let Some(brace) = next_object(&line) {
            let start = line.offset(brace) as usize;
            let object = Object::parse(text, &line.from(brace))?;
            let count = input.rest.partition_point(|line| (line.start as usize) < object.end);
            match families::read_object(input, &object) {
                Some(offer) => self.add(offer?, start..object.end, object.path.or(object.moves))?,
                None if object.is_path() || is_path_line(text, &line) => _ = self.take_path(count),
                None if line_count.is_none() => {
                    self.account.prose.extend(input.rest[..count].iter().map(|line| line.start))
                }
                None => {}
            }
            let line_end = input.rest[count - 1].end().max(object.end);
            line = Line::new(&text.bytes[object.end..line_end], object.end);
            line_count = Some(count);
        }
        match find(line.text, |byte| line_count.is_some() && !is_separator(byte)) {
            Some(column) => Err(text.misfit(&line, column, "follows the JSON object on its last line")),
            None => Ok(line_count),
        }
    }

    /// The number of lines of positions or moves here, unless they are a maze of two columns.
    fn path_line_count(&self, input: Input) -> Option<usize> {
        let is_bare_bracket = |line: &Line| line.is_all(is_separator);
        let is_in_path = |line: &&Line| is_bare_bracket(line) || is_path_line(self.text, line);
        let may_be_path = self.is_answer || !self.account.mazes.is_empty();
        let first_values = input.rows.iter().take(3).find(|line| !is_bare_bracket(line))?;
        let is_plainly_a_path = || first_values.has(b'>') || first_values.first() == b'(';
        if !(may_be_path || is_plainly_a_path()) || !is_path_line(self.text, first_values) {
            return None;
        }
        if self.has_the_shape_of_the_known_map(input) {
            return None;
        }
        let rows = &input.rows[..input.rows.iter().take_while(is_in_path).count()];
        let is_maze = matches!(families::offer(Input { rows, ..input }), Some(Ok(reading)) if edges::is_closed_grid(&reading) || (!self.is_answer && edges::begins_like_a_grid(&reading)));
        (!is_maze).then_some(rows.len())
    }

    /// Rows of tiles such as `WWWW` or `* * 1 0` would also pass for moves or positions.
    fn has_the_shape_of_the_known_map(&self, input: Input) -> bool {
        let ReadOptions { rows: Some(rows @ 2..), cols: Some(cols @ 3..), .. } = *self.options else { return false };
        let is_as_wide = |line: &Line| line.ink() == cols || line.text.len() == cols;
        let is_wall = self.text.set_of(self.options.named_walls().unwrap_or_default());
        let has_a_wall = |line: &Line| line.count(|tile| is_wall[usize::from(tile)]) > 0;
        input.rows.get(..rows).is_some_and(|lines| lines.iter().all(is_as_wide) && lines.iter().any(has_a_wall))
    }

    /// Takes a maze that begins `lines_above` lines below `at`.
    fn take_maze(&mut self, at: usize, lines_above: usize, reading: Reading) -> Result<usize> {
        let first = at + lines_above;
        let count = lines_above + reading.line_count;
        let own_lines = first..at + count;
        if reading.has_heading {
            self.account.prose.push(self.lines[first].start);
        }
        if let Some(above) = self.account.mazes.last() {
            let halves_fit = above.reading.family == reading.family && above.grid.cols() == reading.cols;
            if halves_fit && edges::are_halves(above.grid.cells(), &reading.cells, reading.cols) {
                let between = self.lines.partition_point(|line| (line.start as usize) < above.extent.end);
                let between = &self.lines[between];
                let message =
                    format!("{} is no row, but the maze is open above and below it", self.text.show(between.trimmed()));
                return Err(self.text.unreadable(between.start, message));
            }
        }
        edges::require_whole(self.text, self.options, self.lines, own_lines, &reading)?;
        self.add(reading, self.lines[at].start as usize..self.lines[at + count - 1].end(), None)?;
        Ok(count)
    }

    fn add(&mut self, mut reading: Reading, extent: Range<usize>, own_path: Option<Range<usize>>) -> Result<()> {
        let is_lone_value =
            reading.cells.len() == 1 && matches!(reading.family, Family::Numbers | Family::Hex | Family::Tiles);
        if is_lone_value && !(self.options.expects_a_size() && self.options.fits(1, 1)) {
            return Err(self
                .text
                .unreadable(extent.start as u32, "a single value is no maze, unless the size expected is 1x1"));
        }
        // Short lines are padded, but a text of many small mazes must not grow by that.
        let most_cells =
            self.options.max_cells.unwrap_or(Recipe::DEFAULT_MAX_CELLS).min(2 * self.text.bytes.len() + 1024);
        self.cell_count += reading.cells.len();
        if self.account.mazes.len() == MOST_MAZES || self.cell_count > most_cells {
            let message = format!("a text may have {MOST_MAZES} mazes, and this one {most_cells} cells in all");
            return Err(ErrorCode::TooLarge.because(message));
        }
        let (grid, stated) = ends::into_grid(&mut reading, self.text, self.options, self.is_answer)?;
        self.account.mazes.push(Found { grid, stated, reading, extent, spells_out_path: own_path.is_some(), own_path });
        Ok(())
    }
}
