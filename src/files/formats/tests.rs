use proptest::prelude::*;

use super::*;
use crate::core::tests::{layout, seeded};

fn word(text: &str) -> Result<Board, String> {
    Board::from_word(text).unwrap().map_err(|fault| fault.cause.key.name().into())
}

#[test]
fn a_mines_id_reads_the_same_masked_and_plain() {
    let rows = ["*.*..**", ".*.*...", ".......", ".......", "......."];
    let board = Ok(Board { layout: layout(&rows), start: Some(Pos::new(4, 4)) });
    assert_eq!([word("7x5:4,4,m43cceb010"), word("7x5n6a:4,4,UA6A000000")], [board.clone(), board]);
    let square = word("9:7,8,mc0d6254bc6da9d1f40490").unwrap();
    assert_eq!((square.layout.bbbv(), square.start), (14, Some(Pos::new(8, 7))));
    assert_eq!(word("9x9:24001100200082a008000").unwrap().layout, square.layout);
    for (id, fault) in [
        ("9x9n10#123", "no_layout"),
        ("9x9:r10,u,abc", "no_layout"),
        ("7x5:4,4,m43c", "length"),
        ("7x5:9,9,ua6a000000", "malformed"),
    ] {
        assert_eq!(word(id), Err(format!("mines_id.{fault}")));
    }
}

#[test]
fn mbf_is_read_as_bytes_or_as_hex_and_written_by_columns() {
    let (board, bytes) = (layout(&["..*", "*.."]), [3, 2, 0, 2, 0, 1, 2, 0]);
    assert_eq!(mbf::write(&board).unwrap(), bytes);
    for (extension, file) in
        [("mbf", &bytes[..]), ("abf", b"\xef\xbb\xbf03 02 00 02\r\n02 00 00 01\r\n"), ("", &bytes)]
    {
        assert_eq!(Board::read(extension, file).unwrap().layout, board);
    }
    let faults = [
        &[3, 2, 0, 2, 0, 1, 0, 1][..],
        &[3, 2, 0, 1, 3, 0],
        &[3, 2, 0, 2, 0, 1],
        &[3, 2, 0, 1, 0, 0, 0],
    ];
    assert_eq!(
        faults.map(|file| mbf::read(file).unwrap_err().key.name()),
        ["format.mine_twice", "format.mine_off_board", "format.cut_off", "format.left_over"]
    );
}

const COPIED: &str = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 2\n\
    [real]\n12*\n*21\n\n[view]\n1🚩💥\n@U1\n";

/// The line and the key of the fault in `result`.
fn refusal<T: std::fmt::Debug>(result: Result<T, Fault>) -> (Option<usize>, &'static str) {
    let fault = result.unwrap_err();
    (fault.line, fault.cause.key.name())
}

fn read_text(text: &str) -> Result<Board, Fault> {
    Board::read("", text.as_bytes())
}

#[test]
fn a_board_is_the_same_in_every_notation() {
    let board = Board::without_start(layout(&["..*", "*.."]));
    let code = code::write(&board).unwrap();
    for text in [
        "xxm\nmxx",
        "..X\nX..",
        "..#\n#..",
        "# Sunday's board\n12#\n#21",
        "12*\n*21",
        "1,2,*\n*,2,1",
        "1 2 9\n9 2 1",
        "001\n100",
        "  *\n*  \n",
        ",,*\n*,,",
        "1️⃣2️⃣💣\n💣2️⃣1️⃣",
        "||:one:||||:two:||||:bomb:||\n||:bomb:|| ||:two:|| ||:one:||",
        "12*\n*..",
        "3x2\n..*\n*..",
        "2 3\n..*\n*..",
        "2\n..*\n*..",
        "Try this one:\n```\n..*\n*..\n```\nGood luck!",
        COPIED,
        "example.org/#/game/board-editor?b=32&m=60",
        "https://example.org/mines.html#3x2%3Au30",
        "At 12:30 I lost [this one](https://example.org/?m=60&b=32).",
        &format!("Won in 3.2 s: \"{code}\"!\npescamines --board {code}"),
    ] {
        assert_eq!(read_text(text), Ok(board.clone()), "{text}");
    }
    assert_eq!(read_text("*10 \n110 \n").unwrap().layout, layout(&["*..", "..."]));
    assert_eq!(read_text("   \n * \n   ").unwrap().layout, layout(&["...", ".*.", "..."]));
}

