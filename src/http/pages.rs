//! What is served as it is: the page, the API docs and the OpenAPI document.

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, get_service};
use bytes::Bytes;
use swagger_ui_dist::{ApiDefinition, OpenApiSource};

use super::{openapi, web};

const PAGE_POLICY: &str =
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// Swagger UI sets styles from its scripts.
const DOCS_POLICY: &str =
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut files = vec![
        ("/", web::HTML, Bytes::from(web::index())),
        ("/openapi.yaml", "application/yaml", Bytes::from(openapi::document())),
    ];
    files.extend(web::FILES.iter().map(|&(url, media_type, content)| (url, media_type, Bytes::from(content))));

    let mut router = Router::new();
    for (url, media_type, content) in files {
        let policy = if url.starts_with("/docs") { DOCS_POLICY } else { PAGE_POLICY };
        router = router.route(url, get(async move || file(media_type, policy, content)));
    }
    // Only the viewer's script and styles are taken. Its own page has an inline script, which the policy forbids.
    let viewer = swagger_ui_dist::generate_routes(ApiDefinition {
        uri_prefix: "/docs",
        api_definition: OpenApiSource::Uri("/openapi.yaml"),
        title: None,
    });
    router
        .route("/docs/swagger-ui-bundle.js", get_service(viewer.clone()))
        .route("/docs/swagger-ui.css", get_service(viewer))
}

fn file(media_type: &str, policy: &str, content: Bytes) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, content).into_response()
}
