//! `solve`: what is certain in a position, and the odds of the rest.

use std::fmt::Display;
use std::io::Write;

use serde::{Serialize, Serializer};

use super::args::SolveArgs;
use super::output::{self, json_pos};
use super::{CommandContext, Failure, argument, grid, position, progress_bar};
use crate::core::{Cell, Pos, View};
use crate::files::config::Theme;
use crate::message::msg;
use crate::solver::{
    Analysis, ChancesToWin, JobControl, Pattern, ProofStep, SolvedPosition, WinChance,
};
use crate::text::{advice, analysis as words, patterns};

#[derive(Serialize)]
struct SolveJson<Safe, Mines, Rows> {
    safe: Safe,
    mines: Mines,
    best: Option<[u16; 2]>,
    exact: bool,
    probabilities: Rows,
    steps: Vec<StepJson>,
    patterns: Vec<&'static str>,
    /// `None` if the position gives none. Only what is proved then has a probability.
    total: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<WinJson>,
}

#[derive(Serialize)]
struct WinJson {
    exact: bool,
    cells: Vec<WinCellJson>,
}

#[derive(Serialize)]
struct WinCellJson {
    at: [u16; 2],
    chance: f64,
    interval: Option<[f64; 2]>,
}

impl WinJson {
    fn new(chances: Option<&ChancesToWin>) -> Self {
        let cell = |cell: WinChance| WinCellJson {
            at: json_pos(cell.at),
            chance: cell.chance,
            interval: cell.interval,
        };
        Self {
            exact: chances.is_some_and(ChancesToWin::is_exact),
            cells: chances.into_iter().flat_map(ChancesToWin::ranked).map(cell).collect(),
        }
    }
}

#[derive(Serialize)]
struct StepJson {
    logic: &'static str,
    pattern: Option<&'static str>,
    numbers: Vec<[u16; 2]>,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
}

impl StepJson {
    fn new(step: &ProofStep) -> Self {
        let cells = |cells: &[Pos]| cells.iter().copied().map(json_pos).collect();
        Self {
            logic: step.rung.name(),
            pattern: step.pattern.map(Pattern::name),
            numbers: cells(&step.numbers),
            safe: cells(&step.safe),
            mines: cells(&step.mines),
        }
    }
}

/// A list that is written as its items are made, so that a huge one takes no memory.
struct Streamed<F>(F);

impl<I: Iterator<Item: Serialize>, F: Fn() -> I> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub(super) fn run(args: &SolveArgs, context: &CommandContext) -> Result<(), Failure> {
    let path = argument::name(&args.file);
    let view = position::read(&args.file)?;
    let SolvedPosition { analysis, best, steps, patterns } =
        SolvedPosition::of(&view, &JobControl::default())
            .map_err(|why| position::explain(why, &view).in_file(path))?;

    let chances = args.win.then(|| {
        progress_bar::during(|control| ChancesToWin::in_full(&view, &analysis, control))
            .ok_or_else(|| words::why_no_win(&view, &analysis))
    });

    let mut out = output::stdout();
    if args.json {
        if let Some(Err(why)) = &chances {
            context.warn(why);
        }
        let row = |row: u16| -> Vec<Option<f64>> {
            (0..view.size().cols()).map(|col| analysis.chance(Pos::new(row, col))).collect()
        };
        let json = SolveJson {
            safe: Streamed(|| analysis.safe().map(json_pos)),
            mines: Streamed(|| analysis.mines().map(json_pos)),
            best: best.map(|guess| json_pos(guess.at)),
            exact: analysis.is_exact(),
            probabilities: Streamed(|| (0..view.size().rows()).map(row)),
            steps: steps.iter().map(StepJson::new).collect(),
            patterns: patterns.into_iter().map(Pattern::name).collect(),
            total: view.total(),
            win: chances.map(|chances| WinJson::new(chances.as_ref().ok())),
        };
        output::json(&mut out, &json)?;
        return Ok(out.flush()?);
    }
    write!(out, "{}", certainties(&view, &analysis))?;
    let (safe, mines) = (analysis.safe().count(), analysis.mines().count());
    let mut lines = vec![msg!("solve.legend", safe = safe, mines = mines)];
    if safe == 0
        && !matches!(chances, Some(Ok(_)))
        && let Some(guess) = best
    {
        lines.push(advice::guess(guess, analysis.lowest()));
    }
    lines.extend(words::caveat(&view, &analysis));
    match chances {
        Some(Ok(chances)) => lines.extend(words::win_report(&chances)),
        Some(Err(why)) => lines.push(why),
        None => {}
    }
    lines.extend(steps.iter().map(patterns::step));
    if !patterns.is_empty() {
        lines.push(msg!("patterns.heading"));
    }
    lines.extend(patterns.into_iter().map(patterns::described));
    for line in &lines {
        writeln!(out, "{}", context.say(line))?;
    }
    Ok(out.flush()?)
}

fn certainties(view: &View, analysis: &Analysis) -> impl Display {
    let glyphs = Theme::classic_glyphs();
    let cell = move |pos| match analysis.chance(pos) {
        None => glyphs.of(view.cell(pos)),
        Some(0.0) => glyphs.safe,
        Some(1.0) => glyphs.of(Cell::Mine),
        Some(_) => glyphs.covered,
    };
    grid::PrintedGrid { size: view.size(), width: 1, cell }
}
