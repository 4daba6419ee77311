//! The twins of the stored reads, for a maze in the request body. It is never stored.

use std::sync::Arc;

use axum::extract::State;
use bytes::Bytes;

use super::actions::Answer;
use super::client::Client;
use super::fields::Query;
use super::problem::Refusal;
use super::spec::{Checked, Drawn, GradeBody, GradeForm, Graded, Solution, StatsBody};
use super::store::Held;
use super::upload::Upload;
use super::{App, Shared, estimate};
use crate::{CheckOptions, Ends, FormatOptions, Maze, PictureOptions, ReadOptions, ReportOptions, StatsOptions};

impl App {
    /// The inner error is the submission's fault, which a grader wants as a zero score.
    async fn read(
        &self,
        client: &Client,
        text: Bytes,
        options: ReadOptions,
    ) -> Result<crate::Result<Arc<Held>>, Refusal> {
        options.check()?;
        let options = ReadOptions { max_cells: Some(self.settings.max_cells), ..options };
        let cost = estimate::read(&text, self.settings.max_cells);
        self.work.run(cost, &client.deadline, move |lease, _| Ok(Held::new(Maze::read(&text, &options)?, lease))).await
    }

    async fn receive(
        &self,
        client: &Client,
        upload: Upload,
        options: ReadOptions,
    ) -> Result<crate::Result<Arc<Held>>, Refusal> {
        self.read(client, upload.text(&self.work, &client.deadline).await?, options).await
    }
}

/// Convert or draw a submitted maze
#[utoipa::path(
    post,
    path = "/render",
    tag = "submitted",
    operation_id = "render_maze",
    params(ReadOptions, FormatOptions, Ends, PictureOptions),
    responses(Drawn)
)]
pub async fn render(
    State(app): State<Shared>,
    client: Client,
    Query(read, output, ends, picture): Query<ReadOptions, FormatOptions, Ends, PictureOptions>,
    upload: Upload,
) -> Answer {
    let options = client.render_options(output, ends, picture)?;
    app.render(&client, app.receive(&client, upload, read).await??, options).await
}

/// Solve a submitted maze
#[utoipa::path(
    post,
    path = "/path",
    tag = "submitted",
    operation_id = "solve_maze",
    params(ReadOptions, Ends),
    responses(Solution)
)]
pub async fn path(
    State(app): State<Shared>,
    client: Client,
    Query(read, ends, ..): Query<ReadOptions, Ends>,
    upload: Upload,
) -> Answer {
    client.require_json()?;
    app.path(&client, app.receive(&client, upload, read).await??, ends).await
}

/// Check a submitted maze
///
/// In the graders' formats, an unreadable maze is a 200 with a zero score and the reason.
#[utoipa::path(
    post,
    path = "/check",
    tag = "submitted",
    operation_id = "check_maze",
    params(ReadOptions, CheckOptions, ReportOptions),
    responses(Checked)
)]
pub async fn check(
    State(app): State<Shared>,
    client: Client,
    Query(read, options, report, _): Query<ReadOptions, CheckOptions, ReportOptions>,
    upload: Upload,
) -> Answer {
    let report = client.report_options(report)?;
    match app.receive(&client, upload, read).await? {
        Ok(maze) => app.check(&client, maze, options, report).await,
        Err(error) => app.unreadable(&client, error, report).await,
    }
}

/// Grade a path through a submitted maze
///
/// The body has `maze` and `path`, as JSON fields or form parts, or is a maze that carries its path.
#[utoipa::path(post, path = "/grade", tag = "submitted", operation_id = "grade_maze_and_path", params(ReadOptions, Ends, ReportOptions), responses(Graded),
    request_body(content((GradeBody = "application/json"), (GradeForm = "multipart/form-data"), (String = "text/plain", example = "[[55,29]]"))))]
pub async fn grade(
    State(app): State<Shared>,
    client: Client,
    Query(read, ends, report, _): Query<ReadOptions, Ends, ReportOptions>,
    upload: Upload,
) -> Answer {
    let report = client.report_options(report)?;
    let (maze, path) = upload.maze_and_path(&app.work, &client.deadline).await?;
    match app.read(&client, maze, read).await? {
        Ok(maze) => app.grade(&client, maze, path, ends, report).await,
        Err(error) => app.unreadable(&client, error, report).await,
    }
}

/// Measure a submitted maze
#[utoipa::path(post, path = "/stats", tag = "submitted", operation_id = "measure_maze", params(ReadOptions, Ends, StatsOptions),
    responses((status = 200, description = "The measures.", body = StatsBody)))]
pub async fn stats(
    State(app): State<Shared>,
    client: Client,
    Query(read, ends, options, _): Query<ReadOptions, Ends, StatsOptions>,
    upload: Upload,
) -> Answer {
    client.require_json()?;
    app.stats(&client, app.receive(&client, upload, read).await??, ends, options).await
}
