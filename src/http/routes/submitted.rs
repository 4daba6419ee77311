//! The same questions about a maze in the request body. It is never stored.

use std::io::Write;
use std::sync::Arc;

use axum::extract::Request;
use axum::response::Response;
use bytes::Bytes;

use super::answers;
use crate::cancel::Cancel;
use crate::error::Error;
use crate::http::budget::Lease;
use crate::http::call::Call;
use crate::http::estimate;
use crate::http::problem::Refusal;
use crate::http::reply::Reply;
use crate::http::store::LeasedMaze;
use crate::http::upload::Upload;
use crate::maze::Maze;
use crate::read::ReadOptions;

/// An error here is the text's fault, which a grader wants as a zero score and not as a refusal.
type ReadMaze = Result<Arc<LeasedMaze>, Error>;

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
    let text = Upload::receive(&call, request).await?.text(&call).await?;
    let read_all = |text: &[u8], options: &ReadOptions, mut lease: Lease| {
        let mazes = Maze::read_all(text, options)?;
        lease.settle(mazes.iter().map(estimate::kept).sum());
        Ok((mazes, lease))
    };
    let (mazes, lease) = match read_with(&call, text, read, read_all).await? {
        Ok(read) => read,
        Err(error) => return answers::unreadable(&call, error, report).await,
    };
    let reply = Reply::new(&call, report.format().media_type(), estimate::check_all(&mazes, options));
    let write = move |out: &mut dyn Write, _: &Cancel| {
        let _held_until_written = &lease;
        match &mazes[..] {
            [maze] => report.write(&maze.check(options), maze, out),
            _ => report.write_all(&Maze::check_all(&mazes, options), &mazes, out),
        }
    };
    reply.send(write).await
}

pub async fn grade(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let read = query.read_options()?;
    let options = query.grade_options()?;
    let report = query.report_options()?;
    query.finish()?;
    let report = call.choose_report_format(report)?;
    let upload = Upload::receive(&call, request).await?;
    let (maze, path) = upload.maze_and_path(&call).await?;
    match read_maze(&call, maze, read).await? {
        Ok(maze) => answers::grade(&call, maze, path, options, report).await,
        // A maze that comes beside the path is the instructor's.
        Err(error) if path.is_some() => {
            Err(Error { message: format!("in the maze: {}", error.message), ..error }.into())
        }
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

async fn receive_maze(call: &Call, request: Request, options: ReadOptions) -> Result<ReadMaze, Refusal> {
    let upload = Upload::receive(call, request).await?;
    let text = upload.text(call).await?;
    read_maze(call, text, options).await
}

async fn read_maze(call: &Call, text: Bytes, options: ReadOptions) -> Result<ReadMaze, Refusal> {
    read_with(call, text, options, |text, options, lease| Ok(LeasedMaze::new(Maze::read(text, options)?, lease))).await
}

async fn read_with<T: Send + 'static>(
    call: &Call,
    text: Bytes,
    mut options: ReadOptions,
    read: fn(&[u8], &ReadOptions, Lease) -> Result<T, Error>,
) -> Result<Result<T, Error>, Refusal> {
    options.check()?;
    let max_cells = call.app.settings.max_cells;
    options.max_cells = Some(max_cells);
    let cost = estimate::read(&text, max_cells);
    call.app.work.run(cost, &call.deadline, move |lease, _| read(&text, &options, lease)).await
}
