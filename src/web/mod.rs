//! The page's files, embedded in the binary.

const CSS: &str = "text/css; charset=utf-8";
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($name:literal, $media_type:expr) => {
        (concat!("/assets/", $name), $media_type, include_str!($name))
    };
}

/// Each file's URL, media type and content.
pub const FILES: &[(&str, &str, &str)] = &[
    ("/", "text/html; charset=utf-8", include_str!("index.html")),
    asset!("favicon.svg", "image/svg+xml"),
    asset!("controls.css", CSS),
    asset!("layout.css", CSS),
    asset!("theme.css", CSS),
    asset!("address.js", JAVASCRIPT),
    asset!("api.js", JAVASCRIPT),
    asset!("board.js", JAVASCRIPT),
    asset!("camera.js", JAVASCRIPT),
    asset!("carving.js", JAVASCRIPT),
    asset!("dom.js", JAVASCRIPT),
    asset!("download.js", JAVASCRIPT),
    asset!("exhibit.js", JAVASCRIPT),
    asset!("heat.js", JAVASCRIPT),
    asset!("keys.js", JAVASCRIPT),
    asset!("lane.js", JAVASCRIPT),
    asset!("main.js", JAVASCRIPT),
    asset!("maze.js", JAVASCRIPT),
    asset!("own.js", JAVASCRIPT),
    asset!("palette.js", JAVASCRIPT),
    asset!("pen.js", JAVASCRIPT),
    asset!("pointer.js", JAVASCRIPT),
    asset!("raster.js", JAVASCRIPT),
    asset!("recipe.js", JAVASCRIPT),
    asset!("report.js", JAVASCRIPT),
    asset!("walk.js", JAVASCRIPT),
];
