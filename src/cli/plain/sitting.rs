//! Drills, or a lesson, a line at a time.

use super::command::{self, COMMANDS, Verb};
use super::console::{Console, Done};
use super::report;
use crate::cli::{Failure, grid};
use crate::core::{Pos, View};
use crate::derived;
use crate::files::config::{Settings, Theme};
use crate::game::{Move, MoveOptions};
use crate::learn::drill::Sides;
use crate::learn::lesson::Mistake;
use crate::learn::practice::{Exercise, Judgement, Order, Sitting, SittingPlan};
use crate::message::{Message, msg, quote};
use crate::store::Store;
use crate::text::advice::Wording;
use crate::text::practice::patch;
use crate::text::{phrases, practice as words, practice_results as results, tips};
use crate::tui::terminal;

/// The commands that work here as they do in a game.
const AS_IN_A_GAME: [Verb; 6] =
    [Verb::Open, Verb::Flag, Verb::Next, Verb::Look, Verb::Row, Verb::Column];

pub(super) struct PlainSitting<'a> {
    console: &'a mut Console,
    store: &'a mut Store,
    sitting: Sitting,
    options: MoveOptions,
    /// Whether a position is printed as a grid. If not, it is read out a row a line.
    prints_grid: bool,
    /// How many numbers `next` has read out of this position.
    numbers_read: usize,
    is_leaving: bool,
}

impl<'a> PlainSitting<'a> {
    pub(super) fn new(
        console: &'a mut Console,
        store: &'a mut Store,
        settings: &Settings,
        plan: SittingPlan,
    ) -> Self {
        let log = derived::log_for(&plan, store, terminal::local_day());
        Self {
            console,
            store,
            sitting: Sitting::new(plan, log, rand::random()),
            options: settings.move_options.for_practice(),
            prints_grid: settings.plain_board,
            numbers_read: 0,
            is_leaving: false,
        }
    }

    /// Tells whether the player reached the end.
    pub(super) fn play(mut self) -> Result<bool, Failure> {
        self.console.say_all(self.sitting.lesson().map(|_| msg!("practice_plain.skip")))?;
        self.console.say(&words::title(&self.sitting))?;
        while let Some(exercise) = self.sitting.next_order().and_then(Order::fill) {
            let exercise = self.sitting.present(exercise).clone();
            self.present(&exercise)?;
            while self.sitting.is_asking() && !self.is_leaving {
                self.take_line()?;
            }
            if self.is_leaving {
                return Ok(false);
            }
        }
        let summary = self.sitting.summary();
        self.console.say(&results::result(&self.sitting, &summary))?;
        self.console.say_all(results::change(&summary))?;
        self.console.say_all(summary.skills.iter().map(results::skill_result))?;
        self.console.say_all(results::what_comes_next(&self.sitting, &summary))?;
        Ok(true)
    }

    fn present(&mut self, exercise: &Exercise) -> Done {
        self.numbers_read = 0;
        let marks = self.sitting.marks();
        let (number, total) = (marks.iter().flatten().count() + 1, marks.len());
        self.console.print("\n")?;
        self.console.say(&match (self.sitting.run_left_ms(), self.sitting.lesson()) {
            (Some(left), _) => {
                msg!(
                    "practice_plain.run",
                    score = self.sitting.score(),
                    time = phrases::clock(left)
                )
            }
            (None, Some(_)) => msg!("practice_plain.step", number = number, total = total),
            (None, None) => msg!("practice_plain.drill", number = number, total = total),
        })?;
        self.console.say_all(words::introduction(&self.sitting))?;
        self.console.say_all(words::why_unflagged(&self.sitting))?;
        if let Exercise::Puzzle(puzzle) = exercise {
            self.console.say_all(words::pointed_at(puzzle))?;
        }
        self.show(exercise.view(), self.prints_grid)?;
        self.console.say_all(cut_sides(exercise.cut()))?;
        self.console.say_all(exercise.patch().map(patch::standing))?;
        self.console.say(&words::task(exercise))
    }

    fn show(&mut self, view: &View, as_grid: bool) -> Done {
        let size = view.size();
        if as_grid {
            let glyphs = Theme::classic_glyphs();
            return self.console.print(&grid::text(size, 1, |pos| glyphs.of(view.cell(pos))));
        }
        self.console.say(&msg!("practice_plain.size", rows = size.rows(), cols = size.cols()))?;
        let rows =
            (1..=size.rows().into()).map(|row| report::whole_row(size, row, |pos| view.cell(pos)));
        self.console.say_all(rows.flatten())
    }

    fn take_line(&mut self) -> Done {
        let line = self.console.ask(&msg!("plain.prompt"), |ms| self.sitting.advance(ms))?;
        self.is_leaving = line.is_none();
        // An answer that comes after a run's time is up does not count.
        let exercise = self.sitting.exercise().filter(|_| self.sitting.is_asking()).cloned();
        let (Some(line), Some(exercise)) = (line.filter(|line| !line.is_empty()), exercise) else {
            return Ok(());
        };
        match self.carry_out(&line, &exercise) {
            Err(Failure::Error { message, .. }) => self.console.say(&message),
            outcome => outcome,
        }
    }

