use std::collections::BTreeMap;

use super::{all_layouts, scattered};
use crate::core::{Cell, Layout, Pos, Size, Spec, View};
use crate::deal::{self, FirstPick};
use crate::solver::{Budget, DrawError, JobControl, Layouts, MoveOutcome, analyse, redraw};

fn spec(cols: u64, rows: u64, mines: u64) -> Spec {
    Spec::new(Size::new(cols, rows).unwrap(), mines).unwrap()
}

fn covered(view: &View) -> Vec<Pos> {
    view.size().positions().filter(|&pos| view.cell(pos).is_covered()).collect()
}

fn fits(layout: &Layout, view: &View) -> bool {
    let agrees = |pos| match view.cell(pos) {
        Cell::Open(number) => layout.number(pos) == Some(number),
        _ => true,
    };
    layout.mines().count() == view.spec().mines() && view.size().positions().all(agrees)
}

/// Asserts that `draw` gives each of `expected` as often as any other, and nothing else.
fn assert_uniform(expected: &[Vec<Pos>], draw: impl Fn(u64) -> Layout) {
    const EACH: usize = 40;
    let mut seen: BTreeMap<Vec<Pos>, f64> =
        expected.iter().map(|mines| (mines.clone(), 0.0)).collect();
    for seed in 0..(EACH * expected.len()) as u64 {
        *seen.get_mut(&draw(seed).mines().collect::<Vec<_>>()).expect("a layout that fits") += 1.0;
    }
    let chi_square: f64 =
        seen.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = (expected.len() - 1) as f64;
    assert!(chi_square <= freedom + 6.0 * (2.0 * freedom).sqrt() + 6.0, "{chi_square}: {seen:?}");
}

#[test]
fn every_layout_that_fits_is_drawn_equally_often() {
    let mut tested = 0;
    for seed in 0..40 {
        let view = scattered(spec(4, 4, 4), seed, 5).view().clone();
        let (all, cells) = (all_layouts(&view), covered(&view));
        if all.len() > 150 {
            continue;
        }
        tested += 1;
        let layouts = Layouts::fitting(&view, &[], &[]).unwrap();
        assert_uniform(&all, |seed| layouts.draw(seed));

        let (safe, mine) = (cells[0], cells[cells.len() - 1]);
        let mut given = all;
        given.retain(|mines| !mines.contains(&safe) && mines.contains(&mine));
        match Layouts::fitting(&view, &[safe], &[mine]) {
            Ok(layouts) => assert_uniform(&given, |seed| layouts.draw(seed)),
            Err(error) => assert_eq!((error, given.len()), (DrawError::GivenCells, 0)),
        }
    }
    assert!(tested > 15);
}

#[test]
fn a_redraw_for_a_chord_is_uniform_among_the_layouts_with_its_outcome() {
    let control = JobControl::default();
    for seed in 0..20 {
        let field = scattered(spec(4, 3, 3), seed, 4);
        let (view, cells) = (field.view(), &covered(field.view())[..3]);
        for outcome in [MoveOutcome::AllSafe, MoveOutcome::SomeMine] {
            let mut expected = all_layouts(view);
            let has_mine = |mines: &Vec<Pos>| cells.iter().any(|cell| mines.contains(cell));
            expected.retain(|mines| has_mine(mines) == (outcome == MoveOutcome::SomeMine));
            let draw = |seed| {
                redraw(
                    view,
                    field.layout(),
                    cells,
                    outcome,
                    seed,
                    &mut Budget::for_position(&control),
                )
            };
            match expected.len() {
                0 => assert_eq!(draw(0), None),
                1..60 => assert_uniform(&expected, |seed| draw(seed).unwrap()),
                _ => {}
            }
        }
    }
}

#[test]
fn mines_are_drawn_as_often_as_the_odds_say() {
    const DRAWS: u64 = 1500;
    // The second has too many cells for its counts to fit an `f64`.
    for spec in [Spec::EXPERT, spec(40, 35, 280)] {
        let view = scattered(spec, 3, 40).view().clone();
        let (odds, layouts) = (analyse(&view).unwrap(), Layouts::fitting(&view, &[], &[]).unwrap());
        let drawn: Vec<Layout> = (0..DRAWS).map(|seed| layouts.draw(seed)).collect();
        assert!(drawn[..50].iter().all(|layout| fits(layout, &view)));
        for pos in covered(&view) {
            let chance = odds.chance(pos).unwrap();
            let share =
                drawn.iter().filter(|layout| layout.is_mine(pos)).count() as f64 / DRAWS as f64;
            let deviation = (chance * (1.0 - chance) / DRAWS as f64).sqrt();
            assert!((share - chance).abs() <= 5.0 * deviation, "{pos:?}: {share} for {chance}");
        }
    }
}

