use super::*;
use crate::game::history::stats::tests::history;
use crate::game::tests::{game, pick};
use crate::game::{Game, Measure};
use crate::learn::coach::{Topic, TopicTally};
use crate::solver::{Pattern, Rung};

pub(crate) const ONE_TWO_ONE: Topic = Topic::Pattern(Pattern::OneTwoOne);
const TIME: Figure = Figure::OfWins(Measure::Seconds);

/// A game that comes to a 1-2-1, and after `think_ms` opens its safe cell or a mine.
pub(crate) fn on_one_two_one(think_ms: u64, is_won: bool) -> Game {
    let mut game = game(&["*.*", "...", "..."]);
    game.play(pick(2, 1));
    game.advance(think_ms);
    game.play(pick(0, if is_won { 1 } else { 0 }));
    game
}

/// Games as [`history`] spells them, each taking the seconds that `seconds` gives for its index.
fn timed(games: &str, seconds: impl Fn(u64) -> u64) -> Vec<Summary> {
    let mut games = history(games);
    for (index, game) in (0..).zip(&mut games) {
        game.state.time_ms = seconds(index) * 1000;
    }
    games
}

fn progress(games: &[Summary]) -> Progress {
    Progress::of(&KindHistory::split(games)[0], RecentLogic::default())
}

/// Wins that take 4 s more and less by turns than each run's mean.
fn runs(means: &[u64]) -> Vec<Summary> {
    timed(&"w".repeat(20 * means.len()), |index| means[index as usize / 20] - 4 + index % 2 * 8)
}

#[test]
fn a_change_is_claimed_only_when_it_is_more_than_chance_gives() {
    let time = |before, now, shift| Comparison { figure: TIME, games: 20, before, now, shift };
    let answer = |means| progress(&runs(means)).answer;
    // The standard error of the difference is 1.3 s.
    assert_eq!(answer(&[60, 57]), Answer::Improving(time(60.0, 57.0, Shift::Better)));
    assert_eq!(answer(&[60, 58]), Answer::Steady);
    assert_eq!(answer(&[60, 63]), Answer::Slipping(time(60.0, 63.0, Shift::Worse)));
    assert_eq!(answer(&[90, 61, 60]), Answer::ImprovedSinceStart(time(90.0, 60.0, Shift::Better)));
    assert_eq!(progress(&runs(&[60, 60])[1..]).answer, Answer::TooFewGames);
    let halves = Comparison { games: 10, ..time(90.0, 30.0, Shift::Better) };
    assert_eq!(progress(&runs(&[90, 30])[10..30]).answer, Answer::ImprovedSinceStart(halves));
    assert_eq!(progress(&runs(&[90, 30])[11..30]).answer, Answer::TooFewGames);
}

#[test]
fn faster_wins_with_more_losses_are_a_mixed_answer() {
    let games =
        timed(&("w".repeat(20) + &"wl".repeat(20)), |index| if index < 20 { 60 } else { 40 });
    let mut later = games.clone();
    later.extend(timed(&"l".repeat(80), |_| 1).split_off(60));
    assert!(matches!(progress(&games).answer, Answer::Improving(_)));
    let Answer::Mixed { better, worse } = progress(&later).answer else { panic!() };
    assert_eq!(
        (better.figure, worse.figure, worse.before, worse.now),
        (TIME, Figure::WinRate, 50.0, 0.0)
    );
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
fn imported_games_are_a_kind_of_their_own_in_the_order_of_their_dates() {
    let mut games = runs(&[60, 40]);
    for game in &mut games {
        game.state.origin.imported = true;
        game.played_at = -game.played_at;
    }
    games.extend(history("w"));
    assert_eq!(KindHistory::split(&games).len(), 2);
    assert!(matches!(progress(&games).answer, Answer::Slipping(_)));
}

#[test]
fn a_long_history_is_thinned_and_keeps_both_its_ends() {
    let games = history(&"w".repeat(10_000));
    assert_eq!(KindHistory::split(&games)[0].recent()[0].id, 9801);
    let Trend { points, window, .. } = &progress(&games).trends[0];
    assert_eq!((points.len(), *window, points[0].value, points[0].mean), (400, 200, 1.0, None));
    assert_eq!((points[399].value, points[399].mean), (10_000.0, Some(9900.5)));
}

/// `games` games, of which the first is lost after 30 s to a 1-2-1. Each is slow at 1-2, and
/// misses one 1-2-1.
pub(crate) fn slow_and_careless(games: usize) -> RecentLogic {
    let tally = |topic, missed, think_ms: &[u32]| TopicTally {
        topic,
        met: think_ms.len() as u32 + missed,
        missed,
        think_ms: think_ms.to_vec(),
    };
    let mut logic = RecentLogic::default();
    for nth in 0..games {
        let tallies = vec![
            tally(Topic::Rung(Rung::Single), 0, &[200, 200, 60_000]),
            tally(Topic::Rung(Rung::Pair), 1, &[700, 700, 150]),
            tally(Topic::Pattern(Pattern::OneOne), 0, &[150]),
            tally(Topic::Pattern(Pattern::OneTwo), 0, &[700, 700]),
            tally(ONE_TWO_ONE, 1, &[]),
        ];
        logic.add(GameLogic { tallies, fatal: (nth == 0).then_some(ONE_TWO_ONE) }, 30_000);
    }
    logic
}

#[test]
fn patterns_are_ranked_by_their_extra_time_and_the_price_of_their_misses() {
    let costs = |games| {
        let ranked = WeakSpots::of(slow_and_careless(games)).ranked();
        Vec::from_iter(ranked.iter().map(|spot| (spot.topic.name(), spot.cost_ms)))
    };
    assert_eq!(costs(10), [("1-2-1", 3000), ("1-2", 1000)]);
    assert_eq!(costs(60), [("1-2", 1000), ("1-2-1", 500)]);
    assert_eq!(costs(LEAST_GAMES - 1), []);
}

#[test]
fn a_review_names_the_pattern_that_lost_the_game() {
    assert_eq!(GameLogic::of(&on_one_two_one(500, false)).fatal, Some(ONE_TWO_ONE));
    assert_eq!(GameLogic::of(&on_one_two_one(500, true)).fatal, None);
}
