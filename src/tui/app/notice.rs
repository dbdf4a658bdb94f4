//! Something said under a board or a list.

use std::collections::VecDeque;

use crate::message::Message;
use crate::tui::app::Action;

/// How long a warning stays up after the first key that is pressed while it shows.
const WARNING_MS: u64 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Quiet,
    Plain,
    Warning,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) tone: Tone,
    pub(crate) message: Message,
    /// What a click on it does.
    pub(crate) action: Option<Action>,
}

impl Notice {
    pub(crate) fn clicked_for(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }
}

impl Tone {
    pub(crate) fn say(self, message: Message) -> Notice {
        Notice { tone: self, message, action: None }
    }
}

/// What is said on whichever screen is in front, in place of that screen's own notices.
#[derive(Debug, Default)]
pub(super) struct NoticeQueue {
    /// Shown until the next key.
    notice: Option<Notice>,
    /// Shown one at a time, the oldest first, whenever there is no `notice`.
    warnings: VecDeque<Notice>,
    /// When a key first showed that the player is there to read the oldest warning.
    warning_seen_at: Option<u64>,
}

impl NoticeQueue {
    pub(super) fn shown(&self) -> Option<&Notice> {
        self.notice.as_ref().or(self.warnings.front())
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.warning_seen_at = None;
    }

    pub(super) fn warn(&mut self, message: Message) {
        let warning = Tone::Warning.say(message);
        if self.warnings.back() != Some(&warning) {
            self.warnings.push_back(warning);
        }
        self.notice = None;
    }

    /// A key takes away the notice, or else a warning that there has been time to read.
    pub(super) fn dismiss(&mut self, now_ms: u64) {
        if self.notice.take().is_some() || self.warnings.is_empty() {
            return;
        }
        let seen_at = *self.warning_seen_at.get_or_insert(now_ms);
        if now_ms >= seen_at + WARNING_MS {
            self.warnings.pop_front();
            self.warning_seen_at = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::msg;

    #[test]
    fn a_warning_outlasts_an_absence_a_notice_and_a_later_warning() {
        let mut notices = NoticeQueue::default();
        notices.warn(msg!("file.disk_full"));
        notices.warn(msg!("file.denied"));
        notices.tell(Tone::Plain.say(msg!("file.exists")));
        let shown_after_keys = [11_000, 22_000, 23_000, 28_000, 29_000, 35_000].map(|now_ms| {
            notices.dismiss(now_ms);
            notices.shown().map_or("", |notice| notice.message.key.name())
        });
        let (first, second) = ("file.disk_full", "file.denied");
        assert_eq!(shown_after_keys, [first, first, first, second, second, ""]);
    }
}
