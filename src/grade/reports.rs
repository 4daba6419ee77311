//! The verdict on a text with several mazes.

use serde::Serialize;

use super::maze::Report;

/// The verdict on a text with several mazes.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reports {
    /// Whether every maze is valid.
    pub valid: bool,
    /// The mean of the mazes' scores.
    pub score: f64,
    /// The numbers of the first 100 lines that were taken for prose.
    pub ignored_lines: Vec<usize>,
    /// One report for each maze, in the order of the text.
    pub mazes: Vec<Report>,
}

impl Reports {
    pub(crate) fn of(reports: impl Iterator<Item = Report>) -> Self {
        let mut ignored_lines = None;
        let without_lines = |mut report: Report| {
            ignored_lines = report.ignored_lines.take();
            report
        };
        let mazes: Vec<Report> = reports.map(without_lines).collect();
        Self {
            valid: mazes.iter().all(|report| report.valid),
            score: mazes.iter().map(|report| report.score).sum::<f64>() / mazes.len().max(1) as f64,
            ignored_lines: ignored_lines.unwrap_or_default(),
            mazes,
        }
    }
}
