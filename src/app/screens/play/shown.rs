//! What the screen of a game shows: the board, and the lines under it.

use super::Play;
use crate::app::{Context, Emphasis, KeyMode, Notice, Scene, Tone, Win};
use crate::config::Action;
use crate::core::Pos;
use crate::game::{Record, Scores, Summary, Verdict};
use crate::message::{Message, msg};
use crate::text::session as wording;
use crate::text::{logic, phrases, records, sharing};

impl Play {
    pub(crate) fn scene(&self) -> Scene<'_> {
        let is_record = self.position.record.is_some_and(Record::is_set);
        Scene {
            win: Win { is_record, wave: self.position.wave },
            ..self.pane.scene(self.game().view(), self.game().field(), self.safe_cells())
        }
    }

    /// The scores, once the game is over.
    pub(crate) fn scores(&self) -> Option<Scores> {
        self.session.scores()
    }

    pub(crate) fn is_dealing(&self) -> bool {
        self.deal.is_some()
    }

    pub(crate) fn is_typing_place(&self) -> bool {
        self.pane.key_mode() == KeyMode::Typing
    }

    pub(crate) fn has_more_tip(&self) -> bool {
        self.pane.tip.has_more()
    }

    /// Whether the tip key has something to say of how the game was lost.
    pub(crate) fn can_explain_loss(&self) -> bool {
        self.game().is_over() && !self.pane.tip.is_empty()
    }

    pub(crate) fn is_explaining_loss(&self) -> bool {
        self.game().is_over() && self.pane.tip.is_open()
    }

    /// The cells that the tip points at.
    #[cfg(test)]
    pub(crate) fn emphasis(&self) -> Vec<(Pos, Emphasis)> {
        self.pane.tip.emphasis()
    }

    /// The marked start, or the cell that was safe before a loss.
    fn safe_cells(&self) -> Vec<(Pos, Emphasis)> {
        let view = self.game().view();
        let mut cells = Vec::new();
        if view.is_untouched()
            && let Some(start) = self.game().origin.start
        {
            cells.push((start, Emphasis::Safe));
        }
        // A flag on the safe cell is already shown as wrong.
        if let Some(missed) = self.position.verdict.and_then(Verdict::missed)
            && view.cell(missed).is_unflagged()
        {
            cells.push((missed, Emphasis::Safe));
        }
        cells
    }

    /// What the lines under the board say.
    pub(crate) fn notices(&self, cx: &Context) -> Vec<Notice> {
        if let Some(typing) = self.pane.typing_notice() {
            return vec![typing];
        }
        if let Some(tip) = self.pane.tip.notice() {
            return vec![tip];
        }
        if self.game().is_over() {
            return self.ending();
        }
        let mut notices = Vec::from_iter(self.status());
        let awaits_first_pick = !(self.game().has_started()
            || self.is_dealing()
            || self.session.deal_failure().is_some());
        if awaits_first_pick && let super::Offer::Unfinished(game) = &self.offer {
            notices.push(Tone::Plain.say(offer(game, cx)));
        }
        if self.offers_lesson() {
            let key = cx.key_label(Action::StartLesson);
            notices.push(Tone::Quiet.say(msg!("lessons_page.offer", key = key)));
        }
        notices
    }

    fn status(&self) -> Option<Notice> {
        if let Some(deal) = &self.deal {
            let done = phrases::percent(deal.percent().into(), 0);
            Some(Tone::Plain.say(msg!("deal.progress", done = done)))
        } else if let Some(failure) = self.session.deal_failure() {
            Some(Tone::Warning.say(logic::offer(failure)))
        } else if let Some(odds) = self.pane.odds_notice() {
            Some(odds)
        } else {
            let welcome = self.game().view().is_untouched().then(|| phrases::welcome(self.game()));
            let sentences = [sharing::about_time_to_beat(self.game()), welcome];
            sentences.into_iter().flatten().reduce(Message::then).map(|all| Tone::Quiet.say(all))
        }
    }

    fn ending(&self) -> Vec<Notice> {
        let game = self.game();
        let tone = if game.is_won() { Tone::Good } else { Tone::Bad };
        let result = [self.position.needed.outcome(game), sharing::about_time_to_beat(game)];
        let lines = [
            result.into_iter().flatten().reduce(Message::then).map(|all| tone.say(all)),
            wording::about_ending(game, self.position.verdict).map(|why| Tone::Plain.say(why)),
            self.position.record.map(|record| {
                let tone =
                    if matches!(record, Record::Missed(_)) { Tone::Plain } else { Tone::Warning };
                tone.say(records::record(record))
            }),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn offer(game: &Summary, cx: &Context) -> Message {
    msg!(
        "store.offer",
        key = cx.key_label(Action::Continue),
        board = phrases::dimensions(game.spec),
        time = phrases::clock(game.state.time_ms)
    )
}
