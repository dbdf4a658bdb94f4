//! `solve`: what is certain in a position, and the odds of the rest.

use std::io::Write;

use serde::Serialize;

use super::args::SolveArgs;
use super::output::{self, json_pos};
use super::{Context, Failure, board};
use crate::config::Glyphs;
use crate::core::{Cell, Pos, View};
use crate::formats::position;
use crate::message::{Message, msg};
use crate::solver::{self, Analysis, Impossible};
use crate::text::advice;
use crate::user_files;

#[derive(Serialize)]
struct Json {
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
}

pub(super) fn run(args: &SolveArgs, context: &Context) -> Result<(), Failure> {
    let path = board::name(&args.file);
    let view = position::read(&user_files::decode(&board::read(&args.file)?))
        .map_err(|fault| fault.in_file(path))?;
    let analysis = solver::analyse(&view).map_err(|why| explain(why, &view).in_file(path))?;
    let best = solver::best_guess(&analysis);
    let mut out = output::stdout();
    if args.json {
        let row = |row: u16| {
            (0..view.size().cols()).map(|col| analysis.chance(Pos::new(row, col))).collect()
        };
        let json = Json {
            safe: analysis.safe().map(json_pos).collect(),
            mines: analysis.mines().map(json_pos).collect(),
            best: best.map(|guess| json_pos(guess.at)),
            exact: analysis.is_exact(),
            probabilities: (0..view.size().rows()).map(row).collect(),
        };
        output::json(&mut out, &json)?;
        return Ok(out.flush()?);
    }
    write!(out, "{}", certainties(&view, &analysis))?;
    let (safe, mines) = (analysis.safe().count(), analysis.mines().count());
    let mut lines = vec![msg!("solve.legend", safe = safe, mines = mines)];
    if safe == 0
        && let Some(guess) = best
    {
        lines.push(advice::guess(guess, analysis.lowest()));
    }
    if !analysis.is_exact() {
        lines.push(msg!("odds.estimates"));
    }
    for line in &lines {
        writeln!(out, "{}", context.say(line))?;
    }
    Ok(out.flush()?)
}

fn certainties(view: &View, analysis: &Analysis) -> String {
    let glyphs = Glyphs::classic();
    output::grid(view.size(), 1, |pos| match analysis.chance(pos) {
        None => glyphs.of(view.cell(pos)),
        Some(0.0) => glyphs.safe,
        Some(1.0) => glyphs.of(Cell::Mine),
        Some(_) => glyphs.covered,
    })
}

fn explain(why: Impossible, view: &View) -> Message {
    let total = view.spec().mines();
    match why {
        Impossible::Numbers(at) => msg!("solve.numbers", place = at),
        Impossible::TooFewMines(fewest) => msg!("solve.too_few", fewest = fewest, total = total),
        Impossible::TooManyMines(most) => msg!("solve.too_many", most = most, total = total),
        Impossible::Total => msg!("solve.total", total = total),
    }
}
