//! A race against another game. It goes by the cells that are open, which tell nothing hidden.

use super::{Game, GameExtras, GameState, Pace, Rival};

/// What one quarter of the safe cells took each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// From 1 to 4.
    pub(crate) quarter: usize,
    pub(crate) own_ms: u64,
    pub(crate) rival_ms: u64,
}

impl Split {
    /// A time or a gap of less than this is shown as none.
    pub(crate) const LEVEL_MS: u64 = 50;

    pub(crate) fn gain_ms(self) -> i64 {
        difference(self.rival_ms, self.own_ms)
    }
}

fn difference(ms: u64, less_ms: u64) -> i64 {
    (ms as i64).saturating_sub(less_ms as i64)
}

/// A game beside its rival.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Race<'a> {
    pub(crate) game: &'a Game,
    pub(crate) rival: &'a Rival,
}

impl<'a> Race<'a> {
    pub(crate) fn new(game: &'a Game, rival: &'a Rival) -> Self {
        Self { game, rival }
    }

    /// By how much the player leads when the clock says `ms`: how much later the rival had as
    /// many cells open. `None` once they are past where the rival stopped.
    pub(crate) fn lead_ms(self, ms: u64) -> Option<i64> {
        Some(difference(self.rival.pace.ms_to_open(self.game.opened())?, ms))
    }

    /// The share of the safe cells that the player has open, and that the rival had at `ms`.
    pub(crate) fn shares(self, ms: u64) -> [f64; 2] {
        let safe = self.game.spec().safe_cells() as f64;
        [self.game.opened(), self.rival.pace.open_at(ms)].map(|open| open as f64 / safe)
    }

    /// How many whole quarters of the safe cells the player has open.
    pub(crate) fn quarters_done(self) -> usize {
        self.game.opened() * 4 / self.game.spec().safe_cells()
    }

    /// The quarters that both players finished, but for any that took neither any time.
    pub(crate) fn splits(self) -> Vec<Split> {
        let own = Pace::of(self.game);
        let reached = |quarter: usize| {
            let cells = (self.game.spec().safe_cells() * quarter).div_ceil(4);
            own.ms_to_open(cells).zip(self.rival.pace.ms_to_open(cells))
        };
        let split = |quarter: usize| {
            let (from, to) = (reached(quarter - 1)?, reached(quarter)?);
            Some(Split { quarter, own_ms: to.0 - from.0, rival_ms: to.1 - from.1 })
        };
        (1..=4)
            .filter_map(split)
            .filter(|split| split.own_ms.max(split.rival_ms) >= Split::LEVEL_MS)
            .collect()
    }

    /// The rival's game, move by move, if that is known.
    pub(crate) fn rival_game(self) -> Option<Game> {
        let layout = self.game.layout().filter(|_| !self.rival.moves.is_empty())?.clone();
        let time_ms = self.rival.time_ms.max(self.rival.moves.last()?.ms);
        let state = GameState { time_ms, ..GameState::default() };
        Some(Game::restore(layout, state, self.rival.moves.iter().copied(), GameExtras::default()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Pos;
    use crate::game::tests::{game, pick};

    /// Eight safe cells in a ring, each opened by its own pick.
    fn played(gaps_ms: &[u64], mut game: Game) -> Game {
        let ring = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];
        for (&(row, col), &gap) in ring.iter().zip(gaps_ms) {
            game.advance(gap);
            game.play(pick(row, col));
        }
        game
    }

    fn steady() -> Game {
        played(&[1000; 8], game(&["...", ".*.", "..."]))
    }

    #[test]
    fn the_lead_is_how_much_later_the_rival_had_as_many_cells_open() {
        let game = played(&[0, 300, 300], steady().to_race(None).unwrap());
        let race = game.race().unwrap();
        assert_eq!((race.lead_ms(600), race.lead_ms(2500)), (Some(1400), Some(-500)));
        assert_eq!(race.shares(4000), [3.0 / 8.0, 5.0 / 8.0]);
        assert!(game.no_record().is_some() && game.origin.start == Some(Pos::new(0, 0)));
    }

    #[test]
    fn the_splits_add_up_to_the_two_times() {
        let game =
            played(&[0, 500, 1000, 1000, 3000, 1000, 100, 100], steady().to_race(None).unwrap());
        let race = game.race().unwrap();
        let gains = Vec::from_iter(race.splits().into_iter().map(Split::gain_ms));
        assert_eq!(gains, [500, 0, -2000, 1800]);
        assert_eq!(race.lead_ms(game.elapsed_ms()), Some(gains.iter().sum()));
        assert_eq!(race.rival_game().unwrap().moves(), steady().moves());
    }

    #[test]
    fn a_rival_who_lost_is_passed_and_the_mine_is_no_progress() {
        let mut lost = played(&[0, 1000], game(&["...", ".*.", "..."]));
        lost.play(pick(1, 1));
        let lead = |picks| played(picks, lost.to_race(None).unwrap()).race().unwrap().lead_ms(0);
        assert_eq!((lead(&[0, 0]), lead(&[0, 0, 0])), (Some(1000), None));

        let mut at_once = game(&["*."]);
        at_once.play(pick(0, 0));
        assert!(at_once.to_race(None).is_none());
    }
}
