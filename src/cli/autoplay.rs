//! `autoplay`: the solver's win rate.

use std::io::Write;
use std::time::Instant;

use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;

use super::args::AutoplayArgs;
use super::flag::{flag, from_one_to};
use super::{CommandContext, Failure, output, plain, play, progress_bar};
use crate::deal::SeededRng;
use crate::game::autoplay;
use crate::message::{Arg, msg};
use crate::solver::wilson_interval;
use crate::text::logic;
use crate::text::phrases::percent;

const DEFAULT_GAMES: u64 = 1000;
const MOST_JOBS: u64 = 256;

#[derive(Serialize)]
struct AutoplayJson {
    games: u64,
    wins: u64,
    seconds: f64,
    interval: [f64; 2],
}

pub(super) fn run(
    args: &AutoplayArgs,
    is_plain: bool,
    context: &CommandContext,
) -> Result<(), Failure> {
    let settings = args.board.applied_to(&context.settings)?;
    let mut seeds = SeededRng::new(args.board.seed()?);
    if args.watch && is_plain {
        return plain::watch(settings.plan(settings.board, seeds.seed()), context);
    }
    if args.watch {
        return play::watch(context, settings, seeds);
    }
    let games = flag("--games", args.games.as_ref(), |text| from_one_to(u64::MAX, text))?
        .unwrap_or(DEFAULT_GAMES);
    let jobs = flag("--jobs", args.jobs.as_ref(), |text| from_one_to(MOST_JOBS, text))?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0) as usize).build();
    let pool = pool.map_err(|error| msg!("file.failed", detail = error.to_string()))?;

    let began = Instant::now();
    let progress = progress_bar::new(games, false);
    // The seeds are drawn in a fixed order and the wins are only added up, so the result is the
    // same on any number of threads.
    let plans = (0..games).map(|_| settings.plan(settings.board, seeds.seed()));
    let results = plans
        .par_bridge()
        .map(|plan| autoplay::wins(plan).map(u64::from))
        .inspect(|_| progress.inc(1));
    let wins = pool.install(|| results.try_reduce(|| 0, |some, others| Ok(some + others)));
    drop(progress);
    let wins = wins.map_err(|failure| logic::refusal(&failure))?;
    let json = AutoplayJson {
        games,
        wins,
        seconds: began.elapsed().as_secs_f64(),
        interval: wilson_interval(wins as f64, games as f64),
    };

    let mut out = output::stdout();
    if args.json {
        output::json(&mut out, &json)?;
    } else {
        let [rate, low, high] = [wins as f64 / games as f64, json.interval[0], json.interval[1]]
            .map(|share| percent(share * 100.0, 2));
        let result = msg!(
            "autoplay.result",
            wins = wins,
            games = games,
            rate = rate,
            low = low,
            high = high,
            seconds = Arg::Decimal(json.seconds, 1)
        );
        writeln!(out, "{}", context.say(&result))?;
    }
    Ok(out.flush()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_the_textbook() {
        let rounded =
            |wins, games| super::wilson_interval(wins, games).map(|end| (end * 1e4).round());
        assert_eq!(
            [rounded(50.0, 100.0), rounded(10.0, 10.0)],
            [[4038.0, 5962.0], [7225.0, 10_000.0]]
        );
    }
}
