//! The in-memory map. It only saves time: a miss rebuilds the maze from its id.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use prometheus_client::metrics::counter::Counter;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};

use super::Shared;
use super::budget::Lease;
use super::problem::Refusal;
use super::work::Work;
use crate::{Maze, Recipe};

/// A maze's own struct, its key and its share of the map's tables.
const OVERHEAD: usize = 768;

/// A maze that counts against the memory budget for as long as anything holds it.
pub struct Held {
    maze: Maze,
    _lease: Lease,
}

impl Held {
    pub fn new(maze: Maze, mut lease: Lease) -> Arc<Self> {
        lease.settle(maze.footprint() + OVERHEAD);
        Arc::new(Self { maze, _lease: lease })
    }
}

impl Deref for Held {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.maze
    }
}

#[derive(Clone)]
struct ByFootprint;

impl Weighter<Recipe, Arc<Held>> for ByFootprint {
    fn weight(&self, _: &Recipe, maze: &Arc<Held>) -> u64 {
        (maze.footprint() + OVERHEAD) as u64
    }
}

pub struct Store {
    mazes: Cache<Recipe, Arc<Held>, ByFootprint>,
    pub builds: Counter,
}

impl Store {
    pub fn new(bytes: usize) -> Self {
        // The cache drops an item that is heavier than a shard, and evicts a new item at once if it
        // outweighs the cold part. One shard, half of it cold, takes mazes up to half the map.
        let mut options = OptionsBuilder::new();
        options.shards(1).hot_allocation(0.5).weight_capacity(bytes as u64).estimated_items_capacity(bytes / 8192);
        let options = options.build().expect("the options are in range");
        Self {
            mazes: Cache::with_options(options, ByFootprint, Default::default(), DefaultLifecycle::default()),
            builds: Counter::default(),
        }
    }

    /// The maze, built once however many requests wait for it.
    pub async fn get(&self, work: &Work, recipe: Recipe) -> Result<Arc<Held>, Refusal> {
        let build = async {
            let carve =
                move |lease, cancel: &_| Maze::generate_or_cancel(&recipe, cancel).map(|maze| Held::new(maze, lease));
            let maze = work.run(recipe.cost(), carve).await?.map_err(|_| Refusal::Internal)?;
            self.builds.inc();
            Ok(maze)
        };
        self.mazes.get_or_insert_async(&recipe, build).await
    }

    /// The number of mazes and their bytes.
    pub fn size(&self) -> (usize, usize) {
        (self.mazes.len(), self.mazes.weight() as usize)
    }
}

/// The recipe that the URL's id spells.
pub struct Id(pub Recipe);

impl FromRequestParts<Shared> for Id {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Refusal> {
        let Path(id) = Path::<String>::from_request_parts(parts, app).await.map_err(|_| Refusal::NoRoute)?;
        Ok(Self(Recipe::from_id(&id, app.settings.max_cells)?))
    }
}
