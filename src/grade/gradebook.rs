//! A class's scores as CSV, one row for each submission.

use std::collections::HashMap;
use std::io::{self, Write};

use csv_core::Writer;

use super::outcome::Submission;
use super::points::Points;
use crate::analyze::Digest;

const HEADER: [&str; 7] = ["name", "score", "max_score", "valid", "problem", "same_as", "file"];
/// Starter code gives a whole class the same maze, and nobody reads a longer list.
const MOST_SAME: usize = 20;

pub fn write(submissions: &[Submission], total: f64, out: &mut dyn Write) -> io::Result<()> {
    let mut owners: HashMap<Digest, Vec<usize>> = HashMap::new();
    for (nth, submission) in submissions.iter().enumerate() {
        for digest in digests(submission) {
            let owners = owners.entry(digest).or_default();
            if owners.last() != Some(&nth) && owners.len() <= MOST_SAME {
                owners.push(nth);
            }
        }
    }
    let mut csv = Writer::new();
    write_row(&mut csv, HEADER, out)?;
    for (nth, submission) in submissions.iter().enumerate() {
        let mut others: Vec<usize> = digests(submission).flat_map(|digest| owners[&digest].clone()).collect();
        others.sort_unstable();
        others.dedup();
        others.retain(|&other| other != nth);
        let same_as: Vec<&str> = others.iter().take(MOST_SAME).map(|&other| &*submissions[other].name).collect();
        let faulty = submission.outcomes.iter().find(|outcome| outcome.score < 1.0);
        let row = [
            &as_text(&submission.name),
            &Points::for_score(submission.score(), total).value().to_string(),
            &Points::for_score(1.0, total).value().to_string(),
            &faulty.is_none().to_string(),
            &as_text(faulty.map_or("", |outcome| &outcome.problem)),
            &as_text(&same_as.join("; ")),
            &as_text(&submission.file),
        ];
        write_row(&mut csv, row.map(String::as_str), out)?;
    }
    Ok(())
}

fn digests(submission: &Submission) -> impl Iterator<Item = Digest> {
    submission.outcomes.iter().filter_map(|outcome| outcome.digest)
}

/// A spreadsheet runs a field that begins like a formula, unless an apostrophe comes first. One that
/// splits rows at semicolons would find a field's beginning after each of those too.
fn as_text(field: &str) -> String {
    let guarded = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    field.replace(char::is_control, "?").split(';').map(guarded).collect::<Vec<_>>().join(";")
}

fn write_row(csv: &mut Writer, fields: [&str; HEADER.len()], out: &mut dyn Write) -> io::Result<()> {
    // Quoting at most doubles a field, and adds two quotes and what follows them.
    let mut row = vec![0; fields.iter().map(|field| 2 * field.len() + 4).sum()];
    let mut length = 0;
    for (nth, field) in fields.into_iter().enumerate() {
        if nth > 0 {
            length += csv.delimiter(&mut row[length..]).1;
        }
        length += csv.field(field.as_bytes(), &mut row[length..]).2;
    }
    length += csv.terminator(&mut row[length..]).1;
    out.write_all(&row[..length])
}
