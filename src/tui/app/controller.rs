//! What every screen is told, and what it can ask for in return.

use super::screens::play::Play;
use super::{Context, Screen, Tone};
use crate::core::{Pos, View};
use crate::files::config::{Action, Direction};
use crate::game::{Button, Game, GameChanges};
use crate::message::{Message, msg};

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Action(Action),
    Digit(u8),
    /// A character typed into a text field.
    Char(char),
    /// A space or a comma between two typed numbers.
    Separator,
    Erase,
    /// A click on this row of a list.
    Select(usize),
    /// A mouse button is held over this cell.
    Hold(Button, Pos),
    /// The button that was held over a cell is no longer over any.
    Leave,
    Click(Button, Pos),
    Wheel(Direction),
}

impl Input {
    /// The action of a key. The wheel counts as an arrow key.
    pub(super) fn action(self) -> Option<Action> {
        match self {
            Self::Action(action) => Some(action),
            Self::Wheel(direction) => Some(Action::Move(direction)),
            _ => None,
        }
    }
}

/// What keys are for on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyMode {
    Playing,
    /// The arrows, Enter and Esc work however the keys are bound.
    Choosing,
    /// As when choosing, and digits and Backspace work too.
    Typing,
    /// As when choosing, but every character is text and none is a command.
    Text,
}

/// How much of a screen the window can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Room {
    /// The rows and columns of a board that are in view.
    pub(crate) cells: (u16, u16),
    /// How many lines of a page are out of view.
    pub(crate) overflow: u16,
}

/// Where the app goes after an event.
#[derive(Debug)]
#[must_use]
pub(super) enum Next {
    Stay,
    Push(Screen),
    Replace(Screen),
    /// Back to the screen behind. With none, the program ends.
    Pop,
    PopToFirst,
    /// Leave every screen for this game.
    Start(Box<Play>),
    /// Leave every screen for the stored game with this id, once it has been loaded.
    Resume(i64),
    /// The same for the unfinished game that was played last.
    ResumeLast,
    /// On to the analysis board, with the game that is behind every screen.
    AnalyseGame,
    Quit,
}

impl Next {
    pub(super) fn push(screen: impl Into<Screen>) -> Self {
        Self::Push(screen.into())
    }

    /// Says why the store could not give a screen its contents, and leaves that screen.
    pub(super) fn fail(fault: Message, cx: &mut Context) -> Self {
        cx.tell(Tone::Warning, fault);
        Self::Pop
    }

    pub(super) fn start(play: Play) -> Self {
        Self::Start(Box::new(play))
    }

    /// Starts a race against `game`, which `player` played.
    pub(super) fn race(game: &Game, player: Option<String>, cx: &mut Context) -> Self {
        let Some(race) = game.to_race(player) else {
            cx.tell(Tone::Quiet, msg!("race.nothing_opened"));
            return Self::Stay;
        };
        Self::start(Play::on(cx.settings.with_rules(race)))
    }
}

/// The behaviour of a screen. It owns its state, and is lent the [`Context`].
///
/// Inputs and time go to the screen in front. Jobs and settings are told to every screen.
pub(super) trait Controller {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next;

    /// The actions that take over other actions' keys on this screen, as it is now.
    fn meanings(&self) -> &'static [Action] {
        &[Action::Choose, Action::Back, Action::NextPage, Action::PreviousPage]
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::Choosing
    }

    /// The board that clicks play on, if there is one.
    fn board(&self) -> Option<&View> {
        None
    }

    /// Whether the last key drew a warning, and pressing it again would lose a game or a win.
    fn is_warning_of_loss(&self) -> bool {
        false
    }

    /// Whether `action`, which quits or restarts, would lose something without a warning.
    /// It then comes to the screen, to ask first.
    fn must_ask_before(&self, _action: Action) -> bool {
        false
    }

    /// Takes note of the window before a frame is drawn.
    fn fit(&mut self, _room: Room) {}

    fn on_tick(&mut self, _passed_ms: u64, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// How many milliseconds until it needs a tick, if it ever does.
    fn next_tick(&self) -> Option<u64> {
        None
    }

    /// A job or a query has ended, though perhaps not one of this screen's.
    fn on_job_done(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// The screen over this one has gone, and may have changed what the store holds.
    fn on_return(&mut self, _cx: &mut Context) {}

    fn on_settings_changed(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// The player has pasted `text`. Pasted text never acts as keys.
    fn on_paste(&mut self, _text: &str, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// The screen gets no time for now: another is over it, or the window is too small.
    fn on_clock_held(&mut self, _cx: &mut Context) {}

    /// A button that was pressed on the board has been let go off it, or on nothing at all.
    fn on_click_off_board(&mut self, _button: Button, _cx: &mut Context) {}

    /// The program is about to be suspended.
    fn on_suspend(&mut self) -> Next {
        Next::Stay
    }

    /// What the store has not been given yet of this screen's game.
    fn take_changes(&mut self) -> Option<GameChanges> {
        None
    }
}
