//! The diagrams of `docs/patterns.md`, drawn from real drills.

use crate::core::{Cell, Pos};
use crate::learn::drill::{self, Diagram};
use crate::message::Language;
use crate::solver::{Pattern, Rung};
use crate::text::{Catalogue, patterns};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/patterns.md");
/// The page has a block of diagrams for each of these, in this order.
const BLOCKS: [Option<Rung>; 5] =
    [Some(Rung::Single), Some(Rung::Pair), Some(Rung::Chain), Some(Rung::Count), None];
const FENCE: &str = "```text\n";
/// Of so many drills, the one with the lowest and smallest diagram is drawn.
const TRIED: u64 = 6;

/// The diagram of `pattern`, with its name and description beside it.
fn entry(pattern: Pattern) -> String {
    let drills = (0..TRIED).map(|seed| drill::make(pattern, seed).unwrap());
    let (Diagram { view, lit, safe, mines }, drill) = drills
        .map(|drill| (Diagram::of(&drill).unwrap(), drill))
        .min_by_key(|(diagram, _)| (diagram.view.size().rows(), diagram.view.size().cols()))
        .unwrap();
    let plays_a_part = |at: Pos| match pattern.rung() {
        Some(Rung::Count) => view.has_work(at),
        Some(_) => lit.contains(&at),
        None => lit.iter().any(|cell| cell.distance(at) == 1),
    };
    let symbol = |at| match view.cell(at) {
        Cell::Open(number) if plays_a_part(at) => char::from(b'0' + number),
        Cell::Open(_) => '.',
        Cell::FLAG => 'F',
        _ if safe.contains(&at) => 'o',
        _ if mines.contains(&at) => '*',
        _ if lit.contains(&at) => '?',
        _ => '#',
    };
    let mut words = vec![
        pattern.name().to_owned(),
        Catalogue::new(Language::English).word(patterns::description(pattern)).to_owned(),
    ];
    if pattern.rung() == Some(Rung::Count) {
        words.push(format!("(mines left: {})", drill.view().mines_left()));
    }
    let symbols = Vec::from_iter(view.size().positions().map(|at| symbol(at).to_string()));
    let rows = Vec::from_iter(symbols.chunks(view.size().cols().into()).map(|row| row.join(" ")));
    let line = |nth: usize| {
        let [row, said] = [&rows, &words].map(|lines| lines.get(nth).map_or("", String::as_str));
        format!("{row:<19}  {said}").trim_end().to_owned() + "\n"
    };
    (0..rows.len().max(words.len())).map(line).collect()
}

#[test]
fn the_page_of_patterns_shows_what_the_drills_are() {
    let page = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let parts = Vec::from_iter(page.split(FENCE));
    assert_eq!(parts.len(), BLOCKS.len() + 1);
    let mut fresh = parts[0].to_owned();
    for (rung, part) in BLOCKS.into_iter().zip(&parts[1..]) {
        let entries =
            Vec::from_iter(Pattern::all().filter(|pattern| pattern.rung() == rung).map(entry));
        fresh += &format!("{FENCE}{}{}", entries.join("\n"), &part[part.find("```").unwrap()..]);
    }
    if std::env::var_os("PESCAMINES_REWRITE").is_some() {
        std::fs::write(PAGE, fresh).unwrap();
    } else {
        assert!(page == fresh, "run this test with PESCAMINES_REWRITE=1 to redraw the page");
    }
}
