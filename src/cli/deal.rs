//! `deal`: boards as text or JSON.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::args::DealArgs;
use super::flag::flag;
use super::output::{self, json_pos};
use super::{CommandContext, Failure, argument, position, progress_bar};
use crate::core::{Pos, Size};
use crate::deal::{self, Grade, SeededRng};
use crate::files::config::Choice;
use crate::files::formats::{Board, code};
use crate::files::user_files::whole_number;
use crate::message::{Message, msg, quote};
use crate::solver::{self, JobControl, Layouts};
use crate::text::{logic, phrases};

#[derive(Serialize)]
struct DealJson {
    rows: Vec<String>,
    start: Option<[u16; 2]>,
    bbbv: usize,
    openings: usize,
    code: Option<String>,
    logic: Option<&'static str>,
    stops: Option<StopsJson>,
}

#[derive(Serialize)]
struct StopsJson {
    pair: u32,
    chain: u32,
    count: u32,
}

pub(super) fn run(args: &DealArgs, context: &CommandContext) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        return fitting(path, args);
    }
    let settings = args.board.applied_to(&context.settings)?;
    let start_on =
        |size: Size| flag("--start", args.start.as_ref(), |text| parse_start(text, size));
    let given = match args.given.daily {
        true => args.given.game(&args.board, &settings)?.and_then(|game| {
            // A failure is ignored: a store that cannot be written cannot keep a record either.
            context.with_store(|store| store.mark_daily(game.origin.daily?, game.spec()).ok());
            Board::of(&game)
        }),
        false => args.given.board()?,
    };
    if let Some(board) = given {
        let start = start_on(board.layout.size())?.or(board.start);
        let mut out = output::stdout();
        print(&mut out, &Board { start, ..board }, args.json)?;
        return Ok(out.flush()?);
    }
    let start = start_on(settings.board.size())?.unwrap_or(settings.board.size().centre());
    print_each(args, |seed| {
        let layout =
            progress_bar::deal(settings.plan(settings.board, seed), start, args.count.is_none())
                .map_err(|failure| logic::refusal(&failure))?;
        Ok(Board { layout, start: Some(start) })
    })
}

/// Prints the board of `--seed`, or with `--count` the boards of the seeds that it leads to.
fn print_each(
    args: &DealArgs,
    board_of: impl Fn(u64) -> Result<Board, Message>,
) -> Result<(), Failure> {
    let count = flag("--count", args.count.as_ref(), whole_number)?;
    let seed = args.board.seed()?;
    let mut seeds = SeededRng::new(seed);
    let progress = progress_bar::new(count.unwrap_or(1), true);
    let mut out = output::stdout();
    for index in 0..count.unwrap_or(1) {
        let board = board_of(if count.is_some() { seeds.seed() } else { seed })?;
        if index > 0 && !args.json {
            writeln!(out)?;
        }
        print(&mut out, &board, args.json)?;
        progress.inc(1);
    }
    Ok(out.flush()?)
}

/// `--from`: layouts that fit the position at `path`.
fn fitting(path: &Path, args: &DealArgs) -> Result<(), Failure> {
    let view = position::read(path)?;
    view.total().ok_or_else(|| msg!("analysis.needs_total").in_file(argument::name(path)))?;
    let layouts = Layouts::fitting(&view, &[], &[]).map_err(|_| {
        // Even where counting gives up, the odds may find what is wrong.
        let cause = match solver::analyse(&view) {
            Err(why) => position::explain(why, &view),
            Ok(_) => msg!("analysis.cannot_draw"),
        };
        cause.in_file(argument::name(path))
    })?;
    print_each(args, |seed| Ok(Board { layout: layouts.draw(seed), start: None }))
}

fn parse_start(text: &str, size: Size) -> Result<Pos, Message> {
    let (row, col) =
        text.split_once(',').ok_or_else(|| msg!("value.not_place", value = quote(text)))?;
    phrases::place_on(size, whole_number(row)?, whole_number(col)?)
}

fn print(out: &mut impl Write, board: &Board, json: bool) -> std::io::Result<()> {
    let layout = &board.layout;
    if !json {
        return write!(out, "{layout}");
    }
    let grade = board.start.and_then(|start| deal::grade(layout, start, &JobControl::default()));
    let json = DealJson {
        rows: output::rows(layout),
        start: board.start.map(json_pos),
        bbbv: layout.bbbv(),
        openings: layout.openings(),
        code: code::write(board).ok(),
        logic: grade.map(|grade| grade.logic.word()),
        stops: grade.map(|Grade { stops, .. }| StopsJson {
            pair: stops.pair,
            chain: stops.chain,
            count: stops.count,
        }),
    };
    output::json(out, &json)
}
