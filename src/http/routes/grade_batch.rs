//! `POST /grade/batch`: many answers in one request.

use std::io::{self, Write};

use axum::extract::Request;
use axum::response::Response;

use crate::batch::{BatchFormat, GradeBatch, Step};
use crate::http::call::Call;
use crate::http::estimate::{self, Cost};
use crate::http::pipe::Pipe;
use crate::http::problem::Refusal;
use crate::http::reply::Reply;
use crate::http::upload::Upload;

/// Small steps share a turn until their estimates add up to this.
const TURN: Cost = Cost::new(20_000_000, 512 << 10);

pub async fn grade(call: Call, request: Request) -> Result<Response, Refusal> {
    let mut query = call.query();
    let rubric = query.rubric()?;
    query.finish()?;
    let lines = Upload::receive(&call, request).await?.text(&call).await?;
    let max_cells = call.app.settings.max_cells;
    let batch = GradeBatch { rubric, max_cells: Some(max_cells) };
    let mut turns = Turns { left: TURN, held_bytes: 0, line_bytes: 0, max_cells };
    let reply = Reply::new(&call, BatchFormat::Ndjson.media_type(), TURN);
    reply
        .stream(move |pipe, cancel| {
            batch.write_in_steps(&lines, pipe, cancel, |pipe, step| turns.wait_for(step, pipe)).map(drop)
        })
        .await
}

struct Turns {
    /// What this turn may still take.
    left: Cost,
    /// The last maze, which is kept from line to line.
    held_bytes: usize,
    line_bytes: usize,
    max_cells: usize,
}

impl Turns {
    fn wait_for(&mut self, step: Step, pipe: &mut Pipe) -> io::Result<()> {
        let own_cost = match step {
            Step::Parse(line) => {
                let cost = estimate::unwrap(line);
                self.line_bytes = cost.bytes;
                Cost::new(cost.nanos, 0)
            }
            Step::Carve(recipe) => {
                self.held_bytes = 0;
                estimate::generate(recipe)
            }
            Step::Grade(maze, answer, ends) => {
                self.held_bytes = estimate::kept(maze);
                estimate::grade(maze, Some(answer), ends, self.max_cells)
            }
        };
        let cost = own_cost + Cost::new(0, self.held_bytes + self.line_bytes);
        if cost.nanos > self.left.nanos || cost.bytes > self.left.bytes {
            self.left = Cost::new(cost.nanos.max(TURN.nanos), cost.bytes.max(self.left.bytes));
            pipe.flush()?;
            pipe.wait_for_step(self.left).inspect_err(|_| self.left = Cost::default())?;
        }
        self.left.nanos -= cost.nanos;
        Ok(())
    }
}
