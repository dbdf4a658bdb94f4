//! Random runs of play, held to a naive model of streaks, records and blame.

use std::collections::HashMap;

use super::*;
use crate::core::tests::spec;
use crate::core::{Size, View};
use crate::deal::SeededRng;
use crate::files::config::tests::settings;
use crate::game::{LossCause, Outcome, Scores, Stats};
use crate::solver::tests::all_layouts;
use crate::solver::{self};

/// One game as the model remembers it.
#[derive(Clone, Debug, Default)]
struct Modelled {
    practice: bool,
    helped: bool,
    seen_elsewhere: bool,
    won: bool,
    lost_to: Option<LossCause>,
    time_ms: u64,
}

impl Modelled {
    fn is_fair(&self) -> bool {
        !(self.practice || self.helped || self.seen_elsewhere)
    }

    fn is_over(&self) -> bool {
        self.won || self.lost_to.is_some()
    }
}

struct Run {
    player: Player,
    games: Vec<Modelled>,
    /// The game on the board; `None` until its first pick.
    current: Option<usize>,
    next_is_practice: bool,
    /// The game that each move went to, in order.
    moves: Vec<usize>,
}

/// Lists every layout that fits `view`, and blames a loss at `at` by them.
fn naive_blame(view: &View, at: Pos) -> LossCause {
    let (size, layouts) = (view.size(), all_layouts(view));
    let survivals = |pick: Pos| layouts.iter().filter(|mines| !mines.contains(&pick)).count();
    // Some cells can be swapped in every layout, with no number outside them changing.
    let is_toss = layouts.iter().any(|other| {
        let is_swapped = |pos: &Pos| layouts[0].contains(pos) != other.contains(pos);
        let swaps = |mines: &Vec<Pos>| {
            let swapped = Vec::from_iter(
                size.positions().filter(|pos| mines.contains(pos) != is_swapped(pos)),
            );
            let mut outside =
                size.positions().filter(|pos| !is_swapped(pos) && !mines.contains(pos));
            layouts.contains(&swapped)
                && outside.all(|pos| shown(mines, pos) == shown(&swapped, pos))
        };
        is_swapped(&at) && layouts.iter().all(swaps)
    });
    let best = solver::best_guess(&solver::analyse(view).unwrap()).unwrap().at;
    let wins = |pick| wins_after(size, pick, &layouts, &mut HashMap::new()).unwrap_or(1);
    let is_fair = || 5 * survivals(at) >= 4 * survivals(best) || wins(at) >= wins(best);
    let is_forced = survivals(at) > 0 && survivals(best) < layouts.len();
    if is_toss || (is_forced && is_fair()) { LossCause::Luck } else { LossCause::Mistake }
}

fn shown(mines: &[Pos], at: Pos) -> usize {
    mines.iter().filter(|mine| mine.distance(at) == 1).count()
}

/// How many `layouts` perfect play wins after `pick`, unless that rules none of them out.
fn wins_after(
    size: Size,
    pick: Pos,
    layouts: &[Vec<Pos>],
    solved: &mut HashMap<Vec<Vec<Pos>>, usize>,
) -> Option<usize> {
    let mut total = 0;
    for number in 0..=8 {
        let fits = |mines: &&Vec<Pos>| !mines.contains(&pick) && shown(mines, pick) == number;
        let left = Vec::from_iter(layouts.iter().filter(fits).cloned());
        if left.len() == layouts.len() {
            return None;
        }
        if left.len() > 1 && !solved.contains_key(&left) {
            let most =
                size.positions().filter_map(|next| wins_after(size, next, &left, solved)).max();
            solved.insert(left.clone(), most.unwrap_or(1));
        }
        total += solved.get(&left).copied().unwrap_or(left.len());
    }
    Some(total)
}

impl Run {
    fn game(&mut self) -> Option<&mut Modelled> {
        self.games.get_mut(self.current?)
    }

    fn under_way(&mut self) -> Option<&mut Modelled> {
        self.game().filter(|game| !game.is_over())
    }

    /// Presses `key`, and once more if the game asks for that.
    fn press(&mut self, key: &str) {
        if self.player.keys(key).screen().contains("Press") {
            self.wait(400);
            self.player.keys(key);
        }
    }

