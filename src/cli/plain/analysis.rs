//! The analysis board, a line at a time.

use std::path::Path;

use super::command::{self, Verb};
use super::console::{Console, Done, refused};
use super::report;
use crate::cli::{Failure, grid, progress_bar};
use crate::core::{Pos, Size, View};
use crate::files::config::Theme;
use crate::files::formats::position;
use crate::game::edited::{EditedPosition, Undone};
use crate::game::{Game, play_on};
use crate::message::{Label, label, msg, quote};
use crate::solver::{self, ChancesToWin, JobControl, PositionAnswer};
use crate::text::advice::{self, Wording};
use crate::text::{analysis as words, phrases, tips};

/// A longer list of proved cells is cut short.
const MOST_LISTED: usize = 20;

type OwnCommand = fn(&mut PlainAnalysis<'_>, &str) -> Done;

/// The commands that a game does not have. They are tried first.
const OWN_COMMANDS: [(Label, OwnCommand); 6] = [
    (label!("analysis_command.set"), |board, rest| board.set(rest)),
    (label!("analysis_command.size"), |board, rest| board.resize(rest)),
    (label!("analysis_command.mines"), |board, rest| board.set_total(rest)),
    (label!("analysis_command.load"), |board, rest| board.load(rest)),
    (label!("analysis_command.win"), |board, _| board.win()),
    (label!("analysis_command.link"), |board, _| board.link()),
];

/// Runs until the player leaves. Gives the game that they chose to play on, if they did.
pub(super) fn run(
    console: &mut Console,
    view: View,
    prints_grid: bool,
) -> Result<Option<Game>, Failure> {
    let focus = view.size().centre();
    let mut board = PlainAnalysis {
        console,
        position: EditedPosition::new(view),
        focus,
        prints_grid,
        game: None,
        is_leaving: false,
    };
    board.console.say(&msg!("analysis_plain.intro", board = words::dimensions(board.view())))?;
    board.show()?;
    while !board.is_leaving
        && let Some(line) = board.console.ask(&msg!("analysis_plain.prompt"), |_| {})?
    {
        match board.carry_out(&line) {
            Err(Failure::Error { message, .. }) => board.console.say(&message)?,
            outcome => outcome?,
        }
    }
    Ok(board.game)
}

/// The position in a file or a link that a line names.
pub(super) fn read(name: &str) -> Result<View, Failure> {
    // Standard input is where the commands come from.
    let path = Path::new(if name == "-" { "./-" } else { name.trim_matches('"') });
    crate::cli::position::read(path).map_err(refused)
}

struct PlainAnalysis<'a> {
    console: &'a mut Console,
    position: EditedPosition,
    /// The cell that was last spoken of. It stands in for a cursor.
    focus: Pos,
    prints_grid: bool,
    game: Option<Game>,
    is_leaving: bool,
}

