//! The API's description: `openapi.yaml`, with the lists that registrations decide filled in.

use std::fmt::Display;

use crate::generate::Algorithm;
use crate::grid::Family;
use crate::render::Format;
use crate::render::media_type::{BYTES, JSON};

const COMMITTED: &str = include_str!("../../openapi.yaml");
/// On a line with this comment, the value is replaced.
const MARKER: &str = " # listed by the service: ";

pub fn document() -> String {
    let mut document = String::new();
    for line in COMMITTED.lines() {
        match line.split_once(MARKER) {
            Some((entry, topic)) => {
                let (key, _) = entry.split_once(": ").expect("a marked line has a key");
                document += &format!("{key}: {}{MARKER}{topic}", value_for(topic));
            }
            None => document += line,
        }
        document += "\n";
    }
    document
}

fn value_for(topic: &str) -> String {
    match topic {
        "version" => env!("CARGO_PKG_VERSION").to_owned(),
        "algorithms" => format!("[{}]", joined(Algorithm::ALL)),
        "formats" => format!("[{}]", joined(Format::ALL)),
        "families" => format!("[{}]", joined(Family::ALL)),
        "media types" => {
            // A generated client reads every reply as the first type says, and any file can be read as bytes.
            let mut media_types: Vec<&str> = Format::ALL.iter().map(|format| format.media_type()).collect();
            media_types.sort_by_key(|&media_type| (media_type != BYTES, media_type));
            media_types.dedup();
            format!("{{{}}}", joined(media_types.into_iter().map(content_entry)))
        }
        _ => panic!("openapi.yaml asks for an unknown list: {topic}"),
    }
}

fn content_entry(media_type: &str) -> String {
    let schema = match media_type {
        JSON => "{}",
        _ if media_type.starts_with("text/") => "{type: string}",
        _ => "{type: string, format: binary}",
    };
    let without_charset = media_type.split(';').next().unwrap_or(media_type);
    format!("{without_charset}: {{schema: {schema}}}")
}

fn joined(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
