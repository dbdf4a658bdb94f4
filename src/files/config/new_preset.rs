//! A preset that the player saves from the form: its name, and its place in their file.

use toml_edit::{DocumentMut, Item, Table};
use unicode_normalization::char::is_combining_mark;

use super::document::{self, normalise_name};
use super::writing::{parse_for_editing, preset_table, spelling};
use super::{Preset, Settings};
use crate::core::Spec;
use crate::message::{Message, msg};

const SECTION: &str = "presets";
/// What stands between letters: also Catalan's dot, and the joiners of Persian and Indic scripts.
const CONNECTORS: [char; 6] = [' ', '-', '_', '·', '\u{200c}', '\u{200d}'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewPreset {
    /// As the config will give it back: in small letters, with `_` between words.
    pub(crate) name: String,
    pub(crate) board: Preset,
}

impl NewPreset {
    pub(crate) const LONGEST_NAME: usize = 20;

    /// It keeps the no-guess rule and the grade that `settings` ask for.
    /// Fails if the name that was `typed` is bad, or is taken in `settings`.
    pub(crate) fn named(typed: &str, spec: Spec, settings: &Settings) -> Result<Self, Message> {
        let typed = typed.trim();
        let is_allowed =
            |c: char| c.is_alphanumeric() || is_combining_mark(c) || CONNECTORS.contains(&c);
        if let Some(character) = typed.chars().find(|&c| !is_allowed(c)) {
            return Err(msg!("preset.bad_character", character = character.to_string()));
        }
        if typed.chars().count() > Self::LONGEST_NAME {
            return Err(msg!("preset.too_long", most = Self::LONGEST_NAME));
        }
        if !typed.contains(char::is_alphanumeric) {
            return Err(msg!("preset.no_name"));
        }
        if settings.preset(typed).is_ok() {
            return Err(msg!("preset.taken", name = typed));
        }
        Ok(Self { name: normalise_name(typed), board: Preset::dealt(spec, settings.dealing) })
    }

    /// The config `text`, with this preset at its end.
    pub(super) fn added_to(&self, text: &str) -> Result<String, Message> {
        // The file may have changed since the game read it.
        let sections = document::parse(text).map_err(|fault| fault.cause)?;
        if document::find(&sections, SECTION, &self.name).is_some() {
            return Err(msg!("preset.taken", name = self.name.as_str()));
        }
        let mut file = parse_for_editing(text)?;
        let section = spelling(file.as_table(), SECTION);
        if let Some(value) = file.get_mut(&section).and_then(Item::as_value_mut) {
            let inline = value
                .as_inline_table_mut()
                .ok_or_else(|| msg!("config.needs_section", key = SECTION))?;
            inline.insert(&self.name, preset_table(self.board).into_inline_table().into());
            return Ok(file.to_string());
        }
        let mut presets = Table::new();
        presets.set_implicit(true);
        presets[&self.name] = preset_table(self.board).into();
        let mut addition = DocumentMut::new();
        addition[&section] = presets.into();
        let gap = if text.is_empty() { "" } else { "\n" };
        Ok(format!("{file}{gap}{addition}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::config::tests::settings;

    #[test]
    fn a_preset_keeps_a_name_that_is_also_another_word_for_a_key() {
        for name in ["preset", "presets", "color", "height"] {
            let preset = NewPreset::named(name, Spec::EXPERT, &Settings::default()).unwrap();
            assert_eq!(
                Vec::from_iter(settings(&preset.added_to("").unwrap()).presets.keys()),
                [name]
            );
        }
        let both = settings("[preset.width]\nwidth = 20\n[preset.columns]\ncolumns = 30");
        let cols = ["Width", "columns"].map(|name| both.preset(name).unwrap().spec.size().cols());
        assert_eq!(cols, [20, 30]);
    }

    #[test]
    fn a_name_may_be_in_any_script_and_its_accents_typed_either_way() {
        let named =
            |name: &str, settings: &Settings| NewPreset::named(name, Spec::EXPERT, settings);
        for name in ["नमस्ते", "தமிழ்", "ง่าย", "می\u{200c}روم", "cafe\u{301}"]
        {
            let text = named(name, &Settings::default()).unwrap().added_to("").unwrap();
            assert_eq!(settings(&text).preset(name).unwrap().spec, Spec::EXPERT, "{name}");
        }
        for (saved, typed) in [("café", "cafe\u{301}"), ("cafe\u{301}", "café")] {
            let config = settings(&format!("[presets.'{saved}']\nrows = 20"));
            assert_eq!(named(typed, &config), Err(msg!("preset.taken", name = typed)));
        }
        for name in ["\u{301}", "a\u{202e}b", "a\x1bb"] {
            assert!(named(name, &Settings::default()).is_err(), "{name:?}");
        }
    }

    #[test]
    fn a_saved_preset_keeps_the_grade() {
        let rules = settings("[rules]\nlogic = 'pair'");
        let text = NewPreset::named("mine", Spec::EXPERT, &rules).unwrap().added_to("").unwrap();
        assert_eq!(settings(&text).presets["mine"].grade(), Some(crate::solver::Rung::Pair));
    }

    #[test]
    fn a_preset_is_added_to_any_layout_of_file_and_comments_stay() {
        let preset = NewPreset::named(" Cançó 2", Spec::EXPERT, &Settings::default()).unwrap();
        for text in [
            "",
            "# mine",
            "[Preset.a]\nrows = 5 # mine\n[rules]\nno_guess = true\n",
            "presets = { a = { rows = 5 } } # mine\n",
            "presets.a.rows = 5 # mine\n",
            crate::files::config::writing::TEMPLATE,
        ] {
            let edited = preset.added_to(text).unwrap();
            let mut expected = settings(text);
            expected.presets.insert("cançó_2".into(), Spec::EXPERT.into());
            assert_eq!(settings(&edited), expected, "{edited}");
            assert_eq!(edited.matches('#').count(), text.matches('#').count());
            assert_eq!(preset.added_to(&edited), Err(msg!("preset.taken", name = "cançó_2")));
        }
    }
}
