//! Making mazes.

use std::io;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::Response;

use crate::batch::{Batch, BatchFormat, Rounds};
use crate::cancel::Cancel;
use crate::error::within;
use crate::http::call::Call;
use crate::http::estimate::{self, Cost};
use crate::http::fields::Fields;
use crate::http::pipe::Pipe;
use crate::http::problem::Refusal;
use crate::http::reply::Reply;
use crate::http::{links, upload};
use crate::render::media_type::JSON;
use crate::render::{Description, JsonObject};

/// A recipe is a few fields, and is parsed on the spot.
const LARGEST_RECIPE: usize = 64 << 10;

pub async fn maze(call: Call, body: Body) -> Result<Response, Refusal> {
    call.query().finish()?;
    let body = upload::receive(&call.app, body, LARGEST_RECIPE).await?;
    let mut fields = Fields::of_json(&body)?;
    let request = fields.recipe_request()?;
    fields.finish()?;
    let recipe = request.check(call.app.settings.max_cells)?;

    let maze = call.stored_maze(recipe).await?;
    let description = Description::new(maze.grid(), Some(&recipe), None);
    let location = links::url(description.id.as_deref().unwrap_or_default());
    let reply = Reply::new(&call, JSON, Cost::default());
    let mut response = reply
        .send(move |out, _| JsonObject::write_line(out, |object| description.write(object, Some(links::write))))
        .await?;
    *response.status_mut() = StatusCode::CREATED;
    response.headers_mut().insert(header::LOCATION, location.try_into().expect("an id is URL-safe"));
    Ok(response)
}

pub async fn batch(call: Call, body: Body) -> Result<Response, Refusal> {
    let settings = &call.app.settings;
    let mut query = call.query();
    let format_in_query = query.get("format")?;
    query.finish()?;

    let body = upload::receive(&call.app, body, LARGEST_RECIPE).await?;
    let mut fields = Fields::of_json(&body)?;
    let recipe = fields.recipe_request()?;
    let mut request = fields.batch_request()?;
    fields.finish()?;
    // Clients that ask for `application/json` out of habit get lines of it.
    let format = call.choose(request.format.or(format_in_query), BatchFormat::ALL, BatchFormat::media_type);
    let format = format.unwrap_or(BatchFormat::Ndjson);
    request.format = Some(format);
    let batch = request.check(recipe.check(settings.max_cells)?)?;
    within("count", batch.count(), 1..=settings.max_batch)?;

    let threads = call.app.work.workers;
    let first_round = Rounds::new(&batch, threads);
    call.app.work.require_that_it_could_fit(estimate::last_round(&first_round).bytes)?;
    let reply = Reply::new(&call, format.media_type(), estimate::round(&first_round));
    reply.stream(move |pipe, cancel| write_in_turns(&batch, threads, pipe, cancel)).await
}

/// Each round waits for a turn of its own.
fn write_in_turns(batch: &Batch, threads: usize, pipe: &mut Pipe, cancel: &Cancel) -> io::Result<()> {
    let mut rounds = Rounds::new(batch, threads);
    rounds.write_next(pipe, cancel)?;
    while !rounds.is_done() {
        pipe.wait_for_step(estimate::round(&rounds))?;
        rounds.write_next(pipe, cancel)?;
    }
    Ok(())
}
