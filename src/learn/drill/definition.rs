//! A drill: its position, what the solver says of it, and the proof of its answer.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::cells::{CellMask, MOST_ROWS};
use super::patch_play::PatchPlay;
use super::sides::Sides;
use super::win_chances::WinChances;
use crate::core::{Pos, Size, Symmetry, View};
use crate::solver::{
    self, Budget, Grid, Guess, GuessReason, JobControl, Pattern, Premises, Proof, ProofStep, Rung,
    Tip, Toss,
};

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillTask {
    OpenSafe,
    /// Only mines can be proved.
    FlagMine,
    /// Nothing can be proved.
    BestGuess,
    /// Open a patch of safe cells in the fewest clicks.
    ClearPatch,
}

impl DrillTask {
    /// Its name in JSON, which is the same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::OpenSafe => "open_safe",
            Self::FlagMine => "flag_mine",
            Self::BestGuess => "best_guess",
            Self::ClearPatch => "clear_patch",
        }
    }
}

/// A position and its answers. Its certain cells are the same whether it is read as a whole board
/// with its mine total, or with anything at all past its cut sides.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    view: View,
    cut: Sides,
    /// The numbers of the deduction that it is about, or the cells of its 50/50.
    pub(super) key: Vec<Pos>,
    /// In reading order.
    pub(super) best_guesses: Vec<Pos>,
    /// The cells to clear in the fewest clicks, in reading order, each with the number that it
    /// hides. Other drills have none.
    pub(super) patch: Vec<(Pos, u8)>,
    /// The text that it was read from. The store knows it by that, whatever its label is now.
    pub(super) stored_text: Option<String>,
    label: OnceLock<DrillLabel>,
}

/// What today's solver says of a drill. It is worked out when it is first asked for.
#[derive(Clone, Debug, Default)]
struct DrillLabel {
    pattern: Option<Pattern>,
    /// `None` for a guess or a patch.
    rung: Option<Rung>,
    /// The numbers of the deduction that has this name.
    numbers: Vec<Pos>,
    /// These two are in reading order.
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    /// The guesses that are accepted, in reading order.
    guesses: Vec<Pos>,
}

impl PartialEq for Drill {
    fn eq(&self, other: &Self) -> bool {
        (&self.view, self.cut, &self.key) == (&other.view, other.cut, &other.key)
    }
}

impl Drill {
    pub(super) fn new(view: View, cut: Sides, key: Vec<Pos>, best_guesses: Vec<Pos>) -> Self {
        let (patch, label) = (Vec::new(), OnceLock::new());
        Self { view, cut, key, best_guesses, patch, stored_text: None, label }
    }

    pub(super) fn of_patch(view: View, patch: Vec<(Pos, u8)>) -> Self {
        Self { patch, ..Self::new(view, Sides::default(), Vec::new(), Vec::new()) }
    }

    fn label(&self) -> &DrillLabel {
        self.label.get_or_init(|| self.work_out_label().unwrap_or_default())
    }

    /// Known mines stand as flags, and every flag is right.
    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn cut(&self) -> Sides {
        self.cut
    }

    /// Whether the player is told how many mines are left. No side is then cut.
    pub(crate) fn shows_total(&self) -> bool {
        self.task() == DrillTask::BestGuess || self.rung() == Some(Rung::Count)
    }

    pub(crate) fn task(&self) -> DrillTask {
        match self.label().rung {
            _ if !self.patch.is_empty() => DrillTask::ClearPatch,
            None => DrillTask::BestGuess,
            Some(_) if self.label().safe.is_empty() => DrillTask::FlagMine,
            Some(_) => DrillTask::OpenSafe,
        }
    }

    pub(crate) fn pattern(&self) -> Option<Pattern> {
        self.label().pattern
    }

    pub(crate) fn rung(&self) -> Option<Rung> {
        self.label().rung
    }

    /// Every cell that is provably safe. In a drill of a patch, only the patch.
    pub(crate) fn safe(&self) -> &[Pos] {
        &self.label().safe
    }

