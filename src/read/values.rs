//! The values in a row of a table.

use std::ops::Range;

use super::characters::{is_delimiter, is_quote, is_separator};

/// Where each value lies. A quoted character is a value whatever it is, and so is an empty field
/// between two others, which has an empty range.
pub fn values(row: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let is_quoted_character = |at: usize| matches!(row[at..], [open, _, close, ..] if is_quote(open) && open == close);
    let last_value = (0..row.len()).rfind(|&at| !is_separator(row[at]) || is_quoted_character(at)).unwrap_or(0);
    let mut at = 0;
    // How many delimiters have come since the last value, once there has been one.
    let mut delimiters = None;
    std::iter::from_fn(move || {
        while at < row.len() {
            let start = at;
            at += 1;
            if is_quoted_character(start) && (delimiters != Some(0) || !is_delimiter(row[at])) {
                at = start + 3;
                delimiters = Some(0);
                return Some(start + 1..start + 2);
            }
            if !is_separator(row[start]) {
                at = start + row[start..].iter().take_while(|&&byte| !is_separator(byte)).count();
                delimiters = Some(0);
                // A closing quote is no opening one.
                let value = start..at;
                at += usize::from(start > 0 && is_quote(row[start - 1]) && row.get(at) == Some(&row[start - 1]));
                return Some(value);
            }
            if is_delimiter(row[start])
                && let Some(count) = &mut delimiters
            {
                *count += 1;
                if *count > 1 && start < last_value {
                    return Some(start..start);
                }
            }
        }
        None
    })
}
