//! The table of keys, with the user's `[keys]` laid over it.

use super::bindings::{BINDINGS, name_of};
use super::document::TomlEntry;
use super::{Action, Key};
use crate::message::{Fault, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(Vec<(Key, Action)>);

/// A key that the user's config asks for.
struct KeyRequest {
    key: Key,
    action: Action,
    /// Whether it was written as a capital letter alone, such as "F" and not "shift+f".
    bare_capital: bool,
    line: usize,
}

impl Default for Keymap {
    fn default() -> Self {
        let bound = BINDINGS.iter().flat_map(|binding| {
            binding
                .default_keys
                .iter()
                .filter_map(move |spelling| Some((Key::parse(spelling).ok()?, binding.action)))
        });
        Self(bound.collect())
    }
}

impl Keymap {
    /// What `key` does. A capital that does nothing acts as its small letter, for Caps Lock.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.bound_to(key).or_else(|| self.bound_to(key.lower_case()))
    }

    pub(crate) fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |bound| bound.1 == action.bound_as()).map(|bound| bound.0)
    }

    fn bound_to(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|bound| bound.0 == key).map(|bound| bound.1)
    }

    /// Gives each action in `entries` its listed keys, in place of those it had.
    pub(super) fn rebind(&mut self, entries: &[TomlEntry]) -> Result<(), Fault> {
        let mut wanted = Vec::new();
        let mut yielding = self.take_yielding();
        for entry in entries {
            let action =
                entry.look_up(BINDINGS.iter().map(|binding| (binding.name, binding.action)))?;
            self.0.retain(|bound| bound.1 != action);
            yielding.retain(|bound| bound.1 != action);
            for spelling in entry.list()? {
                let key = Key::parse(spelling).map_err(|cause| cause.on_line(entry.line))?;
                let bare_capital = key != key.lower_case() && spelling.trim().chars().count() == 1;
                wanted.push(KeyRequest { key, action, bare_capital, line: entry.line });
            }
        }
        // Letter case does not matter in a config, so "F" means the f key. But if f is already
        // bound, "F" means Shift+f. Capitals are bound last, when that is known.
        let mut order: Vec<usize> = (0..wanted.len()).collect();
        order.sort_by_key(|&index| wanted[index].bare_capital);
        let kept = self.0.len();
        for index in order {
            let KeyRequest { key, action, bare_capital, line } = wanted[index];
            let small_is_free = bare_capital && self.bound_to(key.lower_case()).is_none();
            let key = if small_is_free { key.lower_case() } else { key };
            self.bind(key, action).map_err(|cause| cause.on_line(line))?;
            wanted[index].key = key;
        }
        // The first key of an action is the one that the screen shows, so keep the user's order.
        self.0[kept..]
            .sort_by_key(|bound| wanted.iter().position(|request| request.key == bound.0));
        yielding.retain(|bound| self.bound_to(bound.0).is_none());
        self.0.append(&mut yielding);
        Ok(())
    }

    /// Takes out the keys that give way to the user's own.
    fn take_yielding(&mut self) -> Vec<(Key, Action)> {
        let yields =
            |action| BINDINGS.iter().any(|binding| binding.action == action && binding.yields);
        self.0.extract_if(.., |bound| yields(bound.1)).collect()
    }

    fn bind(&mut self, key: Key, action: Action) -> Result<(), crate::message::Message> {
        let spelling = key.to_string();
        match self.bound_to(key) {
            Some(same) if same == action => {}
            Some(other) => {
                return Err(msg!(
                    "keys.twice",
                    key = spelling,
                    first = name_of(other),
                    second = name_of(action)
                ));
            }
            None if key == Key::SUSPEND || (key == Key::INTERRUPT && action != Action::Quit) => {
                return Err(msg!("keys.reserved", key = spelling));
            }
            None => self.0.push((key, action)),
        }
        Ok(())
    }
}
