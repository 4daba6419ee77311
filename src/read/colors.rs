//! Takes a terminal's colour codes out of a text, and notes where colour may have meant something.

use std::collections::HashMap;

use anstyle_parse::state::{State, state_change};

/// Returns the plain text, and the characters that came in more than one colour. A blank counts
/// only by its background.
pub fn strip(text: &str) -> (String, Vec<char>) {
    // A maze has few different characters, and the rest need not be followed.
    const MOST_CHARACTERS: usize = 256;
    let mut pieces = text.split('\x1B');
    let mut plain = String::with_capacity(text.len());
    let mut first_colors = HashMap::new();
    let mut many_colored = Vec::new();
    let mut print = |piece: &str, color: &str| {
        plain.push_str(piece);
        let mut previous = None;
        for character in piece.chars().filter(|&character| previous.replace(character) != Some(character)) {
            let color = if character == ' ' && !has_background(color) { "" } else { color };
            if first_colors.len() < MOST_CHARACTERS {
                let first = first_colors.entry(character).or_insert_with(|| color.to_owned());
                if first != color && !many_colored.contains(&character) {
                    many_colored.push(character);
                }
            }
        }
    };
    let mut color = "";
    print(pieces.next().unwrap_or_default(), color);
    for piece in pieces {
        let (code, printed) = piece.split_at(code_length(piece));
        if let Some(parameters) = code.strip_prefix('[').and_then(|code| code.strip_suffix('m')) {
            let is_reset = matches!(parameters, "" | "0" | "00" | "39" | "49" | "27");
            color = if is_reset { "" } else { &parameters[..parameters.floor_char_boundary(LONGEST_COLOR)] };
        }
        print(printed, color);
    }
    (plain, many_colored)
}

/// Enough for a true colour in front of another.
const LONGEST_COLOR: usize = 40;

/// How much of what follows an escape character belongs to its code.
fn code_length(piece: &str) -> usize {
    let mut state = State::Escape;
    for (length, byte) in piece.bytes().enumerate() {
        if state == State::Ground || !byte.is_ascii() || byte == b'\n' {
            return length;
        }
        let (next, _) = state_change(state, byte);
        // `Anywhere` means that the state stays.
        state = if next == State::Anywhere { state } else { next };
    }
    piece.len()
}

/// Reverse video, or a background among the plain, the 256 or the bright colours.
fn has_background(color: &str) -> bool {
    let is_foreground_by_number = color.starts_with("38;") && !color.contains(";48;");
    !is_foreground_by_number && color.split(';').any(|code| matches!(code.parse(), Ok(7 | 40..=48 | 100..=107)))
}
