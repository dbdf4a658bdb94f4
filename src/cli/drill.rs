//! `drill`: small positions to practise on.

use super::args::{DrillArgs, flag};
use super::{Failure, drill_json};
use crate::drill::pattern_named;
use crate::message::{Message, msg};
use crate::user_files::whole_number;

const USUAL_COUNT: usize = 10;
const MOST_AT_ONCE: u64 = 10_000;

pub(super) fn run(args: &DrillArgs) -> Result<(), Failure> {
    let pattern = flag("--pattern", args.pattern.as_ref(), pattern_named)?;
    let count = flag("--count", args.count.as_ref(), parse_count)?.unwrap_or(USUAL_COUNT);
    let seed = flag("--seed", args.seed.as_ref(), whole_number)?.unwrap_or_else(rand::random);
    drill_json::print(pattern, count, seed)
}

fn parse_count(text: &str) -> Result<usize, Message> {
    match whole_number(text)? {
        0 => Err(msg!("value.zero")),
        count @ ..=MOST_AT_ONCE => Ok(count as usize),
        _ => Err(msg!("value.at_most", most = MOST_AT_ONCE)),
    }
}
