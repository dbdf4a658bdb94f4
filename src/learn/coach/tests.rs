use super::findings::Evidence;
use super::timing::TimedMove;
use super::*;
use crate::core::{Mark, Pos, Spec};
use crate::deal::{self, FirstPick};
use crate::game::Scores;
use crate::game::review_moves;
use crate::game::{Game, MoveKind, MoveReview, Origin};
use crate::solver::{JobControl, Logic, Pattern, Rung};

const FLAG: MoveKind = MoveKind::Mark(Mark::Flag);
const SINGLE: Logic = Logic { rung: Rung::Single, pattern: None };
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

/// The findings on 20 easy moves of 200 ms, and then 1-2 patterns with these waits.
fn findings_on(waits: &[u64], is_travel: bool, usual_ms: &[(Topic, u32)]) -> Vec<Finding> {
    let easy = std::iter::repeat_n((200, SINGLE, false), 20);
    let mut timed = Vec::new();
    for (wait_ms, proof, is_travel) in easy.chain(waits.iter().map(|&ms| (ms, ONE_TWO, is_travel)))
    {
        let index = timed.len();
        let (is_long_think, proof) = (wait_ms >= 1000, Some(proof));
        timed.push(TimedMove { index, wait_ms, is_long_think, is_travel, is_guess: false, proof });
    }
    let game = &played("*.", &[]).0;
    Evidence { game, reviews: &[], timed: &timed, usual_ms, idle_clicks: &[], unused_flags: &[] }
        .findings()
}

/// A pick at the bottom shows 1 1 2 1 1 under the top row.
const ONE_TWO_ONE: &str = ".*.*.\n.....\n.....";

#[test]
fn every_topic_is_found_by_its_name() {
    let rungs = [Rung::Single, Rung::Pair, Rung::Chain, Rung::Count].map(Topic::Rung);
    for topic in Pattern::all().map(Topic::Pattern).chain(rungs) {
        assert_eq!(Topic::from_key(topic.name()), Some(topic));
    }
    assert_eq!(Topic::from_key("nonsense"), None);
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
fn travel_is_kept_apart_from_thinking() {
    let (game, reviews) = played(ONE_TWO_ONE, &[(0, MoveKind::Pick, 2, 4), (900, FLAG, 0, 1)]);
    let report = Report::of(&game, &reviews, &Baseline::default());
    assert_eq!((report.travel, report.by_rung.len()), (TimeSpent { moves: 1, ms: 900 }, 0));
    let tally = &topics(&game, &reviews)[0];
    assert_eq!((tally.met, tally.think_ms.len()), (1, 0));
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
    let report = report_on(ONE_TWO_ONE, &moves);
    assert_eq!((report.flags, report.unused_flags, report.idle_clicks), (3, vec![1, 5], vec![6]));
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
        |ratio, against| FindingKind::SlowTopic { topic, count: 3, ms: 2400, ratio, against };
    let kind = slow(4.0, ComparedWith::EasyMoves);
    assert_eq!(
        findings_on(&[700, 900, 800], false, &[]),
        [Finding { kind, index: 21, cost_ms: 1800 }]
    );
    let kind = slow(2.0, ComparedWith::Usual);
    let found = findings_on(&[700, 900, 800], false, &[(topic, 400)]);
    assert_eq!(found, [Finding { kind, index: 21, cost_ms: 1200 }]);
}

#[test]
fn too_few_proofs_travel_or_a_usual_pace_make_no_finding() {
    assert_eq!(findings_on(&[900, 900], false, &[]), []);
    assert_eq!(findings_on(&[900; 3], true, &[]), []);
    assert_eq!(findings_on(&[900; 3], false, &[(Topic::of(ONE_TWO), 800)]), []);
}

#[test]
fn one_pause_does_not_make_a_pattern_slow() {
    let next = AfterPause::Proof(Topic::of(ONE_TWO));
    let kind = FindingKind::Pauses { count: 1, ms: 9000, longest_ms: 9000, next };
    assert_eq!(
        findings_on(&[300, 9000, 300], false, &[]),
        [Finding { kind, index: 21, cost_ms: 8800 }]
    );
}
