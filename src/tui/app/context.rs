//! What all screens share: the settings, the language, the notice and the queue of effects.

use std::collections::VecDeque;

use super::job::{Calendar, Job, Query, Task};
use super::notice::NoticeQueue;
use super::{Effect, Host, Notice, Tone};
use crate::core::Spec;
use crate::deal::SeededRng;
use crate::files::config::{
    Action, Change, Choice, Colour, Depth, Key, KeyName, LastBoard, NewPreset, Settings, Switch,
    Theme, wrapped_index,
};
use crate::game::Game;
use crate::message::Message;
use crate::solver::JobControl;
use crate::store::Store;
use crate::text::Catalogue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameNews {
    MinesSeen,
    Deleted,
}

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) settings: Settings,
    pub(crate) text: Catalogue,
    /// The configured theme, as this terminal can show it.
    pub(crate) theme: Theme,
    /// The theme in full colour, on the page that the text has. `None` if the settings or the
    /// theme rule out picture tiles.
    pub(crate) picture_theme: Option<Theme>,
    /// Whether it is worth asking the terminal about pictures.
    pub(crate) may_have_pictures: bool,
    /// The player's own theme, kept while they try the built-in ones.
    own_theme: Option<Theme>,
    settings_changed: bool,
    /// The name of a preset that has just been saved, until the menu has selected it.
    pub(super) new_preset: Option<String>,
    /// What a screen has done to the game on the board, until that game has been told.
    pub(super) game_news: Option<GameNews>,
    notices: NoticeQueue,
    host: Host,
    seeds: SeededRng,
    now_ms: u64,
    /// They wait here until the game has been saved, so that the store's answer includes it.
    queries: Vec<Query>,
    effects: VecDeque<Effect>,
}

impl Context {
    pub(crate) fn new(settings: Settings, host: Host) -> Self {
        let is_built_in = Theme::NAMES.contains(&settings.theme.name.as_str());
        Self {
            text: host.text(&settings),
            theme: host.theme(&settings),
            picture_theme: host.picture_theme(&settings),
            may_have_pictures: host.may_have_pictures(&settings),
            own_theme: (!is_built_in).then(|| settings.theme.clone()),
            settings,
            settings_changed: false,
            new_preset: None,
            game_news: None,
            notices: NoticeQueue::default(),
            host,
            seeds: SeededRng::new(host.entropy),
            now_ms: 0,
            queries: Vec::new(),
            effects: VecDeque::new(),
        }
    }

    pub(super) fn now_ms(&self) -> u64 {
        self.now_ms
    }

    /// Gives how much time has passed since the last call.
    pub(super) fn set_time(&mut self, now_ms: u64) -> u64 {
        let passed = now_ms.saturating_sub(self.now_ms);
        self.now_ms += passed;
        passed
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        self.seeds.seed()
    }

    /// A game on a fresh board of `spec`, under the rules in the settings.
    pub(super) fn new_game(&mut self, spec: Spec) -> Game {
        let seed = self.new_seed();
        Game::undealt(self.settings.plan(self.settings.size_after(spec), seed), false)
    }

    /// The size that the player last chose.
    pub(super) fn usual_board(&self) -> Spec {
        self.settings.chosen_preset.map_or(self.settings.board, |preset| preset.spec)
    }

    /// A game on a board that the player chose, which is also the one to open on next time.
    pub(super) fn chosen_game(&mut self, board: LastBoard) -> Game {
        let preset = board.in_settings(&self.settings);
        self.settings.chosen_preset = Some(preset);
        self.push_effect(Effect::Remember(board));
        self.new_game(preset.spec)
    }

    /// Puts a preset in the menu at once, and saves it.
    pub(super) fn add_preset(&mut self, preset: NewPreset) {
        self.settings.presets.insert(preset.name.clone(), preset.board);
        self.new_preset = Some(preset.name.clone());
        self.settings_changed = true;
        self.push_effect(Effect::SavePreset(preset));
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notices.shown()
    }

    /// Says something on whichever screen is in front, until the next key.
    pub(crate) fn tell(&mut self, tone: Tone, message: Message) {
        self.notices.tell(tone.say(message));
    }

    /// Says something that a player who is typing fast, or is away, must not miss.
    pub(crate) fn warn(&mut self, message: Message) {
        self.notices.warn(message);
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.notices.dismiss(self.now_ms);
    }

    pub(super) fn push_effect(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    /// The oldest effect that is still to be carried out.
    pub(crate) fn next_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// Runs `work` on the store, which it must not keep for long. Keys typed meanwhile wait a moment.
    pub(super) fn query<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.enqueue(Query::quick(true, work))
    }

