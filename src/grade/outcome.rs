//! A verdict in words, as the text report, the graders' reports and the gradebook show it.

use std::fmt::Write;

use crate::analyze::Digest;
use crate::error::Error;

/// What one student has handed in.
#[derive(Default)]
pub struct Submission {
    /// The student's name.
    pub name: String,
    pub file: String,
    /// One for each maze in it, or for its path.
    pub outcomes: Vec<Outcome>,
}

/// A verdict in words, or the reason why there is none.
pub struct Outcome {
    pub score: f64,
    /// What cost the rest of the score.
    pub reason: String,
    /// The first fault that counts.
    pub problem: String,
    pub digest: Option<Digest>,
    pub tests: Vec<Test>,
    /// The figures, the score and the hint.
    pub notes: String,
}

pub struct Test {
    pub name: &'static str,
    pub title: &'static str,
    pub passed: bool,
    pub weight: f64,
    pub evidence: String,
}

/// An outcome among others.
pub struct Part<'a> {
    /// What tells it from the others, if there are any.
    pub title: Option<String>,
    /// Its share of the points.
    pub share: f64,
    pub outcome: &'a Outcome,
}

impl Submission {
    pub fn unnamed(outcomes: Vec<Outcome>) -> Self {
        Self { outcomes, ..Self::default() }
    }

    pub fn score(&self) -> f64 {
        self.outcomes.iter().map(|outcome| outcome.score).sum::<f64>() / self.outcomes.len() as f64
    }
}

/// Submissions share the points equally, and so do the mazes of one.
pub fn parts_of(submissions: &[Submission]) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for submission in submissions {
        let label = if submission.file.is_empty() { &submission.name } else { &submission.file };
        let label = (submissions.len() > 1).then(|| label.replace(char::is_control, "?"));
        let count = submission.outcomes.len();
        for (number, outcome) in (1..).zip(&submission.outcomes) {
            let maze = (count > 1).then(|| format!("Maze {number}"));
            let title = label.clone().into_iter().chain(maze).reduce(|label, maze| format!("{label}, {maze}"));
            parts.push(Part { title, share: 1.0 / (submissions.len() * count) as f64, outcome });
        }
    }
    parts
}

impl Outcome {
    pub fn unreadable(error: &Error) -> Self {
        let problem = format!("The submission cannot be read: {error}");
        let notes = format!("{problem}\n");
        let test = Test {
            name: "readable",
            title: "Submission can be read",
            passed: false,
            weight: 1.0,
            evidence: notes.clone(),
        };
        Self { score: 0.0, reason: String::new(), problem, digest: None, tests: vec![test], notes }
    }

    pub fn text(&self) -> String {
        let mut text: String = self.tests.iter().map(|test| format!("{}: {}\n", test.title, test.passed)).collect();
        let mut failures: Vec<_> = self.tests.iter().filter(|test| !test.passed).map(|test| &test.evidence).collect();
        failures.dedup();
        failures.into_iter().for_each(|evidence| _ = write!(text, "\n{evidence}"));
        text + "\n" + &self.notes
    }
}
