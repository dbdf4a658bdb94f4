use super::*;
use crate::game::history::stats::tests::history;
use crate::game::tests::{game, pick};
use crate::game::{Game, Measure};
use crate::learn::coach::Topic;
use crate::solver::Pattern;

pub(crate) const ONE_TWO_ONE: Topic = Topic::Pattern(Pattern::OneTwoOne);
const DAY_MS: i64 = 86_400_000;

/// A game that comes to a 1-2-1, and after `think_ms` opens its safe cell or a mine.
pub(crate) fn on_one_two_one(think_ms: u64, is_won: bool) -> Game {
    let mut game = game(&["*.*", "...", "..."]);
    game.play(pick(2, 1));
    game.advance(think_ms);
    game.play(pick(0, if is_won { 1 } else { 0 }));
    game
}

fn progress(games: &[Summary]) -> Progress {
    Progress::of(&KindHistory::new(games[0].kind(), games), WeakSpots::default())
}

/// Ten wins a day, which take a second more and less by turns than that day's mean.
fn days(means: &[u64]) -> Vec<Summary> {
    let mut games = history(&"w".repeat(10 * means.len()));
    for (index, game) in games.iter_mut().enumerate() {
        game.state.time_ms = (means[index / 10] - 1 + index as u64 % 2 * 2) * 1000;
        game.played_at += index as i64 / 10 * DAY_MS;
    }
    games
}

#[test]
fn a_change_is_claimed_only_when_it_is_more_than_days_differ() {
    let answer = |means: &[u64]| progress(&days(means)).answer;
    assert!(matches!(answer(&[60, 66, 57, 63, 58, 65, 61, 55]), Answer::Steady { games: 80, .. }));
    assert!(matches!(answer(&[90, 80, 70, 65, 60, 60, 60, 60]), Answer::ImprovedSinceStart(_)));
    assert!(matches!(answer(&[40, 45, 50, 55, 60, 60, 60, 60]), Answer::DeclinedSinceStart(_)));
    assert!(matches!(answer(&[60, 60, 60, 60, 60, 55, 50, 45]), Answer::Improving(_)));
    assert!(matches!(answer(&[60, 60, 60, 60, 60, 65, 70, 75]), Answer::Slipping(_)));
    let mixed = [200, 180, 150, 120, 90, 60, 65, 70, 75, 80];
    assert!(matches!(answer(&mixed), Answer::Mixed { .. }));
    assert!(matches!(answer(&[60]), Answer::TooFewGames { games: 10, .. }));
}

#[test]
fn two_days_must_differ_by_more_than_form() {
    assert_eq!(progress(&days(&[60, 56])).answer.is_gain(), None);
    assert_eq!(progress(&days(&[60, 40])).answer.is_gain(), Some(true));
}

#[test]
fn easier_boards_are_no_gain() {
    let mut games = days(&[60; 8]);
    for (index, game) in games.iter_mut().enumerate() {
        let bbbv = 200 - index + index * 7 % 30;
        (game.bbbv, game.state.time_ms) = (Some((bbbv, bbbv)), 400 * bbbv as u64);
    }
    assert_eq!(progress(&games).answer.is_gain(), None);
}

#[test]
fn a_player_who_mostly_loses_is_judged_by_mistakes() {
    let games = history(&["mmmm", "mmml", "mmll", "mlll"].map(|run| run.repeat(10)).concat());
    let Answer::ImprovedSinceStart(change) = progress(&games).answer else { panic!() };
    assert_eq!((change.headline, change.before, change.now), (Headline::Mistakes, 1.0, 0.25));
}

#[test]
fn wins_alone_give_no_win_rate_and_games_with_help_do_not_count() {
    let only_wins = progress(&history("wwkuaw"));
    assert_eq!((only_wins.games, only_wins.trends[3].latest), (3, None));
    assert_eq!(only_wins.trends[0].latest, Some(3.0));
    let mixed = progress(&history("wlkmam"));
    assert_eq!(mixed.trends[3].latest, Some(25.0));
    assert_eq!(mixed.losses, Losses { games: 4, lost: 3, to_luck: 1, to_mistakes: 2 });
}

#[test]
fn imported_games_share_the_line_but_no_change_is_measured_across_the_switch() {
    let mut games = days(&[40, 40, 40, 40, 90, 90, 90, 90]);
    for game in &mut games[..40] {
        game.state.origin.imported = true;
    }
    let both = progress(&games);
    assert_eq!((both.trends[0].games, both.switched_at), (80, Some(games[40].played_at)));
    assert_eq!((both.answer.is_gain(), both.is_answer_from_imports), (None, false));
    let first_here = progress(&games[..41]);
    assert!(matches!(first_here.answer, Answer::Steady { games: 40, .. }));
    assert!(first_here.is_answer_from_imports);
    let best = KindHistory::new(games[0].kind(), &games).best_games();
    assert_eq!((best[5].at, best[5].game.id), (BestAt::TimeHere, 41));
}

#[test]
fn ranked_imports_join_the_games_played_here_or_else_have_a_history_of_their_own() {
    let here = history("w")[0].kind();
    let imported = BoardKind { imported: true, ranked: true, ..here };
    let (ranked, quick) = (BoardKind { ranked: true, ..here }, BoardKind { quick: true, ..here });
    assert_eq!(KindHistory::kinds_for(&[imported, here, ranked]), [here, ranked]);
    assert_eq!(KindHistory::kinds_for(&[imported, quick]), [imported, quick]);
    let unranked = BoardKind { ranked: false, ..imported };
    assert_eq!(KindHistory::kinds_for(&[imported, unranked]), [imported]);
}

#[test]
fn a_long_history_is_thinned_and_keeps_both_its_ends_and_every_record() {
    let mut games = history(&"w".repeat(10_000));
    let Trend { points, window, .. } = &progress(&games).trends[0];
    assert_eq!((points.len(), *window, points[0].value, points[0].mean), (400, 200, 1.0, None));
    assert_eq!((points[399].value, points[399].mean), (10_000.0, Some(9900.5)));
    games[7].state.time_ms = 500;
    let Progress { trends: [time, ..], recent, .. } = progress(&games);
    assert_eq!(time.figure, Figure::OfWins(Measure::Seconds));
    assert_eq!((time.records, recent[0].id), (vec![(games[7].played_at, 0.5)], 9801));
}

#[test]
fn a_chart_needs_eight_points() {
    let has_chart = |games| progress(&history(&"w".repeat(games))).trends[0].has_chart();
    assert_eq!([7, 8].map(has_chart), [false, true]);
}

#[test]
fn a_review_names_the_pattern_that_lost_the_game() {
    assert_eq!(GameLogic::of(&on_one_two_one(500, false)).0.fatal, Some(ONE_TWO_ONE));
    assert_eq!(GameLogic::of(&on_one_two_one(500, true)).0.fatal, None);
}
