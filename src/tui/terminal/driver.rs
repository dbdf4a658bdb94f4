//! The event loop: it hands events to the app, carries out the app's effects, and paints.

use std::collections::VecDeque;
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::KeyEvent;
use crossterm::queue;

use super::calendar::today;
use super::event::Event;
use super::modes;
use super::painter::Painter;
use super::platform::{self, Tty};
use super::repeat_guard::RepeatGuard;
use super::store_worker::{LentStore, StoreCommand, StoreWorker};
use crate::files::config::ConfigPaths;
use crate::message::msg;
use crate::tui::app::{Effect, Job, Tone};
use crate::tui::frontend::Frontend;

/// How long a stream of events may put off a frame.
const LONGEST_BATCH: Duration = Duration::from_millis(16);

/// How long the keys after one that asks a question wait for its answer.
const ANSWER_WAIT: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Continue,
    End,
}

pub(super) struct Driver {
    frontend: Frontend,
    painter: Painter,
    config_paths: ConfigPaths,
    store_worker: StoreWorker,
    tty: Tty,
    /// Events that came while an answer was awaited.
    backlog: VecDeque<Event>,
    began: Instant,
    repeat_guard: RepeatGuard,
    has_unpainted_answer: bool,
    /// The number of the latest job or query.
    last_job: u64,
}

impl Driver {
    /// Starts the store's thread.
    pub(super) fn new(
        frontend: Frontend,
        painter: Painter,
        tty: Tty,
        config_paths: ConfigPaths,
        store: LentStore,
    ) -> Self {
        Self {
            frontend,
            painter,
            config_paths,
            store_worker: StoreWorker::start(store, tty.sender.clone()),
            tty,
            backlog: VecDeque::new(),
            began: Instant::now(),
            repeat_guard: RepeatGuard::default(),
            has_unpainted_answer: false,
            last_job: 0,
        }
    }

    /// Sleeps until an event or the clock's next second, takes all that has come, and draws once.
    pub(super) fn serve(&mut self) -> io::Result<()> {
        loop {
            // The frame is out, so saving cannot delay it.
            self.frontend.app.save();
            self.carry_out_effects()?;
            // An answer that those effects waited for is no longer in the queue to wake the loop.
            if std::mem::take(&mut self.has_unpainted_answer) {
                self.painter.paint(&mut self.frontend, &mut self.tty)?;
                continue;
            }
            self.painter.ask(&self.frontend, &mut self.tty)?;
            let mut next = self.next_event(self.wake_time());
            let woke = Instant::now();
            self.tick();
            if next.is_none()
                && self.repeat_guard.deadline().is_some_and(|deadline| deadline <= woke)
            {
                self.release_second_press(woke, None);
                self.carry_out_effects()?;
            }
            while let Some(event) = next {
                if self.handle(event)? == Flow::End {
                    return Ok(());
                }
                if woke.elapsed() >= LONGEST_BATCH {
                    break;
                }
                next = self.next_event(Some(woke));
            }
            self.has_unpainted_answer = false;
            self.painter.paint(&mut self.frontend, &mut self.tty)?;
        }
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.backlog.pop_front().or_else(|| self.tty.next_event(deadline))
    }

