//! What each screen remembers, and what an input does to it.
//!
//! Nothing here touches the world. Time is an argument, and what needs a terminal, a disk or a
//! thread leaves as an [`Effect`].

mod context;
mod controller;
mod effect;
mod host;
mod job;
mod list;
mod mouse;
mod notice;
mod pane;
mod playback;
pub(crate) mod screens;
mod size_fields;

pub(crate) use context::Context;
pub(crate) use controller::{Input, KeyMode, Room};
pub(crate) use effect::Effect;
pub(crate) use host::Host;
pub(crate) use job::{Calendar, Job, Query};
pub(crate) use list::Item;
pub(crate) use mouse::{Pointer, Target};
pub(crate) use notice::{Notice, Tone};
pub(crate) use pane::{Emphasis, Scene, Viewport, Win};
pub(crate) use screens::Screen;

use jiff::civil::Date;

use crate::core::Spec;
use crate::files::config::Action;
use crate::game::Game;
use crate::store::{LoadedGame, Store};
use controller::{Controller, Next};
use job::FallibleTask;
use mouse::Mouse;
use screens::play::Play;

/// The stack of screens. It hands each event to them, and does what they ask for next.
#[derive(Debug)]
pub(crate) struct App {
    pub(crate) cx: Context,
    /// The screen that is shown, and that gets the keys and the time.
    front: Screen,
    /// The screens under it, the oldest first. They are hidden, and their clocks hold.
    behind: Vec<Screen>,
    /// The stored game that is to take the place of every screen.
    resuming: Option<FallibleTask<LoadedGame>>,
    mouse: Mouse,
    window_is_too_small: bool,
}

impl App {
    /// An app that opens on `first`, and quits when the player leaves that.
    pub(crate) fn new(cx: Context, first: impl Into<Screen>) -> Self {
        let front = first.into();
        let mut app = Self {
            cx,
            front,
            behind: Vec::new(),
            resuming: None,
            mouse: Mouse::default(),
            window_is_too_small: false,
        };
        app.follow(Next::Stay);
        app
    }

    /// An app that opens on a game, and offers any that was left unfinished.
    pub(crate) fn playing(mut cx: Context, play: Play) -> Self {
        let mut play = play.with_offer();
        play.begin(&mut cx);
        Self::new(cx, play)
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.front
    }

    pub(crate) fn key_mode(&self) -> KeyMode {
        self.front.controller().key_mode()
    }

    pub(crate) fn is_warning_of_loss(&self) -> bool {
        self.front.controller().is_warning_of_loss()
    }

    /// Takes note of the window before a frame is drawn. `None` means that it is too small.
    pub(crate) fn fit(&mut self, room: Option<Room>) {
        self.window_is_too_small = room.is_none();
        match room {
            Some(room) => self.front.controller_mut().fit(room),
            None => self.front.controller_mut().on_clock_held(&mut self.cx),
        }
    }

    /// Moves time on to `now_ms`, counted from any fixed moment.
    pub(crate) fn tick(&mut self, now_ms: u64) {
        let passed = self.cx.set_time(now_ms);
        if !self.window_is_too_small {
            self.tell_front(|screen, cx| screen.on_tick(passed, cx));
        }
    }

    /// How many milliseconds until the screen changes by itself, if it ever does.
    pub(crate) fn next_tick(&self) -> Option<u64> {
        if self.window_is_too_small { None } else { self.front.controller().next_tick() }
    }

    pub(crate) fn on_input(&mut self, mut input: Input) {
        if let Input::Action(action) = &mut input {
            *action = action.among(self.front.controller().meanings());
        }
        let goes_ahead = |action| {
            input == Input::Action(action) && !self.front.controller().must_ask_before(action)
        };
        let restarts = goes_ahead(Action::Restart);
        if goes_ahead(Action::Quit)
            || self.window_is_too_small && input == Input::Action(Action::Quit)
        {
            self.follow(Next::Quit);
        } else if !self.window_is_too_small {
            self.cx.dismiss_notice();
            match self.behind.first_mut().unwrap_or(&mut self.front) {
                Screen::Play(play) if restarts => {
                    let next = play.restart(&mut self.cx);
                    self.follow(next);
                }
                _ => self.tell_front(|screen, cx| screen.on_input(input, cx)),
            }
        }
    }

    /// Ends the program, with no question.
    pub(crate) fn quit(&mut self) {
        self.follow(Next::Quit);
    }

    pub(crate) fn on_pointer(&mut self, pointer: Pointer) {
        let board = self.front.controller().board();
        let input = self.mouse.input(pointer, board, self.cx.now_ms());
        if let Some(button) = self.mouse.take_click_off_board() {
            self.front.controller_mut().on_click_off_board(button, &mut self.cx);
        }
        let Some(input) = input else { return };
        self.on_input(input);
        if let (Input::Select(_), Pointer::Up(_, Target::Row(_, Some(action)))) = (input, pointer) {
            self.on_input(Input::Action(action));
        }
    }

