//! `drill`: small positions to practise on.

use super::args::DrillArgs;
use super::board::BoardArgs;
use super::flag::{flag, from_one_to};
use super::{CommandContext, Failure, drill_json, plain, play};
use crate::files::user_files::whole_number;
use crate::learn::practice::{DRILLS_IN_SITTING, SittingPlan, Skill};
use crate::tui::app::screens::practice::PracticeList;
use crate::tui::app::screens::sitting::SittingScreen;

const MOST_AT_ONCE: u64 = 10_000;

pub(super) fn run(
    args: &DrillArgs,
    board: &BoardArgs,
    is_plain: bool,
    context: &CommandContext,
) -> Result<(), Failure> {
    let skill = flag("--pattern", args.pattern.as_ref(), Skill::asked_for)?;
    let count = flag("--count", args.count.as_ref(), |text| from_one_to(MOST_AT_ONCE, text))?
        .map_or(DRILLS_IN_SITTING, |count| count as usize);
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
        plain::run(board, context, context.settings.clone(), plain::Beginning::Drills(plan))
    } else {
        play::practice_screen(context, |cx| SittingScreen::new(plan, cx))
    }
}
