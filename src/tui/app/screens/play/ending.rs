//! The end of a game: what the store adds to it, and what is said under the board.

use super::Play;
use crate::derived;
use crate::files::config::Action;
use crate::game::{MoveKind, WinNews};
use crate::message::{Message, msg};
use crate::store::{GameFilter, Store};
use crate::text::{lessons, phrases, race, records, session as wording};
use crate::tui::app::{Calendar, Context, Notice, Tone};

/// After a loss among this many first games, a newcomer is offered the first lesson again.
const FIRST_GAMES: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    pub(super) news: Option<WinNews>,
    /// Whether the player has won enough for scores to mean something to them.
    pub(super) knows_scores: bool,
    /// The lesson to offer: the first to a newcomer who has lost, or the next after a lesson's game.
    pub(super) lesson: Option<usize>,
    pub(super) offers_fair: bool,
}

impl Ending {
    pub(super) fn find(
        store: &mut Store,
        now: Calendar,
        lesson_before: Option<usize>,
        could_be_fair: bool,
    ) -> Self {
        let news = derived::score_current(store, now.today);
        let wins = store.history().wins().unwrap_or_default();
        let is_learning = lesson_before.is_some() || wins <= 1;
        let next = is_learning
            .then(|| derived::practice_log(store, now.local_day).next_lesson())
            .flatten();
        let has_just_begun = store
            .history()
            .totals()
            .is_ok_and(|totals| GameFilter::default().count(&totals) <= FIRST_GAMES);
        let lesson = next.filter(|&index| {
            // A lesson's game may have been left and resumed, so a first win leads on too.
            let is_first_win = wins == 1 && news.is_some();
            lesson_before.is_some()
                || if index == 0 { wins == 0 && has_just_begun } else { is_first_win }
        });
        // It is said once, so not where the lesson takes its line.
        let offers_fair = could_be_fair && lesson.is_none() && derived::should_offer_fair(store);
        Self { news, knows_scores: wins > 1, lesson, offers_fair }
    }
}

/// What the lines under the board say once the game is over.
pub(super) fn notices(play: &Play, cx: &Context) -> Vec<Notice> {
    let (game, ending) = (play.game(), play.position.ending);
    let tone = if game.is_won() { Tone::Good } else { Tone::Bad };
    // What the board needed is put in words that a newcomer has not met.
    let outcome = match play.next_lesson() {
        Some(_) => phrases::outcome(game),
        None => play.position.needed.outcome(game),
    };
    let result = [outcome, wording::forgiven(game), game.race().map(race::result)];
    let result = result.into_iter().flatten().reduce(Message::then).map(|all| tone.say(all));
    let why = wording::about_ending(game, play.position.verdict);

    if let Some(race) = game.race() {
        let more = if game.is_won() { race::turning_points(&race.splits()) } else { why };
        return result.into_iter().chain(more.map(|more| Tone::Plain.say(more))).collect();
    }
    if let Some(lesson) = play.next_lesson() {
        let offer = lesson_offer(lesson, cx);
        // After a chord, the result itself says that a flag was wrong.
        let was_pick = game.moves().last().is_some_and(|last| last.step.kind == MoveKind::Pick);
        return match why.filter(|_| !game.is_won() && was_pick) {
            // There is room for two lines, and why it was lost matters more than where.
            Some(why) => vec![Notice {
                message: msg!("end.lost_briefly").then(why).then(offer.message),
                ..offer
            }],
            None => result.into_iter().chain([offer]).collect(),
        };
    }
    if ending.offers_fair {
        // The board shows which mine it was, and the offer must not be the line that has no room.
        let offer = Tone::Warning.say(msg!("guesses.offer")).clicked_for(Action::Menu);
        return vec![
            tone.say(why.into_iter().fold(msg!("end.lost_briefly"), Message::then)),
            offer,
        ];
    }
    let news_tone = if play.is_record() { Tone::Warning } else { Tone::Plain };
    let news = ending.news.and_then(records::win_news).map(|news| news_tone.say(news));
    [result, why.map(|why| Tone::Plain.say(why)), news].into_iter().flatten().collect()
}

fn lesson_offer(lesson: usize, cx: &Context) -> Notice {
    let key = cx.key_label(Action::Practise);
    let offer = match lesson {
        0 => msg!("lessons_page.offer", key = key),
        _ => msg!("lessons_page.offer_next", key = key, title = lessons::numbered_title(lesson)),
    };
    Tone::Warning.say(offer).clicked_for(Action::Practise)
}
