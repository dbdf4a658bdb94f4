//! The menu: a short first page that shows what is waiting, and the pages behind it.

mod overview;

use super::analysis::AnalysisBoard;
use super::board_entry::{self, BoardEntry};
use super::form::Form;
use super::games::GameList;
use super::help::HelpPage;
use super::lessons::LessonList;
use super::play::Play;
use super::practice::PracticeList;
use super::progress::ProgressPage;
use super::settings::SettingsList;
use super::watch::Watch;
use crate::core::Spec;
use crate::deal::SeededRng;
use crate::files::config::{
    Action, Choice, Direction, HelpTopic, LastBoard, Preset, Settings, Switch,
};
use crate::game::{BoardKind, EVIL_NAME, Guesses, Summary};
use crate::message::{Arg, Label, Message, label, msg};
use crate::text::daily::DailyStanding;
use crate::text::{lessons, logic, phrases, records};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, FallibleTask, Task};
use crate::tui::app::{Context, Effect, Input, Item, Notice, Tone, list};
use overview::Overview;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuPage {
    Main,
    /// The three sizes of the daily board.
    Daily,
    OtherBoards,
    Rules,
}

#[derive(Debug)]
pub(crate) struct Menu {
    page: MenuPage,
    pub(crate) selected: usize,
    /// The kind of the game behind the menu.
    kind: BoardKind,
    /// The game to continue, and whether there is any game at all. They decide which rows there
    /// are, so they are asked for apart from the slower `overview`.
    unfinished: Option<Summary>,
    has_games: bool,
    games_task: Option<Task<(Option<Summary>, bool)>>,
    overview: Option<Overview>,
    overview_task: Option<FallibleTask<Overview>>,
}

/// A row of the menu, and what choosing it does.
struct MenuEntry {
    item: Item,
    /// Said under the menu while the row is selected.
    about: Option<Message>,
    /// It is told whether a setting should turn forward.
    choose: Box<Choose>,
}

type Choose = dyn FnOnce(&mut Context, bool) -> Next;

impl MenuEntry {
    fn new(label: impl Into<Arg>, choose: impl FnOnce(&mut Context) -> Next + 'static) -> Self {
        Self { item: Item::new(label), about: None, choose: Box::new(|cx, _| choose(cx)) }
    }

    fn setting(
        item: Item,
        about: Message,
        turn: impl FnOnce(&mut Context, bool) + 'static,
    ) -> Self {
        let choose = move |cx: &mut Context, forward| {
            turn(cx, forward);
            Next::Stay
        };
        Self { item, about: Some(about), choose: Box::new(choose) }
    }

    fn switch(switch: &'static Switch, cx: &Context) -> Self {
        let item = Item::setting(switch.label, switch.shown(&cx.settings));
        Self::setting(item, switch.about.into(), |cx, forward| cx.turn_setting(switch, forward))
    }

    fn with(self, value: Option<Message>) -> Self {
        Self { item: Item { value: value.map(Into::into), ..self.item }, ..self }
    }

    fn about(self, about: impl Into<Message>) -> Self {
        Self { about: Some(about.into()), ..self }
    }

    fn first_of_group(self) -> Self {
        Self { item: self.item.first_of_group(), ..self }
    }
}

impl Menu {
    pub(super) fn over(kind: BoardKind, cx: &mut Context) -> Self {
        Self::on_page(MenuPage::Main, kind, cx)
    }

    fn on_page(page: MenuPage, kind: BoardKind, cx: &mut Context) -> Self {
        let mut menu = Self {
            page,
            selected: 0,
            kind,
            unfinished: None,
            has_games: false,
            games_task: None,
            overview: None,
            overview_task: None,
        };
        menu.on_return(cx);
        menu
    }

    pub(crate) fn title(&self) -> Label {
        match self.page {
            MenuPage::Main => label!("menu.title"),
            MenuPage::Daily => label!("menu.daily"),
            MenuPage::OtherBoards => label!("menu.other_boards"),
            MenuPage::Rules => label!("settings.rules"),
        }
    }

    pub(crate) fn is_first_page(&self) -> bool {
        self.page == MenuPage::Main
    }

    pub(crate) fn items(&self, cx: &Context) -> Vec<Item> {
        self.entries(cx).into_iter().map(|entry| entry.item).collect()
    }

    /// More about the selected row.
    pub(crate) fn notice(&self, cx: &Context) -> Option<Notice> {
        Some(Tone::Quiet.say(self.entries(cx).into_iter().nth(self.selected)?.about?))
    }

