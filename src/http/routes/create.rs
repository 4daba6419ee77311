//! Making mazes.

use std::io;

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::batch::{Batch, BatchFormat, BatchRequest, Rounds, Search};
use crate::cancel::Cancel;
use crate::error::within;
use crate::generate::Recipe;
use crate::http::call::Call;
use crate::http::estimate::{self, Cost};
use crate::http::fields::Fields;
use crate::http::links;
use crate::http::pipe::Pipe;
use crate::http::problem::Refusal;
use crate::http::reply::Reply;
use crate::http::upload::Upload;
use crate::render::media_type::JSON;
use crate::render::{Description, JsonObject};

/// A recipe is a few fields, and is parsed on the spot.
const LARGEST_RECIPE: usize = 64 << 10;

pub async fn maze(call: Call, request: Request) -> Result<Response, Refusal> {
    let body = Upload::receive_up_to(LARGEST_RECIPE, &call, request).await?;
    let parts = body.form_parts()?;
    let mut fields = Fields::of_body(&body.bytes, &parts)?.and(call.query());
    let request = Box::new(fields.recipe_request()?);
    let filters = fields.filters()?;
    fields.finish()?;
    let first = Box::new(request.check(call.app.settings.max_cells)?);
    let recipe = find(&call, &filters, first).await?;

    let maze = call.stored_maze(&recipe).await?;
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

/// A recipe and how to write it in one URL, which leads to the recipe's id.
pub async fn redirect(call: Call) -> Result<Response, Refusal> {
    let mut query = call.query();
    let request = query.recipe_request()?;
    let filters = query.filters()?;
    let options_as_query = query.rest_as_query();
    let options = query.render_options()?;
    query.finish()?;
    let first = request.check(call.app.settings.max_cells)?;
    call.choose_format(options)?.check(first.mesh)?;

    let url = links::url(&find(&call, &filters, Box::new(first)).await?.id());
    let location = if options_as_query.is_empty() { url } else { format!("{url}?{options_as_query}") };
    // Without a seed, each request gets a new maze.
    Ok((StatusCode::FOUND, [(header::LOCATION, &*location), (header::CACHE_CONTROL, "no-store")]).into_response())
}

/// Each step of a search waits for a turn of its own.
async fn find(call: &Call, filters: &BatchRequest, first: Box<Recipe>) -> Result<Box<Recipe>, Refusal> {
    let Some(mut search) = Search::new(filters, *first)?.map(Box::new) else { return Ok(first) };
    loop {
        let cost = estimate::search(&search);
        let step = move |_lease, cancel: &Cancel| (search.step(cancel).map(|found| found.map(Box::new)), search);
        let found;
        (found, search) = call.app.work.run(cost, &call.deadline, step).await?;
        if let Some(recipe) = found? {
            return Ok(recipe);
        }
    }
}

pub async fn batch(call: Call, request: Request) -> Result<Response, Refusal> {
    let settings = &call.app.settings;
    let body = Upload::receive_up_to(LARGEST_RECIPE, &call, request).await?;
    let parts = body.form_parts()?;
    let mut fields = Fields::of_body(&body.bytes, &parts)?;
    let mut query = call.query();
    // The body's format wins over the query's.
    let format_in_query = query.take("format")?;
    fields = fields.and(query);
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