    fn wait(&mut self, ms: u64) {
        // Any event makes the app save.
        self.player.wait(ms).send(Event::FocusGained);
        if let Some(game) = self.under_way() {
            game.time_ms += ms;
        }
    }

    fn pick(&mut self, mine: bool) {
        let game = self.player.game();
        let view = game.view().clone();
        let is_wanted = |&pos: &Pos| {
            view.cell(pos).is_covered()
                && game.field().is_none_or(|field| {
                    field.layout().is_mine(pos) == (mine && !view.is_untouched())
                })
        };
        let Some(at) = view.size().positions().find(is_wanted).filter(|_| !game.is_over()) else {
            return;
        };
        let best_before = self
            .games
            .iter()
            .filter(|game| game.won && game.is_fair())
            .map(|game| game.time_ms)
            .min();
        self.player.at(at.row + 1, at.col + 1, " ");
        let index = *self.current.get_or_insert(self.games.len());
        if index == self.games.len() {
            self.games.push(Modelled { practice: self.next_is_practice, ..Modelled::default() });
        }
        self.moves.push(index);
        let game = &mut self.games[index];
        game.won = self.player.game().is_won();
        if self.player.game().outcome() == Outcome::Lost {
            game.lost_to = Some(naive_blame(&view, at));
            let says_luck = self.player.screen().contains("Bad luck");
            assert_eq!(
                says_luck,
                game.lost_to == Some(LossCause::Luck),
                "{}",
                self.player.screen()
            );
        } else if game.won {
            let screen = self.player.screen();
            let says =
                |text: &str| screen.split_whitespace().collect::<Vec<_>>().join(" ").contains(text);
            assert_eq!(says("sets no record"), !game.is_fair(), "{game:?}\n{screen}");
            assert_eq!(says("first win"), game.is_fair() && best_before.is_none(), "{screen}");
            let is_fastest = best_before.is_some_and(|best| game.time_ms < best);
            assert_eq!(says("best time was"), game.is_fair() && is_fastest, "{screen}");
        }
    }

    fn undo(&mut self) {
        if self.player.game().view().is_untouched() {
            return;
        }
        self.press("u");
        self.moves.extend(self.current);
        let game = self.game().unwrap();
        (game.helped, game.won, game.lost_to) = (true, false, None);
    }

    fn leave_for(&mut self, key: &str, practice: bool) {
        self.press(key);
        (self.current, self.next_is_practice) = (None, practice);
    }

    fn continue_another(&mut self) {
        let is_open =
            |&&index: &&usize| Some(index) != self.current && !self.games[index].is_over();
        if let Some(&index) = self.moves.iter().rfind(is_open) {
            self.press("c");
            self.current = Some(index);
        }
    }

    /// A second copy continues the game on the board, and runs its clock without moving.
    fn look_in_another_copy(&mut self) {
        let Some(index) = self.current.filter(|&index| !self.games[index].is_over()) else {
            return;
        };
        let mut store = Store::new(Some(self.player._folder.path().into()));
        let mut copy = store.load(index as i64 + 1).unwrap();
        store.begin_stored(copy.stored);
        copy.game.advance(3000);
        store.queue_changes(copy.game.take_changes(copy.cursor).unwrap());
        store.flush(0);
        self.wait(1);
        self.games[index].seen_elsewhere = true;
    }

    /// The streak now and at best, found by going through every move.
    fn streaks(&self) -> (usize, usize) {
        let (mut now, mut best) = (0, 0);
        for (nth, &index) in self.moves.iter().enumerate() {
            let game = &self.games[index];
            let is_first = !self.moves[..nth].contains(&index);
            let is_last = !self.moves[nth..][1..].contains(&index);
            let begun = self.moves.iter().position(|&other| other == index).unwrap();
            let was_left = self.moves[begun..].iter().any(|&other| other != index);
            if game.won && game.is_fair() {
                now += usize::from(is_last);
            } else if !game.practice
                && (is_first || is_last)
                && (game.is_over() || !game.is_fair() || was_left)
            {
                now = 0;
            }
            best = best.max(now);
        }
        (now, best)
    }

