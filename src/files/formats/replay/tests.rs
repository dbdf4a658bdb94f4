//! Each format is built here from one game, by the format's description.

use proptest::prelude::*;

use super::recording::Gesture;
use super::*;
use crate::core::tests::{layout, picture, seeded};
use crate::core::{Mark, Pos};
use crate::files::formats::tests::mutated;
use crate::game::tests::game;
use crate::game::{Button, MoveKind};

const ROWS: [&str; 3] = ["...*", "....", "*..."];
const MINES: [u8; 8] = [4, 3, 0, 2, 3, 0, 0, 2];
/// EVF's code, the time, and the pixel: a pick, a flag, a chord, and the pick that wins.
const EVENTS: [(u8, u16, u16, u16); 11] = [
    (2, 0, 8, 8),
    (3, 100, 8, 8),
    (1, 300, 30, 9),
    (4, 500, 50, 2),
    (5, 550, 50, 2),
    (2, 900, 40, 20),
    (4, 910, 40, 20),
    (3, 1000, 40, 20),
    (5, 1010, 40, 20),
    (2, 1500, 60, 40),
    (3, 1600, 60, 40),
];

fn be(number: u16) -> [u8; 2] {
    number.to_be_bytes()
}

fn evf(version: u8) -> Vec<u8> {
    let settings = if version >= 3 { vec![0] } else { vec![] };
    let head = [&[version, 0x80][..], &settings, &[3, 4, 0, 2, 16, 0, 0, 0, 2, 0, 0, 0]].concat();
    let bitmap = layout(&ROWS).to_bitmap();
    if version < 4 {
        let events = EVENTS
            .map(|(code, ms, x, y)| [&[code, 0][..], &be(ms), &be(x), &be(y)].concat())
            .concat();
        return [
            &head[..],
            b"app\0Ann\0\0\x000\x000\0XX\0",
            &vec![0; usize::from(version >= 2)],
            &bitmap,
            &events,
            &[0; 33],
        ]
        .concat();
    }
    let mut last = (0, 0, 0);
    let events = EVENTS.map(|(code, ms, x, y)| {
        let (before_ms, before_x, before_y) = std::mem::replace(&mut last, (ms, x, y));
        let notes =
            [&[255][..], &be(ms - before_ms), &[81, 0, 100, 0, 1, 1, 201, 0, 0, 0, b'x', 0]]
                .concat();
        [&notes[..], &[code, 0], &be(x.wrapping_sub(before_x)), &be(y.wrapping_sub(before_y))]
            .concat()
    });
    [
        &head[..],
        &[0; 19],
        b"app\0Ann\0\0\0\0\x02id",
        &bitmap,
        b"\0\x01metric\0",
        &events.concat(),
        &[0, 0, 1, 7],
    ]
    .concat()
}