#[test]
fn no_row_is_dropped_and_no_board_is_guessed() {
    for (text, line, key) in [
        ("*10\n....\n...*", Some(2), "grid.ragged"),
        ("XZZM\nXXXX\nMXXX", Some(1), "grid.character"),
        ("..*\n*..\n???", Some(3), "grid.character"),
        ("..*\nand then\n*..", Some(2), "grid.character"),
        (" *\n*  ", Some(2), "grid.ragged"),
        (" * \n\n*  ", Some(2), "grid.ragged"),
        ("12*\n*31", Some(2), "grid.number"),
        ("3x10\n..*\n*..", Some(1), "grid.size_line"),
        (&COPIED.replace("rows: 2", "rows: 3"), Some(2), "grid.size_line"),
        ("XXO\nOXX", None, "format.two_readings"),
        ("1010\n0001\n0000", None, "format.two_readings"),
        ("https://a.b/?b=32&m=60 or https://a.b/?b=32&m=g0", None, "format.two_boards"),
        ("https://a.b/?b=32&m=6", None, "link.damaged"),
        ("https://a.b/?b=32&m=61", None, "link.damaged"),
        ("https://a.b/mines.html#9x9n10%23123", None, "mines_id.no_layout"),
        ("https://a.b/?analysis=adabaaablT", None, "format.is_position"),
        ("see you at lunch, ask david", None, "grid.empty"),
    ] {
        assert_eq!(refusal(read_text(text)), (line, key), "{text}");
    }
}

#[test]
fn the_length_of_a_link_settles_its_size() {
    let size = |sides: &str, digits: usize| {
        let link = format!("https://a.b/?b={sides}&m=g{}", "0".repeat(digits - 1));
        read_text(&link).map(|board| (board.layout.size().cols(), board.layout.size().rows()))
    };
    assert_eq!(
        [size("1", 17), size("3", 96), size("916", 29)],
        [Ok((9, 9)), Ok((30, 16)), Ok((9, 16))]
    );
    assert_eq!([size("1609", 29), size("1609", 122)], [Ok((16, 9)), Ok((1, 609))]);
    assert_eq!([size("0909", 17), size("009016", 29)], [Ok((9, 9)), Ok((9, 16))]);
    assert_eq!(refusal(size("1110", 22)), (None, "format.two_readings"));
}

#[test]
fn a_position_is_the_same_in_every_notation_and_has_no_hindsight() {
    let position = position::read("3x2x2\n1FH\nHH1").unwrap();
    for text in [
        "3x2x2\n1f?\n?m1\nMade with some program 2.1",
        "2\n1 ! x\nx x 1",
        "Help, please\n3 x 2 x 2\n1,*,#\n#,?,1",
        COPIED,
        "https://a.b/?board=3x2x2&analysis=adacaaacb2Ub",
    ] {
        assert_eq!(position::read(text), Ok(position.clone()), "{text}");
    }
    assert_eq!(position::read("1\n# 1 . _"), position::read("4x1x1\nH100"));
    for (text, line, key) in [
        ("11\nHH\nHH\nHH\nHH\nHH\nHH", Some(1), "position.total_or_row"),
        ("3x1x1\n1HH\nHHH", Some(3), "position.extra_row"),
        ("1\n1xx\nxx", Some(3), "grid.ragged"),
        ("https://a.b/?analysis=adacaaacl2U", None, "link.damaged"),
        ("https://a.b/?b=32&m=60", None, "format.is_board"),
    ] {
        assert_eq!(refusal(position::read(text)), (line, key), "{text}");
    }
}

#[test]
fn a_position_is_found_in_what_people_and_programs_put_round_it() {
    let position = position::read("4x2x2\nHH10\nHH10").unwrap();
    for text in [
        "2\n   1 2 3 4\n1 |X|X|1|_| 1\n2 |X|X|1|_| 2\n   1 2 3 4",
        "2\n  | 0 1 2 3\n--+--------\n0 | - - 1 0\n1 | - - 1 0",
        "2\n   A B C D\n1: # # 1 .\n2: # # 1 .",
        "2\n..10\n..10",
        "2\n__10\n__10",
        "2\n-1,-1,1,0\n-1,-1,1,0",
        "2\n[[10, 10, 1, 0],\n [10, 10, 1, 0]]",
        "2\nboard = [[-1, -1, 1, 0], [-1, -1, 1, 0]]",
        "2\n[\n  ['?', '?', '1', '0'],\n  ['?', '?', '1', '0']\n]",
        "2\n[[-1 -1  1  0]\n [-1 -1  1  0]]",
        "Ann wrote:\n> > 4x2x2\n> > HH10\n> > HH10\nAny idea?",
        "Mines: 2\nxx1.\nxx1.",
        "> xx1.\n> xx1.\n> 2 mines",
    ] {
        assert_eq!(position::read(text), Ok(position.clone()), "{text}");
    }
    let no_total = position::read("HH10\nHH10").unwrap();
    assert_eq!((no_total.total(), no_total.with_spec(position.spec())), (None, position));
    for text in ["4x2\nHH10\nHH10", "[[10,10,1,0],[10,10,1,0]]", "##1.\n##1."] {
        assert_eq!(position::read(text), Ok(no_total.clone()), "{text}");
    }
    assert_eq!(position::read("0011\n001H\n001H").unwrap().size().rows(), 3);
}

