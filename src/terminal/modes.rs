//! Takes the terminal, and gives it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue, style};

use super::{pictures, platform};

/// The exit code of a Rust program that panicked.
const PANIC_CODE: i32 = 101;

static IS_ON_OWN_SCREEN: AtomicBool = AtomicBool::new(false);

pub(super) fn enter(mouse: bool) -> io::Result<()> {
    platform::enter_raw_mode()?;
    queue!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    IS_ON_OWN_SCREEN.store(true, Ordering::SeqCst);
    io::stdout().write_all(platform::MARK_PASTES)?;
    set_mouse(mouse)
}

pub(super) fn set_mouse(wanted: bool) -> io::Result<()> {
    let mut out = io::stdout();
    if wanted {
        queue!(out, EnableMouseCapture)?;
        out.write_all(platform::IGNORE_IDLE_MOTION)?;
    } else {
        // On Windows this fails unless the mouse was on.
        queue!(out, DisableMouseCapture).ok();
    }
    out.flush()
}

/// Failures are ignored: the terminal may be gone, and the rest should still be tried.
pub(super) fn leave() {
    let mut out = io::stdout();
    set_mouse(false).ok();
    out.write_all(platform::STOP_MARKING_PASTES).ok();
    pictures::delete_kitty_images(&mut out).ok();
    queue!(out, EndSynchronizedUpdate, style::ResetColor).ok();
    // Some terminals keep sixels when they change screens. The shell's screen must not be cleared.
    if IS_ON_OWN_SCREEN.swap(false, Ordering::SeqCst) {
        queue!(out, Clear(ClearType::All)).ok();
    }
    queue!(out, LeaveAlternateScreen, cursor::Show).ok();
    out.flush().ok();
    pictures::wait_for_answers();
    platform::leave_raw_mode();
}

/// A panic on any thread ends the program, which would otherwise go on without reading keys.
pub(super) fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that no other thread draws on the shell's screen.
        let _output = io::stdout().lock();
        leave();
        report(panic);
        std::process::exit(PANIC_CODE);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use crate::terminal::painter::Painter;
    use crate::terminal::tests::pictures::with_kitty;

    const IN_CHILD: &str = "PESCAMINES_PANIC_IN_THIS_TEST";

    /// Nothing a user does panics, so the test runs itself in a terminal, and panics there.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_ends_the_program() {
        if std::env::var_os(IN_CHILD).is_some() {
            super::restore_on_panic();
            Painter::new().take_screen(&mut with_kitty()).unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().ok();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env_clear();
        command.env(IN_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).ok();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert_eq!(pty.master.get_termios(), modes_before);
        let output = String::from_utf8_lossy(&output);
        let (before_leaving, after_leaving) = output.split_once("\x1b[?1049l").unwrap();
        assert!(output.contains("\x1b[?1000l") && after_leaving.contains("on purpose"));
        let [sent, deleted] = ["a=t", "d=I"].map(|command| before_leaving.matches(command).count());
        assert!(sent > 0 && deleted == sent, "{sent} images sent, {deleted} deleted");
    }
}
