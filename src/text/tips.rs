//! A tip's argument in words, a point on each page.

use super::advice::{self, Page, Wording, chance};
use super::patterns;
use super::phrases::{places, short_place};
use crate::core::{Cell, Pos, View};
use crate::message::Arg::Count;
use crate::message::{Arg, Message, msg};
use crate::solver::{Claim, Conflict, Guess, Pattern, Point, ProofStep, Rung, Tip, Toss, argue};

/// A sum of more terms is given only by its result.
const LONGEST_SUM: usize = 5;

/// A tip, a little more of it on each page.
pub(crate) fn pages(tip: &Tip, view: &View, wording: Wording) -> Vec<Page> {
    write(tip, &PageWriter { view, wording, is_past: false })
}

/// The same for a move that has been made.
pub(crate) fn past_pages(tip: &Tip, view: &View, wording: Wording) -> Vec<Page> {
    write(tip, &PageWriter { view, wording, is_past: true })
}

fn write(tip: &Tip, writer: &PageWriter<'_>) -> Vec<Page> {
    match tip {
        Tip::Proof { steps, wrong_flag, to_open } => writer.proof(steps, *wrong_flag, *to_open),
        Tip::Guess { guess, lowest, exact, toss } => {
            writer.guess(*guess, *lowest, *exact, toss.as_ref())
        }
    }
}

struct PageWriter<'a> {
    view: &'a View,
    wording: Wording,
    is_past: bool,
}

