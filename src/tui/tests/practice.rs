use super::*;
use crate::core::Mark;
use crate::game::MoveKind;
use crate::learn::coach::progress::tests::on_one_two_one;
use crate::learn::drill::Drill;
use crate::learn::lesson;
use crate::learn::practice::tests::{right_answer, right_move};
use crate::store::PracticeRow;
use crate::tui::app::screens::sitting::{ActiveSitting, Phase};

impl Player {
    fn active(&self) -> &ActiveSitting {
        match self.app().screen() {
            Screen::Sitting(screen) => screen.active.as_ref().unwrap(),
            other => panic!("{other:?}"),
        }
    }

    fn drill(&self) -> Drill {
        self.active().sitting.exercise().unwrap().drill().unwrap().clone()
    }

    /// Lets time pass, and carries out what that set off.
    fn wait_on(&mut self, ms: u64) -> &mut Self {
        self.wait(ms).send(Event::FocusGained)
    }

    fn answer_by_mouse(&mut self) -> &mut Self {
        let step = right_answer(&self.drill());
        let is_flag = step.kind == MoveKind::Mark(Mark::Flag);
        let place = self.place(step.at.row + 1, step.at.col + 1);
        self.click(if is_flag { MouseButton::Right } else { MouseButton::Left }, place)
    }

    /// Solves a step of a lesson, and waits for the next.
    fn solve_step(&mut self) -> &mut Self {
        while self.active().sitting.is_asking() {
            let step = right_move(self.active().sitting.exercise().unwrap());
            self.at(
                step.at.row + 1,
                step.at.col + 1,
                if step.kind == MoveKind::Pick { " " } else { "f" },
            );
        }
        self.wait_on(2000)
    }

    fn read_proof(&mut self) -> &mut Self {
        while matches!(self.active().phase, Phase::Proof(_)) {
            self.fits();
            self.keys(" ");
        }
        self
    }

    fn open_in_menu(&mut self, entry: crate::message::Label) -> &mut Self {
        let entry = self.app().cx.text.word(entry);
        self.keys("m").click_on(entry)
    }
}

/// Launches the game anew, on the store that `player` has.
fn launch(player: &mut Player) -> &mut Player {
    let App { cx, .. } = Player::dealt(Spec::BEGINNER).frontend.app;
    player.frontend.app = App::playing(cx, Play::on(undealt(Spec::BEGINNER, 3)));
    player.send(Event::FocusGained)
}

fn newcomer() -> Player {
    let mut player = Player::dealt(Spec::BEGINNER);
    launch(&mut player);
    player
}

#[test]
fn a_first_launch_offers_a_lesson_in_one_line_and_a_later_one_does_not() {
    let mut player = newcomer();
    player.sees("New to Minesweeper? Press t");
    player.keys("t").sees("1. ");
    insta::assert_snapshot!("first_lesson", player.screen());
    player.keys("⎋ ");
    assert!(player.game().has_started());
    assert!(!player.keys("n").screen().contains("New to"));
    assert!(!launch(&mut player).screen().contains("New to"));
}

#[test]
fn every_step_of_every_lesson_fits_in_every_language_with_its_hint() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, undealt(Spec::BEGINNER, 1));
        player.open_in_menu(crate::message::label!("lessons_page.title")).fits();
        player.keys("\n");
        for lesson in lesson::all() {
            for _ in &lesson.steps {
                player.fits();
                assert!(!player.active().is_text_apart());
                player.keys("t").read_proof().keys("n");
            }
            assert!(matches!(player.active().phase, Phase::Over(_)));
            player.fits();
            player.keys("n");
        }
    }
}

#[test]
fn in_the_smallest_window_a_lessons_text_is_read_whole_before_its_board() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, undealt(Spec::BEGINNER, 1));
        player.open_in_menu(crate::message::label!("lessons_page.title"));
        player.frontend.resize(30, 12);
        player.keys("\n");
        for lesson in lesson::all() {
            for _ in &lesson.steps {
                let place = player.active().sitting.lesson().unwrap();
                let text = player.app().cx.text.say(&place.text());
                player.sees(&text).sees("esc");
                if player.active().is_text_apart() {
                    player.keys(" ").keys("?").sees(&text).keys(" ");
                }
                player.keys("n");
            }
            player.keys("n");
        }
    }
}

