//! Progress bars for work that takes long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::core::{Layout, Pos};
use crate::game::{DealFailure, DealPlan};
use crate::solver::JobControl;

/// A bar on standard error, if that is a terminal and no results are printed on it meanwhile.
pub(super) fn new(total: u64, prints_meanwhile: bool) -> ProgressBar {
    if total < 2 || (prints_meanwhile && io::stdout().is_terminal()) {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// Deals a board. If it `shows_progress` and takes long, a bar tells how far it has got.
pub(super) fn deal(
    plan: DealPlan,
    start: Pos,
    shows_progress: bool,
) -> Result<Layout, DealFailure> {
    if plan.dealing.is_no_guess() && shows_progress {
        during(|control| plan.deal(start, control))
    } else {
        plan.deal(start, &JobControl::default())
    }
}

/// Runs `work`. If that takes long, a bar on the terminal shows the progress that it reports.
pub(super) fn during<T>(work: impl FnOnce(&JobControl) -> T) -> T {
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
                bar.get_or_insert_with(|| new(100, false)).set_position(control.percent().into());
            }
        });
        work(control)
    })
}