impl PageWriter<'_> {
    fn guess(&self, guess: Guess, lowest: f64, exact: bool, toss: Option<&Toss>) -> Vec<Page> {
        let none = if exact && self.is_past {
            msg!("tip.none_was")
        } else if exact {
            msg!("tip.none")
        } else {
            msg!("tip.none_found")
        };
        let place: Arg = match self.wording {
            Wording::Screen => msg!("pointer.lit_cell").into(),
            Wording::Plain | Wording::Script => guess.at.into(),
        };
        let risk = chance(guess.risk);
        let best = if self.is_past {
            msg!("tip.guess_was", place = place, risk = risk)
        } else {
            msg!("tip.guess", place = place, risk = risk)
        };
        let mut pages = match toss {
            None => vec![Page::new(none.then(best), &[guess.at])],
            Some(toss) => {
                let cells = self.shaded(&toss.cells);
                let why = match toss.chance {
                    1.0 => msg!("tip.toss", cells = cells),
                    likely => msg!("tip.likely_toss", cells = cells, chance = chance(likely)),
                };
                let shading =
                    |message| Page { shaded: toss.cells.clone(), ..Page::new(message, &[]) };
                if lowest == 0.0 {
                    return vec![shading(why)];
                }
                vec![shading(none.then(why)), Page::new(best, &[guess.at])]
            }
        };
        pages.extend(advice::why_riskier(guess, lowest).map(|why| Page::new(why, &[guess.at])));
        pages
    }

    fn proof(
        &self,
        steps: &[ProofStep],
        wrong_flag: Option<Pos>,
        to_open: Option<Pos>,
    ) -> Vec<Page> {
        let mut pages = Vec::new();
        if let Some(flag) = wrong_flag {
            let message = match self.wording {
                Wording::Screen => msg!("tip.wrong_lit_flag"),
                Wording::Plain | Wording::Script => msg!("tip.wrong_flag", place = flag),
            };
            pages.push(Page::new(message, &[flag]));
        }
        let points = argue(self.view, steps);
        // The mines that the tip has proved stay marked to its end.
        let mut mines = Vec::new();
        for (index, point) in points.iter().enumerate() {
            let mut message = self.sentence(point, steps);
            // A pattern's name and description leave no room for an introduction.
            let is_named = matches!(point.claim, Claim::Look { step } if named_pattern(&steps[step]).is_some());
            if index == 0 && to_open.is_some() && !is_named {
                let intro =
                    if steps.len() > 1 { msg!("tip.mine_first") } else { msg!("tip.exists") };
                message = intro.then(message);
            }
            let subtracted = subtracted(point, steps);
            if self.wording != Wording::Screen {
                if !subtracted.is_empty() {
                    message = message.then(msg!(
                        "tip.subtract",
                        list = places(subtracted),
                        count = subtracted.len()
                    ));
                }
                message =
                    with_places(message, point, to_open.filter(|_| index + 1 == points.len()));
            }
            mines.extend(subtracted);
            mines.sort();
            mines.dedup();
            let page = draw(message, point, &mines);
            mines.clone_from(&page.mines);
            pages.push(page);
        }
        pages
    }

    fn sentence(&self, point: &Point, steps: &[ProofStep]) -> Message {
        let (one, other) = (|| self.number(point, 0), || self.number(point, 1));
        let cells = self.shaded(&point.shaded);
        let found = [&point.found.mines[..], &point.found.safe].concat();
        let is_mine = !point.found.mines.is_empty();
        let state = if is_mine { msg!("argue.a_mine") } else { msg!("argue.safe") };
        let is_supposed = point.depth > 0;
        let if_so = |claim| if is_supposed { msg!("argue.if_so", claim = claim) } else { claim };
        let total = self.view.spec().mines();
        let mines_left = |left: usize| match total.saturating_sub(left) {
            0 => msg!("argue.mines_left", count = Count(left)),
            found => msg!(
                "argue.mines_less_found",
                total = Count(total),
                found = Count(found),
                count = Count(left)
            ),
        };
        match point.claim {
            Claim::Look { step } => self.look(point, &steps[step]),
            Claim::EachNeedsAll => msg!("argue.each_needs_all", mines = Count(found.len())),
            Claim::Full if is_supposed => {
                msg!(
                    "argue.then_full",
                    one = one(),
                    cells = self.shaded(&found),
                    count = Count(found.len())
                )
            }
            Claim::Full => match self.shows(point.numbers[0]) {
                0 => msg!("argue.blank"),
                shows => msg!("argue.full", one = one(), count = Count(shows)),
            },
            Claim::NeedsAll { need } if is_supposed => {
                msg!(
                    "argue.then_needs_all",
                    one = one(),
                    cells = self.shaded(&found),
                    count = Count(need)
                )
            }
            Claim::NeedsAll { need } if need == self.shows(point.numbers[0]) => {
                msg!("argue.touches_all", one = one(), count = Count(need))
            }
            Claim::NeedsAll { need } => msg!("argue.needs_all", one = one(), count = Count(need)),
            Claim::Within { need } => if_so(msg!(
                "argue.within",
                one = one(),
                need = self.need(point, 0, need),
                cells = cells
            )),
            Claim::AtMost { most, need } => if_so(
                msg!("argue.at_most", other = other(), most = mines(most), cells = cells).then(
                    msg!(
                        "argue.needs_others",
                        one = one(),
                        need = Count(need),
                        count = Count(found.len())
                    ),
                ),
            ),
            Claim::Filled { need } => {
                msg!("argue.filled", other = other(), cells = cells, count = Count(need))
            }
            Claim::BothAtMost { most, need } => {
                if_so(msg!("argue.both_at_most", sum = sum(&most), cells = cells).then(msg!(
                    "argue.needs_others",
                    one = one(),
                    need = Count(need),
                    count = Count(found.len())
                )))
            }
            Claim::BothFilled { needs } => {
                if_so(msg!("argue.both_filled", one = one(), sum = sum(&needs), cells = cells))
            }
            Claim::BothAtLeast { least } => {
                if_so(msg!("argue.both_at_least", one = one(), sum = sum(&least), cells = cells))
            }
            Claim::BothNeedOthers { most } => if_so(
                msg!("argue.at_most", other = one(), most = mines(most), cells = cells)
                    .then(msg!("argue.both_need_others")),
            ),
            Claim::GroupsTakeAll { left: 0, .. } => if_so(msg!("argue.all_found")),
            Claim::GroupsTakeAll { ref needs, left } => {
                let need =
                    msg!("argue.groups_need", sum = sum(needs), cells = cells, count = needs.len());
                if_so(mines_left(left).then(msg!("argue.so_rest_safe", reason = need)))
            }
            Claim::GroupsLeaveRest { ref needs, left } if needs.is_empty() => {
                if_so(mines_left(left).then(msg!("argue.all_are_mines")))
            }
            Claim::GroupsLeaveRest { ref needs, left } => {
                let rest = msg!(
                    "argue.rest_mines",
                    sum = sum(needs),
                    cells = cells,
                    count = Count(found.len())
                );
                if_so(mines_left(left).then(rest))
            }
            Claim::Suppose if point.depth > 1 => {
                msg!("argue.suppose_too", cell = self.shaded(&found), state = state)
            }
            Claim::Suppose => msg!("argue.suppose", cell = self.shaded(&found), state = state),
            Claim::Impossible(ref conflict) => self.conflict(point, conflict),
            Claim::Refuted if is_supposed => {
                msg!("argue.case_refuted", cell = self.shaded(&found), state = state)
            }
            Claim::Refuted => msg!("argue.refuted", state = state),
            Claim::EveryWay { with_total: false } => msg!("argue.every_way", state = state),
            Claim::EveryWay { with_total: true } => msg!("argue.every_count", state = state),
        }
    }

    fn conflict(&self, point: &Point, conflict: &Conflict) -> Message {
        let (one, cells) = (|| self.number(point, 0), self.shaded(&point.shaded));
        match *conflict {
            Conflict::TooMany { mines: touched } => {
                msg!("conflict.too_many", one = one(), mines = mines(touched))
            }
            Conflict::TooFew { need, cells: 0 } => {
                msg!("conflict.no_cell", one = one(), need = self.need(point, 0, need))
            }
            Conflict::TooFew { need, cells } => {
                msg!(
                    "conflict.too_few",
                    one = one(),
                    need = self.need(point, 0, need),
                    count = Count(cells)
                )
            }
            Conflict::Pair { most, need, room } => {
                let other = self.number(point, 1);
                msg!(
                    "conflict.pair",
                    one = one(),
                    other = other,
                    most = Count(most),
                    cells = cells,
                    need = Count(need),
                    room = Count(room)
                )
            }
            Conflict::OverTotal => msg!("conflict.over_total"),
            Conflict::GroupsNeedMore { ref needs, left } => {
                let need =
                    msg!("argue.groups_need", sum = sum(needs), cells = cells, count = needs.len());
                msg!("conflict.need_more", reason = need, left = mines(left))
            }
            Conflict::GroupsHoldFewer { ref needs, others, left } if needs.is_empty() => {
                msg!("conflict.no_room", left = mines(left), others = Count(others))
            }
            Conflict::GroupsHoldFewer { ref needs, others: 0, left } => {
                msg!("conflict.hold_fewer", left = mines(left), sum = sum(needs), cells = cells)
            }
            Conflict::GroupsHoldFewer { ref needs, others, left } => {
                msg!(
                    "conflict.all_hold_fewer",
                    left = mines(left),
                    sum = sum(needs),
                    cells = cells,
                    others = Count(others)
                )
            }
        }
    }

    /// Names a step's pattern, and says where to look.
    fn look(&self, point: &Point, step: &ProofStep) -> Message {
        let numbers = match (&point.numbers[..], self.wording) {
            ([], _) => return msg!("tip.look_total"),
            (&[at], Wording::Screen) if self.shows(at) == 0 => msg!("pointer.lit_empty"),
            (&[at], Wording::Plain | Wording::Script) if self.shows(at) == 0 => {
                msg!("pointer.empty", place = at)
            }
            (&[at], Wording::Script) => {
                let place = format!("({})", short_place(at));
                msg!(
                    "pointer.the",
                    number = msg!("pointer.placed", number = self.shows(at), place = place)
                )
            }
            ([_], _) => msg!("pointer.the", number = self.number(point, 0)),
            ([_, _], Wording::Plain | Wording::Script) => {
                msg!("pointer.both", one = self.number(point, 0), other = self.number(point, 1))
            }
            (_, Wording::Screen) => msg!("pointer.lit_numbers"),
            (all, Wording::Plain | Wording::Script) => msg!("pointer.numbers", list = places(all)),
        };
        match (step.rung, named_pattern(step)) {
            (_, Some(pattern)) => name(pattern).then(msg!("tip.look", numbers = numbers)),
            (Rung::Single, None) => msg!("tip.look", numbers = numbers),
            (Rung::Pair, None) => msg!("tip.look_pair", numbers = numbers),
            (Rung::Chain, None) => msg!("tip.look_chain", numbers = numbers),
            (Rung::Count, None) => msg!("tip.look_total_and", numbers = numbers),
        }
    }

    fn shows(&self, pos: Pos) -> usize {
        if let Cell::Open(number) = self.view.cell(pos) { number.into() } else { 0 }
    }

    /// The `nth` number of a point, with no article. Two that are alike are told apart by side,
    /// and of three only the middle one is spoken of.
    fn number(&self, point: &Point, nth: usize) -> Message {
        let at = point.numbers[nth];
        let number = self.shows(at);
        if self.wording != Wording::Screen {
            return msg!("pointer.placed", number = number, place = at);
        }
        match point.numbers.iter().find(|&&other| other != at) {
            None => msg!("pointer.lit", number = number),
            Some(_) if point.numbers.len() > 2 => msg!("pointer.middle", number = number),
            Some(&other) if self.shows(other) != number => msg!("pointer.bare", number = number),
            Some(other) if at.row < other.row => msg!("pointer.upper", number = number),
            Some(other) if at.row > other.row => msg!("pointer.lower", number = number),
            Some(other) if at.col < other.col => msg!("pointer.left", number = number),
            Some(_) => msg!("pointer.right", number = number),
        }
    }

    /// "2 mines", or "2 more mines" if the `nth` number has some already.
    fn need(&self, point: &Point, nth: usize, need: usize) -> Message {
        let has_some = need < self.shows(point.numbers[nth]);
        if has_some { msg!("argue.more_mines", count = Count(need)) } else { mines(need) }
    }

    fn shaded(&self, cells: &[Pos]) -> Message {
        match self.wording {
            Wording::Screen => msg!("pointer.shaded", count = Count(cells.len())),
            Wording::Plain | Wording::Script => {
                msg!("pointer.cells", count = Count(cells.len()), list = places(cells))
            }
        }
    }
}

