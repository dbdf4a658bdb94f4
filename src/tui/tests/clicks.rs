use super::*;

const RING: [&str; 3] = ["...", ".*.", "..."];

/// Picks all eight numbers, where five clicks would do.
fn won(mut player: Player) -> Player {
    for (row, col) in [(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2), (3, 3)] {
        player.at(row, col, " ").wait(100);
    }
    player
}

#[test]
fn the_report_gives_the_fewest_clicks_and_plays_them_by_key_or_by_click() {
    let mut player = won(Player::on(&RING));
    player.keys("v").sees("8 clicks; 5 were enough.").keys("f").sees("Fewest clicks · move 1 of 5");
    player.keys("→").sees("Flag 2,2").keys("→").sees("Chord");
    player.keys(" ").wait(5000).sees("move 5 of 5").sees("8 clicks; 5 were enough.");
    player.keys("⎋").sees("Summary").click_on("fewest clicks").sees("move 1 of 5");
}

#[test]
fn the_fewest_clicks_cannot_be_taken_over_and_are_never_stored() {
    let mut player = won(Player::on(&RING));
    player.keys("vf→→ct\t").sees("Fewest clicks · move 3 of 5").keys(" ").wait(5000).keys("⎋⎋");
    let games = player.store.summaries().unwrap();
    assert_eq!(games.iter().map(|game| game.moves).collect::<Vec<_>>(), [8]);
}

#[test]
fn a_loss_gets_the_count_alone_and_a_perfect_game_is_told_so() {
    Player::on(&RING).at(1, 1, " ").at(2, 2, " v").sees("This board takes 5 clicks at the fewest.");
    Player::on(&[".*."]).at(1, 1, " ").at(1, 3, " v").sees("2 clicks: the fewest possible.");
}

#[test]
fn an_unfinished_game_keeps_its_mines_hidden() {
    let mut player = Player::on(&RING);
    assert!(!player.at(1, 1, " vv").sees("Summary").screen().contains("fewest"));
    player.keys("f").sees("shown once the game is over").sees("Summary");
}

#[test]
fn no_key_and_no_part_of_the_report_waits_for_the_search() {
    let mut player = won(Player::on(&RING));
    player.holds_jobs = true;
    player.keys("v");
    while let Some(index) = player.jobs.iter().position(|job| job.is_awaited) {
        player.jobs.remove(index).run();
        player.frontend.app.on_job_done();
        player.send(Event::FocusGained);
    }
    player.sees("Summary").keys("f").sees("Still working out");
    player.jobs.pop().unwrap().run();
    player.frontend.app.on_job_done();
    player.keys("↓").sees("5 were enough");
}

#[test]
fn the_fewest_clicks_fit_in_every_language() {
    for language in ["ca", "es"] {
        let mut player = won(Player::speaking(language, game(&RING)));
        player.keys("v\t").sees("8 clics").sees("de clics");
        player.keys("f").sees("de clics · ").fits();
    }
}
