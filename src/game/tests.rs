use super::*;
use crate::core::tests::{layout, picture};
use crate::core::{Cell, Mark};

pub(crate) fn game(rows: &[&str]) -> Game {
    Game::on(layout(rows), Origin::default())
}

pub(crate) fn pick(row: u16, col: u16) -> Move {
    MoveKind::Pick.on(Pos::new(row, col))
}

pub(crate) fn flag(row: u16, col: u16) -> Move {
    MoveKind::Mark(Mark::Flag).on(Pos::new(row, col))
}

#[test]
fn flags_made_before_the_first_pick_survive_the_deal() {
    let mut game = Game::undealt(DealPlan::ordinary(Spec::BEGINNER, 1), false);
    game.play(flag(4, 5));
    let plan = game.plan_needed_for(pick(4, 4)).unwrap();
    game.accept(plan.deal(Pos::new(4, 4), &Default::default()).unwrap());
    game.play(pick(4, 4));
    assert_eq!(game.view().cell(Pos::new(4, 4)), Cell::Open(0));
    assert_eq!(game.view().cell(Pos::new(4, 5)), Cell::FLAG);
}

#[test]
fn the_clock_counts_from_the_first_pick_to_the_end() {
    let mut game = game(&[".*.."]);
    for step in [flag(0, 1), pick(0, 0), pick(0, 3), pick(0, 1)] {
        game.advance(1000);
        game.play(step);
    }
    assert_eq!(game.status(), Status::Won);
    assert_eq!(Scores::of(&game), Scores { time_ms: 1000, bbbv: 2, cleared: 2, clicks: 3 });
    assert_eq!(Scores::of(&game).speed(), Some(2.0));
}

#[test]
fn a_win_in_one_pick_has_no_speed() {
    let mut game = game(&["*.."]);
    game.play(pick(0, 2));
    assert_eq!((Scores::of(&game).speed(), Scores::of(&game).efficiency()), (None, 100.0));
}

#[test]
fn the_flag_key_cycles_through_a_question_mark_when_asked_to() {
    let move_options = MoveOptions { question_marks: true, ..MoveOptions::default() };
    let mut game = game(&["*.."]);
    let seen = [0; 3].map(|_| {
        game.play(move_options.flag(game.view(), Pos::new(0, 0)));
        picture(game.view()).concat()
    });
    assert_eq!(seen, ["F##", "?##", "###"]);
}

#[test]
fn a_pick_on_a_flag_follows_the_habit() {
    let mut game = game(&["*.."]);
    game.play(flag(0, 2));
    let picks = |pick_on_flag, deliberate| {
        let move_options = MoveOptions { pick_on_flag, ..MoveOptions::default() };
        move_options.pick(game.view(), Pos::new(0, 2), deliberate).kind == MoveKind::Pick
    };
    assert!(picks(PickOnFlag::Allow, false) && picks(PickOnFlag::Confirm, true));
    assert!(!picks(PickOnFlag::Confirm, false) && !picks(PickOnFlag::Ignore, true));
}

#[test]
fn undo_passes_over_idle_clicks_and_uses_the_kept_field_of_a_large_opening() {
    let layout = Layout::from_fn(Size::new(80, 80).unwrap(), |pos| {
        pos.row == 1 && pos.col < 2 || pos == Pos::new(0, 1)
    });
    let mut game = Game::on(layout.unwrap(), Origin::default());
    game.play(pick(50, 50));
    let opened = game.view().clone();
    [flag(1, 1), MoveKind::Chord.on(Pos::new(9, 9)), pick(0, 1)]
        .into_iter()
        .for_each(|step| game.play(step));
    assert_eq!(
        (game.checkpoints.len(), game.undo(), game.undo()),
        (1, Some(pick(0, 1)), Some(flag(1, 1)))
    );
    assert!(*game.view() == opened);
    assert!(game.undo().is_some() && game.view().is_untouched() && game.checkpoints.is_empty());
}

#[test]
fn help_marks_a_game_only_once_it_could_change_the_result() {
    let helps = [Help::Tip, Help::Odds, Help::Review, Help::Undo];
    let marked_after = |moves: &[Move]| {
        helps.map(|help| {
            let mut session = Session::new(game(&[".*.."]));
            for &step in moves {
                session.make(step, MoveOptions::default());
            }
            session.take_help(help);
            session.game().is_assisted()
        })
    };
    assert_eq!(marked_after(&[flag(0, 1)]), [false; 4]);
    assert_eq!(marked_after(&[pick(0, 0)]), [true; 4]);
    assert_eq!(marked_after(&[pick(0, 0), pick(0, 1)]), [false, false, false, true]);
}

#[test]
fn a_warning_holds_only_for_the_very_next_thing_done() {
    let mut session = Session::new(game(&[".*.."]));
    session.make(pick(0, 0), MoveOptions::default());
    assert_eq!(session.confirm(Intent::Again), Err(Warning::StartsOver));
    assert_eq!(session.confirm(Intent::Help(Help::Tip)), Err(Warning::BecomesAssisted(Help::Tip)));
    assert_eq!(session.confirm(Intent::Again), Err(Warning::StartsOver));
    assert_eq!(session.confirm(Intent::Again), Ok(()));
}