fn avf() -> Vec<u8> {
    let events = EVENTS.map(|(code, ms, x, y)| {
        [
            [1, 3, 5, 9, 17][usize::from(code) - 1],
            0,
            (ms / 1000 + 1) as u8,
            x as u8,
            (ms % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]
    });
    [
        &[52, 0, 0, 0, 0, 6, 3, 2, 0, 2, 1, 4, 3, 1][..],
        b"[ \x7f [3|B2T2.50]\xff\xff",
        &events.concat(),
        &[0; 8],
        b"\rAnn\rArbiter",
    ]
    .concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let events = EVENTS[1..].iter().flat_map(|&(code, ms, x, y)| {
        [&[code, 0][..], &be(ms), &[0], &be(x + left), &be(y + top), &[9, 0, 0, 28, 0, 0xf1]]
            .concat()
    });
    let board = [&[0; 4][..], &MINES].concat();
    let mut sections: Vec<&[u8]> =
        vec![b"app", b"\0\x01\x03Ann", &board, &[], &[0, 0, 0, 3, 2, 0, 16]];
    sections.insert(if version == 1 { 0 } else { 5 }, b"");
    let sizes = sections.iter().flat_map(|section| be(section.len() as u16)).collect::<Vec<_>>();
    [
        b"*rmv\0",
        &[version][..],
        &vec![0; if version == 1 { 4 } else { 6 }],
        &sizes,
        &[0; 6],
        &sections.concat(),
        &events.collect::<Vec<_>>(),
        &[16, 0, 5, 220],
    ]
    .concat()
}

fn rawvf(header: &str, events: &str) -> Vec<u8> {
    format!("Player: Ann\r\r\nWIDTH: 4\nHeight: 3\n{header}\nBoard:\n000*\n0000\n*000\nEvents:\n0.00 start\n{events}").into()
}

fn rawvf_of_events() -> Vec<u8> {
    let line = |(code, ms, x, y): (u8, u16, u16, u16)| {
        format!(
            "{:.2} {} 1 1 ({x} {y}) (l)\nnumber1 5 2\n",
            f64::from(ms) / 1000.0 - 0.1,
            ["mv", "lc", "lr", "rc", "rr"][usize::from(code) - 1]
        )
    };
    rawvf("Time: 1.5", &EVENTS.map(line).concat())
}

/// Each event as the state that it leaves: left, right, time and pixel.
fn states() -> [(u64, u64, u64, u64, u64); 11] {
    let (mut left, mut right) = (0, 0);
    EVENTS.map(|(code, ms, x, y)| {
        (left, right) =
            [(left, right), (1, right), (0, right), (left, 1), (left, 0)][usize::from(code) - 1];
        (left, right, ms.into(), x.into(), y.into())
    })
}

fn mvf(version: u8) -> Vec<u8> {
    let (len, mut file) = if version == b'5' { (5, vec![0; 96]) } else { (6, vec![0; 83]) };
    file[..2].copy_from_slice(&[0x11, 0x4d]);
    file[27] = version;
    file.extend([0, 4, 3, 0, 2, 4, 1, 1, 3, 3, b'A', b'n', b'n', 1, 7, 0, 0, 11]);
    for (left, right, ms, x, y) in states() {
        let fields = if len == 5 {
            y | x << 9 | (ms % 1000 / 10) << 18 | (ms / 1000) << 25
        } else {
            (y + 32) | (x + 32) << 11 | ms << 22
        };
        let order = mvf::bit_order(263, len).into_iter().enumerate();
        let packed: u64 =
            order.map(|(bit, place)| ((fields << 3 | left << 2 | right) >> bit & 1) << place).sum();
        file.extend(&packed.to_le_bytes()[..len]);
    }
    file
}

fn old_mvf() -> Vec<u8> {
    let states = states().map(|(left, right, ms, x, y)| {
        [ms / 1000, ms % 1000 / 10, left + 4 * right, 0, x, 0, y, 0].map(|byte| byte as u8)
    });
    [
        &MINES[..],
        &[0, 0],
        &states[..10].concat(),
        &[0, 1, 60],
        format!("{:100}", "Ann").as_bytes(),
        &[0; 22],
    ]
    .concat()
}

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let others = [
        ("avf", avf()),
        ("rmv", rmv(1)),
        ("rmv", rmv(2)),
        ("rawvf", rawvf_of_events()),
        ("mvf", mvf(b'5')),
        ("mvf", mvf(b'7')),
        ("mvf", old_mvf()),
    ];
    (0..5).map(|version| ("evf", evf(version))).chain(others).collect()
}

fn kinds(game: &Game) -> Vec<MoveKind> {
    game.moves().iter().map(|played| played.step.kind).collect()
}

#[test]
fn every_format_gives_the_same_game_with_or_without_its_extension() {
    for (nth, (extension, file)) in files().into_iter().enumerate() {
        for extension in [extension, ""] {
            let Replay { game, player, .. } = Replay::read(extension, &file)
                .unwrap_or_else(|fault| panic!("file {nth}: {fault:?}"));
            assert_eq!(game.field().unwrap().layout(), &layout(&ROWS));
            assert_eq!(
                kinds(&game),
                [MoveKind::Pick, MoveKind::Mark(Mark::Flag), MoveKind::Chord],
                "file {nth}"
            );
            assert_eq!(
                (game.is_won(), game.elapsed_ms(), player.as_deref()),
                (true, 900, Some("Ann")),
                "file {nth}"
            );
        }
    }
}

