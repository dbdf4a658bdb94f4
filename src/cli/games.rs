//! `games`: the stored games, as text, JSON or CSV.

use std::io::Write;

use serde::Serialize;

use super::args::GamesArgs;
use super::{Context, Failure, output};
use crate::game::{LossCause, Outcome, Summary};
use crate::message::msg;
use crate::terminal;

/// No field holds text from a user, so none can be taken for a formula.
#[derive(Default, Serialize)]
struct Row {
    id: i64,
    status: &'static str,
    width: u16,
    height: u16,
    mines: usize,
    moves: usize,
    time_ms: u64,
    assisted: bool,
    known_board: bool,
    no_guess: bool,
    daily: Option<String>,
    bbbv: Option<usize>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    lost_to: Option<&'static str>,
    played_at: Option<String>,
}

impl From<&Summary> for Row {
    fn from(game: &Summary) -> Self {
        let (state, scores) = (game.state, game.scores());
        Self {
            id: game.id,
            status: match state.outcome {
                Outcome::Unfinished => "unfinished",
                Outcome::Won => "won",
                Outcome::Lost => "lost",
            },
            width: game.spec.size().cols(),
            height: game.spec.size().rows(),
            mines: game.spec.mines(),
            moves: game.moves,
            time_ms: state.time_ms,
            assisted: state.assisted,
            known_board: state.origin.known,
            no_guess: state.origin.no_guess,
            daily: state.origin.daily.map(|day| day.to_string()),
            bbbv: scores.map(|scores| scores.bbbv),
            bbbv_per_second: scores.and_then(|scores| scores.speed()),
            efficiency: scores.map(|scores| scores.efficiency()),
            lost_to: game
                .loss_cause
                .map(|loss_cause| if loss_cause == LossCause::Luck { "guess" } else { "mistake" }),
            played_at: jiff::Timestamp::from_second(game.played_at / 1000)
                .ok()
                .map(|when| when.to_string()),
        }
    }
}

pub(super) fn run(args: &GamesArgs, context: &Context) -> Result<(), Failure> {
    let games = context.with_store(|store| store.summaries())?;
    let mut out = output::stdout();
    if args.json {
        games.iter().try_for_each(|game| output::json(&mut out, &Row::from(game)))?;
    } else if args.csv {
        write!(out, "{}", csv(&games).map_err(std::io::Error::from)?)?;
    } else if games.is_empty() {
        writeln!(out, "{}", context.say(&msg!("games.none")))?;
    } else {
        let table = context.text().games_table(&games, &terminal::zone());
        table.iter().try_for_each(|row| writeln!(out, "{}", row.join("  ").trim_end()))?;
    }
    Ok(out.flush()?)
}

fn csv(games: &[Summary]) -> csv::Result<String> {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    // The header comes with the first row, so an empty list borrows a row and drops it again.
    games
        .iter()
        .map(Row::from)
        .chain(games.is_empty().then(Row::default))
        .try_for_each(|row| writer.serialize(row))?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).split_inclusive('\n').take(games.len() + 1).collect())
}
