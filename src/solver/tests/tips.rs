use super::*;
use crate::core::tests::{layout, spec};
use crate::solver::{JobControl, ProofStep, Rung, Tip, analyse, tip};

/// Whether `numbers`, with the mines that `step` is given, leave no doubt about its cells.
fn proves(view: &View, step: &ProofStep, numbers: &[Pos]) -> bool {
    let with_total = step.rung == Rung::Count;
    let reduced = View::from_fn(view.spec(), |pos| match view.cell(pos) {
        Cell::Open(number) if numbers.contains(&pos) => Cell::Open(
            number - step.known_mines.iter().filter(|mine| mine.distance(pos) == 1).count() as u8,
        ),
        cell => cell,
    });
    let bears = |pos: &Pos| {
        with_total
            || step.safe.contains(pos)
            || numbers.iter().any(|number| number.distance(*pos) == 1)
    };
    let cells: Vec<Pos> = view
        .size()
        .positions()
        .filter(|pos| {
            view.cell(*pos).is_covered()
                && !step.known_mines.contains(pos)
                && !step.known_safe.contains(pos)
                && bears(pos)
        })
        .collect();
    let all = layouts(
        &reduced,
        numbers,
        &cells,
        with_total.then(|| view.spec().mines() - step.known_mines.len()),
    );
    assert!(!all.is_empty());
    all.iter().all(|mines| {
        step.mines.iter().all(|mine| mines.contains(mine))
            && !step.safe.iter().any(|safe| mines.contains(safe))
    })
}

#[test]
fn the_numbers_that_a_tip_cites_prove_it_and_none_is_spare() {
    let mut seen = [0; 4];
    for seed in 0..500 {
        let mut field = scattered(spec(6, 4, 4 + seed % 4), seed, 6);
        while field.status() == Status::Playing {
            let view = field.view();
            let Tip::Proof { steps, wrong_flag, .. } =
                tip(view, Pos::default(), &JobControl::default()).unwrap()
            else {
                assert_eq!(analyse(view).unwrap().safe().count(), 0);
                break;
            };
            let mut known: Vec<Pos> = analyse(view)
                .unwrap()
                .mines()
                .filter(|&mine| view.cell(mine) == Cell::FLAG)
                .collect();
            for step in &steps {
                assert!(
                    step.known_mines.iter().chain(&step.known_safe).all(|at| known.contains(at)),
                    "seed {seed}: a mine was not taught"
                );
                assert!(proves(view, step, &step.numbers), "seed {seed}: {step:?}");
                for spare in step.numbers.iter().filter(|_| step.rung > Rung::Pair) {
                    let fewer: Vec<Pos> =
                        step.numbers.iter().copied().filter(|number| number != spare).collect();
                    assert!(
                        !proves(view, step, &fewer),
                        "seed {seed}: {spare:?} is spare in {step:?}"
                    );
                }
                known.extend(step.mines.iter().chain(&step.safe));
                seen[step.rung as usize] += 1;
            }
            let safe = steps.last().unwrap().safe[0];
            assert_eq!(
                wrong_flag.is_some(),
                analyse(view).unwrap().safe().any(|pos| view.cell(pos) == Cell::FLAG)
            );
            assert!(wrong_flag.is_none_or(|flag| flag == safe));
            field = field.pick(safe);
        }
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn the_easiest_deduction_comes_first_even_far_from_the_cursor() {
    let field = Minefield::new(layout(&["*.*.......", ".........*", "..........", ".........."]))
        .pick(Pos::new(3, 0));
    let rungs = |field: &Minefield| match tip(field.view(), Pos::default(), &JobControl::default())
    {
        Some(Tip::Proof { steps, .. }) => steps.iter().map(|step| step.rung).collect(),
        _ => Vec::new(),
    };
    assert_eq!(rungs(&field), [Rung::Single, Rung::Single]);
    assert_eq!(rungs(&field.toggle_flag(Pos::new(1, 9))), [Rung::Single]);
}

#[test]
fn on_a_huge_board_a_tip_finds_the_nearest_work() {
    let start = Pos::new(900, 900);
    let field =
        Minefield::new(deal::random(spec(1000, 1000, 120_000), 1, start, FirstPick::Opening))
            .pick(start);
    let Some(Tip::Proof { steps, .. }) = tip(field.view(), Pos::default(), &JobControl::default())
    else {
        panic!()
    };
    assert!(!field.layout().is_mine(steps.last().unwrap().safe[0]));
}

#[test]
fn a_tip_that_must_first_find_a_mine_begins_at_the_nearer_end() {
    let blank = "...............";
    let field =
        Minefield::new(layout(&[blank, blank, "..*.........*..", ".*...........*.", blank]))
            .pick(Pos::new(0, 7));
    for cursor in [Pos::new(1, 1), Pos::new(1, 13)] {
        let tip = tip(field.view(), cursor, &JobControl::default()).unwrap();
        let steps = tip.steps();
        assert!(steps[0].numbers[0].distance(cursor) < 3, "{steps:?}");
        assert!(steps.last().unwrap().safe[0].distance(cursor) < 4, "{steps:?}");
    }
}
