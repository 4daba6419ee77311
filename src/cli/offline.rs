//! `render`, `path` and `stats`. One bad file never sinks the rest.

use std::io::{self, Write};
use std::path::Path;

use super::ending::Ending;
use super::input::{Input, as_input_error};
use crate::analyze::StatsOptions;
use crate::grid::Ends;
use crate::http::links;
use crate::render::{JsonObject, RenderOptions, answers};

/// Writes the fields of one file's result, which is known by then.
pub type Fields = Box<dyn FnOnce(&mut JsonObject) -> io::Result<()>>;

pub fn render(input: &Input, options: &RenderOptions, out: &mut dyn Write) -> io::Result<Ending> {
    let [file] = input.files()[..] else { return Err(io::Error::other("render takes one file")) };
    input.maze(file)?.render(options)?.with_fields(links::write).write_to(out)?;
    Ok(Ending::Pass)
}

pub fn path(input: &Input, ends: Ends, out: &mut dyn Write) -> io::Result<Ending> {
    json_lines(input, out, |file| {
        let maze = input.maze(file)?;
        let solution = maze.solve(ends)?;
        Ok((solution.path.is_some(), Box::new(move |line| answers::solution(line, &solution, maze.read_as()))))
    })
}

pub fn stats(input: &Input, ends: Ends, options: StatsOptions, out: &mut dyn Write) -> io::Result<Ending> {
    json_lines(input, out, |file| {
        let maze = input.maze(file)?;
        let stats = maze.stats(ends)?;
        let distances = options.distances.then(|| maze.distances());
        Ok((true, Box::new(move |line| answers::stats(line, &stats, distances.as_deref()))))
    })
}

/// One object for each file, from whether it passes and its fields.
fn json_lines(
    input: &Input,
    out: &mut dyn Write,
    job: impl Fn(&Path) -> io::Result<(bool, Fields)>,
) -> io::Result<Ending> {
    if let [file] = input.files()[..] {
        let (passed, fields) = job(file)?;
        JsonObject::write_line(out, fields)?;
        return Ok(passed.into());
    }
    let mut worst = Ending::Pass;
    for file in input.files() {
        worst = worst.max(write_among_others(job(file), |line| line.field("file", &file.to_string_lossy()), out)?);
    }
    Ok(worst)
}

/// A line that begins with what tells it from the others. An error takes the place of its fields.
pub fn write_among_others(
    result: io::Result<(bool, Fields)>,
    identify: impl FnOnce(&mut JsonObject) -> io::Result<()>,
    out: &mut dyn Write,
) -> io::Result<Ending> {
    let (ending, fields): (Ending, Fields) = match result {
        Ok((passed, fields)) => (passed.into(), fields),
        Err(error) => (Ending::Error, Box::new(|line| answers::error(line, &as_input_error(error)))),
    };
    JsonObject::write_line(out, |line| identify(line).and_then(|()| fields(line)))?;
    Ok(ending)
}
