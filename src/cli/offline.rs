//! The commands that read files. One bad file never sinks the rest.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
use crate::render::{JsonObject, RenderOptions, ReportFormat, ReportOptions, answers, outcome_of, outcomes_of};

/// Writes the fields of one file's result, which is known by then.
type Fields = Box<dyn FnOnce(&mut JsonObject) -> io::Result<()>>;

/// One file's verdict, in the form that the report's format needs.
enum Judged {
    Json(Fields),
    InWords(Vec<Outcome>),
}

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
            let mazes = match self.id {
                Some(_) => vec![self.maze(file)?],
                None => Maze::read_all(&contents(file, self.max_cells)?, &self.read_options())?,
            };
            if let [maze] = &mazes[..] {
                return Ok(judged(maze.check(options), maze, report));
            }
            let reports = Maze::check_all(&mazes, options);
            Ok(match report.format() {
                ReportFormat::Json => (reports.valid, Judged::Json(Box::new(move |line| line.fields_of(&reports)))),
                _ => (reports.valid, Judged::InWords(outcomes_of(&reports, mazes.iter().map(Maze::grid)))),
            })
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
                Ok(judged(maze.grade(None, ends)?, &maze, report))
            });
        };
        let maze = maze?;
        maze.as_puzzle().resolve(ends)?;
        self.verdicts(report, out, |file| {
            Ok(judged(maze.grade(Some(&contents(file, self.max_cells)?), ends)?, &maze, report))
        })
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

    fn verdicts(
        &self,
        report: ReportOptions,
        out: &mut dyn Write,
        judge: impl Fn(&Path) -> io::Result<(bool, Judged)>,
    ) -> io::Result<Ending> {
        report.points()?;
        self.read_options().check()?;
        if report.format() == ReportFormat::Json {
            return self.json_lines(out, |file| match judge(file)? {
                (passed, Judged::Json(fields)) => Ok((passed, fields)),
                (_, Judged::InWords(_)) => unreachable!("the format is JSON"),
            });
        }
        let files = self.files();
        let mut outcomes = Vec::new();
        let mut worst = Ending::Pass;
        for file in &files {
            let unreadable = |error| vec![Outcome::unreadable(&as_input_error(error))];
            let (ending, own_outcomes) = match judge(file) {
                Ok((passed, Judged::InWords(outcomes))) => (passed.into(), outcomes),
                Ok((_, Judged::Json(_))) => unreachable!("the format is not JSON"),
                // To a grader, a zero is a verdict.
                Err(error) if report.format().is_for_graders() => (Ending::Fail, unreadable(error)),
                Err(error) if files.len() == 1 => return Err(error),
                Err(error) => (Ending::Error, unreadable(error)),
            };
            for mut outcome in own_outcomes {
                if files.len() > 1 {
                    let file = file.to_string_lossy().replace(char::is_control, "?");
                    outcome.name = Some(outcome.name.map_or(file.clone(), |maze| format!("{file}, {maze}")));
                }
                outcomes.push(outcome);
            }
            worst = worst.max(ending);
        }
        report.write_outcomes(&outcomes, out)?;
        Ok(worst)
    }
}

/// Whether the verdict is a pass, and its report.
fn judged(verdict: impl Verdict + 'static, maze: &Maze, report: ReportOptions) -> (bool, Judged) {
    let passed = verdict.checks().iter().all(|&(_, holds)| holds);
    match report.format() {
        ReportFormat::Json => (passed, Judged::Json(Box::new(move |line| line.fields_of(&verdict)))),
        _ => (passed, Judged::InWords(vec![outcome_of(&verdict, maze.grid())])),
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
