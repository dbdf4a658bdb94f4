use super::*;
use crate::core::{Cell, Mark, Pos};
use crate::game::{Move, MoveKind, Verdict};
use crate::learn::coach::Topic;
use crate::learn::coach::progress::tests::on_one_two_one;
use crate::learn::drill;
use crate::learn::drill::{Drill, DrillTask, WeakMove};
use crate::learn::lesson::{self, Mistake};
use crate::solver::{Pattern, Rung};

const ONE_TWO: Skill = Skill::Pattern(Pattern::OneTwo);
const ONE_ONE: Skill = Skill::Pattern(Pattern::OneOne);

fn answer_on(drill: &Drill, at: Pos) -> Move {
    let kind = if drill.task() == DrillTask::FlagMine {
        MoveKind::Mark(Mark::Flag)
    } else {
        MoveKind::Pick
    };
    kind.on(at)
}

pub(crate) fn right_answer(drill: &Drill) -> Move {
    answer_on(drill, drill.answers()[0])
}

/// A right answer to a drill, or a move that takes a puzzle on.
pub(crate) fn right_move(exercise: &Exercise) -> Move {
    let view = exercise.view();
    let cells = || view.size().positions().filter(|&at| view.cell(at) == Cell::BARE);
    let kinds = [MoveKind::Mark(Mark::Flag), MoveKind::Pick];
    let is_taken = |&step: &Move| {
        matches!(exercise.clone().judge(step), Judgement::Progress | Judgement::Solved(_))
    };
    kinds.into_iter().flat_map(|kind| cells().map(move |at| kind.on(at))).find(is_taken).unwrap()
}

/// Presents the next drill, if there is one.
fn next(sitting: &mut Sitting) -> Option<Drill> {
    let exercise = sitting.next_order()?.fill().unwrap();
    sitting.present(exercise.clone());
    exercise.drill().cloned()
}

/// Answers every drill, rightly where `knows` says so, and gives each with the reason for it.
fn play(sitting: &mut Sitting, mut knows: impl FnMut(&Drill) -> bool) -> Vec<(Drill, Reason)> {
    let mut asked = Vec::new();
    while let Some(drill) = next(sitting) {
        sitting.advance(2000);
        if knows(&drill) {
            assert!(matches!(sitting.make(right_answer(&drill)), Judgement::Solved(_)));
        } else {
            sitting.give_up();
        }
        asked.push((drill, sitting.reason()));
    }
    asked
}

fn sit(
    log: &mut PracticeLog,
    plan: SittingPlan,
    knows: impl FnMut(&Drill) -> bool,
) -> Vec<(Drill, Reason)> {
    let mut sitting = Sitting::new(plan, log.clone(), log.today as u64);
    let asked = play(&mut sitting, knows);
    for entry in take_entries(&mut sitting) {
        log.apply(&entry);
    }
    asked
}

fn judged(drill: &Drill, steps: &[Move]) -> Judgement {
    let mut exercise = Exercise::of_drill(drill.clone());
    steps.iter().map(|&step| exercise.judge(step)).last().unwrap()
}

#[test]
fn every_answer_is_accepted_and_every_other_cell_is_wrong_however_lucky() {
    for (seed, skill) in (0..).zip(Skill::offered().filter(|&skill| skill != Skill::FewestClicks)) {
        let drill = skill.make(seed).unwrap();
        for at in drill.view().size().positions().filter(|&at| drill.view().cell(at) == Cell::BARE)
        {
            let is_answer = drill.answers().contains(&at);
            match judged(&drill, &[answer_on(&drill, at)]) {
                Judgement::Solved(_) => assert!(is_answer, "{drill:?} {at:?}"),
                Judgement::Wrong(..) => assert!(!is_answer, "{drill:?} {at:?}"),
                other => panic!("{other:?} in {drill:?} at {at:?}"),
            }
        }
    }
}

