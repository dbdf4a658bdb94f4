mod histories;
mod known_players;
mod player;

use super::findings::Evidence;
use super::timing::UsualWait;
use super::*;
use crate::core::{Mark, Pos, Spec};
use crate::deal::{self, FirstPick};
use crate::game::history::stats::tests::history;
use crate::game::{Game, MoveKind, MoveReview, Origin, Scores, review_moves};
use crate::solver::{JobControl, Logic, Pattern, Rung};

const FLAG: MoveKind = MoveKind::Mark(Mark::Flag);
const ONE_TWO: Logic = Logic { rung: Rung::Pair, pattern: Some(Pattern::OneTwo) };

/// Each move is the wait before it, its kind, its row and its column.
fn played(board: &str, moves: &[(u64, MoveKind, u16, u16)]) -> (Game, Vec<MoveReview>) {
    let mut game = Game::on(board.parse().unwrap(), Origin::default());
    for &(wait, kind, row, col) in moves {
        game.advance(wait);
        game.play(kind.on(Pos::new(row, col)));
    }
    let reviews = review_moves(&game, &JobControl::default());
    (game, reviews)
}

fn report_on(board: &str, moves: &[(u64, MoveKind, u16, u16)]) -> Report {
    let (game, reviews) = played(board, moves);
    Report::of(&game, &reviews, &Baseline::default())
}

/// 20 easy moves of 200 ms, and then 1-2 patterns with these waits.
fn record_of(waits: &[u64]) -> PlayRecord {
    let timed = |(index, &wait_ms)| {
        let used = Vec::from_iter((index >= 20).then_some(Topic::of(ONE_TWO)));
        TimedMove { index, wait_ms, distance: 1, act: Act::Pick, used, passed: Vec::new() }
    };
    let moves = [200; 20].iter().chain(waits).enumerate().map(timed).collect();
    PlayRecord { moves, lapses: Vec::new() }
}

/// The findings on a win with these waits, by a player whose other games have the `usual` ones.
fn findings_on(waits: &[u64], usual: &[u64]) -> Vec<(FindingKind, Option<usize>)> {
    let other = ReviewedGame { summary: history("w")[0], record: record_of(usual) };
    let games = vec![other; if usual.is_empty() { 0 } else { LEAST_GAMES }];
    let (record, baseline) = (&record_of(waits), &Baseline { games, ..Baseline::default() });
    let game = &played("*.", &[(0, MoveKind::Pick, 0, 1)]).0;
    let (scores, usual) = (history("w")[0].scores().unwrap(), UsualWait::of(record.moves.iter()));
    let found = Evidence { game, reviews: &[], scores, record, baseline, usual }.findings();
    found.iter().map(|finding| (finding.kind, finding.place())).collect()
}

fn topics(game: &Game, reviews: &[MoveReview]) -> Vec<TopicTally> {
    tally::topics(game, reviews, &PlayRecord::of(game, reviews))
}

fn better_plays(board: &str, moves: &[(u64, MoveKind, u16, u16)]) -> Vec<(usize, BetterPlay)> {
    let (game, reviews) = played(board, moves);
    let lapses = PlayRecord::of(&game, &reviews).lapses;
    lapses.into_iter().map(|lapse| (lapse.index, lapse.better)).collect()
}

/// A pick at the bottom shows 1 1 2 1 1 under the top row.
const ONE_TWO_ONE: &str = ".*.*.\n.....\n.....";

#[test]
fn every_topic_is_found_by_its_name() {
    let rungs = [Rung::Single, Rung::Pair, Rung::Chain, Rung::Count].map(Topic::Rung);
    for topic in Pattern::all().map(Topic::Pattern).chain(rungs) {
        assert_eq!(Topic::from_name(topic.name()), Some(topic));
    }
    assert_eq!(Topic::from_name("nonsense"), None);
}

#[test]
fn a_proof_is_charged_to_the_first_move_that_uses_it() {
    let moves = [
        (0, MoveKind::Pick, 2, 2),
        (900, FLAG, 0, 1),
        (200, FLAG, 0, 3),
        (100, MoveKind::Chord, 1, 2),
    ];
    let (game, reviews) = played(ONE_TWO_ONE, &moves);
    assert!(reviews[1..].iter().all(|review| review.logic == Some(Rung::Pair)));
    let tallies = topics(&game, &reviews);
    let times: Vec<_> =
        tallies.iter().map(|tally| (tally.topic.name(), &tally.think_ms[..])).collect();
    assert_eq!(times, [("single", &[200, 100][..]), ("pair", &[900]), ("1-2-1", &[900])]);
}

