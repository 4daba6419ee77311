//! Verdicts, written for people and for programs.

use std::fmt::Write as _;
use std::io::{self, Write};

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{Format, graders};
use crate::error::{Error, Result, within};
use crate::maze::cell::{EXIT, PATH};
use crate::maze::{Grid, Position};
use crate::{Check, Fault, Maze, Verdict};

/// A way to write a verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ReportFormat {
    /// The verdict's own fields.
    Json,
    /// One line per check, then each fault with a small drawing.
    Text,
    /// Gradescope's `results.json`.
    Gradescope,
    /// PrairieLearn's `results.json`.
    Prairielearn,
    /// JUnit XML.
    Junit,
}

impl ReportFormat {
    pub(crate) const ALL: &[Self] = &[Self::Json, Self::Text, Self::Gradescope, Self::Prairielearn, Self::Junit];

    /// The value for `Content-Type`.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Text => super::TEXT,
            Self::Junit => "application/xml",
            _ => super::JSON,
        }
    }

    /// Graders need a result for every submission, so these give an unreadable one a zero.
    pub(crate) fn is_for_graders(self) -> bool {
        !matches!(self, Self::Json | Self::Text)
    }
}

/// How to write a verdict.
#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
pub struct ReportOptions {
    /// The format; over HTTP it wins over `Accept`. JSON by default.
    #[arg(long)]
    #[param(inline)]
    pub format: Option<ReportFormat>,
    /// The total for the graders' formats, shared equally among the checks; 100 by default.
    #[arg(long)]
    #[param(minimum = 0, maximum = 1000000)]
    pub points: Option<f64>,
}

/// A verdict in words, or the reason why there is none.
pub struct Outcome {
    /// The submission's name in a report on several.
    pub name: Option<String>,
    pub tests: Vec<Test>,
    /// The figures and the hint.
    pub notes: String,
}

pub struct Test {
    pub name: &'static str,
    pub title: &'static str,
    pub passed: bool,
    pub evidence: String,
}

impl Outcome {
    pub fn of(verdict: &impl Verdict, grid: &Grid) -> Self {
        let test = |(check, passed): (Check, bool)| {
            let faults = verdict.faults().iter().filter(|fault| fault.check == check);
            let evidence = faults.enumerate().map(|(nth, fault)| describe(fault, (nth == 0).then_some(grid))).collect();
            let (name, title) = check.names();
            Test { name, title, passed, evidence }
        };
        let hint = verdict.hint().map_or(String::new(), |hint| format!("Hint: {hint}\n"));
        Self {
            name: None,
            tests: verdict.checks().into_iter().map(test).collect(),
            notes: format!("{}\n{hint}", verdict.summary()),
        }
    }

    pub fn unreadable(error: &Error) -> Self {
        let notes = format!("The submission cannot be read: {error}\n");
        let test = Test { name: "readable", title: "Submission can be read", passed: false, evidence: notes.clone() };
        Self { name: None, tests: vec![test], notes }
    }

    fn text(&self) -> String {
        let mut text: String = self.tests.iter().map(|test| format!("{}: {}\n", test.title, test.passed)).collect();
        let mut failures: Vec<_> = self.tests.iter().filter(|test| !test.passed).map(|test| &test.evidence).collect();
        failures.dedup();
        failures.into_iter().for_each(|evidence| _ = write!(text, "\n{evidence}"));
        text + "\n" + &self.notes
    }
}

impl ReportOptions {
    pub(crate) fn format(&self) -> ReportFormat {
        self.format.unwrap_or(ReportFormat::Json)
    }

    pub(crate) fn points(&self) -> Result<f64> {
        within("points", self.points.unwrap_or(100.0), 0.0..=1e6)
    }

    /// Writes the verdict on `maze`, or on a path through it.
    pub fn write(&self, verdict: &impl Verdict, maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
        match self.format() {
            ReportFormat::Json => super::write_json(verdict, out),
            _ => self.write_outcomes(&[Outcome::of(verdict, &maze.grid)], out),
        }
    }

    /// Writes one document in any format but JSON.
    pub(crate) fn write_outcomes(&self, outcomes: &[Outcome], out: &mut dyn Write) -> io::Result<()> {
        let points = self.points()?;
        match self.format() {
            ReportFormat::Gradescope => writeln!(out, "{}", graders::gradescope(outcomes, points)),
            ReportFormat::Prairielearn => writeln!(out, "{}", graders::prairielearn(outcomes, points)),
            ReportFormat::Junit => graders::junit(outcomes, points, out),
            ReportFormat::Json | ReportFormat::Text => outcomes.iter().try_for_each(|outcome| match &outcome.name {
                Some(name) => writeln!(out, "==> {name} <==\n{}", outcome.text()),
                None => out.write_all(outcome.text().as_bytes()),
            }),
        }
    }
}

fn describe(fault: &Fault, grid: Option<&Grid>) -> String {
    let place =
        fault.line.zip(fault.column).map_or(String::new(), |(line, column)| format!("Line {line}, column {column}: "));
    let drawing = grid.zip(fault.cells.first()).map_or(String::new(), |(grid, &at)| close_up(grid, at, &fault.cells));
    format!("{place}{}\n{drawing}", fault.message)
}

/// The cells around `at`, with `marked` starred.
fn close_up(grid: &Grid, at: Position, marked: &[Position]) -> String {
    let window = |center: usize, size: usize, most: usize| {
        let first = center.saturating_sub(most / 3).min(size.saturating_sub(most));
        first..size.min(first + most)
    };
    let (rows, cols) = (window(at.row, grid.rows(), 7), window(at.col, grid.cols(), 11));
    let cell = |at| grid.cell(at) & !(PATH | EXIT) | if marked.contains(&at) { PATH } else { 0 };
    let cells = rows.clone().flat_map(|row| cols.clone().map(move |col| Position::new(row, col))).map(cell).collect();
    let part = Maze::from(Grid::carved(rows.len(), cols.len(), cells, Position::default()));
    let drawing = part.render(&Format::Boxes.into()).expect("the defaults are valid").to_vec();
    let (last_row, last_col) = (rows.end - 1, cols.end - 1);
    format!(
        "Rows {} to {last_row}, columns {} to {last_col}:\n{}",
        rows.start,
        cols.start,
        String::from_utf8_lossy(&drawing)
    )
}