    fn entries(&self, cx: &Context) -> Vec<MenuEntry> {
        match self.page {
            MenuPage::Main => self.first_page(cx),
            MenuPage::Daily => self.dailies(),
            MenuPage::OtherBoards => self.other_boards(cx),
            MenuPage::Rules => rules(cx),
        }
    }

    fn first_page(&self, cx: &Context) -> Vec<MenuEntry> {
        let (kind, overview) = (self.kind, self.overview.as_ref());
        let page = |label: Label, page| {
            MenuEntry::new(label, move |cx| Next::push(Self::on_page(page, kind, cx)))
        };
        let mut entries = vec![MenuEntry::new(label!("menu.board"), |_| Next::Pop)];
        entries.extend(self.unfinished.map(|game| {
            let state = msg!(
                "menu.left_at",
                board = phrases::dimensions(game.spec),
                time = phrases::clock(game.state.time_ms)
            );
            MenuEntry::new(label!("menu.continue"), |_| Next::ResumeLast).with(Some(state))
        }));
        let [beginner, intermediate, expert] = Spec::STANDARD.map(|spec| {
            self.board(
                phrases::level(spec),
                LastBoard { spec: cx.settings.size_for(spec), preset: None },
                cx,
            )
        });
        let daily = overview.and_then(|overview| {
            overview.dailies.iter().rev().max_by_key(|daily| daily.interest())
        });
        let lesson =
            overview.and_then(|overview| overview.next_lesson).map(lessons::numbered_title);
        let due = overview.map(|overview| overview.drills_due).filter(|&due| due > 0);
        entries.extend([
            beginner.first_of_group(),
            intermediate,
            expert,
            page(label!("menu.daily"), MenuPage::Daily)
                .with(daily.map(DailyStanding::brief))
                .about(label!("menu.about_daily")),
            page(label!("menu.other_boards"), MenuPage::OtherBoards)
                .about(label!("menu.about_other_boards")),
            page(label!("settings.rules"), MenuPage::Rules)
                .with(records::rules(cx.settings.kind_of(kind.spec.into())))
                .about(label!("menu.about_rules")),
            MenuEntry::new(label!("lessons_page.title"), |cx| Next::push(LessonList::new(cx)))
                .with(lesson)
                .about(label!("menu.about_learn"))
                .first_of_group(),
            MenuEntry::new(label!("practice.title"), |cx| Next::push(PracticeList::new(cx)))
                .with(due.map(|due| msg!("practice.due", count = due)))
                .about(label!("menu.about_practise")),
        ]);
        if self.has_games {
            entries.push(MenuEntry::new(label!("progress.title"), move |cx| {
                Next::push(ProgressPage::new(kind, cx))
            }));

            entries.push(MenuEntry::new(label!("menu.games"), |cx| Next::push(GameList::new(cx))));
        }
        entries
            .push(MenuEntry::new(label!("menu.settings"), |_| Next::push(SettingsList::default())));
        entries
    }

    /// A row that starts a new game, with the best time on such a board, or else its size.
    fn board(&self, name: impl Into<Arg>, board: LastBoard, cx: &Context) -> MenuEntry {
        let kind = cx.settings.kind_of(board.in_settings(&cx.settings));
        let best = self
            .overview
            .iter()
            .flat_map(|overview| &overview.best_times)
            .find(|best| best.0 == kind);
        let value = best.map_or(phrases::dimensions(kind.spec), |best| {
            msg!("menu.best", time = phrases::seconds(best.1))
        });
        let about =
            kind.dealing.grade().map_or(records::kind(kind), |rung| logic::promise(Some(rung)));
        MenuEntry::new(name, |cx| Next::start(Play::on(cx.chosen_game(board))))
            .with(Some(value))
            .about(about)
    }

    fn dailies(&self) -> Vec<MenuEntry> {
        let entry = |(row, spec): (usize, Spec)| {
            let standing = self.overview.as_ref().map(|overview| &overview.dailies[row]);
            let entry = MenuEntry::new(phrases::level(spec), move |cx| {
                cx.push_effect(Effect::Daily(spec));
                Next::Stay
            });
            MenuEntry {
                about: standing.map(DailyStanding::in_full),
                ..entry.with(standing.map(DailyStanding::brief))
            }
        };
        Spec::STANDARD.into_iter().enumerate().map(entry).collect()
    }

