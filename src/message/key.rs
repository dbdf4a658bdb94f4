//! The keys of the catalogues, looked up while compiling.

use std::cmp::Ordering;
use std::fmt;

use super::PackedTexts;

// `build.rs` writes every key in order, twice: in `KEYS` with the names of its placeholders, for
// the compiler, and in `NAMES`, for the running program.
include!(concat!(env!("OUT_DIR"), "/message_keys.rs"));

/// A key that every catalogue has. It holds the name and not the index, so that adding a message
/// does not make every use of the others compile again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct MessageKey(&'static str);

impl MessageKey {
    /// The key called `name`, whose placeholders are exactly those `given`.
    ///
    /// Only `msg!` and `label!` call this, in a constant, where a panic is a compile error.
    pub(crate) const fn checked(name: &'static str, given: &[&str]) -> Self {
        let index = position(name).expect("assets/languages/en has no message with this key");
        let wanted = KEYS[index].1;
        assert!(includes(given, wanted), "a placeholder of this message is given no value");
        assert!(includes(wanted, given), "a value is given that this message has no place for");
        Self(name)
    }

    /// Its place in every catalogue.
    pub(crate) fn index(self) -> usize {
        NAMES.position(self.0)
    }

    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    #[cfg(test)]
    pub(crate) fn all_names() -> impl Iterator<Item = &'static str> {
        KEYS.iter().map(|key| key.0)
    }
}

impl fmt::Debug for MessageKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

// The standard library's searches and comparisons cannot run in a constant.

const fn position(name: &str) -> Option<usize> {
    let mut low = 0;
    let mut high = KEYS.len();
    while low < high {
        let middle = (low + high) / 2;
        match compare(KEYS[middle].0, name) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(middle),
        }
    }
    None
}

const fn compare(one: &str, other: &str) -> Ordering {
    let mut one = one.as_bytes();
    let mut other = other.as_bytes();
    loop {
        match (one, other) {
            ([], []) => return Ordering::Equal,
            ([a, rest @ ..], [b, other_rest @ ..]) if *a == *b => {
                one = rest;
                other = other_rest;
            }
            ([a, ..], [b, ..]) if *a > *b => return Ordering::Greater,
            (_, []) => return Ordering::Greater,
            _ => return Ordering::Less,
        }
    }
}

/// Whether `names` has every one of `wanted`.
const fn includes(names: &[&str], wanted: &[&str]) -> bool {
    match wanted {
        [] => true,
        [first, rest @ ..] => contains(names, first) && includes(names, rest),
    }
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, wanted).is_eq() || contains(rest, wanted),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_with_its_placeholders() {
        for (index, (name, placeholders)) in KEYS.iter().enumerate() {
            assert_eq!(MessageKey::checked(name, placeholders).index(), index);
        }
    }

    #[test]
    fn a_wrong_key_or_placeholder_is_refused() {
        let uses: [(&str, &[&str]); 4] = [
            ("place.lon", &["row", "col"]),
            ("place.long", &["row"]),
            ("place.long", &["row", "column"]),
            ("place.long", &["row", "col", "time"]),
        ];
        for (name, given) in uses {
            assert!(std::panic::catch_unwind(|| MessageKey::checked(name, given)).is_err());
        }
    }
}
