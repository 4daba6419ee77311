use serde_json::json;

use crate::{MAZE, app};

#[tokio::test]
async fn a_maze_in_the_body_gets_the_same_answers_and_is_not_stored() {
    let (app, fresh, stored) = (app(""), app(""), "/mazes/wilson-9x13-5_start-4.4_exit-8.1_braid-30");
    let text = app.get(stored).await.bytes;
    for route in ["/path", "/check", "/stats?distances=true"] {
        let (mut twin, mut original) =
            (fresh.post(route, text.clone()).await.json(), app.get(&format!("{stored}{route}")).await.json());
        assert_eq!(twin.as_object_mut().unwrap().remove("read_as"), Some(json!("json")));
        assert_eq!(
            twin.as_object_mut().unwrap().remove("ends_guessed"),
            (!route.starts_with("/stats")).then_some(json!(false))
        );
        assert_eq!(twin.as_object_mut().unwrap().remove("ignored_lines"), (route == "/check").then_some(json!([])));
        for reply in [&mut twin, &mut original] {
            // Only a submitted maze has lines and columns.
            reply["faults"] =
                reply["faults"].as_array().into_iter().flatten().map(|fault| fault["cells"].clone()).collect();
        }
        assert_eq!(twin, original);
    }
    for query in ["?format=png&from=0,0", "?format=svg&heatmap=true", "?format=unicode&doors=true"] {
        assert!(
            fresh.post(&format!("/render{query}"), text.clone()).await.bytes
                == app.get(&format!("{stored}{query}")).await.bytes
        );
    }
    assert_eq!(fresh.metric("mazed_memory_bytes").await, 0.0);
}

#[tokio::test]
async fn a_grade_takes_json_a_form_or_a_maze_with_its_path() {
    let app = app("");
    let part = |name: &str, text: &str| {
        format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"; filename=\"f\"\r\n\r\n{text}\r\n")
    };
    let form = [("content-type", "multipart/form-data; boundary=b")];
    for reply in [
        app.post("/grade", json!({"maze": [[39, 13]], "path": [[0, 1], [0, 0]]}).to_string()).await,
        app.post("/grade", json!({"maze": " _ _\n|_ _|\n", "path": "left"}).to_string()).await,
        app.post("/grade", "55 29").await,
        app.send("POST", "/grade", &form, part("maze", "39 13") + &part("path", "W") + "--b--\r\n").await,
        app.send("POST", "/check", &form, part("file", "39 13") + "--b--\r\n").await,
        app.post(&format!("{MAZE}/grade?from=1,1"), "NW").await,
    ] {
        assert_eq!(reply.json()["valid"], true, "{}", reply.text());
    }
    assert_eq!(app.post("/grade", r#"{"maze": [[39, 13]], "pth": "W"}"#).await.json()["code"], "unknown_field");
}

#[tokio::test]
async fn the_text_report_begins_with_the_assignments_lines_and_marks_the_fault() {
    let report = app("").post("/check?format=text", "35 9\n6 12").await;
    assert!(
        report
            .text()
            .starts_with("All cells on board visited: true\nAll boundaries correct: true\nAll cells reachable: true\n")
    );
    assert!(report.text().contains("Line 1, column 1: A loop of 4 cells") && report.text().contains("| *   * |"));
}

#[tokio::test]
async fn openings_demands_an_exact_number_of_gaps() {
    let app = app("");
    let drawing = app.get(&format!("{MAZE}?format=ascii&doors=true")).await.bytes;
    for (query, valid) in [("", true), ("?openings=2", true), ("?openings=0", false), ("?openings=3", false)] {
        assert_eq!(app.post(&format!("/check{query}"), drawing.clone()).await.json()["valid"], valid);
    }
}

#[tokio::test]
async fn each_maze_of_a_batch_is_checked_and_other_routes_need_a_pick() {
    let app = app("");
    let mut text = app.post("/mazes/batch", r#"{"size": 4, "count": 3, "seed": 1}"#).await.bytes.to_vec();
    text.extend(b"All boundaries correct: true\n35 9\n6 12\n");
    let reports = app.post("/check", text.clone()).await.json();
    let valid: Vec<_> = reports["mazes"].as_array().unwrap().iter().map(|report| report["valid"].clone()).collect();
    assert_eq!(valid, [true, true, true, false]);
    assert_eq!((&reports["valid"], &reports["ignored_lines"]), (&json!(false), &json!([4])));
    // A loop and an open area in four cells earn 1 - log 3 / log 4.
    assert_eq!(reports["score"], (3.0 + 0.208) / 4.0);
    let graded = app.post("/check?format=gradescope&points=24", text.clone()).await.json();
    assert_eq!((graded["score"].as_f64().unwrap().round(), graded["tests"].as_array().unwrap().len()), (19.0, 24));

    assert_eq!(app.post("/path", text.clone()).await.json()["code"], "ambiguous");
    assert_eq!(app.post("/path?pick=last", text).await.json()["length"], 2);
}
