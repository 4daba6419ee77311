use std::io::Read;

use serde_json::json;

use crate::{MAZE, app};

#[tokio::test]
async fn a_post_makes_a_maze_whose_links_work() {
    let app = app("");
    let created = app.post("/mazes", r#"{"seed": "42", "height": 3, "width": 4}"#).await;
    assert_eq!((created.status, created.header("location")), (201, MAZE));
    let mut expected = created.json();
    expected["cells"] = json!([[35, 9, 3, 9], [10, 6, 12, 10], [14, 7, 5, 12]]);
    assert_eq!(app.get(MAZE).await.json(), expected);
    for link in ["path", "check", "stats", "steps"] {
        assert_eq!(app.get(expected["links"][link].as_str().unwrap()).await.status, 200);
    }
}

#[tokio::test]
async fn seeds_stay_exact_and_a_picked_one_suits_javascript() {
    let app = app("");
    assert_eq!(
        app.post("/mazes", r#"{"seed": 9007199254740993, "size": 2}"#).await.json()["seed"],
        9007199254740993u64
    );
    let [one, other] = [app.post("/mazes", r#"{"size": 2}"#).await, app.post("/mazes", r#"{"size": 2}"#).await]
        .map(|reply| reply.json()["seed"].as_u64().unwrap());
    assert!(one != other && one.max(other) < 1 << 53);
}

#[tokio::test]
async fn options_append_to_the_id_and_defaults_do_not() {
    let app = app("");
    let id = async |body: &'static str| app.post("/mazes", body).await.json()["id"].clone();
    assert_eq!(id(r#"{"seed":0,"size":3,"start":[2,2],"exit":[0,0],"braid":0}"#).await, "backtracker-3x3-0");
    assert_eq!(
        id(r#"{"seed":0,"size":3,"algorithm":"aldous-broder","start":"farthest","exit":[1,2]}"#).await,
        "aldous-broder-3x3-0_start-farthest_exit-1.2"
    );
}

#[tokio::test]
async fn the_path_and_the_cell_follow_the_contract() {
    let app = app("");
    let path = json!([[2, 3], [1, 3], [0, 3], [0, 2], [1, 2], [1, 1], [0, 1], [0, 0]]);
    let expected = json!({"found": true, "from": [2, 3], "to": [0, 0], "length": 7, "moves": "NNWSWNW", "path": path});
    assert_eq!(app.get(&format!("{MAZE}/path")).await.json(), expected);
    assert_eq!(app.get(&format!("{MAZE}/path?from=0,0")).await.json()["path"], json!([[0, 0]]));
    assert_eq!(app.get("/mazes/backtracker-2x5-0/path?from=1,4").await.json()["found"], true);
    assert_eq!(app.post("/path", "[[47,15]]").await.json()["found"], false);
    let cell = json!({"at": [0, 1], "cell": 9, "walls": ["north", "east"], "neighbors": ["west", "south", "east"], "connected_neighbors": ["west", "south"]});
    assert_eq!(app.get(&format!("{MAZE}/cell?at=0,1")).await.json(), cell);
}

#[tokio::test]
async fn format_wins_over_accept() {
    let app = app("");
    for (query, accept, media_type) in [
        ("", "text/html,*/*;q=0.8", "application/json"),
        ("", "text/plain", "text/plain; charset=utf-8"),
        ("", "image/png, */*", "image/png"),
        ("", "image/png;q=0.5, image/*", "image/svg+xml"),
        ("", "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2", "application/json"),
        ("", "text/plain, application/json; charset=utf-8", "application/json"),
        ("", "application/json;q=0, */*", "application/octet-stream"),
        ("?format=bytes", "text/plain", "application/octet-stream"),
    ] {
        assert_eq!(
            app.send("GET", &format!("{MAZE}{query}"), &[("accept", accept)], ()).await.header("content-type"),
            media_type
        );
    }
    let bytes = app.get(&format!("{MAZE}?format=bytes&from=0,1")).await;
    assert_eq!(
        (&bytes.bytes[..3], bytes.header("x-maze-rows"), bytes.header("x-maze-cols")),
        (&[51, 25, 3][..], "3", "4")
    );
    assert!(app.get(&format!("{MAZE}?format=ascii&from=0,1")).await.text().starts_with("+---+---+---+---+\n| *   * |"));
}

#[tokio::test]
async fn a_tag_saves_the_second_transfer_and_differs_by_format() {
    let app = app("");
    let first = app.get(MAZE).await;
    let held = ("if-none-match", first.header("etag"));
    assert!(first.header("cache-control").contains("max-age") && first.header("vary").contains("accept"));
    let again = app.send("GET", MAZE, &[held], ()).await;
    assert_eq!((again.status, again.bytes.len(), again.header("etag")), (304, 0, held.1));
    assert_eq!(app.send("GET", MAZE, &[held, ("accept", "text/plain")], ()).await.status, 200);
}

#[tokio::test]
async fn an_id_gives_the_same_bytes_after_eviction_and_restart() {
    let (app, restarted, url) = (app("--store-mib 1"), app(""), "/mazes/prim-100x100-0");
    let first = app.get(url).await.bytes;
    for seed in 1..400 {
        // A second read makes each newcomer as worth keeping as the first.
        for _ in 0..2 {
            app.get(&format!("/mazes/prim-100x100-{seed}/cell?at=0,0")).await;
        }
    }
    let builds = app.metric("mazed_store_builds_total").await;
    assert!(app.get(url).await.bytes == first && restarted.get(url).await.bytes == first);
    assert_eq!(app.metric("mazed_store_builds_total").await, builds + 1.0);
    assert!(app.metric("mazed_store_bytes").await <= 1048576.0);
    assert_eq!(app.metric("mazed_memory_bytes").await, app.metric("mazed_store_bytes").await);
}

#[tokio::test]
async fn many_requests_for_one_missing_maze_build_it_once() {
    let app = app("");
    let requests = (0..20)
        .map(|_| app.clone())
        .map(|app| tokio::spawn(async move { app.get("/mazes/kruskal-500x500-1/cell?at=0,0").await.status }));
    for request in requests.collect::<Vec<_>>() {
        assert_eq!(request.await.unwrap(), 200);
    }
    assert_eq!(app.metric("mazed_store_builds_total").await, 1.0);
}

#[tokio::test]
async fn a_full_map_makes_room_for_a_large_job() {
    let app = app("--store-mib 8 --work-mib 8");
    for seed in 0..500 {
        app.get(&format!("/mazes/binary-tree-100x100-{seed}/cell?at=0,0")).await;
    }
    assert!(app.metric("mazed_store_bytes").await > 7e6);
    assert_eq!(app.get("/mazes/kruskal-850x850-1/cell?at=0,0").await.status, 200);
    assert!(app.metric("mazed_store_bytes").await > 3e6);
}

#[tokio::test]
async fn a_full_map_still_keeps_a_large_newcomer() {
    let app = app("--store-mib 1");
    for id in (0..300)
        .map(|seed| format!("prim-100x100-{}", seed / 3))
        .chain(["prim-500x500-1".into(), "prim-500x500-1".into()])
    {
        app.get(&format!("/mazes/{id}/cell?at=0,0")).await;
    }
    assert_eq!(app.metric("mazed_store_builds_total").await, 101.0);
}

#[tokio::test]
async fn a_compressed_reply_unpacks_to_the_plain_one() {
    let app = app("");
    for url in ["/mazes/eller-60x60-1", "/mazes/eller-700x700-1"] {
        let (packed, mut unpacked) = (app.send("GET", url, &[("accept-encoding", "br, gzip")], ()).await, Vec::new());
        flate2::read::GzDecoder::new(&packed.bytes[..]).read_to_end(&mut unpacked).unwrap();
        assert!(packed.header("content-encoding") == "gzip" && unpacked == app.get(url).await.bytes);
    }
}

#[tokio::test]
async fn a_batch_streams_and_leaves_the_map_alone() {
    let app = app("");
    let batch = app.post("/mazes/batch", r#"{"seed": 1, "size": 10, "count": 3000}"#).await;
    assert_eq!((batch.header("content-type"), batch.text().lines().count()), ("application/x-ndjson", 3000));
    assert_eq!(app.metric("mazed_store_mazes").await, 0.0);
}

#[tokio::test]
async fn an_option_either_changes_a_format_or_is_refused() {
    let app = app("");
    let options =
        ["scale=3", "wall_size=5", "wall_color=red", "background=red", "heatmap=true", "doors=true", "markers=true"];
    for format in mazed::Format::ALL {
        let url = format!("{MAZE}?format={format}");
        let plain = app.get(&format!("{url}&markers=false&doors=false")).await;
        for option in options {
            let reply = app.get(&format!("{url}&{option}")).await;
            let is_refused = reply.status == 422 && reply.text().contains("it works in: ");
            let always_has_it = matches!((format.name(), option), ("tiled", "markers=true") | ("pdf", "doors=true"));
            assert!(
                is_refused || (reply.status == 200 && (reply.bytes != plain.bytes || always_has_it)),
                "{format} {option}"
            );
        }
        let key = app.get(&format!("{url}&solution=true")).await.bytes;
        assert!(key == app.get(&format!("{url}&from=2,3")).await.bytes && key != app.get(&url).await.bytes, "{format}");
    }
}

#[tokio::test]
async fn a_recipe_comes_as_json_as_a_form_or_in_the_query() {
    let app = app("");
    let form = "--b\r\nContent-Disposition: form-data; name=\"size\"\r\n\r\n4\r\n--b--\r\n";
    let as_form = [("content-type", "multipart/form-data; boundary=b")];
    for reply in [
        app.post("/mazes/", r#"{"size": 4, "seed": 7, "algorithm": "Prim", "start": "(1,2)"}"#).await,
        app.post("/mazes", "size=4&seed=7&algorithm=PRIM&start=%5B1%2C2%5D\n").await,
        app.post("/mazes?size=4&seed=7&algorithm=prim&start=1,2", "").await,
        app.send("POST", "/mazes?seed=7&algorithm=prim&start=(1,%202)", &as_form, form).await,
    ] {
        assert_eq!(reply.json()["id"], "prim-4x4-7_start-1.2", "{}", reply.text());
    }
    assert!(app.post("/mazes?size=4", "size=5").await.text().contains("duplicate"));
    assert_eq!(app.post("/mazes", "size=4&sead=1").await.json()["code"], "unknown_field");
    assert_eq!(app.post("/mazes/batch?count=3", "size=4&solutions=1").await.text().matches("\"solution\"").count(), 3);
}

#[tokio::test]
async fn other_spellings_of_a_request_get_the_same_reply() {
    let app = app("");
    let usual = app.get(&format!("{MAZE}?format=png&doors=true&from=1,1")).await;
    for tail in ["/?format=PNG&doors=1&from=(1,1)", "/render?format=Png&doors=True&from=%5B1,1%5D&heatmap=0"] {
        assert_eq!(app.get(&format!("{MAZE}{tail}")).await.bytes, usual.bytes, "{tail}");
    }
    let browser =
        [("accept", "text/html,application/xhtml+xml,application/xml;q=0.9,image/png,image/svg+xml,*/*;q=0.8")];
    for url in [MAZE.to_owned(), format!("{MAZE}/check/")] {
        assert_eq!(app.send("GET", &url, &browser, ()).await.header("content-type"), "application/json");
    }
    assert_eq!(app.get("/mazes/PRIM-3x4-1").await.status, 404);
}

#[tokio::test]
async fn one_url_leads_to_the_recipes_id_and_keeps_the_options() {
    let app = app("");
    let reply = app.get("/mazes?rows=3&format=svg&cols=4&seed_phrase=hw8/alice&wall_color=%23123456").await;
    let location = "/mazes/backtracker-3x4-206220471628579?format=svg&wall_color=%23123456";
    assert_eq!((reply.status, reply.header("location"), reply.header("cache-control")), (302, location, "no-store"));
    assert_ne!(app.get("/mazes?size=3").await.header("location"), app.get("/mazes?size=3").await.header("location"));
    for query in ["", "size=3&fromat=svg", "size=3&from=9,9", "size=3&format=ascii&scale=2"] {
        assert_eq!(app.get(&format!("/mazes?{query}")).await.status, 422, "{query}");
    }
}

#[tokio::test]
async fn a_filtered_recipe_is_the_first_maze_of_its_batch() {
    let app = app("");
    let recipe = "size=12&seed=5&exit=farthest&min_decisions=13&max_length=110&split=test";
    let id = app.post("/mazes", recipe).await.json()["id"].as_str().unwrap().to_owned();
    assert_eq!(app.post("/mazes/batch?count=1", recipe).await.json()["id"], id);
    assert_eq!(app.get(&format!("/mazes?{recipe}")).await.header("location"), format!("/mazes/{id}"));
    let stats = app.get(&format!("/mazes/{id}/stats")).await.json();
    assert!(
        stats["decisions"].as_u64() >= Some(13)
            && stats["solution_length"].as_u64() <= Some(110)
            && !id.contains("-5_")
    );
    assert_eq!(app.post("/mazes", "size=3&min_decisions=9").await.json()["code"], "contradictory");
    assert_eq!(app.post("/mazes", "size=3&min_decisions=7").await.json()["code"], "search_exhausted");
}

#[tokio::test]
async fn a_compressed_body_is_refused_and_never_graded() {
    let app = app("");
    for url in ["/check?format=gradescope", &format!("{MAZE}/grade?format=csv"), "/mazes", "/grade/batch"] {
        assert_eq!(app.send("POST", url, &[("content-encoding", "br")], "39 13").await.status, 415, "{url}");
        assert_eq!(app.post(url, &b"\x1F\x8B\x08\0"[..]).await.status, 415, "{url}");
    }
}

#[tokio::test]
async fn other_grids_have_passages_and_paths_of_positions() {
    let app = app("");
    let created = app.post("/mazes", r#"{"size": 2, "seed": 1, "grid": "polar"}"#).await.json();
    let url = created["links"]["self"].as_str().unwrap();
    let maze = app.get(url).await.json();
    assert!(maze["grid"] == "polar" && maze.get("cells").is_none() && maze["exit"] == serde_json::json!([0, 0]));
    assert_eq!(maze["passages"], app.get(&format!("{url}?format=edges")).await.json());
    let path = app.get(&format!("{url}/path")).await;
    assert!(path.json().get("moves").is_none());
    assert_eq!(app.post(&format!("{url}/grade"), path.bytes).await.json()["score"], 1.0);
    assert_eq!(app.get(&format!("{url}/stats?distances=true")).await.json()["distances"][0], serde_json::json!([0]));
    for tail in [
        "?format=ascii",
        "/cell?at=0,0",
        "/path?from=0,1",
        "/check?algorithm=backtracker",
        "?format=pdf&title=%E8%BF%B7",
        "?paper=a4",
    ] {
        assert_eq!(app.get(&format!("{url}{tail}")).await.status, 422, "{tail}");
    }
    assert_eq!(
        app.get("/mazes?seed=1&mask=%23%23,%23").await.header("location"),
        "/mazes/backtracker-2x2-1_mask-2x2.31"
    );
    assert_eq!(app.post("/mazes", r#"{"mask": ["..."]}"#).await.status, 422);
}
