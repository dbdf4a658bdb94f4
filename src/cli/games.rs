//! `games`: the stored games, as text, JSON or CSV.

use std::io::Write;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::args::GamesArgs;
use super::{CommandContext, Failure, output, progress_bar};
use crate::core::Spec;
use crate::derived;
use crate::files::config::Choice;
use crate::game::{GameState, LossCause, Measure, Outcome, Summary};
use crate::message::{Message, msg};
use crate::store::Store;
use crate::text::records;
use crate::tui::terminal;

/// A game as JSON and CSV have it.
struct GameJson<'a> {
    game: &'a Summary,
    /// The only text that comes from a file.
    player: Option<String>,
}

impl Serialize for GameJson<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        const FIELDS_BESIDE_MEASURES: usize = 22;
        let game = self.game;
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

        let mut row = out
            .serialize_struct("GameJson", FIELDS_BESIDE_MEASURES + Measure::with_keys().count())?;
        row.serialize_field("id", &game.id)?;
        row.serialize_field("status", &status)?;
        row.serialize_field("width", &game.spec.size().cols())?;
        row.serialize_field("height", &game.spec.size().rows())?;
        row.serialize_field("mines", &game.spec.mines())?;
        row.serialize_field("moves", &game.moves)?;
        row.serialize_field("time_ms", &state.time_ms)?;
        row.serialize_field("assisted", &state.assisted)?;
        row.serialize_field("known_board", &game.is_on_known_board())?;
        row.serialize_field("no_guess", &state.origin.dealing.is_no_guess())?;
        row.serialize_field("daily", &state.origin.daily.map(|day| day.to_string()))?;
        row.serialize_field("bbbv", &scores.map(|scores| scores.bbbv))?;
        for (measure, key) in Measure::with_keys() {
            row.serialize_field(key, &scores.and_then(|scores| measure.of(scores)))?;
        }
        row.serialize_field("lost_to", &lost_to)?;
        row.serialize_field("played_at", &played_at.map(|when| when.to_string()))?;
        row.serialize_field("quick", &state.quick)?;
        row.serialize_field("logic", &state.origin.dealing.grade().map(Choice::word))?;
        row.serialize_field("imported", &state.origin.imported)?;
        row.serialize_field("player", &self.player)?;
        row.serialize_field("no_flag", &game.no_flag)?;
        row.serialize_field("yours", &!state.origin.by_other)?;
        row.serialize_field("guesses", state.origin.guesses.word())?;
        row.serialize_field("ranked", &state.origin.ranked)?;
        row.end()
    }
}

/// Every game, once those that older rules scored have been brought up to date.
pub(super) fn scored_summaries(store: &mut Store) -> Result<Vec<Summary>, Message> {
    progress_bar::during(|control| derived::scored_summaries(store, control))
}

/// The games that a list shows.
pub(super) fn listed(store: &mut Store) -> Result<Vec<Summary>, Message> {
    Ok(scored_summaries(store)?.into_iter().filter(|game| !game.state.restarted).collect())
}

pub(super) fn run(args: &GamesArgs, context: &CommandContext) -> Result<(), Failure> {
    let (games, players) = context
        .with_store(|store| Ok::<_, Message>((listed(store)?, store.players().by_game()?)))?;
    // Showing a name replaces its control characters.
    let player = |game: &Summary| {
        players.get(&game.id).map(|name| context.text().show(&name.as_str().into()))
    };
    let mut out = output::stdout();
    if args.json {
        for game in &games {
            output::json(&mut out, &GameJson { game, player: player(game) })?;
        }
    } else if args.csv {
        write!(out, "{}", csv(&games, player).map_err(std::io::Error::from)?)?;
    } else if games.is_empty() {
        writeln!(out, "{}", context.say(&msg!("games.none")))?;
    } else {
        let table = records::games_table(context.text(), &games, &terminal::zone());
        let heading = (!players.is_empty()).then(|| context.say(&msg!("record.player")));
        let names = std::iter::once(heading).chain(games.iter().map(player));
        for (row, name) in table.iter().zip(names) {
            let line = format!("{}  {}", row.join("  "), name.unwrap_or_default());
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(out.flush()?)
}

/// A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe comes first.
/// In some languages it also begins a cell after each semicolon.
fn without_formulas(text: &str) -> String {
    let mut safe = String::new();
    for part in text.split_inclusive(';') {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

fn csv(games: &[Summary], player: impl Fn(&Summary) -> Option<String>) -> csv::Result<String> {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    for game in games {
        writer
            .serialize(GameJson { game, player: player(game).as_deref().map(without_formulas) })?;
    }
    // The writer makes the header from its first row. With no games it is given a blank one,
    // which is cut off below.
    if games.is_empty() {
        writer.serialize(GameJson { game: &blank_game(), player: None })?;
    }
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).split_inclusive('\n').take(games.len() + 1).collect())
}

fn blank_game() -> Summary {
    let state = GameState::default();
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
        no_flag: None,
    }
}
