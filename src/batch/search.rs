//! The search for one maze that passes the filters: the first that a batch would have.

use std::io;

use super::plan::Batch;
use super::request::BatchRequest;
use crate::cancel::Cancel;
use crate::error::{ErrorCode, Result};
use crate::generate::Recipe;

pub struct Search {
    pub batch: Batch,
    seeds_tried: usize,
}

impl BatchRequest {
    /// The first recipe, counting up from this one's seed, whose maze passes the filters.
    ///
    /// ```
    /// use mazed::{BatchRequest, Ends, Maze};
    ///
    /// let hard = BatchRequest { min_decisions: Some(10), ..BatchRequest::default() };
    /// let recipe = hard.find("backtracker-10x10-1".parse()?)?;
    /// assert!(Maze::generate(&recipe).stats(Ends::default())?.decisions >= Some(10));
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn find(&self, first: Recipe) -> Result<Recipe> {
        let Some(mut search) = Search::new(self, first)? else { return Ok(first) };
        loop {
            let step = search.step(&Cancel::default());
            if let Some(found) = step.map_err(|error| error.downcast().expect("nobody can cancel it"))? {
                return Ok(found);
            }
        }
    }
}

impl Search {
    /// `None` if there is no filter.
    pub fn new(request: &BatchRequest, first: Recipe) -> Result<Option<Self>> {
        if request.filters() == Default::default() {
            return Ok(None);
        }
        let batch = BatchRequest { count: Some(1.into()), ..request.clone() }.check(first)?;
        Ok(Some(Self { batch, seeds_tried: 0 }))
    }

    /// Tries a few milliseconds' worth of seeds.
    pub fn step(&mut self, cancel: &Cancel) -> io::Result<Option<Recipe>> {
        let patience = self.batch.patience();
        for _ in 0..self.batch.share_size() {
            if self.seeds_tried > patience {
                let message = format!("none of the next {patience} seeds gives a maze that passes the filters");
                return Err(ErrorCode::SearchExhausted.because(message).into());
            }
            if let Some((maze, _)) = self.batch.maze_if_kept(self.seeds_tried, cancel)? {
                return Ok(maze.recipe().copied());
            }
            self.seeds_tried += 1;
        }
        Ok(None)
    }
}
