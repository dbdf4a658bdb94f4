//! How a sitting went, and how each pattern goes in drills and in games, in words and in tables.

use super::practice::{accuracy, accuracy_and_time, skill_name};
use super::table::align;
use super::{Catalogue, lessons};
use crate::learn::practice::{
    ChangePeriod, ClearChange, PracticeLog, Sitting, SittingPlan, SittingSummary, Skill,
    SkillChange, SkillResult, Tally,
};
use crate::message::{Arg, Label, Message, label, msg};
use crate::text::phrases::tenths;

fn change_word(change: SkillChange) -> Label {
    match change {
        SkillChange::MoreAccurate => label!("results.more_accurate"),
        SkillChange::Faster => label!("results.faster"),
        SkillChange::Slower => label!("results.slower"),
        SkillChange::LessAccurate => label!("results.less_accurate"),
    }
}

fn or_dash(value: Option<impl Into<Arg>>) -> Arg {
    value.map_or("-".into(), Into::into)
}

/// The first line of a sitting's ending.
pub(crate) fn result(sitting: &Sitting, summary: &SittingSummary) -> Message {
    let Tally { asked, right, median_ms } = summary.all;
    let best = summary.best_run_before;
    match (sitting.plan(), median_ms) {
        (SittingPlan::Lesson(_), _)
            if sitting.lesson().is_some_and(|place| place.has_skipped()) =>
        {
            msg!("lessons_page.skipped")
        }
        (SittingPlan::Lesson(_), _) => msg!("lessons_page.finished"),
        (SittingPlan::Run, _) if right > best => msg!("results.new_best", score = right),
        (SittingPlan::Run, _) => msg!("results.run", score = right, best = best),
        (_, Some(ms)) => msg!("results.right_in", right = right, asked = asked, time = tenths(ms)),
        (_, None) => msg!("results.right", right = right, asked = asked),
    }
}

/// What is due, and the way on.
pub(crate) fn what_comes_next(sitting: &Sitting, summary: &SittingSummary) -> Vec<Message> {
    if sitting.lesson().is_some() {
        return vec![
            msg!("lessons_page.now_play"),
            match sitting.plan().next() {
                SittingPlan::Lesson(next) => {
                    msg!("lessons_page.next_is", title = lessons::numbered_title(next))
                }
                _ => msg!("lessons_page.last"),
            },
        ];
    }
    let due = match summary.next_due {
        None => msg!("results.none_due"),
        Some((0, count)) => msg!("results.due_now", count = count),
        Some((1, count)) => msg!("results.due_tomorrow", count = count),
        Some((days, count)) => msg!("results.due_later", count = count, days = days),
    };
    vec![due, msg!("results.now_play")]
}

/// What has clearly changed, or else that the figures beside each other show no change.
pub(crate) fn change(summary: &SittingSummary) -> Option<Message> {
    let Some(ClearChange { what, period }) = summary.change else {
        let has_figures_before = summary.skills.iter().any(|result| result.before.asked > 0);
        return has_figures_before.then(|| msg!("results.no_change"));
    };
    let change = change_word(what);
    Some(match period {
        ChangePeriod::LatestDay => msg!("results.changed_today", change = change),
        ChangePeriod::Days(days) => msg!("results.changed_over", days = days, change = change),
    })
}

/// One skill of a sitting, as a sentence.
pub(crate) fn skill_result(result: &SkillResult) -> Message {
    let said = msg!(
        "results.skill",
        name = skill_name(result.skill),
        right = result.now.right,
        asked = result.now.asked,
        time = or_dash(result.now.median_ms.map(tenths))
    );
    match accuracy_and_time(result.before) {
        Some(before) => said.then(msg!("results.skill_before", before = before)),
        None => said,
    }
}

/// How a skill's drills have clearly changed, for a list of all the skills.
fn movement(log: &PracticeLog, skill: Skill) -> Option<Label> {
    let change = ClearChange::among(&log.skills.get(&skill)?.0, log.skills.len())?;
    Some(change_word(change.what))
}

/// A heading, and a line for each pattern that has been drilled. With no drills, nothing.
pub(crate) fn drilled_patterns(log: &PracticeLog) -> Vec<Message> {
    let line = |skill: Skill| {
        let mut drills = accuracy_and_time(log.recent(skill))?;
        if let Some(moved) = movement(log, skill) {
            drills = drills.tagged(moved.into());
        }
        let games = or_dash(accuracy_and_time(log.in_games(skill)));
        Some(msg!("results.pattern", name = skill_name(skill), drills = drills, games = games))
    };
    let mut lines = Vec::from_iter(Skill::offered().filter_map(line));
    if !lines.is_empty() {
        lines.insert(0, msg!("results.heading"));
    }
    lines
}

/// The headings, and then a row for each of `results`.
pub(crate) fn sitting_table(text: Catalogue, results: &[SkillResult]) -> Vec<[String; 4]> {
    let mut rows: Vec<[Arg; 4]> = vec![[
        label!("progress.pattern").into(),
        label!("results.right_heading").into(),
        label!("results.time").into(),
        label!("results.before").into(),
    ]];
    for result in results {
        rows.push([
            skill_name(result.skill),
            format!("{}/{}", result.now.right, result.now.asked).into(),
            or_dash(result.now.median_ms.map(tenths)),
            or_dash(accuracy_and_time(result.before)),
        ]);
    }
    align(&text.show_rows(rows), |column| column > 0)
}

/// The headings, and then a row for each of `skills`: its drills, and then its games.
pub(crate) fn patterns_table(
    text: Catalogue,
    log: &PracticeLog,
    skills: &[Skill],
) -> Vec<[String; 6]> {
    let time = || Arg::from(label!("results.time"));
    let mut rows: Vec<[Arg; 6]> = vec![[
        label!("progress.pattern").into(),
        label!("results.in_drills").into(),
        time(),
        "".into(),
        label!("results.in_games").into(),
        time(),
    ]];
    for &skill in skills {
        let (drills, games) = (log.recent(skill), log.in_games(skill));
        let share = |tally: Tally| {
            or_dash(
                accuracy(tally)
                    .map(|share| msg!("results.share", share = share, asked = tally.asked)),
            )
        };
        rows.push([
            skill_name(skill),
            share(drills),
            or_dash(drills.median_ms.map(tenths)),
            movement(log, skill).map_or("".into(), Arg::from),
            share(games),
            or_dash(games.median_ms.map(tenths)),
        ]);
    }
    align(&text.show_rows(rows), |column| !matches!(column, 0 | 3))
}
