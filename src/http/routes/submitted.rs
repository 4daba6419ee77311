//! The same questions about a maze in the request body. It is never stored.

use std::sync::Arc;

use axum::extract::Request;
use axum::response::Response;
use bytes::Bytes;

use super::answers;
use crate::error::Error;
use crate::http::call::Call;
use crate::http::estimate;
use crate::http::problem::Refusal;
use crate::http::store::LeasedMaze;
use crate::http::upload::Upload;
use crate::maze::Maze;
use crate::read::ReadOptions;

/// An error here is the submission's fault, which a grader wants as a zero score and not as a refusal.
type Submission = Result<Arc<LeasedMaze>, Error>;

pub async fn render(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let read = query.read_options()?;
    let options = query.render_options()?;
    query.finish()?;
    let options = call.choose_format(options)?;
    let submission = receive_maze(&call, request, read).await?;
    answers::render(&call, submission?, options).await
}

pub async fn path(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let read = query.read_options()?;
    let ends = query.ends()?;
    query.finish()?;
    call.require_json()?;
    let submission = receive_maze(&call, request, read).await?;
    answers::path(&call, submission?, ends).await
}

pub async fn check(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let read = query.read_options()?;
    let options = query.check_options()?;
    let report = query.report_options()?;
    query.finish()?;
    let report = call.choose_report_format(report)?;
    match receive_maze(&call, request, read).await? {
        Ok(maze) => answers::check(&call, maze, options, report).await,
        Err(error) => answers::unreadable(&call, error, report).await,
    }
}

pub async fn grade(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let read = query.read_options()?;
    let ends = query.ends()?;
    let report = query.report_options()?;
    query.finish()?;
    let report = call.choose_report_format(report)?;
    let upload = Upload::receive(&call, request).await?;
    let (maze, path) = upload.maze_and_path(&call).await?;
    match read_maze(&call, maze, read).await? {
        Ok(maze) => answers::grade(&call, maze, path, ends, report).await,
        Err(error) => answers::unreadable(&call, error, report).await,
    }
}

pub async fn stats(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let read = query.read_options()?;
    let ends = query.ends()?;
    let options = query.stats_options()?;
    query.finish()?;
    call.require_json()?;
    let submission = receive_maze(&call, request, read).await?;
    answers::stats(&call, submission?, ends, options).await
}

async fn receive_maze(call: &Call, request: Request, options: ReadOptions) -> Result<Submission, Refusal> {
    let upload = Upload::receive(call, request).await?;
    let text = upload.text(call).await?;
    read_maze(call, text, options).await
}

async fn read_maze(call: &Call, text: Bytes, mut options: ReadOptions) -> Result<Submission, Refusal> {
    options.check()?;
    let max_cells = call.app.settings.max_cells;
    options.max_cells = Some(max_cells);
    let cost = estimate::read(&text, max_cells);
    call.app
        .work
        .run(cost, &call.deadline, move |lease, _| Ok(LeasedMaze::new(Maze::read(&text, &options)?, lease)))
        .await
}
