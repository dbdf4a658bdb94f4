//! `drill --json`.

use serde_json::json;

use crate::home::Home;

#[test]
fn solve_agrees_with_each_drill_and_a_seed_repeats() {
    let home = Home::new();
    let drills = home.run("drill --seed 4 --json").json();
    assert_eq!(drills.len(), 10);
    assert_eq!(drills[..3], home.run("drill --seed 4 --count 3 --json").json());
    for drill in drills {
        let solved = &home.pipe("solve - --json", drill["position"].as_str().unwrap()).json()[0];
        assert_eq!(solved["safe"], drill["safe"]);
        let mut mines = drill["mines"].as_array().unwrap().iter();
        assert!(mines.all(|mine| solved["mines"].as_array().unwrap().contains(mine)));
        assert!(solved["patterns"].as_array().unwrap().contains(&drill["pattern"]), "{drill}");
    }
}

#[test]
fn a_pattern_is_taken_in_any_case_and_bad_values_say_what_would_work() {
    let home = Home::new();
    let drill = &home.run("drill --pattern t4 --seed 1 --count 1 --json").json()[0];
    assert_eq!((&drill["pattern"], &drill["logic"]), (&json!("T4"), &json!("pair")));
    assert_eq!((&drill["task"], &drill["answers"]), (&json!("open_safe"), &drill["safe"]));
    home.run("drill --pattern 121 --json").fails(2, "the nearest name is \"1-2-1\"");
    home.run("drill --count 0 --json").fails(2, "use 1 or more");
    home.run("drill --count 10001 --json").fails(2, "use at most");
}
