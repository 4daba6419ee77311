//! The HTTP service: the only part that knows axum and tokio.

mod actions;
mod budget;
mod client;
mod connection;
pub(crate) mod estimate;
mod fields;
mod gzip;
mod observe;
mod pages;
mod parts;
mod pipe;
mod problem;
mod queue;
mod reply;
mod server;
mod settings;
mod socket;
mod spec;
mod store;
mod stored;
mod submitted;
mod upload;
mod work;

use std::sync::Arc;

use axum::Router;
use axum::response::IntoResponse;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowOrigin, Any, CorsLayer};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use server::serve;
pub use settings::Settings;
pub(crate) use settings::port;

use budget::Budget;
use observe::{Observed, Observer};
use problem::Refusal;
use store::Store;
use work::Work;

struct App {
    settings: Settings,
    store: Arc<Store>,
    /// The bodies that are still arriving count here as well as in the work's budget.
    arriving: Arc<Budget>,
    work: Arc<Work>,
    observer: Observer,
}

type Shared = Arc<App>;

/// The whole API as an axum router, for use inside another program. The limits on connections
/// belong to the server, so they are the caller's to set.
pub fn router(settings: Settings) -> Router {
    App::new(settings).router()
}

impl App {
    fn new(settings: Settings) -> Shared {
        let work = Work::new(&settings);
        let store = Store::new(settings.store_mib << 20, work.clone());
        // Stalled uploads must leave room for the jobs, and any one upload must fit.
        let arriving = Budget::new((settings.work_mib / 2).max(2 * settings.max_body_mib) << 20);
        Arc::new(Self { settings, store, arriving, work, observer: Observer::new() })
    }

    fn router(self: Shared) -> Router {
        let (api, mut spec) = OpenApiRouter::with_openapi(spec::Root::openapi())
            .routes(routes!(stored::create))
            .routes(routes!(stored::show))
            .routes(routes!(stored::path))
            .routes(routes!(stored::check))
            .routes(routes!(stored::grade))
            .routes(routes!(stored::stats))
            .routes(routes!(stored::cell))
            .routes(routes!(stored::steps))
            .routes(routes!(stored::batch))
            .routes(routes!(submitted::render))
            .routes(routes!(submitted::path))
            .routes(routes!(submitted::check))
            .routes(routes!(submitted::grade))
            .routes(routes!(submitted::stats))
            .routes(routes!(observe::health))
            .routes(routes!(observe::metrics))
            .split_for_parts();
        spec::complete(&mut spec);
        let app = self.clone();
        let routes = api
            .merge(pages::routes(&spec))
            .fallback(async || Refusal::NoRoute)
            .method_not_allowed_fallback(async || Refusal::WrongMethod)
            .layer((
                tower::layer::layer_fn(move |route| Observed(app.clone(), route)),
                CatchPanicLayer::custom(|_| Refusal::Internal.into_response()),
            ));
        let origins = self.settings.cors_origin.clone();
        let routes = match &origins[..] {
            [] => routes,
            listed => {
                let allowed = if listed.iter().any(|origin| origin == "*") {
                    AllowOrigin::any()
                } else {
                    AllowOrigin::list(origins)
                };
                routes.layer(
                    CorsLayer::new().allow_origin(allowed).allow_methods(Any).allow_headers(Any).expose_headers(Any),
                )
            }
        };
        routes.with_state(self)
    }
}