/// The known mines that a pair or a chain subtracts from its numbers, on the page that begins it.
fn subtracted<'a>(point: &'a Point, steps: &[ProofStep]) -> &'a [Pos] {
    match point.claim {
        Claim::Look { step } if matches!(steps[step].rung, Rung::Pair | Rung::Chain) => {
            &point.known.mines
        }
        _ => &[],
    }
}

/// The pattern to name for a step. What one number gives is plainer without a name.
fn named_pattern(step: &ProofStep) -> Option<Pattern> {
    step.pattern.filter(|_| step.rung != Rung::Single && !step.numbers.is_empty())
}

pub(super) fn name(pattern: Pattern) -> Message {
    msg!(
        "tip.pattern",
        name = patterns::name(pattern),
        description = patterns::description(pattern)
    )
}

/// Whether the sentence for `point` calls the cells that it finds "shaded".
fn shades_what_it_finds(point: &Point) -> bool {
    let is_about_them = matches!(
        point.claim,
        Claim::Full | Claim::NeedsAll { .. } | Claim::Suppose | Claim::Refuted
    );
    is_about_them && point.depth > 0
}

/// The page that shows `point`, after the tip has proved `mines`.
fn draw(message: Message, point: &Point, mines: &[Pos]) -> Page {
    let mut page = Page {
        shaded: point.shaded.clone(),
        safe: point.known.safe.clone(),
        mines: mines.to_vec(),
        supposed_safe: point.supposed.safe.clone(),
        supposed_mines: point.supposed.mines.clone(),
        ..Page::new(message, &point.numbers)
    };
    if shades_what_it_finds(point) {
        page.shaded.extend(point.found.mines.iter().chain(&point.found.safe));
    } else if point.depth > 0 {
        page.supposed_safe.extend(&point.found.safe);
        page.supposed_mines.extend(&point.found.mines);
    } else {
        // The screen scrolls to the first safe cell.
        page.safe.splice(..0, point.found.safe.iter().copied());
        page.mines.extend(&point.found.mines);
    }
    // A step may not need a mine that an earlier one found, and then counts it as any other cell.
    let others = [&page.shaded[..], &page.supposed_safe, &page.supposed_mines].concat();
    page.mines.retain(|mine| !others.contains(mine));
    page
}

