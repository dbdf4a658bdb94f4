//! What becomes of games when their file is locked, damaged, removed or cannot be opened.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::paths::FILE_NAME;
use super::tests::{BOARD, play, steps, store};
use super::{CardRow, PracticeRow, Store, schema};
use crate::game::Outcome;
use crate::game::tests::{flag, game, pick};
use crate::message::msg;

const FORMAT_1: &[u8] = include_bytes!("../../tests/frozen/games-1.db");
const PAGE: usize = 4096;

fn warnings(store: &mut Store) -> Vec<&'static str> {
    store.take_warnings().iter().map(|warning| warning.key.name()).collect()
}

/// Holds the write lock until it is dropped, and spares `store` its first long wait.
fn lock_out(store: &mut Store, folder: &Path) -> Connection {
    let other = Connection::open(folder.join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    store.database.lock_wait.was_in_vain = true;
    other
}

/// Works as a read-only folder does, even for a user whom permissions do not stop.
fn prevent_opening(folder: &Path) {
    fs::create_dir(folder.join("games.lock")).unwrap();
}

/// A row for each table of practice. Its names have spaces, as real ones do.
fn practice() -> Vec<PracticeRow> {
    vec![
        PracticeRow::Answer { day: 7, skill: "Mine counting".into(), is_right: true, ms: 900 },
        PracticeRow::Card(CardRow {
            drill: "a b\nc".into(),
            source: None,
            level: 2,
            asked_on: Some(7),
        }),
        PracticeRow::Lesson { id: "numbers".into(), step: 2, is_done: false },
        PracticeRow::RunScore(9),
    ]
}

/// The bytes of a file of 30 games, each of 61 moves.
fn thirty_games() -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    let mut moves = vec![flag(0, 2); 61];
    moves[0] = pick(0, 0);
    for _ in 0..30 {
        store.begin_new();
        play(&mut store, &mut game(&BOARD), &moves);
    }
    drop(store);
    fs::read(folder.path().join(FILE_NAME)).unwrap()
}

fn count_whole_games(store: &mut Store) -> usize {
    let games = store.summaries().unwrap();
    games.iter().filter(|game| steps(store, game.id).len() == 61).count()
}

#[test]
fn a_damaged_page_costs_only_the_games_on_it_and_reading_changes_nothing() {
    let sound = thirty_games();
    let last = sound.len() - PAGE;
    let zeroed = |from: usize| {
        let mut bytes = sound.clone();
        bytes[from..from + PAGE].fill(0);
        bytes
    };
    // A page holds the moves of five or six games. The first page holds none.
    let cases = [
        (zeroed(last), 23),
        (zeroed(last - PAGE), 23),
        (sound[..last].to_vec(), 23),
        (zeroed(0), 30),
    ];
    for (bytes, least) in cases {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE_NAME);
        fs::write(&file, &bytes).unwrap();
        let mut reader = store(folder.path());
        for id in 1..=30 {
            reader.load(id).ok();
        }
        let said = reader.take_warnings();
        assert!(fs::read(&file).unwrap() == bytes);
        drop(reader);

        let mut writer = store(folder.path());
        let visit_every_move = "UPDATE moves SET ms = ms";
        writer.database.write(|db| db.execute(visit_every_move, [])).unwrap();
        assert_eq!(warnings(&mut writer), ["store.set_aside"]);
        assert!(fs::read(folder.path().join("games.damaged-1.db")).unwrap() == bytes);
        let whole = count_whole_games(&mut writer);
        assert!(whole >= least, "only {whole} games were carried over");
        let count = format!("{:?}", msg!("store.read_whole", count = whole));
        assert!(said.len() == 1 && format!("{said:?}").contains(&count), "{said:?}");
    }
}

#[test]
fn no_damaged_page_of_format_1_stops_a_new_game_from_being_saved() {
    for page in 0..FORMAT_1.len() / PAGE {
        let folder = tempfile::tempdir().unwrap();
        let mut bytes = FORMAT_1.to_vec();
        bytes[page * PAGE..][..PAGE].fill(0x55);
        fs::write(folder.path().join(FILE_NAME), bytes).unwrap();
        let mut store = store(folder.path());
        let listed = store.summaries().unwrap().len();
        play(&mut store, &mut game(&BOARD), &[pick(0, 0)]);
        assert!(store.has_saved(), "page {page}: {:?}", store.take_warnings());
        if page == 0 {
            assert_eq!(listed, include_str!("../../tests/frozen/games-1.jsonl").lines().count());
            let no_turn = "SELECT count(*) FROM games WHERE last_turn = 0";
            let count = store.database.write(|db| db.query_row(no_turn, [], |row| row.get(0)));
            assert_eq!(count, Ok(Some(0)));
        }
    }
}

