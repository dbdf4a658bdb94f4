//! The language and the character set that the environment asks for.

use super::abilities::variable;
use crate::message::Language;

/// The locale for one `category`, such as `LC_CTYPE`, by the order that POSIX gives.
fn locale(category: &str, variable: &dyn Fn(&str) -> String) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().map(variable).find(|value| !value.is_empty())
}

/// With no locale at all, as in a container, the terminal is most likely a modern one.
pub(super) fn allows_unicode(variable: &dyn Fn(&str) -> String) -> bool {
    locale("LC_CTYPE", variable).is_none_or(|name| name.replace('-', "").contains("utf8"))
}

/// The language that gettext would choose, or English if the game does not have that one.
pub(crate) fn language() -> Language {
    let preferred = variable("LANGUAGE");
    let wanted: Vec<String> = match locale("LC_MESSAGES", &variable) {
        // macOS and Windows keep the choice outside the environment.
        None if preferred.is_empty() => sys_locale::get_locales().collect(),
        // `LANGUAGE` counts only under a locale other than C, which is the default.
        None => Vec::new(),
        Some(name) if preferred.is_empty() || is_c(&name) => vec![name],
        Some(_) => preferred.split(':').map(str::to_owned).collect(),
    };
    wanted.iter().find_map(|name| Language::of_locale(name)).unwrap_or(Language::English)
}

fn is_c(locale: &str) -> bool {
    matches!(locale.split('.').next(), Some("c" | "posix"))
}