/// Adds the cells that a screen would mark, and on the last page the one `to_open`.
fn with_places(mut message: Message, point: &Point, to_open: Option<Pos>) -> Message {
    let found = &point.found;
    if !shades_what_it_finds(point) {
        let mark =
            |cells| if point.depth > 0 { msg!("tip.supposed", cells = cells) } else { cells };
        if !found.mines.is_empty() {
            let mines = msg!("tip.mines", list = places(&found.mines), count = found.mines.len());
            message = message.then(mark(mines));
        }
        if found.safe.iter().any(|&safe| Some(safe) != to_open) {
            message = message.then(mark(msg!("tip.safe", list = places(&found.safe))));
        }
    }
    match to_open {
        Some(place) => message.then(msg!("tip.pick", place = place)),
        None => message,
    }
}

/// Such as "three (one + two)".
fn sum(terms: &[usize]) -> Arg {
    let total = Count(terms.iter().sum());
    let added = terms
        .iter()
        .map(|&term| Count(term))
        .reduce(|first, second| msg!("argue.plus", first = first, second = second).into());
    match added.filter(|_| (2..=LONGEST_SUM).contains(&terms.len())) {
        Some(terms) => msg!("argue.sum", total = total, terms = terms).into(),
        None => total,
    }
}

fn mines(count: usize) -> Message {
    msg!("argue.mines", count = Count(count))
}
