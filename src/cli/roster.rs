//! A class's names, one to a line, as an editor or a spreadsheet saves them.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::files::contents;
use crate::error::{self, quoted};
use crate::generate::{Recipe, RecipeRequest};

/// What stands for a student's name in a phrase or a path.
pub const NAME: &str = "{name}";

/// Some systems store an accent apart from its letter, and that must not change a student's maze.
pub fn normalized(name: &str) -> String {
    name.nfc().collect()
}

pub fn recipe_for(name: &str, request: &RecipeRequest, max_cells: usize) -> error::Result<Recipe> {
    let seed_phrase = request.seed_phrase.as_ref().map(|phrase| phrase.replace(NAME, name));
    RecipeRequest { seed_phrase, ..request.clone() }.check(max_cells)
}

pub fn read(file: &Path) -> io::Result<Vec<String>> {
    let bytes = contents(file, 0)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut names = Vec::new();
    let mut seen = HashSet::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let refusal = |why: &str| io::Error::other(format!("{file:?}, line {number}: {} {why}", quoted(line)));
        let name = normalized(&name_in(line).map_err(refusal)?);
        if name.is_empty() {
            continue;
        }
        // Many file systems would give both the same file.
        if !seen.insert(name.to_lowercase()) {
            return Err(refusal("comes twice, but for letter case at most"));
        }
        names.push(name);
    }
    if names.is_empty() { Err(io::Error::other(format!("{file:?} has no names"))) } else { Ok(names) }
}

fn name_in(line: &str) -> Result<String, &'static str> {
    if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err("is not UTF-8; save the file in that encoding");
    }
    let field = line.trim_matches(|character: char| character.is_whitespace() || matches!(character, ',' | ';'));
    let quoted_text = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    if let Some(text) = quoted_text.filter(|text| !text.replace("\"\"", "").contains('"')) {
        return Ok(text.replace("\"\"", "\"").trim().to_owned());
    }
    // A comma before a blank is part of a name, as in `Doe, Jane`.
    if field.replacen(", ", "", 1).contains([',', ';', '\t']) {
        return Err("has several columns; keep only the one that the submissions are named after");
    }
    Ok(field.to_owned())
}
