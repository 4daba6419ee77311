use crate::{MAZE, Reply, app};

fn assert_problem(reply: &Reply, status: u16, cause: &str) {
    assert_eq!((reply.status, reply.header("content-type")), (status, "application/problem+json"), "{}", reply.text());
    assert!(
        reply.json()["status"] == status && reply.json()["detail"].as_str().unwrap().contains(cause),
        "{}",
        reply.text()
    );
}

#[tokio::test]
async fn a_bad_recipe_names_its_cause() {
    let app = app("");
    for (body, status, cause) in [
        (r#"{"size": 0}"#, 422, "size is 0; allowed: 1 to 25000000"),
        (r#"{"size": 3, "seed": -1}"#, 422, "seed: invalid value: -1"),
        (r#"{"size": 3, "seed": 1.5}"#, 422, "1.5"),
        (r#"{"size": 3, "seed": 18446744073709551616}"#, 422, "0 to 18446744073709551615"),
        (r#"{"size": 3, "seed": "18446744073709551616"}"#, 422, "0 to 18446744073709551615"),
        (r#"{"rows": 4294967296, "cols": 4294967296}"#, 422, "rows is 4294967296"),
        (r#"{"size": 5001}"#, 422, "the limit is 25000000"),
        (r#"{"sise": 3}"#, 422, "\"sise\" is no field"),
        (r#"{"size": 3, "size": 4}"#, 422, "duplicate"),
        (r#"{"size": 3, "rows": 4}"#, 422, "rows is 4 but size is 3"),
        (r#"{"size": 3, "seed": 1, "seed_phrase": "x"}"#, 422, "not both"),
        (r#"{"size": 3, "algorithm": "dfs"}"#, 422, "backtracker"),
        (r#"{"size": 3, "exit": [3, 0]}"#, 422, "row 0 to 2"),
        (r#"{"rows": 1, "cols": 1000000, "algorithm": "wilson"}"#, 422, "could not finish in time"),
        (r#"{"size": "#, 400, "JSON"),
        ("[3]", 400, "JSON object"),
    ] {
        assert_problem(&app.post("/mazes", body).await, status, cause);
    }
}

#[tokio::test]
async fn a_bad_url_names_its_cause_before_any_maze_is_built() {
    let app = app("");
    for (url, status, cause) in [
        ("/mazes/backtracker-2x5-0/path?from=4,1", 422, "row 0 to 1, col 0 to 4"),
        ("/mazes/kruskal-3000x3000-1/stats?from=9999,0", 422, "row 0 to 2999"),
        ("/mazes/backtracker-2x5-0/path?from=1", 400, "from is \"1\""),
        ("/mazes/backtracker-2x5-0/path?form=1,1", 422, "\"form\" is no parameter"),
        ("/mazes/backtracker-2x5-0/cell", 422, "at is missing"),
        ("/mazes/backtracker-2x5-0?format=gif", 400, "svg"),
        ("/mazes/backtracker-2x5-0?format=png&scale=0", 422, "scale is 0; allowed: 1 to 256"),
        ("/mazes/backtracker-2x5-0?format=svg&wall_color=%22%3E%3Cscript%3E", 400, "not a CSS colour"),
        ("/mazes/backtracker-5000x5000-0?format=png&scale=9", 422, "scale=1 would fit"),
        ("/mazes/backtracker-9000x9000-0", 422, "the limit is 25000000"),
        ("/mazes/nonsense", 404, "not the id of a maze"),
        ("/mazes/%FF", 404, "no such route"),
        ("/nowhere", 404, "no such route"),
        ("/check", 405, "Allow"),
    ] {
        assert_problem(&app.get(url).await, status, cause);
        assert_problem(&app.send("GET", url, &[("if-none-match", "*")], ()).await, status, cause);
    }
    assert_problem(&app.send("GET", MAZE, &[("accept", "video/mp4")], ()).await, 406, "image/png");
    assert_eq!(app.metric("mazed_store_builds_total").await, 0.0);
}

#[tokio::test]
async fn a_bad_body_is_refused_with_its_place_or_its_limit() {
    let app = app("--max-body-mib 1 --max-cells 100 --max-batch 5");
    let broken = app.post("/check", "35 9\n6 12 7").await;
    assert_problem(&broken, 422, "line 2, column 6");
    assert!(broken.json()["line"] == 2 && broken.json()["column"] == 6 && broken.json()["code"] == "unreadable");
    assert_problem(&app.post("/check", vec![b' '; (1 << 20) + 1]).await, 413, "1048576");
    assert_problem(&app.post("/mazes/batch", r#"{"size": 2, "count": 6}"#).await, 422, "allowed: 1 to 5");
    assert_problem(&app.post("/check", "15 ".repeat(101)).await, 422, "the limit is 100");
}

#[tokio::test]
async fn a_job_is_refused_at_its_deadline_or_if_it_could_never_fit() {
    let late = app("--job-timeout 0.001").get("/mazes/aldous-broder-2000x2000-1/check").await;
    assert_problem(&late, 503, "deadline");
    assert_eq!(late.header("retry-after"), "1");
    assert_problem(&app("--store-mib 1 --work-mib 1").get("/mazes/kruskal-2000x2000-1").await, 422, "MiB");
}

#[tokio::test]
async fn a_full_queue_refuses_long_jobs_and_small_ones_pass_it() {
    let app = app("--workers 1 --max-wait 0.001");
    let long = |seed: u64| (app.clone(), format!("/mazes/aldous-broder-4000x4000-{seed}/check"));
    let jobs = [1, 2].map(long).map(|(app, url)| tokio::spawn(async move { app.get(&url).await.status }));
    while app.metric("mazed_long_queue_seconds").await == 0.0 {
        tokio::task::yield_now().await;
    }
    assert_problem(&app.get(&long(3).1).await, 503, "queue is full");
    assert_eq!([app.get(MAZE).await.status, app.get("/mazes/prim-500x500-1/check").await.status], [200; 2]);
    assert!(jobs.iter().all(|job| !job.is_finished()));
}

#[tokio::test]
async fn a_legend_that_disagrees_with_itself_is_a_contradiction() {
    for (legend, code) in [("wall:a,floor:a", "contradictory"), ("wall:a,wall:b", "contradictory"), ("a", "malformed")]
    {
        assert_eq!(app("").post(&format!("/check?legend={legend}"), "aaa").await.json()["code"], code);
    }
}

#[tokio::test]
async fn an_unclear_wall_comes_with_its_choices() {
    let app = app("");
    for (text, choices) in
        [("0110\n0010\n1000\n", ["wall=0", "wall=1"]), ("######\n#.==.#\n#....#\n######\n", ["wall=#=", "wall=#"])]
    {
        assert_eq!(app.post("/check", text).await.json()["choices"], serde_json::json!(choices));
        for choice in choices {
            assert_eq!(app.post(&format!("/check?{}", choice.replace('#', "%23")), text).await.status, 200);
        }
    }
}

#[tokio::test]
async fn a_value_that_cannot_be_parsed_is_refused_in_plain_words() {
    let app = app("");
    for (url, detail) in [
        ("/mazes?size=3&seed=abc", r#"seed is "abc": that is not a whole number from 0"#),
        ("/mazes?size=3&seed=99999999999999999999", r#"seed is "99999999999999999999": that is too large"#),
        ("/mazes/prim-3x3-1/check?points=many", r#"points is "many": that is not a number"#),
        ("/mazes?size=3&grid=cube", r#"grid is "cube": that is unknown; allowed: square, hex, triangle, polar"#),
    ] {
        assert_eq!(app.get(url).await.json()["detail"], detail);
    }
}
