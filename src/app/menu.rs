//! The menu.

use super::{App, Form, Input, Item, Screen, list};
use crate::config::Action;
use crate::core::Spec;
use crate::message::msg;
use crate::text::phrases;

#[derive(Clone, Copy)]
enum Entry {
    Board,
    New(Spec),
    Custom,
    Settings,
    Help,
    Quit,
}

impl App {
    pub(crate) fn menu_items(&self) -> Vec<Item> {
        self.menu().into_iter().map(|entry| entry.1).collect()
    }

    fn menu(&self) -> Vec<(Entry, Item)> {
        let preset =
            |item: Item, spec: Spec| (Entry::New(spec), item.with(phrases::dimensions(spec)));
        let standard = |spec: Spec| Item::new(phrases::level(spec));
        let mut menu = vec![
            (Entry::Board, Item::new(msg!("menu.board"))),
            preset(standard(Spec::BEGINNER).first_of_group(), Spec::BEGINNER),
            preset(standard(Spec::INTERMEDIATE), Spec::INTERMEDIATE),
            preset(standard(Spec::EXPERT), Spec::EXPERT),
        ];
        menu.extend(
            self.settings
                .presets
                .iter()
                .map(|(name, &spec)| preset(Item::new(name.as_str()), spec)),
        );
        menu.extend([
            (Entry::Custom, Item::new(msg!("menu.custom"))),
            (Entry::Settings, Item::new(msg!("menu.settings")).first_of_group()),
            (Entry::Help, Item::new(msg!("menu.help"))),
            (Entry::Quit, Item::new(msg!("menu.quit"))),
        ]);
        menu
    }

    pub(super) fn open_menu(&mut self) {
        self.screens = vec![Screen::Menu { selected: 0 }];
    }

    pub(super) fn on_menu(&mut self, input: Input) {
        let menu = self.menu();
        let (Some(Screen::Menu { selected }), Input::Action(action)) =
            (self.screens.last_mut(), input)
        else {
            return;
        };
        *selected = list::moved(*selected, menu.len(), action).unwrap_or(*selected);
        match (action, menu.get(*selected).map(|entry| entry.0)) {
            (Action::Pick, Some(entry)) => self.choose(entry),
            (Action::Menu, _) => self.back(),
            (Action::Help, _) => self.open_help(),
            (Action::New, _) => self.start_new(self.play.game.spec()),
            _ => {}
        }
    }

    fn choose(&mut self, entry: Entry) {
        match entry {
            Entry::Board => self.back(),
            Entry::New(spec) => self.start_new(spec),
            Entry::Custom => self.screens.push(Screen::Form(Form::new(self.play.game.spec()))),
            Entry::Settings => self.screens.push(Screen::Settings { selected: 0 }),
            Entry::Help => self.open_help(),
            Entry::Quit => self.handle(Input::Action(Action::Quit)),
        }
    }
}
