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
    let files: [&[u8]; 6] = [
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
