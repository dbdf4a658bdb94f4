//! A held key on a scrolling board changes more pictures than a terminal can draw in time.
//! Text tiles then stand in until the key is let go.

use std::time::{Duration, Instant};

use crossterm::event::Event;

/// A key that comes again within this time is held, and one that does not has been let go.
const LONGEST_REPEAT: Duration = Duration::from_millis(150);

#[derive(Debug, Default)]
pub(in crate::tui::terminal) struct HeldKey {
    /// The last key or mouse report, and when it came. A turning wheel counts as a held key.
    last: Option<(Event, Instant)>,
    is_repeat: bool,
    is_showing_text: bool,
}

impl HeldKey {
    pub(in crate::tui::terminal) fn note(&mut self, event: &Event, arrived: Instant) {
        self.is_repeat = self
            .last
            .as_ref()
            .is_some_and(|(last, then)| last == event && arrived < *then + LONGEST_REPEAT);
        self.last = (!event.is_paste()).then(|| (event.clone(), arrived));
    }

    /// Tells whether a frame drawn `now` must have text tiles. `is_slow` tells whether its pictures
    /// would take too long, and is asked only while a key is held.
    pub(in crate::tui::terminal) fn needs_text(
        &mut self,
        now: Instant,
        is_slow: impl FnOnce() -> bool,
    ) -> bool {
        let is_recent = self.let_go_at().is_some_and(|end| now < end);
        self.is_showing_text = is_recent && (self.is_showing_text || (self.is_repeat && is_slow()));
        self.is_showing_text
    }

    /// When the pictures are due back, if text stands in for them.
    pub(in crate::tui::terminal) fn deadline(&self) -> Option<Instant> {
        self.let_go_at().filter(|_| self.is_showing_text)
    }

    fn let_go_at(&self) -> Option<Instant> {
        self.last.as_ref().map(|(_, arrived)| *arrived + LONGEST_REPEAT)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;

    #[test]
    fn text_stands_in_only_from_a_slow_repeat_until_the_key_is_let_go() {
        let (start, mut held) = (Instant::now(), HeldKey::default());
        let at = |ms: u64| start + Duration::from_millis(ms);
        let mut press = |key: KeyCode, ms: u64, is_slow: bool| {
            held.note(&Event::Key(key.into()), at(ms));
            held.needs_text(at(ms), || is_slow)
        };
        assert!(!press(KeyCode::Left, 0, true));
        assert!(!press(KeyCode::Right, 30, true), "another key");
        assert!(!press(KeyCode::Right, 500, true), "a press of its own");
        assert!(!press(KeyCode::Right, 530, false));
        assert!(press(KeyCode::Right, 560, true));
        assert!(press(KeyCode::Right, 590, false));
        assert_eq!(held.deadline(), Some(at(740)));
        assert!(!held.needs_text(at(740), || true));
        assert_eq!(held.deadline(), None);
    }
}
