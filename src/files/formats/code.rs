//! Board codes: one word that spells out the mines and the start cell. It must never change.
//!
//! After the prefix comes one number in base 58, then a check. From its low end, the number holds
//! the columns, the rows, the mine total, the start, and the layout's rank among all of its kind.

use num_bigint::BigUint;

use super::Board;
use crate::core::{Layout, Size, Spec};
use crate::game::Game;
use crate::message::{Message, msg};

const FAMILY: &str = "pm";
const VERSION: char = '1';
/// No 0, O, I or l, which are taken for each other.
const ALPHABET: &[u8; 58] = b"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
pub(super) const BASE: u32 = 58;
pub(super) const CHECK_DIGITS: usize = 4;
/// The largest prime of four digits: any one wrong digit, or two swapped, changes the remainder.
const CHECK_PRIME: u32 = 11_316_491;
/// Past this, a code is too long to paste.
const MOST_CELLS: usize = 10_000;
/// No code of [`MOST_CELLS`] is longer.
const LONGEST: usize = 1_800;
/// The prefix, one digit and the check.
pub(super) const SHORTEST: usize = FAMILY.len() + 2 + CHECK_DIGITS;
/// These two limit the search for wrapped codes, so that no message makes it slow.
const MOST_WRAPPED_CODES: usize = 8;
const MOST_PIECES: usize = 128;
const SIDES: usize = Size::MAX_SIDE as usize;

/// Whether `word` is meant as a code, right or wrong.
pub(super) fn is_code(word: &str) -> bool {
    let Some((start, rest)) = word.split_at_checked(FAMILY.len()) else { return false };
    start.eq_ignore_ascii_case(FAMILY)
        && rest.starts_with(|c: char| c.is_ascii_digit())
        && !rest.contains(['.', '/', '\\'])
}

/// The code of a game's board. It would give the mines away, so the game must be over.
pub(crate) fn of_finished(game: &Game) -> Result<String, Message> {
    match Board::of(game) {
        Some(board) if game.is_over() => write(&board),
        _ => Err(msg!("code.not_yet")),
    }
}

/// The code of `board`, unless it is too large for one.
pub(crate) fn write(board: &Board) -> Result<String, Message> {
    let (spec, size) = (board.layout.spec(), board.layout.size());
    if size.cells() > MOST_CELLS {
        return Err(msg!("code.too_large", most = MOST_CELLS));
    }
    let mut number = BigUint::ZERO;
    let mut counter = LayoutCounter::new(spec);
    for pos in size.positions() {
        let is_mine = board.layout.is_mine(pos);
        let with_safe = counter.with_next_safe();
        if is_mine {
            number += &with_safe;
        }
        counter.advance(is_mine, with_safe);
    }
    for (value, radix) in [
        (board.start.map_or(0, |start| size.index(start) + 1), size.cells() + 1),
        (spec.mines(), size.cells()),
        (usize::from(size.rows()) - 1, SIDES),
        (usize::from(size.cols()) - 1, SIDES),
    ] {
        number = number * radix + value;
    }
    let mut digits = number.to_radix_be(BASE);
    digits.extend(check(&digits));
    Ok(format!("{FAMILY}{VERSION}{}", letters(&digits)))
}

