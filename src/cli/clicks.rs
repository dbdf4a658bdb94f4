//! `clicks`: the fewest clicks that clear a board, and what they are.

use std::io::Write;

use serde::Serialize;

use super::args::ClicksArgs;
use super::output::{self, json_kind, json_pos};
use super::source::Source;
use super::{Context, Failure, argument};
use crate::clicks::{self, Solution};
use crate::core::Layout;
use crate::formats::Board;
use crate::game::MoveReview;
use crate::message::msg;
use crate::solver::JobControl;
use crate::text::{self, phrases, verdicts};

#[derive(Serialize)]
struct Json {
    bbbv: usize,
    zini: Option<usize>,
    human_zini: Option<usize>,
    fewest: usize,
    proved: bool,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    kind: &'static str,
    at: [u16; 2],
}

pub(super) fn run(args: &ClicksArgs, context: &Context) -> Result<(), Failure> {
    let source = Source::if_stored(&args.board, context)?;
    let layout = match &source {
        Some(source) => {
            Board::of(&source.replay.game).ok_or_else(|| msg!("format.no_pick"))?.layout
        }
        None => argument::board(&args.board, "CODE")?.board.layout,
    };
    let solution =
        clicks::fewest(&layout, &JobControl::default()).ok_or_else(text::clicks::too_large)?;
    if let Some(source) = source {
        source.reveal(context)?;
    }
    let mut out = output::stdout();
    if args.json {
        output::json(&mut out, &json(&layout, &solution))?;
    } else {
        write_words(&mut out, &layout, &solution, context)?;
    }
    Ok(out.flush()?)
}

fn json(layout: &Layout, solution: &Solution) -> Json {
    let moves = solution.moves.iter();
    Json {
        bbbv: layout.bbbv(),
        zini: layout.zini(),
        human_zini: layout.human_zini(),
        fewest: solution.moves.len(),
        proved: solution.is_proved,
        moves: moves
            .map(|step| MoveJson { kind: json_kind(step.kind), at: json_pos(step.at) })
            .collect(),
    }
}

fn write_words(
    out: &mut impl Write,
    layout: &Layout,
    solution: &Solution,
    context: &Context,
) -> std::io::Result<()> {
    let estimates = msg!(
        "clicks.estimates",
        bbbv = layout.bbbv(),
        zini = layout.zini().unwrap_or_default(),
        human = layout.human_zini().unwrap_or_default()
    );
    for line in [phrases::dimensions(layout.spec()), estimates, text::clicks::enough(solution)] {
        writeln!(out, "{}", context.say(&line))?;
    }
    writeln!(out)?;
    for (number, played) in (1..).zip(solution.played_on(layout).moves()) {
        let step = verdicts::on_move(played, MoveReview::default());
        writeln!(out, "{number:>4}  {}", context.say(&step))?;
    }
    Ok(())
}
