//! The in-memory map. It only saves time: a miss rebuilds the maze from its id.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use futures_util::FutureExt;
use futures_util::future::{self, BoxFuture, WeakShared};
use prometheus_client::metrics::counter::Counter;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};

use super::budget::Lease;
use super::problem::Refusal;
use super::work::{Deadline, Work};
use super::{Shared, estimate};
use crate::cancel::Cancel;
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

type Build = BoxFuture<'static, Result<Arc<Held>, Refusal>>;

pub struct Store {
    work: Arc<Work>,
    /// A build goes on for as long as any request waits for it.
    under_way: Mutex<HashMap<Recipe, WeakShared<Build>>>,
    mazes: Cache<Recipe, Arc<Held>, ByFootprint>,
    pub builds: Counter,
}

impl Store {
    pub fn new(bytes: usize, work: Arc<Work>) -> Arc<Self> {
        // The cache drops an item that is heavier than a shard, and evicts a new item at once if it
        // outweighs the cold part. One shard, half of it cold, takes mazes up to half the map.
        let mut options = OptionsBuilder::new();
        options.shards(1).hot_allocation(0.5).weight_capacity(bytes as u64).estimated_items_capacity(bytes / 8192);
        let options = options.build().expect("the options are in range");
        Arc::new(Self {
            work,
            under_way: Mutex::default(),
            mazes: Cache::with_options(options, ByFootprint, Default::default(), DefaultLifecycle::default()),
            builds: Counter::default(),
        })
    }

    /// The maze, built once and under one deadline, however many requests wait for it.
    pub async fn get(self: &Arc<Self>, recipe: Recipe, deadline: &Deadline) -> Result<Arc<Held>, Refusal> {
        if let Some(maze) = self.mazes.get(&recipe) {
            return Ok(maze);
        }
        if Work::is_inline(estimate::generate(&recipe)) {
            return self.build(recipe).await;
        }
        self.work.in_time(deadline, self.join_or_start_build(recipe)).await
    }

    fn join_or_start_build(self: &Arc<Self>, recipe: Recipe) -> future::Shared<Build> {
        let mut under_way = self.under_way.lock().expect("no holder panics");
        under_way.retain(|_, build| build.upgrade().is_some());
        if let Some(build) = under_way.get(&recipe).and_then(WeakShared::upgrade) {
            return build;
        }
        let store = self.clone();
        let build = async move {
            // Another build may have ended since this request looked.
            match store.mazes.get(&recipe) {
                Some(maze) => Ok(maze),
                None => store.build(recipe).await,
            }
        };
        let build = build.boxed().shared();
        under_way.extend(build.downgrade().map(|weak| (recipe, weak)));
        build
    }

    async fn build(&self, recipe: Recipe) -> Result<Arc<Held>, Refusal> {
        let carve =
            move |lease, cancel: &Cancel| Maze::generate_or_cancel(&recipe, cancel).map(|maze| Held::new(maze, lease));
        let carved = self.work.run(estimate::generate(&recipe), &Deadline::default(), carve).await?;
        let maze = carved.expect("a job is only cancelled when nobody waits for it");
        self.builds.inc();
        self.mazes.insert(recipe, maze.clone());
        Ok(maze)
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
