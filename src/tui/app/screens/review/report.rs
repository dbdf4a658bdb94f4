//! The report on the game, which is the first page of its review.
//!
//! Its rows are numbered through all of its parts: the findings, the figures, and the scores.

use super::fewest::FewestSearch;
use crate::derived;
use crate::game::{BoardKind, DetailedScores, Game, MoveReview};
use crate::learn::coach::{Baseline, Finding, Report};
use crate::learn::practice::SittingPlan;
use crate::message::{Arg, Message};
use crate::text::phrases;
use crate::text::report::{self, Section};
use crate::tui::app::job::{self, FallibleTask, Task};
use crate::tui::app::{Context, Input, Tone, list};

/// Which game a review is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    OnBoard,
    Stored(i64),
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Findings,
    Figures,
    Scores,
}

impl Part {
    pub(crate) const ALL: [Self; 3] = [Self::Findings, Self::Figures, Self::Scores];
}

#[derive(Debug)]
pub(crate) struct ScoreRow {
    pub(crate) name: Message,
    pub(crate) value: Arg,
    pub(crate) meaning: Message,
}

/// All that the page shows.
#[derive(Debug)]
pub(crate) struct Contents {
    pub(crate) report: Report,
    pub(crate) sections: Vec<Section>,
    pub(crate) scores: Vec<ScoreRow>,
}

impl Contents {
    fn of(game: &Game, moves: &[MoveReview], baseline: &Baseline) -> Self {
        let report = Report::of(game, moves, baseline);
        let scores = phrases::explained_scores(DetailedScores::of(game))
            .map(|(name, value, meaning)| ScoreRow {
                name: name.into(),
                value,
                meaning: meaning.into(),
            })
            .collect();
        Self { sections: report::sections(&report), report, scores }
    }

    fn rows_in(&self, part: Part) -> usize {
        match part {
            // With no findings, one row says so.
            Part::Findings => self.report.findings.len().max(1),
            Part::Figures => self.sections.iter().map(|section| section.rows.len()).sum(),
            Part::Scores => self.scores.len(),
        }
    }

    pub(crate) fn first_row(&self, part: Part) -> usize {
        Part::ALL[..part as usize].iter().map(|&earlier| self.rows_in(earlier)).sum()
    }

    pub(crate) fn part_of(&self, row: usize) -> Part {
        Part::ALL.into_iter().rfind(|&part| self.first_row(part) <= row).unwrap_or(Part::Findings)
    }

    pub(crate) fn score_on(&self, row: usize) -> Option<&ScoreRow> {
        self.scores.get(row.checked_sub(self.first_row(Part::Scores))?)
    }
}

#[derive(Debug)]
pub(crate) struct ReportPage {
    /// `None` until it has been worked out.
    pub(crate) contents: Option<Contents>,
    pub(crate) selected: usize,
    pub(crate) fewest: FewestSearch,
    baseline: Option<FallibleTask<Baseline>>,
    task: Option<Task<Contents>>,
}

impl ReportPage {
    pub(super) fn new(kind: BoardKind, subject: Subject, cx: &mut Context) -> Self {
        let baseline = cx.slow_query_unawaited(move |store, _| {
            let own_id = match subject {
                Subject::OnBoard => store.current_id(),
                Subject::Stored(id) => Some(id),
                Subject::File => None,
            };
            derived::baseline(store, kind, own_id)
        });
        Self {
            contents: None,
            selected: 0,
            fewest: FewestSearch::default(),
            baseline: Some(baseline),
            task: None,
        }
    }

    /// Starts the work if the baseline has come, and takes its result once it has ended.
    pub(super) fn advance(&mut self, game: &Game, moves: &[MoveReview], cx: &mut Context) {
        if let Some(found) = job::finished(&mut self.baseline) {
            // If the other games cannot be read, the report is made without them.
            let baseline = found.map_err(|fault| cx.tell(Tone::Warning, fault)).unwrap_or_default();
            let (game, moves) = (game.clone(), moves.to_vec());
            self.task = Some(cx.spawn(move |_| Contents::of(&game, &moves, &baseline)));
        }
        if let Some(contents) = job::finished(&mut self.task) {
            self.contents = Some(contents);
        }
    }

    pub(crate) fn selected_finding(&self) -> Option<&Finding> {
        self.contents.as_ref()?.report.findings.get(self.selected)
    }

    /// The selected finding, if drills can help with it.
    pub(crate) fn finding_to_practise(&self) -> Option<Finding> {
        let can_help =
            |found: &&Finding| found.is_about_clicks() || SittingPlan::suits_finding(found);
        self.selected_finding().filter(can_help).cloned()
    }

    pub(super) fn move_selection(&mut self, input: Input) {
        let Some(contents) = &self.contents else { return };
        let part = contents.part_of(self.selected) as usize;
        let rows = Part::ALL.map(|part| contents.rows_in(part)).iter().sum();
        self.selected = match list::page_after(input, part, Part::ALL.len()) {
            Some(page) => contents.first_row(Part::ALL[page]),
            None => list::selection_after(input, self.selected, rows),
        };
    }
}