    fn carry_out(&mut self, line: &str, exercise: &Exercise) -> Done {
        let view = exercise.view();
        let (size, cell) = (view.size(), |pos| view.cell(pos));
        let unknown = || msg!("plain.unknown", line = quote(line));
        let (found, rest) = command::find(self.console.text, line).ok_or_else(unknown)?;
        let place = || command::place(rest, size);
        match found.verb {
            Verb::Open => self.make(self.options.pick(view, place()?, false), view),
            Verb::Flag => self.make(self.options.flag(view, place()?), view),
            Verb::Next => self.read_next_number(view),
            Verb::Look => self.console.say_all(report::look(size, place()?, cell)),
            Verb::Row => self.console.say(&report::whole_row(size, command::number(rest)?, cell)?),
            Verb::Column => {
                self.console.say(&report::whole_column(size, command::number(rest)?, cell)?)
            }
            Verb::Board => {
                self.prints_grid =
                    command::on_or_off(self.console.text, rest).unwrap_or(self.prints_grid);
                self.show(view, self.prints_grid || rest.is_empty())
            }
            Verb::Tip => {
                self.sitting.give_up();
                self.save()?;
                self.console.say_all(words::comes_back(&self.sitting))?;
                self.explain(size.centre(), None)
            }
            Verb::New if self.sitting.skip() => self.save(),
            Verb::Help => self.help(),
            Verb::Quit => {
                self.is_leaving = true;
                Ok(())
            }
            _ => Err(unknown().into()),
        }
    }

    fn make(&mut self, step: Move, before: &View) -> Done {
        let judgement = self.sitting.make(step);
        // The result is on disk before it is answered.
        self.save()?;
        let Some(exercise) = self.sitting.exercise().cloned() else { return Ok(()) };
        match judgement {
            Judgement::Solved(_) => self.console.say(&words::solved(&self.sitting)),
            Judgement::Wrong(at, why) => {
                self.console.say(&words::mistake(why, &self.sitting))?;
                self.explain(at, Some(why))
            }
            Judgement::TooManyClicks => {
                self.console.say_all(
                    exercise.patch().map(|attempt| patch::best_play(attempt, true, Wording::Plain)),
                )?;
                self.console.say_all(words::comes_back(&self.sitting))
            }
            Judgement::Progress => {
                if self.prints_grid {
                    self.show(exercise.view(), true)?;
                } else {
                    self.console.say_all(report::changes(before, exercise.view()))?;
                }
                self.console.say_all(exercise.patch().map(patch::standing))
            }
            Judgement::Nothing
            | Judgement::KnownMine
            | Judgement::Noted
            | Judgement::UseChord
            | Judgement::OutsidePatch => {
                let nothing = || msg!("plain.nothing", place = step.at);
                self.console
                    .say(&words::remark(judgement, step, &self.sitting).unwrap_or_else(nothing))
            }
        }
    }

    fn explain(&mut self, near: Pos, mistake: Option<Mistake>) -> Done {
        let Some(exercise) = self.sitting.exercise() else { return Ok(()) };
        if let Some(attempt) = exercise.patch() {
            return self.console.say(&patch::best_play(attempt, false, Wording::Plain));
        }
        if let Exercise::Drill(attempt) = exercise {
            let mines = attempt.flags_in_answer();
            let said = msg!("practice_plain.known_mines", list = phrases::places(&mines));
            self.console.say_all((!mines.is_empty()).then_some(said))?;
        }
        let pages = exercise
            .proof(near, mistake)
            .map(|tip| tips::pages(&tip, exercise.view(), Wording::Plain));
        self.console.say_all(pages.into_iter().flatten().map(|page| page.message))
    }

    fn read_next_number(&mut self, view: &View) -> Done {
        let numbers = Vec::from_iter(view.size().positions().filter(|&at| view.has_work(at)));
        let at =
            numbers.iter().cycle().nth(self.numbers_read).ok_or_else(|| msg!("play.no_number"))?;
        self.numbers_read += 1;
        self.console.say(&report::unfinished_number(view, *at))
    }

    fn help(&mut self) -> Done {
        self.console.say(&msg!("practice_plain.how"))?;
        let commands = COMMANDS.iter().filter(|command| AS_IN_A_GAME.contains(&command.verb));
        self.console.say_all(commands.map(|command| command.help.into()))?;
        self.console.say(&msg!("practice_plain.board"))?;
        self.console.say_all(self.sitting.lesson().map(|_| msg!("practice_plain.skip")))
    }

    fn save(&mut self) -> Done {
        self.store.queue_practice(self.sitting.take_unsaved());
        self.store.flush(terminal::now_ms());
        self.console.say_all(self.store.take_warnings())
    }
}

fn cut_sides(cut: Sides) -> Option<Message> {
    let sides = [
        (cut.top, msg!("practice_plain.top")),
        (cut.bottom, msg!("practice_plain.bottom")),
        (cut.left, msg!("practice_plain.left")),
        (cut.right, msg!("practice_plain.right")),
    ];
    let named = sides.into_iter().filter(|side| side.0).map(|side| side.1);
    let sides = named.reduce(|first, second| msg!("logic.list", first = first, second = second))?;
    Some(msg!("practice_plain.goes_on", sides = sides))
}