#[test]
fn a_flag_is_a_note_that_gives_nothing_away_and_the_given_flags_stay() {
    let drill = drill::make(Pattern::OneOneReduced, 1).unwrap();
    let cells = |cell| {
        Vec::from_iter(drill.view().size().positions().filter(|&at| drill.view().cell(at) == cell))
    };
    assert_eq!(drill.task(), DrillTask::OpenSafe);
    for at in cells(Cell::BARE) {
        assert_eq!(judged(&drill, &[MoveKind::Mark(Mark::Flag).on(at)]), Judgement::Noted);
    }
    let given = cells(Cell::FLAG)[0];
    for kind in [MoveKind::Mark(Mark::None), MoveKind::Pick] {
        assert_eq!(judged(&drill, &[kind.on(given)]), Judgement::Nothing);
    }
}

#[test]
fn a_chord_is_an_answer_and_opening_a_proved_mine_says_so() {
    let drill = drill::make(Pattern::B2, 1).unwrap();
    let view = drill.view();
    let number = view.size().positions().find(|&at| view.can_chord(at) && view.has_work(at));
    assert!(matches!(judged(&drill, &[MoveKind::Chord.on(number.unwrap())]), Judgement::Solved(_)));
    let drill = drill::make(Pattern::B1, 1).unwrap();
    let mine = drill.mines()[0];
    assert_eq!(judged(&drill, &[MoveKind::Pick.on(mine)]), Judgement::Wrong(mine, Mistake::IsMine));
}

#[test]
fn a_patch_is_right_only_in_the_fewest_clicks() {
    for seed in 0..20 {
        let drill = Skill::FewestClicks.make(seed).unwrap();
        let best = drill.best_play().moves();
        assert!(matches!(judged(&drill, &best), Judgement::Solved(_)));
        let picks = Vec::from_iter(drill.answers().iter().map(|&at| MoveKind::Pick.on(at)));
        assert_eq!(judged(&drill, &picks), Judgement::TooManyClicks);
        let mine = best[0].at;
        let flag_twice = [best[0], MoveKind::Mark(Mark::None).on(mine)];
        assert_eq!(judged(&drill, &[&flag_twice, &best[..]].concat()), Judgement::TooManyClicks);
        assert_eq!(judged(&drill, &[MoveKind::Pick.on(mine)]), Judgement::OutsidePatch);
    }
}

#[test]
fn a_missed_patch_is_logged_and_comes_back_like_any_drill() {
    let mut log = PracticeLog::default();
    let asked = sit(&mut log, SittingPlan::OneSkill(Skill::FewestClicks, 1), |_| false);
    assert_eq!((asked[1].1, log.recent(Skill::FewestClicks).asked), (Reason::Retry, 1));
    log.today += 1;
    let (drill, reason) = sit(&mut log, SittingPlan::fewest_clicks(), |_| false).remove(0);
    assert_eq!((drill.task(), reason), (DrillTask::ClearPatch, Reason::Due));
}

#[test]
fn a_miss_comes_back_turned_later_in_the_sitting_and_counts_once() {
    let mut log = PracticeLog::default();
    let mut is_first = true;
    let asked =
        sit(&mut log, SittingPlan::OneSkill(ONE_TWO, 5), |_| !std::mem::take(&mut is_first));
    let reasons = Vec::from_iter(asked.iter().map(|asked| asked.1));
    let made = Reason::MadeToOrder;
    assert_eq!(reasons, [made, made, made, Reason::Retry, made, made]);
    assert_ne!(asked[3].0, asked[0].0);
    assert!((1..8).any(|symmetry| asked[0].0.turned(symmetry) == asked[3].0));
    assert_eq!(log.recent(ONE_TWO), Tally { asked: 5, right: 4, median_ms: Some(2000) });
    assert_eq!(log.next_due(), Some((1, 1)));
}

#[test]
fn a_miss_comes_back_after_growing_gaps_until_it_is_learnt() {
    let mut log = PracticeLog::default();
    sit(&mut log, SittingPlan::OneSkill(ONE_ONE, 1), |_| false);
    let mut days_asked = Vec::new();
    while let Some((days, _)) = log.next_due() {
        log.today += days;
        // A miss on its third return starts it over.
        let asked = sit(&mut log, SittingPlan::Mixed(1), |_| days_asked.len() != 2);
        assert_eq!(asked[0].1, Reason::Due);
        days_asked.push(log.today);
    }
    assert_eq!(days_asked, [1, 4, 11, 12, 15, 22, 38, 73]);
}

