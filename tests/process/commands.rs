use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::mazed;

/// The exit code and the standard output.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let mut child =
        mazed(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // A command that refuses its arguments never reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into())
}

#[test]
fn exit_codes_tell_a_pass_from_a_failing_verdict_from_an_error() {
    for (arguments, input, code) in [
        ("check", "39 13", 0),
        ("check", "39 15", 1),
        ("check", "39 13\n7", 2),
        ("check --format gradescope", "39 13\n7", 1),
        ("check --id prim-9x9-1_fault-loop", "", 1),
        ("path", "39 13", 0),
        ("path", "47 15", 1),
        ("stats --from 5,5", "39 13", 2),
        ("grade --id backtracker-3x4-42", "NNWSWNW", 0),
        ("grade --id backtracker-3x4-42", "NNW", 1),
        ("grade", "55 29", 0),
        ("generate --size 0", "", 2),
        ("generate --size 2 --count 5 --distinct", "", 2),
        ("generate --size 2 --format npy", "", 2),
    ] {
        assert_eq!(run(arguments, input).0, code, "{arguments} < {input}");
    }
}

#[test]
fn commands_pipe_into_each_other() {
    let (_, boxes) = run("generate --rows 3 --cols 4 --seed 42 --format boxes", "");
    assert_eq!(run("render --format ascii", &boxes).1, " _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|\n");
    assert_eq!(run("generate --size 4 --count 7", "").1.lines().count(), 7);
}

#[test]
fn one_bad_file_does_not_sink_the_rest() {
    for (name, text) in [("good.txt", "39 13"), ("loop.txt", "35 9\n6 12"), ("&junk&.txt", "hello")] {
        std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), text).unwrap();
    }
    let files = "&junk&.txt good.txt missing.txt loop.txt";
    let (code, output) = run(&format!("check {files}"), "");
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<_> = lines.iter().map(|line| (line["file"].as_str().unwrap(), line["valid"].as_bool())).collect();
    assert_eq!(
        (code, verdicts),
        (2, vec![("&junk&.txt", None), ("good.txt", Some(true)), ("missing.txt", None), ("loop.txt", Some(false))])
    );
    let junit = run(&format!("check --format junit {files}"), "").1;
    let xml = roxmltree::Document::parse(&junit).unwrap();
    assert!(
        xml.descendants()
            .filter(|node| node.has_tag_name("testsuite"))
            .map(|suite| suite.attribute("name").unwrap())
            .eq(files.split(' '))
    );
}

#[test]
fn the_docs_list_every_flag_of_the_service_with_its_default() {
    let docs = std::fs::read_to_string("docs/operations.md").unwrap();
    let help = run("--help", "").1.split_whitespace().collect::<Vec<_>>().join(" ");
    let flags: Vec<_> = help.split(" --").filter(|entry| entry.contains("[env: ")).collect();
    assert!(flags.len() > 10);
    for entry in flags {
        let name = entry.split(' ').next().unwrap();
        let row = docs
            .lines()
            .find(|line| line.starts_with(&format!("| `--{name}`")))
            .unwrap_or_else(|| panic!("no row for --{name}"));
        let default = entry.split_once("[default: ").map_or("", |(_, rest)| rest.split(']').next().unwrap());
        assert!(row.contains(default), "{row} lacks {default}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_that_xml_cannot_hold_leaves_the_report_well_formed() {
    let junit = run("check --format junit a\u{FFFF}.txt b\u{FFFE}\u{1}.txt", "").1;
    let xml = roxmltree::Document::parse(&junit).unwrap();
    assert!(xml.descendants().any(|node| node.attribute("name") == Some("a\u{FFFD}.txt")));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_even_where_the_message_cannot_be_written() {
    assert_eq!(crate::shell("\"$0\" generate --size 9 >/dev/full 2>&1").status().unwrap().code(), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_too_large_for_the_memory_or_the_limit_costs_only_its_own_verdict() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("fits.txt"), "39 13").unwrap();
    for megabytes in [400, 900, 2000] {
        std::fs::File::create(folder.join("huge.txt")).unwrap().set_len(megabytes * 1_000_000).unwrap();
        let output = crate::shell("ulimit -v 700000 && \"$0\" check fits.txt huge.txt fits.txt").output().unwrap();
        let lines: Vec<Value> =
            output.stdout.trim_ascii().split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect();
        assert_eq!((output.status.code(), lines.len()), (Some(2), 3));
        assert!(lines[0]["valid"] == true && lines[1]["error"]["code"] == "too_large" && lines[2]["valid"] == true);
    }
    std::fs::remove_file(folder.join("huge.txt")).unwrap();
}

#[test]
fn each_command_s_help_opens_with_its_line_in_the_list_of_commands() {
    let on_one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let list = on_one_line(&run("--help", "").1);
    for command in ["generate", "render", "path", "check", "grade", "stats", "health"] {
        let help = run(&format!("{command} -h"), "").1;
        let summary = on_one_line(help.split("Usage:").next().unwrap());
        assert!(!summary.is_empty() && list.contains(&format!("{command} {summary}")), "{command}: {summary}");
    }
}

#[test]
fn names_may_be_in_any_letter_case() {
    for (arguments, input) in [
        ("generate --size 5 --seed 1 --algorithm PRIM --grid HEX --format SVG", ""),
        ("generate --size 20 --seed 1 --shape HEART --count 2 --split TRAIN --format NDJSON", ""),
        ("generate --size 5 --seed 1 --fault LOOP --format PDF --paper LETTER", ""),
        ("render --input NUMBERS --format ASCII", "39 13"),
        ("check --closed UNVISITED --algorithm BACKTRACKER --format JUNIT", "39 13"),
    ] {
        let outcome = run(arguments, input);
        assert_eq!(outcome, run(&arguments.to_lowercase(), input), "{arguments}");
        assert_eq!(outcome.0, 0, "{arguments}");
    }
}
