use std::path::Path;

use super::logic::{logic_of, reviewed_games};
use super::queue::BATCH_GAMES;
use super::*;
use crate::game::Record;
use crate::game::tests::{flag, game, pick};
use crate::learn::coach::progress::GameLogic;
use crate::learn::coach::progress::tests::on_one_two_one;
use crate::learn::drill;
use crate::learn::drill::WeakMove;
use crate::learn::practice::{Card, DrillAnswer, LessonState, LogEntry, PracticeLog, Skill, Tally};
use crate::solver::{JobControl, Pattern};
use crate::store::tests::{keep, play, run_sql, store};
use crate::store::{ImportedGame, NameClaim, Store};

/// Wins with no flags, as release 1.0 scored them.
fn old_history(folder: &Path, games: usize) -> Store {
    let mut store = store(folder);
    for _ in 0..games {
        store.begin_new();
        play(&mut store, &mut game(&[".*."]), &[pick(0, 0), pick(0, 2)]);
    }
    run_sql(&mut store, "UPDATE games SET scored_by = 1, clicks = NULL, no_flag = NULL");
    store
}

fn no_flag_games(store: &mut Store) -> usize {
    store.summaries().unwrap().iter().filter(|game| game.no_flag == Some(true)).count()
}

#[test]
fn old_games_are_scored_a_batch_a_step_and_not_by_listing_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = old_history(folder.path(), BATCH_GAMES + 3);
    score_newest(&mut store);
    assert_eq!(no_flag_games(&mut store), 0);
    Queue::of(store.derived().outdated().unwrap(), Need::Scores).step(&mut store);
    assert_eq!(no_flag_games(&mut store), BATCH_GAMES);
    assert_eq!(store.summaries().unwrap()[0].no_flag, Some(true), "the newest come first");
    Queue::of_all_due(&mut store).run(&mut store);
    assert_eq!(no_flag_games(&mut store), BATCH_GAMES + 3);
    assert!(Queue::of_all_due(&mut store).step(&mut store).is_none());
}

#[test]
fn a_game_that_cannot_be_read_does_not_hold_up_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = old_history(folder.path(), 3);
    run_sql(&mut store, "DELETE FROM layouts WHERE game = 2");
    scored_summaries(&mut store, &JobControl::default()).unwrap();
    assert_eq!(no_flag_games(&mut store), 2);
}

#[test]
fn no_record_without_flags_is_claimed_over_wins_that_are_yet_to_be_scored() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = old_history(folder.path(), 2);
    store.begin_new();
    play(&mut store, &mut game(&[".*."]), &[pick(0, 0), flag(0, 1), pick(0, 2)]);
    // The second game is known to be no-flag, and slow. The first is quicker, but unscored.
    run_sql(&mut store, "UPDATE games SET no_flag = 1, scored_by = 4, time_ms = 9000 WHERE id = 2");
    let win = |store: &mut Store| {
        store.begin_new();
        play(store, &mut game(&[".*."]), &[pick(0, 0), pick(0, 0), pick(0, 2)])
    };
    assert!(matches!(win(&mut store), Some(Record::Missed(_))));
    store.delete(4).unwrap();
    run_sql(&mut store, "UPDATE games SET no_flag = 0, scored_by = 4 WHERE id = 1");
    assert_eq!(win(&mut store), Some(Record::BestNoFlag { before_ms: 9000 }));
}

#[test]
fn logic_waits_for_a_review_and_then_comes_back_as_it_was_found() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    let games = [on_one_two_one(900, true), on_one_two_one(700, false)];
    for game in &games {
        keep(&mut store, game.clone());
    }
    let summaries = store.summaries().unwrap();
    assert_eq!(weak_spots(&mut store, &[&summaries[1], &summaries[0]]).unwrap().waiting, [2, 1]);
    let progress = reviewed_progress(&mut store, |_| true).unwrap().remove(0);
    assert_eq!((progress.weak_spots.games, progress.weak_spots.waiting.len()), (2, 0));
    for (id, game) in (1..).zip(&games) {
        let summary = store.summary(id).unwrap().unwrap();
        let mut logic = logic_of(store.derived().logic(&[&summary]).unwrap().remove(0).unwrap());
        logic.tallies.sort_by_key(|tally| tally.topic);
        let record = reviewed_games(&mut store, &[&summary]).unwrap().remove(0).record;
        assert_eq!((logic, record), GameLogic::of(game));
    }
}

#[test]
fn a_baseline_leaves_out_the_game_itself_and_borrows_what_its_kind_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    for think_ms in [100, 200, 300, 400, 500] {
        let mut game = on_one_two_one(think_ms, true);
        game.origin.imported = true;
        keep(&mut store, game);
    }
    keep(&mut store, on_one_two_one(900, true));
    reviewed_progress(&mut store, |kind| !kind.imported).unwrap();
    let kind = store.summaries().unwrap().iter().find(|game| game.id == 6).unwrap().kind();
    let mut best_and_others = |except_id| {
        let baseline = baseline(&mut store, kind, except_id).unwrap();
        (baseline.best.unwrap().elapsed_ms(), baseline.games.len())
    };
    let time = |think_ms| on_one_two_one(think_ms, true).elapsed_ms();
    assert_eq!(best_and_others(None), (time(900), 6));
    assert_eq!(best_and_others(Some(6)), (time(100), 5));
}

#[test]
fn a_report_knows_the_record_that_its_game_set_even_once_that_is_beaten() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    for think_ms in [3000, 2000, 2500, 1000] {
        keep(&mut store, on_one_two_one(think_ms, true));
    }
    scored_summaries(&mut store, &JobControl::default()).unwrap();
    let kind = on_one_two_one(1, true).kind();
    let is_record = |id| baseline(&mut store, kind, Some(id)).unwrap().record.is_some();
    assert_eq!([1, 2, 3, 4].map(is_record), [false, true, false, true]);
}

