//! The lines of the help pages: which actions share a line, and what it says of them.

use super::Action::{self, *};
use super::Direction::{Down, Left, Right, Up};
use crate::message::{Label, label};

/// Which screen a help page explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpTopic {
    Game,
    Review,
    Analysis,
}

/// A line with no action is for the digits, which cannot be rebound.
pub(crate) type HelpLine = (&'static [Action], Label);

impl HelpTopic {
    pub(crate) fn columns(self) -> [&'static [HelpLine]; 2] {
        match self {
            Self::Game => GAME,
            Self::Review => REVIEW,
            Self::Analysis => ANALYSIS,
        }
    }
}

const GAME: [&[HelpLine]; 2] = [
    &[
        (&[Move(Left), Move(Down), Move(Up), Move(Right)], label!("help.move")),
        (&[Pick], label!("help.pick")),
        (&[Flag], label!("help.flag")),
        (&[], label!("help.repeat")),
        (&[Jump(Left), Jump(Down), Jump(Up), Jump(Right)], label!("help.jump")),
        (&[Edge(Left), Edge(Right)], label!("help.sides")),
        (&[Edge(Up), Edge(Down)], label!("help.ends")),
        (&[NextNumber], label!("help.next_number")),
        (&[PreviousNumber], label!("help.previous_number")),
        (&[GoTo], label!("help.go_to")),
        (&[Race], label!("race.help")),
        (&[Analyse], label!("analysis_help.analyse")),
    ],
    &[
        (&[New, Restart], label!("help.new")),
        (&[Again], label!("help.again")),
        (&[Continue], label!("help.continue")),
        (&[Tip], label!("help.tip")),
        (&[Odds], label!("help.odds")),
        (&[Undo], label!("help.undo")),
        (&[Review], label!("help.review")),
        (&[Code], label!("help.code")),
        (&[Pause], label!("help.pause")),
        (&[Menu], label!("help.menu")),
        (&[Help], label!("help.help")),
        (&[Quit], label!("help.quit")),
    ],
];

const REVIEW: [&[HelpLine]; 2] = [
    &[
        (&[PlayOrStop], label!("help.play")),
        (&[Move(Left), Move(Right)], label!("hint.step")),
        (&[Move(Up), Move(Down)], label!("hint.speed")),
        (&[NextMistake], label!("help.next_mistake")),
        (&[PreviousMistake], label!("help.last_mistake")),
        (&[Jump(Left), Jump(Right)], label!("help.signs")),
        (&[Edge(Left), Edge(Right)], label!("help.start_and_end")),
        (&[FewestClicks], label!("clicks.help")),
    ],
    &[
        (&[Explain], label!("review.help_why")),
        (&[Odds], label!("help.odds")),
        (&[NextIdleClick], label!("report_page.next_idle")),
        (&[ShowReport], label!("report_page.help_turn")),
        (&[TakeOver], label!("help.take_over")),
        (&[Race], label!("race.help")),
        (&[Analyse], label!("analysis_help.analyse")),
        (&[Back], label!("hint.back")),
    ],
];

const ANALYSIS: [&[HelpLine]; 2] = [
    &[
        (&[Move(Left), Move(Down), Move(Up), Move(Right)], label!("help.move")),
        (&[GoTo], label!("help.go_to")),
        (&[Flag], label!("hint.flag")),
        (&[Undo], label!("help.undo")),
        (&[Resize], label!("analysis_help.size")),
        (&[Clear], label!("analysis_help.clear")),
    ],
    &[
        (&[Explain], label!("analysis_help.why")),
        (&[NextNumber], label!("analysis_help.next")),
        (&[Odds], label!("analysis_help.odds")),
        (&[TakeOver], label!("help.take_over")),
        (&[Code], label!("analysis_help.copy")),
        (&[Back], label!("hint.back")),
    ],
];
