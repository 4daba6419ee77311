//! Verdicts, written for people and for programs.

use std::io::{self, Write};

use serde::Deserialize;

use super::formats::Format;
use super::media_type;
use super::options::RenderOptions;
use super::rendering::Rendering;
use super::scene::{Overlay, Scene};
use crate::analyze::Fault;
use crate::error::{Result, within};
use crate::grade::{Outcome, Reports, Submission, Test, Verdict, gradebook, graders, note_on_ignored, parts_of};
use crate::grid::cell::{EXIT, PATH};
use crate::grid::{Grid, Position};
use crate::names::named_enum;

/// The size of the drawing beside a fault, which fits a terminal or a grader's panel.
const CLOSE_UP_ROWS: usize = 7;
const CLOSE_UP_COLS: usize = 11;
const MOST_POINTS: f64 = 1e6;

named_enum! {
    /// A way to write a verdict.
    pub enum ReportFormat {
        /// The verdict's own fields.
        Json = "json",
        /// One line per check, then each fault with a small drawing.
        Text = "text",
        /// Gradescope's `results.json`.
        Gradescope = "gradescope",
        /// PrairieLearn's `results.json`.
        Prairielearn = "prairielearn",
        /// JUnit XML.
        Junit = "junit",
        /// A gradebook, with one row for each submission.
        Csv = "csv",
    }
}

impl ReportFormat {
    /// The value for `Content-Type`.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Text => media_type::TEXT,
            Self::Junit => "application/xml",
            Self::Csv => "text/csv; charset=utf-8",
            _ => media_type::JSON,
        }
    }

    /// Graders need a result for every submission, so these give an unreadable one a zero.
    pub(crate) fn is_for_graders(self) -> bool {
        !matches!(self, Self::Json | Self::Text)
    }
}

/// How to write a verdict.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct ReportOptions {
    /// The format; JSON by default.
    pub format: Option<ReportFormat>,
    /// The total for the graders' formats; 100 by default.
    pub points: Option<f64>,
}

impl ReportOptions {
    pub(crate) fn format(&self) -> ReportFormat {
        self.format.unwrap_or(ReportFormat::Json)
    }

    pub(crate) fn points(&self) -> Result<f64> {
        within("points", self.points.unwrap_or(100.0), 0.0..=MOST_POINTS)
    }

    /// Writes one document in any format but JSON.
    pub(crate) fn write_submissions(&self, submissions: &[Submission], out: &mut dyn Write) -> io::Result<()> {
        let points = self.points()?;
        let parts = parts_of(submissions);
        match self.format() {
            ReportFormat::Gradescope => writeln!(out, "{}", graders::gradescope(&parts, points)),
            ReportFormat::Prairielearn => writeln!(out, "{}", graders::prairielearn(&parts, points)),
            ReportFormat::Junit => graders::junit(&parts, points, out),
            ReportFormat::Csv => gradebook::write(submissions, points, out),
            ReportFormat::Json | ReportFormat::Text => parts.iter().try_for_each(|part| match &part.title {
                Some(title) => writeln!(out, "==> {title} <==\n{}", part.outcome.text()),
                None => out.write_all(part.outcome.text().as_bytes()),
            }),
        }
    }
}

/// The verdict in words, with a drawing of the first fault of each check.
pub fn outcome_of(verdict: &impl Verdict, grid: &Grid) -> Outcome {
    let mut tests = Vec::new();
    for (check, passed) in verdict.checks() {
        let mut evidence = String::new();
        for (nth, fault) in verdict.faults().iter().filter(|fault| fault.check == check).enumerate() {
            evidence += &describe(fault);
            if nth == 0 && !fault.cells.is_empty() && grid.mesh.is_square() {
                evidence += &close_up(grid, &fault.cells);
            }
        }
        let (name, title) = check.names();
        tests.push(Test { name, title, passed, weight: verdict.rubric().weight(check), evidence });
    }
    let score = verdict.score();
    let mut notes = format!("{}\n", verdict.summary());
    if score < 1.0 {
        notes += &format!("Score: {score}. {}\n", verdict.reason());
    }
    if let Some(hint) = verdict.hint() {
        notes += &format!("Hint: {hint}\n");
    }
    let first_fault = verdict.faults().iter().find(|fault| verdict.rubric().weight(fault.check) > 0.0);
    let problem = verdict.hint().or(first_fault.map(|fault| &*fault.message)).unwrap_or_default().to_owned();
    Outcome { score, reason: verdict.reason().to_owned(), problem, digest: verdict.digest(), tests, notes }
}

/// One outcome for each of the mazes of a text.
pub fn outcomes_of<'a>(reports: &Reports, grids: impl Iterator<Item = &'a Grid>) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> =
        reports.mazes.iter().zip(grids).map(|(report, grid)| outcome_of(report, grid)).collect();
    if let Some(last) = outcomes.last_mut() {
        let note = note_on_ignored(Some(&reports.ignored_lines));
        last.notes = format!("{}{note}\n", last.notes.trim_end());
    }
    outcomes
}

fn describe(fault: &Fault) -> String {
    match (fault.line, fault.column) {
        (Some(line), Some(column)) => format!("Line {line}, column {column}: {}\n", fault.message),
        _ => format!("{}\n", fault.message),
    }
}

/// The part of the grid around the first of `starred`.
fn close_up(grid: &Grid, starred: &[Position]) -> String {
    let window = |center: usize, size: usize, most: usize| {
        let first = center.saturating_sub(most / 3).min(size.saturating_sub(most));
        first..size.min(first + most)
    };
    let rows = window(starred[0].row, grid.rows(), CLOSE_UP_ROWS);
    let cols = window(starred[0].col, grid.cols(), CLOSE_UP_COLS);
    let mut cells = Vec::new();
    for row in rows.clone() {
        for at in cols.clone().map(|col| Position::new(row, col)) {
            let star = if starred.contains(&at) { PATH } else { 0 };
            cells.push((grid.cell(at) & !(PATH | EXIT)) | star);
        }
    }
    let part = Grid::carved(rows.len(), cols.len(), cells, Position::default());
    let style = RenderOptions::default().check(part.mesh).expect("the defaults are valid");
    let drawing = Rendering { scene: Scene::new(&part, Overlay::AsMarked, style), format: Format::Boxes }.to_vec();
    let heading = format!("Rows {} to {}, columns {} to {}:", rows.start, rows.end - 1, cols.start, cols.end - 1);
    format!("{heading}\n{}", String::from_utf8_lossy(&drawing))
}
