//! `review`: the report on a game and a verdict on every move, as text or JSON.

use std::io::Write;

use serde::Serialize;

use super::args::ReviewArgs;
use super::output::{self, json_kind, json_pos};
use super::scores_json::ScoresJson;
use super::source::Source;
use super::{CommandContext, Failure, progress_bar};
use crate::files::formats::Replay;
use crate::game::{DetailedScores, Game, MoveReview, Played, Scores, Verdict, review_moves};
use crate::learn::clicks;
use crate::learn::coach::{Baseline, Report};
use crate::message::msg;
use crate::solver::{JobControl, Pattern, Rung};
use crate::text::advice::Wording;
use crate::text::report::{self, Section};
use crate::text::{self, Catalogue, advice, phrases, verdicts};

#[derive(Serialize)]
struct ReviewJson {
    width: u16,
    height: u16,
    mines: usize,
    bbbv: usize,
    time_ms: u64,
    won: bool,
    player: Option<String>,
    rows: Vec<String>,
    scores: ScoresJson,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    kind: &'static str,
    at: [u16; 2],
    verdict: Option<&'static str>,
    risk: Option<f64>,
    ms: u64,
    think_ms: u64,
    changed: bool,
    logic: Option<&'static str>,
    pattern: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<MissedJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lowest: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    safe: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<[u16; 2]>,
    /// Whether it was a forced guess far riskier than it had to be.
    poor: bool,
}

/// The proof that a mistake overlooked.
#[derive(Serialize)]
struct MissedJson {
    logic: &'static str,
    pattern: Option<&'static str>,
}

impl MoveJson {
    fn new(played: &Played, review: &MoveReview) -> Self {
        let MoveReview { verdict, best, logic, pattern, missed, .. } = review;
        let (name, risk, lowest) = match *verdict {
            None => (None, None, None),
            Some(Verdict::First | Verdict::OffStart { .. }) => (Some("first"), None, None),
            Some(Verdict::Safe) => (Some("safe"), Some(0.0), None),
            Some(Verdict::Forced { risk, lowest, .. }) => {
                (Some("forced"), Some(risk), Some(lowest))
            }
            Some(Verdict::Needless { risk, .. }) => (Some("needless"), Some(risk), None),
            Some(Verdict::Mine { .. }) => (Some("mine"), Some(1.0), None),
        };
        let safe = verdict.and_then(Verdict::missed).map(json_pos);
        Self {
            kind: json_kind(played.step.kind),
            at: json_pos(played.step.at),
            verdict: name,
            risk,
            ms: played.ms,
            think_ms: review.wait_ms,
            changed: played.changed,
            logic: logic.map(Rung::name),
            pattern: pattern.map(Pattern::name),
            missed: missed.map(|proof| MissedJson {
                logic: proof.rung.name(),
                pattern: proof.pattern.map(Pattern::name),
            }),
            lowest,
            safe,
            best: best.map(|guess| json_pos(guess.at)),
            poor: verdict.is_some_and(Verdict::is_poor_guess),
        }
    }
}

pub(super) fn run(args: &ReviewArgs, context: &CommandContext) -> Result<(), Failure> {
    let sources = match &args.game {
        Some(name) => Source::find_all(name, context)?,
        None => vec![Source::last_finished(context)?],
    };
    for (index, source) in sources.into_iter().enumerate() {
        if index > 0 && !args.json {
            writeln!(std::io::stdout())?;
        }
        review(source, args, context)?;
    }
    Ok(())
}

fn review(mut source: Source, args: &ReviewArgs, context: &CommandContext) -> Result<(), Failure> {
    let baseline = if args.json { Baseline::default() } else { source.baseline(context) };
    let Replay { game, player, .. } = source.reveal(context)?;
    let mut out = output::stdout();
    if args.json {
        let reviews = progress_bar::during(|control| review_moves(&game, control));
        output::json(&mut out, &json(&game, player, &reviews))?;
    } else {
        out.write_all(in_words(&game, player, &baseline, context.text()).as_bytes())?;
    }
    Ok(out.flush()?)
}

