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
                let moves = session.game().moves().iter().map(StoredMove::from);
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

fn timed_move(session: &mut Session, at: Pos) -> f64 {
    let began = std::time::Instant::now();
    session.make(MoveKind::Pick.on(at), MoveOptions::default());
    began.elapsed().as_secs_f64() * 1000.0
}

fn print_times(name: &str, mut times_ms: Vec<f64>) {
    times_ms.sort_by(f64::total_cmp);
    let [median, high, most] =
        [500, 999, 1000].map(|thousandths| times_ms[(times_ms.len() - 1) * thousandths / 1000]);
    println!(
        "{name}, {} moves: median {median:.3} ms, 99.9% {high:.2} ms, most {most:.1} ms",
        times_ms.len()
    );
}

#[test]
#[ignore = "a benchmark, which benches/run starts"]
fn time_judged_moves() {
    let (mut all, mut redrawn) = (Vec::new(), Vec::new());
    for seed in 0..2000 {
        let mut session = session(Spec::EXPERT, seed, Guesses::Strict);
        let draws = |session: &Session| {
            session.game().guess_rule.as_ref().map_or(0, |rule| rule.redraws.draws)
        };
        timed_move(&mut session, Pos::new(3, 3));
        while !session.game().is_over() {
            for at in crate::solver::next_picks(session.game().view()) {
                let before = draws(&session);
                if session.game().view().cell(at).is_covered() {
                    all.push(timed_move(&mut session, at));
                    redrawn.extend(all.last().filter(|_| draws(&session) > before));
                }
            }
        }
        assert!(session.game().is_won(), "seed {seed}");
    }
    print_times("expert", all);
    print_times("expert, with a redraw", redrawn);

    for side in [40, 60, 100, 256, 4096] {
        let spec = spec(side, side, side * side * 3 / 10);
        let layout = deal::random(spec, side, Pos::new(0, 0), deal::FirstPick::Opening);
        // A number on every other cell of every other row links them all. The largest has one opening.
        let is_open = |at: &Pos| (at.row | at.col).is_multiple_of(2) && !layout.is_mine(*at);
        let picks =
            spec.size().positions().filter(is_open).take(if side == 4096 { 1 } else { usize::MAX });
        let moves = Vec::from_iter(picks.map(|at| StoredMove {
            step: MoveKind::Pick.on(at),
            ms: 0,
            automatic: false,
        }));
        let mut times = Vec::new();
        for guesses in [Guesses::Fair, Guesses::Strict] {
            let state = GameState {
                origin: Origin { guesses, ..Origin::default() },
                ..GameState::default()
            };
            let extras = GameExtras { redraws: Some(Redraws::default()), rival: None };
            let mut session =
                Session::new(Game::restore(layout.clone(), state, moves.clone(), extras));
            for nth in 0..5 {
                times.push(timed_move(&mut session, Pos::new(6 * nth + 5, 7)));
                if session.game().is_over() {
                    session.undo();
                }
            }
        }
        print_times(&format!("{side}x{side}"), times);
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
}
