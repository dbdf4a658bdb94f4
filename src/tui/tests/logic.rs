//! Boards graded by the logic that they need.

use super::*;
use crate::core::tests::spec;
use crate::files::config::Preset;
use crate::files::config::tests::settings;
use crate::game::Stats;
use crate::message::label;
use crate::solver::Rung;

fn under(config: &str, spec: Spec) -> Player {
    let settings = settings(config);
    let game = Game::undealt(settings.plan(spec, 1), false);
    Player::new(settings, game)
}

fn open_the_rest(player: &mut Player) -> &mut Player {
    let layout = player.game().field().unwrap().layout().clone();
    for at in layout.size().positions() {
        if !layout.is_mine(at) && player.game().view().cell(at).is_covered() {
            player.at(at.row + 1, at.col + 1, " ");
        }
    }
    player
}

#[test]
fn one_row_of_the_menu_turns_both_ways_through_no_guess_and_its_grades() {
    let mut player = Player::dealt(Spec::BEGINNER);
    player.menu(&["Rules", "No guessing"]).sees("‹ any logic ›");
    player.keys("→→").sees("‹ two numbers ›").sees("two numbers read together");
    assert_eq!(player.saved_settings.last().unwrap(), "logic=pair");
    player.keys("←←←").sees("No guessing ‹ off ›").keys("←").sees("‹ mine count ›");
    player.saved_settings.clear();
    player.keys("→");
    assert_eq!(player.saved_settings, ["no_guess=false", "logic=any"]);
    assert_eq!(
        player.keys("←←⎋⎋").sees("logic: chains").game().kind().dealing.grade(),
        Some(Rung::Chain)
    );
}

#[test]
fn the_menu_fits_and_its_arrows_line_up_in_every_language() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, undealt(Spec::BEGINNER, 1));
        let rules = player.app().cx.text.word(label!("settings.rules"));
        player.menu(&[rules]).keys("↓");
        for _ in 0..6 {
            player.keys("→").fits();
            let screen = player.screen();
            let columns = screen.lines().filter_map(|line| line.chars().position(|c| c == '‹'));
            let columns: Vec<usize> = columns.collect();
            assert!(columns.len() > 1 && columns.iter().all(|&x| x == columns[0]), "{screen}");
        }
    }
}

#[test]
fn the_grade_comes_from_the_preset_or_else_from_the_rules() {
    let planned = |config: &str| {
        let mut settings = settings(config);
        settings.chosen_preset = settings.preset("p").ok();
        let plan = settings.plan(Spec::BEGINNER, 1);
        (plan.dealing.is_no_guess(), plan.dealing.grade())
    };
    let rules = "[rules]\nlogic = 'pair'\nno_guess = false\n";
    assert_eq!(planned(rules), (true, Some(Rung::Pair)));
    for (preset, expected) in [
        ("", (true, Some(Rung::Pair))),
        ("no_guess = true", (true, None)),
        ("no_guess = false", (false, None)),
        ("logic = 'count'\nno_guess = false", (true, Some(Rung::Count))),
    ] {
        assert_eq!(planned(&format!("{rules}[presets.p]\n{preset}")), expected, "{preset}");
    }
}

#[test]
fn evil_is_in_the_menu_unless_the_player_has_a_preset_of_that_name() {
    let mut player = Player::dealt(Spec::BEGINNER);
    player.menu(&["Other boards", "Evil"]).keys("n").sees("Evil · 30×20 · logic: chains");
    assert_eq!(player.game().spec(), Preset::EVIL.spec);

    let mut player = under("[presets.Evil]\nrows = 5", Spec::BEGINNER);
    assert!(!player.menu(&["Other boards"]).screen().contains("Evil"));
    assert!(!player.click_on("evil").sees("evil · 9×5").game().is_no_guess());
}

#[test]
fn a_grade_that_cannot_be_had_is_refused_and_its_replacement_is_named() {
    let mut player = under("[rules]\nlogic = 'chain'", spec(3, 3, 1));
    player.at(1, 1, " ").sees("needs chains").sees("These work: one number");
    assert!(player.game().field().is_none());
    player.says_it_all_in_small_windows();
    let kind = player.keys(" ").sees("may lack the logic that you chose").game().kind();
    assert_eq!((kind.dealing.is_no_guess(), kind.dealing.grade()), (true, None));
}

#[test]
fn each_grade_has_its_own_records_and_the_ending_says_what_was_needed() {
    let mut player = under("[rules]\nlogic = 'single'", Spec::BEGINNER);
    open_the_rest(player.keys(" ")).sees("needed only one number at a time").fits();
    player.menu(&["Rules", "No guessing"]).keys("⎋").click_on("Beginner").keys(" ");
    open_the_rest(&mut player).sees("of numbers.").fits();
    let kinds = Stats::of(&player.store.summaries().unwrap(), jiff::civil::date(2026, 12, 25));
    let wins: Vec<_> =
        kinds.iter().map(|stats| (stats.kind.dealing.grade(), stats.wins.len())).collect();
    assert_eq!(wins, [(Some(Rung::Single), 1), (Some(Rung::Pair), 1)]);
}

#[test]
fn a_lost_daily_is_graded_by_a_job_and_an_undo_takes_the_line_away() {
    let daily = Game::daily(Spec::EXPERT, jiff::civil::date(2026, 12, 25)).unwrap();
    let layout = daily.field().unwrap().layout().clone();
    let mine = layout.size().positions().find(|&at| layout.is_mine(at)).unwrap();
    let mut player = Player::new(Settings::default(), daily).experienced();
    player.keys(" ").holds_jobs = true;
    assert!(!player.at(mine.row + 1, mine.col + 1, " ").screen().contains("needed"));
    for job in std::mem::take(&mut player.jobs) {
        job.run();
    }
    player.frontend.app.on_job_done();
    player.sees("needed").sees("n new").fits();
    assert!(!player.keys("u").screen().contains("needed"));
}
