//! A long history, read without reading every game: totals, one kind of board, or one page.

use std::cmp::Reverse;

use rusqlite::Connection;

use super::database::Database;
use super::rows;
use crate::core::Spec;
use crate::game::{BoardKind, Outcome, Summary};
use crate::message::Message;

/// How many games there are of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KindTotals {
    pub(crate) kind: BoardKind,
    /// Its value in the column `kind`.
    key: String,
    unfinished: usize,
    pub(crate) won: usize,
    lost: usize,
    /// The finished games with no help and on no known board.
    pub(crate) unmarked: usize,
}

impl KindTotals {
    pub(crate) fn finished(&self) -> usize {
        self.won + self.lost
    }
}

/// Where a game was played, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameSource {
    PlayedHere,
    Imported,
    OtherPlayer,
}

/// Each part is `None` to let every game pass.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GameFilter {
    pub(crate) board: Option<Spec>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) source: Option<GameSource>,
}

impl GameFilter {
    /// How many games pass, of those that `totals` count.
    pub(crate) fn count(self, totals: &[KindTotals]) -> usize {
        let games = |totals: &KindTotals| match self.outcome {
            None => totals.unfinished + totals.won + totals.lost,
            Some(Outcome::Unfinished) => totals.unfinished,
            Some(Outcome::Won) => totals.won,
            Some(Outcome::Lost) => totals.lost,
        };
        totals.iter().filter(|totals| self.passes(totals.kind)).map(games).sum()
    }

    fn passes(self, kind: BoardKind) -> bool {
        let source = match (kind.by_other, kind.imported) {
            (true, _) => GameSource::OtherPlayer,
            (false, true) => GameSource::Imported,
            (false, false) => GameSource::PlayedHere,
        };
        self.board.is_none_or(|board| board == kind.spec)
            && self.source.is_none_or(|wanted| wanted == source)
    }

    fn as_sql(self) -> String {
        let board = self.board.map(|spec| {
            let (size, mines) = (spec.size(), spec.mines());
            format!("width = {} AND height = {} AND mines = {mines}", size.cols(), size.rows())
        });
        let outcome =
            self.outcome.and_then(rows::outcome_code).map(|code| format!("outcome = {code}"));
        let source = self.source.map(|source| match source {
            GameSource::PlayedHere => "NOT imported",
            GameSource::Imported => "imported AND NOT by_other",
            GameSource::OtherPlayer => "by_other",
        });
        [board.as_deref(), outcome.as_deref(), source, Some("NOT restarted")]
            .map(|test| test.unwrap_or("true"))
            .join(" AND ")
    }
}

/// A column that games can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortColumn {
    Id,
    #[default]
    Date,
    Board,
    Result,
    Time,
    Speed,
}

impl SortColumn {
    /// Among equal games, the newest comes first.
    fn as_sql(self, is_rising: bool) -> String {
        let way = if is_rising { "ASC" } else { "DESC" };
        let order = match self {
            Self::Id => return format!("id {way}"),
            Self::Date => format!("played_at {way}"),
            Self::Board => format!("width * height {way}, mines {way}"),
            // Won, lost, unfinished.
            Self::Result => format!("(outcome + 2) % 3 {way}, mistake {way}"),
            // A loss in one second is no best time, so wins lead in either direction.
            Self::Time => format!("outcome != 1, time_ms {way}"),
            Self::Speed => format!("outcome != 1, ifnull(1.0 * cleared / time_ms, 0) {way}"),
        };
        order + ", id DESC"
    }
}

pub(crate) struct History<'a> {
    pub(super) database: &'a mut Database,
}

impl History<'_> {
    /// The player's kinds, the most played first, and then other people's.
    pub(crate) fn totals(&mut self) -> Result<Vec<KindTotals>, Message> {
        self.database.read(totals)
    }

    /// The best time of each of the `kinds` that has one.
    pub(crate) fn best_times(
        &mut self,
        kinds: &[BoardKind],
    ) -> Result<Vec<(BoardKind, u64)>, Message> {
        let mut times = Vec::new();
        for &kind in kinds {
            times.extend(self.best_game(kind)?.map(|game| (kind, game.state.time_ms)));
        }
        Ok(times)
    }

    /// The game that holds the record time for `kind`.
    pub(crate) fn best_game(&mut self, kind: BoardKind) -> Result<Option<Summary>, Message> {
        let filter = "WHERE id = (SELECT id FROM games WHERE kind = ?1 AND outcome = 1 \
            AND NOT (assisted OR known OR exposed) ORDER BY time_ms LIMIT 1)";
        self.database.read(|db| {
            let mut best = Vec::new();
            for totals in totals(db)?.iter().filter(|totals| totals.kind.shares_records_with(kind))
            {
                rows::add_summaries(db, filter, [&totals.key], &mut best)?;
            }
            Ok(best.into_iter().min_by_key(|game| game.state.time_ms))
        })
    }

    /// How many games the player has won, here or elsewhere.
    pub(crate) fn wins(&mut self) -> Result<usize, Message> {
        Ok(self
            .totals()?
            .iter()
            .filter(|totals| !totals.kind.by_other)
            .map(|totals| totals.won)
            .sum())
    }

    /// The games of the kinds that are `wanted`. Within a kind, the oldest is first.
    pub(crate) fn games_of(
        &mut self,
        wanted: impl Fn(BoardKind) -> bool,
    ) -> Result<Vec<Summary>, Message> {
        self.database.read(|db| {
            let mut games = Vec::new();
            for totals in totals(db)?.iter().filter(|totals| wanted(totals.kind)) {
                games.reserve(totals.unfinished + totals.won + totals.lost);
                rows::add_summaries(db, OF_KIND, [&totals.key], &mut games)?;
            }
            Ok(games)
        })
    }

    /// Up to `count` of the games that pass `filter`, from the one at `first` in this order.
    pub(crate) fn page(
        &mut self,
        filter: GameFilter,
        (column, is_rising): (SortColumn, bool),
        first: usize,
        count: usize,
    ) -> Result<Vec<Summary>, Message> {
        let (filter, order) = (filter.as_sql(), column.as_sql(is_rising));
        let page = format!(
            "WHERE id IN (SELECT id FROM games WHERE {filter} ORDER BY {order} LIMIT ?1 OFFSET ?2) \
             ORDER BY {order}"
        );
        self.database.read(|db| rows::summaries(db, &page, [count as i64, first as i64]))
    }

    /// The player's own game that was played last, here or elsewhere.
    pub(crate) fn latest_game(&mut self) -> Result<Option<Summary>, Message> {
        let latest = "WHERE NOT by_other ORDER BY played_at DESC, id DESC LIMIT 1";
        Ok(self.database.read(|db| rows::summaries(db, latest, []))?.pop())
    }

    /// The turn of the game that got a move last.
    pub(crate) fn latest_turn(&mut self) -> Result<i64, Message> {
        let query = "SELECT ifnull(max(last_turn), 0) FROM games";
        self.database.read(|db| db.query_row(query, [], |row| row.get(0)))
    }
}

