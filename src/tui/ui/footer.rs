//! The lines under a board or a list: a message, and the keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::area::{extent, middle, row};
use super::canvas::Canvas;
use super::style::ink;
use crate::files::config::{Action, Direction, KeyName, hint_for};
use crate::message::{Label, Message, label};
use crate::tui::app::{Context, Notice, Target, Tone};

/// A key and what it does. A click on it does the same.
pub(super) struct Hint {
    keys: String,
    label: &'static str,
    /// What a click does; with two, on the first key and on the rest.
    actions: Vec<Action>,
}

impl Hint {
    /// The first key bound to `action`, with its word from the table of bindings.
    pub(super) fn of(cx: &Context, action: Action) -> Self {
        let label = cx.text.word(hint_for(action));
        Self { keys: cx.key_label(action), label, actions: vec![action] }
    }

    /// The same, with a word that says more of what it does here.
    pub(super) fn worded(cx: &Context, action: Action, label: Label) -> Self {
        Self { label: cx.text.word(label), ..Self::of(cx, action) }
    }

    /// Keys that work in every list, whatever is bound.
    fn fixed(cx: &Context, keys: &[(KeyName, Action)], label: Label) -> Self {
        Self {
            keys: keys.iter().map(|key| cx.text.show(&key.0.shown())).collect(),
            label: cx.text.word(label),
            actions: keys.iter().map(|key| key.1).collect(),
        }
    }

    pub(super) fn moving(cx: &Context) -> Self {
        let moves = Direction::ALL.map(Action::Move);
        let keys = cx.key_sets(&moves).into_iter().next().unwrap_or_default();
        Self { keys, actions: Vec::new(), ..Self::of(cx, moves[0]) }
    }

    pub(super) fn digits(cx: &Context, label: Label) -> Self {
        Self { keys: cx.text.word(label!("key.digits")).to_owned(), ..Self::fixed(cx, &[], label) }
    }

    pub(super) fn up_down(cx: &Context, label: Label) -> Self {
        let [up, down] = [Direction::Up, Direction::Down].map(Action::Move);
        Self::fixed(cx, &[(KeyName::Up, up), (KeyName::Down, down)], label)
    }

    pub(super) fn left_right(cx: &Context, label: Label) -> Self {
        let [left, right] = [Direction::Left, Direction::Right].map(Action::Move);
        Self::fixed(cx, &[(KeyName::Left, left), (KeyName::Right, right)], label)
    }

    pub(super) fn enter(cx: &Context, label: Label) -> Self {
        Self::fixed(cx, &[(KeyName::Enter, Action::Choose)], label)
    }

    /// The keys of a list whose rows each start something.
    pub(super) fn for_starting(cx: &Context) -> Vec<Self> {
        let (choose, start) = (label!("hint.choose"), label!("practice.start"));
        vec![Self::up_down(cx, choose), Self::enter(cx, start), Self::back(cx)]
    }

    pub(super) fn back(cx: &Context) -> Self {
        Self::fixed(cx, &[(KeyName::Esc, Action::Back)], label!("hint.back"))
    }
}

/// What a screen wants under it, and where.
pub(super) struct Footer {
    area: Rect,
    /// The highest line that a notice too long for `area` may cover, on a screen with a limit.
    ceiling: Option<u16>,
    pub(super) notices: Vec<Notice>,
    hints: Vec<Hint>,
}

impl Footer {
    pub(super) fn new(area: Rect, hints: Vec<Hint>) -> Self {
        Self { area, ceiling: None, notices: Vec::new(), hints }
    }

    pub(super) fn saying(self, notices: impl IntoIterator<Item = Notice>) -> Self {
        Self { notices: notices.into_iter().collect(), ..self }
    }

    /// Leaves out the notices, all but the first, that would cover anything above line `y`.
    pub(super) fn below(self, y: u16) -> Self {
        Self { ceiling: Some(y), ..self }
    }

    /// The hints take the last line, unless the notices need that too. A click on the notices
    /// then stands for the first hint, so that the mouse is never stuck.
    pub(super) fn draw(mut self, canvas: &mut Canvas<'_>) {
        let (mut area, bottom) = (self.area, canvas.area.height);
        let mut lines = canvas.notice_lines(&self.notices, area.width);
        // The later notices matter less than the board that they would cover.
        while self.notices.len() > 1
            && extent(lines.len()) > bottom - self.ceiling.unwrap_or(0).min(bottom)
        {
            self.notices.pop();
            lines = canvas.notice_lines(&self.notices, area.width);
        }
        let needed = extent(lines.len());
        if needed > area.height {
            let y = bottom.saturating_sub(needed).min(area.y);
            area = Rect { y, height: bottom - y, ..area };
            // Under a board, half of a stacked column number would read as another number.
            canvas.wipe(Rect { y: self.ceiling.unwrap_or(y).min(y), ..canvas.area });
        }
        if needed < area.height {
            draw_hints(canvas, row(area, area.height - 1), self.hints);
        } else if let Some(&action) = self.hints.first().and_then(|hint| hint.actions.first()) {
            canvas.hit(area, Target::Key(action));
        }
        let mut y = area.y;
        for notice in &self.notices {
            let height =
                extent(canvas.notice_lines(std::slice::from_ref(notice), area.width).len());
            if let Some(action) = notice.action {
                canvas.hit(Rect { y, height, ..area }, Target::Key(action));
            }
            y += height;
        }
        canvas.lines(area, lines);
    }
}

/// A whole screen that has nothing to show yet but `reason`.
pub(super) fn draw_placeholder(canvas: &mut Canvas<'_>, reason: Message) -> Footer {
    canvas.notices_in_middle(&[Tone::Quiet.say(reason)]);
    Footer::new(row(canvas.area, canvas.area.height - 1), vec![Hint::back(canvas.cx)])
}

/// In a narrow window hints are dropped from the end, but the last two stay, as they lead out.
fn draw_hints(canvas: &mut Canvas<'_>, area: Rect, mut hints: Vec<Hint>) {
    let width = |hint: &Hint| hint.keys.width() + 1 + hint.label.width();
    let total = |hints: &[Hint], gap: usize| {
        extent(hints.iter().map(|hint| width(hint) + gap).sum::<usize>().saturating_sub(gap))
    };
    hints.retain(|hint| !hint.keys.is_empty());
    while total(&hints, 2) > area.width {
        hints.remove(hints.len().saturating_sub(3));
    }
    let gap = if total(&hints, 3) <= area.width { 3 } else { 2 };
    let mut x = middle(area, total(&hints, gap)).x;
    for hint in hints {
        let place = Rect { x, width: extent(width(&hint)), ..area };
        let keys = Span::styled(hint.keys, ink(canvas.colours.text).bold());
        let label = Span::styled(hint.label, ink(canvas.colours.dim));
        canvas.paint(place, Line::from(vec![keys, " ".into(), label]));
        for (skipped, action) in (0..).zip(hint.actions) {
            canvas.hit(
                Rect { x: x + skipped, width: place.width - skipped, ..place },
                Target::Key(action),
            );
        }
        x = place.right() + extent(gap);
    }
}
