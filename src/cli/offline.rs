//! The commands that read files. One bad file never sinks the rest.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::Ending;
use super::files::contents;
use crate::render::Outcome;
use crate::{
    CheckOptions, Ends, Error, ErrorCode, Maze, ReadOptions, Recipe, RenderOptions, ReportFormat, ReportOptions,
    StatsOptions, Verdict, write_solution, write_stats,
};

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
    read: ReadOptions,
}

impl Input {
    pub(super) fn render(&self, options: &RenderOptions, out: &mut dyn Write) -> io::Result<Ending> {
        let [file] = self.files()[..] else { return Err(io::Error::other("render takes one file")) };
        self.maze(file)?.render(options)?.write_to(out).map(|()| Ending::Pass)
    }

    pub(super) fn path(&self, ends: Ends, out: &mut dyn Write) -> io::Result<Ending> {
        self.json_lines(out, |file, out| {
            let maze = self.maze(file)?;
            let solution = maze.solve(ends)?;
            write_solution(&maze, &solution, out).map(|()| solution.path.is_some())
        })
    }

    pub(super) fn stats(&self, ends: Ends, options: StatsOptions, out: &mut dyn Write) -> io::Result<Ending> {
        self.json_lines(out, |file, out| write_stats(&self.maze(file)?, ends, options, out).map(|()| true))
    }

    pub(super) fn check(
        &self,
        options: CheckOptions,
        report: ReportOptions,
        out: &mut dyn Write,
    ) -> io::Result<Ending> {
        self.verdicts(report, out, |file, deliver| {
            let maze = self.maze(file)?;
            deliver(&maze.check(options), &maze)
        })
    }

    pub(super) fn grade(
        &self,
        maze_file: Option<&Path>,
        ends: Ends,
        report: ReportOptions,
        out: &mut dyn Write,
    ) -> io::Result<Ending> {
        let shared = self.generated().or_else(|| maze_file.map(|file| self.read(file))).transpose()?;
        shared.as_ref().map(|maze| maze.resolve(ends)).transpose()?;
        self.verdicts(report, out, |file, deliver| match &shared {
            Some(maze) => deliver(&maze.grade(Some(&contents(file, self.max_cells)?), ends)?, maze),
            None => self.read(file).and_then(|maze| deliver(&maze.grade(None, ends)?, &maze)),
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
        Ok(Maze::read(
            &contents(file, self.max_cells)?,
            &ReadOptions { max_cells: Some(self.max_cells), ..self.read.clone() },
        )?)
    }

    /// For one file, what `job` writes. For several, that object on a line each, with `file` added.
    fn json_lines(
        &self,
        out: &mut dyn Write,
        job: impl Fn(&Path, &mut dyn Write) -> io::Result<bool>,
    ) -> io::Result<Ending> {
        if let [file] = self.files()[..] {
            return job(file, out).map(Ending::from);
        }
        self.files().into_iter().try_fold(Ending::Pass, |worst, file| {
            let (name, mut object) = (json!(file.to_string_lossy()), Vec::new());
            let ending = match job(file, &mut object) {
                Ok(passed) => passed.into(),
                Err(error) => {
                    let error = as_input_error(error);
                    let (line, column) = error.place.map(|place| (place.line, place.column)).unzip();
                    object = format!("{}\n", json!({"error": {"code": error.code.name(), "detail": error.to_string(), "line": line, "column": column}})).into();
                    Ending::Error
                }
            };
            write!(out, "{{\"file\":{name},")?;
            out.write_all(&object[1..]).map(|()| worst.max(ending))
        })
    }

    /// `judge` hands each file's verdict and maze to the function that it is given.
    fn verdicts<V: Verdict>(
        &self,
        report: ReportOptions,
        out: &mut dyn Write,
        judge: impl Fn(&Path, &mut dyn FnMut(&V, &Maze) -> io::Result<bool>) -> io::Result<bool>,
    ) -> io::Result<Ending> {
        report.points().and(self.read.check())?;
        let passes = |verdict: &V| verdict.checks().iter().all(|&(_, holds)| holds);
        let (files, format) = (self.files(), report.format());
        if format == ReportFormat::Json || format == ReportFormat::Text && files.len() == 1 {
            return self.json_lines(out, |file, out| {
                judge(file, &mut |verdict, maze| report.write(verdict, maze, out).map(|()| passes(verdict)))
            });
        }
        let (mut outcomes, mut worst) = (Vec::new(), Ending::Pass);
        for file in &files {
            let judged = judge(file, &mut |verdict, maze| {
                outcomes.push(Outcome::of(verdict, &maze.grid));
                Ok(passes(verdict))
            });
            worst = worst.max(judged.map_or_else(
                |error| {
                    outcomes.push(Outcome::unreadable(&as_input_error(error)));
                    // To a grader, a zero is a verdict.
                    if format.is_for_graders() { Ending::Fail } else { Ending::Error }
                },
                Ending::from,
            ));
            let name =
                file.to_string_lossy().chars().map(|letter| if letter.is_control() { '?' } else { letter }).collect();
            outcomes.last_mut().expect("every file has an outcome").name = Some(name).filter(|_| files.len() > 1);
        }
        report.write_outcomes(&outcomes, out).map(|()| worst)
    }
}

fn as_input_error(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|other| ErrorCode::Unreadable.because(other.to_string()))
}