#[test]
fn the_part_of_a_wait_that_grows_with_distance_is_moving() {
    let moving_share = |wait_ms: fn(u64) -> u64| {
        let mut moves = record_of(&[]).moves;
        for timed in &mut moves {
            timed.distance = 1 + timed.index as u16 % 2;
            timed.wait_ms = wait_ms(timed.distance.into());
        }
        let time = TimeSplit::of(moves.iter(), UsualWait::of(moves.iter()));
        time.share(time.moving_ms)
    };
    assert_eq!(moving_share(|_| 250), 0.0);
    assert_eq!(moving_share(|cells| 160 * cells), 1.0);
    assert_eq!(moving_share(|cells| 150 + 100 * cells), 0.5);
}

#[test]
fn a_chord_is_missed_only_once_its_mines_can_be_proved() {
    let picks = |cells: &[(u16, u16)]| {
        Vec::from_iter(cells.iter().map(|&(row, col)| (100, MoveKind::Pick, row, col)))
    };
    let chords = |board, cells: &[(u16, u16)]| {
        let mut found = better_plays(board, &picks(cells));
        found.retain(|found| found.1.clicks_saved() > 0);
        found
    };
    let around_a_one = [(1, 1), (0, 1), (0, 2), (1, 0), (2, 1)];
    assert_eq!(chords("*..*\n....\n...*\n**.*", &around_a_one), []);
    // Three picks around a corner prove the mine in the middle.
    let (flags, number) = (vec![Pos::new(1, 1)], Pos::new(1, 2));
    let ring = [(0, 0), (0, 1), (1, 0), (1, 2), (0, 2), (2, 2), (2, 1), (2, 0)];
    assert_eq!(
        chords("...\n.*.\n...", &ring),
        [(4, BetterPlay::Chord { number, flags, picks: 3 })]
    );
}

#[test]
fn a_safe_cell_that_was_left_and_come_back_for_is_backtracking() {
    let board = ".*........*.\n............\n............";
    let picks = |cols: [(u16, u16); 3]| cols.map(|(row, col)| (100, MoveKind::Pick, row, col));
    let left = BetterPlay::OpenFirst { cell: Pos::new(0, 0), back_at: 2, distance: 11 };
    assert_eq!(better_plays(board, &picks([(2, 1), (0, 11), (0, 0)])), [(1, left)]);
    assert_eq!(better_plays(board, &picks([(2, 1), (0, 0), (0, 11)])), []);
}

#[test]
fn clicking_for_an_opening_is_no_miss() {
    let size = Spec::EXPERT.size();
    let layout = deal::random(Spec::EXPERT, 3, Pos::new(0, 0), FirstPick::Opening);
    let mut game = Game::on(layout.clone(), Origin::default());
    game.play(MoveKind::Pick.on(Pos::new(0, 0)));
    let far = size.positions().filter(|&pos| !layout.is_mine(pos)).last().unwrap();
    game.play(MoveKind::Pick.on(far));
    let reviews = review_moves(&game, &JobControl::default());
    assert!(reviews[1].is_mistake());
    assert_eq!(PlayRecord::of(&game, &reviews).lapses, []);
}

#[test]
fn a_fatal_mistake_leads_and_counts_as_a_miss() {
    let (game, reviews) =
        played(ONE_TWO_ONE, &[(0, MoveKind::Pick, 2, 2), (50, MoveKind::Pick, 0, 1)]);
    let report = Report::of(&game, &reviews, &Baseline::default());
    let topic = Topic::Pattern(Pattern::OneTwoOne);
    let [Finding { kind: FindingKind::Loss { missed, .. }, index: 1, .. }] = report.findings[..]
    else {
        panic!("{report:?}");
    };
    assert_eq!((missed, report.heading_for_ms), (Some(topic), None));
    assert_eq!(
        topics(&game, &reviews)[1],
        TopicTally { topic, met: 1, missed: 1, think_ms: vec![] }
    );
}

#[test]
fn a_flag_is_unused_unless_a_chord_opens_a_cell_beside_it() {
    let moves = [
        (0, MoveKind::Pick, 2, 2),
        (1, FLAG, 0, 1),
        (1, MoveKind::Mark(Mark::None), 0, 1),
        (1, FLAG, 0, 1),
        (1, MoveKind::Chord, 1, 0),
        (1, FLAG, 0, 3),
        (1, MoveKind::Chord, 2, 4),
    ];
    // The last flag may still serve, as the game is not over.
    let spare = [(1, BetterPlay::SkipFlag), (6, BetterPlay::SkipClick)];
    assert_eq!(better_plays(ONE_TWO_ONE, &moves), spare);
    let won = [&moves[..], &[(1, MoveKind::Pick, 0, 2), (1, MoveKind::Pick, 0, 4)]].concat();
    let report = report_on(ONE_TWO_ONE, &won);
    assert_eq!((report.unused_flags, report.idle_clicks), (2, 1));
}

