use mazed::{BatchFormat, BatchRequest, Error, ErrorCode};
use serde_json::{Value, json};

use crate::{maze, rows_of};

fn run(id: &str, request: Value, threads: usize) -> Result<Vec<u8>, Error> {
    let (request, mut out): (BatchRequest, _) = (serde_json::from_value(request).unwrap(), Vec::new());
    request
        .check(id.parse()?)?
        .write_to(&mut out, threads, |_| {})
        .map_err(|error| error.downcast::<Error>().unwrap())?;
    Ok(out)
}

fn lines(id: &str, request: Value) -> Vec<Value> {
    String::from_utf8(run(id, request, 3).unwrap())
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn lines_are_the_mazes_of_consecutive_seeds_and_count_down() {
    let lines = lines("prim-20x30-7", json!({"count": 400, "solutions": true, "stats": true}));
    assert_eq!(lines.len(), 400);
    for (nth, line) in lines.iter().enumerate() {
        assert_eq!(line["cells"], json!(rows_of(maze(&format!("prim-20x30-{}", 7 + nth)).grid())));
        assert_eq!(line["remaining"], 399 - nth);
        assert_eq!(line["solution"]["length"].as_u64().unwrap(), line["stats"]["solution_length"]);
    }
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let request = json!({"count": 300, "min_length": 150, "distinct": true});
    assert_eq!(run("backtracker-20x20-1", request.clone(), 1), run("backtracker-20x20-1", request, 5));
}

#[test]
fn a_band_keeps_exactly_the_mazes_within_it() {
    let kept: Vec<_> = lines("kruskal-6x6-0", json!({"count": 20, "min_length": 14, "max_length": 16}))
        .iter()
        .map(|line| line["seed"].as_u64().unwrap())
        .collect();
    let is_within = |seed: &u64| {
        (14..=16).contains(
            &maze(&format!("kruskal-6x6-{seed}")).stats(mazed::Ends::default()).unwrap().solution_length.unwrap(),
        )
    };
    assert_eq!(kept, (0..).filter(is_within).take(20).collect::<Vec<_>>());
}

#[test]
fn distinct_mazes_run_out_where_they_should() {
    for (id, possible) in [("wilson-2x2-0", 4), ("wilson-3x3-0", 192), ("wilson-1x50-0", 1)] {
        let found = lines(id, json!({"count": possible, "distinct": true}));
        assert_eq!(
            found.iter().map(|line| line["cells"].to_string()).collect::<std::collections::HashSet<_>>().len(),
            possible
        );
        assert!(
            run(id, json!({"count": possible + 1, "distinct": true}), 1)
                .unwrap_err()
                .message
                .contains(&format!("only {possible} distinct"))
        );
    }
}

#[test]
fn a_hopeless_search_ends() {
    assert_eq!(
        run("prim-30x30-0", json!({"count": 1, "max_length": 57}), 2).unwrap_err().code,
        ErrorCode::Contradictory
    );
    assert_eq!(
        run("prim-30x30-0", json!({"count": 1, "min_length": 800}), 2).unwrap_err().code,
        ErrorCode::SearchExhausted
    );
}

#[test]
fn npy_is_a_header_and_the_cells() {
    let request = BatchRequest { count: Some(2.into()), format: Some(BatchFormat::Npy), ..BatchRequest::default() };
    let mut out = Vec::new();
    request.check("eller-3x4-1".parse().unwrap()).unwrap().write_to(&mut out, 2, |_| {}).unwrap();
    assert_eq!(out[128..], [maze("eller-3x4-1").grid().cells(), maze("eller-3x4-2").grid().cells()].concat());
}

/// How long a search goes on decides which batches succeed, so it is part of the seed contract.
#[test]
fn a_search_gives_up_after_the_same_number_of_seeds_in_every_release() {
    for (id, request, seeds) in [
        ("binary-tree-300x300-0", json!({"count": 1, "min_length": 599}), 1229),
        ("kruskal-100x100-0", json!({"count": 1, "min_length": 9000, "stats": true}), 693),
        ("wilson-1x2000-0_start-farthest_braid-5", json!({"count": 1, "max_length": 1}), 10),
        ("aldous-broder-60x70-0_braid-5", json!({"count": 1, "min_length": 4000}), 1562),
    ] {
        let message = run(id, request, 2).unwrap_err().message;
        assert!(message.contains(&format!("the next {seeds} seeds")), "{id}: {message}");
    }
}

fn lines_of(request: BatchRequest, first: &str) -> Vec<serde_json::Value> {
    let mut out = Vec::new();
    request.check(first.parse().unwrap()).unwrap().write_to(&mut out, 2, |_| {}).unwrap();
    serde_json::Deserializer::from_slice(&out).into_iter().map(Result::unwrap).collect()
}

#[test]
fn no_walls_are_in_two_splits_whatever_made_them() {
    let walls_in = |split, first: &str| -> std::collections::HashSet<Vec<u8>> {
        let request = BatchRequest { count: Some(3000.into()), split: Some(split), ..BatchRequest::default() };
        lines_of(request, first)
            .iter()
            .map(|line| crate::walls_of(&crate::maze(line["id"].as_str().unwrap())))
            .collect()
    };
    let train = walls_in(mazed::Split::Train, "backtracker-3x3-0");
    let validation = walls_in(mazed::Split::Validation, "prim-3x3-1_exit-random");
    let test = walls_in(mazed::Split::Test, "wilson-3x3-1");
    assert!(
        train.is_disjoint(&test) && train.is_disjoint(&validation) && test.is_disjoint(&validation) && test.len() > 9
    );

    for (split, share) in [(mazed::Split::Train, 0.8), (mazed::Split::Validation, 0.1), (mazed::Split::Test, 0.1)] {
        let request = BatchRequest { count: Some(2000.into()), split: Some(split), ..BatchRequest::default() };
        let seeds = lines_of(request, "prim-8x8-0")[1999]["seed"].as_f64().unwrap();
        assert!((2000.0 / seeds / share - 1.0).abs() < 0.07, "{split}: {seeds}");
    }
}

#[test]
fn a_line_carries_its_drawing_and_passes_the_filter_on_decisions() {
    let request = BatchRequest {
        count: Some(20.into()),
        draw: Some(mazed::Format::Unicode),
        stats: true,
        min_decisions: Some(3),
        max_decisions: Some(4),
        ..BatchRequest::default()
    };
    for line in lines_of(request, "backtracker-6x6-0") {
        assert_eq!(line["drawing"], crate::text_of(&crate::maze(line["id"].as_str().unwrap()), mazed::Format::Unicode));
        assert!(matches!(line["stats"]["decisions"].as_u64(), Some(3 | 4)));
    }
}
