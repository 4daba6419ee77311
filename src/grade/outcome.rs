//! A verdict in words, as the text report, the graders' reports and the gradebook show it.

use std::fmt::Write;

use xxhash_rust::xxh3::xxh3_64;

use crate::analyze::Digest;
use crate::error::Error;

/// What one student has handed in.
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
    /// What tells it from the outcomes in other reports.
    pub class: String,
    /// Its share of the points.
    pub share: f64,
    pub outcome: &'a Outcome,
}

impl Submission {
    /// One that came in no file. The name is that of its maze.
    pub fn of_maze(name: String, outcomes: Vec<Outcome>) -> Self {
        Self { name, file: String::new(), outcomes }
    }

    /// Its file. Without one, only reports that say the same of the same maze are alike.
    fn class(&self) -> String {
        if !matches!(&*self.file, "" | "-") {
            return self.file.replace(char::is_control, "?");
        }
        let words = self.outcomes.iter().map(|outcome| format!("{:?}{}", outcome.digest, outcome.text()));
        let all = self.name.clone() + &words.collect::<String>();
        format!("mazed.{:016x}", xxh3_64(all.as_bytes()))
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
        let own_class = label.clone().unwrap_or_else(|| submission.class());
        let count = submission.outcomes.len();
        for (number, outcome) in (1..).zip(&submission.outcomes) {
            let maze = (count > 1).then(|| format!("Maze {number}"));
            let joined = |whole: Option<String>| {
                whole.into_iter().chain(maze.clone()).reduce(|whole, maze| format!("{whole}, {maze}"))
            };
            let title = joined(label.clone());
            let class = joined(Some(own_class.clone())).unwrap_or_default();
            parts.push(Part { title, class, share: 1.0 / (submissions.len() * count) as f64, outcome });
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