/// The report, a line for each move, and what they add up to.
pub(super) fn in_words(
    game: &Game,
    player: Option<String>,
    baseline: &Baseline,
    text: Catalogue,
) -> String {
    let (reviews, solution) = std::thread::scope(|scope| {
        let search = scope.spawn(|| clicks::of_finished(game, &JobControl::default()));
        (progress_bar::during(|control| review_moves(game, control)), search.join().ok().flatten())
    });
    let board = phrases::dimensions(game.spec());
    let title = match player {
        Some(player) => msg!("join.labelled", label = player, value = board),
        None => board,
    };
    let mut lines =
        format!("{}\n{}\n", text.say(&title), text.say(&phrases::scores(Scores::of(game))));
    if let Some(solution) = solution {
        lines += &format!("{}\n", text.say(&text::clicks::compared(game, &solution)));
    }
    lines += "\n";
    lines += &report_in_words(&Report::of(game, &reviews, baseline), text);
    lines += &format!("\n{}\n", text.say(&msg!("report.scores")));
    for (name, value, explanation) in phrases::explained_scores(DetailedScores::of(game)) {
        let score = msg!("report.score", name = name, value = value, explanation = explanation);
        lines += &format!("  {}\n", text.say(&score));
    }
    lines += &format!("\n{}\n", text.say(&msg!("report.moves")));
    for ((number, played), &review) in (1..).zip(game.moves()).zip(&reviews) {
        if played.changed {
            let time = text.say(&phrases::seconds(played.ms));
            let verdict = text.say(&verdicts::on_move(played, review, Wording::Plain));
            lines += &format!("{number:>4} {time:>9}  {verdict}\n");
        }
    }
    let ending = advice::ending(game, &reviews);
    lines + &format!("\n{}\n{}\n", text.say(&verdicts::tally(&reviews)), text.say(&ending))
}

fn report_in_words(report: &Report, text: Catalogue) -> String {
    let mut lines = Vec::new();
    for finding in &report.findings {
        let sentence = report::finding(finding);
        lines.push(text.say(&match finding.place() {
            Some(index) => msg!("report.at_move", finding = sentence, nth = index + 1),
            None => sentence,
        }));
        if let Some(better) = &finding.better {
            lines
                .push(format!("  {}", text.say(&text::costs::better_play(better, Wording::Plain))));
        }
    }
    if lines.is_empty() {
        lines.push(text.say(&report::no_findings(report)));
    }
    let sections = [report::splits(report)].into_iter().chain(report::sections(report));
    for Section { heading, rows } in sections.filter(|section| !section.rows.is_empty()) {
        lines.push(format!("\n{}", text.say(&heading)));
        for (label, figure) in rows {
            lines.push(format!(
                "  {}",
                text.say(&msg!("join.labelled", label = label, value = figure))
            ));
        }
    }
    lines.join("\n") + "\n"
}

fn json(game: &Game, player: Option<String>, reviews: &[MoveReview]) -> ReviewJson {
    ReviewJson {
        width: game.size().cols(),
        height: game.size().rows(),
        mines: game.spec().mines(),
        bbbv: Scores::of(game).bbbv,
        time_ms: game.elapsed_ms(),
        won: game.is_won(),
        scores: DetailedScores::of(game).into(),
        player,
        rows: game.field().map(|field| output::rows(field.layout())).unwrap_or_default(),
        moves: game
            .moves()
            .iter()
            .zip(reviews)
            .map(|(played, review)| MoveJson::new(played, review))
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::learn::coach::median;
    use crate::message::Language;

    /// From the file to the words, without the fewest clicks.
    #[test]
    #[ignore = "a benchmark: run by benches/run report"]
    fn time_expert_reports() {
        let folder = std::env::var("PESCAMINES_TEST_DATA").unwrap();
        let micros = |path: &str| {
            let began = Instant::now();
            let game = Replay::read("avf", &std::fs::read(path).unwrap()).unwrap().game;
            let reviews = review_moves(&game, &JobControl::default());
            let report = Report::of(&game, &reviews, &Baseline::default());
            let words = report_in_words(&report, Catalogue::new(Language::English));
            assert!(words.contains("Moving") && DetailedScores::of(&game).zini.is_some());
            began.elapsed().as_micros() as u64
        };
        let games = (1..=20).map(|number| format!("{folder}/history/exp-{number:02}.avf"));
        let times = games.filter_map(|path| median((0..5).map(|_| micros(&path))));
        println!("\nmedian ms: {}", median(times).unwrap() as f64 / 1000.0);
    }
}
