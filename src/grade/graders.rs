//! Verdicts as autograders take them: one test per check, with the points shared equally.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde_json::{Value, json};

use super::outcome::{Outcome, Test};

/// A test with its title and its share of the points.
struct Scored<'a> {
    test: &'a Test,
    title: String,
    score: f64,
    most: f64,
}

/// The tests of all outcomes, the fraction of the points earned, and the notes.
fn scored(outcomes: &[Outcome], points: f64) -> (Vec<Scored<'_>>, f64, String) {
    let named =
        |outcome: &Outcome, text: &str| outcome.name.as_ref().map_or(text.to_owned(), |name| format!("{name}: {text}"));
    let tests = outcomes.iter().flat_map(|outcome| {
        let most = points / (outcomes.len() * outcome.tests.len()) as f64;
        outcome.tests.iter().map(move |test| Scored {
            test,
            title: named(outcome, test.title),
            score: if test.passed { most } else { 0.0 },
            most,
        })
    });
    // Summing fractions, not the tests' scores, keeps a full score exact.
    let fraction = |outcome: &Outcome| (outcome.tests.len() - failures(outcome)) as f64 / outcome.tests.len() as f64;
    let earned = outcomes.iter().map(fraction).sum::<f64>() / outcomes.len() as f64;
    (tests.collect(), earned, outcomes.iter().map(|outcome| named(outcome, &outcome.notes)).collect())
}

fn failures(outcome: &Outcome) -> usize {
    outcome.tests.iter().filter(|test| !test.passed).count()
}

/// Every `*_format` is `text`, which makes Gradescope show markup as it was typed.
pub fn gradescope(outcomes: &[Outcome], points: f64) -> Value {
    let (tests, earned, notes) = scored(outcomes, points);
    let test = |Scored { test, title, score, most }| {
        json!({
            "name": title, "name_format": "text", "score": score, "max_score": most,
            "status": if test.passed { "passed" } else { "failed" },
            "output": test.evidence, "output_format": "text",
        })
    };
    json!({
        "score": earned * points, "output": notes, "output_format": "text",
        "test_output_format": "text", "test_name_format": "text",
        "tests": tests.into_iter().map(test).collect::<Value>(),
    })
}

/// PrairieLearn escapes these fields itself. `gradable` stays true: false would record no score.
pub fn prairielearn(outcomes: &[Outcome], points: f64) -> Value {
    let (tests, earned, notes) = scored(outcomes, points);
    let test = |Scored { test, title, score, most }| json!({"name": title, "points": score, "max_points": most, "output": test.evidence});
    json!({
        "gradable": true, "score": earned, "points": earned * points, "max_points": points,
        "message": notes, "tests": tests.into_iter().map(test).collect::<Value>(),
    })
}

pub fn junit(outcomes: &[Outcome], points: f64, out: &mut dyn Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(&mut *out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let tests = outcomes.iter().map(|outcome| outcome.tests.len()).sum::<usize>().to_string();
    let failed = outcomes.iter().map(failures).sum::<usize>().to_string();
    xml.create_element("testsuites")
        .with_attributes([("tests", &*tests), ("failures", &*failed)])
        .write_inner_content(|xml| {
            outcomes.iter().try_for_each(|outcome| suite(xml, outcome, points / outcomes.len() as f64))
        })?;
    writeln!(out)
}

fn suite(xml: &mut Writer<impl Write>, outcome: &Outcome, points: f64) -> io::Result<()> {
    let name = &*xml_safe(outcome.name.as_deref().unwrap_or("mazed"));
    let (tests, failed) = (outcome.tests.len().to_string(), failures(outcome).to_string());
    let score = scored(std::slice::from_ref(outcome), points).1 * points;
    let attributes = [("name", name), ("tests", &*tests), ("failures", &*failed), ("errors", "0")];
    xml.create_element("testsuite").with_attributes(attributes).write_inner_content(|xml| {
        xml.create_element("properties").write_inner_content(|xml| {
            [("score", score), ("max_score", points)].into_iter().try_for_each(|(name, value)| {
                xml.create_element("property")
                    .with_attributes([("name", name), ("value", &*value.to_string())])
                    .write_empty()
                    .map(drop)
            })
        })?;
        for test in &outcome.tests {
            let case = xml.create_element("testcase").with_attributes([("name", test.name), ("classname", name)]);
            if test.passed {
                case.write_empty()?;
                continue;
            }
            case.write_inner_content(|xml| {
                let evidence = xml_safe(&test.evidence);
                let message = evidence.lines().next().unwrap_or_default();
                xml.create_element("failure")
                    .with_attribute(("message", message))
                    .write_text_content(BytesText::new(&evidence))
                    .map(drop)
            })?;
        }
        xml.create_element("system-out").write_text_content(BytesText::new(&xml_safe(&outcome.notes))).map(drop)
    })?;
    Ok(())
}

/// Replaces the characters that XML 1.0 does not allow at all, not even escaped.
fn xml_safe(text: &str) -> String {
    let is_allowed = |character| matches!(character, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..);
    text.replace(|character| !is_allowed(character), "\u{FFFD}")
}
