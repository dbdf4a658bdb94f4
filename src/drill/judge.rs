//! Whether a position makes a drill of logic.

use super::cells::Cells;
use super::position::Position;
use super::{Drill, DrillLabel, Sides};
use crate::core::{Pos, View};
use crate::solver::{
    self, Budget, Claim, JobControl, LogicFinder, Pattern, Rung, State, Step, Tip, TrustedView,
};

/// A drill made to order has a proof of at most this many pages.
const LONGEST_PROOF: usize = 12;
/// A longer dependency chain is too much to see.
const LONGEST_CHAIN: usize = 7;

/// The safe cells and the unflagged mines that `view` proves on `rung`. `None` if a flag cannot be
/// proved, or if anything rests on a number at a `cut` side or on a total that is not shown.
fn certain_cells(
    view: &View,
    trusted: &TrustedView,
    cut: Sides,
    rung: Rung,
) -> Option<(Vec<Pos>, Vec<Pos>)> {
    let analysis = solver::analyse(view).ok().filter(solver::Analysis::is_exact)?;
    let safe: Vec<Pos> = analysis.safe().collect();
    let (mines, flags): (Vec<Pos>, Vec<Pos>) =
        analysis.mines().partition(|&pos| view.cell(pos).is_unflagged());
    let are_flags_proved = view.spec().mines() as i64 - flags.len() as i64 == view.mines_left();
    if !are_flags_proved || (safe.is_empty() && mines.is_empty()) {
        return None;
    }
    let mut numbers = trusted.numbers();
    numbers.retain(|&number| !cut.hide_neighbours_of(number, view.size()));
    let seen = trusted.step(rung.max(Rung::Chain), &numbers)?;
    (seen.safe == safe && seen.mines == mines).then_some((safe, mines))
}

/// What the solver says of `drill`. `None` if no layout fits it.
pub(super) fn label(drill: &Drill) -> Option<DrillLabel> {
    let analysis = solver::analyse(&drill.view).ok()?;
    let safe: Vec<Pos> = analysis.safe().collect();
    let mines = Vec::from_iter(analysis.mines().filter(|&at| drill.view.cell(at).is_unflagged()));
    if safe.is_empty() && mines.is_empty() {
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let toss = drill.key.first().and_then(|&at| analysis.sealed_toss(at, budget));
        return Some(DrillLabel {
            pattern: toss.as_ref().map(Pattern::of_toss),
            rung: None,
            safe,
            mines,
        });
    }
    let trusted = TrustedView::new(&drill.view);
    let easiest = trusted.easiest_steps(&with_states(&safe, &mines)).into_iter().next()?;
    let key = trusted.step(easiest.rung, &drill.key).unwrap_or(easiest);
    Some(DrillLabel { pattern: key.pattern, rung: Some(key.rung), safe, mines })
}

fn with_states(safe: &[Pos], mines: &[Pos]) -> Vec<(Pos, State)> {
    let safe = safe.iter().map(|&pos| (pos, State::Safe));
    safe.chain(mines.iter().map(|&pos| (pos, State::Mine))).collect()
}

/// A sound position whose easiest deductions are on the rung that was asked for.
pub(super) struct Candidate<'a> {
    position: &'a Position,
    view: View,
    trusted: TrustedView,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    /// Those deductions, the shortest first.
    steps: Vec<Step>,
}

impl<'a> Candidate<'a> {
    pub(super) fn new(position: &'a Position, rung: Rung) -> Option<Self> {
        if position.blanks().grown().meets(position.unknown()) {
            return None;
        }
        let view = position.view()?;
        let trusted = TrustedView::new(&view);
        let (safe, mines) = certain_cells(&view, &trusted, position.cut, rung)?;
        let mut candidate = Self { position, view, trusted, safe, mines, steps: Vec::new() };
        candidate.steps = candidate.trusted.easiest_steps(&candidate.certain());
        (candidate.steps.first()?.rung == rung).then_some(candidate)
    }

    /// The drill, if `pattern` is the only way in, and a pick at random would likely be wrong.
    pub(super) fn showing_only(&self, pattern: Pattern) -> Option<Drill> {
        let key = self.steps.iter().find(|step| step.pattern == Some(pattern))?;
        let drill = self.drill(key).filter(|_| self.all_follows_from(key))?;
        let mut rivals = self.steps.iter().filter(|step| step.numbers.len() <= key.numbers.len());
        let is_only_way = match key.rung {
            Rung::Single | Rung::Pair => self.steps.iter().all(|step| self.is_like(step, key)),
            Rung::Chain | Rung::Count => rivals.all(|step| step.pattern == key.pattern),
        };
        let is_good = is_only_way
            && 5 * drill.answers().len() <= 2 * self.position.unknown().len()
            && self.suits(pattern, key)
            && self.is_named_so_in_reviews(key)
            && drill.answers().iter().all(|&answer| is_easy_to_follow(&drill, answer));
        is_good.then_some(drill)
    }

