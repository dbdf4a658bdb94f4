//! `kill -9` at seeded random moments, in a game that opens 1,1 and then flags without end.

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::home::Home;

fn moments() -> impl Iterator<Item = Duration> {
    let next = |seed: &u64| {
        Some(seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407))
    };
    let seeds = std::iter::successors(Some(1), next).skip(1).take(200);
    seeds.map(|seed| Duration::from_micros((seed >> 33) % 40_000))
}

fn flagged_cells() -> impl Iterator<Item = [usize; 2]> {
    (0..400).map(|index| [1 + index % 4, 6 + index / 4 % 2])
}

fn assert_every_game_is_unbroken(home: &Home) {
    let games = home.run("games --json").json();
    assert!(games.iter().any(|game| game["moves"].as_u64() > Some(1)));
    for game in games {
        let review = &home.run(&format!("review {} --json", game["id"])).json()[0];
        let moves = review["moves"].as_array().unwrap();
        let cells = moves.iter().map(|step| step["at"].clone());
        let typed = [[1, 1]].into_iter().chain(flagged_cells()).map(|at| json!(at));
        assert!(game["moves"] == moves.len() && !moves.is_empty());
        assert!(cells.eq(typed.take(moves.len())), "{review}");
    }
}

#[test]
fn plain_mode_keeps_every_move_that_it_answered() {
    let home = Home::new();
    let flags: String = flagged_cells().map(|[row, col]| format!("f {row} {col}\n")).collect();
    let mut earlier = 0;
    for moment in moments() {
        let mut child = home.command("--plain --board small.txt").spawn().unwrap();
        write!(child.stdin.as_mut().unwrap(), "board off\n1 1\n{flags}").unwrap();
        std::thread::sleep(moment);
        child.kill().unwrap();
        let said = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(!said.contains("saved") && !said.contains("damaged"), "{said}");
        let answered = said.lines().filter(|line| line.ends_with(" left.")).count();
        let games = home.run("games --json").json();
        let is_new = games.len() > std::mem::replace(&mut earlier, games.len());
        let stored = if is_new { games[0]["moves"].as_u64().unwrap() } else { 0 };
        assert!(stored as usize >= answered, "{answered} moves were answered, and {stored} kept");
    }
    assert_every_game_is_unbroken(&home);
}

#[test]
#[cfg(unix)]
fn the_full_screen_keeps_an_unbroken_run_of_moves() {
    let home = Home::new();
    let mut earlier = 0;
    for moment in moments() {
        let mut terminal = crate::pty::Terminal::start(&home, "--board small.txt");
        terminal.keys("g1 1\r ");
        for [row, col] in flagged_cells().take(moment.as_millis() as usize) {
            terminal.keys(&format!("g{row} {col}\rf"));
            std::thread::sleep(Duration::from_micros(500));
        }
        terminal.signal(rustix::process::Signal::KILL).exit_code();
        let games = home.run("games --json").json().len();
        assert!(games >= std::mem::replace(&mut earlier, games), "the database was set aside");
    }
    assert_every_game_is_unbroken(&home);
}

#[test]
fn a_kill_during_the_migration_leaves_the_old_format_or_the_new_with_every_game() {
    kill_while_migrating(1, include_bytes!("../frozen/games-1.db"));
    kill_while_migrating(2, include_bytes!("../frozen/games-2.db"));
}

fn kill_while_migrating(version: i64, frozen: &[u8]) {
    const KILLS: u32 = 20;
    let folder = if cfg!(windows) { "appdata" } else { ".local/share" };
    let name = format!("{folder}/pescamines/games.db");
    let copy = format!("{folder}/pescamines/games.format-{version}.db");
    let state = |home: &Home, name: &str| -> (i64, i64, i64, i64) {
        let query = "SELECT user_version, (SELECT count(*) FROM pragma_table_info('games')), \
                     (SELECT count(*) FROM sqlite_schema), (SELECT count(*) FROM games) \
                     FROM pragma_user_version";
        let db = rusqlite::Connection::open(home.path(name)).unwrap();
        db.query_row(query, [], |row| row.try_into()).unwrap()
    };
    // Many more unfinished games make the migration most of the run.
    let home = Home::new();
    home.write(&name, frozen);
    let lengthen = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000) \
                    INSERT INTO games (revision, played_at, width, height, mines, no_guess, known, \
                    assisted, outcome, time_ms, cursor, moves) \
                    SELECT 1, i, 9, 9, 10, 0, 0, 0, 0, 0, 0, 0 FROM n";
    rusqlite::Connection::open(home.path(&name)).unwrap().execute_batch(lengthen).unwrap();
    let (old, bytes) = (state(&home, &name), std::fs::read(home.path(&name)).unwrap());
    let began = Instant::now();
    let review = home.run("review 1 --json").out;
    let whole_run = began.elapsed();
    let new = state(&home, &name);
    assert_eq!((old.0, new.0, new.3, review.is_empty()), (version, 3, old.3, false));

    for nth in 0..KILLS {
        let home = Home::new();
        home.write(&name, &bytes);
        let mut child = home.command("review 1 --json").spawn().unwrap();
        std::thread::sleep(whole_run * nth / KILLS);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!([old, new].contains(&state(&home, &name)), "{:?}", state(&home, &name));
        assert_eq!(home.run("review 1 --json").out, review);
        assert_eq!((state(&home, &name), state(&home, &copy)), (new, old));
    }
}