pub(super) fn letters(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

pub(super) fn digit(letter: u8) -> Option<u8> {
    Some(ALPHABET.iter().position(|&known| known == letter)? as u8)
}

/// Reads a word that [`is_code`] accepts. Spaces in it are ignored.
pub(crate) fn read(code: &str) -> Result<Board, Message> {
    let body = code.get(FAMILY.len()..).and_then(|rest| rest.strip_prefix(VERSION));
    let letters =
        body.ok_or_else(|| msg!("code.newer"))?.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let digits = letters.map(digit);
    digits
        .take(LONGEST)
        .collect::<Option<Vec<u8>>>()
        .and_then(|digits| decode(&digits))
        .ok_or_else(|| msg!("code.mistyped"))
}

/// The boards of the codes that line breaks have cut into several `words`. The check digits tell
/// where each one ends.
pub(super) fn read_wrapped(words: &[&str]) -> Vec<Board> {
    let pieces: Vec<&str> = words.iter().copied().filter(|word| !word.is_empty()).collect();
    // A break may fall inside the prefix too.
    let begins_code = |&first: &usize| {
        let start: String =
            pieces[first..].iter().flat_map(|piece| piece.chars()).take(SHORTEST).collect();
        is_code(&start)
    };
    let mut boards = Vec::new();
    for first in (0..pieces.len()).filter(begins_code).take(MOST_WRAPPED_CODES) {
        let mut joined = pieces[first].to_owned();
        for piece in pieces[first + 1..].iter().take(MOST_PIECES) {
            joined += piece;
            if let Ok(board) = read(&joined) {
                boards.push(board);
                break;
            }
        }
    }
    boards
}

fn decode(digits: &[u8]) -> Option<Board> {
    let (digits, given_check) = digits.split_last_chunk()?;
    if *given_check != check(digits) {
        return None;
    }
    let mut number = BigUint::from_radix_be(digits, BASE)?;
    let mut take = |radix: usize| {
        let value = u64::try_from(&number % radix).unwrap_or(0);
        number /= radix;
        value
    };
    let size = Size::new(take(SIDES) + 1, take(SIDES) + 1)
        .ok()
        .filter(|size| size.cells() <= MOST_CELLS)?;
    let spec = Spec::new(size, take(size.cells())).ok()?;
    let start = take(size.cells() + 1).checked_sub(1).map(|index| size.pos(index as usize));
    let mut counter = LayoutCounter::new(spec);
    if number >= counter.layouts {
        return None;
    }
    let is_mine = |_| {
        let with_safe = counter.with_next_safe();
        let is_mine = number >= with_safe;
        if is_mine {
            number -= &with_safe;
        }
        counter.advance(is_mine, with_safe);
        is_mine
    };
    Some(Board { layout: Layout::from_fn(size, is_mine).ok()?, start })
}

pub(super) fn check(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    let sum = digits.iter().fold(1, |sum, &digit| (sum * BASE + u32::from(digit)) % CHECK_PRIME);
    [3, 2, 1, 0].map(|place| (sum / BASE.pow(place) % BASE) as u8)
}

/// Goes through a board cell by cell, counting the layouts that the remaining cells can have.
/// Those in which the next cell is safe rank before those in which it is a mine.
struct LayoutCounter {
    cells: usize,
    mines: usize,
    layouts: BigUint,
}

impl LayoutCounter {
    fn new(spec: Spec) -> Self {
        let (cells, mines) = (spec.size().cells(), spec.mines());
        let layouts =
            (0..mines).fold(BigUint::from(1_u8), |ways, laid| ways * (cells - laid) / (laid + 1));
        Self { cells, mines, layouts }
    }

    /// How many of the remaining layouts leave the next cell safe.
    fn with_next_safe(&self) -> BigUint {
        &self.layouts * (self.cells - self.mines) / self.cells
    }

    /// Moves past the next cell. `with_safe` is what [`Self::with_next_safe`] gave for it.
    fn advance(&mut self, is_mine: bool, with_safe: BigUint) {
        self.cells -= 1;
        if is_mine {
            self.layouts -= with_safe;
            self.mines -= 1;
        } else {
            self.layouts = with_safe;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::tests::spec;
    use crate::deal::{self, FirstPick};

    fn board(spec: Spec, seed: u64) -> Board {
        let start = spec.size().pos(seed as usize % spec.size().cells());
        Board {
            layout: deal::random(spec, seed, start, FirstPick::Safe),
            start: (!seed.is_multiple_of(3)).then_some(start),
        }
    }

    #[test]
    fn a_code_gives_its_board_back() {
        for spec in
            [spec(2, 1, 1), spec(1, 4096, 9), spec(100, 100, 5000), spec(5, 5, 24), Spec::EXPERT]
        {
            for seed in 0..6 {
                let code = write(&board(spec, seed)).unwrap();
                assert!(is_code(&code) && code.chars().all(|c| c.is_ascii_alphanumeric()));
                assert_eq!(read(&code), Ok(board(spec, seed)));
            }
        }
        assert!(write(&board(spec(100, 101, 5), 0)).is_err());
    }

    #[test]
    fn the_longest_expert_code_is_under_80_characters() {
        let size = Spec::EXPERT.size();
        let layout = Layout::from_fn(size, |pos| size.index(pos) < 99).unwrap();
        assert!(write(&Board { layout, start: Some(size.pos(479)) }).unwrap().len() < 80);
    }

    #[test]
    fn every_slip_of_one_letter_is_caught() {
        let code = write(&board(Spec::BEGINNER, 1)).unwrap().into_bytes();
        for at in 3..code.len() {
            let mut slips = vec![code[..at].to_vec(), [&code[..at], &code[at + 1..]].concat()];
            slips.extend(ALPHABET.map(|letter| [&code[..at], &[letter], &code[at + 1..]].concat()));
            let mut swapped = code.clone();
            swapped.swap(at, (at + 1).min(code.len() - 1));
            for slip in slips.into_iter().chain([swapped]).filter(|slip| *slip != code) {
                assert_eq!(read(&String::from_utf8(slip).unwrap()), Err(msg!("code.mistyped")));
            }
        }
        assert_eq!(read("pm2abcdefgh"), Err(msg!("code.newer")));
    }
}
