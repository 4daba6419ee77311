//! What all requests share.

use std::sync::Arc;

use super::budget::Budget;
use super::observe::Observer;
use super::settings::Settings;
use super::store::Store;
use super::work::Work;

pub struct App {
    pub settings: Settings,
    pub work: Arc<Work>,
    pub store: Arc<Store>,
    /// The bodies that are still arriving count here as well as in the work's budget.
    pub arriving: Arc<Budget>,
    pub observer: Arc<Observer>,
}

impl App {
    pub fn new(settings: Settings) -> Arc<Self> {
        let work = Work::new(&settings);
        let store = Store::new(settings.store_mib << 20, work.clone());
        // Stalled uploads must leave room for the jobs, and any one upload must fit.
        let arriving = Budget::new((settings.work_mib / 2).max(2 * settings.max_body_mib) << 20);
        Arc::new(Self { settings, work, store, arriving, observer: Arc::new(Observer::new()) })
    }
}
