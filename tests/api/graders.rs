use crate::{MAZE, app};

const LOOP: &str = "[[35,9],[6,12]]";

#[tokio::test]
async fn points_are_shared_among_one_test_per_check() {
    let app = app("");
    let gradescope =
        app.get("/mazes/backtracker-15x15-1_fault-border-gap/check?format=gradescope&points=12").await.json();
    let tests = gradescope["tests"].as_array().unwrap();
    let scores: Vec<f64> = tests.iter().map(|test| test["score"].as_f64().unwrap()).collect();
    assert_eq!(scores, [2.0, 0.46, 2.0, 2.0, 2.0, 2.0]);
    assert!(gradescope["score"] == 10.46 && tests[1]["status"] == "failed");
    assert!(tests[1]["output"].as_str().unwrap().contains("1 wrong border wall"));
    let prairielearn = app.post(&format!("{MAZE}/grade?format=prairielearn&points=10"), "NNWSWN").await.json();
    assert!(prairielearn["score"] == 0.514 && prairielearn["points"] == 5.14 && prairielearn["gradable"] == true);
    let junit = app.post("/check?format=junit", LOOP).await;
    let xml = roxmltree::Document::parse(junit.text()).unwrap();
    assert_eq!(
        ["testcase", "failure"].map(|tag| xml.descendants().filter(|node| node.has_tag_name(tag)).count()),
        [6, 2]
    );
}

#[tokio::test]
async fn an_unreadable_submission_scores_zero_and_stays_text() {
    let (app, text) = (app(""), "35 9\n6 <script>]]>&\u{1}\u{1b}[31m\u{FFFF}\n6 12");
    for url in ["/check", "/grade", &format!("{MAZE}/grade")] {
        for format in ["gradescope", "prairielearn"] {
            let reply = app.post(&format!("{url}?format={format}"), text.replace("35 9", "3 5 9")).await;
            assert!(
                reply.status == 200 && reply.json()["score"] == 0.0 && reply.text().contains("line "),
                "{}",
                reply.text()
            );
        }
    }
    assert_eq!(app.post("/check?format=gradescope", text).await.json()["tests"][0]["output_format"], "text");
    for (text, shown) in [("35 9\n6 <b>]]>\n6 12", "<b>"), ("35 9\n6 a&\u{1}\u{1b}\u{FFFF}\n6 12", "a&\\u{1}")] {
        let junit = app.post("/check?format=junit", text).await;
        let xml = roxmltree::Document::parse(junit.text()).unwrap();
        assert!(
            xml.descendants().find(|node| node.has_tag_name("failure")).unwrap().text().unwrap().contains(shown),
            "{}",
            junit.text()
        );
    }
}

