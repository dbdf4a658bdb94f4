//! What a session reports, in words, for the full screen and plain mode alike.

use super::advice::{self, Page};
use super::records;
use crate::deal::FirstPick;
use crate::game::{Game, Guesses, Help, MoveResult, Verdict, Warning};
use crate::message::{Message, msg};

pub(crate) fn warning(warning: Warning) -> Message {
    match warning {
        Warning::CellIsFlagged => msg!("confirm.flagged"),
        Warning::BecomesAssisted(help) => {
            let help = match help {
                Help::Tip => msg!("confirm.tip"),
                Help::Odds => msg!("confirm.odds"),
                Help::Undo => msg!("confirm.undo"),
                Help::Review => msg!("confirm.review"),
            };
            msg!("confirm.assist", help = help)
        }
        Warning::WinIsTakenBack => msg!("confirm.unwin"),
        Warning::IsNoLongerRanked => msg!("ranked.confirm_pause"),
        Warning::StartsOver => msg!("confirm.again"),
    }
}

/// What the player must be told of a move that did not simply happen.
pub(crate) fn about_move(result: MoveResult) -> Option<Message> {
    match result {
        MoveResult::OffStart => Some(msg!("confirm.off_start")),
        MoveResult::Played { fell_back } => fell_back.map(super::logic::fell_back),
        MoveResult::NoBoardFound | MoveResult::Ignored | MoveResult::NeedsDeal(_) => None,
    }
}

/// What follows the result of a game: why a win sets no record, or what a loss is put down to.
pub(crate) fn about_ending(game: &Game, fatal: Option<Verdict>) -> Option<Message> {
    if game.is_won() {
        return game.no_record().map(records::no_record);
    }
    if fatal?.cause_in(game) != fatal?.loss_cause() {
        return Some(msg!("guesses.seen_before_undo"));
    }
    match fatal? {
        Verdict::Needless { safe, .. } if game.origin.guesses == Guesses::Strict => {
            Some(msg!("guesses.punished", place = safe))
        }
        verdict => advice::why_lost(verdict),
    }
}

/// How many guesses were forgiven in a game that is over. After a loss, none is no news.
pub(crate) fn forgiven(game: &Game) -> Option<Message> {
    match game.forgiven()? {
        0 => game.is_won().then(|| msg!("guesses.none_forgiven")),
        count => Some(msg!("guesses.forgiven", count = count)),
    }
}

/// What sets a game apart that has yet to begin, for a player who has `asked` for a rule for guesses.
pub(crate) fn before_start(game: &Game, asked: Guesses) -> Vec<Message> {
    let goal = game.rival.as_ref().map(|rival| super::race::goal(rival, game.spec()));
    let is_fixed =
        asked != Guesses::Luck && game.layout().is_some() && game.origin.guesses == Guesses::Luck;
    goal.into_iter().chain(is_fixed.then(|| msg!("guesses.fixed"))).collect()
}

/// A tip's pages, and the one that the player has reached.
#[derive(Debug)]
pub(crate) struct TipPages {
    pages: Vec<Page>,
    current: usize,
}

impl TipPages {
    pub(crate) fn new(pages: Vec<Page>) -> Self {
        Self { pages, current: 0 }
    }

    pub(crate) fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    pub(crate) fn has_more(&self) -> bool {
        self.current + 1 < self.pages.len()
    }

    pub(crate) fn is_on_first(&self) -> bool {
        self.current == 0
    }

    pub(crate) fn rewind(&mut self) {
        self.current = 0;
    }

    /// Goes to the next page. The last one stays.
    pub(crate) fn turn(&mut self) {
        self.current += usize::from(self.has_more());
    }
}

/// What to know before the first pick.
pub(crate) fn welcome(game: &Game) -> Message {
    match (game.plan(), game.origin.start) {
        (Some(plan), _) if plan.dealing.is_no_guess() => {
            super::logic::welcome(plan.dealing.grade())
        }
        (Some(plan), _) if plan.first_pick != FirstPick::Any => msg!("welcome.safe"),
        (None, Some(start)) => msg!("welcome.start", place = start),
        _ => msg!("welcome.unsafe"),
    }
}
