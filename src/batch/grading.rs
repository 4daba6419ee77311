//! A class's answers as NDJSON, graded line by line. A bad line gets an error, and the rest go on.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::cancel::Cancel;
use crate::error::{Error, ErrorCode, Result};
use crate::generate::Recipe;
use crate::grade::{Grade, Rubric};
use crate::grid::{Ends, Position};
use crate::maze::Maze;
use crate::render::{JsonObject, answers};

/// Grades many answers, each on a line of JSON with `id` and `answer`, and perhaps `name`, `from` and `to`.
///
/// ```
/// let lines = br#"{"name": "ada", "id": "backtracker-3x4-42", "answer": "NNWSWNW"}"#;
/// let mut verdicts = Vec::new();
/// assert!(mazed::GradeBatch::default().write_to(lines, &mut verdicts)?);
/// assert!(verdicts.starts_with(br#"{"name":"ada","valid":true,"score":1"#));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct GradeBatch {
    /// How the checks count.
    pub rubric: Rubric,
    /// The most cells in a maze; [`Recipe::DEFAULT_MAX_CELLS`] by default.
    pub max_cells: Option<usize>,
}

/// A piece of work that is about to begin.
pub enum Step<'a> {
    Parse(&'a [u8]),
    Carve(&'a Recipe),
    Grade(&'a Maze, &'a [u8], Ends),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry<'a> {
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    #[serde(borrow)]
    id: Cow<'a, str>,
    answer: &'a RawValue,
    from: Option<Position>,
    to: Option<Position>,
}

impl GradeBatch {
    /// Writes a line for each of the `lines` that is not blank, in order, with its `name` and its
    /// verdict or `error`. Says whether all are valid.
    pub fn write_to(&self, lines: &[u8], mut out: &mut dyn Write) -> io::Result<bool> {
        self.write_in_steps(lines, &mut out, &Cancel::default(), |_, _| Ok(()))
    }

    /// `before` may wait, or refuse a line with an [`Error`] inside the I/O error.
    pub(crate) fn write_in_steps<W: Write>(
        &self,
        lines: &[u8],
        out: &mut W,
        cancel: &Cancel,
        mut before: impl FnMut(&mut W, Step) -> io::Result<()>,
    ) -> io::Result<bool> {
        let lines = lines.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(lines);
        if lines.trim_ascii().is_empty() {
            return Err(ErrorCode::InvalidValue.because("there is no line to grade").into());
        }
        let mut are_all_valid = true;
        // A class often shares one maze.
        let mut last_maze = None;
        for line in lines.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty()) {
            let mut name = None;
            let grade = before(out, Step::Parse(line)).and_then(|()| {
                let entry = parse(line).inspect_err(|_| name = name_in(line))?;
                name = entry.name;
                self.grade(&entry, &mut last_maze, cancel, |step| before(out, step))
            });
            let grade: Result<Grade, Error> = match grade {
                Ok(grade) => Ok(grade),
                Err(error) => Err(error.downcast()?),
            };
            are_all_valid &= grade.as_ref().is_ok_and(|grade| grade.valid);
            JsonObject::write_line(out, |object| {
                name.map_or(Ok(()), |name| object.field("name", &name))?;
                match &grade {
                    Ok(grade) => object.fields_of(grade),
                    Err(error) => answers::error(object, error),
                }
            })?;
        }
        Ok(are_all_valid)
    }

    fn grade(
        &self,
        entry: &Entry,
        last_maze: &mut Option<Maze>,
        cancel: &Cancel,
        mut before: impl FnMut(Step) -> io::Result<()>,
    ) -> io::Result<Grade> {
        let recipe = Recipe::from_id(&entry.id, self.max_cells.unwrap_or(Recipe::DEFAULT_MAX_CELLS))?;
        let ends = Ends { from: entry.from, to: entry.to }.inside(recipe.mesh)?;
        last_maze.take_if(|maze| maze.recipe() != Some(&recipe));
        let maze = match last_maze {
            Some(maze) => maze,
            None => {
                before(Step::Carve(&recipe))?;
                last_maze.insert(Maze::generate_or_cancel(&recipe, cancel)?)
            }
        };
        // A string holds a text. Any other JSON, such as a list of positions, is the text itself.
        let json = entry.answer.get();
        let text =
            if json.starts_with('"') { Some(serde_json::from_str::<String>(json).map_err(malformed)?) } else { None };
        let answer = text.as_deref().unwrap_or(json).as_bytes();
        before(Step::Grade(maze, answer, ends))?;
        Ok(maze.grade(Some(answer), ends)?.scored_by(self.rubric))
    }
}

fn parse(line: &[u8]) -> Result<Entry<'_>> {
    serde_json::from_slice(line).map_err(malformed)
}

fn malformed(error: serde_json::Error) -> Error {
    // The parser may repeat what it was sent, at any length.
    const LONGEST: usize = 200;
    let cause: String = error.to_string().chars().take(LONGEST).collect();
    ErrorCode::InvalidValue.because(format!("the line is not a JSON object with id and answer: {cause}"))
}

fn name_in(faulty_line: &[u8]) -> Option<&RawValue> {
    #[derive(Deserialize)]
    struct Named<'a> {
        #[serde(borrow)]
        name: &'a RawValue,
    }
    serde_json::from_slice(faulty_line).ok().map(|named: Named| named.name)
}