    /// Like [`Context::query`], but no key waits. The work is done even if its task is dropped.
    pub(super) fn query_unawaited<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.enqueue(Query::quick(false, work))
    }

    /// Like [`Context::query`], for work that may run the solver or read many games.
    pub(super) fn slow_query<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store, Calendar) -> T + Send + 'static,
    ) -> Task<T> {
        self.enqueue(Query::slow(true, work))
    }

    /// Like [`Context::slow_query`], but no key waits.
    pub(super) fn slow_query_unawaited<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store, Calendar) -> T + Send + 'static,
    ) -> Task<T> {
        self.enqueue(Query::slow(false, work))
    }

    fn enqueue<T>(&mut self, (query, task): (Query, Task<T>)) -> Task<T> {
        self.queries.push(query);
        task
    }

    pub(super) fn take_queries(&mut self) -> Vec<Query> {
        std::mem::take(&mut self.queries)
    }

    /// Runs `work` on another thread. Keys typed meanwhile wait a moment for its result.
    pub(super) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&JobControl) -> T + Send + 'static,
    ) -> Task<T> {
        let (job, task) = Job::new(true, work);
        self.push_effect(Effect::Work(job));
        task
    }

    /// Like [`Context::spawn`], for work that no key should ever wait for.
    pub(super) fn spawn_unawaited<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&JobControl) -> T + Send + 'static,
    ) -> Task<T> {
        let (job, task) = Job::new(false, work);
        self.push_effect(Effect::Work(job));
        task
    }

    /// Gives a setting its next value, or the one before.
    pub(super) fn turn_setting(&mut self, switch: &Switch, forward: bool) {
        self.change_setting(switch, |settings| switch.turn(settings, forward));
    }

    /// The same for the menu's row that has both `no_guess` and its grade.
    pub(super) fn turn_no_guess(&mut self, forward: bool) {
        self.change_setting(&Switch::NO_GUESS, |settings| {
            settings.dealing = settings.dealing.turned(forward)
        });
    }

    fn change_setting(&mut self, switch: &Switch, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.settings.prefer_changed_rules(&before);
        for change in switch.changes(&before, &self.settings) {
            self.apply(change);
        }
    }

    /// Goes round the built-in themes, and the player's own if they have one.
    pub(super) fn turn_theme(&mut self, forward: bool) {
        let mut themes: Vec<Theme> = Theme::NAMES.into_iter().filter_map(Theme::built_in).collect();
        themes.extend(self.own_theme.clone());
        let index =
            themes.iter().position(|theme| theme.name == self.settings.theme.name).unwrap_or(0);
        self.settings.theme = themes.swap_remove(wrapped_index(index, themes.len(), forward));
        self.apply(Change {
            section: "display",
            key: "theme",
            word: self.settings.theme.name.clone(),
        });
    }

    /// Makes a changed setting show at once, and saves it.
    fn apply(&mut self, change: Change) {
        self.text = self.host.text(&self.settings);
        self.choose_themes();
        self.settings_changed = true;
        self.push_effect(Effect::SaveSetting(change));
    }

    /// Takes note that the terminal has at least the colours of `depth`.
    pub(crate) fn raise_depth(&mut self, depth: Depth) {
        self.host.raise_depth(depth);
        self.choose_themes();
    }

    /// Whether the theme would change if the terminal's background were light.
    pub(crate) fn follows_background(&self) -> bool {
        self.settings.theme.name == Theme::AUTO && self.theme.colours.page != Colour::Default
    }

    pub(crate) fn set_background(&mut self, colour: Colour) {
        let (black, white) = (Colour::Rgb(0, 0, 0), Colour::Rgb(255, 255, 255));
        self.host.is_light = colour.contrast(black) > colour.contrast(white);
        self.choose_themes();
    }

    fn choose_themes(&mut self) {
        self.theme = self.host.theme(&self.settings);
        self.picture_theme = self.host.picture_theme(&self.settings);
        self.may_have_pictures = self.host.may_have_pictures(&self.settings);
    }

    pub(super) fn take_settings_changed(&mut self) -> bool {
        std::mem::take(&mut self.settings_changed)
    }

    /// The first key of `action`.
    pub(crate) fn key_label(&self, action: Action) -> String {
        self.key_sets(&[action]).into_iter().next().unwrap_or_default()
    }

    /// The keys of actions that belong together, a set at a time: `←↓↑→`, then `hjkl`.
    pub(crate) fn key_sets(&self, actions: &[Action]) -> Vec<String> {
        let nth_keys = |nth: usize| -> Vec<Key> {
            actions
                .iter()
                .filter_map(|&action| self.settings.keymap.keys(action).nth(nth))
                .collect()
        };
        (0..)
            .map(nth_keys)
            .take_while(|keys| !keys.is_empty())
            .map(|keys| self.name_set(&keys))
            .collect()
    }

    fn name_set(&self, keys: &[Key]) -> String {
        let names: Vec<String> = keys.iter().map(|key| self.name_key(key.name)).collect();
        let shares_prefix = keys.iter().all(|&key| self.prefix(key) == self.prefix(keys[0]));
        if shares_prefix && names.iter().all(|name| name.chars().count() == 1) {
            // Sets are listed as left, down, up, right, but this one is known as "wasd".
            return self.prefix(keys[0]) + &names.concat().replace("aswd", "wasd");
        }
        let full: Vec<String> =
            keys.iter().zip(names).map(|(&key, name)| self.prefix(key) + &name).collect();
        full.join(" ")
    }

    /// The modifiers, as they are shown before the key's name.
    fn prefix(&self, key: Key) -> String {
        key.modifiers().map(|(_, label)| format!("{}+", self.text.word(label))).collect()
    }

    fn name_key(&self, name: KeyName) -> String {
        self.text.show(&name.shown())
    }
}