impl PlainAnalysis<'_> {
    fn view(&self) -> &View {
        self.position.view()
    }

    fn carry_out(&mut self, line: &str) -> Done {
        let text = self.console.text;
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if line.is_empty() {
            return Ok(());
        }
        if let Some((_, own)) = OWN_COMMANDS.iter().find(|own| command::is_word(text, own.0, word))
        {
            return own(self, rest.trim());
        }
        let unknown = || msg!("analysis_plain.unknown", line = quote(line));
        let (found, rest) = command::find(text, line).ok_or_else(unknown)?;
        let view = self.view().clone();
        let (size, cell) = (view.size(), |pos| view.cell(pos));
        let place = || command::place(rest, size);
        match (found.verb, rest) {
            (Verb::Flag, _) => {
                self.focus = place()?;
                self.position.toggle_flag(self.focus);
                self.tell_edit(&view)
            }
            (Verb::Undo, "") => match self.position.undo() {
                Undone::Nothing => self.console.say(&msg!("analysis.no_undo")),
                Undone::Cell(_) | Undone::WholeBoard => self.tell_edit(&view),
            },
            (Verb::Look, _) => self.console.say_all(report::look(size, place()?, cell)),
            (Verb::Row, _) => {
                self.console.say(&report::whole_row(size, command::number(rest)?, cell)?)
            }
            (Verb::Column, _) => {
                self.console.say(&report::whole_column(size, command::number(rest)?, cell)?)
            }
            (Verb::Board, "") => self.print(),
            (Verb::Board, _) => {
                self.prints_grid = command::on_or_off(text, rest).ok_or_else(unknown)?;
                self.show()
            }
            (Verb::Status, "") => {
                self.console.say(&words::dimensions(&view)).and_then(|()| self.tell_answer())
            }
            (Verb::Odds, "") => self.odds(None),
            (Verb::Odds, _) => self.odds(Some(place()?)),
            (Verb::Tip, "") => self.explain(None),
            (Verb::Tip, _) => self.explain(Some(place()?)),
            (Verb::Share, "") => self.console.print(&position::write(&view)),
            (Verb::Play, "") => {
                self.game = Some(play_on::game_at(&view, rand::random(), &JobControl::default())?);
                self.is_leaving = true;
                Ok(())
            }
            (Verb::Help, _) => self.help(),
            (Verb::Quit, "") => {
                self.is_leaving = true;
                Ok(())
            }
            _ => Err(unknown().into()),
        }
    }

    /// `ROW COL CELLS`, where the cells go from that one to the right.
    fn set(&mut self, rest: &str) -> Done {
        let mut parts = rest.split([' ', '\t', ',']).filter(|part| !part.is_empty());
        let place = Vec::from_iter(parts.by_ref().take(2)).join(" ");
        let cells: Option<Vec<_>> = parts.flat_map(str::chars).map(position::cell).collect();
        let cells =
            cells.filter(|cells| !cells.is_empty()).ok_or_else(|| msg!("analysis_plain.set"))?;
        let (before, size) = (self.view().clone(), self.view().size());
        let first = command::place(&place, size)?;
        phrases::place_on(
            size,
            u64::from(first.row) + 1,
            u64::from(first.col) + cells.len() as u64,
        )?;
        let placed = cells.into_iter().zip(first.col..);
        self.position.replace(placed.fold(before.clone(), |view, (cell, col)| {
            view.with_cell(Pos::new(first.row, col), cell)
        }));
        self.focus = first;
        self.tell_edit(&before)
    }

    /// `ROWS COLS`, and perhaps the total.
    fn resize(&mut self, rest: &str) -> Done {
        let (rows, cols, total) = match command::numbers(rest).as_deref() {
            Some(&[rows, cols]) => (rows, cols, self.view().total().map(|total| total as u64)),
            Some(&[rows, cols, total]) => (rows, cols, Some(total)),
            _ => return Err(msg!("analysis_plain.size").into()),
        };
        self.set_spec(Size::new(cols, rows).map_err(|error| refused(error.into()))?, total)
    }

    fn set_total(&mut self, rest: &str) -> Done {
        let total = (rest != "?").then(|| command::number(rest)).transpose();
        self.set_spec(self.view().size(), total.map_err(|_| msg!("analysis_plain.mines"))?)
    }

    fn set_spec(&mut self, size: Size, total: Option<u64>) -> Done {
        let before = self.view().clone();
        self.position.resize(size, total).map_err(|error| refused(error.into()))?;
        self.tell_edit(&before)
    }

    fn load(&mut self, name: &str) -> Done {
        if name.is_empty() {
            return Err(msg!("analysis_plain.load").into());
        }
        self.position.replace(read(name)?);
        self.focus = self.view().size().centre();
        self.console.say(&words::dimensions(self.view()))?;
        self.show()
    }

    /// Says how the position differs from `before`, and its new answer.
    fn tell_edit(&mut self, before: &View) -> Done {
        let view = self.position.view();
        self.focus = view.size().nearest(self.focus.row.into(), self.focus.col.into());
        if (view.size(), view.total()) == (before.size(), before.total()) {
            self.console.say_all(report::changes(before, view))?;
        } else {
            self.console.say(&words::dimensions(view))?;
        }
        self.show()
    }

    fn show(&mut self) -> Done {
        if self.prints_grid {
            self.print()?;
        }
        self.tell_answer()
    }

    fn print(&mut self) -> Done {
        let (view, glyphs) = (self.position.view(), Theme::classic_glyphs());
        self.console.print(&grid::text(view.size(), 1, |pos| glyphs.of(view.cell(pos))))
    }

    fn answer(&self) -> PositionAnswer {
        PositionAnswer::of(self.view(), self.focus, &JobControl::default())
    }

    fn tell_answer(&mut self) -> Done {
        self.console.say(&words::summary(self.view(), &self.answer(), Wording::Plain))
    }

    /// The odds, or for an impossible position the error that says why there are none.
    fn possible(&self) -> Result<Box<solver::Analysis>, Failure> {
        match self.answer() {
            PositionAnswer::Odds(odds) => Ok(odds),
            impossible => Err(words::summary(self.view(), &impossible, Wording::Plain).into()),
        }
    }

    /// The risk of one cell, or else the proved cells and the lowest risk.
    fn odds(&mut self, at: Option<Pos>) -> Done {
        self.focus = at.unwrap_or(self.focus);
        let odds = self.possible()?;
        if let Some(at) = at {
            return self.console.say(&match odds.chance(at) {
                Some(risk) => advice::odds(risk, odds.is_exact()),
                None if self.view().cell(at).is_covered() => msg!("analysis_plain.unproved"),
                None => msg!("analysis_plain.is_open"),
            });
        }
        self.tell_answer()?;
        let safe = Vec::from_iter(odds.safe().take(MOST_LISTED));
        let mines = Vec::from_iter(odds.mines().take(MOST_LISTED));
        self.console
            .say_all((!safe.is_empty()).then(|| msg!("tip.safe", list = phrases::places(&safe))))?;
        self.console.say_all(
            (!mines.is_empty())
                .then(|| msg!("tip.mines", list = phrases::places(&mines), count = mines.len())),
        )?;
        self.console.say_all(
            (safe.is_empty() && odds.lowest() < 1.0).then(|| advice::lowest(&odds, self.focus)),
        )
    }

    /// The whole proof of one cell, or else a tip.
    fn explain(&mut self, at: Option<Pos>) -> Done {
        self.focus = at.unwrap_or(self.focus);
        self.possible()?;
        let (view, control) = (self.position.view(), &JobControl::default());
        let tip = match at {
            Some(at) => crate::solver::proof_of_cell(view, at, control),
            None => solver::tip(view, self.focus, control),
        };
        let Some(tip) = tip else { return self.odds(at) };
        self.console
            .say_all(tips::pages(&tip, view, Wording::Plain).into_iter().map(|page| page.message))
    }

    fn win(&mut self) -> Done {
        let (view, odds) = (self.position.view(), self.possible()?);
        let chances = progress_bar::during(|control| ChancesToWin::in_full(view, &odds, control));
        self.console
            .say_all(words::win_report(&chances.ok_or_else(|| words::why_no_win(view, &odds))?))
    }

    fn link(&mut self) -> Done {
        let link = position::link(self.view()).ok_or_else(|| msg!("analysis.no_link"))?;
        self.console.print(&(link + "\n"))
    }

    fn help(&mut self) -> Done {
        self.console.say_all([
            msg!("analysis_plain.set"),
            msg!("analysis_plain.size"),
            msg!("analysis_plain.mines"),
            msg!("analysis_plain.load"),
            msg!("analysis_plain.ask"),
            msg!("analysis_plain.win"),
            msg!("analysis_plain.further"),
            msg!("analysis_plain.others"),
        ])
    }
}
