//! The lines under a board or a list: a message, and the keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, extent, ink, middle, row};
use crate::app::{App, Notice, Target};
use crate::config::{Action, Direction};
use crate::message::{Label, label};

/// A key and what it does. A click on it does the same.
pub(super) struct Hint {
    keys: String,
    label: Label,
    /// What a click does; with two, on the first key and on the rest.
    actions: Vec<Action>,
}

impl Hint {
    /// The first key bound to `action`. `label` is a key of the catalogue.
    pub(super) fn bound(app: &App, action: Action, label: Label) -> Self {
        Self { keys: app.key_label(action), label, actions: vec![action] }
    }

    /// Keys that work in every list, whatever is bound.
    pub(super) fn fixed(app: &App, keys: &[Label], actions: &[Action], label: Label) -> Self {
        Self {
            keys: keys.iter().map(|&key| app.text.word(key)).collect(),
            label,
            actions: actions.to_vec(),
        }
    }

    pub(super) fn moving(app: &App) -> Self {
        let keys = app.key_sets(&Direction::ALL.map(Action::Move)).into_iter().next();
        Self { keys: keys.unwrap_or_default(), label: label!("hint.move"), actions: Vec::new() }
    }

    pub(super) fn up_down(app: &App, label: Label) -> Self {
        Self::fixed(
            app,
            &[label!("key.up"), label!("key.down")],
            &[Action::Move(Direction::Up), Action::Move(Direction::Down)],
            label,
        )
    }

    pub(super) fn left_right(app: &App, label: Label) -> Self {
        Self::fixed(
            app,
            &[label!("key.left"), label!("key.right")],
            &[Action::Move(Direction::Left), Action::Move(Direction::Right)],
            label,
        )
    }

    pub(super) fn enter(app: &App, label: Label) -> Self {
        Self::fixed(app, &[label!("key.enter")], &[Action::Pick], label)
    }

    pub(super) fn back(app: &App) -> Self {
        Self::fixed(app, &[label!("key.esc")], &[Action::Menu], label!("hint.back"))
    }
}

/// The hints take the last line of `area`, unless the notices need that too.
/// A click on those then stands for the first hint, so that the mouse is never stuck.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, notices: &[Notice], hints: Vec<Hint>) {
    draw_within(canvas, area, area.y, notices, hints);
}

/// The same, but notices that are too long for `area` may cover the lines above it, from `top`.
pub(super) fn draw_within(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    top: u16,
    notices: &[Notice],
    hints: Vec<Hint>,
) {
    let lines = canvas.notice_lines(notices, area.width);
    if extent(lines.len()) > area.height {
        let y = canvas.area.height.saturating_sub(extent(lines.len())).max(top).min(area.y);
        area = Rect { y, height: canvas.area.height.saturating_sub(y), ..area };
        // All of it goes, as half of a stacked column number would read as another number.
        canvas.wipe(Rect { y: top, ..canvas.area });
    }
    if extent(lines.len()) < area.height {
        draw_hints(canvas, row(area, area.height - 1), hints);
    } else if let Some(&action) = hints.first().and_then(|hint| hint.actions.first()) {
        canvas.hit(area, Target::Key(action));
    }
    canvas.lines(area, lines);
}

/// In a narrow window hints are dropped from the end, but for the last two: they lead out.
pub(super) fn draw_hints(canvas: &mut Canvas<'_>, area: Rect, mut hints: Vec<Hint>) {
    let text = &canvas.app.text;
    let width = |hint: &Hint| hint.keys.width() + 1 + text.word(hint.label).width();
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
        let label = Span::styled(text.word(hint.label), ink(canvas.colours.dim));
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
