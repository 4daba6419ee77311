//! The answer that there is no path, which must never be read into a crash.

use super::labels::{COUNT_WORDS, PATH_WORDS};

/// Only the beginning of a long text is looked at.
const LONGEST: usize = 10_000;
const PHRASES: [&str; 10] = [
    "no path",
    "no paths",
    "no valid path",
    "no solution",
    "no route",
    "no way",
    "no exit",
    "not solvable",
    "unsolvable",
    "cannot be solved",
];
/// Shells and compilers say these too, so they count only alone, or of one of the [`SUBJECTS`].
const WEAK_PHRASES: [&str; 7] =
    ["not found", "unreachable", "not reachable", "impossible", "not exist", "could not find", "cannot reach"];
const SUBJECTS: [&str; 8] = ["path", "route", "solution", "exit", "goal", "end", "target", "destination"];
/// These mean no path only as a whole answer, and not in `NullPointerException`.
const EMPTY_ANSWERS: [&str; 6] = ["none", "null", "[]", "-1", "no", "false"];
const CRASHES: [&str; 8] = [
    "traceback (",
    "exception in thread",
    "panicked at",
    "segmentation fault",
    "core dumped",
    "command not found",
    "no such file",
    "stackoverflow",
];
/// A line with one of these names a file or quotes a program's source.
const NOT_SPEECH: [&str; 6] = ["/", "\\", "(\"", "('", "file", "specified"];
/// With one of these, a line denies a phrase, asks about it, or has given up.
const NOT_A_CLAIM: [&str; 12] = [
    "false",
    "not unsolvable",
    "if",
    "whether",
    "checking",
    "todo",
    "yet",
    "given",
    "timed out",
    "timeout",
    "implemented",
    "usage",
];

pub fn says_no_path(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]).to_ascii_lowercase();
    let is_the_answer = |line: &str| is_empty_answer(line) || (line.contains(char::is_alphabetic) && says_it(line));
    !CRASHES.iter().any(|crash| text.contains(crash)) && text.lines().any(is_the_answer)
}

fn is_empty_answer(line: &str) -> bool {
    let (label, answer) = line.rsplit_once([':', '=']).unwrap_or(("path", line));
    let is_about_path = PATH_WORDS
        .iter()
        .chain(&COUNT_WORDS)
        .chain(&["result", "distance", "solvable", "solved", "reachable"])
        .any(|word| label.contains(word));
    let is_negated = ["no ", "not ", "unsolv", "unreach"].iter().any(|word| label.contains(word));
    is_about_path && !is_negated && EMPTY_ANSWERS.contains(&answer.trim().trim_end_matches('.'))
}

fn says_it(line: &str) -> bool {
    let line = line.replace("\\boxed", "").replace("\\text", "").replace("</", "");
    if NOT_SPEECH.iter().any(|sign| line.contains(sign)) {
        return false;
    }
    let words: Vec<&str> =
        line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let sentence = format!(" {} ", words.join(" "));
    let has = |phrase: &&str| sentence.contains(&format!(" {phrase} "));
    // A shell puts a program's name before a colon, as in `sh: 1: solution: not found`.
    let is_of_a_path = |phrase: &&str| {
        let is_alone = line
            .rsplit_once("answer")
            .map_or(&*line, |(_, rest)| rest)
            .trim_matches(|letter: char| !letter.is_alphabetic())
            == *phrase;
        is_alone
            || (line.matches(':').count() < 2
                && (SUBJECTS.iter().any(has) || (has(&"maze") && *phrase == "impossible")))
    };
    let has_a_phrase = PHRASES.iter().any(has) || WEAK_PHRASES.iter().any(|phrase| has(phrase) && is_of_a_path(phrase));
    has_a_phrase && !NOT_A_CLAIM.iter().any(has)
}