#[test]
fn a_puzzle_asks_for_a_guess_only_once_nothing_is_safe() {
    let mut player = newcomer();
    player.keys("m").click_on("Learn").click_on("Guessing well").sees("Open the best guess.");
    player.keys("nn").sees("Open a cell that must be safe.");
}

#[test]
fn the_list_of_lessons_remembers_where_the_player_is() {
    let mut player = newcomer();
    player.keys("m").click_on("Learn").keys("\n");
    for _ in &lesson::all()[0].steps {
        player.solve_step();
    }
    player.sees("After that comes lesson 2.").keys("n").solve_step().keys("⎋");
    insta::assert_snapshot!("lessons", player.sees("done").sees("step 2 of").screen());
    assert_eq!(
        player.keys("\n").active().sitting.lesson().map(|at| (at.index, at.step)),
        Some((1, 1))
    );
}

#[test]
fn ten_drills_by_mouse_go_on_with_no_key_and_end_with_what_is_due() {
    let mut player = newcomer();
    player.keys("m").click_on("Practise");
    insta::assert_snapshot!("practise", player.screen());
    player.click_on("Ten drills").click_on("show me");
    assert_eq!(player.active().phase, Phase::Proof(None));
    player.read_proof();
    for _ in 0..10 {
        player.wait(1500).answer_by_mouse().sees("Right, in 1.5 s");
        // A second click, from habit, is not an answer to the next drill.
        player.answer_by_mouse().wait_on(800);
    }
    player.sees("9 of 10 right, typically in 1.5 s.").sees("Due next: 1 drill, tomorrow.").fits();
    player.click_on("back").click_on("One pattern").sees("1.5 s");
    assert_eq!(player.store.summaries().unwrap().len(), 0, "drills are not games");
}

#[test]
fn a_sitting_ends_with_a_way_into_a_game() {
    let mut player = newcomer();
    player.keys("m").click_on("Practise").click_on("Ten drills");
    for _ in 0..10 {
        player.answer_by_mouse().wait_on(800);
    }
    player.sees("Now try it in a game.").click_on("play a game").keys(" ");
    assert!(player.game().has_started());
}

#[test]
fn a_run_ends_when_its_time_is_up_and_keeps_its_best() {
    let mut player = newcomer();
    player.keys("m").click_on("Practise").click_on("Three-minute").sees("3:00");
    player.wait(1000).answer_by_mouse().wait_on(300).sees("✓ 1 2:59");
    player
        .keys("t")
        .read_proof()
        .sees("2:49")
        .wait_on(169_000)
        .sees("Your score is 1: a new best!");
    // An answer that comes a moment too late does not leave the score.
    player.keys(" ").sees("Your score is 1").wait(1000).keys("n").sees("3:00");
    player.keys("⎋").sees("best: 1");
}

#[test]
fn a_loss_and_a_finding_are_practised_on_one_key() {
    let mut player = Player::on(&["*.*", "...", "..."]);
    // Until the lessons are done, the key may lead to the next of them.
    let done = |lesson: &lesson::Lesson| PracticeRow::Lesson {
        id: lesson.id.clone(),
        step: 0,
        is_done: true,
    };
    player.store.queue_practice(lesson::all().iter().map(done).collect());
    player.flush();
    player.at(3, 2, " ").at(1, 1, " ").sees("p practise");
    assert_eq!(player.game().status(), on_one_two_one(0, false).status());
    player.keys("p").sees("a position that lost you a game.").answer_by_mouse().sees("1-2-1");
    player.keys("⎋v").sees("p practise").keys("p").sees("a position that lost you a game.");
}

