//! A verdict on every move of a game.

use super::history::stats::median;
use super::{Game, Move, MoveKind, Played, Verdict};
use crate::core::{Mark, View};
use crate::solver::{
    Budget, CellState, Guess, JobControl, Logic, LogicFinder, Pattern, Prover, Rung,
};

/// A long think lasts at least this long, and [`LONG_THINK_FACTOR`] times what is usual.
const LONG_THINK_MS: u64 = 1000;
const LONG_THINK_FACTOR: u64 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MoveReview {
    /// For a move that opened something.
    pub(crate) verdict: Option<Verdict>,
    /// For a forced guess, the solver's own choice, if that was better.
    pub(crate) best: Option<Guess>,
    /// The time since the board last changed; 0 if this move did not change it.
    pub(crate) wait_ms: u64,
    /// The milliseconds before it, if that was a long think.
    pub(crate) long_think: Option<u64>,
    /// The lowest rung that proves all that it opened or flagged. A guess has none.
    pub(crate) logic: Option<Rung>,
    /// The name of that proof, if it has one.
    pub(crate) pattern: Option<Pattern>,
    /// For a mistake, the proof of the mine that it opened, or of the safe cell that it passed over.
    pub(crate) missed: Option<Logic>,
}

impl MoveReview {
    pub(crate) fn is_long_wait(wait_ms: u64, usual_ms: u64) -> bool {
        wait_ms >= LONG_THINK_MS.max(usual_ms.saturating_mul(LONG_THINK_FACTOR))
    }

    pub(crate) fn is_mistake(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_mistake)
    }

    /// Whether it is a forced guess that is no mistake.
    pub(crate) fn is_fair_guess(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Forced { .. })) && !self.is_mistake()
    }

    /// Whether it shows on the timeline.
    pub(crate) fn is_notable(&self) -> bool {
        self.long_think.is_some() || self.is_mistake() || self.is_fair_guess()
    }

    /// Fills in the logic of `step`, once it has its verdict. `view` is the board before it.
    fn find_logic(
        &mut self,
        finder: &mut LogicFinder,
        view: &View,
        step: Move,
        control: &JobControl,
    ) {
        let budget = &mut Budget::for_position(control);
        let mut proving = |cells: &[_], state| finder.proving(view, cells, state, budget);
        let mut logic = None;
        match (self.verdict, step.kind) {
            _ if view.is_untouched() => {}
            (Some(Verdict::Safe), _) => logic = proving(&step.cells_opened(view), CellState::Safe),
            (Some(Verdict::Needless { safe, .. }), _) => {
                self.missed = proving(&[safe], CellState::Safe)
            }
            (Some(Verdict::Mine { .. }), _) => {
                let cells = step.cells_opened(view);
                let proofs = cells.iter().filter_map(|&pos| proving(&[pos], CellState::Mine));
                self.missed = proofs.min_by_key(|proof| proof.rung);
            }
            (_, MoveKind::Mark(Mark::Flag)) => logic = proving(&[step.at], CellState::Mine),
            (_, MoveKind::FlagAround) => {
                logic = proving(&Vec::from_iter(view.unflagged_around(step.at)), CellState::Mine);
            }
            _ => {}
        }
        self.logic = logic.map(|logic| logic.rung);
        self.pattern = logic.and_then(|logic| logic.pattern);
    }
}

/// A review of each move. It reports its progress to `control`; once that is cancelled, the
/// remaining moves get no verdict.
pub(crate) fn review_moves(game: &Game, control: &JobControl) -> Vec<MoveReview> {
    let Some(mut field) = game.field_after(0) else { return Vec::new() };
    let mut prover = Prover::new(field.view());
    let mut finder = LogicFinder::new(field.view());
    let mut reviews = Vec::with_capacity(game.moves().len());
    for (played, mut review) in game.moves().iter().zip(with_waits(game.moves())) {
        let is_judged = played.opened > 0 && !control.is_cancelled();
        if is_judged && !played.is_set_up() {
            if game.fatal_index() == Some(reviews.len()) {
                // Past the budget, what was carried could change the verdict that the loss got.
                prover = Prover::new(field.view());
            }
            if let Some((verdict, best)) = Verdict::with_better_guess(
                &mut prover,
                field.view(),
                played.step,
                game.origin,
                control,
            ) {
                review.verdict = Some(verdict);
                review.best = best;
            }
        }
        if played.changed && !played.is_set_up() && !control.is_cancelled() {
            review.find_logic(&mut finder, field.view(), played.step, control);
        }
        field = played.step.made_on(field);
        if is_judged {
            finder.see_move(field.view(), played.step.at);
            prover.see_move(field.view(), played.step.at);
        }
        reviews.push(review);
        control.report(reviews.len() as u64, game.moves().len() as u64);
    }
    reviews
}

