//! `/mazes/{id}`. Each handler refuses whatever is wrong before the maze is built.

use axum::extract::Request;
use axum::response::Response;

use super::answers;
use crate::error::ErrorCode;
use crate::grid::Position;
use crate::http::call::{Call, Id};
use crate::http::estimate::{self, Cost};
use crate::http::problem::Refusal;
use crate::http::reply::Reply;
use crate::http::upload::Upload;
use crate::render::media_type::JSON;
use crate::render::{self, JsonObject};

/// The steps of a larger maze would be over 100 MB of JSON.
const MOST_STEPS: usize = 4_000_000;

pub async fn show(call: Call, Id(recipe): Id) -> Result<Response, Refusal> {
    let mut query = call.query();
    let options = query.render_options()?;
    query.finish()?;
    let options = call.choose_format(options)?;
    options.check(recipe.mesh)?;
    let reply = async {
        let maze = call.stored_maze(&recipe).await?;
        answers::render(&call, maze, options).await
    };
    call.unless_cached(options.format(), reply).await
}

pub async fn path(call: Call, Id(recipe): Id) -> Result<Response, Refusal> {
    let mut query = call.query();
    let ends = query.ends()?;
    query.finish()?;
    call.require_json()?;
    ends.inside(recipe.mesh)?;
    let reply = async {
        let maze = call.stored_maze(&recipe).await?;
        answers::path(&call, maze, ends).await
    };
    call.unless_cached((), reply).await
}

pub async fn check(call: Call, Id(recipe): Id) -> Result<Response, Refusal> {
    let mut query = call.query();
    let options = query.check_options()?;
    let report = query.report_options()?;
    query.finish()?;
    let report = call.choose_report_format(report)?;
    options.require_possible(recipe.mesh)?;
    let reply = async {
        let maze = call.stored_maze(&recipe).await?;
        answers::check(&call, maze, options, report).await
    };
    call.unless_cached(report.format, reply).await
}

pub async fn grade(call: Call, Id(recipe): Id, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let options = query.grade_options()?;
    let report = query.report_options()?;
    query.finish()?;
    let report = call.choose_report_format(report)?;
    options.ends.inside(recipe.mesh)?;
    let upload = Upload::receive(&call, request).await?;
    let path = upload.text(&call).await?;
    let maze = call.stored_maze(&recipe).await?;
    answers::grade(&call, maze, Some(path), options, report).await
}

pub async fn stats(call: Call, Id(recipe): Id) -> Result<Response, Refusal> {
    let mut query = call.query();
    let ends = query.ends()?;
    let options = query.stats_options()?;
    query.finish()?;
    call.require_json()?;
    ends.inside(recipe.mesh)?;
    let reply = async {
        let maze = call.stored_maze(&recipe).await?;
        answers::stats(&call, maze, ends, options).await
    };
    call.unless_cached((), reply).await
}

pub async fn cell(call: Call, Id(recipe): Id) -> Result<Response, Refusal> {
    let mut query = call.query();
    let at: Option<Position> = query.get("at")?;
    query.finish()?;
    call.require_json()?;
    let at = at.ok_or_else(|| ErrorCode::InvalidValue.because("at is missing; give it as at=row,col"))?;
    recipe.mesh.require_cell_byte(at)?;
    let reply = async {
        let maze = call.stored_maze(&recipe).await?;
        let cell = maze.grid().surroundings(at)?;
        let reply = Reply::new(&call, JSON, Cost::default());
        reply.send(move |out, _| JsonObject::write_line(out, |object| object.fields_of(&cell))).await
    };
    call.unless_cached((), reply).await
}

/// The order of carving is not stored, so this carves the maze again.
pub async fn steps(call: Call, Id(recipe): Id) -> Result<Response, Refusal> {
    call.query().finish()?;
    call.require_json()?;
    if recipe.cells() > MOST_STEPS {
        let message = format!("the maze has {} cells; the limit for steps is {MOST_STEPS}", recipe.cells());
        return Err(ErrorCode::TooLarge.because(message).into());
    }
    let reply = Reply::new(&call, JSON, estimate::steps(&recipe)).send(move |out, cancel| {
        let steps = recipe.steps_or_cancel(cancel)?;
        JsonObject::write_line(out, |object| render::answers::steps(object, &recipe, steps))
    });
    call.unless_cached((), reply).await
}
