use super::naive_grader::naive_grade;
use super::*;
use crate::core::tests::spec;
use crate::solver::Rung;

fn deal(spec: Spec, seed: u64, logic: Rung) -> Result<Layout, NotFound> {
    graded(spec, seed, spec.size().centre(), logic, &JobControl::default())
}

#[test]
fn grades_agree_with_a_naive_grader() {
    let mut seen = Vec::new();
    for spec in [Spec::BEGINNER, spec(8, 7, 12), spec(5, 5, 6), spec(12, 1, 3)] {
        for seed in 0..300 {
            let start = spec.size().pos(seed * 37 % spec.size().cells());
            let first_pick = if seed % 4 == 0 { FirstPick::Safe } else { FirstPick::Opening };
            let layout = random(spec, seed as u64, start, first_pick);
            let found = grade(&layout, start, &JobControl::default());
            assert_eq!(found, naive_grade(&layout, start), "{start:?}\n{layout}");
            seen.push(found.map(|grade| grade.logic));
        }
    }
    assert!(seen.contains(&None) && Rung::ALL.iter().all(|&rung| seen.contains(&Some(rung))));
}

#[test]
fn a_graded_board_needs_its_rung_often_enough_and_none_above() {
    let evil = spec(30, 20, 130);
    let boards =
        [(Spec::BEGINNER, 1, 20), (Spec::INTERMEDIATE, 2, 6), (Spec::EXPERT, 4, 2), (evil, 5, 1)];
    for (spec, stops, deals) in boards {
        for logic in Rung::ALL {
            for seed in 0..deals {
                let start = spec.size().pos(seed * 37 % spec.size().cells());
                let control = JobControl::default();
                let layout = graded(spec, seed as u64, start, logic, &control).unwrap();
                assert_eq!(control.percent(), 100);
                assert_eq!((layout.spec(), layout.number(start)), (spec, Some(0)));
                let naive = naive_grade(&layout, start).unwrap();
                assert_eq!(grade(&layout, start, &control), Some(naive), "{start:?}\n{layout}");
                assert_eq!(naive.logic, logic, "{start:?}\n{layout}");
                if matches!(logic, Rung::Pair | Rung::Chain) {
                    assert!(naive.stops.at(logic) >= stops, "{naive:?} {start:?}\n{layout}");
                }
            }
        }
    }
}

#[test]
fn graded_boards_are_as_rich_and_as_scattered_as_no_guess_boards() {
    let spec = Spec::EXPERT;
    // The mean 3BV, and the mean count of mines that touch another, once for each that they touch.
    let means = |boards: Vec<Layout>| {
        let (mut bbbv, mut touching) = (0, 0);
        for layout in &boards {
            bbbv += layout.bbbv();
            let around = layout.mines().flat_map(|mine| spec.size().neighbours(mine));
            touching += around.filter(|&cell| layout.number(cell).is_none()).count();
        }
        [bbbv, touching].map(|sum| sum as f64 / boards.len() as f64)
    };
    let plain =
        means((0..100).map(|seed| no_guess(spec, seed, spec.size().centre()).unwrap()).collect());
    for logic in Rung::ALL {
        let found = means((0..20).map(|seed| deal(spec, seed, logic).unwrap()).collect());
        for (found, plain) in found.into_iter().zip(plain) {
            assert!((found / plain - 1.0).abs() < 0.15, "{logic:?}: {found} against {plain}");
        }
    }
}

#[test]
fn a_grade_that_a_board_cannot_have_is_refused_with_those_that_it_can() {
    let (tiny, corner) = (spec(3, 3, 1), Pos::new(0, 0));
    assert_eq!(graded(tiny, 1, corner, Rung::Chain, &JobControl::default()), Err(NotFound));
    let all: Vec<Layout> =
        (0..100).map(|seed| random(tiny, seed, corner, FirstPick::Opening)).collect();
    let mut possible = Rung::ALL.to_vec();
    possible.retain(|&rung| {
        all.iter().filter_map(|layout| naive_grade(layout, corner)).any(|grade| grade.logic == rung)
    });
    assert_eq!(grades_that_work(tiny, corner), possible);
    for spec in Spec::STANDARD {
        assert_eq!(grades_that_work(spec, spec.size().centre()), Rung::ALL);
    }
}

#[test]
fn a_huge_board_a_bad_start_or_a_cancelled_job_gives_no_grade_and_no_board() {
    let control = JobControl::default();
    let (largest, huge) = (spec(100, 100, 1), spec(101, 100, 1));
    let layout = deal(largest, 1, Rung::Single).unwrap();
    assert!(grade(&layout, largest.size().centre(), &control).is_some());
    assert_eq!(grade(&layout, layout.mines().next().unwrap(), &control), None);
    assert_eq!(grade(&layout, Pos::new(100, 0), &control), None);
    assert_eq!(graded(largest, 1, Pos::new(100, 0), Rung::Single, &control), Err(NotFound));

    let too_large = random(huge, 1, huge.size().centre(), FirstPick::Opening);
    assert_eq!(grade(&too_large, huge.size().centre(), &control), None);
    assert_eq!(deal(huge, 1, Rung::Single), Err(NotFound));
    assert_eq!(grades_that_work(huge, huge.size().centre()), []);

    control.cancel();
    assert_eq!(grade(&layout, largest.size().centre(), &control), None);
    assert_eq!(graded(largest, 1, largest.size().centre(), Rung::Single, &control), Err(NotFound));
}

#[test]
fn graded_seeds_are_frozen() {
    let boards =
        Rung::ALL.map(|logic| format!("{logic:?}\n{}", deal(Spec::EXPERT, 1, logic).unwrap()));
    assert_eq!(boards.join("\n"), include_str!("../../tests/frozen/graded.txt"));
}
