//! `clicks`: the fewest clicks that clear a board, and what they are.

use std::io::Write;

use serde::Serialize;

use super::args::ClicksArgs;
use super::output::{self, ClickJson};
use super::source::Source;
use super::{CommandContext, Failure, argument};
use crate::core::{Layout, human_zini, zini};
use crate::files::formats::Board;
use crate::game::MoveReview;
use crate::learn::clicks::{self, Solution};
use crate::message::msg;
use crate::solver::JobControl;
use crate::text::advice::Wording;
use crate::text::{self, phrases, verdicts};

#[derive(Serialize)]
struct ClicksJson {
    bbbv: usize,
    zini: Option<usize>,
    human_zini: Option<usize>,
    fewest: usize,
    proved: bool,
    moves: Vec<ClickJson>,
}

pub(super) fn run(args: &ClicksArgs, context: &CommandContext) -> Result<(), Failure> {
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

fn json(layout: &Layout, solution: &Solution) -> ClicksJson {
    let moves = solution.moves.iter();
    ClicksJson {
        bbbv: layout.bbbv(),
        zini: zini(layout),
        human_zini: human_zini(layout),
        fewest: solution.moves.len(),
        proved: solution.is_proved,
        moves: moves.copied().map(ClickJson::from).collect(),
    }
}

fn write_words(
    out: &mut impl Write,
    layout: &Layout,
    solution: &Solution,
    context: &CommandContext,
) -> std::io::Result<()> {
    let estimates = msg!(
        "clicks.estimates",
        bbbv = layout.bbbv(),
        zini = zini(layout).unwrap_or_default(),
        human = human_zini(layout).unwrap_or_default()
    );
    for line in [phrases::dimensions(layout.spec()), estimates, text::clicks::enough(solution)] {
        writeln!(out, "{}", context.say(&line))?;
    }
    writeln!(out)?;
    for (number, played) in (1..).zip(solution.played_on(layout).moves()) {
        let step = verdicts::on_move(played, MoveReview::default(), Wording::Plain);
        writeln!(out, "{number:>4}  {}", context.say(&step))?;
    }
    Ok(())
}
