//! The commands that read files. One bad file never sinks the rest.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::json;

use super::ending::Ending;
use super::files::contents;
use super::flags::ReadFlags;
use crate::analyze::StatsOptions;
use crate::error::{Error, ErrorCode};
use crate::generate::Recipe;
use crate::grade::{CheckOptions, Outcome, Verdict};
use crate::grid::Ends;
use crate::http::links;
use crate::maze::Maze;
use crate::read::ReadOptions;
use crate::render::{JsonObject, RenderOptions, ReportFormat, ReportOptions, answers, outcome_of};

/// Writes the fields of one file's result, which is known by then.
type Fields = Box<dyn FnOnce(&mut JsonObject) -> io::Result<()>>;

#[derive(clap::Args)]
pub struct Input {
    /// The files; standard input if there are none, or for -
    #[arg(value_name = "FILE", help_heading = "Input")]
    files: Vec<PathBuf>,
    /// Use the maze with this id
    #[arg(long, help_heading = "Input")]
    id: Option<String>,
    /// The most cells in a maze
    #[arg(long, env = "MAZED_MAX_CELLS", default_value_t = Recipe::DEFAULT_MAX_CELLS, value_name = "CELLS", help_heading = "Input")]
    max_cells: usize,
    #[command(flatten)]
    read: ReadFlags,
}

impl Input {
    pub fn render(&self, options: &RenderOptions, out: &mut dyn Write) -> io::Result<Ending> {
        let [file] = self.files()[..] else { return Err(io::Error::other("render takes one file")) };
        self.maze(file)?.render(options)?.with_fields(links::write).write_to(out)?;
        Ok(Ending::Pass)
    }

    pub fn path(&self, ends: Ends, out: &mut dyn Write) -> io::Result<Ending> {
        self.json_lines(out, |file| {
            let maze = self.maze(file)?;
            let solution = maze.solve(ends)?;
            Ok((solution.path.is_some(), Box::new(move |line| answers::solution(line, &solution, maze.read_as()))))
        })
    }

    pub fn stats(&self, ends: Ends, options: StatsOptions, out: &mut dyn Write) -> io::Result<Ending> {
        self.json_lines(out, |file| {
            let maze = self.maze(file)?;
            let stats = maze.stats(ends)?;
            let distances = options.distances.then(|| maze.distances());
            Ok((true, Box::new(move |line| answers::stats(line, &stats, distances.as_deref()))))
        })
    }

    pub fn check(&self, options: CheckOptions, report: ReportOptions, out: &mut dyn Write) -> io::Result<Ending> {
        self.verdicts(report, out, |file| {
            let maze = self.maze(file)?;
            Ok((maze.check(options), Rc::new(maze)))
        })
    }

    pub fn grade(
        &self,
        maze_file: Option<&Path>,
        ends: Ends,
        report: ReportOptions,
        out: &mut dyn Write,
    ) -> io::Result<Ending> {
        let Some(maze) = self.generated().or_else(|| maze_file.map(|file| self.read(file))) else {
            return self.verdicts(report, out, |file| {
                let maze = self.read(file)?;
                Ok((maze.grade(None, ends)?, Rc::new(maze)))
            });
        };
        let maze = Rc::new(maze?);
        maze.as_puzzle().resolve(ends)?;
        self.verdicts(report, out, |file| Ok((maze.grade(Some(&contents(file, self.max_cells)?), ends)?, maze.clone())))
    }

    fn files(&self) -> Vec<&Path> {
        if self.files.is_empty() { vec![Path::new("-")] } else { self.files.iter().map(PathBuf::as_path).collect() }
    }

    fn maze(&self, file: &Path) -> io::Result<Maze> {
        if self.id.is_some() && !self.files.is_empty() {
            return Err(io::Error::other("give --id or files, not both"));
        }
        self.generated().unwrap_or_else(|| self.read(file))
    }

    fn generated(&self) -> Option<io::Result<Maze>> {
        self.id.as_ref().map(|id| Ok(Maze::generate(&Recipe::from_id(id, self.max_cells)?)))
    }

    fn read(&self, file: &Path) -> io::Result<Maze> {
        Ok(Maze::read(&contents(file, self.max_cells)?, &self.read_options())?)
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions { max_cells: Some(self.max_cells), ..self.read.clone().into() }
    }

    /// One object for each file, from whether it passes and its fields. With several files, each
    /// object also has `file`, and an error takes the place of the fields.
    fn json_lines(&self, out: &mut dyn Write, job: impl Fn(&Path) -> io::Result<(bool, Fields)>) -> io::Result<Ending> {
        if let [file] = self.files()[..] {
            let (passed, fields) = job(file)?;
            JsonObject::write_line(out, fields)?;
            return Ok(passed.into());
        }
        let mut worst = Ending::Pass;
        for file in self.files() {
            let (ending, fields) = match job(file) {
                Ok((passed, fields)) => (passed.into(), fields),
                Err(error) => (Ending::Error, error_fields(as_input_error(error))),
            };
            JsonObject::write_line(out, |line| {
                line.field("file", &file.to_string_lossy())?;
                fields(line)
            })?;
            worst = worst.max(ending);
        }
        Ok(worst)
    }

    fn verdicts<V: Verdict + 'static>(
        &self,
        report: ReportOptions,
        out: &mut dyn Write,
        judge: impl Fn(&Path) -> io::Result<(V, Rc<Maze>)>,
    ) -> io::Result<Ending> {
        report.points()?;
        self.read_options().check()?;
        let passes = |verdict: &V| verdict.checks().iter().all(|&(_, holds)| holds);
        if report.format() == ReportFormat::Json {
            return self.json_lines(out, |file| {
                let (verdict, _) = judge(file)?;
                Ok((passes(&verdict), Box::new(move |line| line.fields_of(&verdict))))
            });
        }
        let files = self.files();
        let mut outcomes = Vec::new();
        let mut worst = Ending::Pass;
        for file in &files {
            let (ending, mut outcome) = match judge(file) {
                Ok((verdict, maze)) => (passes(&verdict).into(), outcome_of(&verdict, maze.grid())),
                // To a grader, a zero is a verdict.
                Err(error) if report.format().is_for_graders() => {
                    (Ending::Fail, Outcome::unreadable(&as_input_error(error)))
                }
                Err(error) if files.len() == 1 => return Err(error),
                Err(error) => (Ending::Error, Outcome::unreadable(&as_input_error(error))),
            };
            if files.len() > 1 {
                outcome.name = Some(file.to_string_lossy().replace(char::is_control, "?"));
            }
            outcomes.push(outcome);
            worst = worst.max(ending);
        }
        report.write_outcomes(&outcomes, out)?;
        Ok(worst)
    }
}

fn error_fields(error: Error) -> Fields {
    let (line, column) = error.place.map(|place| (place.line, place.column)).unzip();
    let error = json!({"code": error.code.name(), "detail": error.to_string(), "line": line, "column": column});
    Box::new(move |line| line.field("error", &error))
}

fn as_input_error(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|other| ErrorCode::Unreadable.because(other.to_string()))
}
