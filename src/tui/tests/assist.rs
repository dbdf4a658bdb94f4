use super::*;
use crate::core::tests::spec;
use crate::files::config::tests::settings;
use crate::game::Dealing;

fn no_guess(spec: Spec) -> Player {
    Player::new(
        Settings::default(),
        Game::undealt(DealPlan { dealing: Dealing::NoGuess, ..DealPlan::ordinary(spec, 1) }, false),
    )
}

#[test]
fn a_tip_comes_in_steps_and_teaches_the_mine_first() {
    let mut player = Player::with_small_tiles(&SMALL);
    assert!(!player.at(1, 1, " ").at(4, 1, "t").sees("Press t again").game().is_assisted());
    player.keys("t").sees("(1-1)").sees("Look at the lit numbers.").sees("assisted");
    assert_ne!(player.look(4, 5).bg, player.look(4, 3).bg);
    let unshaded = player.look(3, 6);
    player.keys("t").sees("The lower 1 needs one mine, and has only the two shaded cells left.");
    assert_ne!(player.look(3, 6), unshaded);
    player.keys("t").sees("That is all the upper 1 needs, so its other cells are safe.").sees("✓");
    player.at(2, 6, " ").at(1, 1, "t").sees("once you find a mine. Look at the lit 2.");
    player.keys("t").sees("The lit 2 touches just two cells that can hold a mine");
}

#[test]
fn every_page_of_every_tip_fits_in_every_language() {
    for (seed, language) in (0..).zip(["en", "ca", "es"]) {
        let mut player = Player::speaking(language, undealt(Spec::EXPERT, seed + 20));
        player.keys(" t");
        while !player.game().is_over() {
            while player.keys("t").app().play().has_more_tip() {}
            player.says_it_all_in_small_windows();
            let hints = player.screen().lines().last().unwrap().to_owned();
            assert!(hints.contains(" ? "), "a tip took the line of the keys:\n{}", player.screen());
            let target = player.app().play().emphasis().into_iter().rfind(|cell| {
                matches!(cell.1, crate::tui::app::Emphasis::Safe | crate::tui::app::Emphasis::Focus)
            });
            let Pos { row, col } = target.unwrap().0;
            let mines: Vec<Pos> =
                crate::solver::analyse(player.game().view()).unwrap().mines().collect();
            for mine in mines {
                if player.game().view().cell(mine).is_unflagged() {
                    player.at(mine.row + 1, mine.col + 1, "f");
                }
            }
            player.at(row + 1, col + 1, " ");
        }
        player.fits();
        player.says_it_all_in_small_windows();
    }
}

#[test]
fn odds_show_without_colour_and_never_hold_up_a_key() {
    let mut player = Player::new(
        settings("[display]\ncolours = 'none'\ntiles = 'small'"),
        game(&["..*.*.", "......"]),
    );
    player.at(1, 1, " oo").at(1, 3, "").sees("50% ∙ ∙ ∙").sees("The chance of a mine here is 50%.");
    player.keys("→").sees("50%17% ∙ ∙").sees("here is 17%");
    player.holds_jobs = true;
    assert_eq!(player.at(2, 3, " →").sees("Thinking").cursor(), (2, 4));
    player.keys(" ").jobs.remove(0).run();
    player.frontend.app.on_job_done();
    player.sees("Thinking");
    let mut expert = Player::new(
        settings("[display]\ncolours = 'none'"),
        Game::undealt(DealPlan::ordinary(Spec::EXPERT, 3), false),
    );
    insta::assert_snapshot!(expert.keys(" oo").screen());
}

#[test]
fn a_loss_is_bad_luck_or_a_mistake_and_can_be_undone() {
    let mut player = Player::on(&["..*.*.", "......"]);
    player
        .at(1, 1, " ")
        .at(1, 3, " ")
        .sees("Bad luck: that was a 50/50 that no number could ever settle.");
    assert!(player.keys("u").game().is_assisted() && player.game().is_under_way());
    assert_eq!(player.picture(), [" 1####", " 1####"]);
    let mut player = Player::with_small_tiles(&SMALL);
    player
        .at(1, 1, " ")
        .at(1, 6, " ")
        .sees("A mistake: the numbers gave that mine away, and row 1, column 7 was safe.")
        .sees("✓");
    player
        .keys("uu")
        .sees("Begin on the marked cell, at row 1, column 1.")
        .keys("u")
        .sees("no move to take back");
}

#[test]
fn a_long_deal_shows_progress_and_can_be_cancelled() {
    let mut player = no_guess(Spec::EXPERT);
    player.holds_jobs = true;
    assert_eq!(
        player.keys(" ").sees("Dealing a board that needs no guess: 0%").app().next_tick(),
        Some(100)
    );
    player.keys("⎋").jobs.remove(0).run();
    player.frontend.app.on_job_done();
    assert!(player.sees("Open any cell to begin").game().field().is_none());
}

#[test]
fn a_failed_deal_offers_an_ordinary_board() {
    let mut player = no_guess(spec(5, 5, 20));
    assert!(player.keys(" ").sees("Open a cell to play an ordinary one").game().field().is_none());
    assert!(!player.keys(" ").sees("This is an ordinary board").game().is_no_guess());
}

#[test]
fn the_menu_offers_no_guess_and_the_daily_board() {
    let mut player = Player::dealt(Spec::BEGINNER);
    assert!(
        player
            .menu(&["Rules", "No guessing"])
            .keys("⎋⎋ ")
            .sees("no-guess")
            .game()
            .origin
            .dealing
            .is_no_guess()
    );
    player
        .keys("m")
        .click_on("Board of the day")
        .click_on("Expert")
        .sees("daily 2026-12-25")
        .sees("✓");
}

#[test]
fn the_odds_take_the_place_of_a_tip_and_name_the_nearest_safe_cell() {
    let mut player = Player::on(&SMALL);
    player.at(1, 1, " tt").sees("(1-1)").keys("o").sees("Cells proved safe");
}

#[test]
fn a_guess_far_worse_than_the_best_is_not_put_down_to_luck() {
    use crate::game::{GuessChoice, Verdict};
    let say = |choice| {
        let verdict = Verdict::Forced { risk: 0.5, lowest: 0.2, exact: true, choice };
        crate::text::advice::why_lost(verdict).unwrap().key.name()
    };
    assert_eq!([GuessChoice::Reasonable, GuessChoice::Poor].map(say), ["lost.luck", "lost.poor"]);
}
