//! The parts of the OpenAPI document that no Rust type of the service spells: bodies that are
//! written by hand for speed, and what all routes share.
#![expect(dead_code, reason = "these types exist to be described, and are never built")]

use std::collections::BTreeMap;

use serde_json::json;
use utoipa::openapi::path::Operation;
use utoipa::openapi::{ObjectBuilder, OpenApi, RefOr, Response, Schema};
use utoipa::{IntoParams, IntoResponses, PartialSchema, ToSchema};

use super::problem::Problem;
use crate::render::{LINKS, Summary};
use crate::{BatchRequest, Family, Format, Grade, Position, RecipeRequest, Report, Stats};

/// Generates, draws, solves, checks and grades mazes.
///
/// An id is its recipe, so any well-formed id works with no POST before it. Positions are
/// `[row, col]`, from 0. A cell is a byte: north wall 1, west 2, south 4, east 8, on the path 16,
/// exit 32, solid 64.
#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "mazed"),
    tags(
        (name = "stored", description = "Mazes generated from a recipe."),
        (name = "submitted", description = "Mazes sent in the request body, which are never stored."),
        (name = "service", description = "For operators."),
    ),
    components(schemas(Problem, MazeBody, PathBody, Report, Grade, GraderResult, TiledMap, Edges)),
)]
pub struct Root;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub struct IdParam {
    /// The algorithm, rows x cols and seed, then `_name-value` for each further option.
    #[param(example = "backtracker-3x4-42", pattern = "^[a-z-]+-[0-9]+x[0-9]+-[0-9]+(_[a-z0-9.-]+)*$")]
    id: String,
}

/// A stored maze without its cells.
#[derive(ToSchema)]
pub struct Created {
    #[serde(flatten)]
    summary: Summary,
    links: Links,
}

struct Links;

impl PartialSchema for Links {
    fn schema() -> RefOr<Schema> {
        let urls = ObjectBuilder::new().description(Some("Where to find more about a stored maze."));
        LINKS.iter().fold(urls, |urls, &(name, _)| urls.property(name, String::schema()).required(name)).into()
    }
}

impl ToSchema for Links {}

/// A maze with its cells.
#[derive(ToSchema)]
#[schema(as = Maze)]
struct MazeBody {
    #[serde(flatten)]
    summary: Summary,
    #[schema(nullable = false)]
    links: Option<Links>,
    /// Rows of cell bytes.
    cells: Vec<Vec<u32>>,
}

/// A shortest path, or the finding that there is none.
#[derive(ToSchema)]
#[schema(as = Solution)]
struct PathBody {
    found: bool,
    read_as: Option<Family>,
    from: Position,
    to: Position,
    /// The number of moves; null with no path.
    #[schema(required)]
    length: Option<usize>,
    /// One of N, W, S and E for each move.
    moves: String,
    /// Every cell, both ends included.
    path: Vec<Position>,
}

/// The stats, with the distances on request.
#[derive(ToSchema)]
#[schema(as = StatsWithDistances)]
pub struct StatsBody {
    #[serde(flatten)]
    stats: Stats,
    /// Rows of each cell's moves to the nearest exit; null where there is no way.
    distances: Option<Vec<Vec<Option<u32>>>>,
}

/// The passages in the order they were carved.
#[derive(ToSchema)]
#[schema(as = Steps)]
pub struct StepsBody {
    id: String,
    rows: usize,
    cols: usize,
    /// Pairs of the cell left and the cell entered.
    steps: Vec<Vec<Position>>,
}

/// A recipe for the first maze, and how many follow.
#[derive(ToSchema)]
#[schema(as = Batch, examples(json!({"seed": 1, "size": 10, "count": 3})))]
pub struct BatchBody {
    #[serde(flatten)]
    recipe: RecipeRequest,
    #[serde(flatten)]
    batch: BatchRequest,
}

/// A maze and a path, each as text or as JSON.
#[derive(ToSchema)]
#[schema(examples(json!({"maze": [[39, 13]], "path": "W"})))]
#[serde(deny_unknown_fields)]
pub struct GradeBody {
    maze: serde_json::Value,
    path: Option<serde_json::Value>,
}

/// A maze and a path as files.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GradeForm {
    #[schema(format = Binary)]
    maze: String,
    #[schema(format = Binary, nullable = false)]
    path: Option<String>,
}

/// A Gradescope or PrairieLearn result, with one test per check.
#[derive(ToSchema)]
struct GraderResult {
    score: f64,
    #[schema(value_type = Vec<Object>)]
    tests: (),
}