#[test]
fn an_impossible_position_gets_the_error_of_the_odds() {
    let mut errors = 0;
    for seed in 0..60 {
        let real = scattered(spec(5, 4, 6), seed, 12).view().clone();
        let view = View::from_fn(spec(5, 4, 1 + seed % 15), |pos| match real.cell(pos) {
            Cell::Open(number) if pos.col == 2 && seed % 2 == 0 => Cell::Open(number + 1),
            cell => cell,
        });
        let expected = analyse(&view).err().map(DrawError::Impossible);
        errors += usize::from(expected.is_some());
        assert_eq!(Layouts::fitting(&view, &[], &[]).err(), expected);
    }
    assert!(errors > 20);
}

/// A number on every other cell of every other row, so that all are linked.
pub(super) fn lattice(side: u64) -> (View, Layout) {
    let spec = spec(side, side, side * side * 3 / 10);
    let layout = deal::random(spec, side, Pos::new(0, 0), FirstPick::Any);
    let view = View::from_fn(spec, |pos| match layout.number(pos) {
        Some(number) if pos.row % 2 == 0 && pos.col % 2 == 0 => Cell::Open(number),
        _ => Cell::BARE,
    });
    (view, layout)
}

#[test]
fn a_position_past_the_budget_is_changed_only_near_the_move() {
    let (view, present) = lattice(80);
    assert_eq!(Layouts::fitting(&view, &[], &[]).err(), Some(DrawError::OverBudget));
    let control = JobControl::default();
    let mut found = 0;
    for mine in present.mines().step_by(200) {
        let budget = &mut Budget::for_position(&control);
        let Some(layout) = redraw(&view, &present, &[mine], MoveOutcome::AllSafe, 1, budget) else {
            continue;
        };
        found += 1;
        assert!(fits(&layout, &view) && !layout.is_mine(mine));
        let is_kept = |pos: Pos| layout.is_mine(pos) == present.is_mine(pos);
        assert!(view.size().positions().all(|pos| is_kept(pos) || pos.distance(mine) <= 16));
    }
    assert!(found >= 8, "{found}");
}

#[test]
fn a_sealed_pocket_past_the_budget_trades_mines_with_cells_that_touch_no_number() {
    // A lattice on the left, open ground in the middle, and untouched cells on the right.
    let (tangle, tangled) = lattice(80);
    let size = Size::new(170, 80).unwrap();
    // Along the top edge, `a 1 b 1 c` has one mine at b, or two at a and c.
    let pocket = [118, 120, 122].map(|col| Pos::new(0, col));
    let is_wall = |pos: Pos| pos.row <= 1 && (117..=123).contains(&pos.col);
    let is_between = |pos: Pos| pos.row == 0 && [119, 121].contains(&pos.col);
    let is_shown_mine = |pos| is_wall(pos) && !is_between(pos) && !pocket.contains(&pos);
    let is_mine =
        |pos: Pos| tangled.is_mine(pos) || is_shown_mine(pos) || pos == pocket[1] || pos.col == 168;
    let present = Layout::from_fn(size, is_mine).unwrap();
    let view = View::from_fn(present.spec(), |pos| match tangle.get(pos) {
        Some(cell) => cell,
        None if is_shown_mine(pos) => Cell::Mine,
        None if pocket.contains(&pos) || pos.col >= 160 => Cell::BARE,
        None => Cell::Open(present.number(pos).unwrap()),
    });
    let control = JobControl::default();
    let budget = &mut Budget::for_position(&control);
    let layout = redraw(&view, &present, &pocket[1..2], MoveOutcome::AllSafe, 1, budget).unwrap();
    assert!(fits(&layout, &view));
    assert_eq!(pocket.map(|pos| layout.is_mine(pos)), [true, false, true]);
}
