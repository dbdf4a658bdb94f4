//! `games`: the stored games, as text, JSON or CSV.

use std::io::Write;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::args::GamesArgs;
use super::{Context, Failure, output};
use crate::config::Choice;
use crate::core::{Pos, Spec};
use crate::game::{GameState, LossCause, Measure, Origin, Outcome, Summary};
use crate::message::msg;
use crate::terminal;

/// A game as JSON and CSV have it. No field holds text from a user, so none can be a formula.
struct Row<'a>(&'a Summary);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        const FIELDS_BESIDE_MEASURES: usize = 16;
        let game = self.0;
        let state = game.state;
        let scores = game.scores();
        let status = match state.outcome {
            Outcome::Unfinished => "unfinished",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        };
        let lost_to = game.loss_cause.map(|cause| match cause {
            LossCause::Luck => "guess",
            LossCause::Mistake => "mistake",
        });
        let played_at = jiff::Timestamp::from_second(game.played_at / 1000).ok();

        let mut row =
            out.serialize_struct("Row", FIELDS_BESIDE_MEASURES + Measure::with_keys().count())?;
        row.serialize_field("id", &game.id)?;
        row.serialize_field("status", &status)?;
        row.serialize_field("width", &game.spec.size().cols())?;
        row.serialize_field("height", &game.spec.size().rows())?;
        row.serialize_field("mines", &game.spec.mines())?;
        row.serialize_field("moves", &game.moves)?;
        row.serialize_field("time_ms", &state.time_ms)?;
        row.serialize_field("assisted", &state.assisted)?;
        row.serialize_field("known_board", &game.is_on_known_board())?;
        row.serialize_field("no_guess", &state.origin.no_guess)?;
        row.serialize_field("daily", &state.origin.daily.map(|day| day.to_string()))?;
        row.serialize_field("bbbv", &scores.map(|scores| scores.bbbv))?;
        for (measure, key) in Measure::with_keys() {
            row.serialize_field(key, &scores.and_then(|scores| measure.of(scores)))?;
        }
        row.serialize_field("lost_to", &lost_to)?;
        row.serialize_field("played_at", &played_at.map(|when| when.to_string()))?;
        row.serialize_field("quick", &state.quick)?;
        row.serialize_field("logic", &state.origin.logic.map(Choice::word))?;
        row.end()
    }
}

pub(super) fn run(args: &GamesArgs, context: &Context) -> Result<(), Failure> {
    let games = context.with_store(|store| store.summaries())?;
    let mut out = output::stdout();
    if args.json {
        for game in &games {
            output::json(&mut out, &Row(game))?;
        }
    } else if args.csv {
        write!(out, "{}", csv(&games).map_err(std::io::Error::from)?)?;
    } else if games.is_empty() {
        writeln!(out, "{}", context.say(&msg!("games.none")))?;
    } else {
        let table = context.text().games_table(&games, &terminal::zone());
        for row in table {
            writeln!(out, "{}", row.join("  ").trim_end())?;
        }
    }
    Ok(out.flush()?)
}

fn csv(games: &[Summary]) -> csv::Result<String> {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    for game in games {
        writer.serialize(Row(game))?;
    }
    // The writer makes the header from its first row. With no games it is given a blank one,
    // which is cut off below.
    if games.is_empty() {
        writer.serialize(Row(&blank_game()))?;
    }
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).split_inclusive('\n').take(games.len() + 1).collect())
}

fn blank_game() -> Summary {
    let state = GameState {
        origin: Origin::default(),
        assisted: false,
        exposed: false,
        quick: false,
        outcome: Outcome::Unfinished,
        time_ms: 0,
        cursor: Pos::default(),
    };
    Summary {
        id: 0,
        played_at: 0,
        spec: Spec::BEGINNER,
        state,
        first_turn: 0,
        last_turn: 0,
        moves: 0,
        clicks: 0,
        bbbv: None,
        loss_cause: None,
        no_flag: false,
    }
}
