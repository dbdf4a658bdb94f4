//! What the commands have in common when they print.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::core::{Layout, Mark, Pos, Size};
use crate::game::{Button, DealFailure, DealPlan, MoveKind};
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

/// A kind of move as JSON has it.
pub(super) fn json_kind(kind: MoveKind) -> &'static str {
    match kind {
        MoveKind::Pick | MoveKind::Idle(Button::Left) => "pick",
        MoveKind::Chord | MoveKind::Idle(Button::Both) => "chord",
        MoveKind::Mark(Mark::None) => "unflag",
        MoveKind::Mark(Mark::Question) => "question",
        MoveKind::Mark(_) | MoveKind::FlagAround | MoveKind::Idle(Button::Right) => "flag",
    }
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
pub(super) struct Grid<F> {
    pub(super) size: Size,
    pub(super) width: usize,
    pub(super) cell: F,
}

impl<T: Display + PartialEq, F: Fn(Pos) -> T> Display for Grid<F> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        let gutter = size.rows().to_string().len();
        let width = self.width.max(size.cols().to_string().len());
        let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
        writeln!(out, "{:gutter$} {numbers}", "")?;
        for row in 0..size.rows() {
            let cells: Vec<T> =
                (0..size.cols()).map(|col| (self.cell)(Pos::new(row, col))).collect();
            write!(out, "{:>gutter$} |", row + 1)?;
            // Formatting is slow, and a huge board is mostly runs of one cell.
            for run in cells.chunk_by(T::eq) {
                out.write_str(&format!("{:>width$}|", run[0]).repeat(run.len()))?;
            }
            writeln!(out, " {}", row + 1)?;
        }
        writeln!(out, "{:gutter$} {numbers}", "")
    }
}

/// A [`Grid`] as text.
pub(super) fn grid<T: Display + PartialEq>(
    size: Size,
    width: usize,
    cell: impl Fn(Pos) -> T,
) -> String {
    Grid { size, width, cell }.to_string()
}

/// Deals a board. If it `shows_progress` and takes long, a bar tells how far it has got.
pub(super) fn deal(
    plan: DealPlan,
    start: Pos,
    shows_progress: bool,
) -> Result<Layout, DealFailure> {
    if plan.no_guess && shows_progress {
        with_progress(|control| plan.deal(start, control))
    } else {
        plan.deal(start, &JobControl::default())
    }
}

/// Runs `work`. If that takes long, a bar on the terminal shows the progress that it reports.
pub(super) fn with_progress<T>(work: impl FnOnce(&JobControl) -> T) -> T {
    let control = &JobControl::default();
    if !io::stderr().is_terminal() {
        return work(control);
    }
    std::thread::scope(|scope| {
        // Nothing is sent: the bar stops when the sender is dropped, after the work.
        let (_sender, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            // Quick work writes nothing at all to the terminal.
            let mut bar = None;
            while finished.recv_timeout(Duration::from_millis(200))
                == Err(RecvTimeoutError::Timeout)
            {
                bar.get_or_insert_with(|| progress(100, false))
                    .set_position(control.percent().into());
            }
        });
        work(control)
    })
}
