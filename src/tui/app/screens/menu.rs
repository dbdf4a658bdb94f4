//! The menu.

use super::board_entry::{self, BoardEntry};
use super::form::Form;
use super::games::GameList;
use super::help::HelpPage;
use super::lessons::LessonList;
use super::play::Play;
use super::practice::PracticeList;
use super::progress::ProgressPage;
use super::settings::SettingsList;
use super::stats::StatsPage;
use super::watch::Watch;
use crate::core::Spec;
use crate::deal::SeededRng;
use crate::files::config::Choice;
use crate::files::config::{Action, Direction, HelpTopic, LastBoard, Preset, Switch};
use crate::game::{BoardKind, EVIL_NAME, Stats};
use crate::message::{Arg, Label, Message, label, msg};
use crate::text::daily::DailyStanding;
use crate::text::{logic, phrases};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, FallibleTask};
use crate::tui::app::{Context, Effect, Input, Item, Notice, Tone, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuPage {
    Main,
    /// The three sizes of the daily board.
    Daily,
}

#[derive(Debug)]
pub(crate) struct Menu {
    page: MenuPage,
    pub(crate) selected: usize,
    /// The kind of the game behind the menu.
    kind: BoardKind,
    /// How each daily board stands, once the store has answered.
    dailies: Option<[DailyStanding; 3]>,
    dailies_task: Option<FallibleTask<[DailyStanding; 3]>>,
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

    fn new_board(name: impl Into<Arg>, board: LastBoard) -> Self {
        let spec = board.spec;
        Self::new(name, |cx| Next::start(Play::on(cx.chosen_game(board)))).with_size(spec)
    }

    fn preset(shown: impl Into<Arg>, name: &str, preset: Preset) -> Self {
        let board = LastBoard { spec: preset.spec, preset: Some(name.to_owned()) };
        let about = preset.grade().map(|rung| logic::promise(Some(rung)));
        Self { about, ..Self::new_board(shown, board) }
    }

    fn daily(spec: Spec, standing: Option<&DailyStanding>) -> Self {
        let choose = move |cx: &mut Context| {
            cx.push_effect(Effect::Daily(spec));
            Next::Stay
        };
        let entry = Self::new(phrases::level(spec), choose);
        match standing {
            Some(standing) => Self {
                item: entry.item.with(standing.brief()),
                about: Some(standing.in_full()),
                ..entry
            },
            None => entry.with_size(spec),
        }
    }

    fn setting(item: Item, about: Message, turn: fn(&mut Context, bool)) -> Self {
        let choose = move |cx: &mut Context, forward| {
            turn(cx, forward);
            Next::Stay
        };
        Self { item, about: Some(about), choose: Box::new(choose) }
    }

    fn no_guess(cx: &Context) -> Self {
        let rules = &cx.settings;
        let about = if rules.dealing.is_no_guess() {
            logic::promise(rules.dealing.grade())
        } else {
            msg!("logic.means_off")
        };
        let item = Item::setting(label!("logic.row"), rules.dealing.label());
        Self::setting(item, about, Context::turn_no_guess)
    }

    fn quick(cx: &Context) -> Self {
        let item = Item::setting(Switch::QUICK.label, Switch::QUICK.shown(&cx.settings));
        Self::setting(item, Switch::QUICK.about.into(), |cx, forward| {
            cx.turn_setting(&Switch::QUICK, forward)
        })
    }

    fn with_size(self, spec: Spec) -> Self {
        Self { item: self.item.with(phrases::dimensions(spec)), ..self }
    }

    fn about(self, about: Label) -> Self {
        Self { about: Some(about.into()), ..self }
    }

    /// Begins a group, which has a frame of its own in a wide window.
    fn under(self, heading: Label) -> Self {
        Self { item: self.item.under(heading), ..self }
    }
}

fn start_new(spec: Spec, cx: &mut Context) -> Next {
    Next::start(Play::on(cx.new_game(spec)))
}

fn open_help(_: &mut Context) -> Next {
    Next::push(HelpPage::new(HelpTopic::Game))
}

impl Menu {
    /// How many groups the left column has, in a window wide enough for two.
    pub(crate) const LEFT_GROUPS: usize = 2;

    pub(super) fn over(kind: BoardKind) -> Self {
        Self { page: MenuPage::Main, selected: 0, kind, dailies: None, dailies_task: None }
    }

    fn of_dailies(kind: BoardKind, cx: &mut Context) -> Self {
        let task = cx.slow_query(|store, now| {
            let games = store.history().games_of(|kind| kind.daily)?;
            let stats = Stats::of(&games, now.today);
            Ok(Spec::STANDARD.map(|spec| DailyStanding::new(spec, now.today, &games, &stats)))
        });
        Self { page: MenuPage::Daily, dailies_task: Some(task), ..Self::over(kind) }
    }

    pub(crate) fn title(&self) -> Label {
        match self.page {
            MenuPage::Main => label!("menu.title"),
            MenuPage::Daily => label!("menu.daily"),
        }
    }

    pub(crate) fn items(&self, cx: &Context) -> Vec<Item> {
        self.entries(cx).into_iter().map(|entry| entry.item).collect()
    }

    /// More about the selected row.
    pub(crate) fn notice(&self, cx: &Context) -> Option<Notice> {
        Some(Tone::Quiet.say(self.entries(cx).into_iter().nth(self.selected)?.about?))
    }

    fn daily(&self, row: usize) -> Option<&DailyStanding> {
        self.dailies.as_ref()?.get(row)
    }

    /// The row that is as far down the other column as the selected one is down its own.
    fn row_across(&self, cx: &Context) -> usize {
        let items = self.items(cx);
        match Item::groups(&items).get(Self::LEFT_GROUPS) {
            Some(right) if self.selected < right.start => {
                (right.start + self.selected).min(items.len() - 1)
            }
            Some(right) => (self.selected - right.start).min(right.start - 1),
            None => self.selected,
        }
    }

    fn entries(&self, cx: &Context) -> Vec<MenuEntry> {
        if self.page == MenuPage::Daily {
            let rows = Spec::STANDARD.into_iter().enumerate();
            return rows.map(|(row, spec)| MenuEntry::daily(spec, self.daily(row))).collect();
        }
        let kind = self.kind;
        let [beginner, intermediate, expert] = Spec::STANDARD.map(|spec| {
            MenuEntry::new_board(phrases::level(spec), LastBoard { spec, preset: None })
        });
        let mut entries = vec![
            MenuEntry::new(label!("menu.board"), |_| Next::Pop),
            beginner.under(label!("menu.new_game")),
            intermediate,
            expert,
        ];
        if let Some(evil) = cx.settings.built_in_evil() {
            entries.push(MenuEntry::preset(label!("logic.evil"), EVIL_NAME, evil));
        }
        for (name, &preset) in &cx.settings.presets {
            entries.push(MenuEntry::preset(name.as_str(), name, preset));
        }
        entries.extend([
            MenuEntry::new(label!("menu.custom"), move |_| Next::push(Form::new(kind.spec))),
            MenuEntry::new(label!("menu.daily"), move |cx| Next::push(Self::of_dailies(kind, cx))),
            MenuEntry::new(label!("entry.title"), |_| Next::push(BoardEntry::default())),
            MenuEntry::no_guess(cx),
            MenuEntry::quick(cx),
            MenuEntry::new(label!("lessons_page.title"), |cx| Next::push(LessonList::new(cx)))
                .under(label!("menu.get_better"))
                .about(label!("menu.about_learn")),
            MenuEntry::new(label!("practice.title"), |cx| Next::push(PracticeList::new(cx)))
                .about(label!("menu.about_practise")),
            MenuEntry::new(label!("progress.title"), move |cx| {
                Next::push(ProgressPage::new(kind, cx))
            }),
            MenuEntry::new(label!("menu.continue"), |_| Next::ResumeLast)
                .under(label!("menu.your_play")),
            MenuEntry::new(label!("menu.games"), |cx| Next::push(GameList::new(cx))),
            MenuEntry::new(label!("menu.stats"), move |cx| Next::push(StatsPage::new(kind, cx))),
            MenuEntry::new(label!("menu.watch"), move |cx| {
                Next::push(Watch::new(kind.spec, SeededRng::new(cx.new_seed()), cx))
            })
            .under(label!("menu.more")),
            MenuEntry::new(label!("menu.settings"), |_| Next::push(SettingsList::default())),
            MenuEntry::new(label!("menu.help"), open_help),
            MenuEntry::new(label!("menu.quit"), |_| Next::Quit),
        ]);
        entries
    }
}

impl Controller for Menu {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let mut entries = self.entries(cx);
        self.selected = list::selection_after(input, self.selected, entries.len());
        let entry = entries.swap_remove(self.selected);
        match input.action() {
            Some(Action::Choose) => (entry.choose)(cx, true),
            Some(Action::Move(way @ (Direction::Left | Direction::Right)))
                if entry.item.adjustable =>
            {
                (entry.choose)(cx, way == Direction::Right)
            }
            Some(Action::Move(Direction::Left | Direction::Right)) => {
                self.selected = self.row_across(cx);
                Next::Stay
            }
            Some(Action::Back) => Next::Pop,
            Some(Action::Continue) => Next::ResumeLast,
            Some(Action::Help) => open_help(cx),
            Some(Action::New) => start_new(self.kind.spec, cx),
            _ => Next::Stay,
        }
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        match job::finished(&mut self.dailies_task) {
            Some(Ok(dailies)) => self.dailies = Some(dailies),
            Some(Err(fault)) => cx.tell(Tone::Warning, fault),
            None => {}
        }
        Next::Stay
    }

    fn on_settings_changed(&mut self, cx: &mut Context) -> Next {
        if let Some(name) = cx.new_preset.take().map(Arg::from)
            && let Some(row) = self.items(cx).iter().position(|item| item.label == name)
        {
            self.selected = row;
        }
        Next::Stay
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) -> Next {
        board_entry::offer(text, cx)
    }
}
