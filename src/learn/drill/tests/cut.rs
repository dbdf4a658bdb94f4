use std::collections::BTreeMap;

use super::brute_force;
use crate::core::{Mark, Pos, Spec, View};
use crate::deal::{self, FirstPick, SeededRng};
use crate::files::formats::Replay;
use crate::game::{Game, MoveKind, Origin, Verdict, review_moves};
use crate::learn::drill;
use crate::learn::drill::{Drill, DrillTask, WeakMove, cut_at, cut_from, cut_loss};
use crate::solver::{self, JobControl, Pattern, Rung};

/// How many of each kind of move were tried, and how many gave a drill.
#[derive(Debug, Default)]
struct Yields(BTreeMap<String, (usize, usize)>);

impl Yields {
    fn add(&mut self, kind: impl Into<String>, drill: Option<&Drill>) {
        let (tried, cut) = self.0.entry(kind.into()).or_default();
        *tried += 1;
        if let Some(drill) = drill {
            brute_force::check(drill);
            assert_eq!(drill::from_text(&drill::to_text(drill)).as_ref(), Some(drill));
            *cut += 1;
        }
    }

    fn assert_at_least(&self, kind: &str, tried: usize, percent: usize) {
        let found = self.0[kind];
        assert!(found.0 >= tried && 100 * found.1 >= percent * found.0, "{kind}: {self:?}");
    }
}

/// A game of the solver's picks and a few flags, until a careless pick beside a number loses it.
pub(crate) fn careless_game(spec: Spec, seed: u64) -> Game {
    let (size, mut rng) = (spec.size(), SeededRng::new(seed));
    let layout = deal::random(spec, seed, size.centre(), FirstPick::Opening);
    let mut game = Game::on(layout, Origin::default());
    game.play(MoveKind::Pick.on(size.centre()));
    while !game.is_over() {
        let mut picks = solver::next_picks(game.view());
        if rng.below(12) == 0 {
            let numbers = size.positions().filter(|&at| game.view().has_work(at));
            let beside = Vec::from_iter(numbers.flat_map(|at| game.view().unflagged_around(at)));
            picks = Vec::from_iter(beside.get(rng.below(beside.len().max(1))).copied());
        }
        for at in picks {
            game.play(MoveKind::Pick.on(at));
        }
    }
    game
}

#[test]
fn nearly_every_loss_that_logic_could_avoid_gives_a_drill() {
    let mut yields = Yields::default();
    for seed in 0..450 {
        let game = careless_game(Spec::STANDARD[seed as usize % 3], seed);
        let Some((view, step)) = game.fatal_move() else { continue };
        let drill = cut_loss(&view, step.at);
        match Verdict::on_loss(&game).unwrap() {
            Verdict::Mine { .. } | Verdict::Needless { .. } => yields.add("loss", drill.as_ref()),
            _ => yields.add("forced guess", drill.as_ref()),
        }
    }
    println!("{yields:?}");
    yields.assert_at_least("loss", 200, 98);
}

#[test]
fn a_game_gives_its_loss_first_and_then_only_harder_logic() {
    let mut sources = Vec::new();
    for seed in 0..40 {
        let game = careless_game(Spec::INTERMEDIATE, seed);
        let reviews = review_moves(&game, &JobControl::default());
        let drills = cut_from(&game, &reviews);
        assert!(drills.len() <= 4 && drills.is_sorted_by_key(|cut| cut.source as u8));
        for cut in drills {
            assert_eq!(cut.source == WeakMove::Loss, game.fatal_index() == Some(cut.move_index));
            assert!(cut.source == WeakMove::Loss || cut.drill.rung() != Some(Rung::Single));
            assert!(reviews[cut.move_index].is_mistake());
            sources.push(cut.source);
        }
        assert_eq!(cut_at(&game, &reviews, reviews.len()), None);
        assert_eq!(cut_from(&game, &[]), []);
    }
    assert!(sources.contains(&WeakMove::Loss) && sources.contains(&WeakMove::Mistake));
}

fn view(total: u64, rows: &[&str]) -> View {
    let text = format!("{}x{}x{total}\n{}\n", rows[0].len(), rows.len(), rows.join("\n"));
    crate::files::formats::position::read(&text).unwrap()
}

#[test]
fn a_loss_keeps_the_numbers_that_proved_its_mine_and_drops_a_wrong_flag() {
    let drill = cut_loss(
        &view(4, &["HHHHH", "HHHHH", "11211", "00000"]).marked(Pos::new(1, 2), Mark::Flag),
        Pos::new(1, 1),
    )
    .unwrap();
    assert_eq!(drill.pattern(), Some(Pattern::OneTwoOne));
    assert_eq!(drill::rows(&drill), ["HHHHH", "HHHHH", "11211", "00000"]);
    assert_eq!(cut_loss(drill.view(), Pos::new(40, 1)), None);
    assert_eq!(cut_loss(&View::new(Spec::BEGINNER), Pos::new(1, 1)), None);
}

#[test]
fn a_poor_guess_gives_a_drill_of_a_better_one_and_the_best_guess_gives_none() {
    for seed in 0..10 {
        let made = drill::make_guess(seed).unwrap();
        let guesses = brute_force::guesses(&made);
        let worst = guesses.iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0;
        let drill = cut_loss(made.view(), worst).unwrap();
        assert_eq!(drill.task(), DrillTask::BestGuess);
        brute_force::check(&drill);
        assert_eq!(cut_loss(made.view(), made.answers()[0]), None);
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn a_players_history_gives_sound_drills() {
    let folder =
        std::path::Path::new(&std::env::var("PESCAMINES_TEST_DATA").unwrap()).join("history");
    let mut yields = Yields::default();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "avf") {
            continue;
        }
        let game = Replay::read("avf", &std::fs::read(path).unwrap()).unwrap().game;
        let reviews = review_moves(&game, &JobControl::default());
        let slow = crate::learn::coach::long_thinks(&game, &reviews);
        for (index, review) in reviews.iter().enumerate() {
            let kind = match review.logic {
                _ if review.is_mistake() => "mistake",
                _ if slow.contains(&index) => "slow",
                Some(Rung::Pair | Rung::Chain | Rung::Count) => "other logic",
                _ => continue,
            };
            let drill = cut_at(&game, &reviews, index);
            if let (Some(drill), Some(_)) = (&drill, review.logic) {
                assert_eq!(drill.rung(), review.logic, "{}", drill::to_text(drill));
                assert!(review.logic != Some(Rung::Pair) || drill.pattern() == review.pattern);
            }
            yields.add(kind, drill.as_ref());
            // The games are all won, so the losses are those that a slip to a mine would have been.
            let field = game.field_after(index).unwrap();
            let mut beside = field.view().unflagged_around(game.moves()[index].step.at);
            if let Some(mine) = beside.find(|&at| field.layout().is_mine(at)) {
                yields.add("loss", cut_loss(field.view(), mine).as_ref());
            }
        }
        yields.add("game", cut_from(&game, &reviews).first().map(|cut| &cut.drill));
    }
    println!("{yields:?}");
    yields.assert_at_least("loss", 300, 95);
    yields.assert_at_least("mistake", 50, 90);
    yields.assert_at_least("slow", 50, 90);
    yields.assert_at_least("other logic", 200, 90);
}
