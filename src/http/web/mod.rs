//! The page's files, embedded in the binary.

use crate::generate::{Algorithm, Defect, Shape};
use crate::grid::Family;
use crate::render::Format;

pub const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($name:literal, $media_type:expr) => {
        (concat!("/assets/", $name), $media_type, include_str!($name))
    };
}

/// Each file's URL, media type and content.
pub const FILES: &[(&str, &str, &str)] = &[
    ("/docs", HTML, include_str!("docs.html")),
    ("/docs/", HTML, include_str!("docs.html")),
    ("/docs/docs.js", JAVASCRIPT, include_str!("docs.js")),
    asset!("favicon.svg", "image/svg+xml"),
    asset!("controls.css", CSS),
    asset!("layout.css", CSS),
    asset!("theme.css", CSS),
    asset!("actions.js", JAVASCRIPT),
    asset!("address.js", JAVASCRIPT),
    asset!("answers.js", JAVASCRIPT),
    asset!("api.js", JAVASCRIPT),
    asset!("board.js", JAVASCRIPT),
    asset!("camera.js", JAVASCRIPT),
    asset!("carving.js", JAVASCRIPT),
    asset!("command.js", JAVASCRIPT),
    asset!("dom.js", JAVASCRIPT),
    asset!("download.js", JAVASCRIPT),
    asset!("errors.js", JAVASCRIPT),
    asset!("faults.js", JAVASCRIPT),
    asset!("heat.js", JAVASCRIPT),
    asset!("id.js", JAVASCRIPT),
    asset!("keys.js", JAVASCRIPT),
    asset!("latest.js", JAVASCRIPT),
    asset!("main.js", JAVASCRIPT),
    asset!("mask.js", JAVASCRIPT),
    asset!("mistake.js", JAVASCRIPT),
    asset!("opening.js", JAVASCRIPT),
    asset!("outline.js", JAVASCRIPT),
    asset!("overlay.js", JAVASCRIPT),
    asset!("own.js", JAVASCRIPT),
    asset!("painter.js", JAVASCRIPT),
    asset!("palette.js", JAVASCRIPT),
    asset!("paper.js", JAVASCRIPT),
    asset!("pointer.js", JAVASCRIPT),
    asset!("polygons.js", JAVASCRIPT),
    asset!("raster.js", JAVASCRIPT),
    asset!("recipe.js", JAVASCRIPT),
    asset!("report.js", JAVASCRIPT),
    asset!("scene.js", JAVASCRIPT),
    asset!("solution.js", JAVASCRIPT),
    asset!("squares.js", JAVASCRIPT),
    asset!("state.js", JAVASCRIPT),
    asset!("status.js", JAVASCRIPT),
    asset!("textbox.js", JAVASCRIPT),
    asset!("tracing.js", JAVASCRIPT),
    asset!("transfer.js", JAVASCRIPT),
    asset!("types.js", JAVASCRIPT),
    asset!("walk.js", JAVASCRIPT),
];

/// The page, with its lists filled in from the registrations.
pub fn index() -> String {
    // People look for pictures and drawings first.
    let mut formats = Format::ALL.to_vec();
    formats.sort_by_key(|format| (!format.traits().is_picture, !format.media_type().starts_with("text/")));
    let mut families = Family::ALL.to_vec();
    families.sort_by_key(|family| !family.is_drawing());
    include_str!("index.html")
        .replace("<!-- algorithms -->", &options(Algorithm::ALL, algorithm_attributes))
        .replace("<!-- defects -->", &options(Defect::ALL, |_| String::new()))
        .replace("<!-- shapes -->", &options(Shape::ALL, |_| String::new()))
        .replace("<!-- families -->", &options(&families, |_| String::new()))
        .replace("<!-- formats -->", &options(&formats, format_attributes))
}

/// Our own names have nothing in them to escape.
fn options<T: Copy + std::fmt::Display>(values: &[T], attributes: impl Fn(T) -> String) -> String {
    values.iter().map(|&value| format!("<option{}>{value}</option>", attributes(value))).collect()
}

fn algorithm_attributes(algorithm: Algorithm) -> String {
    if algorithm.traits().takes_newest { " data-takes-newest".to_owned() } else { String::new() }
}

fn format_attributes(format: Format) -> String {
    let traits = format.traits();
    let flags = [
        (" data-picture", traits.is_picture),
        (" data-printed", traits.is_printed),
        (" data-any-grid", traits.is_for_any_grid),
        (" data-drawing", traits.has_markers && format.media_type().starts_with("text/")),
    ];
    let flags: String = flags.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect();
    format!(" data-extension=\"{}\"{flags}", format.extension())
}
