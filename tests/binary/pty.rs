//! The binary in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home};
use crate::stand_in::{Model, StandIn};

/// Only a hung program waits this long; no test measures time.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub stand_in: StandIn,
    /// Whether questions are answered as soon as they are read.
    pub is_answering: bool,
    child: Box<dyn Child + Send + Sync>,
    modes_before: String,
}

pub fn spawn(
    home: &Home,
    words: &[&str],
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>, String) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = format!("{:?}", pty.master.get_termios());
    let mut command = CommandBuilder::new(words[0]);
    command.args(&words[1..]);
    command.cwd(home.path(""));
    command.env_clear();
    home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    (pty.master, pty.slave.spawn_command(command).unwrap(), modes)
}

pub fn wait_for<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

impl Terminal {
    /// Starts the binary at 80x24, and waits until it has taken the screen.
    pub fn start(home: &Home, args: &str) -> Self {
        Self::run(
            home,
            Model::TextOnly,
            &[BINARY].into_iter().chain(args.split_whitespace()).collect::<Vec<_>>(),
        )
    }

    /// The same for a script, run with job control, in which `$0` is the binary.
    pub fn in_shell(home: &Home, script: &str) -> Self {
        Self::of_model(home, Model::TextOnly, script)
    }

    /// The same in a terminal of any model. Nothing has been answered yet.
    pub fn of_model(home: &Home, model: Model, script: &str) -> Self {
        Self::run(home, model, &["/bin/sh", "-mc", script, BINARY])
    }

    fn run(home: &Home, model: Model, words: &[&str]) -> Self {
        let (master, child, modes_before) = spawn(home, words);
        let (sender, output) = mpsc::channel();
        let mut reader = master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let keyboard = master.take_writer().unwrap();
        let stand_in = StandIn::new(model, vt100::Parser::new(side(24), side(80), 0));
        let mut terminal =
            Self { master, keyboard, output, stand_in, is_answering: false, child, modes_before };
        terminal.until("a first frame", |screen| {
            screen.alternate_screen() && !screen.contents().trim().is_empty()
        });
        terminal.is_answering = true;
        terminal
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.resize_to(PtySize { rows, cols, ..PtySize::default() })
    }

    pub fn resize_to(&mut self, size: PtySize) -> &mut Self {
        self.stand_in.text.screen_mut().set_size(side(size.rows), side(size.cols));
        self.master.resize(size).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        self.until_shown(what, |stand_in| holds(stand_in.text.screen()))
    }

    #[track_caller]
    pub fn until_shown(&mut self, what: &str, holds: impl Fn(&StandIn) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.stand_in) {
            self.send_answers();
            let Ok(bytes) =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("never saw {what}:\n{}", self.stand_in.text.screen().contents());
            };
            self.stand_in.process(&bytes);
        }
        self
    }

    fn send_answers(&mut self) {
        if self.is_answering {
            // The program may have ended.
            self.keyboard.write_all(std::mem::take(&mut self.stand_in.answers).as_bytes()).ok();
        }
    }

    fn read_waiting_output(&mut self) {
        while let Ok(bytes) = self.output.try_recv() {
            self.stand_in.process(&bytes);
        }
        self.send_answers();
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits until the terminal is as it was before the start.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("the shell's screen", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !has_mouse
                && !screen.bracketed_paste()
        });
        wait_for("cooked mode", || {
            self.send_answers();
            (format!("{:?}", self.master.get_termios()) == self.modes_before).then_some(())
        });
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        let status = wait_for("the exit", || {
            self.read_waiting_output();
            self.child.try_wait().unwrap()
        });
        status.exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal(Signal::KILL).child.wait().ok();
        }
    }
}
