//! Prints the tables of `docs/performance.md`. Usage: `benches/run [SECTION [ROW]]`

mod baseline;
mod estimates;
mod features;
mod grids;
mod http;
mod load;
mod mazeir_maze;
mod peers;
mod service;
mod timing;

fn main() {
    // Cargo adds `--bench`.
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    let section = words.next().unwrap_or_default();
    let row = words.next().unwrap_or_default();
    if section == "serve-baseline" {
        return baseline::serve().expect("the baseline can listen");
    }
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
