//! The replies that a stored maze and a submitted one share.

use std::io::{self, Write};
use std::sync::Arc;

use axum::http::HeaderName;
use axum::response::Response;
use bytes::Bytes;

use crate::analyze::StatsOptions;
use crate::error::Error;
use crate::grade::{CheckOptions, Outcome, Submission};
use crate::grid::Ends;
use crate::http::call::Call;
use crate::http::estimate::{self, Cost};
use crate::http::links;
use crate::http::options::GradeOptions;
use crate::http::problem::Refusal;
use crate::http::reply::Reply;
use crate::http::store::LeasedMaze;
use crate::maze::{Maze, write_solution, write_stats};
use crate::render::media_type::JSON;
use crate::render::{RenderOptions, ReportOptions};

pub async fn render(call: &Call, maze: Arc<LeasedMaze>, options: RenderOptions) -> Result<Response, Refusal> {
    let format = options.format().traits();
    let grid = maze.grid();
    let size_and_start = format.is_bare.then(|| {
        [
            ("x-maze-rows", grid.rows().to_string()),
            ("x-maze-cols", grid.cols().to_string()),
            ("x-maze-start", format!("{},{}", grid.start().row, grid.start().col)),
        ]
    });
    let mut reply = Reply::new(call, format.media_type, estimate::render(&maze, &options)?);
    reply.compresses &= !format.is_raster;
    let mut response = reply.send(move |out, _| maze.render(&options)?.with_fields(links::write).write_to(out)).await?;
    for (name, value) in size_and_start.into_iter().flatten() {
        response.headers_mut().insert(HeaderName::from_static(name), value.try_into().expect("digits are valid"));
    }
    Ok(response)
}

pub async fn path(call: &Call, maze: Arc<LeasedMaze>, ends: Ends) -> Result<Response, Refusal> {
    let reply = Reply::new(call, JSON, estimate::path(&maze, ends));
    reply.send(move |out, _| write_solution(&maze, &maze.solve(ends)?, out)).await
}

pub async fn stats(call: &Call, maze: Arc<LeasedMaze>, ends: Ends, options: StatsOptions) -> Result<Response, Refusal> {
    let reply = Reply::new(call, JSON, estimate::stats(&maze, ends, options));
    reply.send(move |out, _| write_stats(&maze, ends, options, out)).await
}

pub async fn check(
    call: &Call,
    maze: Arc<LeasedMaze>,
    options: CheckOptions,
    report: ReportOptions,
) -> Result<Response, Refusal> {
    let reply = Reply::new(call, report.format().media_type(), estimate::check(&maze, options));
    reply.send(move |out, _| report.write(&maze.check(options), &maze, out)).await
}

pub async fn grade(
    call: &Call,
    maze: Arc<LeasedMaze>,
    path: Option<Bytes>,
    GradeOptions { ends, rubric, lists_cells }: GradeOptions,
    report: ReportOptions,
) -> Result<Response, Refusal> {
    maze.require_fair_task(ends, path.is_none())?;
    let cost = estimate::grade(&maze, path.as_deref(), ends, call.app.settings.max_cells)
        + estimate::listed_cells(&maze, path.as_deref()).only_if(lists_cells);
    // The job cannot do without these, so waiting would not help it.
    let held = estimate::kept(&maze) + path.as_ref().map_or(0, Bytes::len);
    call.app.work.require_that_it_could_fit(cost.bytes + held)?;
    let grade = if lists_cells { Maze::grade_with_cells } else { Maze::grade };
    let reply = Reply::new(call, report.format().media_type(), cost);
    reply
        .send(move |out, _| match grade(&maze, path.as_deref(), ends) {
            Ok(grade) => report.write(&grade.scored_by(rubric), &maze, out),
            Err(error) => write_zero_or_refuse(error, report, out),
        })
        .await
}

/// The reply when a submitted maze cannot be read.
pub async fn unreadable(call: &Call, error: Error, report: ReportOptions) -> Result<Response, Refusal> {
    let reply = Reply::new(call, report.format().media_type(), Cost::default());
    reply.send(move |out, _| write_zero_or_refuse(error, report, out)).await
}

fn write_zero_or_refuse(error: Error, report: ReportOptions, out: &mut dyn Write) -> io::Result<()> {
    if !report.format().is_for_graders() {
        return Err(error.into());
    }
    report.write_submissions(&[Submission::of_maze(String::new(), vec![Outcome::unreadable(&error)])], out)
}