    fn check(&mut self) {
        let stored = self.player.store.summaries().unwrap();
        let facts: Vec<_> = stored
            .iter()
            .rev()
            .map(|game| {
                (game.counts_for_progress(), game.state.outcome == Outcome::Won, game.loss_cause)
            })
            .collect();
        assert_eq!(
            facts,
            self.games
                .iter()
                .map(|game| (game.is_fair(), game.won, game.lost_to))
                .collect::<Vec<_>>()
        );
        let Some(stats) = Stats::of(&stored, jiff::civil::date(2027, 1, 1)).pop() else { return };
        assert_eq!(
            (stats.streak.now, stats.streak.best),
            self.streaks(),
            "{:?} {:#?}",
            self.moves,
            self.games
        );
        let mut times: Vec<u64> = self
            .games
            .iter()
            .filter(|game| game.won && game.is_fair())
            .map(|game| game.time_ms)
            .collect();
        times.sort_unstable();
        times.truncate(5);
        assert_eq!(stats.best_times(), times);
    }
}

#[test]
fn streaks_records_and_blame_follow_a_naive_model() {
    let (mut best_streak, mut causes) = (0, Vec::new());
    for seed in 0..30 {
        let mut rng = SeededRng::new(seed);
        let mut player =
            Player::new(settings("[rules]\nfirst_pick = 'safe'"), undealt(spec(4, 3, 3), seed));
        (0..seed).for_each(|_| _ = player.keys("n"));
        let mut run = Run {
            player,
            games: Vec::new(),
            current: None,
            next_is_practice: false,
            moves: Vec::new(),
        };
        for _ in 0..40 {
            run.wait(rng.below(900) as u64);
            match rng.below(24) {
                0..7 => (0..9).for_each(|_| run.pick(false)),
                7..11 => run.pick(false),
                11..13 => run.pick(true),
                13 => run.undo(),
                14 if !run.player.game().view().is_untouched() => {
                    run.press("t");
                    run.under_way().into_iter().for_each(|game| game.helped = true);
                }
                15 if run.current.is_some() => {
                    run.under_way().into_iter().for_each(|game| game.seen_elsewhere = true);
                    run.leave_for("r", true);
                }
                16..18 => run.continue_another(),
                18 => run.look_in_another_copy(),
                _ => {
                    // A game that is left sooner is not offered again.
                    run.wait(5000);
                    run.leave_for("n", false);
                }
            }
            run.check();
        }
        best_streak = best_streak.max(run.streaks().1);
        causes.extend(run.games.iter().filter_map(|game| game.lost_to));
    }
    assert!(
        best_streak >= 3
            && causes.contains(&LossCause::Luck)
            && causes.contains(&LossCause::Mistake)
    );
}

#[test]
fn the_clock_never_goes_back_and_the_screen_says_why_there_is_no_record() {
    let mut player = Player::on(&[".*.."]);
    player.at(1, 1, " ").wait(100).keys("p");
    let mut other = Store::new(Some(player._folder.path().into()));
    let mut copy = other.resume().unwrap();
    other.begin_stored(copy.stored);
    copy.game.advance(3000);
    other.queue_changes(copy.game.take_changes(copy.cursor).unwrap());
    other.flush(0);
    player.keys("p").wait(80).at(1, 4, " ").sees("also open in another try or window");
    assert_eq!(player.store.summaries().unwrap()[0].state.time_ms, 3100);
}

#[test]
fn the_game_to_continue_is_the_last_one_played_whatever_the_clock_said() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::new(Some(folder.path().into()));
    for now_ms in [i64::from(i32::MAX) * 1000, 1000] {
        let mut game = game(&SMALL);
        game.play(crate::game::tests::pick(0, 0));
        store.begin_new();
        store.queue_changes(game.take_changes(game.focus()).unwrap());
        store.flush(now_ms);
    }
    store.begin_new();
    assert_eq!(store.resume().unwrap().stored.id, 2);
}

#[test]
fn a_game_and_its_export_count_the_same_clicks() {
    let mut player =
        Player::new(settings("[rules]\npick_on_flag = 'allow'"), game(&["*.*.", "....", "...."]));
    player.at(3, 1, " ").at(1, 2, "f ").at(1, 2, "f").at(1, 4, " ");
    assert_eq!(player.store.summaries().unwrap()[0].scores().unwrap().clicks, 7);
    let replay = crate::files::formats::Replay::own(player.game().clone(), 0);
    let exported = crate::files::formats::Replay::read(
        "evf",
        &crate::files::formats::write_evf(&replay).unwrap(),
    );
    assert_eq!(Scores::of(&exported.unwrap().game).clicks, 7);
}