    pub(crate) fn on_paste(&mut self, text: &str) {
        self.cx.dismiss_notice();
        self.tell_front(|screen, cx| screen.on_paste(text, cx));
    }

    pub(crate) fn on_suspend(&mut self) {
        self.mouse.cancel_press();
        self.tell_front(|screen, _| screen.on_suspend());
        self.cx.push_effect(Effect::Suspend);
    }

    pub(crate) fn on_job_done(&mut self) {
        self.tell_all(|screen, cx| screen.on_job_done(cx));
        match job::finished(&mut self.resuming) {
            Some(Ok(saved)) => {
                self.cx.settings.keep_grade_of(saved.game.kind());
                self.follow(Next::start(Play::resuming(saved)));
            }
            Some(Err(fault)) => self.cx.tell(Tone::Warning, fault),
            None => {}
        }
    }

    pub(crate) fn start_daily(&mut self, spec: Spec, day: Date) {
        if let Some(game) = Game::daily(spec, day) {
            self.follow(Next::start(Play::on(game)));
        }
    }

    /// Sends the store what is new in the game, if anything is.
    pub(crate) fn save(&mut self) {
        for screen in self.behind.iter_mut().chain([&mut self.front]) {
            if let Some(changes) = screen.controller_mut().take_changes() {
                self.cx.push_effect(Effect::Save(changes));
            }
        }
    }

    fn tell_front(&mut self, event: impl FnOnce(&mut dyn Controller, &mut Context) -> Next) {
        let next = event(self.front.controller_mut(), &mut self.cx);
        self.follow(next);
    }

    /// Gives an event to every screen. Of those behind, only a game can take the front for it.
    fn tell_all(&mut self, event: impl Fn(&mut dyn Controller, &mut Context) -> Next) {
        let mut started = None;
        for screen in &mut self.behind {
            if let start @ Next::Start(_) = event(screen.controller_mut(), &mut self.cx) {
                started = Some(start);
            }
        }
        let next = event(self.front.controller_mut(), &mut self.cx);
        self.follow(started.unwrap_or(next));
    }

    fn follow(&mut self, next: Next) {
        if let Some(news) = self.cx.game_news.take()
            && let Some(Screen::Play(play)) = self.behind.first_mut()
        {
            play.on_news(news, &mut self.cx);
        }
        self.send_queries();
        let is_return = matches!(next, Next::Pop | Next::PopToFirst) && !self.behind.is_empty();
        match next {
            Next::Stay => {}
            Next::Push(screen) => {
                self.front.controller_mut().on_clock_held(&mut self.cx);
                self.behind.push(std::mem::replace(&mut self.front, screen));
            }
            Next::Replace(screen) => self.front = screen,
            Next::Pop => match self.behind.pop() {
                Some(screen) => self.front = screen,
                None => self.cx.push_effect(Effect::Quit),
            },
            Next::PopToFirst => {
                if let Some(first) = self.behind.drain(..).next() {
                    self.front = first;
                }
            }
            Next::Start(play) => self.start(*play),
            Next::Resume(id) => self.resuming = Some(self.cx.query(move |store| store.load(id))),
            Next::ResumeLast => self.resuming = Some(self.cx.query(Store::resume)),
            Next::AnalyseGame => {
                if let Some(Screen::Play(play)) = self.behind.first_mut() {
                    let board = play.analysis(&mut self.cx);
                    self.follow(Next::push(board));
                }
            }
            Next::Quit => self.cx.push_effect(Effect::Quit),
        }
        if is_return {
            self.front.controller_mut().on_return(&mut self.cx);
        }
        self.send_queries();
        if self.cx.take_settings_changed() {
            self.tell_all(|screen, cx| screen.on_settings_changed(cx));
        }
    }

    fn send_queries(&mut self) {
        let queries = self.cx.take_queries();
        if !queries.is_empty() {
            self.save();
        }
        for query in queries {
            self.cx.push_effect(Effect::Query(query));
        }
    }

    /// Leaves every screen for `play`. The game that is left can be continued later.
    fn start(&mut self, mut play: Play) {
        self.save();
        play.begin(&mut self.cx);
        self.behind.clear();
        self.front = play.into();
        self.mouse.cancel_press();
    }

    #[cfg(test)]
    pub(crate) fn screen_mut(&mut self) -> &mut Screen {
        &mut self.front
    }

    /// The game under all other screens.
    #[cfg(test)]
    pub(crate) fn play(&self) -> &Play {
        match self.behind.first().unwrap_or(&self.front) {
            Screen::Play(play) => play,
            other => panic!("there is no game under {other:?}"),
        }
    }
}
