use super::*;
use crate::core::tests::spec;
use crate::solver::odds::deduce;
use crate::solver::{Budget, CellState, Grid, JobControl, Knowledge, Prover, Rung};

/// The cells that `sets` of numbers prove, each set on its own, but with what the others proved.
/// The value says whether the cell is a mine.
fn proved_by(view: &View, sets: &[Vec<Pos>]) -> BTreeMap<Pos, bool> {
    let mut proved = BTreeMap::new();
    loop {
        let before = proved.len();
        for set in sets {
            let mut cells: Vec<Pos> = view.size().positions().collect();
            cells.retain(|&pos| {
                view.cell(pos).is_covered() && set.iter().any(|number| number.distance(pos) == 1)
            });
            let mut all = layouts(view, set, &cells, None);
            all.retain(|mines| {
                let agrees = |cell| proved.get(cell).is_none_or(|&is| is == mines.contains(cell));
                cells.iter().all(agrees)
            });
            for cell in cells {
                let as_mine = all.iter().filter(|mines| mines.contains(&cell)).count();
                if as_mine == 0 || as_mine == all.len() {
                    proved.insert(cell, as_mine > 0);
                }
            }
        }
        if proved.len() == before {
            return proved;
        }
    }
}

#[test]
fn the_ladder_names_the_easiest_rung_that_proves_a_cell_safe() {
    let mut seen = [0; 4];
    for seed in 0..200 {
        let field = scattered(spec(5, 4, 3 + seed % 4), seed, 7);
        let view = field.view();
        let numbers: Vec<Pos> = view
            .size()
            .positions()
            .filter(|&pos| !view.cell(pos).is_covered())
            .filter(|&pos| view.size().neighbours(pos).any(|next| view.cell(next).is_covered()))
            .collect();
        let singles: Vec<Vec<Pos>> = numbers.iter().map(|&one| vec![one]).collect();
        let mut pairs = singles.clone();
        for (nth, &one) in numbers.iter().enumerate() {
            let near = numbers[..nth].iter().filter(|other| other.distance(one) <= 2);
            pairs.extend(near.map(|&other| vec![one, other]));
        }
        let by_rung = [(Rung::Single, singles), (Rung::Pair, pairs), (Rung::Chain, vec![numbers])]
            .map(|(rung, sets)| (rung, proved_by(view, &sets)));

        for (pos, chance) in brute_force(view).unwrap() {
            let expected = match by_rung.iter().find(|(_, cells)| cells.get(&pos) == Some(&false)) {
                Some(&(rung, _)) => Some(rung),
                None => (chance == 0.0).then_some(Rung::Count),
            };
            let control = JobControl::default();
            let up_to = |top| {
                let mut known = Knowledge::read(view, Grid::whole(view.size()));
                let is_safe =
                    |known: &Knowledge| known.state(known.grid.index(pos)) == CellState::Safe;
                deduce(&mut known, top, &mut Budget::for_position(&control), is_safe).unwrap()
            };
            assert_eq!(
                Prover::new(view).rung_proving_safe(&[pos], &mut Budget::for_position(&control)),
                expected.filter(|&rung| rung <= Rung::Chain)
            );
            assert_eq!(up_to(Rung::Count), expected, "seed {seed} {pos:?}");
            assert_eq!(up_to(Rung::Pair), expected.filter(|&rung| rung <= Rung::Pair));
            if let Some(rung) = expected {
                seen[rung as usize] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}
