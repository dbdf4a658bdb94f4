//! A pattern's name as a player types it.

use crate::message::{Message, msg, quote};
use crate::solver::Pattern;

/// The pattern of this name, in any letter case and with any spaces.
pub(crate) fn pattern_named(name: &str) -> Result<Pattern, Message> {
    let bare = |name: &str| name.split_whitespace().collect::<String>().to_lowercase();
    let typed = bare(name);
    if let Some(pattern) = Pattern::all().find(|pattern| bare(pattern.name()) == typed) {
        return Ok(pattern);
    }
    // Names are short, so the start of a long word says all that there is to say.
    let letters = |name: &str| -> String {
        name.to_lowercase().chars().filter(|&c| c.is_alphanumeric() || c == '+').take(40).collect()
    };
    let typed_letters = letters(name);
    let nearest = Pattern::all().map(Pattern::name).min_by_key(|known| {
        let known = letters(known);
        // "corner" is nearer to "1-3-1 corner" than to a short name that takes fewer edits.
        let is_part = typed_letters.len() > 2 && known.contains(&typed_letters);
        let edits = strsim::damerau_levenshtein(&typed_letters, &known);
        (!is_part, 100 * edits / known.len().max(typed_letters.len()))
    });
    Err(msg!("value.not_pattern", value = quote(name), nearest = nearest.unwrap_or_default()))
}
