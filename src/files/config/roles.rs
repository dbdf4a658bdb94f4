//! The roles that a theme gives colours to.

use super::Colour;
use super::document::TomlEntry;
use crate::message::{Fault, msg};

/// A colour for each role. `assets/themes/dark.toml` describes them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colours {
    pub(crate) page: Colour,
    pub(crate) text: Colour,
    pub(crate) dim: Colour,
    pub(crate) accent: Colour,
    pub(crate) good: Colour,
    pub(crate) bad: Colour,
    pub(crate) covered: [Colour; 2],
    pub(crate) grid: Colour,
    pub(crate) open: [Colour; 2],
    pub(crate) digits: [Colour; 8],
    pub(crate) flag: Colour,
    pub(crate) on_covered: Colour,
    pub(crate) cursor: Colour,
    pub(crate) danger: Colour,
    pub(crate) safe: Colour,
    pub(crate) focus: Colour,
    pub(crate) shaded: Colour,
    pub(crate) on_highlight: Colour,
    pub(crate) heat: [Colour; 5],
    pub(crate) on_heat: Colour,
    pub(crate) flagged: [Colour; 2],
    pub(crate) unopened: [Colour; 2],
    pub(crate) on_unopened: Colour,
    pub(crate) cleared: [Colour; 2],
    pub(crate) won: Colour,
    pub(crate) record: Colour,
}

impl Colours {
    fn roles(&mut self) -> [(&'static str, &mut [Colour]); 26] {
        use std::slice::from_mut as one;
        [
            ("page", one(&mut self.page)),
            ("text", one(&mut self.text)),
            ("dim", one(&mut self.dim)),
            ("accent", one(&mut self.accent)),
            ("good", one(&mut self.good)),
            ("bad", one(&mut self.bad)),
            ("covered", &mut self.covered),
            ("grid", one(&mut self.grid)),
            ("open", &mut self.open),
            ("digits", &mut self.digits),
            ("flag", one(&mut self.flag)),
            ("on_covered", one(&mut self.on_covered)),
            ("cursor", one(&mut self.cursor)),
            ("danger", one(&mut self.danger)),
            ("safe", one(&mut self.safe)),
            ("focus", one(&mut self.focus)),
            ("shaded", one(&mut self.shaded)),
            ("on_highlight", one(&mut self.on_highlight)),
            ("heat", &mut self.heat),
            ("on_heat", one(&mut self.on_heat)),
            ("flagged", &mut self.flagged),
            ("unopened", &mut self.unopened),
            ("on_unopened", one(&mut self.on_unopened)),
            ("cleared", &mut self.cleared),
            ("won", one(&mut self.won)),
            ("record", one(&mut self.record)),
        ]
    }

    pub(super) fn all(&mut self) -> impl Iterator<Item = &mut Colour> {
        self.roles().into_iter().flat_map(|role| role.1)
    }

    /// Sets the roles that `entries` name, and makes those that they leave out go with them.
    pub(super) fn set_all(&mut self, entries: &[TomlEntry]) -> Result<(), Fault> {
        for entry in entries {
            self.set(entry)?;
        }
        let is_named = |role: &str| entries.iter().any(|entry| entry.key == role);
        let follows = |role: &str, leaders: &[&str]| {
            !is_named(role) && leaders.iter().any(|leader| is_named(leader))
        };
        if follows("grid", &["covered"]) {
            self.grid = Colour::Default;
        }
        // The built-in inks are for the built-in tiles.
        if follows("on_covered", &["covered"]) {
            self.on_covered = self.on_covered.readable_on(self.covered[0], Colour::Indexed(231));
        }
        if follows("flag", &["covered"]) {
            self.flag = self.flag.readable_on(self.covered[0], Colour::Indexed(210));
        }
        if follows("flagged", &["flag", "covered"]) {
            self.flagged = self.covered;
        }
        if follows("unopened", &["covered", "open", "page"]) {
            self.unopened = self.open;
            if !is_named("on_unopened") {
                self.on_unopened = self.dim;
            }
        }
        if follows("cleared", &["open", "digits"]) {
            self.cleared = self.open;
        }
        if follows("shaded", &["focus", "covered", "on_highlight"]) {
            self.shaded = self.focus;
        }
        if follows("won", &["safe", "on_highlight"]) {
            self.won = self.safe;
        }
        if follows("record", &["cursor", "on_highlight"]) {
            self.record = self.cursor;
        }
        let middle = self.heat[self.heat.len() / 2];
        if follows("on_heat", &["heat"])
            && self.on_covered.contrast(middle) > self.on_heat.contrast(middle)
        {
            self.on_heat = self.on_covered;
        }
        Ok(())
    }

    fn set(&mut self, entry: &TomlEntry) -> Result<(), Fault> {
        let colours = entry.look_up(self.roles())?;
        let given = entry.list()?;
        if given.len() != 1 && given.len() != colours.len() {
            return Err(entry.fault(msg!(
                "theme.count",
                key = entry.key.as_str(),
                count = colours.len()
            )));
        }
        for (colour, spelling) in colours.iter_mut().zip(given.iter().cycle()) {
            *colour = Colour::parse(spelling).map_err(|cause| entry.fault(cause))?;
        }
        Ok(())
    }
}
