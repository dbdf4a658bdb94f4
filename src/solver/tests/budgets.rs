use super::*;
use crate::core::Layout;
use crate::core::tests::spec;
use crate::solver::{Analysis, Budget, Grid, JobControl, Knowledge, Tip, analyse, best_guess, tip};

#[test]
fn lent_work_is_paid_for_and_cannot_pass_either_limit() {
    let control = JobControl::default();
    let mut budget = Budget::new(100, &control);
    assert!(budget.lend(50, |part| part.spend(30)).is_ok());
    assert!(budget.lend(50, |part| part.spend(60)).is_err());
    assert_eq!(budget.left(), 20);
    assert!(budget.lend(50, |part| part.spend(30)).is_err());
}

#[test]
fn estimates_keep_to_any_budget_and_prove_nothing_false() {
    let layout = deal::random(spec(41, 41, 400), 1, Pos::default(), FirstPick::Any);
    let lattice = layout
        .size()
        .positions()
        .filter(|&pos| pos.row % 2 == 1 && pos.col % 2 == 1 && layout.number(pos) > Some(0));
    let field = lattice.fold(Minefield::new(layout.clone()), Minefield::pick);
    let control = JobControl::default();
    let errors = [1, 10_000, 4_000_000].map(|units| {
        let known = Knowledge::read(field.view(), Grid::whole(layout.size()));
        let mut budget = Budget::new(units, &control);
        let analysis = Analysis::of(known, 400, 1, &mut budget).unwrap();
        assert!(budget.left() + 1 >= units / 2, "half is kept for what follows");
        assert!(analysis.safe().all(|pos| !layout.is_mine(pos)));
        assert!(analysis.mines().all(|pos| layout.is_mine(pos)));
        let error = |pos| Some((analysis.chance(pos)? - f64::from(layout.is_mine(pos))).powi(2));
        layout.size().positions().filter_map(error).sum::<f64>()
    });
    assert!(errors[2] < 0.9 * errors[0], "more work gives better odds: {errors:?}");
}

#[test]
fn a_tip_finds_a_safe_cell_outside_the_window() {
    // A 1 in the open proves nothing. The far corner has a 1-1 along the wall, which does.
    let mut rows = vec![".".repeat(300); 300];
    rows[0].replace_range(..1, "*");
    rows[298].replace_range(299.., "*");
    let layout: Layout = rows.join("\n").parse().unwrap();
    let picks = [Pos::new(1, 1), Pos::new(299, 299), Pos::new(299, 298)];
    let field = picks.into_iter().fold(Minefield::new(layout), Minefield::pick);
    let Some(Tip::Proof { steps, .. }) = tip(field.view(), picks[0], &JobControl::default()) else {
        panic!("no proof");
    };
    assert_eq!(steps.last().unwrap().safe, [Pos::new(298, 297), Pos::new(299, 297)]);
}

#[test]
fn a_blank_board_too_large_to_look_ahead_on_is_begun_in_a_corner() {
    let analysis = analyse(&View::new(spec(3100, 3100, 1000))).unwrap();
    assert_eq!(best_guess(&analysis).unwrap().at, Pos::new(0, 0));
}
