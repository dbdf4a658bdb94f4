use serde_json::json;

use crate::home::{Home, SMALL};

#[test]
fn plain_games_are_listed_reviewed_and_continued() {
    let home = Home::new();
    assert_eq!(home.run("games --csv").ok().lines().count(), 1);
    home.run("--plain --resume").fails(1, "no unfinished game");
    home.pipe("--plain --board small.txt", "1 1\n1 6\n").ok();
    home.pipe("--plain --board small.txt", "1 1\nf 1 6\n").ok();
    assert!(
        home.pipe("--plain --resume", "2 6\n")
            .ok()
            .contains("1 |_|_|_|_|1|P|X| 1\n2 |_|_|_|_|2|2|X| 2")
    );
    let games = home.run("games --json").json();
    let facts = |game: &serde_json::Value| {
        json!([game["id"], game["status"], game["moves"], game["assisted"], game["lost_to"]])
    };
    assert_eq!(
        games.iter().map(facts).collect::<Vec<_>>(),
        [json!([2, "unfinished", 3, false, null]), json!([1, "lost", 2, false, "mistake"])]
    );
    let review = &home.run("review 2 --json").json()[0];
    assert_eq!(
        review["moves"].as_array().unwrap().iter().map(|step| &step["verdict"]).collect::<Vec<_>>(),
        [&json!("first"), &json!(null), &json!("safe")]
    );
    assert_eq!(
        home.run("games --json").json()[0]["assisted"],
        true,
        "it was reviewed before its end"
    );
    assert!(
        home.run("review 1")
            .ok()
            .contains("Open row 1, column 6: a provable mine; row 1, column 7 was safe")
    );
    assert!(
        home.run("games --csv")
            .ok()
            .starts_with("id,status,width,height,mines,moves,time_ms,assisted,")
    );
    assert_eq!(home.run("stats --json").json()[0]["lost_to_mistakes"], 1);
    home.run("review 3").fails(1, "there is no game 3");
}

#[test]
fn copies_that_start_together_all_save() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| {
                assert!(
                    !home
                        .pipe("--plain --board small.txt", "1 1\nf 1 6\n2 6\n")
                        .ok()
                        .contains("saved")
                )
            });
        }
    });
    let games = home.run("games --json").json();
    assert!(games.len() == 12 && games.iter().all(|game| game["moves"] == 3), "{games:?}");
}

#[test]
#[cfg(unix)]
fn the_full_screen_loses_nothing_to_a_quit_a_signal_or_a_kill() {
    use rustix::process::Signal;

    use crate::pty::{Terminal, wait_for};
    for signal in [None, Some(Signal::HUP), Some(Signal::TERM), Some(Signal::KILL)] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "--board small.txt");
        terminal.keys("kk llf").sees("⚑ 2");
        if signal == Some(Signal::KILL) {
            let has_ticked = |game: &serde_json::Value| {
                game["moves"] == 2 && game["time_ms"].as_u64() >= Some(1000)
            };
            wait_for("the clock on disk", || {
                home.run("games --json").json().iter().any(has_ticked).then_some(())
            });
        }
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.keys("q"),
        };

        terminal.exit_code();
        Terminal::start(&home, "").sees("c continues it").keys("q").exit_code();
        // The flag key takes the flag off again only if the cursor is where it was.
        Terminal::start(&home, "--resume").sees("⚑ 2").keys("f").sees("⚑ 3").keys("q").exit_code();
        assert_eq!(home.run("games --json").json().len(), 1, "resuming adds no game");
    }
}

#[test]
fn export_writes_each_format_and_overwrites_nothing_unasked() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", "1 1\nf 1 6\n").ok();
    home.write("old.EVF", "precious");
    home.run("export 1 --format evf -o old.EVF").fails(1, "old.EVF: the file already exists");
    home.run("export 1 -o game.pdf").fails(2, "add --format with evf, mbf, text or code");
    home.run("export 1").fails(2, "add --format");
    home.run("export 1 --format pdf").fails(2, "use one of: evf, mbf, text, code");
    home.run("review old.EVF").fails(1, "old.EVF: cannot be read as EVF: version 112");
    assert_eq!(home.run("games --json").json()[0]["assisted"], false);
    for (format, file) in
        [("evf", "old.EVF"), ("MBF", "b.Mbf"), ("text", "b.txt"), ("code", "b.code")]
    {
        home.run(&format!("export 1 --format {format} -o {file} --force")).ok();
        home.run(&format!("export 1 -o implied.{file}")).ok();
        assert_eq!(home.run(&format!("deal --board {file}")).ok(), SMALL);
        assert_eq!(home.run(&format!("deal --board implied.{file}")).ok(), SMALL);
    }
    assert_eq!(home.run("games --json").json()[0]["assisted"], true);
    assert_eq!(home.run("review old.EVF --json").json(), home.run("review 1 --json").json());
    #[cfg(unix)]
    crate::pty::Terminal::start(&home, "replay old.EVF").sees("The game stops here");
    home.pipe("--plain --rows 2 --cols 300", "1 1\n").ok();
    home.run("export 2 --format mbf").fails(1, "MBF holds boards of up to 255 a side");
}

#[test]
fn printing_the_daily_board_makes_it_a_known_one() {
    let home = Home::new();
    let printed = home.run("deal --daily --json").json().remove(0);
    home.pipe("--plain --daily", "5 5\n").ok();
    let is_known = home.run("games --json").json()[0]["known_board"] == true;
    // Midnight may have fallen in between.
    assert!(is_known || home.run("deal --daily --json").json()[0] != printed);
}

#[test]
fn resume_takes_the_id_of_any_unfinished_game_and_refuses_a_finished_one() {
    let home = Home::new();
    for moves in ["1 1\nf 1 6\n", "1 1\n", "1 1\n1 6\n"] {
        home.pipe("--plain --board small.txt", moves).ok();
    }
    assert!(home.run("--plain --resume 1").ok().contains("2 mines left"));
    assert!(home.run("--plain --resume 2").ok().contains("3 mines left"));
    home.run("--plain --resume 3").fails(1, "game 3 is over");
    home.run("--plain --resume x").fails(2, "--resume");
}
