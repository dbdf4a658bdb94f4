//! The word in a shared line that says how a game went, so that it can be raced. It must never change.
//!
//! After the prefix come digits as in a board code: one of flags, four of the time in hundredths
//! of a second, and nine of the share of safe cells that were open at each eighth of that time.
//! Then a check, which covers the board too.

use super::code::{self, BASE, CHECK_DIGITS};
use crate::core::Layout;
use crate::game::{Pace, Rival};

pub(super) const PREFIX: &str = "vs";
const WON: u8 = 1;
const AIDED: u8 = 2;
const TIME_DIGITS: u32 = 4;
/// The parts that the time is cut into.
const PARTS: u64 = 8;
/// The digit for all the safe cells.
const WHOLE: usize = BASE as usize - 1;
const DIGITS: usize = 1 + TIME_DIGITS as usize + PARTS as usize + 1;

/// `None` for a game of over 31 hours.
pub(crate) fn write(rival: &Rival, layout: &Layout) -> Option<String> {
    let time =
        u32::try_from(rival.time_ms / 10).ok().filter(|&time| time < BASE.pow(TIME_DIGITS))?;
    let safe = layout.spec().safe_cells();
    let mut digits = vec![WON * u8::from(rival.is_won) + AIDED * u8::from(rival.is_aided)];
    digits.extend((0..TIME_DIGITS).rev().map(|place| (time / BASE.pow(place) % BASE) as u8));
    digits.extend((0..=PARTS).map(|part| {
        let ms = if part == PARTS { u64::MAX } else { rival.time_ms * part / PARTS };
        let open = rival.pace.open_at(ms);
        // Only a cleared board counts as whole, so that a race ends at the rival's very time.
        ((open * WHOLE + safe / 2) / safe).min(WHOLE - usize::from(open < safe)) as u8
    }));
    digits.extend(check(&digits, layout));
    Some(format!("{PREFIX}{}", code::letters(&digits)))
}

/// The rival that `text` begins with, just after the prefix, if it is whole and belongs to `layout`.
pub(super) fn read(text: &str, layout: &Layout) -> Option<Rival> {
    let letters = text.as_bytes().get(..DIGITS + CHECK_DIGITS)?;
    let all: Vec<u8> = letters.iter().map(|&letter| code::digit(letter)).collect::<Option<_>>()?;
    let (digits, given_check) = all.split_at(DIGITS);
    if given_check != check(digits, layout) {
        return None;
    }
    let (flags, (time, shares)) = (digits[0], digits[1..].split_at(TIME_DIGITS as usize));
    let time_ms =
        10 * time.iter().fold(0, |time, &digit| time * u64::from(BASE) + u64::from(digit));
    let safe = layout.spec().safe_cells();
    let point =
        |(part, &share): (u64, &u8)| (time_ms * part / PARTS, usize::from(share) * safe / WHOLE);
    Some(Rival {
        name: None,
        time_ms,
        is_won: flags & WON != 0,
        is_aided: flags & AIDED != 0,
        pace: Pace::through((0..).zip(shares).map(point)),
        moves: Vec::new(),
    })
}

fn check(digits: &[u8], layout: &Layout) -> [u8; CHECK_DIGITS] {
    code::check(&[digits, &layout.to_bitmap()].concat())
}
