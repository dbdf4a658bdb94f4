//! The menu.

use super::{App, Effect, Form, GameList, Input, Item, Request, Screen, list};
use crate::config::{Action, Direction};
use crate::core::Spec;
use crate::deal::SeededRng;
use crate::message::msg;
use crate::text::phrases;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuPage {
    Main,
    /// The three sizes of the daily board.
    Daily,
}

#[derive(Clone, Copy)]
enum Entry {
    Page(MenuPage),
    Daily(Spec),
    NoGuess,
    Board,
    New(Spec),
    Custom,
    Continue,
    Games,
    Stats,
    Watch,
    Settings,
    Help,
    Quit,
}

impl App {
    pub(crate) fn menu_items(&self) -> Vec<Item> {
        self.menu().into_iter().map(|entry| entry.1).collect()
    }

    fn menu(&self) -> Vec<(Entry, Item)> {
        let sized = |item: Item, spec: Spec| item.with(phrases::dimensions(spec));
        let standard = |spec: Spec| sized(Item::new(phrases::level(spec)), spec);
        if let Some(Screen::Menu { page: MenuPage::Daily, .. }) = self.screen() {
            return Spec::STANDARD.map(|spec| (Entry::Daily(spec), standard(spec))).into();
        }
        let preset = |item: Item, spec: Spec| (Entry::New(spec), sized(item, spec));
        let no_guess = crate::config::Switch::NO_GUESS.shown(&self.settings);
        let mut menu = vec![(Entry::Board, Item::new(msg!("menu.board")))];
        menu.extend(Spec::STANDARD.map(|spec| {
            (Entry::New(spec), Item { starts_group: spec == Spec::BEGINNER, ..standard(spec) })
        }));
        menu.extend(
            self.settings
                .presets
                .iter()
                .map(|(name, &spec)| preset(Item::new(name.as_str()), spec)),
        );
        menu.extend([
            (Entry::Custom, Item::new(msg!("menu.custom"))),
            (Entry::Page(MenuPage::Daily), Item::new(msg!("menu.daily"))),
            (Entry::NoGuess, Item::setting(msg!("setting.no_guess"), no_guess)),
            (Entry::Continue, Item::new(msg!("menu.continue")).first_of_group()),
            (Entry::Games, Item::new(msg!("menu.games"))),
            (Entry::Stats, Item::new(msg!("menu.stats"))),
            (Entry::Watch, Item::new(msg!("menu.watch"))),
            (Entry::Settings, Item::new(msg!("menu.settings")).first_of_group()),
            (Entry::Help, Item::new(msg!("menu.help"))),
            (Entry::Quit, Item::new(msg!("menu.quit"))),
        ]);
        menu
    }

    pub(super) fn open_menu(&mut self) {
        self.screens = vec![Screen::Menu { page: MenuPage::Main, selected: 0 }];
    }

    pub(super) fn on_menu(&mut self, input: Input) {
        let menu = self.menu();
        let (Some(Screen::Menu { selected, .. }), Input::Action(action)) =
            (self.screens.last_mut(), input)
        else {
            return;
        };
        *selected = list::moved(*selected, menu.len(), action).unwrap_or(*selected);
        match (action, menu.get(*selected).map(|entry| entry.0)) {
            (Action::Pick, Some(entry)) => self.choose(entry),
            (Action::Move(Direction::Left | Direction::Right), Some(Entry::NoGuess)) => {
                self.choose(Entry::NoGuess)
            }
            (Action::Menu, _) => self.back(),
            (Action::Continue, _) => self.choose(Entry::Continue),
            (Action::Help, _) => self.open_help(),
            (Action::New, _) => self.start_new(self.play.game.spec()),
            _ => {}
        }
    }

    fn choose(&mut self, entry: Entry) {
        match entry {
            Entry::Page(page) => self.screens.push(Screen::Menu { page, selected: 0 }),
            Entry::Daily(spec) => self.effects.push(Effect::Daily(spec)),
            Entry::NoGuess => self.turn_setting("no_guess", true),
            Entry::Continue => self.request(Request::Resume),
            Entry::Games => self.open_history(Screen::Games(GameList::default())),
            Entry::Stats => self.open_history(Screen::Stats { selected: 0 }),
            Entry::Watch => {
                let seeds = SeededRng::new(self.seeds.seed());
                self.watch(seeds);
            }
            Entry::Board => self.back(),
            Entry::New(spec) => self.start_new(spec),
            Entry::Custom => self.screens.push(Screen::Form(Form::new(self.play.game.spec()))),
            Entry::Settings => self.screens.push(Screen::Settings { selected: 0 }),
            Entry::Help => self.open_help(),
            Entry::Quit => self.handle(Input::Action(Action::Quit)),
        }
    }
}
