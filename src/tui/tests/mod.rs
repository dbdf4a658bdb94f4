//! Every screen, driven by crossterm events as the real loop drives it.

mod analysis;
mod assist;
mod board;
mod clicks;
mod explanations;
mod guesses;
mod history;
mod keyboards;
mod logic;
mod looks;
mod monkey;
mod mouse;
mod practice;
mod progress;
mod quick;
mod races;
mod ranked;
mod records;
mod repainting;
mod review;
mod screens;
mod sharing;
mod text_tiles;
mod watch;
mod words;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use jiff::tz::TimeZone;
use ratatui::buffer::{Buffer, Cell};

use super::frontend::Frontend;
use super::terminal;
use crate::core::tests::picture;
use crate::core::{Pos, Spec};
use crate::derived;
use crate::files::config::{Depth, Display, Graphics, Settings, Symbols};
use crate::game::tests::game;
use crate::game::{DealPlan, Game};
use crate::message::Language;
use crate::store::Store;
use crate::tui::app::screens::play::Play;
use crate::tui::app::{App, Calendar, Context, Effect, Host, Screen, Target};

/// A pick at the top left opens the left half; 1-2-1 patterns clear the rest.
const SMALL: [&str; 4] = [".....*.", ".......", ".....*.", "*......"];

struct Player {
    frontend: Frontend,
    now_ms: u64,
    clipboard: String,
    store: Store,
    _folder: tempfile::TempDir,
    /// Whether jobs wait in `jobs`, as if they were slow.
    holds_jobs: bool,
    jobs: Vec<crate::tui::app::Job>,
    saved_settings: Vec<String>,
}

fn undealt(spec: Spec, seed: u64) -> Game {
    Game::undealt(DealPlan::ordinary(spec, seed), false)
}

impl Player {
    fn new(settings: Settings, game: Game) -> Self {
        let display = Display { depth: Depth::True, symbols: Symbols::Unicode };
        let host = Host { display, is_light: false, language: Language::English, entropy: 1 };
        let mut frontend = Frontend::new(App::new(Context::new(settings, host), Play::on(game)));
        frontend.resize(80, 24);
        let folder = tempfile::tempdir().unwrap();
        Self {
            frontend,
            store: Store::new(Some(folder.path().into())),
            _folder: folder,
            now_ms: 0,
            clipboard: String::new(),
            holds_jobs: false,
            jobs: Vec::new(),
            saved_settings: Vec::new(),
        }
    }

    fn on(rows: &[&str]) -> Self {
        Self::new(Settings::default(), game(rows))
    }

    fn dealt(spec: Spec) -> Self {
        Self::new(Settings::default(), undealt(spec, 3))
    }

    fn speaking(language: &str, game: Game) -> Self {
        let config = format!("[display]\nlanguage = '{language}'");
        Self::new(crate::files::config::tests::settings(&config), game)
    }

    fn app(&self) -> &App {
        &self.frontend.app
    }

    fn game(&self) -> &Game {
        self.app().play().game()
    }

    fn cursor(&self) -> (u16, u16) {
        let Pos { row, col } = self.app().play().scene().viewport.cursor;
        (row + 1, col + 1)
    }

    fn picture(&self) -> Vec<String> {
        picture(self.game().view())
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.frontend.handle(&event);
        self.frontend.app.save();
        while let Some(effect) = self.frontend.app.cx.next_effect() {
            match effect {
                Effect::Copy(text) => self.clipboard = text,
                Effect::SaveSetting(change) => {
                    self.saved_settings.push(format!("{}={}", change.key, change.word))
                }
                Effect::Work(job) if self.holds_jobs => self.jobs.push(job),
                Effect::Work(job) => {
                    job.run();
                    self.frontend.app.on_job_done();
                }
                Effect::Save(changes) => {
                    self.store.queue_changes(changes);
                    self.flush();
                    derived::score_newest(&mut self.store);
                }
                Effect::Query(query) => {
                    let now = || Calendar { zone: TimeZone::UTC, ..terminal::calendar() };
                    match query.is_slow {
                        true => query.run(&mut self.store.for_another_thread(), now),
                        false => query.run(&mut self.store, now),
                    }
                    self.flush();
                    self.frontend.app.on_job_done();
                }
                Effect::Daily(spec) => {
                    self.frontend.app.start_daily(spec, jiff::civil::date(2026, 12, 25))
                }
                Effect::SavePreset(_) | Effect::Remember(_) | Effect::Suspend | Effect::Quit => {}
            }
        }
        self.draw_as_the_loop_does();
        self
    }