#[test]
fn a_file_cut_before_its_game_ends_is_refused() {
    for (extension, file) in files().into_iter().filter(|file| file.0 != "rawvf") {
        for len in 0..file.len() {
            let read = Replay::read(extension, &file[..len]);
            assert!(
                read.is_err() || read.is_ok_and(|replay| replay.game.is_won()),
                "{extension} cut to {len}"
            );
        }
    }
    assert!(Replay::read("rawvf", &rawvf("Time: 30", "0.0 lc (8 8)\n0.1 lr (8 8)")).is_err());
}

#[test]
fn a_mislabelled_file_is_named_for_what_it_is() {
    for extension in ["avf", "rmv", "rawvf", "mvf"] {
        let fault = Replay::read(extension, &evf(3)).unwrap_err().cause;
        assert!(
            fault.key.name() == "format.mislabelled"
                && fault.args.contains(&("real", "EVF".into())),
            "{fault:?}"
        );
    }
}

#[test]
fn clicks_follow_the_recording_programs_habits() {
    let play = |header: &str, events: &str| {
        let lines: String = events
            .split(", ")
            .map(|event| format!("0.5 {}\n", event.replacen(' ', " (", 1) + ")"))
            .collect();
        kinds(
            &Replay::read("", &rawvf(header, &format!("0.1 lc (8 8)\n0.2 lr (8 8)\n{lines}")))
                .unwrap()
                .game,
        )
        .split_off(1)
    };
    let [flag, question, unmark] = [Mark::Flag, Mark::Question, Mark::None].map(MoveKind::Mark);
    let (idle, chord) = (MoveKind::Idle, MoveKind::Chord);
    assert_eq!(
        play("", "rc 50 2, rr 50 2, lc 50 2, lr 50 2, lc 8 8, lr 8 8, lc 0 0, lr -1 0"),
        [flag, idle(Button::Left), idle(Button::Left), idle(Button::Left)]
    );
    assert_eq!(
        play("", "rc 8 8, lc 8 8, rr 8 8, lr 50 2, rc 8 8, rr 8 8"),
        [chord, idle(Button::Right)]
    );
    assert_eq!(
        play("SuperClick: On", "sc 50 2, lr 50 2, mc 8 8, mr 8 8, lc 8 8, lr 8 8"),
        [chord; 3]
    );
    assert_eq!(
        play("Marks: ON", "rc 50 2, rc 50 2, rc 50 2, rc 50 2, mt 0 0, rc 50 2"),
        [flag, question, unmark, flag, unmark]
    );
    assert_eq!(play("SquareSize: 32", "rc 100 2"), [flag]);
    assert!(Replay::read("", &rawvf("Mode: Cheat", "0.1 lc (8 8)\n0.2 lr (8 8)")).is_err());
}

#[test]
fn a_name_is_text_whatever_its_bytes() {
    let names =
        [&b"\x1b[2JAnn\x07 "[..], b"\xcd\xf5\xbc\xce", b"N\xfa\xf1ez", "Çé".as_bytes(), b" \0"]
            .map(recording::name);
    assert_eq!(
        names.each_ref().map(Option::as_deref),
        [Some("[2JAnn"), Some("王嘉"), Some("Núñez"), Some("Çé"), None]
    );
}

#[test]
fn an_export_says_whether_flags_were_used() {
    let mut game = game(&ROWS);
    let summary = |game: &Game| write_evf(&Replay::own(game.clone(), 0)).unwrap()[1];
    game.play(MoveKind::Pick.on(Pos::default()));
    assert_eq!(summary(&game), 0x10);
    game.play(MoveKind::Mark(Mark::Flag).on(Pos::new(0, 3)));
    game.play(MoveKind::Mark(Mark::None).on(Pos::new(0, 3)));
    assert_eq!(summary(&game), 0);
}