    /// The drill whose deduction is `key`, if that is among the easiest and starts a proof.
    pub(super) fn with_key(&self, numbers: &[Pos], is_alone: bool) -> Option<Drill> {
        let key = self.trusted.step(self.steps[0].rung, numbers)?;
        self.drill(&key).filter(|_| !is_alone || self.all_follows_from(&key))
    }

    /// The drill of the shortest deduction that proves `cell`.
    pub(super) fn proving(&self, cell: Pos) -> Option<Drill> {
        let proves = |step: &&Step| step.safe.contains(&cell) || step.mines.contains(&cell);
        self.steps.iter().filter(proves).find_map(|step| self.drill(step))
    }

    fn drill(&self, key: &Step) -> Option<Drill> {
        let drill =
            Drill::new(self.view.clone(), self.position.cut, key.numbers.clone(), Vec::new());
        drill.proof(None).map(|_| drill)
    }

    fn certain(&self) -> Vec<(Pos, State)> {
        with_states(&self.safe, &self.mines)
    }

    /// Whether every certain cell is proved by `key`, or by single numbers after it.
    fn all_follows_from(&self, key: &Step) -> bool {
        let Position { size, cut, open, .. } = *self.position;
        let numbers: Cells =
            open.positions().filter(|&pos| !cut.hide_neighbours_of(pos, size)).collect();
        let mut unknown = self.position.unknown();
        let mut proved = Cells::of(&key.safe) | Cells::of(&key.mines);
        while !proved.is_empty() {
            unknown = unknown - proved;
            let beside = numbers & (self.position.unknown() - unknown).grown();
            proved = self.position.proved_by_singles(beside, unknown);
        }
        !unknown.meets(Cells::of(&self.safe) | Cells::of(&self.mines))
    }

    /// Whether `step` has the name of `key`, or says the same of the same cells. The number behind
    /// a hole often touches the same cells as the one in it.
    fn is_like(&self, step: &Step, key: &Step) -> bool {
        let cells = |step: &Step| Cells::of(&step.numbers).grown() & self.position.unknown();
        step.pattern == key.pattern
            || (step.safe == key.safe && step.mines == key.mines && cells(step) == cells(key))
    }

    /// What some patterns ask besides their name.
    fn suits(&self, pattern: Pattern, key: &Step) -> bool {
        let length = key.numbers.len();
        let certain = self.certain();
        match pattern {
            Pattern::B1 => self.safe.is_empty(),
            Pattern::TShape | Pattern::DependencyChain => {
                length <= LONGEST_CHAIN
                    && !self.trusted.has_proof_within(length.min(5) - 1, &certain)
            }
            Pattern::MineCounting => length >= 2,
            Pattern::Combinations => {
                certain.iter().all(|&(at, state)| self.trusted.count_name(at, state) == key.pattern)
            }
            _ => true,
        }
    }

    /// Whether a review, which trusts no flag, gives the cells of `key` its rung and its name.
    fn is_named_so_in_reviews(&self, key: &Step) -> bool {
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let mut finder = LogicFinder::new(&self.view);
        self.certain().into_iter().all(|(at, state)| {
            let is_of_key = key.safe.contains(&at) || key.mines.contains(&at);
            finder.proving(&self.view, &[at], state, budget).is_some_and(|logic| {
                logic.rung == key.rung && (!is_of_key || logic.pattern == key.pattern)
            })
        })
    }
}

/// Whether the drill's proof reaches `answer` in a few pages, with no case left out.
fn is_easy_to_follow(drill: &Drill, answer: Pos) -> bool {
    let Some(Tip::Proof { steps, .. }) = drill.proof(Some(answer)) else { return false };
    let points = solver::argue(&drill.view, &steps);
    steps.last().is_some_and(|last| last.safe.contains(&answer) || last.mines.contains(&answer))
        && points.len() <= LONGEST_PROOF
        && !points.iter().any(|point| matches!(point.claim, Claim::EveryWay { .. }))
}
