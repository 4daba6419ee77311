//! `mazed check`.

use std::io::{self, Write};

use super::ending::Ending;
use super::flags::CheckFlags;
use super::verdicts::{Judged, Verdicts};
use crate::grade::CheckOptions;
use crate::maze::Maze;
use crate::render::{ReportFormat, outcomes_of};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: CheckFlags,
    #[command(flatten)]
    verdicts: Verdicts,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> io::Result<Ending> {
        let options = CheckOptions::from(self.options);
        let verdicts = &self.verdicts;
        let input = &verdicts.input;
        if let Some(maze) = input.instead_of_files()? {
            options.require_possible(maze.grid().mesh)?;
            return verdicts.write(None, out, |_, _| Ok(verdicts.judged(maze.check(options), &maze)));
        }
        verdicts.write(None, out, |_, file| {
            let mazes = Maze::read_all(&input.contents(file)?, &input.read_options())?;
            if let [maze] = &mazes[..] {
                return Ok(verdicts.judged(maze.check(options), maze));
            }
            let reports = Maze::check_all(&mazes, options);
            Ok(match verdicts.report().format() {
                ReportFormat::Json => Judged::Json(reports.valid, Box::new(move |line| line.fields_of(&reports))),
                _ => Judged::InWords(outcomes_of(&reports, mazes.iter().map(Maze::grid))),
            })
        })
    }
}