    fn flush(&mut self) {
        self.store.flush(terminal::now_ms());
        self.store
            .take_warnings()
            .into_iter()
            .for_each(|warning| self.frontend.app.cx.warn(warning));
    }

    fn key(&mut self, code: KeyCode, modifiers: KeyModifiers) -> &mut Self {
        self.send(Event::Key(KeyEvent::new(code, modifiers)))
    }

    /// Types characters; arrows, a tab, a line feed and `⎋` stand for their keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '\t' => KeyCode::Tab,
                '\n' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                _ => KeyCode::Char(key),
            };
            self.key(code, KeyModifiers::NONE);
        }
        self
    }

    /// Presses `keys` on the cell at a row and column that count from 1.
    fn at(&mut self, row: u16, col: u16, keys: &str) -> &mut Self {
        self.keys(&format!("g{row} {col}\n{keys}"))
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.now_ms += ms;
        self.frontend.app.tick(self.now_ms);
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn click(&mut self, button: MouseButton, place: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), place).mouse(MouseEventKind::Up(button), place)
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        self.click(MouseButton::Left, found.unwrap_or_else(|| panic!("no {text} in\n{screen}")))
    }

    /// Where on the screen a cell's last line starts, for a row and column that count from 1.
    fn place(&mut self, row: u16, col: u16) -> (u16, u16) {
        let area = self.frame().area;
        let hits = &self.frontend.frame.drawn.hits;
        let cell = Target::Cell(Pos::new(row - 1, col - 1));
        let places = area.positions().map(|place| (place.x, place.y));
        places
            .filter(|&(x, y)| hits.at(x, y) == cell)
            .min_by_key(|&(x, y)| (u16::MAX - y, x))
            .unwrap()
    }

    fn look(&mut self, row: u16, col: u16) -> Cell {
        let place = self.place(row, col);
        self.frame()[place].clone()
    }

    fn frame(&mut self) -> &Buffer {
        self.frontend.note_other_event();
        self.frontend.draw();
        &self.frontend.frame.text
    }

    fn screen(&mut self) -> String {
        let frame = self.frame();
        let lines = frame.content.chunks(frame.area.width.into());
        let lines = lines
            .map(|line| line.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Asserts that 80x24 shows every word that a much larger window does.
    fn fits(&mut self) {
        self.frontend.resize(240, 70);
        let roomy = self.screen();
        self.frontend.resize(80, 24);
        let screen = self.screen();
        let words = roomy.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
        let lost: Vec<_> = words.filter(|word| !screen.contains(word)).collect();
        assert!(lost.is_empty(), "{lost:?} do not fit\n{screen}");
    }

    /// Asserts that the smallest window, and a narrow one, show the game's whole message.
    #[track_caller]
    fn says_it_all_in_small_windows(&mut self) {
        for (cols, rows) in [(30, 12), (40, 24), (60, 20)] {
            self.frontend.resize(cols, rows);
            for notice in self.app().play().notices(&self.app().cx) {
                let said = self.app().cx.text.say(&notice.message);
                self.sees(&said);
            }
        }
        self.frontend.resize(80, 24);
    }

    /// Asserts that `text` is on the screen, wherever its lines break.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let flowed = screen.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(flowed.contains(text), "no {text:?} in\n{screen}");
        self
    }

    /// Opens the menu, and clicks each of the `rows` in turn.
    fn menu(&mut self, rows: &[&str]) -> &mut Self {
        rows.iter().fold(self.keys("m"), |player, row| player.click_on(row))
    }

    /// A player who has won before, and so is shown scores and offered no lesson.
    fn experienced(mut self) -> Self {
        let mut wins = crate::game::history::stats::tests::history("ww");
        wins.iter_mut().for_each(|win| win.spec = crate::core::tests::spec(5, 5, 5));
        crate::store::tests::add_summaries(&mut self.store, &wins);
        self
    }
}

/// A small game, with kitty's pictures forced on.
pub(super) fn with_kitty() -> Frontend {
    Player::new(Settings { graphics: Graphics::Kitty, ..Settings::default() }, game(&SMALL))
        .frontend
}
