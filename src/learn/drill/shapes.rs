//! The cells at the heart of each pattern, around which its drills are dealt.

use super::cells::CellMask;
use super::sides::Sides;
use super::sketch::Sketch;
use crate::core::{Pos, Size, Symmetry};
use crate::deal::SeededRng;
use crate::solver::Pattern;

/// The shapes of `pattern`, a row a word. One with no fixed shape is found by playing.
///
/// A digit is a number of the pattern, `#` a cell that stays covered, `F` a known mine, and `?` anything.
/// `.` is an open cell and `f` a known mine, but these two may also lie off the board.
pub(super) fn of(pattern: Pattern) -> &'static [&'static str] {
    use Pattern::*;
    match pattern {
        B1 => &[
            "..# .1. ...",
            ".## .2. ...",
            "### .3. ...",
            ".## .3# ...",
            "F## .3. ...",
            "F.# .2. ...",
        ],
        B2 => &["F## .1. ...", "#F# .1. ...", "F#F .2. ...", "FF# .2# ...", "F#. .1. ..."],
        OneOne => &[".### .11. ...."],
        OneOnePlus => &[".### .11# ...#", ".### .11# ...."],
        OneTwo => &[".### .12. ...."],
        OneTwoPlus => &[".### .14# ...#", ".### .13# ...."],
        OneTwoC => &["#### .12. ....", "#### #12. #...", "#### #12. ...."],
        OneTwoCPlus => &["#### .14# ...#", "#### .13# ...."],
        OneTwoOne => &["##### .121. .....", "##### #121. #....", ".#### .121. ....."],
        OneTwoTwoOne => &["###### .1221. ......", ".##### .1221. ......"],
        OneOneReduced => &[
            "F### .21. ....",
            ".### .22. .F..",
            ".### F21. ....",
            ".### .12. ...F",
            "F### F31. ....",
        ],
        OneTwoReduced => &[
            "#### .23. .F..",
            "#### .13. ...F",
            "#### .22. F...",
            "F### .22. ....",
            "#### .13F ....",
        ],
        OneTwoOneReduced => &[
            "##### .232. ..F..",
            "##### .221. F....",
            "##### .222. F...F",
            "##### .231. .F...",
            "F#### .221. .....",
        ],
        H1 => &["### #1# .1. ..."],
        H2 => &["### .1. #1# ...", "##. .1. #1# ..."],
        H3 => &["### .1# .## .1. ...", "### #1# .## .1. ...", "### .1. .## .1. ..."],
        T1 => &["### #1# #1. ...", "### #2# #2. ..."],
        T2 => &["### #1# #2. #..", "### #1# #2. ..#"],
        T3 => &["### #2# #3. #..", "### #2# #3. ..#"],
        T4 => &["### #2# #4. ##.", "### #2# #4. #.#", "### #2. #4# #.#", "#.. #2. #4# .##"],
        T5 => &["### #1# .2. ..#", "### .1. #2# #.."],
        OneThreeOneCorner => &["#### .13# ..1# ?..#"],
        TwoTwoTwoCorner => &["#### .22# ..2# ?..#"],
        BetweenTwo => &["###. .12# ..1# ?..#", "###F .13# ..1# ?..#"],
        TShape => &["?#### ?.32# ?#1## ?..1. ??...", "##### #232# ##1## ?.11. ?...."],
        DependencyChain => &[
            "?...?? .F2..# .2##1# #.#### .21#?? ####??",
            "??#### ??#12. ####1# #3##.. FF2.?? ?...??",
            "?...?? .F2#?? .2#### ..##1# ?F2.2# ?..#.#",
            "??##F? ??#3F. ####2. #1##.. #21.?? #.#.??",
            "???... ####2. .23#F. #2##?? F.1.?? ?...??",
            "?..#.# .F2.2# .2##1# ..#### ?.1#?? ?###??",
            "??.#.# .F.11# .2##1# ..#### ?F3.?? ?..#??",
            "#.#.?? #31... #2#22F #####.",
            "?.F# ..2# .12# #.## .32# ####",
            "?....F ?F2.3F ?.##.# .F#32. #2#### ###???",
            "?..#.# ..1.3# F22#2# .#####",
            "####?? .21#?? #1##F# ..##3. ?F2.F. ?...??",
        ],
        MineCounting | Combinations | TossPair | TossSquare | TossChain => &[],
    }
}

/// `shape`, turned at random and put anywhere on a board. `None` if it does not fit there.
pub(super) fn placed(shape: &str, size: Size, cut: Sides, rng: &mut SeededRng) -> Option<Sketch> {
    let rows: Vec<&str> = shape.split(' ').collect();
    let extent = Size::new(rows[0].len() as u64, rows.len() as u64).ok()?;
    let symmetry = Symmetry::numbered(rng.below(Symmetry::COUNT.into()) as u8);
    let turned = symmetry.size(extent);
    // It may hang one cell over a side.
    let mut start = |side: u16, length: u16| {
        rng.below((side + 3).saturating_sub(length).max(1).into()) as i16 - 1
    };
    let (down, right) = (start(size.rows(), turned.rows()), start(size.cols(), turned.cols()));
    let mut sketch = Sketch::empty(size, cut);
    for (pos, symbol) in extent.positions().zip(rows.concat().bytes()) {
        let Some(pos) = size.step(symmetry.pos(pos, extent), down, right) else {
            if matches!(symbol, b'.' | b'f' | b'?') {
                continue;
            }
            return None;
        };
        match symbol {
            b'#' => sketch.keep |= CellMask::one(pos),
            b'F' | b'f' => sketch.mines |= CellMask::one(pos),
            b'?' => {}
            _ => sketch.open |= CellMask::one(pos),
        }
        if symbol.is_ascii_digit() {
            sketch.numbers.push((pos, symbol - b'0'));
        }
    }
    let is_at_cut = |&(pos, _): &(Pos, u8)| cut.hide_neighbours_of(pos, size);
    (!sketch.numbers.iter().any(is_at_cut)).then_some(sketch)
}
