//! How one game was played: what each wait went on, and where there was a better play.

use super::better_play::{BetterPlay, Lapse};
use super::lapses::{LapseFinder, seeks_opening};
use super::pace::opened_by;
use super::reader::{Reader, Shown};
use super::timing::{Act, TimedMove, UsualWait};
use super::topic::Topic;
use crate::core::{Minefield, Pos};
use crate::game::{Game, Move, MoveKind, MoveReview, Verdict};
use crate::solver::{CellState, Logic, Rung};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayRecord {
    pub(crate) moves: Vec<TimedMove>,
    /// In the order of their moves. Pauses are not here, as they depend on what is usual.
    pub(crate) lapses: Vec<Lapse>,
}

impl PlayRecord {
    pub(crate) fn of(game: &Game, reviews: &[MoveReview]) -> Self {
        let Some(mut field) = game.field_after(0) else { return Self::default() };
        let mut reader = Reader::new(field.view());
        let mut lapses = LapseFinder::new(game);
        let mut moves = Vec::new();
        let mut last_at: Option<Pos> = None;
        let each = game.moves().iter().zip(reviews).zip(cells_opened(game));
        for (index, ((played, review), opened)) in each.enumerate() {
            let (step, view) = (played.step, field.view());
            if !played.changed {
                lapses.add(index, BetterPlay::SkipClick);
                continue;
            }
            lapses.follow_flags(index, view);
            let hand = last_at.filter(|_| !played.automatic && !view.is_untouched());
            if let Some(hand) = hand {
                lapses.check_route(index, view, &reader, hand);
                let shown = shown_by(&field, step, review);
                let (used, passed) = reader.read(view, (hand, step.at), shown.as_ref());
                let (act, distance) = (act(step, review), hand.distance(step.at));
                match review.verdict {
                    Some(Verdict::Mine { .. }) => {
                        let topic = used.last().copied().unwrap_or(Topic::Rung(Rung::Single));
                        lapses.add(index, BetterPlay::AvoidMine { topic });
                    }
                    Some(Verdict::Needless { risk, safe }) if !seeks_opening(view, step) => {
                        lapses.add(index, BetterPlay::OpenSafe { safe, risk });
                    }
                    _ if act == Act::Pick => lapses.check_chords(index, view, &reader, step.at),
                    _ => {}
                }
                moves.push(TimedMove {
                    index,
                    wait_ms: review.wait_ms,
                    distance,
                    act,
                    used,
                    passed,
                });
            }
            if !played.automatic {
                last_at = Some(step.at);
            }
            field = step.made_on(field);
            reader.see_opened(field.view(), &opened);
        }
        Self { moves, lapses: lapses.finish() }
    }

    /// The long waits before moves with one number, unless they passed a pattern that `is_slow`.
    pub(super) fn pauses(
        &self,
        usual: UsualWait,
        is_slow: impl Fn(Topic) -> bool,
    ) -> impl Iterator<Item = Lapse> {
        let pauses = self.moves.iter().filter(move |timed| {
            timed.is_single()
                && usual.is_pause(timed)
                && !timed.passed.iter().any(|&topic| is_slow(topic))
        });
        pauses.map(move |timed| slow_move(timed, Topic::Rung(Rung::Single), usual))
    }
}

/// The wait before `timed`, as a lapse on `topic`.
pub(super) fn slow_move(timed: &TimedMove, topic: Topic, usual: UsualWait) -> Lapse {
    let (wait_ms, usual_ms) = (timed.wait_ms, usual.at(timed.distance) as u64);
    let better = BetterPlay::SeeSooner { topic, wait_ms, usual_ms };
    Lapse { index: timed.index, stake_ms: usual.capped_ms(timed) as u64, gap_ms: wait_ms, better }
}

/// The indices of the moves that needed more than one number and took twice the usual wait or
/// more, the slowest first.
pub(crate) fn long_thinks(game: &Game, reviews: &[MoveReview]) -> Vec<usize> {
    let mut moves = PlayRecord::of(game, reviews).moves;
    let usual = UsualWait::of(moves.iter());
    moves.retain(|timed| {
        timed.topic().is_some()
            && !timed.is_single()
            && usual.extra_ms(timed) > usual.at(timed.distance)
    });
    moves.sort_by(|one, other| usual.extra_ms(other).total_cmp(&usual.extra_ms(one)));
    moves.iter().map(|timed| timed.index).collect()
}

/// For each move, the cells that it opened.
fn cells_opened(game: &Game) -> Vec<Vec<Pos>> {
    let mut opened = vec![Vec::new(); game.moves().len()];
    for (pos, index) in game.size().positions().zip(opened_by(game)) {
        if let Some(cells) = opened.get_mut(index as usize) {
            cells.push(pos);
        }
    }
    opened
}

fn act(step: Move, review: &MoveReview) -> Act {
    match (review.verdict, step.kind) {
        (Some(Verdict::Safe), MoveKind::Chord) => Act::Chord,
        (Some(Verdict::Safe), _) => Act::Pick,
        (Some(_), _) => Act::Guess,
        (None, _) if review.logic.is_some() => Act::Flag,
        (None, _) => Act::OtherMark,
    }
}

/// What `step` proves on `field`. For a mine that was opened, it is what should have been seen.
fn shown_by(field: &Minefield, step: Move, review: &MoveReview) -> Option<Shown> {
    let view = field.view();
    if let Some(Verdict::Mine { .. }) = review.verdict {
        let mine = step.cells_opened(view).into_iter().find(|&pos| field.layout().is_mine(pos))?;
        return Some(Shown { cells: vec![mine], state: CellState::Mine, logic: review.missed? });
    }
    let logic = Logic { rung: review.logic?, pattern: review.pattern };
    let (cells, state) = match step.kind {
        MoveKind::Mark(_) => (vec![step.at], CellState::Mine),
        MoveKind::FlagAround => (view.unflagged_around(step.at).collect(), CellState::Mine),
        _ => (step.cells_opened(view), CellState::Safe),
    };
    Some(Shown { cells, state, logic })
}
