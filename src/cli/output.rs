//! What the commands have in common when they print.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::core::{Layout, Pos, Size};
use crate::deal::NotFound;
use crate::game::DealPlan;
use crate::solver::JobControl;

pub(super) fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::new(io::stdout().lock())
}

/// One value on one line.
pub(super) fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A cell as JSON has it: row first, from 1.
pub(super) fn json_pos(pos: Pos) -> [u16; 2] {
    [pos.row + 1, pos.col + 1]
}

pub(super) fn rows(layout: &Layout) -> Vec<String> {
    layout.to_string().lines().map(str::to_owned).collect()
}

/// A bar on standard error, if that is a terminal and no results are printed on it meanwhile.
pub(super) fn progress(total: u64, prints_meanwhile: bool) -> ProgressBar {
    if total < 2 || (prints_meanwhile && io::stdout().is_terminal()) {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// A board with bars between its cells, at least `width` wide, and numbers on all four sides.
pub(super) fn grid<T: Display>(size: Size, width: usize, cell: impl Fn(Pos) -> T) -> String {
    let gutter = size.rows().to_string().len();
    let width = width.max(size.cols().to_string().len());
    let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
    let numbers = format!("{:gutter$} {numbers}\n", "");
    let mut text = numbers.clone();
    for row in 0..size.rows() {
        let cells: String =
            (0..size.cols()).map(|col| format!("{:>width$}|", cell(Pos::new(row, col)))).collect();
        text += &format!("{number:>gutter$} |{cells} {number}\n", number = row + 1);
    }
    text + &numbers
}

/// Deals a board. If it `shows_progress` and takes long, a bar tells how far it has got.
pub(super) fn deal(plan: DealPlan, start: Pos, shows_progress: bool) -> Result<Layout, NotFound> {
    let control = &JobControl::default();
    if !(plan.no_guess && shows_progress && io::stderr().is_terminal()) {
        return plan.deal(start, control);
    }
    std::thread::scope(|scope| {
        // Nothing is sent: the bar stops when the sender is dropped, after the deal.
        let (_sender, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = progress(100, false);
            while finished.recv_timeout(Duration::from_millis(200))
                == Err(RecvTimeoutError::Timeout)
            {
                bar.set_position(control.percent().into());
            }
        });
        plan.deal(start, control)
    })
}