#[test]
fn a_clock_set_wrong_never_hides_a_card() {
    for wrong_day in [Day::MIN, -40_000, 3_000_000, Day::MAX] {
        let mut log = PracticeLog::default();
        log.today = wrong_day;
        sit(&mut log, SittingPlan::OneSkill(ONE_ONE, 1), |_| false);
        log.today = 20_000;
        assert_eq!(log.next_due(), Some((0, 1)), "{wrong_day}");
    }
}

#[test]
fn a_player_who_is_bad_at_one_pattern_is_soon_served_mostly_that_one() {
    for weak in [ONE_TWO, Skill::Pattern(Pattern::OneTwoOne), Skill::Pattern(Pattern::H1)] {
        let mut log = PracticeLog::default();
        let mut rng = crate::deal::SeededRng::new(7);
        let mut shares = Vec::new();
        for day in 0..10 {
            log.today = day;
            let knows =
                |drill: &Drill| rng.below(100) < if Skill::of(drill) == weak { 25 } else { 97 };
            let mut asked = sit(&mut log, SittingPlan::Mixed(DRILLS_IN_SITTING), knows);
            asked.retain(|asked| asked.1 != Reason::Retry);
            shares.push(asked.iter().filter(|asked| Skill::of(&asked.0) == weak).count());
        }
        let first_met = shares.iter().position(|&share| share > 0).unwrap();
        let later = &shares[first_met + 2..];
        assert!(later.len() >= 2 && later.iter().all(|&share| share > 5), "{weak:?}: {shares:?}");
    }
}

#[test]
fn a_pattern_that_is_missed_in_games_is_drilled_before_its_turn_and_guesses_wait() {
    let mut log = PracticeLog::default();
    let tally = |asked, right| Tally { asked, right, median_ms: None };
    log.in_games.insert(Topic::Pattern(Pattern::T2), tally(20, 14));
    log.in_games.insert(Topic::Rung(Rung::Single), tally(900, 900));
    let mut rng = crate::deal::SeededRng::new(1);
    let chosen = Vec::from_iter((0..200).map(|_| chooser::choose(&log, &mut rng)));
    assert!(chosen.iter().filter(|&&skill| skill == Skill::Pattern(Pattern::T2)).count() > 80);
    assert!(chosen.iter().all(|skill| skill.rung() > Some(Rung::Single)));
}

#[test]
fn a_run_gets_harder_loses_time_for_a_miss_and_keeps_its_best_as_it_goes() {
    let mut sitting = Sitting::new(SittingPlan::Run, PracticeLog::default(), 1);
    next(&mut sitting).unwrap();
    sitting.give_up();
    sitting.advance(60_000);
    assert_eq!(sitting.run_left_ms(), Some(170_000), "the clock holds while a proof is read");
    let mut rungs = Vec::new();
    while let Some(drill) = next(&mut sitting) {
        sitting.advance(6000);
        if sitting.make(right_answer(&drill)) != Judgement::Nothing {
            assert_eq!(
                take_entries(&mut sitting).last(),
                Some(&LogEntry::RunScore(sitting.score()))
            );
        }
        rungs.push(drill.rung().unwrap());
    }
    assert_eq!(sitting.score(), 28, "the last answer came too late");
    assert!(rungs[0] == Rung::Single && rungs[10] == Rung::Pair && rungs[28] > Rung::Pair);
}

#[test]
fn a_sitting_ends_with_what_changed_once_there_are_days_to_compare() {
    let mut log = PracticeLog::default();
    let summary_after = |log: &PracticeLog| {
        let mut sitting = Sitting::new(SittingPlan::OneSkill(ONE_ONE, 5), log.clone(), 2);
        play(&mut sitting, |_| true);
        sitting.summary()
    };
    for day in 0..4 {
        for ms in [7000, 8000, 9000] {
            log.apply(&LogEntry::Answered(DrillAnswer { skill: ONE_ONE, is_right: true, ms }, day));
        }
        log.today = day + 1;
        if day == 0 {
            assert_eq!(summary_after(&log).change, None);
        }
    }
    let change = ClearChange { what: SkillChange::Faster, period: ChangePeriod::LatestDay };
    assert_eq!(summary_after(&log).change, Some(change));
}