#[test]
fn an_upgraded_file_that_loses_its_first_page_keeps_its_practice() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    fs::write(&path, FORMAT_1).unwrap();
    // More games put the tables of format 2 on other pages than they have in a new file.
    let grow = "INSERT INTO games SELECT NULL, revision, played_at, width, height, mines, no_guess, \
                daily, start, known, assisted, outcome, time_ms, cursor, moves, bbbv, cleared, \
                mistake FROM games;";
    Connection::open(&path).unwrap().execute_batch(&grow.repeat(9)).unwrap();
    let mut upgraded = store(folder.path());
    upgraded.queue_practice(practice());
    upgraded.flush(1);
    let before = upgraded.practice(9);
    assert_eq!(before, practice());
    drop(upgraded);

    let mut bytes = fs::read(&path).unwrap();
    bytes[..PAGE].fill(0);
    fs::write(&path, bytes).unwrap();
    assert_eq!(store(folder.path()).practice(9), before);
}

#[test]
fn practice_that_met_a_lock_is_written_when_the_store_closes() {
    let folder = tempfile::tempdir().unwrap();
    let mut ours = store(folder.path());
    ours.queue_practice(vec![PracticeRow::RunScore(1)]);
    ours.flush(1);
    let lock = lock_out(&mut ours, folder.path());
    ours.queue_practice(vec![PracticeRow::RunScore(2)]);
    ours.flush(1);
    assert_eq!(warnings(&mut ours), ["practice.not_saved"]);
    assert!(ours.has_unsaved());
    drop(lock);
    assert_eq!(ours.close(1).warnings, []);
    assert_eq!(store(folder.path()).practice(9), [1, 2].map(PracticeRow::RunScore));
}

#[test]
fn a_game_that_lost_its_moves_is_still_listed_with_its_scores() {
    let folder = tempfile::tempdir().unwrap();
    let mut ours = store(folder.path());
    play(&mut ours, &mut game(&BOARD), &[pick(0, 0), pick(0, 2)]);
    ours.begin_new();
    play(&mut ours, &mut game(&BOARD), &[pick(0, 0)]);
    let before = ours.summaries().unwrap()[1];
    let damage = "UPDATE games SET scored_by = 1; DROP TABLE moves";
    ours.database.write(|db| db.execute_batch(damage)).unwrap();
    ours.database.write(|db| db.execute("UPDATE moves SET ms = ms", [])).unwrap();
    assert_eq!(ours.summaries().unwrap()[1], before);
    assert!(ours.load(1).unwrap().is_finished);

    ours.begin_new();
    let mut resumed = ours.resume().unwrap();
    ours.begin_stored(resumed.stored);
    play(&mut ours, &mut resumed.game, &[pick(0, 0)]);
    assert_eq!(steps(&mut ours, 2), [pick(0, 0)]);
}

#[test]
fn a_kill_while_a_damaged_file_is_replaced_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.db-salvaged"), thirty_games()).unwrap();
    assert_eq!(count_whole_games(&mut store(folder.path())), 30);
}

#[test]
#[cfg(unix)]
fn a_game_goes_on_in_the_new_file_when_the_old_one_is_removed() {
    for name in ["", "games.db", "games.db-wal"] {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("data");
        let (mut ours, mut game) = (store(&folder), game(&BOARD));
        play(&mut ours, &mut game, &[pick(0, 0)]);
        fs::remove_file(folder.join(name)).or_else(|_| fs::remove_dir_all(&folder)).unwrap();
        play(&mut ours, &mut game, &[flag(0, 2)]);
        assert_eq!(warnings(&mut ours), ["store.moved"]);
        let mut later = store(&folder);
        assert_eq!(steps(&mut later, 1), [pick(0, 0), flag(0, 2)]);
        assert_eq!(later.summaries().unwrap().len(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_game_keeps_its_row_when_another_copy_sets_the_file_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut game) = (store(folder.path()), game(&BOARD));
    play(&mut ours, &mut game, &[pick(0, 0)]);
    ours.database.write(|db| db.execute_batch("DROP TABLE dailies")).unwrap();
    let mut theirs = store(folder.path());
    theirs.mark_daily(jiff::civil::date(2027, 1, 1), game.spec()).unwrap();
    assert_eq!(warnings(&mut theirs), ["store.set_aside"]);
    play(&mut ours, &mut game, &[flag(0, 2)]);
    assert_eq!(steps(&mut theirs, 1), [pick(0, 0), flag(0, 2)]);
    assert_eq!(theirs.summaries().unwrap().len(), 1);
}

#[test]
fn a_folder_that_cannot_be_written_gives_the_games_in_its_log() {
    let (live, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut playing = store(live.path());
    play(&mut playing, &mut game(&BOARD), &[pick(0, 0)]);
    for name in ["games.db", "games.db-wal"] {
        fs::copy(live.path().join(name), copy.path().join(name)).unwrap();
    }
    prevent_opening(copy.path());
    let mut reader = store(copy.path());
    assert_eq!(steps(&mut reader, 1), [pick(0, 0)]);
    assert_eq!(reader.take_warnings(), []);
}

#[test]
fn format_1_is_read_where_it_cannot_be_migrated() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    fs::write(&file, FORMAT_1).unwrap();
    prevent_opening(folder.path());
    let games = store(folder.path()).summaries().unwrap();
    assert_eq!(games.len(), include_str!("../../tests/frozen/games-1.jsonl").lines().count());
    assert!(fs::read(&file).unwrap() == FORMAT_1);
}

#[test]
fn a_migration_that_fails_at_its_last_step_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    fs::write(&file, FORMAT_1).unwrap();
    let mut db = Connection::open(&file).unwrap();
    db.execute_batch("CREATE INDEX scoring ON games (mines)").unwrap();
    let before = schema::columns(&db, "games");
    assert!(schema::migrate(&mut db).is_err());
    assert_eq!((schema::version(&db), schema::columns(&db, "games")), (Ok(1), before));
}

#[test]
fn each_spell_of_failure_is_warned_of_and_so_is_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut game) = (store(folder.path()), game(&BOARD));
    play(&mut ours, &mut game, &[pick(0, 0)]);
    for _ in 0..2 {
        let lock = lock_out(&mut ours, folder.path());
        play(&mut ours, &mut game, &[flag(0, 2)]);
        drop(lock);
        ours.flush(1);
        assert_eq!(warnings(&mut ours), ["store.not_saving", "store.saving_again"]);
    }
}