#[tokio::test]
async fn the_instructors_own_mistake_is_refused_in_every_format() {
    let app = app("");
    let tiles = "#####\\n#S E#\\n#####";
    for format in mazed::ReportFormat::ALL {
        for (url, body) in [
            (format!("{MAZE}/grade?from=9,9"), "N".to_owned()),
            ("/check?points=-1".into(), LOOP.into()),
            ("/check?weights=no_lops:1".into(), LOOP.into()),
            ("/check?algorithm=prim".into(), LOOP.into()),
            ("/grade?from=9,9".into(), "55 29".into()),
            ("/grade?".into(), r#"{"maze": "no maze here", "path": "N"}"#.into()),
            ("/grade?rows=7".into(), format!(r#"{{"maze": "{tiles}", "path": "EE"}}"#)),
            ("/grade?from=9,9".into(), format!(r#"{{"maze": "{tiles}", "path": "crash"}}"#)),
            ("/grade?to=0,0".into(), format!(r#"{{"maze": "{tiles}", "path": "no path"}}"#)),
        ] {
            let reply = app.post(&format!("{url}&format={format}"), body).await;
            assert!(matches!(reply.status, 400 | 422), "{url} as {format}: {}", reply.text());
        }
    }
    let too_small = app.post("/grade?rows=15&cols=15&from=9,9&format=gradescope", "55 29").await;
    assert_eq!(too_small.json()["score"], 0.0);
}

#[tokio::test]
async fn the_rubric_reaches_checks_and_grades() {
    let app = app("");
    let forgiven = app.post("/check?weights=no_loops:0,no_open_areas:0&format=junit", LOOP).await;
    assert!(forgiven.text().contains("failures=\"0\"") && forgiven.text().contains("<skipped"), "{}", forgiven.text());
    assert_eq!(app.post(&format!("{MAZE}/grade?partial=false"), "NNWSWN").await.json()["score"], 0.0);
    assert_eq!(app.post("/grade?weights=shortest:0,no_revisits:0", "39 5 13\nPath: WEWW").await.json()["score"], 1.0);
    assert_eq!(app.post("/check?closed=solid", "3 5 9\n14 15 14").await.json()["valid"], true);
    for _unchecked_and_checked in 0..2 {
        assert_eq!(app.get("/mazes/prim-9x9-1/check?algorithm=backtracker").await.json()["score"], 0.5);
        assert_eq!(app.get("/mazes/prim-9x9-1/check").await.json()["score"], 1.0);
    }
}

#[tokio::test]
async fn a_bad_line_does_not_sink_a_batch_of_grades() {
    let lines = [
        r#"{"name": "ada", "id": "backtracker-3x4-42", "answer": "NNWSWNW"}"#,
        "no JSON",
        " ",
        r#"{"name": 7, "id": "backtracker-3x4-42", "answer": [[1,1],[0,1],[0,0]], "from": [1,1]}"#,
        r#"{"name": "bo", "id": "backtracker-3x4-42", "anser": "N"}"#,
        r#"{"id": "backtracker-3x4-42", "answer": "Segmentation fault"}"#,
        r#"{"id": "backtracker-3x4-42", "answer": "N", "to": "9,9"}"#,
        r#"{"id": "kruskal-3000x3000-1", "answer": "N"}"#,
        r#"{"id": "nonsense", "answer": "N"}"#,
        r#"{"id": "backtracker-3x4-42", "answer": "NNW"}"#,
    ];
    assert_eq!(app("").post("/grade/batch", "\n").await.status, 422);
    let reply = app("--work-mib 32 --store-mib 1").post("/grade/batch", lines.join("\r\n")).await;
    assert_eq!(reply.header("content-type"), "application/x-ndjson");
    let digest = |line: &str| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{} {} {}", line["name"], line["score"], line["error"]["code"]).replace("null", "-").replace('"', "")
    };
    let expected = [
        "ada 1.0 -",
        "- - invalid_value",
        "7 1.0 -",
        "bo - invalid_value",
        "- - unreadable",
        "- - invalid_value",
        "- - too_large",
        "- - unknown_id",
        "- 0.257 -",
    ];
    assert_eq!(reply.text().lines().map(digest).collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn junit_reports_on_different_work_have_different_class_names() {
    let app = app("");
    let mut classes = std::collections::HashSet::new();
    for (url, body) in [
        ("/check", "39 13"),
        ("/check", "43\n14"),
        ("/check", "crash"),
        ("/mazes/prim-1x2-1/grade", "W"),
        ("/mazes/prim-1x2-2/grade", "W"),
        ("/mazes/prim-1x2-2/grade", "E"),
    ] {
        let junit = app.post(&format!("{url}?format=junit"), body).await;
        let xml = roxmltree::Document::parse(junit.text()).unwrap();
        assert!(
            classes.insert(xml.descendants().find_map(|node| node.attribute("classname")).unwrap().to_owned()),
            "{body}"
        );
    }
}

#[tokio::test]
async fn a_grade_lists_the_submitted_cells_on_request() {
    let app = app("");
    let cells = async |url: &str, body: &'static str| app.post(url, body).await.json()["cells"].to_string();
    let url = format!("{MAZE}/grade?cells=true");
    assert_eq!(cells(&url, "NWEE").await, "[[2,3],[1,3],[1,2],[1,3]]");
    assert_eq!(cells(&url, "(2,3) (0,0)").await, "[[2,3],[0,0]]");
    assert_eq!(cells(&url, "no path").await, "[]");
    assert_eq!(cells("/grade?cells=true", "[[55,25],[7,28]]").await, "[[0,0],[0,1],[1,1]]");
    assert_eq!(cells(&format!("{MAZE}/grade"), "NWEE").await, "null");
}