#[test]
fn known_mines_come_unflagged_for_one_who_flags_little_and_are_no_answer() {
    let mut log = PracticeLog::default();
    log.flags_little = true;
    let mut tried = 0;
    for (seed, pattern) in (0..).zip(Pattern::all()) {
        let ask = || {
            let mut sitting =
                Sitting::new(SittingPlan::OneSkill(Skill::Pattern(pattern), 1), log.clone(), seed);
            (next(&mut sitting).unwrap(), sitting)
        };
        let (drill, mut sitting) = ask();
        let asked = sitting.exercise().unwrap().view().clone();
        let Some(mine) =
            asked.size().positions().find(|&at| asked.cell(at) != drill.view().cell(at))
        else {
            continue;
        };
        tried += 1;
        let noted = if drill.task() == DrillTask::FlagMine {
            Judgement::KnownMine
        } else {
            Judgement::Noted
        };
        assert_eq!(sitting.make(MoveKind::Mark(Mark::Flag).on(mine)), noted);
        assert!(matches!(sitting.make(right_answer(&drill)), Judgement::Solved(_)));
        let (_, mut sitting) = ask();
        assert_eq!(sitting.make(MoveKind::Pick.on(mine)), Judgement::Wrong(mine, Mistake::IsMine));
        let proof = sitting.exercise().unwrap().proof(mine, Some(Mistake::IsMine)).unwrap();
        assert!(proof.steps().iter().any(|step| step.mines.contains(&mine)), "{pattern:?}");
    }
    assert!(tried >= 25, "{tried}");
}

#[test]
fn a_loss_is_drilled_as_it_stood_and_then_by_its_pattern() {
    let game = on_one_two_one(500, false);
    let plan = SittingPlan::for_loss(&game, Verdict::on_loss(&game).unwrap());
    let asked = sit(&mut PracticeLog::default(), plan, |_| true);
    assert_eq!((asked.len(), asked[0].1), (5, Reason::OwnGame(WeakMove::Loss)));
    assert!(asked.iter().all(|asked| asked.0.pattern() == Some(Pattern::OneTwoOne)));
}

#[test]
fn a_lesson_goes_on_from_its_step_and_a_missed_drill_is_followed_by_another() {
    let index = 3;
    let steps = lesson::all()[index].steps.len();
    let (mut log, mut drills) = (PracticeLog::default(), 0);
    for step in 0..steps {
        assert_eq!(log.lesson(index), LessonState { step, is_done: false });
        let mut sitting = Sitting::new(SittingPlan::Lesson(index), log.clone(), 1);
        if let Some(missed) = next(&mut sitting) {
            sitting.give_up();
            assert_eq!(take_entries(&mut sitting), []);
            let another = next(&mut sitting).unwrap();
            assert!(another != missed && another.pattern() == missed.pattern());
            drills += 1;
        }
        while sitting.is_asking() {
            sitting.make(right_move(sitting.exercise().unwrap()));
        }
        log.apply(&take_entries(&mut sitting)[0]);
        assert_eq!(log.next_lesson(), Some(if step + 1 < steps { index } else { index + 1 }));
    }
    assert!(drills > 0 && log.lesson(index).is_done && log.skills.is_empty());
}

#[test]
fn practising_a_missed_position_again_at_once_does_not_put_off_its_return() {
    let card = Card::new(ONE_TWO.make(1).unwrap(), Some(WeakMove::Loss));
    let (plan, mut log) = (SittingPlan::OwnMove(Box::new(card.clone())), PracticeLog::default());
    sit(&mut log, plan.clone(), |drill| *drill != card.drill);
    assert_eq!(log.next_due(), Some((1, 1)));
    sit(&mut log, plan, |_| true);
    assert_eq!(log.next_due(), Some((1, 1)));
}

/// What the store is given, as it would come back.
fn take_entries(sitting: &mut Sitting) -> Vec<LogEntry> {
    sitting.take_unsaved().iter().map(|row| LogEntry::from_row(row).unwrap()).collect()
}
