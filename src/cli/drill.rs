//! `drill`: small positions to practise on.

use super::args::{DrillArgs, flag};
use super::{Context, Failure, drill_json, plain, play};
use crate::app::screens::practice::PracticeList;
use crate::app::screens::sitting::SittingScreen;
use crate::message::{Message, msg};
use crate::practice::{DRILLS_IN_SITTING, SittingPlan, Skill};
use crate::user_files::whole_number;

const MOST_AT_ONCE: u64 = 10_000;

pub(super) fn run(args: &DrillArgs, is_plain: bool, context: &Context) -> Result<(), Failure> {
    let skill = flag("--pattern", args.pattern.as_ref(), Skill::asked_for)?;
    let count = flag("--count", args.count.as_ref(), parse_count)?.unwrap_or(DRILLS_IN_SITTING);
    let seed = flag("--seed", args.seed.as_ref(), whole_number)?;
    if args.json {
        return drill_json::print(skill, count, seed.unwrap_or_else(rand::random));
    }
    let plan = match (seed, skill) {
        _ if args.run => SittingPlan::Run,
        (Some(seed), _) => SittingPlan::Seeded { skill, seed, count },
        (None, Some(skill)) => SittingPlan::OneSkill(skill, count),
        (None, None) if is_plain || args.count.is_some() => SittingPlan::Mixed(count),
        (None, None) => return play::practice_screen(context, PracticeList::new),
    };
    if is_plain {
        plain::practise(plan, context)
    } else {
        play::practice_screen(context, |cx| SittingScreen::new(plan, cx))
    }
}

fn parse_count(text: &str) -> Result<usize, Message> {
    match whole_number(text)? {
        0 => Err(msg!("value.zero")),
        count @ ..=MOST_AT_ONCE => Ok(count as usize),
        _ => Err(msg!("value.at_most", most = MOST_AT_ONCE)),
    }
}
