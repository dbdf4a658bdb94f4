use super::*;
use crate::solver::{JobControl, Tip, tip};

/// A first pick, a forced guess, a flag after a long think, a needless guess, and a provable mine.
fn report_on_lost_game() -> Player {
    let mut player = Player::with_small_tiles(&["..*..*...", ".......*."]);
    player
        .at(1, 1, " ")
        .wait(1000)
        .at(2, 3, " ")
        .wait(9000)
        .at(1, 3, "f")
        .wait(1000)
        .at(1, 9, " ")
        .wait(1000)
        .at(1, 3, "  v");
    player
}

fn lost_game() -> Player {
    let mut player = report_on_lost_game();
    player.keys("v");
    player
}

fn lost_game_from_its_start() -> Player {
    let mut player = lost_game();
    player.key(KeyCode::Home, KeyModifiers::NONE);
    player
}

#[test]
fn the_board_of_a_loss_opens_on_the_fatal_move() {
    lost_game().sees("move 5 of 5").sees("Open 1,3: a provable mine");
}

#[test]
fn every_move_has_its_verdict() {
    let mut player = lost_game_from_its_start();
    player.sees("Mistakes (!): 2. Forced guesses (?): 1. Slow moves (•): 1.");
    player.keys("→").sees("Open 2,3: unavoidable 50/50, risk 50%");
    player.keys("→").sees("Flag 1,3, after 9.00 s");
    insta::assert_snapshot!(
        player.keys("→o").sees("Open 1,9: needless guess, risk 20%; 1,4 was safe").screen()
    );
    player.keys("→").sees("Open 1,3: a provable mine").keys("→").sees("✹").sees("A mistake");
    player
        .keys("←←←←←←")
        .sees("move 1 of 5")
        .keys("\t")
        .sees("move 4 of 5")
        .keys("\t\t")
        .sees("No more mistakes");
    player.click_on("?").sees("move 2 of 5").fits();
}

#[test]
fn playback_follows_the_clock_at_the_chosen_speed() {
    let mut player = lost_game_from_its_start();
    assert_eq!(player.app().next_tick(), None);
    player.keys(" ").wait(1500).sees("move 3 of 5").keys("↑↑").wait(2200).sees("move 4 of 5 · 4×");
    assert_eq!(player.keys(" ").wait(60_000).sees("move 4 of 5").app().next_tick(), None);
    assert_eq!(player.keys(" ").wait(60_000).sees("✹").app().next_tick(), None);
}

#[test]
fn taking_over_starts_a_new_assisted_game() {
    let mut player = lost_game_from_its_start();
    assert_eq!(
        player.keys("\tc").sees("assisted").sees("0:11").picture(),
        [" 1F######", " 11######"]
    );
    let games = player.store.summaries().unwrap();
    assert_eq!(
        games.iter().map(|game| (game.moves, game.counts_for_progress())).collect::<Vec<_>>(),
        [(3, false), (5, true)]
    );
}

#[test]
fn reviewing_an_unfinished_game_marks_it_and_shows_no_mine() {
    let mut player = Player::on(&SMALL);
    player.at(1, 1, " v").sees("Press v again").keys("vv→→").sees("unfinished");
    assert!(!player.screen().contains('✱') && player.keys("⎋").game().is_assisted());
}

#[test]
fn help_in_a_review_explains_the_review_in_every_language() {
    lost_game()
        .keys("?")
        .sees("Reading a review")
        .sees("shift+tab previous mistake")
        .sees("why, step by step")
        .keys("⎋")
        .sees("move 5 of 5");
    for language in ["ca", "es"] {
        Player::speaking(language, game(&SMALL)).at(1, 1, " ").at(1, 6, " vv?").fits();
    }
}

fn expert(seed: u64) -> Player {
    Player::speaking("en", undealt(Spec::EXPERT, seed))
}

#[test]
fn a_poor_guess_is_a_mistake_on_screen_and_in_the_tally() {
    let mut player = expert(5);
    player.keys(" ").at(11, 17, " ").sees("A mistake: nothing was safe, but you risked 95%");
    player.keys("vv←").sees("Mistakes (!): 1. Forced guesses (?): 0.");
    player.keys("\t").sees("Open 11,17: poor guess, risk 95%; lowest 8.2%");
}

#[test]
fn a_loss_on_the_guess_that_a_tip_gave_is_called_the_best_move() {
    let play = |seed| {
        let mut player = expert(seed);
        player.keys(" ");
        while !player.game().is_over() {
            let game = player.game();
            let at = match tip(game.view(), game.focus(), &JobControl::default()).unwrap() {
                Tip::Proof { steps, .. } => steps.last().unwrap().safe[0],
                Tip::Guess { guess, .. } => guess.at,
            };
            player.at(at.row + 1, at.col + 1, " ");
        }
        player
    };
    let is_other_loss =
        |player: &mut Player| !player.game().is_won() && !player.screen().contains("50/50");
    let mut player = (2..20)
        .map(play)
        .find_map(|mut player| is_other_loss(&mut player).then_some(player))
        .unwrap();
    player.sees("That was the best move, with a risk of");
    player.keys("vv").sees("forced guess, risk");
}

