//! Prints the tables of `docs/performance.md`. Usage: `benches/run [SECTION [ROW]]`

mod estimates;
mod features;
mod http;
mod load;
mod peers;
mod service;
mod timing;

fn main() {
    let [section, row] = [1, 2].map(|nth| std::env::args().nth(nth).unwrap_or_default());
    let sections = [
        ("peers", peers::run as fn(&str)),
        ("http", http::run),
        ("features", features::run),
        ("estimates", estimates::run),
        ("load", load::run),
    ];
    for (name, run) in sections.into_iter().filter(|(name, _)| name.contains(&section)) {
        println!("\n## {name}\n");
        run(&row);
    }
}
