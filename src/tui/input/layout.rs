//! Keys under a Cyrillic or Greek layout, named by the Latin letter in the same place.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
const CYRILLIC: [&str; 2] = [
    "йцукенгшщзфывапролдячсмить",
    // Ukrainian and Belarusian differ from Russian in a key each.
    "йцукенгшўзфівапролдячсмить",
];
const GREEK: &str = ";ςερτυθιοπασδφγηξκλζχψωβνμ";

/// The Latin letter on the key that gives `typed`, in the same case.
pub(super) fn latin_in_place_of(typed: char) -> Option<char> {
    let small = typed.to_lowercase().next()?;
    let mut layouts = CYRILLIC.iter().chain([&GREEK]);
    let place = layouts.find_map(|layout| layout.chars().position(|letter| letter == small))?;
    let latin = LATIN.chars().nth(place)?;
    Some(if typed.is_uppercase() { latin.to_ascii_uppercase() } else { latin })
}

pub(super) fn is_greek(letter: char) -> bool {
    ('\u{370}'..='\u{3ff}').contains(&letter)
}

/// Whether `letter` is of a script other than Latin, with its accented letters.
pub(super) fn is_other_script(letter: char) -> bool {
    letter.is_alphabetic() && letter >= '\u{370}' && !('\u{1e00}'..='\u{1eff}').contains(&letter)
}