    /// When the screen changes even if no event comes.
    fn wake_time(&self) -> Option<Instant> {
        let tick =
            self.frontend.app.next_tick().map(|ms| Instant::now() + Duration::from_millis(ms));
        [tick, self.repeat_guard.deadline(), self.painter.held_key.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    fn on_input(&mut self, event: &crossterm::event::Event, arrived: Instant) {
        if event.is_key_release() {
            return;
        }
        self.painter.held_key.note(event, arrived);
        let key = event.as_key_event();
        self.release_second_press(arrived, key);
        let is_warned = self.frontend.app.is_warning_of_loss();
        if key.is_none_or(|key| self.repeat_guard.admits(key, arrived, is_warned)) {
            self.frontend.handle(event);
        }
    }

    fn release_second_press(&mut self, now: Instant, next: Option<KeyEvent>) {
        if let Some(key) = self.repeat_guard.release(now, next) {
            self.frontend.handle(&crossterm::event::Event::Key(key));
        }
    }

    fn tick(&mut self) {
        self.frontend.app.tick(self.began.elapsed().as_millis() as u64);
    }

    fn handle(&mut self, event: Event) -> io::Result<Flow> {
        self.tick();
        if !matches!(event, Event::Input(..)) {
            self.frontend.note_other_event();
        }
        match event {
            Event::Resized => self.painter.resize(&mut self.frontend)?,
            Event::Input(event, arrived) => self.on_input(&event, arrived),
            Event::Answer(answer, arrived) => {
                self.painter.probe.on_answer(&answer, arrived, &mut self.frontend.app.cx)
            }
            Event::StalledPaste => {
                self.frontend.app.cx.tell(Tone::Warning, msg!("input.stalled_paste"))
            }
            Event::LostPaste => self.frontend.app.cx.tell(Tone::Warning, msg!("input.lost_paste")),
            Event::Suspend => self.frontend.app.on_suspend(),
            Event::Continued => self.take_screen()?,
            Event::JobDone(_) => self.frontend.app.on_job_done(),
            Event::StoreWarning(warning) => self.frontend.app.cx.warn(warning),
            Event::End => return Ok(Flow::End),
        }
        self.carry_out_effects()
    }

    fn carry_out_effects(&mut self) -> io::Result<Flow> {
        while let Some(effect) = self.frontend.app.cx.next_effect() {
            match effect {
                Effect::Quit => return Ok(Flow::End),
                Effect::Work(job) => self.start(job),
                Effect::Save(changes) => self.store_worker.send(StoreCommand::Save(changes)),
                Effect::Query(query) => {
                    let is_awaited = query.is_awaited;
                    self.last_job += 1;
                    self.store_worker.send(StoreCommand::Query(query, self.last_job));
                    if is_awaited {
                        self.await_answer();
                    }
                }
                Effect::Daily(spec) => self.frontend.app.start_daily(spec, today()),

                Effect::Copy(text) => {
                    let mut bytes = Vec::new();
                    queue!(bytes, CopyToClipboard::to_clipboard_from(text))?;
                    self.tty.send(&bytes)?;
                }
                Effect::SaveSetting(change) => {
                    self.painter.redraw_pictures();
                    modes::set_mouse(&mut self.tty, self.frontend.app.cx.settings.mouse)?;
                    if let Err(fault) = self.config_paths.save(&change) {
                        self.frontend
                            .app
                            .cx
                            .tell(Tone::Warning, msg!("settings.not_kept", cause = fault));
                    }
                }
                Effect::SavePreset(preset) => {
                    if let Err(fault) = self.config_paths.save_preset(&preset) {
                        let warning = msg!("preset.not_kept", cause = fault);
                        self.frontend.app.cx.tell(Tone::Warning, warning);
                    }
                }
                Effect::Remember(board) => self.store_worker.send(StoreCommand::Remember(board)),
                Effect::Suspend => return self.suspend(),
            }
        }
        Ok(Flow::Continue)
    }

    /// Gives the terminal back until the shell brings us to the front again, or ends us.
    fn suspend(&mut self) -> io::Result<Flow> {
        self.save();
        self.give_back_screen();
        while self.store_worker.between_writes(platform::stop) {
            // A signal to end comes along with the one to continue, in either order.
            let mut is_continued = false;
            while let Some(event) =
                self.tty.next_event(is_continued.then(|| Instant::now() + ANSWER_WAIT))
            {
                match event {
                    Event::End => return Ok(Flow::End),
                    Event::Continued => is_continued = true,
                    Event::Suspend => {}
                    event => self.backlog.push_back(event),
                }
            }
            if platform::is_in_front() {
                break;
            }
        }
        self.take_screen().and(Ok(Flow::Continue))
    }

    fn start(&mut self, job: Job) {
        self.last_job += 1;
        let (sender, is_awaited, number) = (self.tty.sender.clone(), job.is_awaited, self.last_job);
        thread::spawn(move || {
            job.run();
            sender.send(Event::JobDone(number));
        });
        if is_awaited {
            self.await_answer();
        }
    }

    /// Sends the game as it stands to the store, and drops whatever else was still to be done.
    fn save(&mut self) {
        self.frontend.app.save();
        while let Some(effect) = self.frontend.app.cx.next_effect() {
            match effect {
                Effect::Save(changes) => self.store_worker.send(StoreCommand::Save(changes)),
                // A query may hold something to save. Nobody waits for its answer.
                Effect::Query(query) => self.store_worker.send(StoreCommand::Query(query, 0)),
                _ => {}
            }
        }
    }

    /// The game is sent to the store first, since a slow terminal may take seconds to restore.
    pub(super) fn finish(mut self) {
        self.tick();
        self.save();
        self.give_back_screen();
        self.store_worker.finish();
    }

    /// Most answers come within a millisecond. Waiting for those keeps typed-ahead keys in order,
    /// and spares the player a flash of "thinking".
    fn await_answer(&mut self) {
        self.has_unpainted_answer = true;
        let deadline = Instant::now() + ANSWER_WAIT;
        while let Some(event) = self.tty.next_event(Some(deadline)) {
            match event {
                Event::JobDone(number) if number == self.last_job => {
                    return self.frontend.app.on_job_done();
                }
                event => self.backlog.push_back(event),
            }
            if deadline <= Instant::now() {
                return;
            }
        }
    }

    fn take_screen(&mut self) -> io::Result<()> {
        self.painter.take_screen(&mut self.frontend, &mut self.tty)
    }

    /// Waits for the answers that the terminal still owes, which the shell would get as typing.
    fn give_back_screen(&mut self) {
        if modes::leave_screen(&mut self.tty).is_ok() {
            while let Some(deadline) = self.painter.probe.awaited_until()
                && let Some(event) = self.tty.next_event(Some(deadline))
            {
                match event {
                    Event::Answer(answer, arrived) => {
                        self.painter.probe.on_answer(&answer, arrived, &mut self.frontend.app.cx)
                    }
                    Event::End => {
                        self.backlog.push_back(Event::End);
                        break;
                    }
                    event => self.backlog.push_back(event),
                }
            }
        }
        modes::leave_raw_mode();
    }
}
