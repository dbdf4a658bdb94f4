//! The language that the environment asks for.

use super::environment::{is_c_locale, locale, variable};
use crate::message::Language;

/// The language that gettext would choose, or English if the game does not have that one.
pub(crate) fn language() -> Language {
    let preferred = variable("LANGUAGE");
    let wanted: Vec<String> = match locale("LC_MESSAGES", &variable) {
        // macOS and Windows keep the choice outside the environment.
        None if preferred.is_empty() => sys_locale::get_locales().collect(),
        // `LANGUAGE` counts only under a locale other than C, which is the default.
        None => Vec::new(),
        Some(name) if preferred.is_empty() || is_c_locale(&name) => vec![name],
        Some(_) => preferred.split(':').map(str::to_owned).collect(),
    };
    wanted.iter().find_map(|name| Language::of_locale(name)).unwrap_or(Language::English)
}
