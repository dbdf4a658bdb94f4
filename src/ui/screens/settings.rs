//! The settings screen, with a sample of a board in the theme.

use ratatui::layout::Rect;

use super::Draw;
use crate::app::screens::settings::SettingsList;
use crate::app::{Scene, Viewport};
use crate::core::{Cell, Pos, Spec, View};
use crate::message::{label, msg};
use crate::ui::area::middle;
use crate::ui::board::{self, Geometry};
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};
use crate::ui::list;

/// Every digit, flags and covered cells. It need not be a position that could occur.
const SAMPLE: [&[u8; 14]; 3] = [b"0001F2########", b"00012345678F##", b"0000001F######"];
/// A lower window has no room for the sample.
const HEIGHT_FOR_SAMPLE: u16 = 18;

impl Draw for SettingsList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, area) = (canvas.cx, canvas.area);
        let lines = if area.height >= HEIGHT_FOR_SAMPLE { SAMPLE.len() as u16 + 1 } else { 0 };
        let above = Rect { height: area.height - lines, ..area };
        let below =
            list::draw(canvas, above, &msg!("menu.settings"), &self.items(cx), self.selected);
        if lines > 0 {
            draw_sample(canvas, below.y);
        }
        let hints = vec![
            Hint::up_down(cx, label!("hint.choose")),
            Hint::left_right(cx, label!("hint.change")),
            Hint::back(cx),
        ];
        Footer::new(Rect { y: below.y + lines, ..below }, hints).saying([self.notice()])
    }
}

fn draw_sample(canvas: &mut Canvas<'_>, y: u16) {
    let Ok(spec) =
        Spec::BEGINNER.with(Some(SAMPLE[0].len() as u64), Some(SAMPLE.len() as u64), None)
    else {
        return;
    };
    let view =
        View::from_fn(spec, |pos| match SAMPLE[usize::from(pos.row)][usize::from(pos.col)] {
            b'#' => Cell::BARE,
            b'F' => Cell::FLAG,
            digit => Cell::Open(digit - b'0'),
        });
    // A window this low leaves only the cells that are one line high.
    let strip = Rect { height: 9, ..canvas.area };
    let mut geometry = Geometry::new(strip, spec.size(), &canvas.cx.theme);
    geometry.rows = spec.size().rows();
    geometry.grid = Rect { y, ..middle(canvas.area, geometry.grid.width) };
    let scene = Scene {
        view: &view,
        ended: None,
        viewport: Viewport::new(spec.size(), Pos::new(0, 8)),
        emphasis: Default::default(),
        odds: None,
    };
    board::draw_cells(canvas, &geometry, &scene);
}
