use serde::Serialize;

use crate::analyze::{Check, Fault};

/// A [`Report`](crate::Report) or a [`Grade`](crate::Grade), as the report formats see it.
pub trait Verdict: Serialize {
    /// Each check in order, and whether it holds.
    fn checks(&self) -> Vec<(Check, bool)>;
    /// The evidence for the failed ones.
    fn faults(&self) -> &[Fault];
    /// The likely cause, where one repair would make the work right.
    fn hint(&self) -> Option<&str>;
    /// The figures, in a line of words.
    fn summary(&self) -> String;
}

/// A sentence for the end of a summary, or nothing.
pub fn note_on_ignored(lines: Option<&[usize]>) -> String {
    let numbers: Vec<String> = lines.unwrap_or_default().iter().map(usize::to_string).collect();
    if numbers.is_empty() { String::new() } else { format!(" Lines taken for prose: {}.", numbers.join(", ")) }
}
