//! What each screen remembers, and what an input does to it.
//!
//! Nothing here touches the world. Time is an argument, and what needs a terminal, a disk or a
//! thread leaves as an [`Effect`].

mod assist;
mod board;
mod form;
mod history;
mod key_names;
mod list;
mod menu;
mod moves;
mod play;
mod pointer;
mod review;
mod saving;
mod settings;
mod travel;
mod viewport;
mod watch;
mod work;

pub(crate) use form::Form;
pub(crate) use history::{GameList, History};
pub(crate) use list::Item;
pub(crate) use menu::MenuPage;
pub(crate) use play::{Emphasis, Pending, Play};
pub(crate) use pointer::{Pointer, Target};
pub(crate) use review::Review;
pub(crate) use saving::{Purpose, Reply, Request};
pub(crate) use viewport::Viewport;
pub(crate) use work::{Answer, Job};

use crate::config::{Action, Change, Direction, Display, Settings, Theme};
use crate::core::Spec;
use crate::deal::{Day, SeededRng};
use crate::game::Game;
use crate::message::{Language, Message};
use crate::text::Catalogue;

/// How often the progress of a long job is drawn.
const PROGRESS_MS: u64 = 100;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Action(Action),
    Digit(u8),
    /// A space or a comma between two typed numbers.
    Separator,
    Erase,
    Pointer(Pointer),
    Suspend,
}

/// Something for the terminal layer to carry out.
#[derive(Debug)]
pub(crate) enum Effect {
    Work(Job),
    Store(Request),
    /// Find the date, and call [`App::start_daily`].
    Daily(Spec),
    SaveSetting(Change),
    /// Put this on the clipboard.
    Copy(String),
    Suspend,
    Quit,
}

/// What keys are for on the screen in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyMode {
    Playing,
    /// The arrows, Enter and Esc work however the keys are bound.
    Choosing,
    /// So do digits and Backspace.
    Typing,
}

/// A screen in front of the board. The board is hidden meanwhile, and its clock holds.
#[derive(Debug)]
pub(crate) enum Screen {
    Paused,
    Menu {
        page: MenuPage,
        selected: usize,
    },
    Form(Form),
    Settings {
        selected: usize,
    },
    Games(GameList),
    Stats {
        selected: usize,
    },
    Review(Box<Review>),
    /// It lies under the review of each game that it shows.
    Watch(watch::Watch),
    Help {
        scroll: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Quiet,
    Plain,
    Warning,
    Good,
    Bad,
}

/// Something said under the board or a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) tone: Tone,
    pub(crate) message: Message,
}

impl Tone {
    pub(crate) fn say(self, message: Message) -> Notice {
        Notice { tone: self, message }
    }
}

/// How much of the screen in front the window can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Room {
    pub(crate) too_small: bool,
    /// The rows and columns of a board that are in view.
    pub(crate) cells: (u16, u16),
    /// The lines of a page that are not.
    pub(crate) overflow: u16,
}

/// What the app is told about the machine that it runs on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    pub(crate) display: Display,
    pub(crate) language: Language,
    /// The seed from which each new board gets its own.
    pub(crate) entropy: u64,
}

impl Host {
    /// The language and the theme that `settings` come to on this machine.
    fn presentation(self, settings: &Settings) -> (Catalogue, Theme) {
        let depth = settings.colours.unwrap_or(self.display.depth);
        let text = Catalogue::new(settings.language.unwrap_or(self.language));
        (text, settings.theme.for_display(Display { depth, ..self.display }))
    }
}

#[derive(Debug)]
pub(crate) struct App {
    pub(crate) settings: Settings,
    pub(crate) text: Catalogue,
    /// The configured theme, as this terminal can show it.
    pub(crate) theme: Theme,
    pub(crate) play: Play,
    pub(crate) room: Room,
    /// For the list and the statistics, once the store has sent it.
    pub(crate) history: Option<History>,
    /// The last one is in front.
    screens: Vec<Screen>,
    /// Shown on any screen until the next key.
    notice: Option<Notice>,
    /// Until then, not even a key takes the notice away.
    notice_held_until: u64,
    /// Kept while the player tries the built-in themes.
    own_theme: Option<Theme>,
    /// Whether it was started to show a replay or the solver, and no game has been begun since.
    only_watches: bool,
    host: Host,
    press: Option<pointer::Press>,
    buttons: pointer::Buttons,
    seeds: SeededRng,
    now_ms: u64,
    effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(settings: Settings, host: Host, game: Game) -> Self {
        let (text, theme) = host.presentation(&settings);
        Self {
            text,
            theme,
            host,
            notice: None,
            notice_held_until: 0,
            history: None,
            own_theme: None,
            only_watches: false,
            settings,
            play: Play::new(game),
            room: Room::default(),
            screens: Vec::new(),
            press: None,
            buttons: pointer::Buttons::default(),
            seeds: SeededRng::new(host.entropy),
            now_ms: 0,
            effects: Vec::new(),
        }
    }

    /// The screen in front of the board, if there is one.
    pub(crate) fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub(crate) fn key_mode(&self) -> KeyMode {
        match (self.screen(), &self.play.pending) {
            (Some(Screen::Form(_)), _) | (None, Pending::GoTo(_)) => KeyMode::Typing,
            (Some(_), _) => KeyMode::Choosing,
            (None, _) => KeyMode::Playing,
        }
    }