    /// Every provable mine that has no flag. In a drill of a patch, only those worth one.
    pub(crate) fn mines(&self) -> &[Pos] {
        &self.label().mines
    }

    /// The cells that do the task.
    pub(crate) fn answers(&self) -> &[Pos] {
        match self.task() {
            DrillTask::OpenSafe | DrillTask::ClearPatch => &self.label().safe,
            DrillTask::FlagMine => &self.label().mines,
            DrillTask::BestGuess => &self.label().guesses,
        }
    }

    /// The number that a cell of the patch shows once it is open. Other cells have none.
    pub(crate) fn number_under(&self, at: Pos) -> Option<u8> {
        self.patch.iter().find(|cell| cell.0 == at).map(|cell| cell.1)
    }

    /// The fewest clicks that open the patch. It uses only the numbers that are shown.
    pub(crate) fn best_play(&self) -> PatchPlay {
        PatchPlay::shortest(
            &self.view,
            CellMask::from_iter(self.patch.iter().map(|cell| cell.0)),
            &[],
        )
    }

    /// Whether its name is that of a deduction from some of the numbers in `key`.
    pub(super) fn is_about_key(&self) -> bool {
        self.label().numbers.iter().any(|number| self.key.contains(number))
    }

    /// The label is the key step of the proof that has the most to do with `key`. `None` if no
    /// layout fits the drill.
    fn work_out_label(&self) -> Option<DrillLabel> {
        let analysis = solver::analyse(&self.view).ok()?;
        let mut safe: Vec<Pos> = analysis.safe().collect();
        if !self.patch.is_empty() {
            safe.retain(|&at| self.number_under(at).is_some());
            let mut mines = self.best_play().flags;
            mines.sort();
            return Some(DrillLabel { safe, mines, ..DrillLabel::default() });
        }
        let mines =
            Vec::from_iter(analysis.mines().filter(|&at| self.view.cell(at).is_unflagged()));
        let proofs = self.proofs(&[&safe[..], &mines].concat());
        let closest = proofs.iter().map(|(_, proof)| proof).min_by_key(|proof| {
            let numbers = &proof.key_step().numbers;
            let shared = numbers.iter().filter(|number| self.key.contains(number)).count();
            (Reverse(shared), proof.steps().len(), numbers.len(), proof.key_step().pattern)
        });
        if let Some(ProofStep { pattern, rung, numbers, .. }) =
            closest.map(Proof::key_step).cloned()
        {
            return Some(DrillLabel {
                pattern,
                rung: Some(rung),
                numbers,
                safe,
                mines,
                guesses: Vec::new(),
            });
        }
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let toss = self.key.first().and_then(|&at| Toss::sealed_at(&analysis, at, budget));
        // A 50/50 that an earlier release stored may have other cells that are nearly as good.
        let chances = toss.as_ref().and_then(|_| WinChances::of(&self.view, &analysis));
        let nearly_best = chances.map(|chances| chances.nearly_best()).unwrap_or_default();
        let guesses = (CellMask::of(&self.best_guesses) | nearly_best).positions().collect();
        Some(DrillLabel {
            pattern: toss.as_ref().map(Pattern::of_toss),
            guesses,
            ..DrillLabel::default()
        })
    }

    /// Each of `cells` that is proved with no number at a cut side, and its proof.
    pub(super) fn proofs(&self, cells: &[Pos]) -> Vec<(Pos, Proof)> {
        let (size, control) = (self.view.size(), JobControl::default());
        let Ok(analysis) = solver::analyse(&self.view) else { return Vec::new() };
        let premises = Premises::new(&self.view, Grid::whole(size), analysis.mines())
            .without_numbers(|at| self.cut.hide_neighbours_of(at, size));
        let budget = &mut Budget::for_position(&control);
        cells.iter().filter_map(|&at| Some((at, premises.prove(at, budget)?))).collect()
    }

    /// Whether `proof` has the deduction that the drill is named for.
    pub(super) fn is_named_for(&self, proof: &Proof) -> bool {
        proof.steps().iter().any(|step| step.numbers == self.label().numbers)
    }