#[test]
fn rescued_games_are_taken_in_once_and_a_win_keeps_its_row_and_its_record() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut won) = (store(folder.path()), game(&[".*.."]));
    play(&mut ours, &mut won, &[pick(0, 0)]);
    let lock = lock_out(&mut ours, folder.path());
    play(&mut ours, &mut won, &[pick(0, 3)]);
    ours.begin_new();
    play(&mut ours, &mut game(&BOARD), &[pick(1, 1)]);
    assert!(ours.close(7).failure.is_some());
    drop(lock);

    let file = folder.path().join("rescued-1.json");
    let text = fs::read(&file).unwrap();
    let mut next = store(folder.path());
    fs::write(&file, &text[..text.len() / 2]).unwrap();
    next.take_in_rescued(None);
    assert!(file.exists() && warnings(&mut next) == ["store.not_taken_in"]);
    // The second round is as after a kill that came before the file was removed.
    for _ in 0..2 {
        fs::write(&file, &text).unwrap();
        next.take_in_rescued(None);
    }
    assert!(!file.exists() && warnings(&mut next) == ["store.taken_in"]);
    let games = next.summaries().unwrap();
    let facts: Vec<_> = games
        .iter()
        .map(|game| (game.id, game.state.outcome, game.counts_for_progress()))
        .collect();
    assert_eq!(facts, [(2, Outcome::Unfinished, true), (1, Outcome::Won, true)]);
    assert_eq!(next.load(1).unwrap().game.moves(), won.moves());
}

#[test]
fn what_the_file_refuses_outlives_a_run_that_is_never_closed() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut game) = (store(folder.path()), game(&BOARD));
    play(&mut ours, &mut game, &[pick(0, 0)]);
    let lock = lock_out(&mut ours, folder.path());
    ours.queue_practice(practice());
    play(&mut ours, &mut game, &[flag(0, 2)]);
    play(&mut ours, &mut game, &[flag(0, 4)]);
    drop(lock);

    let mut next = store(folder.path());
    next.take_in_rescued(None);
    assert_eq!(steps(&mut next, 1).len(), 1, "a run that goes on keeps its rescue file");
    drop(ours);
    next.take_in_rescued(None);
    assert_eq!(warnings(&mut next), ["store.taken_in", "store.practice_taken_in"]);
    assert_eq!(steps(&mut next, 1), [pick(0, 0), flag(0, 2), flag(0, 4)]);
    assert_eq!(next.practice(9), practice());
}

#[test]
fn a_rescue_file_that_outlives_the_catching_up_adds_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ours, mut game) = (store(folder.path()), game(&BOARD));
    play(&mut ours, &mut game, &[pick(0, 0)]);
    let lock = lock_out(&mut ours, folder.path());
    play(&mut ours, &mut game, &[flag(0, 2)]);
    let file = folder.path().join("rescued-1.json");
    let text = fs::read(&file).unwrap();
    drop(lock);
    ours.flush(2);
    assert!(!file.exists());
    fs::write(&file, text).unwrap();
    let mut next = store(folder.path());
    next.take_in_rescued(None);
    assert_eq!((next.summaries().unwrap().len(), file.exists()), (1, false));
}

