//! Requests per second beside the baseline, with the server on one core and wrk on another.

use crate::service::{Service, post_new_seeds};
use crate::timing::{fresh_seed, ratio};

const SIDES: [usize; 3] = [30, 100, 1000];

/// The best of three short runs against a fresh service.
fn rate(name: &str, side: usize, tail: Option<&str>) -> f64 {
    let service = Service::start(name, Some("0"));
    let request = || {
        let Some(tail) = tail else { return post_new_seeds(side) };
        let create = |seed| {
            let created =
                service.fetch("/mazes", Some(format!(r#"{{"rows":{side},"cols":{side},"seed":{seed}}}"#).as_bytes()));
            serde_json::from_slice::<serde_json::Value>(&created).unwrap()["id"].to_string()
        };
        let ids: Vec<_> = (fresh_seed()..).take((20_000_000 / (side * side)).min(500)).map(create).collect();
        let query = if tail == "/path" { format!("?from={0},{0}", side - 1) } else { String::new() };
        let format_all = format!(
            "for i, id in ipairs({{{}}}) do all[i] = wrk.format('GET', '/mazes/' .. id .. '{tail}{query}') end",
            ids.join(",")
        );
        format!("if not all then all = {{}}; {format_all} end; return all[n % #all + 1]")
    };
    (0..3).map(|_| service.rate(&request(), 1)).fold(0.0, f64::max)
}

pub fn run(filter: &str) {
    let [ours, theirs] = ["mazed", "baseline"]
        .map(|name| Service::start(name, Some("0")).rate("return wrk.format('GET', '/healthz')", 2));
    println!("`/healthz` does {ours:.0}, and the baseline's empty route {theirs:.0}.\n");
    println!("| Request | 30x30 | 100x100 | 1000x1000 | Targets |\n|---|---|---|---|---|");
    let rows = [
        ("`POST /mazes`, a new seed each", None, [3.0, 4.0, 4.0]),
        ("`GET /mazes/{id}`", Some(""), [1.5, 4.0, 4.0]),
        ("`GET .../path`, asked before", Some("/path"), [3.0, 8.0, 8.0]),
        ("`GET .../check`, asked before", Some("/check"), [4.0, 10.0, 10.0]),
    ];
    for (name, tail, targets) in rows.into_iter().filter(|(name, ..)| name.contains(filter)) {
        let cell = |(side, target)| {
            let [ours, theirs] = ["mazed", "baseline"].map(|name| rate(name, side, tail));
            format!("{ours:.0} / {theirs:.0} = {}", ratio(ours / theirs, target))
        };
        let cells: Vec<_> = SIDES.into_iter().zip(targets).map(cell).collect();
        println!("| {name} | {} | {} |", cells.join(" | "), targets.map(|target| format!("{target}x")).join(", "));
    }
}
