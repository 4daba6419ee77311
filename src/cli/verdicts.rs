//! What `check` and `grade` share: one verdict for each hand-in, in one report or in one each.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::class::{self, HandIn};
use super::destination::Destination;
use super::ending::Ending;
use super::flags::ReportFlags;
use super::input::{Input, as_input_error};
use super::offline::{Fields, write_among_others};
use super::roster;
use crate::grade::{Outcome, Submission, Verdict};
use crate::maze::Maze;
use crate::render::{JsonObject, ReportFormat, ReportOptions, outcome_of};

#[derive(clap::Args)]
pub struct Verdicts {
    #[command(flatten)]
    report: ReportFlags,
    /// The roster, one name to a line. A folder stands for its files, each named after a student
    #[arg(long, value_name = "FILE", help_heading = "A class")]
    names: Option<PathBuf>,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten)]
    pub input: Input,
}

/// One hand-in's verdict, in the form that the report's format needs.
pub enum Judged {
    Json(bool, Fields),
    InWords(Vec<Outcome>),
    /// The instructor's options do not fit this hand-in, so it must not pass for a zero.
    Unfair(crate::error::Error),
}

impl Verdicts {
    pub fn report(&self) -> ReportOptions {
        let options = ReportOptions::from(self.report.clone());
        ReportOptions { format: options.format.or(self.destination.format()), ..options }
    }

    pub fn judged(&self, verdict: impl Verdict + 'static, maze: &Maze) -> Judged {
        match self.report().format() {
            ReportFormat::Json => Judged::Json(verdict.score() == 1.0, Box::new(move |line| line.fields_of(&verdict))),
            _ => Judged::InWords(vec![outcome_of(&verdict, maze.grid())]),
        }
    }

    /// `also_read` is a file of the instructor's.
    pub fn write(
        &self,
        also_read: Option<&Path>,
        out: &mut dyn Write,
        judge: impl Fn(&str, &Path) -> io::Result<Judged>,
    ) -> io::Result<Ending> {
        self.report().points()?;
        self.input.read_options().check()?;
        let given = self.input.files();
        // A mistyped folder must not give a gradebook of zeros.
        let is_for_a_class = self.names.is_some() || self.report().format() == ReportFormat::Csv;
        if let Some(missing) = given.iter().find(|&&path| is_for_a_class && path != "-" && !path.exists()) {
            return Err(io::Error::other(format!("there is no {missing:?}")));
        }
        let hand_ins = class::hand_ins(&given, self.names.as_deref().map(roster::read).transpose()?)?;
        let names: Vec<&str> = hand_ins.iter().map(|hand_in| &*hand_in.name).collect();
        let files = hand_ins.iter().filter_map(|hand_in| hand_in.file.as_deref());
        self.destination.require_safe(&names, &Vec::from_iter(files.chain(also_read).chain(self.names.as_deref())))?;

        let is_alone = hand_ins.len() == 1 && self.names.is_none() && !given.iter().any(|path| path.is_dir());
        let judge = |hand_in: &HandIn| judge(&hand_in.name, hand_in.work()?);
        let mut worst = Ending::Pass;
        for group in hand_ins.chunks(if self.destination.is_per_student() { 1 } else { hand_ins.len() }) {
            let ending = self.destination.write(&group[0].name, out, |out| match self.report().format() {
                ReportFormat::Json => write_json(group, is_alone, judge, out),
                _ => self.write_in_words(group, is_alone, judge, out),
            })?;
            worst = worst.max(ending);
        }
        Ok(worst)
    }

    fn write_in_words(
        &self,
        hand_ins: &[HandIn],
        is_alone: bool,
        judge: impl Fn(&HandIn) -> io::Result<Judged>,
        out: &mut dyn Write,
    ) -> io::Result<Ending> {
        let mut submissions = Vec::new();
        let mut worst = Ending::Pass;
        for hand_in in hand_ins {
            let unreadable = |error| vec![Outcome::unreadable(&as_input_error(error))];
            let (ending, outcomes) = match judge(hand_in) {
                Ok(Judged::InWords(outcomes)) => (outcomes.iter().all(|outcome| outcome.score == 1.0).into(), outcomes),
                Ok(Judged::Json(..)) => unreachable!("the format is not JSON"),
                Ok(Judged::Unfair(error)) if is_alone => return Err(error.into()),
                Ok(Judged::Unfair(error)) => (Ending::Error, unreadable(error.into())),
                // To a grader, a zero is a verdict.
                Err(error) if self.report().format().is_for_graders() => (Ending::Fail, unreadable(error)),
                Err(error) if is_alone => return Err(error),
                Err(error) => (Ending::Error, unreadable(error)),
            };
            let file = hand_in.file.as_deref().map(Path::to_string_lossy).unwrap_or_default().into_owned();
            let name = self.input.id.clone().filter(|_| file == "-").unwrap_or_else(|| hand_in.name.clone());
            submissions.push(Submission { name, file, outcomes });
            worst = worst.max(ending);
        }
        self.report().write_submissions(&submissions, out)?;
        Ok(worst)
    }
}

fn write_json(
    hand_ins: &[HandIn],
    is_alone: bool,
    judge: impl Fn(&HandIn) -> io::Result<Judged>,
    out: &mut dyn Write,
) -> io::Result<Ending> {
    let mut worst = Ending::Pass;
    for hand_in in hand_ins {
        let result = judge(hand_in).and_then(|judged| match judged {
            Judged::Json(passed, fields) => Ok((passed, fields)),
            Judged::InWords(_) => unreachable!("the format is JSON"),
            Judged::Unfair(error) => Err(error.into()),
        });
        if is_alone {
            let (passed, fields) = result?;
            return JsonObject::write_line(out, fields).map(|()| passed.into());
        }
        let identify = |line: &mut JsonObject| {
            line.field("file", &hand_in.file.as_deref().map(Path::to_string_lossy))?;
            line.field("name", &hand_in.name)
        };
        worst = worst.max(write_among_others(result, identify, out)?);
    }
    Ok(worst)
}
