//! Catalan shortens some words before a number that is spoken with a vowel first: "de l'11%".

/// Each word, and what it becomes before a vowel.
const SHORT_FORMS: [(&str, &str); 9] = [
    ("de", "d'"),
    ("el", "l'"),
    ("la", "l'"),
    ("El", "L'"),
    ("La", "L'"),
    ("De", "D'"),
    ("del", "de l'"),
    ("al", "a l'"),
    ("pel", "per l'"),
];

/// Shortens the last word of `text`, if Catalan does so before `next`.
pub(super) fn shorten_before(text: &mut String, next: &str) {
    let Some(words) = text.strip_suffix(' ') else { return };
    let last = words.rsplit(' ').next().unwrap_or_default();
    if let Some((word, short)) = SHORT_FORMS.into_iter().find(|form| form.0 == last)
        && is_number_spoken_with_vowel_first(next)
    {
        text.replace_range(words.len() - word.len().., short);
    }
}

/// True of 1 ("u"), 11 ("onze"), 11000 ("onze mil") and 1000000 ("un milió"), but not 1000 ("mil").
fn is_number_spoken_with_vowel_first(text: &str) -> bool {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match digits {
        1 | 7 => text.starts_with('1'),
        2 | 5 | 8 => text.starts_with("11"),
        _ => false,
    }
}
