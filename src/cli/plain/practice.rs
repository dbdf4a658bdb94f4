//! The ways into lessons and drills: the program's commands, and those typed in a game.

use super::command;
use super::console::{Console, Done};
use super::sitting::PlainSitting;
use crate::cli::{CommandContext, Failure};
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

/// `drill --plain`.
pub(in crate::cli) fn practise(plan: SittingPlan, context: &CommandContext) -> Done {
    with_console_and_store(context, |console, store| {
        console.say(&msg!("practice_plain.how"))?;
        let is_finished = PlainSitting::new(console, store, &context.settings, plan).play()?;
        console.say_all(is_finished.then(|| msg!("practice_plain.to_play")))
    })
}

/// However `work` ends, what it could not save is tried once more.
fn with_console_and_store(
    context: &CommandContext,
    work: impl FnOnce(&mut Console, &mut Store) -> Done,
) -> Done {
    let (mut console, mut store) = (Console::new(context.text()), context.store());
    console.interrupt.catch();
    let outcome = work(&mut console, &mut store).and_then(|()| console.flush());
    context.tell_of_closing(store.close(terminal::now_ms()))?;
    console.interrupt.pass_on();
    outcome
}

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