/// A map in Tiled's JSON format.
#[derive(ToSchema)]
struct TiledMap {
    tiledversion: String,
    #[schema(value_type = Vec<Object>)]
    layers: (),
}

/// Passages as pairs of positions. One on the path has a third item, `{"path": true}`.
#[derive(ToSchema)]
struct Edges(Vec<Vec<serde_json::Value>>);

/// Declares a 200 reply by its description and its schema for each media type.
macro_rules! replies {
    ($($name:ident: $description:literal => $content:expr;)*) => {$(
        pub struct $name;
        impl IntoResponses for $name {
            fn responses() -> BTreeMap<String, RefOr<Response>> {
                BTreeMap::from([("200".into(), from_json(json!({"description": $description, "content": $content})))])
            }
        }
    )*};
}

replies! {
    Drawn: "The maze. `bytes` comes with the headers `X-Maze-Rows`, `X-Maze-Cols` and `X-Maze-Start`." => {
        let others = Format::ALL.iter().map(|format| format.media_type()).filter(|&media_type| media_type != crate::render::JSON);
        let mut content = json!({"application/json": any_of(&["Maze", "TiledMap", "Edges"])});
        others.for_each(|media_type| content[media_type.split(';').next().unwrap_or_default()] = opaque(media_type));
        content
    };
    Solution: "The path. That there is none is a result too." => json!({"application/json": any_of(&["Solution"])});
    Checked: "The verdict. A faulty maze is a result too." => verdict("Report");
    Graded: "The verdict. A wrong path is a result too." => verdict("Grade");
    BatchReplies: "The mazes." => json!({"application/x-ndjson": opaque("text/"), "application/octet-stream": opaque("")});
}

fn from_json<T: serde::de::DeserializeOwned>(value: serde_json::Value) -> T {
    serde_json::from_value(value).expect("the fragment follows OpenAPI")
}

fn any_of(names: &[&str]) -> serde_json::Value {
    let references: Vec<_> = names.iter().map(|name| json!({"$ref": format!("#/components/schemas/{name}")})).collect();
    json!({"schema": if let [only] = &references[..] { only.clone() } else { json!({"anyOf": references}) }})
}

fn opaque(media_type: &str) -> serde_json::Value {
    json!({"schema": if media_type.starts_with("text/") { json!(String::schema()) } else { json!({"type": "string", "format": "binary"}) }})
}

fn verdict(name: &str) -> serde_json::Value {
    json!({"application/json": any_of(&[name, "GraderResult"]), "text/plain": opaque("text/"), "application/xml": opaque("")})
}

/// Adds what follows from a route's kind: its errors, its 304, and a body of raw text.
pub fn complete(spec: &mut OpenApi) {
    for (path, item) in spec.paths.paths.iter_mut().filter(|(path, _)| !matches!(&path[..], "/healthz" | "/metrics")) {
        if let Some(read) = &mut item.get {
            read.responses
                .responses
                .insert("304".into(), Response::new("The client's copy, named in If-None-Match, is current.").into());
            add_problems(read, &["400", "404", "406", "422", "503"]);
        }
        if let Some(post) = &mut item.post {
            let is_stored = path.contains("{id}");
            let (description, example) = match is_stored {
                true => ("Positions, moves, a marked maze or the words \"no path\".", "NNWSWNW"),
                false => ("A maze as a program printed it.", " _ _\n|_  |\n|_ _|\n"),
            };
            // Some client generators can only send text as a file.
            let content = json!({
                "text/plain": {"schema": String::schema(), "example": example},
                "application/octet-stream": opaque(""),
            });
            let text = json!({"required": true, "description": description, "content": content});
            post.request_body.get_or_insert_with(|| from_json(text));
            add_problems(post, &["400", "404", "406", "408", "413", "422", "503"]);
            post.responses.responses.retain(|status, _| is_stored || status != "404");
        }
    }
}

fn add_problems(operation: &mut Operation, statuses: &[&str]) {
    for &status in statuses {
        let description = match status {
            "400" => "The JSON or a query value cannot be parsed.",
            "404" => "The id is no recipe.",
            "406" => "No format is acceptable.",
            "408" => "The body did not arrive in time.",
            "413" => "The body is over the limit.",
            "422" => "A name is unknown, a value is out of range or over a limit, or a text cannot be read.",
            _ => "The service is overloaded; Retry-After says when to try again.",
        };
        let response =
            json!({"description": description, "content": {"application/problem+json": any_of(&["Problem"])}});
        operation.responses.responses.insert(status.into(), from_json(response));
    }
}
