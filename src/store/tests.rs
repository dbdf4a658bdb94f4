use std::fs;
use std::path::Path;

use rusqlite::{Connection, params};

use super::paths::FILE_NAME;
use super::*;
use crate::core::Pos;
use crate::derived;
use crate::game::tests::{flag, game, pick};
use crate::game::{Game, LossCause, Move, Outcome, Record};

pub(super) const BOARD: [&str; 2] = ["..*.*.", "......"];

pub(crate) fn store(folder: &Path) -> Store {
    Store::new(Some(folder.into()))
}

pub(crate) fn play(store: &mut Store, game: &mut Game, steps: &[Move]) -> Option<Record> {
    game.advance(u64::from(steps.is_empty()));
    for &step in steps {
        game.advance(100);
        game.play(step);
    }
    store.queue_changes(game.take_changes(game.focus()).unwrap());
    store.flush(1);
    game.is_over()
        .then(|| derived::score_current(store, jiff::civil::date(2027, 1, 1)))?
        .and_then(|news| news.record)
}

pub(crate) fn steps(store: &mut Store, id: i64) -> Vec<Move> {
    store.load(id).unwrap().game.moves().iter().map(|played| played.step).collect()
}

#[test]
fn looking_makes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(store(folder.path()).summaries(), Ok(Vec::new()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_game_comes_back_as_it_was_left_also_after_an_undo() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut game) = (store(folder.path()), game(&BOARD));
    play(&mut ours, &mut game, &[flag(0, 4), pick(0, 0), pick(0, 2)]);
    assert_eq!(ours.summaries().unwrap()[0].loss_cause, Some(crate::game::LossCause::Luck));
    let mut session = crate::game::Session::new(game);
    session.undo();
    game = session.game().clone();
    play(&mut ours, &mut game, &[pick(1, 2)]);
    let saved = store(folder.path()).resume().unwrap();
    assert_eq!((saved.game.view(), saved.game.moves()), (game.view(), game.moves()));
    assert_eq!(
        (saved.game.elapsed_ms(), saved.cursor, saved.game.is_assisted()),
        (200, Pos::new(1, 2), true)
    );
    assert_eq!(ours.summaries().unwrap()[0].loss_cause, None);
}

#[test]
fn two_copies_that_continue_one_game_do_not_mix_their_moves() {
    let folder = tempfile::tempdir().unwrap();
    play(&mut store(folder.path()), &mut game(&BOARD), &[pick(0, 0)]);
    let [mut one, mut other] = [0, 1].map(|_| {
        let mut store = store(folder.path());
        let LoadedGame { game, stored, .. } = store.resume().unwrap();
        store.begin_stored(stored);
        (store, game)
    });
    play(&mut other.0, &mut other.1, &[]);
    play(&mut one.0, &mut one.1, &[flag(0, 2)]);
    play(&mut other.0, &mut other.1, &[]);
    assert_eq!(one.0.summaries().unwrap().len(), 1, "a copy that only waits takes nothing over");
    play(&mut other.0, &mut other.1, &[flag(1, 2)]);
    play(&mut one.0, &mut one.1, &[flag(0, 4)]);
    assert_eq!(steps(&mut one.0, 1), [pick(0, 0), flag(0, 2), flag(0, 4)]);
    assert_eq!(steps(&mut one.0, 2), [pick(0, 0), flag(1, 2)]);
    assert!(one.0.summaries().unwrap().iter().all(|game| !game.counts_for_progress()));
}

#[test]
fn a_failing_disk_is_warned_of_once_and_nothing_is_lost_when_it_recovers() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut store = store(&blocked);
    play(&mut store, &mut game(&BOARD), &[pick(0, 0)]);
    store.begin_new();
    let mut second = game(&BOARD);
    play(&mut store, &mut second, &[pick(1, 1)]);
    assert_eq!(
        store.take_warnings().iter().map(|warning| warning.key.name()).collect::<Vec<_>>(),
        ["store.not_saving"]
    );
    fs::remove_file(&blocked).unwrap();
    play(&mut store, &mut second, &[flag(0, 2)]);
    assert_eq!(
        [steps(&mut store, 1), steps(&mut store, 2)],
        [vec![pick(0, 0)], vec![pick(1, 1), flag(0, 2)]]
    );
}

#[test]
fn a_full_disk_stops_the_saving_and_not_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut game) = (store(folder.path()), game(&BOARD));
    play(&mut store, &mut game, &[pick(0, 0)]);
    store.database.write(|db| db.pragma_update(None, "max_page_count", 1)).unwrap();
    play(&mut store, &mut game, &[flag(0, 2); 5000]);
    assert!(format!("{:?}", store.take_warnings()).contains("file.disk_full"));
    assert!(!store.has_saved());
    assert_eq!(steps(&mut store, 1), [pick(0, 0)]);
}

#[test]
fn a_damaged_file_is_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    play(&mut store(folder.path()), &mut game(&BOARD), &[pick(0, 0)]);
    let mut scribbled = fs::read(&file).unwrap();
    scribbled[4096..].fill(0x55);
    let cut = scribbled[..5000].to_vec();
    for (nth, bytes) in (1..).zip([b"not a database at all".to_vec(), scribbled, cut]) {
        fs::write(&file, &bytes).unwrap();
        let mut store = store(folder.path());
        play(&mut store, &mut game(&BOARD), &[pick(1, 0)]);
        assert_eq!(
            store.take_warnings().iter().map(|warning| warning.key.name()).collect::<Vec<_>>(),
            ["store.set_aside"]
        );
        assert!(fs::read(folder.path().join(format!("games.damaged-{nth}.db"))).unwrap() == bytes);
        assert_eq!(steps(&mut store, 1), [pick(1, 0)]);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    Connection::open(&file)
        .unwrap()
        .execute_batch("CREATE TABLE later (x); PRAGMA user_version = 99")
        .unwrap();
    let (before, mut store) = (fs::read(&file).unwrap(), store(folder.path()));
    play(&mut store, &mut game(&BOARD), &[pick(0, 0)]);
    assert!(
        format!("{:?}", store.take_warnings()).contains("store.newer")
            && store.summaries().is_err()
    );
    drop(store);
    assert!(fs::read(&file).unwrap() == before);
}