    /// Moves time on to `now_ms`, counted from any fixed moment.
    pub(crate) fn tick(&mut self, now_ms: u64) {
        let passed = now_ms.saturating_sub(self.now_ms);
        self.now_ms += passed;
        if self.clock_runs() {
            self.play.game.advance(passed);
        }
        if let Some(review) = self.review_mut() {
            let was_playing = review.is_playing;
            review.advance(passed);
            self.tick_watch(was_playing);
        }
        self.refresh_odds();
    }

    /// How many milliseconds until the screen changes by itself, if it ever does.
    pub(crate) fn next_tick(&self) -> Option<u64> {
        if self.play.is_dealing() {
            return Some(PROGRESS_MS);
        }
        if let Some(review) = self.review() {
            return review.next_tick().or(self.next_watch_tick());
        }
        self.clock_runs().then(|| 1000 - self.play.game.elapsed_ms() % 1000)
    }

    fn clock_runs(&self) -> bool {
        self.screens.is_empty() && !self.room.too_small && self.play.game.is_under_way()
    }

    /// Takes note of the window before a frame is drawn.
    pub(crate) fn fit(&mut self, room: Room) {
        self.room = room;
        match self.screens.last_mut() {
            _ if room.too_small => {}
            None => self.play.viewport.fit(room.cells),
            Some(Screen::Review(review)) => review.viewport.fit(room.cells),
            Some(Screen::Help { scroll }) => *scroll = room.overflow.min(*scroll),
            Some(_) => {}
        }
    }

    pub(crate) fn handle(&mut self, input: Input) {
        match input {
            Input::Action(Action::Quit) => self.effects.push(Effect::Quit),
            Input::Suspend => {
                if self.screens.is_empty() && self.play.game.is_under_way() {
                    self.screens.push(Screen::Paused);
                }
                self.effects.push(Effect::Suspend);
            }
            // A key must not act on a board that cannot be seen.
            _ if self.room.too_small => {}
            Input::Pointer(pointer) => self.point(pointer),
            _ => self.on_key(input),
        }
        self.refresh_odds();
    }

    fn on_key(&mut self, input: Input) {
        self.dismiss_notice();
        match self.screens.last() {
            None => self.on_board(input),
            Some(Screen::Paused) => self.on_pause(input),
            Some(Screen::Menu { .. }) => self.on_menu(input),
            Some(Screen::Form(_)) => self.on_form(input),
            Some(Screen::Settings { .. }) => self.on_settings(input),
            Some(Screen::Games(_)) => self.on_games(input),
            Some(Screen::Stats { .. }) => self.on_stats(input),
            Some(Screen::Review(_)) => self.on_review(input),
            Some(Screen::Watch(_)) if input == Input::Action(Action::Menu) => self.stop_watching(),
            Some(Screen::Watch(_)) => {}
            Some(Screen::Help { .. }) => self.on_page(input),
        }
    }

    /// Says something on the screen in front, until the next key.
    pub(crate) fn tell(&mut self, tone: Tone, message: Message) {
        (self.notice, self.notice_held_until) = (Some(tone.say(message)), 0);
    }

    fn dismiss_notice(&mut self) {
        self.notice.take_if(|_| self.now_ms >= self.notice_held_until);
    }

    /// What has been told since the last key, or else `usual`.
    pub(crate) fn notices_or(&self, usual: Vec<Notice>) -> Vec<Notice> {
        self.notice.clone().map_or(usual, |notice| vec![notice])
    }

    /// The oldest effect that is still to be carried out.
    pub(crate) fn next_effect(&mut self) -> Option<Effect> {
        (!self.effects.is_empty()).then(|| self.effects.remove(0))
    }

    fn on_pause(&mut self, input: Input) {
        match input {
            Input::Action(Action::Pause | Action::Pick) => self.back(),
            Input::Action(Action::Menu) => self.open_menu(),
            Input::Action(Action::Help) => self.open_help(),
            _ => {}
        }
    }

    fn on_page(&mut self, input: Input) {
        let (Some(Screen::Help { scroll }), Input::Action(action)) =
            (self.screens.last_mut(), input)
        else {
            return;
        };
        match action {
            Action::Move(Direction::Up) => *scroll = scroll.saturating_sub(1),
            Action::Move(Direction::Down) => *scroll = scroll.saturating_add(1),
            Action::Edge(Direction::Up | Direction::Left) => *scroll = 0,
            Action::Edge(_) => *scroll = self.room.overflow,
            Action::Menu | Action::Help | Action::Pick => self.back(),
            _ => {}
        }
    }

    fn open_help(&mut self) {
        self.screens.push(Screen::Help { scroll: 0 });
    }

    fn back(&mut self) {
        self.screens.pop();
    }

    /// Starts on a fresh board of `spec`.
    fn start_new(&mut self, spec: Spec) {
        let plan = self.settings.plan(spec, self.seeds.seed());
        self.start(Game::undealt(plan, false));
    }

    pub(crate) fn start_daily(&mut self, spec: Spec, day: Day) {
        Game::daily(spec, day).into_iter().for_each(|game| self.start(game));
    }
}