#[test]
fn a_first_win_here_is_placed_among_the_imported_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    for (think_ms, imported) in [(1000, true), (2000, false)] {
        let mut game = on_one_two_one(think_ms, true);
        game.origin.imported = imported;
        keep(&mut store, game);
    }
    let record = score_current(&mut store, jiff::civil::date(2027, 1, 1)).unwrap().record;
    assert!(matches!(record, Some(Record::Missed(standing)) if standing.wins == 2), "{record:?}");
}

#[test]
fn a_loss_is_cut_once_and_its_drill_outlives_the_game_once_it_has_been_asked() {
    for is_asked in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store(folder.path());
        assert!(store.is_unused());
        keep(&mut store, on_one_two_one(500, false));
        assert!(!store.is_unused());
        let cards = practice_log_with_own_drills(&mut store, 0).cards;
        assert_eq!(Vec::from_iter(cards.iter().map(|card| card.source)), [Some(WeakMove::Loss)]);
        assert_eq!(practice_log_with_own_drills(&mut store, 0).cards, cards);
        let asked = Card { asked_on: Some(0), ..cards[0].clone() };
        store.queue_practice(Vec::from_iter(is_asked.then(|| LogEntry::Scheduled(asked).to_row())));
        store.flush(1);
        store.delete(1).unwrap();
        assert_eq!(practice_log_with_own_drills(&mut store, 0).cards.len(), usize::from(is_asked));
    }
}

fn entries() -> Vec<LogEntry> {
    let card = |seed| Card::new(drill::make(Pattern::H1, seed).unwrap(), None);
    let mut entries = vec![
        LogEntry::Scheduled(card(1)),
        LogEntry::Scheduled(card(2)),
        LogEntry::Scheduled(Card { level: 3, asked_on: Some(-5), ..card(1) }),
        LogEntry::Learnt(card(2)),
        LogEntry::Lesson("numbers".into(), LessonState { step: 2, is_done: true }),
        LogEntry::RunScore(9),
        LogEntry::RunScore(4),
    ];
    for ms in 0..50 {
        let skill = [Skill::Guess, Skill::Pattern(Pattern::T1)][ms as usize % 2];
        entries.push(LogEntry::Answered(DrillAnswer { skill, is_right: ms % 3 > 0, ms }, 7));
    }
    entries
}

#[test]
fn the_log_comes_back_as_it_was_written_and_survives_a_disk_that_refuses_it() {
    let mut expected = PracticeLog::default();
    entries().iter().for_each(|entry| expected.apply(entry));
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "a file stands where the folder should be").unwrap();
    let mut blocked = store(&folder);
    for entry in entries() {
        blocked.queue_practice(vec![entry.to_row()]);
        blocked.flush(1);
    }
    assert_eq!(practice_log(&mut blocked, 0), expected);
    assert_eq!(blocked.take_warnings().len(), 1);
    std::fs::remove_file(&folder).unwrap();
    blocked.flush(1);
    assert_eq!(practice_log(&mut store(&folder), 0), expected);
}

#[test]
fn the_practice_of_format_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let frozen = include_bytes!("../../tests/frozen/games-2.db");
    std::fs::write(folder.path().join("games.db"), frozen).unwrap();
    let log = practice_log(&mut store(folder.path()), 0);
    let skills = Vec::from_iter(log.cards.iter().map(|card| Skill::of(&card.drill).name()));
    assert_eq!(skills, ["1-2-1", "guess", "Mine counting", "H2", "B2", "1-2-1", "1-2-1"]);
    let tallies = log.skills.values().map(|record| record.recent());
    let total = |sum: (u32, u32), tally: Tally| (sum.0 + tally.right, sum.1 + tally.asked);
    assert_eq!(tallies.fold((0, 0), total), (5, 9));
    assert_eq!(log.lesson(0), LessonState { step: 0, is_done: true });
    assert_eq!(log.lesson(1), LessonState { step: 1, is_done: false });
    assert_eq!(log.best_run, 1);
}

#[test]
fn games_give_progress_baselines_and_drills_only_while_their_name_is_claimed() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    for (think_ms, is_won) in [(500, true), (700, false)] {
        let mut game = on_one_two_one(think_ms, is_won);
        let changes = game.take_changes(game.focus()).unwrap();
        let name = Some("Ann".to_owned());
        let mut game = ImportedGame::new(game, changes.layout, changes.state, name, 0);
        game.score(scores_of);
        store.imports().import(&[game]).unwrap();
    }
    let own_kind = on_one_two_one(1, true).kind();
    let counted_in = |store: &mut Store| {
        [
            !reviewed_progress(store, |_| true).unwrap().is_empty(),
            baseline(store, own_kind, None).unwrap().best.is_some(),
            !practice_log_with_own_drills(store, 0).cards.is_empty(),
            store.last_finished().unwrap().is_some(),
        ]
    };
    assert_eq!(counted_in(&mut store), [false; 4]);
    let mut ann = store.players().all().unwrap().remove(0);
    for is_yours in [true, false, true] {
        ann.claim = NameClaim { is_yours, is_settled: true };
        store.players().set_claims(&[&ann]).unwrap();
        assert_eq!(counted_in(&mut store), [is_yours; 4]);
    }
}

#[test]
fn a_damaged_drill_is_told_of_and_left_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    run_sql(&mut store, "INSERT INTO drill_cards (drill, level) VALUES ('garbled', 0)");
    assert_eq!(practice_log(&mut store, 0).cards, []);
    assert_eq!(store.take_warnings()[0].key.name(), "store.unreadable_drills");
    assert_eq!(store.practice(1).len(), 1);
}
