//! Every feature that works on one maze.

use std::io::sink;

use mazed::{
    Algorithm, AssignedAlgorithm, CheckOptions, Ends, Family, Format, Maze, PictureOptions, ReadOptions, RenderOptions,
    ReportFormat, ReportOptions, StatsOptions,
};

use crate::feature::Feature;
use crate::texts;

const BROKEN: &str = "_braid-100_fault-island";

pub fn all() -> Vec<Feature> {
    [recipes(), formats(), questions(), grades(), readings()].into_iter().flatten().collect()
}

fn recipes() -> Vec<Feature> {
    let carving = |name: &str| {
        Feature::new(name, "/mazes/ID/cell?at=0,0", "render --id ID --format bytes", |id, _, _| {
            Maze::generate(&id.parse()?);
            Ok(())
        })
    };
    let algorithms = Algorithm::ALL.iter().map(|&algorithm| Feature { algorithm, ..carving(algorithm.name()) });
    let options = [
        ("braid", "_braid-50"),
        ("random ends", "_start-random_exit-random"),
        ("farthest ends", "_start-farthest_exit-farthest"),
    ];
    algorithms.chain(options.map(|(name, options)| Feature { options, ..carving(name) })).collect()
}

fn formats() -> Vec<Feature> {
    let drawing = |options: RenderOptions, switch: &str| {
        let format = options.output.format.unwrap();
        let [words, query, flag] = [format!(" with {switch}"), format!("&{switch}=true"), format!(" --{switch}")]
            .map(|text| if switch.is_empty() { String::new() } else { text });
        Feature::new(
            &format!("format {format}{words}"),
            &format!("/mazes/ID?format={format}{query}"),
            &format!("render --id ID --format {format}{flag}"),
            move |_, maze, _| maze.render(&options)?.write_to(&mut sink()),
        )
    };
    let mut all: Vec<Feature> = Format::ALL.iter().map(|&format| drawing(format.into(), "")).collect();
    let marked = PictureOptions { markers: Some(true), ..PictureOptions::default() };
    let heated = PictureOptions { heatmap: true, ..PictureOptions::default() };
    all.push(drawing(RenderOptions { picture: marked, ..Format::Blocks.into() }, "markers"));
    for format in [Format::Svg, Format::Png] {
        all.push(drawing(RenderOptions { solution: true, ..format.into() }, "solution"));
        all.push(drawing(RenderOptions { picture: heated, ..format.into() }, "heatmap"));
    }
    all
}

fn questions() -> Vec<Feature> {
    let check = |name: &str, options: CheckOptions, format: ReportFormat| {
        let [query, flag] = ["&algorithm=backtracker", " --algorithm backtracker"]
            .map(|text| if options.algorithm.is_some() { text } else { "" });
        let report = ReportOptions { format: Some(format), points: None };
        Feature::new(
            name,
            &format!("/mazes/ID/check?format={format}{query}"),
            &format!("check --id ID --format {format}{flag}"),
            move |_, maze, _| report.write(&maze.check(options), maze, &mut sink()),
        )
    };
    let plain = CheckOptions::default();
    let of_algorithm = CheckOptions { algorithm: Some(AssignedAlgorithm::Backtracker), ..plain };
    vec![
        Feature::new("path", "/mazes/ID/path", "path --id ID", |_, maze, _| {
            mazed::write_solution(maze, &maze.solve(Ends::default())?, &mut sink())
        }),
        check("check", plain, ReportFormat::Json),
        check("check the algorithm", of_algorithm, ReportFormat::Json),
        Feature { options: BROKEN, ..check("check, badly broken", plain, ReportFormat::Json) },
        Feature { options: BROKEN, ..check("check, as gradescope", plain, ReportFormat::Gradescope) },
        Feature::new("stats", "/mazes/ID/stats", "stats --id ID", |_, maze, _| {
            mazed::write_stats(maze, Ends::default(), StatsOptions::default(), &mut sink())
        }),
        Feature::new("steps", "/mazes/ID/steps", "", |id, _, _| mazed::write_steps(&id.parse()?, &mut sink())),
    ]
}

fn grades() -> Vec<Feature> {
    let grade = |(name, text): (&str, texts::Printer)| Feature {
        text: Some(text),
        ..Feature::new(&format!("grade {name}"), "/mazes/ID/grade", "grade --id ID", |_, maze, text| {
            maze.grade(Some(text), Ends::default())?;
            Ok(())
        })
    };
    texts::ANSWERS.into_iter().map(grade).collect()
}

fn readings() -> Vec<Feature> {
    let reading = |&(name, text, most_cells): &texts::Printed| {
        let input = (name == "blocks").then_some(Family::Blocks);
        let options = ReadOptions { input, max_cells: Some(usize::MAX), ..ReadOptions::default() };
        let [query, flag] =
            ["?input=", " --input "].map(|prefix| input.map_or(String::new(), |family| format!("{prefix}{family}")));
        let (route, command) = (format!("/check{query}"), format!("check --max-cells 99000000{flag}"));
        let read = move |_: &str, _: &Maze, text: &[u8]| Ok(Maze::read_all(text, &options).map(drop)?);
        Feature { text: Some(text), most_cells, ..Feature::new(&format!("read {name}"), &route, &command, read) }
    };
    texts::MAZES.iter().map(reading).collect()
}
