//! The in-memory map. It only saves time: a miss rebuilds the maze from its id.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use futures_util::future::{self, BoxFuture, WeakShared};
use prometheus_client::metrics::counter::Counter;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};

use super::budget::Lease;
use super::estimate;
use super::problem::Refusal;
use super::work::{Deadline, Work};
use crate::cancel::Cancel;
use crate::generate::Recipe;
use crate::maze::Maze;

/// The map sizes its tables for mazes of this many bytes, and grows them for smaller ones.
const USUAL_MAZE_BYTES: usize = 8192;

/// A maze that counts against the memory budget for as long as anything holds it.
pub struct LeasedMaze {
    maze: Maze,
    _lease: Lease,
}

impl LeasedMaze {
    pub fn new(maze: Maze, mut lease: Lease) -> Arc<Self> {
        lease.settle(estimate::kept(&maze));
        Arc::new(Self { maze, _lease: lease })
    }
}

impl Deref for LeasedMaze {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.maze
    }
}

#[derive(Clone)]
struct ByFootprint;

impl Weighter<Recipe, Arc<LeasedMaze>> for ByFootprint {
    fn weight(&self, _: &Recipe, maze: &Arc<LeasedMaze>) -> u64 {
        estimate::kept(maze) as u64
    }
}

type Build = BoxFuture<'static, Result<Arc<LeasedMaze>, Refusal>>;

pub struct Store {
    work: Arc<Work>,
    /// A build goes on for as long as any request waits for it.
    under_way: Mutex<HashMap<Recipe, WeakShared<Build>>>,
    mazes: Cache<Recipe, Arc<LeasedMaze>, ByFootprint>,
    pub builds: Counter,
}

impl Store {
    pub fn new(bytes: usize, work: Arc<Work>) -> Arc<Self> {
        // The cache drops an item that is heavier than a shard, and evicts a new item at once if it
        // outweighs the cold part. One shard, half of it cold, takes mazes up to half the map.
        let mut options = OptionsBuilder::new();
        options
            .shards(1)
            .hot_allocation(0.5)
            .weight_capacity(bytes as u64)
            .estimated_items_capacity(bytes / USUAL_MAZE_BYTES);
        let options = options.build().expect("the options are in range");
        let store = Arc::new(Self {
            work,
            under_way: Mutex::default(),
            mazes: Cache::with_options(options, ByFootprint, Default::default(), DefaultLifecycle::default()),
            builds: Counter::default(),
        });
        let weak = Arc::downgrade(&store);
        let make_room = move |bytes| _ = weak.upgrade().map(|store| store.drop_idle_mazes(bytes));
        _ = store.work.make_room.set(Box::new(make_room));
        store
    }

    /// A full map must not shut a large job out for ever. It stays whole unless the job would then fit.
    fn drop_idle_mazes(&self, bytes: usize) {
        if self.bytes() < bytes as u64 {
            return;
        }
        let wanted = Cell::new(bytes);
        self.mazes.retain(|_, maze| {
            let is_dropped = wanted.get() > 0 && Arc::strong_count(maze) == 1;
            if is_dropped {
                wanted.set(wanted.get().saturating_sub(estimate::kept(maze)));
            }
            !is_dropped
        });
    }

    /// The maze, built once and under one deadline, however many requests wait for it.
    pub async fn get(self: &Arc<Self>, recipe: &Recipe, deadline: &Deadline) -> Result<Arc<LeasedMaze>, Refusal> {
        if let Some(maze) = self.mazes.get(recipe) {
            return Ok(maze);
        }
        if Work::is_inline(estimate::generate(recipe)) {
            return self.build(recipe).await;
        }
        self.work.in_time(deadline, self.join_or_start_build(*recipe)).await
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
                None => store.build(&recipe).await,
            }
        };
        let build = build.boxed().shared();
        under_way.extend(build.downgrade().map(|weak| (recipe, weak)));
        build
    }

    async fn build(&self, recipe: &Recipe) -> Result<Arc<LeasedMaze>, Refusal> {
        let own_recipe = Box::new(*recipe);
        let carve = move |lease, cancel: &Cancel| {
            Maze::generate_or_cancel(&own_recipe, cancel).map(|maze| LeasedMaze::new(maze, lease))
        };
        let carved = self.work.run(estimate::generate(recipe), &Deadline::default(), carve).await?;
        let maze = carved.expect("a job is only cancelled when nobody waits for it");
        self.builds.inc();
        self.mazes.insert(*recipe, maze.clone());
        Ok(maze)
    }

    pub fn maze_count(&self) -> usize {
        self.mazes.len()
    }

    pub fn bytes(&self) -> u64 {
        self.mazes.weight()
    }
}
