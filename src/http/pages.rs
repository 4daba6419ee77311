//! What is served as it is: the page, the API docs and the OpenAPI document.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;

use super::Shared;
use super::problem::Refusal;

const PAGE_POLICY: &str =
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// Swagger UI sets styles from its scripts.
const DOCS_POLICY: &str =
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

pub fn routes(spec: &utoipa::openapi::OpenApi) -> Router<Shared> {
    let yaml = Bytes::from(spec.to_yaml().expect("the document is plain data"));
    let router = Router::new()
        .route("/openapi.yaml", get(async move || file("application/yaml", PAGE_POLICY, yaml)))
        .route("/docs", get(async || docs_file("index.html")))
        .route("/docs/", get(async || docs_file("index.html")))
        .route(
            "/docs/{file}",
            get(async |name: Result<Path<String>, _>| docs_file(&name.map_err(|_| Refusal::NoRoute)?)),
        );
    crate::web::FILES.iter().fold(router, |router, &(url, media_type, content)| {
        router.route(url, get(async move || file(media_type, PAGE_POLICY, Bytes::from_static(content.as_bytes()))))
    })
}

fn file(media_type: &str, policy: &str, content: Bytes) -> Response {
    let headers: [(HeaderName, &str); 5] = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, content).into_response()
}

fn docs_file(name: &str) -> Result<Response, Refusal> {
    let config = Arc::new(utoipa_swagger_ui::Config::from("/openapi.yaml").validator_url("none").use_base_layout());
    let found = utoipa_swagger_ui::serve(name, config).map_err(|_| Refusal::Internal)?.ok_or(Refusal::NoRoute)?;
    let content = match found.bytes {
        // The viewer links its files relative to /docs/, and the page is also served at /docs.
        page if name == "index.html" => {
            String::from_utf8_lossy(&page).replacen("<head>", "<head><base href=\"/docs/\">", 1).into()
        }
        std::borrow::Cow::Borrowed(embedded) => Bytes::from_static(embedded),
        std::borrow::Cow::Owned(generated) => generated.into(),
    };
    Ok(file(&found.content_type, DOCS_POLICY, content))
}