/// For each move, a review that has only the wait before it.
fn with_waits(moves: &[Played]) -> Vec<MoveReview> {
    let mut pauses = Vec::with_capacity(moves.len());
    let mut last_ms = 0;
    for played in moves {
        if played.changed {
            pauses.push(Some(played.ms.saturating_sub(last_ms)));
            last_ms = played.ms;
        } else {
            // A click that changes nothing does not interrupt a think.
            pauses.push(None);
        }
    }
    let usual_ms = median(pauses.iter().copied().flatten()).unwrap_or(0);
    let review = |pause: Option<u64>| MoveReview {
        wait_ms: pause.unwrap_or(0),
        long_think: pause.filter(|&ms| MoveReview::is_long_wait(ms, usual_ms)),
        ..MoveReview::default()
    };
    pauses.into_iter().map(review).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Pos, Spec};
    use crate::deal::{self, FirstPick, SeededRng};
    use crate::game::Origin;

    /// A won game of lucky picks, flags that may be wrong, and chords.
    fn lucky_game(seed: u64) -> Game {
        let size = Spec::BEGINNER.size();
        let layout = deal::random(Spec::BEGINNER, seed, size.centre(), FirstPick::Any);
        let mut game = Game::on(layout.clone(), Origin::default());
        let mut rng = SeededRng::new(seed);
        while !game.is_over() {
            let at = size.pos(rng.below(size.cells()));
            if layout.is_mine(at) || rng.below(10) == 0 {
                game.play(MoveKind::Mark(Mark::Flag).on(at));
            } else if game.view().cell(at).is_covered() {
                game.play(MoveKind::Pick.on(at));
            } else if game.view().unflagged_around(at).all(|next| !layout.is_mine(next)) {
                game.play(MoveKind::Chord.on(at));
            }
        }
        game
    }

    #[test]
    fn what_is_carried_from_move_to_move_changes_no_logic() {
        let mut rungs = std::collections::BTreeSet::new();
        for seed in 0..60 {
            let (game, control) = (lucky_game(seed), JobControl::default());
            let mut field = game.field_after(0).unwrap();
            for (played, review) in game.moves().iter().zip(review_moves(&game, &control)) {
                let view = field.view();
                let mut afresh = MoveReview { verdict: review.verdict, ..MoveReview::default() };
                if played.changed {
                    afresh.find_logic(&mut LogicFinder::new(view), view, played.step, &control);
                }
                assert_eq!(review.logic, afresh.logic, "seed {seed}");
                assert_eq!((review.pattern, review.missed), (afresh.pattern, afresh.missed));
                if let Some(verdict) = review.verdict {
                    assert_eq!(review.logic.is_some(), verdict == Verdict::Safe);
                    assert_eq!(review.missed.is_some(), verdict.missed().is_some());
                }
                rungs.extend(review.logic);
                field = played.step.made_on(field);
            }
        }
        assert!([Rung::Single, Rung::Pair, Rung::Count].iter().all(|rung| rungs.contains(rung)));
    }

    #[test]
    fn a_flag_is_not_trusted_and_a_mistake_says_what_it_missed() {
        let mut game = Game::on("*.*\n...".parse().unwrap(), Origin::default());
        for col in 0..3 {
            game.play(MoveKind::Pick.on(Pos::new(1, col)));
        }
        game.play(MoveKind::Mark(Mark::Flag).on(Pos::new(0, 0)));
        game.play(MoveKind::Pick.on(Pos::new(0, 2)));
        let reviews = review_moves(&game, &JobControl::default());
        let proof = Logic { rung: Rung::Pair, pattern: Some(Pattern::OneTwoOne) };
        assert_eq!(reviews[0].logic, None);
        assert_eq!((reviews[3].logic, reviews[3].pattern), (Some(proof.rung), proof.pattern));
        assert_eq!((reviews[4].logic, reviews[4].missed), (None, Some(proof)));
    }

    #[test]
    fn what_is_carried_from_move_to_move_changes_no_verdict() {
        let mut safe_moves = 0;
        for seed in 0..60 {
            let (game, control) = (lucky_game(seed), JobControl::default());
            let mut field = game.field_after(0).unwrap();
            for (played, review) in game.moves().iter().zip(review_moves(&game, &control)) {
                let afresh = Verdict::on(field.view(), played.step, game.origin, &control);
                match (review.verdict, afresh) {
                    (
                        Some(Verdict::Needless { risk, safe }),
                        Some(Verdict::Needless { risk: same_risk, safe: same_cell }),
                    ) => assert!((risk - same_risk).abs() < 1e-12 && safe == same_cell),
                    (carried, afresh) => assert_eq!(carried, afresh, "seed {seed}"),
                }
                safe_moves += usize::from(afresh == Some(Verdict::Safe));
                field = played.step.made_on(field);
            }
            assert_eq!(control.percent(), 100);
        }
        assert!(safe_moves > 200, "{safe_moves}");
    }
}
