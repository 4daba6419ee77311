//! Any bytes, as a maze and as a path. The first byte picks the options.
#![no_main]

use std::io::sink;

use mazed::{
    CheckOptions, Ends, Family, Format, Maze, PictureOptions, ReadOptions, RenderOptions, ReportFormat, ReportOptions,
};

const TEXT: ReportOptions = ReportOptions { format: Some(ReportFormat::Text), points: None };

fn grade(maze: &Maze, path: Option<&[u8]>) {
    if let Ok(grade) = maze.grade(path, Ends::default()) {
        TEXT.write(&grade, maze, &mut sink()).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let options = ReadOptions {
        input: Family::ALL.get(usize::from(choice % 16)).copied(),
        wall: (choice & 16 != 0).then(|| "#1 █".into()),
        cols: (choice >= 192).then_some(4),
        ..ReadOptions::default()
    };
    grade(&Maze::generate(&"backtracker-3x4-42".parse().unwrap()), Some(text));
    let Ok(mazes) = Maze::read_all(text, &options) else { return };
    TEXT.write_all(&Maze::check_all(&mazes, CheckOptions::default()), &mazes, &mut sink()).unwrap();
    let Ok(maze) = Maze::read(text, &options) else { return };
    let is_picture = maze.read_as() == Some(Family::Png);
    assert!(
        is_picture || maze.grid().cells().len() <= 2 * text.len() + 1024,
        "the grid is out of proportion to the text"
    );
    let report = maze.check(CheckOptions::default());
    assert_eq!(report.valid, report.faults.is_empty());
    TEXT.write(&report, &maze, &mut sink()).unwrap();
    grade(&maze, None);
    _ = maze.stats(Ends::default());
    let picture = PictureOptions { scale: Some(3), heatmap: choice & 32 != 0, ..PictureOptions::default() };
    if let Ok(rendering) = maze.render(&RenderOptions { picture, ..Format::ALL[text.len() % Format::ALL.len()].into() })
    {
        rendering.write_to(&mut sink()).unwrap();
    }
});
