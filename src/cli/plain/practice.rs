//! The ways into lessons and drills: the program's commands, and those typed in a game.

use super::command;
use super::console::Console;
use super::sitting::PlainSitting;
use crate::cli::Failure;
use crate::derived;
use crate::files::config::Settings;
use crate::game::Game;
use crate::learn::lesson;
use crate::learn::practice::SittingPlan;
use crate::message::{Message, label, msg};
use crate::solver::JobControl;
use crate::store::Store;
use crate::text::lessons;
use crate::tui::terminal;

/// Goes through `plan`, and through what follows it, until the player stops.
/// Gives the game that they asked for at the end, if they did.
pub(super) fn sit(
    console: &mut Console,
    store: &mut Store,
    settings: &Settings,
    mut plan: SittingPlan,
) -> Result<Option<Game>, Failure> {
    console.say(&msg!("practice_plain.how"))?;
    while PlainSitting::new(console, store, settings, plan.clone()).play()? {
        match console.ask(&msg!("practice_plain.go_on"), |_| {})? {
            Some(answer) if answer.is_empty() => plan = plan.next(),
            Some(answer) if command::is_word(console.text, label!("command.play"), &answer) => {
                return Ok(Some(game_after(&plan, settings)));
            }
            _ => break,
        }
    }
    Ok(None)
}

fn game_after(plan: &SittingPlan, settings: &Settings) -> Game {
    match *plan {
        SittingPlan::Lesson(index) => {
            lesson::game_after(index, rand::random(), &JobControl::default())
        }
        _ => Game::undealt(settings.plan(settings.board, rand::random()), false),
    }
}

/// Lists the lessons, and asks for one. `None` if the player leaves instead.
pub(super) fn choose_lesson(
    console: &mut Console,
    store: &mut Store,
) -> Result<Option<usize>, Failure> {
    let log = derived::practice_log(store, terminal::local_day());
    for index in 0..lesson::all().len() {
        let standing = lessons::standing(index, &log);
        console.say(&standing.into_iter().fold(lessons::numbered_title(index), Message::tagged))?;
    }
    let next = log.next_lesson().unwrap_or(0);
    while let Some(line) = console.ask(&msg!("practice_plain.choose", number = next + 1), |_| {})? {
        match lesson_numbered(&line) {
            _ if line.is_empty() => return Ok(Some(next)),
            _ if command::is_word(console.text, label!("command.quit"), &line) => break,
            Ok(index) => return Ok(Some(index)),
            Err(no_such_lesson) => console.say(&no_such_lesson)?,
        }
    }
    Ok(None)
}

pub(super) fn lesson_numbered(text: &str) -> Result<usize, Message> {
    let last = lesson::all().len();
    let number = command::number::<usize>(text).ok().filter(|number| (1..=last).contains(number));
    number.map(|number| number - 1).ok_or_else(|| msg!("practice_plain.no_lesson", last = last))
}
