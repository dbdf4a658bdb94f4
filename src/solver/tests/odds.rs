use super::*;
use crate::core::tests::spec;
use crate::solver::{Analysis, Budget, Grid, JobControl, Knowledge, analyse};

#[test]
fn odds_agree_with_brute_force_on_true_and_tampered_positions() {
    let mut impossible = 0;
    for seed in 0..1200 {
        let mut rng = SeededRng::new(seed);
        let spec = spec(3 + seed % 4, 3, 1 + rng.below(7) as u64);
        let truth = scattered(spec, seed, 1 + rng.below(9));
        let tampered = (seed % 3 == 0).then(|| spec.size().pos(rng.below(spec.size().cells())));
        let view = View::from_fn(spec, |pos| {
            if Some(pos) == tampered {
                Cell::Open(rng.below(4) as u8)
            } else {
                truth.view().cell(pos)
            }
        });
        let (found, expected) = (analyse(&view), brute_force(&view));
        assert_eq!(found.is_ok(), expected.is_some(), "seed {seed}");
        impossible += usize::from(expected.is_none());
        for (pos, expected) in expected.unwrap_or_default() {
            let chance = found.as_ref().unwrap().chance(pos).unwrap();
            let certainty = |chance: f64| (chance == 0.0, chance == 1.0);
            assert!(
                (chance - expected).abs() < 1e-12 && certainty(chance) == certainty(expected),
                "seed {seed} {pos:?}"
            );
        }
    }
    assert!(impossible > 100);
}

#[test]
fn the_risk_of_several_cells_is_that_of_any_of_them() {
    for seed in 0..200 {
        let field = scattered(spec(5, 3, 4), seed, 3);
        let cells: Vec<Pos> = field.view().unflagged_around(Pos::new(0, seed as u16 % 5)).collect();
        let all = all_layouts(field.view());
        let fatal =
            all.iter().filter(|mines| cells.iter().any(|cell| mines.contains(cell))).count();
        let risk = analyse(field.view())
            .unwrap()
            .risk_of(&cells, &mut Budget::for_position(&JobControl::default()));
        assert!((risk - fatal as f64 / all.len() as f64).abs() < 1e-12, "seed {seed}");
    }
}

#[test]
fn counts_past_the_range_of_a_float_still_add_up() {
    let spec = spec(90, 90, 1700);
    let analysis = analyse(scattered(spec, 1, 400).view()).unwrap();
    let total: f64 = spec.size().positions().filter_map(|pos| analysis.chance(pos)).sum();
    assert!(analysis.is_exact() && (total - 1700.0).abs() < 1e-6, "{total}");
}

fn assert_sound(analysis: &Analysis, field: &Minefield) {
    assert!(!analysis.is_exact());
    assert!(analysis.safe().all(|pos| !field.layout().is_mine(pos)));
    assert!(analysis.safe().count() > 0);
    assert!(analysis.mines().all(|pos| field.layout().is_mine(pos)));
}

#[test]
fn past_the_budget_odds_are_near_and_certainties_still_true() {
    for seed in 0..20 {
        let (field, control) = (scattered(Spec::EXPERT, seed, 90), JobControl::default());
        let known = Knowledge::read(field.view(), Grid::whole(field.view().size()));
        let estimate = Analysis::of(known, 99, 1, &mut Budget::for_position(&control)).unwrap();
        let exact = analyse(field.view()).unwrap();
        assert_sound(&estimate, &field);
        let errors: Vec<f64> = field
            .view()
            .size()
            .positions()
            .filter_map(|pos| Some((estimate.chance(pos)? - exact.chance(pos)?).abs()))
            .collect();
        assert!(errors.iter().sum::<f64>() / (errors.len() as f64) < 0.04);
    }
}

#[test]
fn a_wide_lattice_is_estimated() {
    let layout = deal::random(spec(61, 61, 700), 1, Pos::default(), FirstPick::Any);
    let lattice = layout
        .size()
        .positions()
        .filter(|&pos| pos.row % 2 == 1 && pos.col % 2 == 1 && layout.number(pos) > Some(0));
    let field = lattice.fold(Minefield::new(layout.clone()), Minefield::pick);
    let analysis = analyse(field.view()).unwrap();
    assert!(!analysis.is_exact() && analysis.safe().all(|pos| !layout.is_mine(pos)));
}

#[test]
fn a_window_on_a_huge_board_proves_nothing_false() {
    let field = scattered(spec(400, 300, 20_000), 2, 9000);
    for focus in [Pos::new(0, 0), Pos::new(150, 200), Pos::new(299, 399)] {
        assert_sound(&Analysis::near(field.view(), focus, &JobControl::default()).unwrap(), &field);
    }
}