#[test]
fn an_export_keeps_the_mode_and_dates_of_another_programs_replay() {
    let header = b"Mode: density\nTimestamp: 9.9.2001.01:46:45:1234\n";
    let theirs = Replay::read("", &[header, &rawvf_of_events()[..]].concat()).unwrap();
    let (start_ms, time_ms) = (1_000_000_005_000, theirs.game.elapsed_ms() as i64);
    assert_eq!(theirs.ended_at, Some(start_ms + time_ms));
    let copy = Replay::read("evf", &write_evf(&theirs).unwrap()).unwrap();
    let end_us = Some((start_ms + time_ms) * 1000);
    assert_eq!(
        copy.stated,
        Some(Stated { mode: 3, start_us: Some(start_ms * 1000), end_us, lacks_zone: false })
    );

    let stated = Some(Stated {
        mode: 9,
        start_us: Some(1 << 50),
        end_us: Some((1 << 51) + 1),
        lacks_zone: false,
    });
    let exported = write_evf(&Replay { stated, ..copy }).unwrap();
    assert_eq!(Replay::read("evf", &exported).unwrap().stated, stated);
}

#[test]
fn a_date_is_read_in_each_programs_form_and_is_local_if_it_has_no_zone() {
    let start = |text: &str| {
        let mut stated = Stated::default();
        stated.read_start(text);
        stated.set_zone(&TimeZone::fixed(jiff::tz::offset(2)));
        stated.start_us
    };
    for text in [
        "9.9.2001.03:46:40:12",
        "2001-09-09T03:46:40",
        "2001-09-09T01:46:40Z",
        "1000000000",
        "1000000000000",
        "1000000000000000",
    ] {
        assert_eq!(start(text), Some(1_000_000_000_000_000), "{text}");
    }
    assert_eq!(["", "0", "-5", "W8H11M7", "31.2.2001.01:46:40"].map(start), [None; 5]);
}

/// When the replay in `file` ended, read two hours east of UTC.
fn ended_at(extension: &str, file: &[u8]) -> Option<i64> {
    Replay::read(extension, file).unwrap().in_zone(&TimeZone::fixed(jiff::tz::offset(2))).ended_at
}

#[test]
fn a_converted_evf_keeps_the_date_of_the_program_that_recorded_it() {
    let file = evf(3);
    let dates_at = file.windows(4).position(|bytes| bytes == b"0\x000\0").unwrap();
    for dates in
        ["9.9.2001.03:46:40:6606\x009.03:46:41:8868", "1000000000\x001000000001", "1000000000\0"]
    {
        let dated = [&file[..dates_at], dates.as_bytes(), &file[dates_at + 3..]].concat();
        assert_eq!(ended_at("evf", &dated), Some(1_000_000_000_900), "{dates}");
    }
}

/// Whether the replay in `file` is on a known board, is assisted, and needs no guess.
fn marks(file: &[u8]) -> [bool; 3] {
    let mut replay = Replay::read("", file).unwrap();
    let mut state = replay.game.take_changes(Pos::default()).unwrap().state;
    replay.apply_mode(&mut state);
    [state.origin.known, state.assisted, state.origin.dealing.is_no_guess()]
}

const ORDINARY: [bool; 3] = [false; 3];
const KNOWN: [bool; 3] = [true, false, false];
const ASSISTED: [bool; 3] = [false, true, false];
const NO_GUESS: [bool; 3] = [false, false, true];

#[test]
fn a_clone_replay_has_the_date_and_mode_of_its_header() {
    for (version, offset) in [(b'5', 74), (b'7', 71)] {
        let mut file = mvf(version);
        assert_eq!(ended_at("mvf", &file), None);
        file[offset..offset + 7].copy_from_slice(&[9, 9, 0x07, 0xd1, 3, 46, 40]);
        assert_eq!(ended_at("mvf", &file), Some(1_000_000_000_000));
        for (mode, expected) in (1..).zip([ORDINARY, ORDINARY, KNOWN, ASSISTED, ASSISTED]) {
            file[offset + 8] = mode;
            assert_eq!(marks(&file), expected, "mode {mode}");
        }
    }
}

