//! Fair guesses, held against a list of every layout.

use std::collections::BTreeMap;

use super::*;
use crate::core::tests::spec;
use crate::deal::SeededRng;
use crate::solver::JobControl;

fn session(spec: Spec, seed: u64, guesses: Guesses) -> Session {
    Session::new(Game::undealt(DealPlan { guesses, ..DealPlan::ordinary(spec, seed) }, false))
}

/// Any move, though mostly a pick beside an open cell, so that games get somewhere.
fn random_move(game: &Game, rng: &mut SeededRng) -> Move {
    let (view, size) = (game.view(), game.size());
    let is_wanted = |at: Pos| {
        view.cell(at).is_covered() && game.layout().is_none_or(|layout| !layout.is_mine(at))
    };
    let safe = Vec::from_iter(size.positions().filter(|&at| is_wanted(at)));
    let anywhere = size.pos(rng.below(size.cells()));
    match rng.below(8) {
        0 | 1 => MoveKind::Mark(crate::core::Mark::Flag).on(anywhere),
        2 | 3 => MoveKind::Chord.on(anywhere),
        4 | 5 => MoveKind::Pick.on(anywhere),
        _ => MoveKind::Pick.on(safe[rng.below(safe.len())]),
    }
}

#[test]
fn every_number_ever_shown_fits_the_last_layout_after_any_moves_and_undos() {
    let mut redrawn = 0;
    for seed in 0..120 {
        let (spec, rng) = (spec(6, 5, 8), &mut SeededRng::new(seed));
        let mut session = session(spec, seed, [Guesses::Fair, Guesses::Strict][seed as usize % 2]);
        let options = MoveOptions { quick: seed % 3 == 0, ..MoveOptions::default() };
        let mut shown = BTreeMap::new();
        for _ in 0..40 {
            let before = session.game().layout().cloned();
            if session.game().is_over() || rng.below(6) == 0 {
                session.undo();
            } else {
                session.make(random_move(session.game(), rng), options);
            }
            // As after a kill: only what the store is given comes back.
            if rng.below(10) == 0
                && let Some(GameChanges { layout, state, extras, .. }) =
                    session.game().clone().take_changes(Pos::default())
            {
                let moves = session.game().moves().iter().map(|played| StoredMove {
                    step: played.step,
                    ms: played.ms,
                    automatic: played.automatic,
                });
                let restored = Game::restore(layout, state, moves, extras);
                assert_eq!(restored.view(), session.game().view(), "seed {seed}");
                session = Session::new(restored);
            }
            let game = session.game();
            let Some(layout) = game.layout() else { continue };
            redrawn += usize::from(before.is_some_and(|before| before != *layout));
            for at in spec.size().positions() {
                if let Cell::Open(number) = game.view().cell(at) {
                    assert_eq!(*shown.entry(at).or_insert(number), number, "seed {seed}");
                }
            }
            assert!(
                shown.iter().all(|(&at, &number)| layout.number(at) == Some(number)),
                "seed {seed}"
            );
            assert_eq!(layout.mines().count(), spec.mines());
            assert_eq!(game.field_after(game.moves().len()).as_ref(), game.field());
        }
    }
    assert!(redrawn > 40, "{redrawn}");
}

#[test]
fn each_move_turns_out_as_its_review_says_and_no_loss_is_bad_luck() {
    let (mut forgiven, mut punished, mut lucky) = (0, 0, 0);
    for seed in 0..200 {
        let (guesses, rng) =
            ([Guesses::Fair, Guesses::Strict][seed as usize % 2], &mut SeededRng::new(seed));
        let mut session = session(spec(6, 5, 9), seed, guesses);
        while !session.game().is_over() {
            session.make(random_move(session.game(), rng), MoveOptions::default());
        }
        let game = session.game();
        forgiven += game.forgiven().unwrap();
        for (index, review) in review_moves(game, &JobControl::default()).iter().enumerate() {
            let is_fatal = game.fatal_index() == Some(index);
            match review.verdict {
                Some(Verdict::Needless { .. }) if guesses == Guesses::Fair => {
                    lucky += usize::from(!is_fatal)
                }
                Some(Verdict::Needless { .. }) => {
                    assert!(is_fatal, "seed {seed}");
                    punished += 1;
                }
                Some(Verdict::Mine { .. }) => assert!(is_fatal, "seed {seed}"),
                _ => assert!(!is_fatal, "seed {seed}"),
            }
        }
    }
    assert!(forgiven > 10 && punished > 10 && lucky > 10, "{forgiven} {punished} {lucky}");
}

#[test]
fn the_solver_wins_every_game_under_either_rule() {
    for seed in 0..30 {
        let plan = DealPlan::ordinary(spec(5, 5, 7), seed);
        for guesses in [Guesses::Fair, Guesses::Strict] {
            assert_eq!(autoplay::wins(DealPlan { guesses, ..plan }), Ok(true), "seed {seed}");
        }
    }
}
