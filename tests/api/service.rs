use crate::{MAZE, app};

#[tokio::test]
async fn the_committed_openapi_document_is_the_served_one() {
    let served = app("").get("/openapi.yaml").await;
    let committed = std::fs::read_to_string("openapi.yaml").unwrap().replace("\r\n", "\n");
    assert!(served.text() == committed, "openapi.yaml is stale: save the service's /openapi.yaml over it");
}

#[tokio::test]
async fn metrics_are_labelled_by_route_and_never_by_id() {
    let app = app("");
    app.get(MAZE).await;
    assert_eq!(app.metric(r#"mazed_requests_total{route="/mazes/{id}",status="200"}"#).await, 1.0);
    assert!(!app.get("/metrics").await.text().contains("backtracker"));
}

#[tokio::test]
async fn a_plain_request_id_is_kept_and_any_other_replaced() {
    let app = app("");
    let id =
        async |sent| app.send("GET", "/nowhere", &[("x-request-id", sent)], ()).await.header("x-request-id").to_owned();
    assert_eq!(id("job-7").await, "job-7");
    assert!(id("a \"b\"").await.parse::<u64>().is_ok());
}

#[tokio::test]
async fn other_origins_are_allowed_only_by_flag() {
    for (flags, is_allowed) in [
        ("", false),
        ("--cors-origin https://a.test", true),
        ("--cors-origin https://b.test", false),
        ("--cors-origin *", true),
    ] {
        let reply = app(flags).send("GET", MAZE, &[("origin", "https://a.test")], ()).await;
        assert_eq!(reply.headers.contains_key("access-control-allow-origin"), is_allowed, "{flags}");
    }
}

/// Follows each page's own files, and theirs.
#[tokio::test]
async fn the_pages_load_nothing_from_another_host() {
    let app = app("");
    let mut to_load = vec!["/".to_owned(), "/docs".to_owned()];
    let mut loaded = Vec::new();
    while let Some(url) = to_load.pop() {
        let file = app.get(&url).await;
        assert_eq!((file.status, file.header("x-content-type-options")), (200, "nosniff"), "{url}");
        if file.header("content-type").starts_with("text/html") {
            let policy = file.header("content-security-policy");
            assert!(policy.starts_with("default-src 'self';"));
            for source in policy.split(';').flat_map(|directive| directive.split_whitespace().skip(1)) {
                assert!(["'self'", "'none'", "'unsafe-inline'", "data:", "blob:"].contains(&source), "{source}");
            }
        }
        // The viewer's bundle is not ours to parse. The policy holds it, and the browser tests see to that.
        let openings = if url.contains("swagger") { &[][..] } else { &["src=\"", "href=\"", " from \""] };
        loaded.push(url);
        for reference in openings.iter().flat_map(|opening| file.text().split(opening).skip(1)) {
            let reference = reference.split('"').next().unwrap().replace("./", "/assets/");
            assert!(!reference.contains("//"), "{reference}");
            if reference.starts_with('/') && !loaded.contains(&reference) {
                to_load.push(reference);
            }
        }
    }
    assert!(loaded.len() > 20, "{loaded:?}");
}

#[tokio::test]
async fn the_page_lists_every_algorithm_and_format() {
    let page = app("").get("/").await;
    let algorithms = mazed::Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    for name in algorithms.chain(mazed::Format::ALL.iter().map(|format| format.name())) {
        assert!(page.text().contains(&format!(">{name}</option>")), "{name}");
    }
}

#[test]
fn the_flags_default_to_the_default_settings() {
    assert_eq!(<mazed::Settings as clap::Parser>::parse_from(["mazed", "--port", "8080"]), mazed::Settings::default());
}
