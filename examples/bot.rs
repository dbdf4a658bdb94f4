//! A bot that opens what is proved safe, and otherwise the cell with the lowest risk.
//!
//! Run it with `cargo run --release --example bot`, then try to beat `solver::best_guess`.

use pescamines::core::{Minefield, Pos, Spec, Status, View};
use pescamines::deal::{self, FirstPick};
use pescamines::solver;

const GAMES: u64 = 1000;

/// The bot gets a [`View`], which has no way to the mines.
fn choose(view: &View) -> Option<Vec<Pos>> {
    let odds = solver::analyse(view).ok()?;
    let safe: Vec<Pos> = odds.safe().collect();
    if !safe.is_empty() {
        return Some(safe);
    }
    let risks = view.size().positions().filter_map(|pos| Some((pos, odds.chance(pos)?)));
    risks.min_by(|one, other| one.1.total_cmp(&other.1)).map(|lowest| vec![lowest.0])
}

fn wins(seed: u64) -> bool {
    let start = Pos::new(3, 3);
    let layout = deal::random(Spec::EXPERT, seed, start, FirstPick::Opening);
    let mut field = Minefield::new(layout).pick(start);
    while field.status() == Status::Playing
        && let Some(picks) = choose(field.view())
    {
        field = picks.into_iter().fold(field, Minefield::pick);
    }
    field.status() == Status::Won
}

fn main() {
    let won = (0..GAMES).filter(|&seed| wins(seed)).count();
    println!("Won {won} of {GAMES} expert games.");
}
