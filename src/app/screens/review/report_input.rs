//! The way to a review's report, and what keys and clicks do on it.

use super::Review;
use super::Subject;
use super::report::ReportPage;
use crate::app::controller::Next;
use crate::app::screens::help::HelpPage;
use crate::app::screens::sitting::SittingScreen;
use crate::app::{Context, Input};
use crate::config::Action;
use crate::practice::SittingPlan;

impl Review {
    /// Adds the report, one key away from the board.
    pub(crate) fn with_report(self, subject: Subject, cx: &mut Context) -> Self {
        Self { report: Some(ReportPage::new(self.game().kind(), subject, cx)), ..self }
    }

    pub(crate) fn has_report(&self) -> bool {
        self.report.is_some()
    }

    /// The report, while it is shown in place of the board.
    pub(crate) fn shown_report(&self) -> Option<&ReportPage> {
        self.report.as_ref().filter(|_| self.shows_report)
    }

    pub(super) fn show_report(&mut self, cx: &mut Context) {
        self.playback.is_playing = false;
        self.shows_report = true;
        self.advance_report(cx);
    }

    pub(super) fn advance_report(&mut self, cx: &mut Context) {
        if let Some(report) = &mut self.report
            && self.task.is_none()
        {
            report.advance(&self.playback.game, &self.moves, cx);
            if self.shows_report {
                report.fewest.advance(&self.playback.game, cx);
            }
        }
    }

    pub(super) fn on_report_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let Some(report) = &mut self.report else { return Next::Stay };
        report.move_selection(input);
        self.came_from_row = input.action() == Some(Action::Choose);

        match input.action() {
            Some(Action::Choose) => {
                if let Some(index) = report.selected_move() {
                    self.playback.seek(index);
                }
                self.shows_report = false;
            }
            Some(Action::Practise) => {
                if let Some(finding) = report.finding_to_practise() {
                    let (game, reviews) = (self.game().clone(), self.moves.clone());
                    let plan = move || SittingPlan::for_finding(&game, &reviews, &finding);
                    return Next::push(SittingScreen::planned_by(plan, cx));
                }
            }
            Some(Action::ShowMoves) => self.shows_report = false,
            Some(Action::NextIdleClick) => self.jump_to_idle_click(cx),
            Some(Action::FewestClicks) => return report.fewest.play(&self.playback.game, cx),
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Back) => return Next::Pop,
            _ => {}
        }
        self.follow_playback(cx);
        Next::Stay
    }
}
