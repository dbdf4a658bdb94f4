//! Keys as the screen names them: as they are bound, in the player's language.

use super::Context;
use crate::config::{Action, Key, KeyName};

impl Context {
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
