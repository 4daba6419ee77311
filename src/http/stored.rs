//! `/mazes`: making mazes, and reading the stored ones.

use std::io::Write;

use axum::extract::State;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Shared;
use super::actions::Answer;
use super::client::Client;
use super::estimate::{self, Cost};
use super::fields::{Nothing, Query, from_json};
use super::pipe::Pipe;
use super::reply::Reply;
use super::spec::{BatchBody, BatchReplies, Checked, Created, Drawn, Graded, IdParam, Solution, StatsBody, StepsBody};
use super::store::Id;
use super::upload::{RecipeBody, Upload};
use crate::batch::Rounds;
use crate::cancel::Cancel;
use crate::error::within;
use crate::render::{JSON, Pen, write_json, write_steps_or_cancel, write_summary};
use crate::{
    BatchFormat, BatchRequest, CheckOptions, Ends, ErrorCode, FormatOptions, PictureOptions, Position, RecipeRequest,
    ReportOptions, StatsOptions, Surroundings,
};

/// The steps of a larger maze would be over 100 MB of JSON.
const MOST_STEPS: usize = 4_000_000;

/// Generate a maze
///
/// The body is read as JSON whatever its Content-Type.
#[utoipa::path(post, path = "/mazes", tag = "stored", operation_id = "create_maze", request_body = RecipeRequest,
    responses((status = 201, description = "The maze is stored.", body = Created, headers(("Location" = String, description = "The maze's URL.")))))]
pub async fn create(State(app): State<Shared>, client: Client, _: Query, RecipeBody(body): RecipeBody) -> Answer {
    let (request, Nothing {}) = from_json::<RecipeRequest, _>(&body)?;
    let recipe = request.check(app.settings.max_cells)?;
    let (maze, location) = (app.store.get(recipe, &client.deadline).await?, ["/mazes/", &recipe.id()].concat());
    let describe = move |out: &mut dyn Write, _: &Cancel| {
        Pen::drawing(out, |pen| {
            write_summary(&maze, pen)?;
            pen.text("}\n");
            Ok(())
        })
    };
    let mut response = Reply::new(JSON, Cost::default()).send(&app.work, &client, describe).await?;
    *response.status_mut() = StatusCode::CREATED;
    response.headers_mut().insert(header::LOCATION, location.try_into().expect("an id is URL-safe"));
    Ok(response)
}

/// Stream many mazes
///
/// They come from consecutive seeds, in seed order, and are not stored. Each NDJSON line has
/// `remaining`, which is 0 on the last. A stream that fails breaks off without its closing chunk.
#[utoipa::path(post, path = "/mazes/batch", tag = "stored", operation_id = "create_batch", request_body = BatchBody, responses(BatchReplies))]
pub async fn batch(
    State(app): State<Shared>,
    client: Client,
    Query(BatchQuery { format }, ..): Query<BatchQuery>,
    RecipeBody(body): RecipeBody,
) -> Answer {
    let (recipe, request): (RecipeRequest, BatchRequest) = from_json(&body)?;
    let offers = [BatchFormat::Ndjson, BatchFormat::Npy];
    let format = client.choose(request.format.or(format), &offers, BatchFormat::media_type).unwrap_or(offers[0]);
    let batch = BatchRequest { format: Some(format), ..request }.check(recipe.check(app.settings.max_cells)?)?;
    within("count", batch.count(), 1..=app.settings.max_batch)?;
    let threads = app.work.workers;
    let first_round = Rounds::new(&batch, threads);
    app.work.require_that_it_could_fit(estimate::last_round(&first_round).bytes)?;
    let reply = Reply::new(format.media_type(), estimate::round(&first_round));
    let write = move |pipe: &mut Pipe, cancel: &Cancel| {
        let mut rounds = Rounds::new(&batch, threads);
        rounds.write_next(pipe, cancel)?;
        while !rounds.is_done() {
            pipe.wait_for_step(estimate::round(&rounds))?;
            rounds.write_next(pipe, cancel)?;
        }
        Ok(())
    };
    reply.stream(&app.work, &client, write).await
}

#[derive(Default, Deserialize)]
pub struct BatchQuery {
    format: Option<BatchFormat>,
}

/// Get a maze
#[utoipa::path(
    get,
    path = "/mazes/{id}",
    tag = "stored",
    operation_id = "get_maze",
    params(IdParam, FormatOptions, Ends, PictureOptions),
    responses(Drawn)
)]
pub async fn show(
    State(app): State<Shared>,
    client: Client,
    Id(recipe): Id,
    Query(output, ends, picture, _): Query<FormatOptions, Ends, PictureOptions>,
) -> Answer {
    let options = client.render_options(output, ends, picture)?;
    options.check(recipe.rows, recipe.cols)?;
    client
        .cached(options.format(), async {
            app.render(&client, app.store.get(recipe, &client.deadline).await?, options).await
        })
        .await
}