#[test]
fn a_mode_marks_its_game_and_an_unknown_one_sets_no_record() {
    for (mode, expected) in [
        ("Classic", ORDINARY),
        ("UPK", KNOWN),
        ("Cheat (hinted)", ASSISTED),
        ("Lucky", ASSISTED),
        ("No Guess", NO_GUESS),
        ("no-guess", NO_GUESS),
        ("Classic NG", NO_GUESS),
    ] {
        let file = [format!("Mode: {mode}\n").as_bytes(), &rawvf_of_events()].concat();
        assert_eq!(marks(&file), expected, "{mode}");
    }
    let mut file = evf(3);
    // The low byte of the mode.
    file[9] = 17;
    assert_eq!(marks(&file), ASSISTED);
}

#[test]
fn the_limit_counts_clicks_and_not_their_events() {
    let with_clicks = |count: usize| {
        let mut recording = Recording::new(layout(&ROWS), b"");
        for gesture in [Gesture::LeftDown, Gesture::LeftUp].repeat(count) {
            recording.push(gesture, 0, 8, 8)?;
        }
        play(recording).map(|replay| replay.game.moves().len())
    };
    assert_eq!(with_clicks(MOST_CLICKS), Ok(MOST_CLICKS));
    assert_eq!(with_clicks(MOST_CLICKS + 1), Err(too_many_clicks().into()));
}

/// Two games as a set, each with a checksum of one byte.
fn evfs() -> Vec<u8> {
    let entry =
        |game: Vec<u8>| [b"a\0", &(game.len() as u32).to_be_bytes()[..], &game, b"!"].concat();
    [vec![0, 0, 1], entry(evf(3)), entry(evf(4))].concat()
}

#[test]
fn a_set_gives_each_of_its_games() {
    assert_eq!(Replay::read_all("", &evfs()).unwrap().len(), 2);
    assert_eq!(Replay::read("evfs", &evfs()).unwrap_err().cause.key.name(), "format.is_set");
}

#[test]
fn a_game_too_long_for_evf_is_refused() {
    let mut game = game(&ROWS);
    game.play(MoveKind::Pick.on(Pos::default()));
    game.advance(1 << 24);
    assert_eq!(write_evf(&Replay::own(game, 0)).unwrap_err().key.name(), "format.too_slow");
}

fn shown(game: &Game) -> (String, u64) {
    (picture(game.view()).concat().replace('?', "#"), game.elapsed_ms())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_game_survives_evf(moves in prop::collection::vec((0..7_usize, 0..4_u16, 0..5_u16, 0..900_u64), 0..30)) {
        let mut game = game(&["...*.", ".....", "....*", "*...."]);
        game.play(MoveKind::Pick.on(Pos::default()));
        for (kind, row, col, ms) in moves {
            let marks = [Mark::Flag, Mark::Question, Mark::None].map(MoveKind::Mark);
            let kinds = [MoveKind::Pick, MoveKind::Chord, MoveKind::FlagAround, MoveKind::Idle(Button::Left), marks[0], marks[1], marks[2]];
            game.play(kinds[kind].on(Pos::new(row, col)));
            game.advance(ms);
        }
        let ours = Replay { player: Some("Çé".into()), ..Replay::own(game, 1 << 40) };
        let theirs = Replay::read("evf", &write_evf(&ours).unwrap()).unwrap();
        prop_assert_eq!((shown(&theirs.game), theirs.player), (shown(&ours.game), ours.player));
    }

    #[test]
    fn a_mutated_replay_is_refused_or_plays_out(
        file in prop::sample::select([files(), vec![("evfs", evfs())]].concat()).prop_flat_map(|file| mutated(file.1))) {
crate::files::formats::exercise::exercise_parsers(&file);
    }
}
