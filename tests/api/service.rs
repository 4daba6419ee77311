use crate::{MAZE, app};

#[tokio::test]
async fn the_committed_openapi_document_is_the_served_one() {
    let served = app("").get("/openapi.yaml").await;
    let committed = std::fs::read_to_string("openapi.yaml").unwrap().replace("\r\n", "\n");
    assert!(served.text() == committed, "openapi.yaml is stale: save the service's /openapi.yaml over it");
    assert!(mazed::Algorithm::ALL.iter().all(|algorithm| committed.contains(&format!("- {}\n", algorithm.name()))));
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

#[tokio::test]
async fn the_pages_load_nothing_from_another_host() {
    for url in ["/", "/docs", "/docs/swagger-initializer.js"] {
        let page = app("").get(url).await;
        assert!(page.status == 200 && page.header("content-security-policy").starts_with("default-src 'self'"));
        assert_eq!(page.header("x-content-type-options"), "nosniff");
    }
}