#[test]
fn a_rescue_file_of_release_1_1_is_taken_in() {
    let folder = tempfile::tempdir().unwrap();
    let frozen = include_str!("../../tests/frozen/rescued-1.1.json");
    fs::write(folder.path().join("rescued-1.json"), frozen).unwrap();
    let mut next = store(folder.path());
    next.take_in_rescued(None);
    assert_eq!(steps(&mut next, 1), [pick(0, 0), flag(0, 5)]);
}

#[test]
fn a_rescue_file_of_release_1_2_is_taken_in_with_its_practice() {
    let folder = tempfile::tempdir().unwrap();
    let frozen = include_str!("../../tests/frozen/rescued-1.2.json");
    fs::write(folder.path().join("rescued-1.json"), frozen).unwrap();
    let mut next = store(folder.path());
    next.take_in_rescued(None);
    assert_eq!(steps(&mut next, 1), [pick(4, 4), flag(0, 0)]);
    let db = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    let query = "SELECT count(*) FROM redraws, drill_answers, drill_cards";
    assert_eq!(db.query_row(query, [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_file_that_states_no_format_is_known_by_its_tables() {
    let contents = |bytes: &[u8], change: &str| {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE_NAME);
        fs::write(&file, bytes).unwrap();
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        let mut store = store(folder.path());
        let found = (store.summaries().ok(), store.practice(9));
        play(&mut store, &mut game(&BOARD), &[pick(0, 0)]);
        (found, warnings(&mut store))
    };
    let current = thirty_games();
    for bytes in [FORMAT_1, include_bytes!("../../tests/frozen/games-2.db"), &current] {
        let expected = contents(bytes, "");
        assert!(!expected.0.0.as_ref().unwrap().is_empty());
        assert_eq!(contents(bytes, "PRAGMA user_version = 0"), expected);
    }
    let later =
        contents(&current, "PRAGMA user_version = 0; ALTER TABLE games ADD COLUMN later ANY");
    assert!(later.0.0.is_none() && later.1.contains(&"store.not_saving"));
}

#[test]
#[cfg(unix)]
fn games_are_saved_and_shared_where_there_is_no_shared_memory() {
    for earlier in [Vec::new(), thirty_games()] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE_NAME), &earlier).unwrap();
        // SQLite refuses a link here, so it gets no shared memory.
        let index = folder.path().join("games.db-shm");
        std::os::unix::fs::symlink("nowhere", index).unwrap();
        let mut copies = [0, 1].map(|_| (store(folder.path()), game(&BOARD)));
        for step in [pick(0, 0), flag(0, 2)] {
            for (store, game) in &mut copies {
                play(store, game, &[step]);
                assert_eq!((store.has_saved(), store.take_warnings()), (true, Vec::new()));
            }
        }
        let games = store(folder.path()).summaries().unwrap();
        assert_eq!((games.len(), games[0].moves), (if earlier.is_empty() { 2 } else { 32 }, 2));
        assert!(!folder.path().join("games.db-wal").exists());
    }
}

#[test]
fn a_new_data_folder_gets_the_games_of_the_former_one_once() {
    let [former, folder] = [0, 1].map(|_| tempfile::tempdir().unwrap());
    fs::write(former.path().join(FILE_NAME), thirty_games()).unwrap();
    let mut store = store(folder.path());
    store.carry_over_from(former.path());
    store.delete(1).unwrap();
    store.carry_over_from(former.path());
    assert_eq!(warnings(&mut store), ["store.carried_over"]);
    assert_eq!(count_whole_games(&mut store), 29);
}

#[test]
fn importing_again_brings_back_the_games_of_any_lost_page() {
    let import = |folder: &Path| {
        let imported = |ms| {
            let mut game = game(&BOARD);
            [flag(0, 4); 59].into_iter().for_each(|step| game.play_at(step, 0));
            game.play_at(pick(0, 0), 0);
            game.play_at(pick(0, 2), ms);
            let changes = game.take_changes(game.focus()).unwrap();
            super::ImportedGame::new(game, changes.layout, changes.state, None, 0)
        };
        let mut store = store(folder);
        let games =
            store.imports().without_stored((1..=20).map(imported).collect(), &Default::default());
        store.imports().import(&games.unwrap()).unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    assert_eq!([import(folder.path()), import(folder.path())], [20, 0]);
    let sound = fs::read(folder.path().join(FILE_NAME)).unwrap();
    let mut brought_back = 0;
    for page in 0..sound.len() / PAGE {
        let folder = tempfile::tempdir().unwrap();
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0);
        fs::write(folder.path().join(FILE_NAME), bytes).unwrap();
        brought_back += import(folder.path());
        let mut store = store(folder.path());
        assert_eq!((count_whole_games(&mut store), store.summaries().unwrap().len()), (20, 20));
    }
    assert!(brought_back > 20);
}
