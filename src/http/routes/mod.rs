//! The routes. `openapi.yaml` describes each of them.

mod answers;
mod create;
mod grade_batch;
mod service;
mod stored;
mod submitted;

use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use tower::layer::layer_fn;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowOrigin, Any, CorsLayer};

use crate::http::app::App;
use crate::http::observe::Observed;
use crate::http::pages;
use crate::http::problem::Refusal;
use crate::http::settings::Settings;

/// The whole API as an axum router, for use inside another program. The limits on connections
/// belong to the server, so they are the caller's to set.
///
/// ```
/// let mut settings = mazed::Settings::default();
/// settings.max_cells = 1_000_000;
/// let app = axum::Router::new().merge(mazed::router(settings));
/// ```
pub fn router(settings: Settings) -> Router {
    of_app(App::new(settings))
}

pub fn of_app(app: Arc<App>) -> Router {
    let observer = app.observer.clone();
    let routes = [
        ("/mazes", post(create::maze).get(create::redirect)),
        ("/mazes/batch", post(create::batch)),
        ("/mazes/{id}", get(stored::show)),
        ("/mazes/{id}/render", get(stored::show)),
        ("/mazes/{id}/path", get(stored::path)),
        ("/mazes/{id}/check", get(stored::check)),
        ("/mazes/{id}/grade", post(stored::grade)),
        ("/mazes/{id}/stats", get(stored::stats)),
        ("/mazes/{id}/cell", get(stored::cell)),
        ("/mazes/{id}/steps", get(stored::steps)),
        ("/render", post(submitted::render)),
        ("/path", post(submitted::path)),
        ("/check", post(submitted::check)),
        ("/grade", post(submitted::grade)),
        ("/grade/batch", post(grade_batch::grade)),
        ("/stats", post(submitted::stats)),
        ("/healthz", get(service::health)),
        ("/metrics", get(service::metrics)),
    ];
    let mut router = Router::new();
    for (path, handlers) in routes {
        router = router.route(&format!("{path}/"), handlers.clone()).route(path, handlers);
    }
    router = router
        .merge(pages::routes())
        .fallback(async || Refusal::NoRoute)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer((
            layer_fn(move |route| Observed { observer: observer.clone(), route }),
            CatchPanicLayer::custom(|_| Refusal::Internal.into_response()),
        ));
    if !app.settings.cors_origin.is_empty() {
        router = router.layer(cors(&app.settings.cors_origin));
    }
    router.with_state(app)
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let allows_any = origins.iter().any(|origin| origin == "*");
    let allowed = if allows_any { AllowOrigin::any() } else { AllowOrigin::list(origins.to_vec()) };
    CorsLayer::new().allow_origin(allowed).allow_methods(Any).allow_headers(Any).expose_headers(Any)
}