/// Get a shortest path
#[utoipa::path(
    get,
    path = "/mazes/{id}/path",
    tag = "stored",
    operation_id = "get_path",
    params(IdParam, Ends),
    responses(Solution)
)]
pub async fn path(State(app): State<Shared>, client: Client, Id(recipe): Id, Query(ends, ..): Query<Ends>) -> Answer {
    client.require_json()?;
    ends.inside(recipe.rows, recipe.cols)?;
    client.cached((), async { app.path(&client, app.store.get(recipe, &client.deadline).await?, ends).await }).await
}

/// Check a maze
///
/// The report is computed from the cells, never assumed from the recipe.
#[utoipa::path(
    get,
    path = "/mazes/{id}/check",
    tag = "stored",
    operation_id = "get_check",
    params(IdParam, CheckOptions, ReportOptions),
    responses(Checked)
)]
pub async fn check(
    State(app): State<Shared>,
    client: Client,
    Id(recipe): Id,
    Query(options, report, ..): Query<CheckOptions, ReportOptions>,
) -> Answer {
    let report = client.report_options(report)?;
    client
        .cached(report.format, async {
            app.check(&client, app.store.get(recipe, &client.deadline).await?, options, report).await
        })
        .await
}

/// Grade a path through a maze
#[utoipa::path(
    post,
    path = "/mazes/{id}/grade",
    tag = "stored",
    operation_id = "grade_path",
    params(IdParam, Ends, ReportOptions),
    responses(Graded)
)]
pub async fn grade(
    State(app): State<Shared>,
    client: Client,
    Id(recipe): Id,
    Query(ends, report, ..): Query<Ends, ReportOptions>,
    upload: Upload,
) -> Answer {
    let report = client.report_options(report)?;
    ends.inside(recipe.rows, recipe.cols)?;
    let path = upload.text(&app.work, &client.deadline).await?;
    app.grade(&client, app.store.get(recipe, &client.deadline).await?, Some(path), ends, report).await
}

/// Measure a maze
#[utoipa::path(get, path = "/mazes/{id}/stats", tag = "stored", operation_id = "get_stats", params(IdParam, Ends, StatsOptions),
    responses((status = 200, description = "The measures.", body = StatsBody)))]
pub async fn stats(
    State(app): State<Shared>,
    client: Client,
    Id(recipe): Id,
    Query(ends, options, ..): Query<Ends, StatsOptions>,
) -> Answer {
    client.require_json()?;
    ends.inside(recipe.rows, recipe.cols)?;
    client
        .cached((), async { app.stats(&client, app.store.get(recipe, &client.deadline).await?, ends, options).await })
        .await
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CellQuery {
    /// The cell, as `row,col`.
    #[param(value_type = String, required, pattern = r"^ *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *$", example = "1,2")]
    at: Option<Position>,
}

/// Get one cell's walls and neighbours
#[utoipa::path(get, path = "/mazes/{id}/cell", tag = "stored", operation_id = "get_cell", params(IdParam, CellQuery),
    responses((status = 200, description = "The cell.", body = Surroundings)))]
pub async fn cell(
    State(app): State<Shared>,
    client: Client,
    Id(recipe): Id,
    Query(CellQuery { at }, ..): Query<CellQuery>,
) -> Answer {
    client.require_json()?;
    let at = at.ok_or_else(|| ErrorCode::InvalidValue.because("at is missing; give it as at=row,col"))?.inside(
        "at",
        recipe.rows,
        recipe.cols,
    )?;
    let reply = async {
        let cell = app.store.get(recipe, &client.deadline).await?.grid.surroundings(at)?;
        Reply::new(JSON, Cost::default()).send(&app.work, &client, move |out, _| write_json(&cell, out)).await
    };
    client.cached((), reply).await
}

/// Get the passages in the order they were carved
///
/// Braiding comes last. A planted fault is not carved, so it is not among them.
#[utoipa::path(get, path = "/mazes/{id}/steps", tag = "stored", operation_id = "get_steps", params(IdParam),
    responses((status = 200, description = "The steps.", body = StepsBody)))]
pub async fn steps(State(app): State<Shared>, client: Client, Id(recipe): Id, _: Query) -> Answer {
    client.require_json()?;
    if recipe.cells() > MOST_STEPS {
        return Err(ErrorCode::TooLarge
            .because(format!("the maze has {} cells; the limit for steps is {MOST_STEPS}", recipe.cells()))
            .into());
    }
    let reply = Reply::new(JSON, estimate::steps(&recipe));
    client
        .cached((), reply.send(&app.work, &client, move |out, cancel| write_steps_or_cancel(&recipe, out, cancel)))
        .await
}
