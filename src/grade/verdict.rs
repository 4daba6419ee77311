use serde::Serialize;

use super::rubric::Rubric;
use crate::analyze::{Check, Digest, Fault};

/// A [`Report`](crate::Report) or a [`Grade`](crate::Grade), as the report formats see it.
pub trait Verdict: Serialize {
    /// Each check in order, and whether it holds.
    fn checks(&self) -> Vec<(Check, bool)>;
    /// From 0 to 1. Only valid work gets 1.
    fn score(&self) -> f64;
    /// What cost the rest of the score, in words; empty for valid work.
    fn reason(&self) -> &str;
    /// How the checks were counted.
    fn rubric(&self) -> Rubric;
    /// That of the maze in the submission, if it has one.
    fn digest(&self) -> Option<Digest>;
    /// The evidence for the failed ones.
    fn faults(&self) -> &[Fault];
    /// The likely cause, where one repair would make the work right.
    fn hint(&self) -> Option<&str>;
    /// The figures, in words.
    fn summary(&self) -> String;
}

/// A line for the end of a summary, or nothing.
pub fn note_on_ignored(lines: Option<&[usize]>) -> String {
    let numbers: Vec<String> = lines.unwrap_or_default().iter().map(usize::to_string).collect();
    if numbers.is_empty() { String::new() } else { format!("\nLines taken for prose: {}.", numbers.join(", ")) }
}
