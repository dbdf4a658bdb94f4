//! Environment variables, and the locale that they name.

/// An environment variable in lower case; empty if it is not set.
pub(super) fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The locale for one `category`, such as `LC_CTYPE`, by the order that POSIX gives.
pub(super) fn locale(category: &str, variable: &dyn Fn(&str) -> String) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().map(variable).find(|value| !value.is_empty())
}

pub(super) fn is_c_locale(locale: &str) -> bool {
    matches!(locale.split('.').next(), Some("c" | "posix"))
}