#[test]
fn only_an_unaided_first_sight_sets_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    assert_eq!(
        play(&mut store, &mut game(&[".*.."]), &[pick(0, 0), flag(0, 1), pick(0, 3)]),
        Some(Record::FirstWin)
    );
    store.begin_new();
    let mut peeked = game(&[".*.."]);
    play(&mut store, &mut peeked, &[pick(0, 0)]);
    self::store(folder.path()).mark_if_unfinished(2).unwrap();
    assert_eq!(
        play(&mut store, &mut peeked, &[pick(0, 3)]),
        Some(Record::Withheld(crate::game::NoRecord::Assisted))
    );
    store.begin_new();
    assert_eq!(
        play(&mut store, &mut game(&[".*.."]), &[pick(0, 0), pick(0, 3)]),
        Some(Record::Best { measure: crate::game::Measure::Seconds, before: 0.2 })
    );
}

#[test]
fn a_second_try_at_the_daily_is_marked_even_if_the_first_was_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    let counts = [1, 2].map(|id| {
        store.begin_new();
        play(
            &mut store,
            &mut Game::daily(Spec::EXPERT, jiff::civil::date(2027, 1, 1)).unwrap(),
            &[pick(8, 15)],
        );
        let game = store.summaries().unwrap()[0];
        store.delete(id).unwrap();
        (game.state.outcome, game.counts_for_progress())
    });
    assert_eq!(counts, [(Outcome::Unfinished, true), (Outcome::Unfinished, false)]);
    let orphans = store
        .database
        .read(|db| db.query_row("SELECT count(*) FROM moves", [], |row| row.get::<_, i64>(0)));
    assert_eq!(orphans, Ok(0));
}

#[test]
fn a_second_try_at_the_daily_marks_an_unfinished_first() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        let mut daily = Game::daily(Spec::EXPERT, jiff::civil::date(2027, 1, 1)).unwrap();
        play(&mut store(folder.path()), &mut daily, &[pick(8, 15)]);
    }
    let games = store(folder.path()).summaries().unwrap();
    assert_eq!(games.iter().map(Summary::counts_for_progress).collect::<Vec<_>>(), [false, false]);
}

#[test]
fn help_taken_in_another_copy_counts_even_if_the_game_is_then_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut theirs, mut game) =
        (store(folder.path()), store(folder.path()), game(&BOARD));
    play(&mut ours, &mut game, &[pick(0, 0)]);
    let mut copy = theirs.resume().unwrap();
    theirs.begin_stored(copy.stored);
    play(&mut ours, &mut game, &[flag(0, 2)]);
    let mut session = crate::game::Session::new(copy.game);
    session.take_help(crate::game::Help::Tip);
    copy.game = session.game().clone();
    play(&mut theirs, &mut copy.game, &[]);
    assert!(!ours.summaries().unwrap()[0].counts_for_progress());
    theirs.delete(1).unwrap();
    play(&mut ours, &mut game, &[flag(0, 2)]);
    assert!(!ours.summaries().unwrap()[0].counts_for_progress());
}

#[test]
fn scores_that_a_kill_left_unwritten_are_made_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    play(&mut store, &mut game(&["*.."]), &[pick(0, 2)]);
    store
        .database
        .write(|db| db.execute("UPDATE games SET bbbv = NULL, cleared = NULL, scored_by = 0", []))
        .unwrap();
    derived::score_newest(&mut store);
    assert_eq!(store.summaries().unwrap()[0].bbbv, Some((1, 1)));
}

/// Stores `game` as a new one.
pub(crate) fn keep(store: &mut Store, mut game: Game) {
    store.begin_new();
    store.queue_changes(game.take_changes(game.focus()).unwrap());
    store.flush(1);
    derived::score_newest(store);
}

pub(crate) fn run_sql(store: &mut Store, change: &str) {
    store.database.write(|db| db.execute(change, [])).unwrap();
}

/// Stores made-up games. They have no layouts or moves, and their scores are final.
pub(crate) fn add_summaries(store: &mut Store, games: &[Summary]) {
    let insert = "INSERT INTO games (id, played_at, width, height, mines, known, assisted, outcome, \
                  time_ms, moves, bbbv, cleared, mistake, first_turn, last_turn, clicks, imported, \
                  by_other, no_flag, ranked, revision, no_guess, cursor, scored_by) \
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 1000)";
    let add = |db: &Connection, game: &Summary| {
        let (size, state) = (game.spec.size(), game.state);
        let values = params![
            game.id,
            game.played_at,
            size.cols(),
            size.rows(),
            game.spec.mines() as i64,
            state.origin.known,
            state.assisted,
            rows::outcome_code(state.outcome),
            state.time_ms as i64,
            game.moves as i64,
            game.bbbv.map(|bbbv| bbbv.0 as i64),
            game.bbbv.map(|bbbv| bbbv.1 as i64),
            game.loss_cause.map(|cause| cause == LossCause::Mistake),
            game.first_turn,
            game.last_turn,
            game.clicks as i64,
            state.origin.imported,
            state.origin.by_other,
            game.no_flag,
            state.origin.ranked
        ];
        db.prepare_cached(insert)?.execute(values).map(drop)
    };
    store.database.write(|db| games.iter().try_for_each(|game| add(db, game))).unwrap();
}
