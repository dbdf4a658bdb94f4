//! Ranked rules and races, through plain mode and the commands.

use crate::home::{Home, finish};

const WIN: &str = "1 1\n2 6\n4 6\n1 7\n2 7\n3 7\n4 7\n";

#[test]
fn a_game_is_raced_by_its_id_its_file_and_its_line() {
    let home = Home::new();
    let said = home.pipe("--plain --board small.txt", format!("{WIN}share\n")).ok();
    let line = said.lines().find(|line| line.starts_with("Pescamines: 7x4, 3 mines, won")).unwrap();
    let command = line.split_once("pescamines race ").unwrap().1;
    home.run("export 1 -o game.evf").ok();
    home.write("chat.txt", format!("\u{feff}Try this:\r\n{line}\r\n"));
    let script = WIN.replacen("\n", "\nlead\n", 1);
    let mut runs = Vec::from_iter(
        ["1", "game.evf", "chat.txt", command]
            .map(|game| home.pipe(&format!("race --plain {game}"), &script)),
    );
    runs.push(finish(home.command("race --plain").arg(line), script.as_bytes()));
    runs.push(home.pipe("--plain", format!("race {command}\n{script}")));
    for run in runs {
        let said = run.ok();
        assert!(said.contains("Time to beat") && said.contains("You win"), "{said}");
        assert_eq!(
            said.matches("of the cells open").count(),
            2,
            "at a quarter, and when asked: {said}"
        );
    }
    assert!(home.run("games --json").json().iter().all(|game| game["known_board"] == true));

    let code = command.split_once(' ').unwrap().1;
    home.run(&format!("race --plain {code}")).fails(1, "board with no game");
    home.run(&format!("race --plain {}", command.replacen("vs", "vs2", 1))).fails(1, "damaged");
    home.run("race --plain 99").fails(1, "99");
}

#[test]
fn a_race_is_resumed_as_a_race() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", WIN).ok();
    home.pipe("race 1 --plain", "1 1\n").ok();
    assert!(home.pipe("--plain --resume", "lead\n").ok().contains("of the cells open"));
}

#[test]
fn ranked_beginner_is_8x8_and_a_pause_or_a_resume_ends_the_ranking() {
    let home = Home::new();
    assert_eq!(
        home.run("deal --ranked --beginner --json").json()[0]["rows"].as_array().unwrap().len(),
        8
    );
    assert_eq!(
        home.run("deal --ranked --rows 9 --cols 9 --json").json()[0]["rows"]
            .as_array()
            .unwrap()
            .len(),
        9
    );
    home.run("--ranked --no-guess").fails(2, "--no-guess");
    let is_ranked = || home.run("games --json").json()[0]["ranked"] == true;
    home.pipe("--plain --ranked --expert", "5 5\n").ok();
    assert!(is_ranked());
    assert!(home.run("--plain --resume").ok().contains("no longer ranked") && !is_ranked());
    assert!(
        home.pipe("--plain --ranked --expert", "5 5\npause\n\n").ok().contains("no longer ranked")
    );
    assert!(!is_ranked());
}

#[test]
fn every_plain_command_that_holds_the_clock_ends_the_ranking() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", "1 1\n4 1\n").ok();
    for command in ["learn", "replay 1", "clicks 1", "watch", "analyse small.mine"] {
        home.write("small.mine", "3x1x1\n1HH");
        home.pipe("--plain --ranked --intermediate --seed 1", format!("5 5\n{command}\n")).ok();
        assert_eq!(home.run("games --json").json()[0]["ranked"], false, "{command}");
    }
}

#[test]
fn plain_mode_follows_a_change_to_ranked_rules() {
    let home = Home::new();
    let said = home.pipe("--plain --beginner", "set ranked on\nset guesses fair\nnew\n4 4\n").ok();
    assert!(said.contains("Ranked rules take its place"), "{said}");
    assert_eq!(home.run("games --json").json()[0]["width"], 8);
    home.pipe("--plain --rows 9 --cols 9 --mines 10", "new\n4 4\n").ok();
    assert_eq!(home.run("games --json").json()[0]["width"], 9);
}

#[test]
fn a_game_left_at_once_is_not_kept() {
    let home = Home::new();
    assert!(!home.pipe("--plain --expert", "5 5\nnew\n").ok().contains("resume"));
    assert!(home.run("games --json").json().is_empty());
}
