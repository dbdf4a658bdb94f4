//! Takes the terminal, and gives it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, queue, style};

use super::pictures;
use super::platform::{self, Tty};

/// The exit code of a Rust program that panicked.
const PANIC_CODE: i32 = 101;

static IS_ON_OWN_SCREEN: AtomicBool = AtomicBool::new(false);

pub(super) fn enter(tty: &mut Tty, mouse: bool) -> io::Result<()> {
    // If the program was stopped, the shell has ended raw mode without crossterm knowing.
    disable_raw_mode()?;
    enable_raw_mode()?;
    IS_ON_OWN_SCREEN.store(true, Ordering::SeqCst);
    let mut bytes = platform::MARK_PASTES.to_vec();
    queue!(bytes, EnterAlternateScreen, cursor::Hide)?;
    tty.send(&bytes)?;
    set_mouse(tty, mouse)
}

pub(super) fn set_mouse(tty: &mut Tty, wanted: bool) -> io::Result<()> {
    let mut bytes = Vec::new();
    if wanted {
        queue!(bytes, EnableMouseCapture)?;
        bytes.extend(platform::IGNORE_IDLE_MOTION);
    } else {
        // On Windows this fails unless the mouse was on.
        queue!(bytes, DisableMouseCapture).ok();
    }
    tty.send(&bytes)
}

/// Gives the shell its screen back. Raw mode stays on, since answers may still have to be read.
pub(super) fn leave_screen(tty: &mut Tty) -> io::Result<()> {
    restoring_bytes().map_or(Ok(()), |bytes| tty.send_last(&bytes))
}

/// A failure is ignored: the terminal may be gone.
pub(super) fn leave_raw_mode() {
    disable_raw_mode().ok();
}

/// `None` if the shell has its screen already, which must not be cleared.
fn restoring_bytes() -> Option<Vec<u8>> {
    let mut bytes =
        IS_ON_OWN_SCREEN.swap(false, Ordering::SeqCst).then(|| platform::END_PICTURE.to_vec())?;
    queue!(bytes, DisableMouseCapture).ok();
    bytes.extend(platform::STOP_MARKING_PASTES);
    pictures::delete_kitty_images(&mut bytes).ok();
    // Some terminals keep sixels when they change screens.
    queue!(bytes, EndSynchronizedUpdate, style::ResetColor, Clear(ClearType::All)).ok();
    queue!(bytes, LeaveAlternateScreen, cursor::Show).ok();
    Some(bytes)
}

/// A panic on any thread ends the program, which would otherwise go on without that thread's work.
pub(super) fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that no other thread draws on the shell's screen.
        let mut output = io::stdout().lock();
        output.write_all(&restoring_bytes().unwrap_or_default()).ok();
        output.flush().ok();
        leave_raw_mode();
        report(panic);
        std::process::exit(PANIC_CODE);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use crate::tui::terminal::painter::Painter;
    use crate::tui::tests::with_kitty;

    const IN_CHILD: &str = "PESCAMINES_PANIC_IN_THIS_TEST";

    /// Nothing a user does panics, so the test runs itself in a terminal, and panics there.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_ends_the_program() {
        if std::env::var_os(IN_CHILD).is_some() {
            super::restore_on_panic();
            Painter::new()
                .take_screen(&mut with_kitty(), &mut super::Tty::open().unwrap())
                .unwrap();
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
