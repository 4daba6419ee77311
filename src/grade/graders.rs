//! Verdicts as autograders take them: one test per check, whose points add up to the score.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde_json::{Value, json};

use super::outcome::Part;
use super::points::{self, Points, Scored};

fn titled(part: &Part, text: &str) -> String {
    part.title.as_ref().map_or(text.to_owned(), |title| format!("{title}: {text}"))
}

fn notes(parts: &[Part]) -> String {
    parts.iter().map(|part| titled(part, &part.outcome.notes)).collect()
}

/// The points earned, and each test as `write` gives it, from its title and its points.
fn tests_as_json(parts: &[Part], total: f64, write: fn(String, &Scored) -> Value) -> (f64, Vec<Value>) {
    let scored = points::share(parts, total);
    let earned: Points = scored.iter().flatten().map(|test| test.earned).sum();
    let mut tests = Vec::new();
    for (part, own_tests) in parts.iter().zip(&scored) {
        tests.extend(own_tests.iter().map(|scored| write(titled(part, scored.test.title), scored)));
    }
    (earned.value(), tests)
}

/// Every `*_format` is `text`, which makes Gradescope show markup as it was typed.
pub fn gradescope(parts: &[Part], total: f64) -> Value {
    let (earned, tests) = tests_as_json(parts, total, |title, scored| {
        json!({
            "name": title, "name_format": "text", "score": scored.earned.value(), "max_score": scored.most.value(),
            "status": if scored.test.passed { "passed" } else { "failed" },
            "output": scored.output, "output_format": "text",
        })
    });
    json!({
        "score": earned, "output": notes(parts), "output_format": "text",
        "test_output_format": "text", "test_name_format": "text", "tests": tests,
    })
}

/// PrairieLearn escapes these fields itself. `gradable` stays true: false would record no score.
pub fn prairielearn(parts: &[Part], total: f64) -> Value {
    let (earned, tests) = tests_as_json(parts, total, |title, scored| {
        json!({
            "name": title, "points": scored.earned.value(), "max_points": scored.most.value(), "output": scored.output,
        })
    });
    // Summing the losses keeps a full score exact.
    let loss: f64 = parts.iter().map(|part| part.share * (1.0 - part.outcome.score)).sum();
    let score = if let [only] = parts { only.outcome.score } else { (1.0 - loss).max(0.0) };
    json!({
        "gradable": true, "score": score, "points": earned, "max_points": total,
        "message": notes(parts), "tests": tests,
    })
}

pub fn junit(parts: &[Part], total: f64, out: &mut dyn Write) -> io::Result<()> {
    let scored = points::share(parts, total);
    let mut xml = Writer::new_with_indent(&mut *out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let tests = scored.iter().flatten().count().to_string();
    let failed = scored.iter().flatten().filter(|scored| is_failure(scored)).count().to_string();
    xml.create_element("testsuites")
        .with_attributes([("tests", &*tests), ("failures", &*failed)])
        .write_inner_content(|xml| parts.iter().zip(&scored).try_for_each(|(part, tests)| suite(xml, part, tests)))?;
    writeln!(out)
}

/// A check of weight 0 must not fail a build, so it is reported as skipped.
fn is_failure(scored: &Scored) -> bool {
    !scored.test.passed && scored.test.weight > 0.0
}

fn suite(xml: &mut Writer<impl Write>, part: &Part, tests: &[Scored]) -> io::Result<()> {
    let name = &*xml_safe(&part.class);
    let count = tests.len().to_string();
    let failed = tests.iter().filter(|scored| is_failure(scored)).count().to_string();
    let attributes = [("name", name), ("tests", &*count), ("failures", &*failed), ("errors", "0")];
    xml.create_element("testsuite").with_attributes(attributes).write_inner_content(|xml| {
        properties(xml, tests.iter().map(|test| test.earned).sum(), tests.iter().map(|test| test.most).sum())?;
        tests.iter().try_for_each(|scored| case(xml, name, scored))?;
        xml.create_element("system-out").write_text_content(BytesText::new(&xml_safe(&part.outcome.notes))).map(drop)
    })?;
    Ok(())
}

fn properties(xml: &mut Writer<impl Write>, earned: Points, most: Points) -> io::Result<()> {
    xml.create_element("properties").write_inner_content(|xml| {
        for (name, points) in [("score", earned), ("max_score", most)] {
            let value = points.value().to_string();
            xml.create_element("property").with_attributes([("name", name), ("value", &*value)]).write_empty()?;
        }
        Ok(())
    })?;
    Ok(())
}

fn case(xml: &mut Writer<impl Write>, class: &str, scored: &Scored) -> io::Result<()> {
    let case = xml.create_element("testcase").with_attributes([("name", scored.test.name), ("classname", class)]);
    if scored.test.passed {
        return case.write_empty().map(drop);
    }
    case.write_inner_content(|xml| {
        let output = xml_safe(&scored.output);
        xml.create_element(if is_failure(scored) { "failure" } else { "skipped" })
            .with_attribute(("message", output.lines().next().unwrap_or_default()))
            .write_text_content(BytesText::new(&output))
            .map(drop)
    })?;
    Ok(())
}

/// Replaces the characters that XML 1.0 does not allow at all, not even escaped.
fn xml_safe(text: &str) -> String {
    let is_allowed = |character| matches!(character, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..);
    text.replace(|character| !is_allowed(character), "\u{FFFD}")
}
