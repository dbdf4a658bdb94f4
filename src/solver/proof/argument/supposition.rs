//! Joins inferences into a proof. Where none follows, it supposes something and refutes it.

use super::board::{Facts, StepBoard};
use super::claim::Claim;
use super::inference::{self, Inference};

/// A longer argument is not worth reading.
const MOST_INFERENCES: usize = 30;
/// How many suppositions may be in force at once.
const MOST_DEPTH: usize = 3;
/// How many times the search may look for the next inference.
const MOST_TRIES: usize = 1500;

/// Inferences in order, each with the facts before it and the number of suppositions in force.
type Inferences = Vec<(Inference, Facts, usize)>;

/// The inferences that lead to `goal`, or `None` if no short line of them was found.
pub(super) fn line_to(board: &StepBoard, goal: Facts) -> Option<Inferences> {
    let mut search = CaseSearch { board, tries_left: MOST_TRIES };
    let (mut line, mut facts) = (Inferences::new(), Facts::default());
    while let Some(cell) = board.each(goal.without(facts).cells()).next() {
        if !search.infer(&mut line, &mut facts, 0) {
            let wanted = Facts { mines: goal.mines & cell, safe: goal.safe & cell };
            line.extend(search.refute(wanted.opposite(), facts, 1, MOST_DEPTH)?);
            facts = facts.with(wanted);
        }
    }
    (line.len() <= MOST_INFERENCES).then_some(line)
}

struct CaseSearch<'a> {
    board: &'a StepBoard,
    tries_left: usize,
}

impl CaseSearch<'_> {
    /// Adds what follows next to `line` and `facts`. Returns false if nothing does.
    fn infer(&self, line: &mut Inferences, facts: &mut Facts, depth: usize) -> bool {
        let inferences = inference::next(self.board, *facts);
        let has_any = !inferences.is_empty();
        for inference in inferences {
            let found = inference.found;
            line.push((inference, *facts, depth));
            *facts = facts.with(found);
        }
        has_any
    }

    /// Supposes something of one cell, follows it to a conflict, and concludes the opposite.
    fn refute(
        &mut self,
        supposed: Facts,
        before: Facts,
        depth: usize,
        most_depth: usize,
    ) -> Option<Inferences> {
        let mut line = vec![(Inference::new(Claim::Suppose, &[], 0, supposed), before, depth)];
        let mut facts = before.with(supposed);
        while !line.last()?.0.is_conflict() {
            self.tries_left = self.tries_left.checked_sub(1)?;
            if !self.infer(&mut line, &mut facts, depth) {
                let case = self.shortest_case(facts, depth + 1, most_depth)?;
                facts = facts.with(case.last()?.0.found);
                line.extend(case);
            }
        }
        line.push((Inference::new(Claim::Refuted, &[], 0, supposed.opposite()), before, depth - 1));
        Some(line)
    }

    /// The shortest refutation of anything about an undecided cell, with as few cases as will do.
    fn shortest_case(
        &mut self,
        facts: Facts,
        depth: usize,
        most_depth: usize,
    ) -> Option<Inferences> {
        let board = self.board;
        for allowed in depth..=most_depth {
            let mut shortest: Option<Inferences> = None;
            for cell in board.each(!facts.cells()) {
                for supposed in [Facts::mines(cell), Facts::safe(cell)] {
                    if let Some(line) = self.refute(supposed, facts, depth, allowed)
                        && shortest.as_ref().is_none_or(|best| line.len() < best.len())
                    {
                        shortest = Some(line);
                    }
                }
            }
            if shortest.is_some() {
                return shortest;
            }
        }
        None
    }
}
