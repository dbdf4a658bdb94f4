//! The wording of tips, over many real positions.

use std::time::Instant;

use super::Catalogue;
use super::advice::{Page, Wording};
use super::tips::{name, pages};
use crate::core::{Minefield, Pos, Spec, Status, View};
use crate::deal::{self, FirstPick};
use crate::files::formats::position;
use crate::learn::drill;
use crate::message::{Language, Message, msg};
use crate::solver::tests::arguments::small_tips;
use crate::solver::{JobControl, Pattern, Tip, tip};

/// A tip, and the milliseconds to find and word it: the best of three, as other programs intrude.
fn timed_tip(view: &View, cursor: Pos) -> (Tip, f64) {
    let find = || tip(view, cursor, &JobControl::default()).unwrap();
    let mut best = f64::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        std::hint::black_box(pages(&find(), view, Wording::Screen));
        best = best.min(start.elapsed().as_secs_f64() * 1000.0);
    }
    (find(), best)
}

/// Plays expert games by their tips, with no flags. Returns each tip and the milliseconds it took.
fn expert_tips(games: u64) -> Vec<(View, Tip, f64)> {
    let mut tips = Vec::new();
    for seed in 0..games {
        let mut at = Spec::EXPERT.size().centre();
        let layout = deal::random(Spec::EXPERT, seed, at, FirstPick::Opening);
        let mut field = Minefield::new(layout).pick(at);
        while field.status() == Status::Playing {
            let (tip, milliseconds) = timed_tip(field.view(), at);
            at = match &tip {
                Tip::Proof { steps, .. } => steps.last().unwrap().safe[0],
                Tip::Guess { guess, .. } => guess.at,
            };
            tips.push((field.view().clone(), tip, milliseconds));
            field = field.pick(at);
        }
    }
    tips
}

fn assert_fits(message: &Message) {
    // The margins take two columns, and a figure may pull the word before it to the next line.
    const WIDTH: usize = 76;
    for language in [Language::English, Language::Catalan, Language::Spanish] {
        let said = Catalogue::new(language).say(message);
        assert!(textwrap::wrap(&said, WIDTH).len() <= 2, "{said}");
    }
}

#[test]
fn every_page_fits_two_lines_and_marks_what_it_speaks_of() {
    let expert = expert_tips(6).into_iter().map(|(view, tip, _)| (view, tip));
    for (view, tip) in small_tips(150).into_iter().chain(expert) {
        for page in pages(&tip, &view, Wording::Screen) {
            assert_fits(&page.message);
            let said = Catalogue::new(Language::English).say(&page.message);
            assert!(!said.contains("shaded") || !page.shaded.is_empty(), "{said}");
            assert!(!said.contains(" lit ") || !page.focus.is_empty(), "{said}");
            let others =
                [page.focus, page.safe, page.mines, page.supposed_safe, page.supposed_mines];
            assert!(!others.concat().iter().any(|cell| page.shaded.contains(cell)), "{said}");
        }
        for page in pages(&tip, &view, Wording::Plain) {
            let said = Catalogue::new(Language::English).say(&page.message);
            assert!(!["shaded", " lit "].iter().any(|word| said.contains(word)), "{said}");
        }
    }
    for pattern in Pattern::all() {
        let numbers = msg!("pointer.lit_numbers");
        assert_fits(&name(pattern).then(msg!("tip.look", numbers = numbers)));
    }
}

#[test]
fn the_proof_of_every_kind_of_drill_fits_two_lines() {
    for pattern in Pattern::all() {
        let drill = drill::make(pattern, 3).unwrap();
        for page in pages(&drill.proof(None).unwrap(), drill.view(), Wording::Screen) {
            assert_fits(&page.message);
        }
    }
}

#[test]
fn a_corner_is_argued_from_all_three_numbers_and_gives_its_mine() {
    let drill = drill::make(Pattern::OneThreeOneCorner, 0).unwrap();
    let tip = tip(drill.view(), Pos::default(), &JobControl::default()).unwrap();
    let say = |page: &Page| Catalogue::new(Language::English).say(&page.message);
    let said = Vec::from_iter(pages(&tip, drill.view(), Wording::Screen).iter().map(say));
    assert!(said.len() == 3 && said[0].contains("1-3-1 corner"), "{said:?}");
    assert!(said[1].ends_with("The middle 3 still needs three, so its other cell is a mine."));
    assert!(said[2].ends_with("so their other cells are safe."));
}

#[test]
fn a_toss_is_shown_before_the_guess() {
    let view = position::read("2x2x1\nHH\n11\n").unwrap();
    let tip = tip(&view, Default::default(), &JobControl::default()).unwrap();
    let first = &pages(&tip, &view, Wording::Plain)[0];
    let said = Catalogue::new(Language::English).say(&first.message);
    assert!(
        said.contains(
            "No number can ever tell the two cells at row 1, column 1; row 1, column 2 apart"
        ),
        "{said}"
    );
}

#[test]
#[ignore = "a benchmark, which benches/run starts"]
fn time_tips_on_expert() {
    let tips = expert_tips(100);
    for (kind, is_proof) in [("proofs", true), ("guesses", false)] {
        let of_kind = tips.iter().filter(|tip| matches!(tip.1, Tip::Proof { .. }) == is_proof);
        let mut times: Vec<f64> = of_kind.map(|tip| tip.2).collect();
        times.sort_by(f64::total_cmp);
        let [median, high, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!(
            "{} {kind}: median {median:.2} ms, 99% {high:.2} ms, worst {worst:.2} ms",
            times.len()
        );
    }
}