    /// The tip for the answer `near`. If that is no answer, it is for the nearest that the drill's
    /// own deduction gives. A patch has its [`best_play`](Self::best_play) instead.
    pub(crate) fn proof(&self, near: Option<Pos>) -> Option<Tip> {
        let distance = |at: Pos| near.map(|near| at.distance(near));
        if self.task() == DrillTask::ClearPatch {
            return None;
        }
        if self.task() == DrillTask::BestGuess {
            return self.guess_tip(*self.answers().iter().min_by_key(|&&at| distance(at))?);
        }
        let (at, proof) = self.proofs(self.answers()).into_iter().min_by_key(|(at, proof)| {
            (Some(*at) != near, !self.is_named_for(proof), distance(*at), proof.steps().len())
        })?;
        Some(Tip::offering(&self.view, at, proof.steps().to_vec()))
    }

    /// The proof of a `mine` that the player has opened, and then of a cell that is safe.
    pub(crate) fn proof_after_mine(&self, mine: Pos) -> Option<Tip> {
        let (_, proof) = self.proofs(&[mine]).pop()?;
        let of_mine = Tip::offering(&self.view, mine, proof.steps().to_vec());
        Some(match self.proof(Some(mine))? {
            answer @ Tip::Proof { to_open: Some(safe), .. } => of_mine.then(safe, answer),
            _ => of_mine,
        })
    }

    /// The proof of a known `mine` on `view`, which is this position with fewer flags.
    pub(crate) fn proof_of_known_mine(&self, view: &View, mine: Pos) -> Option<Tip> {
        let as_asked = Self::new(view.clone(), self.cut, Vec::new(), Vec::new());
        let (_, proof) = as_asked.proofs(&[mine]).pop()?;
        Some(Tip::offering(view, mine, proof.steps().to_vec()))
    }

    fn guess_tip(&self, at: Pos) -> Option<Tip> {
        if self.pattern().is_some() {
            let nearest = self.key.iter().copied().min_by_key(|&cell| (cell.distance(at), cell))?;
            return solver::explain_toss(&self.view, nearest, &JobControl::default());
        }
        let analysis = solver::analyse(&self.view).ok()?;
        let lowest = analysis.lowest();
        let (at, _) = analysis.nearest_with(lowest, at)?;
        let guess = Guess { at, risk: lowest, reason: GuessReason::Safest };
        Some(Tip::Guess { guess, lowest, exact: true, toss: None })
    }

    /// The drill turned or mirrored in one of 8 ways, of which only 0 leaves it as it is.
    #[must_use]
    pub(crate) fn turned(&self, symmetry: u8) -> Self {
        let (spec, size) = (self.view.spec(), self.view.size());
        let symmetry = fitting(Symmetry::numbered(symmetry), size);
        let moved = |cells: &[Pos]| Vec::from_iter(cells.iter().map(|&at| symmetry.pos(at, size)));
        let mut best_guesses = moved(&self.best_guesses);
        best_guesses.sort();
        let mut origins: Vec<Pos> = size.positions().collect();
        origins.sort_by_key(|&pos| symmetry.pos(pos, size));
        let spec = symmetry.spec(spec);
        let view = View::from_fn(spec, |pos| self.view.cell(origins[spec.size().index(pos)]));
        let mut patch =
            Vec::from_iter(self.patch.iter().map(|&(at, number)| (symmetry.pos(at, size), number)));
        patch.sort();
        Self { patch, ..Self::new(view, self.cut.turned(symmetry), moved(&self.key), best_guesses) }
    }
}

/// `symmetry`, or a mirror if it would give a board of `size` too many rows.
fn fitting(symmetry: Symmetry, size: Size) -> Symmetry {
    if !symmetry.swaps || size.cols() <= MOST_ROWS {
        return symmetry;
    }
    let mirrors_cols = symmetry.mirrors_cols || !symmetry.mirrors_rows;
    Symmetry { swaps: false, mirrors_cols, ..symmetry }
}