const OF_KIND: &str = "WHERE kind = ?1 ORDER BY iif(imported, played_at, last_turn)";

fn totals(db: &Connection) -> rusqlite::Result<Vec<KindTotals>> {
    let mut query = db.prepare_cached(
        "SELECT kind, sum(games * (outcome = 0)), sum(games * (outcome = 1)), \
         sum(games * (outcome = 2)), sum(games * (outcome != 0 AND NOT marked)) \
         FROM totals GROUP BY kind",
    )?;
    let mut all = Vec::new();
    let mut found = query.query([])?;
    while let Some(row) = found.next()? {
        let key: String = row.get(0)?;
        let count = |column| row.get::<_, u32>(column).map(|games| games as usize);
        // Any of its games tells what the kind is. More are asked for in case one is invalid.
        if let Some(game) = rows::summaries(db, "WHERE kind = ?1 LIMIT 4", [&key])?.first() {
            let (unfinished, won, lost, unmarked) = (count(1)?, count(2)?, count(3)?, count(4)?);
            all.push(KindTotals { kind: game.kind(), key, unfinished, won, lost, unmarked });
        }
    }
    all.sort_by_key(|totals| (totals.kind.by_other, Reverse(totals.finished()), totals.kind));
    Ok(all)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::history::stats::tests::history;
    use crate::store::schema;
    use crate::store::tests::{add_summaries, store};

    #[test]
    fn the_games_of_a_kind_are_read_from_the_index_alone() {
        let db = schema::in_memory(schema::VERSION).unwrap();
        let mut program =
            db.prepare(&format!("EXPLAIN {} {OF_KIND}", *rows::SELECT_SUMMARY)).unwrap();
        let steps = program.query_map([""], |row| row.get::<_, String>("opcode")).unwrap();
        let steps: Vec<String> = steps.collect::<Result<_, _>>().unwrap();
        assert!(
            steps.iter().all(|step| !step.contains("Func") && !step.contains("Sort")),
            "{steps:?}"
        );
    }

    const CHANGES: [&str; 8] = [
        "DELETE FROM games",
        "UPDATE games SET outcome = (outcome + 1) % 3",
        "UPDATE games SET exposed = NOT exposed",
        "UPDATE games SET quick = NOT quick, played_at = -played_at",
        "UPDATE games SET imported = 1, by_other = NOT by_other",
        "UPDATE games SET no_guess = 1, logic = 0",
        "UPDATE games SET daily = 20270101",
        "UPDATE games SET mines = mines + 1",
    ];

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(16))]
        #[test]
        fn totals_kinds_and_pages_agree_with_the_games_whatever_changes(
            games in "[wlmuak]{12}",
            changes in prop::collection::vec((0..CHANGES.len(), 1..=12), 0..20),
        ) {
            let folder = tempfile::tempdir().unwrap();
            let mut store = store(folder.path());
            add_summaries(&mut store, &history(&games));
            prop_assert!(store.summaries().unwrap().into_iter().rev().eq(history(&games)));
            for (change, id) in changes {
                let change = format!("{} WHERE id = {id}", CHANGES[change]);
                store.database.write(|db| db.execute(&change, [])).unwrap();
            }
            let (all, totals) = (store.summaries().unwrap(), store.history().totals().unwrap());
            prop_assert_eq!(GameFilter::default().count(&totals), all.len());
            for &KindTotals { kind, unmarked, .. } in &totals {
                let mut games = Vec::from_iter(all.iter().copied().filter(|game| game.kind() == kind));
                games.sort_by_key(Summary::order_in_kind);
                prop_assert_eq!(&store.history().games_of(|other| other == kind).unwrap(), &games);
                games.retain(|game| game.state.outcome != Outcome::Unfinished && game.no_record().is_none());
                prop_assert_eq!(unmarked, games.len());
            }
            for source in [GameSource::PlayedHere, GameSource::Imported, GameSource::OtherPlayer] {
                for outcome in [Outcome::Unfinished, Outcome::Won, Outcome::Lost] {
                    let board = Some(Spec::BEGINNER);
                    let filter = GameFilter { board, outcome: Some(outcome), source: Some(source) };
                    let page = store.history().page(filter, (SortColumn::Id, true), 0, 99).unwrap();
                    prop_assert_eq!(page.len(), filter.count(&totals));
                }
            }
        }
    }
}
