//! Keeps a key that bounces, or is held down, from confirming its own warning.
//!
//! A terminal reports no releases. The first repeat of a held key looks like a second press, so a
//! second press waits a moment, and is dropped if the same key comes yet again.

use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;

/// No finger presses twice in less.
const BOUNCE: Duration = Duration::from_millis(40);
/// A held key repeats in less.
const REPEAT: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub(super) struct RepeatGuard {
    /// The last key, and when it came.
    last: Option<(KeyEvent, Instant)>,
    state: KeyState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum KeyState {
    #[default]
    Delivered,
    /// The last key is a second press, unless it repeats.
    Waiting,
    Dropped,
}

impl RepeatGuard {
    /// Tells whether `key` may act now. `is_warned` says that a second press would lose something.
    pub(super) fn admits(&mut self, key: KeyEvent, at: Instant, is_warned: bool) -> bool {
        let least_gap = if self.state == KeyState::Delivered { BOUNCE } else { REPEAT };
        self.state = match self.last {
            Some((last, then)) if is_warned && last == key => {
                if at - then < least_gap {
                    KeyState::Dropped
                } else {
                    KeyState::Waiting
                }
            }
            _ => KeyState::Delivered,
        };
        self.last = Some((key, at));
        self.state == KeyState::Delivered
    }

    /// When the key that waits may act.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let (_, at) = self.last?;
        (self.state == KeyState::Waiting).then_some(at + REPEAT)
    }

    /// Gives the key that waits, if its time has passed by `now` or `next` is another input.
    pub(super) fn release(&mut self, now: Instant, next: Option<KeyEvent>) -> Option<KeyEvent> {
        let (key, _) = self.last?;
        if now < self.deadline()? && next == Some(key) {
            return None;
        }
        self.state = KeyState::Delivered;
        Some(key)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;

    /// How many times a key acts when it comes at these milliseconds, and its first press warns.
    fn acts(times: &[u64]) -> usize {
        let (key, start) = (KeyEvent::from(KeyCode::Char(' ')), Instant::now());
        let mut guard = RepeatGuard::default();
        let mut count = 0;
        for &ms in times {
            let at = start + Duration::from_millis(ms);
            count += usize::from(guard.release(at, Some(key)).is_some());
            count += usize::from(guard.admits(key, at, count == 1));
        }
        count + usize::from(guard.release(start, None).is_some())
    }

    #[test]
    fn only_a_press_of_its_own_is_a_second_press() {
        assert_eq!(acts(&[0, 150]), 2);
        assert_eq!(acts(&[0, 5]), 1, "a bounce");
        assert_eq!(acts(&[0, 500, 530, 560]), 1, "a held key");
        assert_eq!(acts(&[0, 500, 590, 680, 770]), 1, "a held key that repeats slowly");
        assert_eq!(acts(&[0, 500, 530, 900]), 2, "a press after a held key");
    }
}