#[test]
fn a_position_is_never_guessed_at() {
    for (text, line, key) in [
        ("1\nF1.\n11.", None, "format.two_readings"),
        ("3 2 1\n1 H H\nH H H", Some(1), "position.total_or_row"),
        ("2\n[ ][ ][1]\n[ ][ ][1]", None, "position.header"),
        ("2\n-1,-1,1\n-1,1\n-1,-1,1", Some(3), "grid.ragged"),
        ("2\n  1 2 3\n1 x x 1\n3 x x 1", Some(4), "grid.ragged"),
        ("..*\n*..", None, "format.is_board"),
        ("hi", Some(1), "position.header"),
    ] {
        assert_eq!(refusal(position::read(text)), (line, key), "{text}");
    }
}

#[test]
fn a_chat_shows_where_a_board_starts_and_hides_the_rest() {
    let text = "||:bomb:|| :one: :zero:\n||:one:|| :one: :zero:";
    assert_eq!(read_text(text).unwrap().start, Some(Pos::new(0, 2)));
    assert_eq!(position::read(text), position::read("3x2x1\nH10\nH10"));
}

#[test]
fn a_position_comes_back_from_its_text_and_from_its_link() {
    use crate::core::tests::spec;
    for seed in 0..200 {
        let board = [spec(1, 9, 2), spec(3, 1, 1), spec(9, 9, 30), spec(70, 3, 60)][seed % 4];
        let view =
            crate::solver::tests::scattered(board, seed as u64, 5 * (seed % 20)).view().clone();
        assert_eq!(position::read(&position::write(&view)).as_ref(), Ok(&view));
        assert_eq!(position::read(&position::link(&view).unwrap()).as_ref(), Ok(&view));
        let text = position::write(&view.without_total());
        assert_eq!(position::read(&text).map(|view| position::write(&view)), Ok(text));
    }
}

#[test]
fn the_numbers_in_a_link_get_back_the_mines_marked_beside_them() {
    let link = |runs: &str| position::read(&format!("https://a.b/?analysis=adabaaac{runs}"));
    for (runs, row) in [("2b2", "F2F"), ("Ob2", "I2F"), ("9l2", "O2F"), ("Sl2", "H2F")] {
        assert_eq!(link(runs), position::read(&format!("3x1x2\n{row}")), "{row}");
    }
    assert_eq!(refusal(link("2M2")), (None, "link.damaged"));
}

#[test]
fn a_shared_time_may_have_minutes_and_hours() {
    for (time, ms) in [
        ("123.45", 123_450),
        ("2:03.45", 123_450),
        ("2:03,45", 123_450),
        ("2 min 3.45", 123_450),
        ("2'03.45", 123_450),
        ("1:02:03.45", 3_723_450),
    ] {
        let line = format!("Pescamines: 9x9, won in {time} s, 1.62 3BV/s. pm1AiHscEuKSoN9");
        let shared = SharedBoard::read("", line.as_bytes()).unwrap();
        assert_eq!(shared.rival.map(|rival| rival.time_ms), Some(ms), "{time}");
    }
}

/// `file`, with some bytes changed, dropped or doubled, and perhaps cut short.
pub(super) fn mutated(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"\0\x01\xff09x:,*.\n".to_vec())];
    prop::collection::vec((0..file.len(), byte, 0..12_u8), 1..5).prop_map(move |edits| {
        let mut file = file.clone();
        for (at, byte, edit) in edits {
            match edit {
                _ if at >= file.len() => {}
                0 => file.truncate(at),
                1 => drop(file.remove(at)),
                2 | 3 => file.insert(at, byte),
                _ => file[at] = byte,
            }
        }
        file
    })
}

fn board_files() -> impl Strategy<Value = Vec<u8>> {
    let files: [&[u8]; 17] = [
        b"2\n  1 2 3\n1 |X|P|1| 1\n2 |X|X|1| 2\n",
        b"> [[10, -1, 1],\n> [11, 10, 1]]",
        b"..1\nF.1\n2 mines",
        "0️⃣1️⃣💣\n||:zero:||1||:one:||\n".as_bytes(),
        b" * \n   \n*  \n",
        b"3x2\nX,X,M\nM,X,X\n",
        b"2\nx ! 1 .\nx x 1 _\nby Ann\n",
        COPIED.as_bytes(),
        b"play https://a.b/?b=32&m=60 now",
        b"https://a.b/mines.html#3x2%3A0%2C0%2Cu30",
        b"https://a.b/?analysis=adabaaablT",
        b"Title\n..*\n*..\n",
        b"pm1AiHscEuKSoN9",
        b"7x5n6:4,4,m43cceb010",
        &[3, 2, 0, 2, 0, 1, 2, 0],
        b"03 02 00 02 02 00 00 01",
        b"5x2x3\n01FHH\n01HH?\n",
    ];
    prop::sample::select(files.map(Vec::from).to_vec()).prop_flat_map(mutated)
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_mutated_board_or_position_is_refused_or_sound(file in board_files()) {
        exercise::exercise_parsers(&file);
    }
}
