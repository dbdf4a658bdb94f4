//! The splits of a race, under its two games where there is room for both.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Draw;
use crate::files::config::Action;
use crate::game::{Race, Split};
use crate::message::{Arg, label, msg};
use crate::text::{phrases, race};
use crate::tui::app::screens::splits::SplitsPage;
use crate::tui::app::{Context, Notice, Room, Tone};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{self, FRAME};
use crate::tui::ui::{board, header};

/// The lines that the four splits need beyond those that any board leaves under it.
const EXTRA_LINES: u16 = 2;
/// A narrower half could not hold a name and a time over its board.
const NARROWEST_HALF: u16 = 30;

/// The two halves of `area`, if each holds a whole board.
fn halves(page: &SplitsPage, cx: &Context, area: Rect) -> Option<[Rect; 2]> {
    let size = page.sides.as_ref()?[0].playback.game.size();
    let left = Rect { width: area.width / 2, height: area.height - EXTRA_LINES, ..area };
    let fits = left.width >= NARROWEST_HALF
        && board::measure(cx, left, size).cells == (size.rows(), size.cols());
    fits.then_some([left, Rect { x: left.right(), ..left }])
}

impl Draw for SplitsPage {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        match (halves(self, cx, area), self.race()) {
            (Some([left, _]), Some(race)) => board::measure(cx, left, race.game.size()),
            _ => Room::default(),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let (Some(halves), Some(sides), Some(race)) =
            (halves(self, cx, canvas.area), &self.sides, self.race())
        else {
            return draw_alone(self, canvas);
        };
        let names = [msg!("race.you").into(), race::name(race.rival)];
        let mut top = 0;
        for ((half, side), name) in halves.into_iter().zip(sides).zip::<[Arg; 2]>(names) {
            let geometry = board::draw_part(canvas, half, &side.scene(), Default::default());
            let line = Rect { y: geometry.header.y, height: 1, ..half };
            let time = canvas.say(&phrases::seconds(side.playback.ms()));
            let title =
                Span::styled(format!("{}   ", cx.text.show(&name)), canvas.tone(Tone::Warning));
            canvas.paint(line, Line::from(vec![title, header::figure(canvas, time)]).centered());
            top = geometry.footer.y;
        }
        let word = if self.is_playing() { label!("hint.pause") } else { label!("hint.play") };
        let hints = vec![
            Hint::worded(cx, Action::PlayOrStop, word),
            Hint::up_down(cx, label!("hint.speed")),
            Hint::back(cx),
        ];
        Footer::new(Rect { y: top, height: canvas.area.height - top, ..canvas.area }, hints)
            .saying(splits(self))
    }
}

fn splits(page: &SplitsPage) -> Vec<Notice> {
    if page.splits.is_empty() {
        return vec![Tone::Quiet.say(msg!("race.no_splits"))];
    }
    let tone = |gain_ms: i64| match gain_ms {
        _ if gain_ms.unsigned_abs() < Split::LEVEL_MS => Tone::Plain,
        ..0 => Tone::Bad,
        _ => Tone::Good,
    };
    page.splits.iter().map(|&split| tone(split.gain_ms()).say(race::split(split))).collect()
}

fn draw_alone(page: &SplitsPage, canvas: &mut Canvas<'_>) -> Footer {
    let cx = canvas.cx;
    let result = page.race().map(|race: Race<'_>| Tone::Plain.say(race::result(race)));
    let notices = Vec::from_iter(result.into_iter().chain(splits(page)));
    let lines = canvas.notice_lines(&notices, canvas.area.width - FRAME);
    let panel = panel::draw_lines(canvas, cx.text.word(label!("race.title")), lines);
    let no_room = page.sides.as_ref().map(|_| Tone::Quiet.say(msg!("race.no_room")));
    Footer::new(panel.footer, vec![Hint::back(cx)]).saying(no_room)
}
