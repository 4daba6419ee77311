use crate::{MAZE, app};

const LOOP: &str = "[[35,9],[6,12]]";

#[tokio::test]
async fn points_are_shared_among_one_test_per_check() {
    let app = app("");
    let gradescope = app.post("/check?format=gradescope&points=12", LOOP).await.json();
    let tests = gradescope["tests"].as_array().unwrap();
    assert_eq!(
        tests.iter().map(|test| test["score"].as_f64().unwrap()).collect::<Vec<_>>(),
        [2.0, 2.0, 2.0, 2.0, 0.0, 0.0]
    );
    assert!(
        gradescope["score"] == 8.0
            && tests[4]["status"] == "failed"
            && tests[4]["output"].as_str().unwrap().contains("loop")
    );
    let prairielearn = app.post(&format!("{MAZE}/grade?format=prairielearn&points=10"), "NNWSWN").await.json();
    assert!(prairielearn["score"] == 0.6 && prairielearn["points"] == 6.0 && prairielearn["gradable"] == true);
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
async fn the_instructors_own_mistake_is_not_a_students_zero() {
    let app = app("");
    assert_eq!(app.post(&format!("{MAZE}/grade?format=gradescope&from=9,9"), "N").await.status, 422);
    assert_eq!(app.post("/check?format=gradescope&points=-1", LOOP).await.status, 422);
}