    fn other_boards(&self, cx: &Context) -> Vec<MenuEntry> {
        let spec = self.kind.spec;
        let preset = |shown: Arg, name: &str, preset: &Preset| {
            self.board(shown, LastBoard { spec: preset.spec, preset: Some(name.to_owned()) }, cx)
        };
        let mut entries = Vec::from_iter(
            cx.settings.presets.iter().map(|(name, own)| preset(name.as_str().into(), name, own)),
        );
        entries.extend(
            cx.settings
                .built_in_evil()
                .map(|evil| preset(label!("logic.evil").into(), EVIL_NAME, &evil)),
        );
        entries.extend([
            MenuEntry::new(label!("menu.custom"), move |_| Next::push(Form::new(spec))),
            MenuEntry::new(label!("entry.title"), |_| Next::push(BoardEntry::default()))
                .first_of_group(),
            MenuEntry::new(label!("menu.watch"), move |cx| {
                Next::push(Watch::new(spec, SeededRng::new(cx.new_seed()), cx))
            }),
            MenuEntry::new(label!("analysis.menu_empty"), move |cx| {
                Next::push(AnalysisBoard::empty(spec, cx))
            })
            .about(label!("analysis.about_empty"))
            .first_of_group(),
            MenuEntry::new(label!("analysis.menu_game"), |_| Next::AnalyseGame)
                .about(label!("analysis.about_game")),
        ]);
        entries
    }
}

fn rules(cx: &Context) -> Vec<MenuEntry> {
    let Settings { dealing, guesses, ranked, .. } = cx.settings;
    let mut entries = vec![MenuEntry::switch(&Switch::RANKED, cx)];
    // Ranked rules take the place of the others.
    if !ranked {
        let about_dealing = if dealing.is_no_guess() {
            logic::promise(dealing.grade())
        } else {
            msg!("logic.means_off")
        };
        let about_guesses = match guesses {
            Guesses::Luck => msg!("guesses.about_luck"),
            Guesses::Fair => msg!("guesses.about_fair"),
            Guesses::Strict => msg!("guesses.about_strict"),
        };
        entries.extend([
            MenuEntry::setting(
                Item::setting(label!("logic.row"), dealing.label()),
                about_dealing,
                Context::turn_no_guess,
            ),
            MenuEntry::switch(&Switch::GUESSES, cx).about(about_guesses),
            MenuEntry::switch(&Switch::QUICK, cx),
        ]);
    }
    entries
}

impl Controller for Menu {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let mut entries = self.entries(cx);
        self.selected =
            list::selection_after(input, self.selected, entries.len()).min(entries.len() - 1);
        let entry = entries.swap_remove(self.selected);
        match input.action() {
            Some(Action::Choose) => (entry.choose)(cx, true),
            Some(Action::Move(way @ (Direction::Left | Direction::Right)))
                if entry.item.adjustable =>
            {
                (entry.choose)(cx, way == Direction::Right)
            }
            Some(Action::Back) => Next::Pop,
            Some(Action::Continue) => Next::ResumeLast,
            Some(Action::Help) => Next::push(HelpPage::new(HelpTopic::Game)),
            Some(Action::New) => Next::start(Play::on(cx.new_game(self.kind.spec))),
            _ => Next::Stay,
        }
    }

    fn on_return(&mut self, cx: &mut Context) {
        // The player did not ask for these, so a fault is left for the rows to report.
        self.games_task = Some(cx.query(|store| {
            (
                store.last_unfinished().ok().flatten(),
                !store.history().totals().is_ok_and(|totals| totals.is_empty()),
            )
        }));
        let settings = &cx.settings;
        let presets = Spec::STANDARD
            .map(|spec| Preset::from(settings.size_for(spec)))
            .into_iter()
            .chain([Preset::EVIL])
            .chain(settings.presets.values().copied());
        let kinds = Vec::from_iter(presets.map(|preset| settings.kind_of(preset)));
        self.overview_task =
            Some(cx.slow_query(move |store, now| Overview::read(store, &kinds, &now)));
    }

    fn on_job_done(&mut self, _: &mut Context) -> Next {
        if let Some(found) = job::finished(&mut self.games_task) {
            (self.unfinished, self.has_games) = found;
        }
        if let Some(overview) = job::finished(&mut self.overview_task) {
            self.overview = overview.ok();
        }
        Next::Stay
    }

    fn on_settings_changed(&mut self, cx: &mut Context) -> Next {
        let row_of = |name: &String| {
            self.items(cx).iter().position(|item| item.label == name.as_str().into())
        };
        if let Some(row) = cx.new_preset.as_ref().and_then(row_of) {
            (self.selected, cx.new_preset) = (row, None);
        }
        Next::Stay
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) -> Next {
        board_entry::offer(text, cx)
    }
}