#[test]
fn a_cut_side_has_faint_tiles_in_place_of_its_numbers() {
    let mut player = newcomer();
    player.keys("m").click_on("Practise").click_on("One pattern").keys("↓↓\n");
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..10 {
        let (cut, size) = (player.drill().cut(), player.drill().view().size());
        let (first, last) = (player.place(1, 1), player.place(size.rows(), 1));
        for (is_cut, beyond) in
            [(cut.left, (first.0 - 2, first.1)), (cut.bottom, (last.0, last.1 + 1))]
        {
            assert_eq!(["█", "▄", "▀"].contains(&player.frame()[beyond].symbol()), is_cut);
            seen.insert(is_cut);
        }
        player.answer_by_mouse().wait_on(800);
    }
    assert_eq!(seen.len(), 2, "both kinds of side came up");
}

#[test]
fn random_keys_and_windows_never_panic_in_a_sitting() {
    let keys: Vec<char> = "←→↑↓    \n\n\tffftng3,⌫".chars().collect();
    for (seed, entry) in (0..).zip(["Learn", "Practise", "Learn", "Practise", "Practise"]) {
        let mut rng = crate::deal::SeededRng::new(seed);
        let mut player = newcomer();
        player.keys("m").click_on(entry).keys(&"↓".repeat(seed as usize / 2)).keys("\n");
        for _ in 0..300 {
            let (cols, rows) = [(30, 12), (80, 24), (31, 17), (200, 12)][rng.below(4)];
            player.frontend.resize(cols, rows);
            // At the end of a sitting, the other keys would leave for a game.
            let is_over =
                matches!(player.wait_on(rng.below(900) as u64).active().phase, Phase::Over(_));
            player.keys(&if is_over { 'n' } else { keys[rng.below(keys.len())] }.to_string());
        }
        assert!(matches!(player.app().screen(), Screen::Sitting(_)));
    }
}

#[test]
fn every_row_of_the_practice_list_is_reached_and_explained_whole_in_every_language() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, undealt(Spec::BEGINNER, 1));
        player.open_in_menu(crate::message::label!("practice.title"));
        for row in (0..4).chain(0..=crate::solver::Pattern::all().count()) {
            let Screen::Practice(list) = player.app().screen() else { panic!("row {row}") };
            let text = player.app().cx.text;
            let (name, about) = (text.show(&list.items()[row].label), text.say(&list.about()));
            // A long description is cut in its row, and whole under the list.
            let name = String::from_iter(name.chars().take(40));
            let opens_patterns = row == 3 && !list.lists_skills;
            player.sees(&format!("▸ {name}")).sees(&about).keys(if opens_patterns {
                "\n"
            } else {
                "↓"
            });
        }
    }
}

#[test]
fn the_end_of_a_long_run_has_every_row_in_every_window() {
    let mut player = newcomer();
    player.keys("m").click_on("Practise").click_on("Three-minute");
    for _ in 0..45 {
        player.answer_by_mouse().wait_on(300);
    }
    player.wait_on(180_000).wait(1000);
    let skills = player.active().sitting.summary().skills;
    assert!(skills.len() > 4);
    for (cols, rows) in [(80, 24), (80, 12), (30, 12)] {
        player.frontend.resize(cols, rows);
        player.keys(&"↑".repeat(99));
        let seen: String = (0..99).map(|_| player.screen() + &player.keys("↓").screen()).collect();
        for result in &skills {
            let name = player.app().cx.text.show(&crate::text::practice::skill_name(result.skill));
            assert!(seen.contains(&name), "no {name} at {cols}x{rows}");
        }
        assert!(seen.contains("No drill is waiting"));
    }
}

#[test]
fn a_patch_cleared_in_too_many_clicks_shows_the_better_play() {
    let mut player = newcomer();
    player.keys("m").click_on("Practise").click_on("Fewest clicks").sees("Open the shaded cells");
    let drill = player.drill();
    for at in drill.answers() {
        player.at(at.row + 1, at.col + 1, " ");
    }
    let (fewest, taken) = (drill.best_play().clicks(), drill.answers().len());
    player.sees(&format!("It takes {fewest} clicks, not {taken}. Flag the")).fits();
    insta::assert_snapshot!("best_play", player.screen());
    for step in player.keys(" ").drill().best_play().moves() {
        let key = if step.kind == MoveKind::Mark(Mark::Flag) { "f" } else { " " };
        player.at(step.at.row + 1, step.at.col + 1, key);
    }
    player.sees("clicks is the fewest").wait_on(800).keys("t").sees("It takes");
}
