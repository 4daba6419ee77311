//! A verdict in words, as the text report and the graders' reports show it.

use std::fmt::Write;

use crate::error::Error;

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
    pub fn unreadable(error: &Error) -> Self {
        let notes = format!("The submission cannot be read: {error}\n");
        let test = Test { name: "readable", title: "Submission can be read", passed: false, evidence: notes.clone() };
        Self { name: None, tests: vec![test], notes }
    }

    pub fn text(&self) -> String {
        let mut text: String = self.tests.iter().map(|test| format!("{}: {}\n", test.title, test.passed)).collect();
        let mut failures: Vec<_> = self.tests.iter().filter(|test| !test.passed).map(|test| &test.evidence).collect();
        failures.dedup();
        failures.into_iter().for_each(|evidence| _ = write!(text, "\n{evidence}"));
        text + "\n" + &self.notes
    }
}
