use proptest::prelude::*;

use super::*;

/// Kitty's graphics, the device, its version, its colour registers, a cell's size, a colour, a mode.
const ANSWERS: [&str; 7] = [
    "\x1b_Gi=31;OK\x1b\\",
    "\x1b[?62;4;c",
    "\x1bP>|XTerm(379)\x1b\\",
    "\x1b[?1;0;256S",
    "\x1b[6;20;10t",
    "\x1b]11;rgb:0000/0000/0000\x07",
    "\x1b[?2026;2$y",
];
const KEYS: [&str; 9] = [
    "\x1b[B",
    "\x1bOA",
    "\x1b[1;2D",
    "\x1b[3~",
    "\x1b[[A",
    "\x1b[<0;3;4M",
    "\x1b[M !!",
    "\x1bf",
    "ж",
];
/// Stands for a silence that outlasts the framer's patience.
const SILENCE: &[u8] = b"";

fn key(bytes: &str) -> Piece {
    Piece::Key(bytes.into())
}

fn pieces(reads: &[&[u8]]) -> Vec<Piece> {
    let mut framer = Framer::default();
    let mut pieces = Vec::new();
    for read in reads {
        if !read.is_empty() {
            pieces.extend(framer.push(read));
        } else if framer.patience().is_some() {
            pieces.extend(framer.time_out());
        }
    }
    assert_eq!(framer.patience(), None, "an idle program must not wake");
    pieces
}

#[test]
fn a_sequence_is_the_same_wherever_it_is_split() {
    let answers = ANSWERS.map(|answer| (answer, Piece::Answer(answer.into())));
    let paste = ("\x1b[200~q\x03\x1b[A\r\nf\r\x1b[201~", Piece::Paste("q\x03\x1b[A\nf\n".into()));
    for (sent, piece) in
        KEYS.map(|sent| (sent, key(sent))).into_iter().chain(answers).chain([paste])
    {
        let sent = format!("a{sent}b");
        for size in 1..=sent.len() {
            let reads: Vec<_> = sent.as_bytes().chunks(size).collect();
            assert_eq!(pieces(&reads), [key("a"), piece.clone(), key("b")], "{sent:?} by {size}");
        }
    }
}

#[test]
fn an_answer_whose_end_is_late_is_still_an_answer() {
    for answer in ANSWERS {
        for cut in 3..answer.len() {
            let (start, end) = answer.as_bytes().split_at(cut);
            let got = pieces(&[start, SILENCE, end, b"f"]);
            assert_eq!(got, [Piece::Answer(answer.into()), key("f")], "{answer:?} at {cut}");
        }
    }
}

#[test]
fn the_late_end_of_a_key_or_a_paste_is_not_typing() {
    assert_eq!(pieces(&[b"\x1b", SILENCE, b"[", b"Af"]), [key("\x1b"), key("f")]);
    assert_eq!(pieces(&[b"\x1b[<0;3", SILENCE, b"5;10Mf"]), [key("f")]);
    let given_up = pieces(&[b"\x1b[200~see", SILENCE, b"\x1b", SILENCE, b" you\x1b[201~f"]);
    assert_eq!(given_up, [Piece::StalledPaste, Piece::LostPaste, key("f")]);
}

#[test]
fn a_paste_is_whole_however_often_it_stalls() {
    let sent = b"\x1b[200~well q\x1b[201~";
    for first in 2..sent.len() {
        for second in first + 1..sent.len() {
            let (start, middle, end) = (&sent[..first], &sent[first..second], &sent[second..]);
            // A lone Esc between two silences is the player's.
            if middle != [ESC] {
                let mut got = pieces(&[start, SILENCE, middle, SILENCE, end, b"f"]);
                got.retain(|piece| *piece != Piece::StalledPaste);
                assert_eq!(got, [Piece::Paste("well q".into()), key("f")], "{first}, {second}");
            }
        }
    }
}

#[test]
fn only_esc_and_ctrl_c_act_while_a_paste_has_no_end() {
    let got =
        pieces(&[b"\x1b[200~a\x03b", SILENCE, b"q", SILENCE, b"\x1b[A", SILENCE, b"\x03", SILENCE]);
    assert_eq!(got, [Piece::StalledPaste, key("\x03")]);
    let got = pieces(&[b"\x1b[200~", SILENCE, b"q", b"\x1b", SILENCE, b"f"]);
    assert_eq!(got, [Piece::StalledPaste, Piece::LostPaste, key("f")]);
}

#[test]
fn keys_come_back_after_a_cut_key_or_answer() {
    for sent in KEYS.iter().chain(&ANSWERS) {
        for cut in 1..sent.len() {
            let got = pieces(&[&sent.as_bytes()[..cut], SILENCE, b"\r", b"f"]);
            assert!(got.ends_with(&[key("\r"), key("f")]), "{sent:?} at {cut}: {got:?}");
        }
    }
    assert_eq!(pieces(&[b"\x1b[<0;3f"]), [key("f")]);
}

#[test]
fn unknown_keys_and_bytes_that_are_not_utf8_swallow_nothing() {
    assert_eq!(pieces(&[b"\x1b[E\x1bOE\x1bO2P\x1b[I\x1b[2$\x1b[;5A\xe9f"]), [key("f")]);
}

#[test]
fn an_endless_paste_is_dropped_whole() {
    let text = vec![b'q'; LONGEST_PASTE + 1];
    assert_eq!(pieces(&[b"\x1b[200~", &text, b"\x1b[201~f"]), [Piece::LostPaste, key("f")]);
}

proptest! {
    #[test]
    fn ctrl_c_gets_through_after_any_bytes(
        sent in "(\x1b|\x1b\\[|\x1b\\[200~|[\\[\\]OPM_G<>?;0-9a-c~$ é]){0,12}",
        is_late: bool,
    ) {
        let gap = if is_late { SILENCE } else { b"1" };
        let got = pieces(&[sent.as_bytes(), gap, &[CTRL_C], SILENCE]);
        prop_assert_eq!(got.last(), Some(&key("\x03")));
    }
}