#[test]
fn a_lost_guess_gives_its_odds_and_the_time_that_the_game_was_heading_for() {
    let mut moves: Vec<_> = (0..5).map(|col| (1000, MoveKind::Pick, 0, col)).collect();
    moves.push((1000, MoveKind::Pick, 1, 0));
    let (game, reviews) = played("..........\n**********", &moves);
    let report = Report::of(&game, &reviews, &Baseline::default());
    assert_eq!(report.heading_for_ms, Some(10_000));

    let luck = report_on("*.\n..", &[(0, MoveKind::Pick, 1, 1), (1, MoveKind::Pick, 0, 0)]).luck;
    assert_eq!((luck.forced, luck.chosen, luck.was_fatal), (1, 0, true));
    assert!((luck.survival - 2.0 / 3.0).abs() < 1e-9);
}

#[test]
fn an_opening_that_a_flag_cuts_short_counts_for_the_pace_once_it_is_whole() {
    let mut game = crate::game::tests::game(&["*.....*."]);
    for (kind, col) in [(FLAG, 3), (MoveKind::Pick, 2), (MoveKind::Pick, 3)] {
        game.advance(1000);
        game.play(kind.on(Pos::new(0, col)));
        assert_eq!(pace::pace(&game).last().unwrap().cleared, Scores::of(&game).cleared);
    }
    assert_eq!(Scores::of(&game).cleared, 1);
}

#[test]
fn the_pace_agrees_with_the_3bv_cleared_after_every_move() {
    for seed in 0..20 {
        let size = Spec::BEGINNER.size();
        let layout = deal::random(Spec::BEGINNER, seed, size.centre(), FirstPick::Any);
        let mut game = Game::on(layout.clone(), Origin::default());
        for mine in layout.mines() {
            game.play(FLAG.on(mine));
        }
        for at in size.positions().filter(|&pos| !layout.is_mine(pos)) {
            for kind in [MoveKind::Pick, MoveKind::Chord] {
                game.play(kind.on(at));
                assert_eq!(pace::pace(&game).last().unwrap().cleared, Scores::of(&game).cleared);
            }
        }
        assert!(game.is_won());
    }
}

#[test]
fn a_slow_pattern_is_named_once_and_leads_to_its_slowest_move() {
    let topic = Topic::of(ONE_TWO);
    let slow =
        |ratio, against| (FindingKind::SlowTopic { topic, count: 3, ratio, against }, Some(21));
    assert_eq!(findings_on(&[700, 900, 800], &[]), [slow(4.0, ComparedWith::EasyMoves)]);
    assert_eq!(findings_on(&[700, 900, 800], &[400; 3]), [slow(2.0, ComparedWith::Usual)]);
    assert_eq!(findings_on(&[900, 900], &[]), []);
    assert_eq!(findings_on(&[900; 3], &[800; 3]), []);
}

#[test]
fn a_pause_is_news_only_if_it_is_unusual_and_so_is_its_absence() {
    let (paused, quick) = ([300, 9000, 300], [300; 3]);
    let pause = FindingKind::Pauses { count: 1, next: AfterPause::Proof(Topic::of(ONE_TWO)) };
    assert_eq!(findings_on(&paused, &[]), [(pause, Some(21))]);
    assert_eq!(findings_on(&paused, &quick), [(pause, Some(21))]);
    assert_eq!(findings_on(&paused, &paused), []);
    assert_eq!(findings_on(&quick, &paused), [(FindingKind::Saved(CostKind::Pauses), None)]);
}

#[test]
fn a_pause_in_a_short_loss_is_not_scaled_up_into_the_usual() {
    let mut long = history("w")[0];
    long.bbbv = Some((150, 150));
    let mut games = vec![ReviewedGame { summary: long, record: record_of(&[300; 3]) }; LEAST_GAMES];
    let short = crate::game::Summary { bbbv: Some((150, 5)), ..long };
    games.push(ReviewedGame { summary: short, record: record_of(&[9000]) });
    let (record, baseline) =
        (&record_of(&[300, 9000, 300]), &Baseline { games, ..Baseline::default() });
    let game = &played("*.", &[(0, MoveKind::Pick, 0, 1)]).0;
    let (scores, usual) = (long.scores().unwrap(), UsualWait::of(record.moves.iter()));
    let found = Evidence { game, reviews: &[], scores, record, baseline, usual }.findings();
    assert!(matches!(found[0].kind, FindingKind::Pauses { .. }), "{found:?}");
    assert_eq!(found[0].usual_ms, Some(0));
}

#[test]
fn an_interruption_costs_no_more_than_a_long_think_but_is_told_as_it_was() {
    let record = record_of(&[500_000]);
    let usual = UsualWait::of(record.moves.iter());
    let lapse = super::play_record::slow_move(&record.moves[20], Topic::of(ONE_TWO), usual);
    assert!(matches!(lapse.better, BetterPlay::SeeSooner { wait_ms: 500_000, .. }));
    assert_eq!(lapse.cost_ms(usual), 14_800.0);
}
