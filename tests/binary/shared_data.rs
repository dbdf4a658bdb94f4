//! Checks against reference data that is kept outside the project.

use std::path::PathBuf;

use pescamines::core::Layout;
use serde_json::Value;

fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PESCAMINES_TEST_DATA").expect("set PESCAMINES_TEST_DATA"))
        .join(name)
}

fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(data(name)).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{name} is empty");
    cases
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_layout_has_its_3bv_and_openings() {
    for case in cases("layouts.jsonl") {
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        let layout: Layout = rows.join("\n").parse().unwrap();
        assert_eq!(case["bbbv"], layout.bbbv(), "{}", case["id"]);
        assert_eq!(case["openings"], layout.openings(), "{}", case["id"]);
    }
}