#[test]
fn a_first_pick_that_loses_away_from_the_marked_start_is_told_of_the_mark() {
    let mut player = expert(1);
    player.keys(" rr").at(1, 20, " ").sees("the marked start at row 9, column 16 was safe");
}

#[test]
fn a_review_shows_its_progress_until_the_verdicts_come() {
    let mut player = Player::on(&SMALL);
    player.at(1, 1, " ").at(1, 6, " ");
    player.holds_jobs = true;
    assert!(player.keys("v").sees("Judging the moves... 0%").app().next_tick().is_some());
    player.jobs.pop().unwrap().run();
    player.keys("v←").sees("Judging the moves... 100%");
}

#[test]
fn a_review_opens_on_its_report_and_one_key_goes_to_the_board_and_back() {
    let mut player = report_on_lost_game();
    insta::assert_snapshot!(player.sees("lost after 12.00 s").sees("▸ A mistake").screen());
    player.keys("v").sees("move 5 of 5").keys("←v").sees("Summary").keys("v").sees("move 4 of 5");
    assert!(matches!(player.keys("v⎋").app().screen(), Screen::Play(_)));
}

#[test]
fn a_finding_goes_to_its_move_by_key_or_by_click() {
    let mut player = report_on_lost_game();
    player.keys("↓\n").sees("move 4 of 5").sees("which is safe: this guess risked");
    player.keys("v").click_on("A mistake").sees("move 5 of 5");
    player.keys("⎋").sees("Summary");
}

#[test]
fn the_report_has_its_figures_and_explains_the_selected_score() {
    let mut player = report_on_lost_game();
    player.keys("\t").sees("Where the time went").sees("Forced guesses 1");
    player.click_on("Scores").click_on("Efficiency").sees("3BV");
    player.keys("↓").sees("The time for the whole board").keys("\t").sees("▸ A mistake");
    player.frontend.resize(200, 60);
    player.sees("▸ A mistake").sees("Where the time went").sees("Islands");
}

#[test]
fn every_row_of_the_report_can_be_brought_into_view_in_every_language() {
    for language in ["en", "ca", "es"] {
        let mut player = report_on_lost_game();
        let text = Player::speaking(language, game(&SMALL)).app().cx.text;
        player.frontend.app.cx.text = text;
        let Screen::Review(review) = player.app().screen() else { panic!("no review") };
        let contents = review.shown_report().unwrap().contents.as_ref().unwrap();
        let mut rows = Vec::new();
        for finding in &contents.report.findings {
            rows.push(vec![text.say(&crate::text::report::finding(finding))]);
        }
        for (label, value) in contents.sections.iter().flat_map(|section| &section.rows) {
            rows.push(vec![format!("{} {}", text.say(label), text.say(value))]);
        }
        for score in &contents.scores {
            let row = format!("{} {}", text.say(&score.name), text.show(&score.value));
            rows.push(vec![row, text.say(&score.meaning)]);
        }
        for (cols, lines) in [(80, 24), (50, 12), (200, 60)] {
            player.frontend.resize(cols, lines);
            for row in &rows {
                let screen = player.screen().replace(['│', '┃'], "");
                let flowed = screen.split_whitespace().collect::<Vec<_>>().join(" ");
                assert!(row.iter().all(|text| flowed.contains(text)), "no {row:?} in\n{screen}");
                player.keys("↓");
            }
        }
    }
}

#[test]
fn the_pace_is_set_against_the_best_other_game_and_never_against_itself() {
    const ROW: [&str; 1] = [".*.*.*.*.*.*.*.*."];
    let win = |player: &mut Player| {
        for col in (1..=17).step_by(2) {
            player.wait(1000).at(1, col, " ");
        }
        player.keys("v").sees("this game").screen()
    };
    let mut first = Player::on(&ROW);
    assert!(!win(&mut first).contains("best other"));
    let mut second = Player::on(&ROW);
    second.store = Store::new(Some(first._folder.path().into()));
    assert!(win(&mut second).contains("best other"));
    assert!(!report_on_lost_game().screen().contains("3BV cleared over time"), "too few points");
}

#[test]
fn clicks_that_did_nothing_can_be_stepped_through() {
    lost_game().keys("x").sees("No click was wasted");
    let mut player = Player::on(&SMALL);
    player.at(1, 1, " ").at(1, 5, " ").at(3, 6, "f").at(1, 5, " ").at(1, 6, " v");
    player.keys("x").sees("move 2 of 5").sees("Wasted click 1,5").sees("x next wasted click");
    player.keys("x").sees("move 4 of 5").keys("x").sees("move 2 of 5");
}
