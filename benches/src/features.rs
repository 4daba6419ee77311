//! The tables of every feature: on squares of several sizes and shapes, and on the other grids.

use crate::feature::{Feature, Kind};
use crate::operations;
use crate::service::Service;

const fn kind(rows: usize, cols: usize, options: &'static str) -> Kind {
    Kind { rows, cols, options }
}

const SQUARES: [Kind; 7] = [
    kind(30, 30, ""),
    kind(100, 100, ""),
    kind(1000, 1000, ""),
    kind(4000, 4000, ""),
    kind(37, 2711, ""),
    kind(1, 3000, ""),
    kind(3000, 1, ""),
];

const OTHER_GRIDS: [Kind; 8] = [
    kind(29, 31, "_grid-hex"),
    kind(431, 613, "_grid-hex"),
    kind(23, 41, "_grid-triangle"),
    kind(389, 701, "_grid-triangle"),
    kind(17, 96, "_grid-polar"),
    kind(297, 1536, "_grid-polar"),
    kind(37, 37, "_shape-heart"),
    kind(577, 577, "_mask-3x3.557"),
];

pub fn on_squares(filter: &str) {
    table(&SQUARES, operations::all().iter().filter(|feature| feature.name.contains(filter)));
}

/// Texts, planted faults and the check of the algorithm are only about squares.
pub fn on_other_grids(filter: &str) {
    let is_for_squares = |name: &str| ["read", "check ", "check,"].iter().any(|prefix| name.starts_with(prefix));
    let applies = |name: &str| !is_for_squares(name) && name.contains(filter);
    table(&OTHER_GRIDS, operations::all().iter().filter(|feature| applies(&feature.name)));
}

fn table<'a>(kinds: &[Kind], features: impl Iterator<Item = &'a Feature>) {
    let service = Service::start("mazed", None);
    let headings = Vec::from_iter(kinds.iter().map(|kind| format!("{}x{}{}", kind.rows, kind.cols, kind.options)));
    println!("Nanoseconds per cell: library / first request / repeated request / command.\n");
    println!("| Feature | {} | MB/s at 1000x1000 |\n|---|{}---|", headings.join(" | "), "---|".repeat(kinds.len()));
    for feature in features {
        let times = Vec::from_iter(kinds.iter().map(|&kind| feature.measure(&service, kind)));
        let large = kinds.iter().position(|kind| kind.rows == 1000).filter(|_| feature.name.starts_with("read"));
        let rate = large.and_then(|nth| Some(1000.0 * times[nth].text_bytes_per_cell / times[nth].library?));
        let rate = rate.map_or(String::new(), |rate| format!("{rate:.0}"));
        println!(
            "| {} | {} | {rate} |",
            feature.name,
            Vec::from_iter(times.iter().map(|times| times.in_a_row())).join(" | ")
        );
    }
}
