//! Prints the tables of `docs/performance.md`. Usage: `benches/run [SECTION [ROW]]`

mod baseline;
mod batches;
mod estimates;
mod feature;
mod features;
mod grids;
mod http;
mod load;
mod mazeir_maze;
mod operations;
mod peers;
mod service;
mod texts;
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
        ("grids", grids::run),
        ("batches", batches::run),
        ("features", features::on_squares),
        ("other-features", features::on_other_grids),
        ("estimates", estimates::run),
        ("load", load::run),
    ];
    for (name, run) in sections.into_iter().filter(|(name, _)| name.starts_with(&section)) {
        println!("\n## {name}\n");
        run(&row);
    }
}
