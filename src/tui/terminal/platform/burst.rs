//! The Windows console marks no paste: it arrives as keys, but faster than anyone can type.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

/// No hand types this many characters at once.
const SHORTEST_PASTE: usize = 3;
/// The longest pause between the parts of a paste.
const LONGEST_GAP: Duration = Duration::from_millis(30);

/// `first` and the events that came with it, or the one paste that they make.
/// `next` gives an event that comes within a time.
pub(super) fn gather(
    first: Event,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut text = Vec::from_iter(character(&first));
    let mut events = vec![first];
    // One key, even if it is held down, must not wait.
    let is_varied = |text: &[char]| text.iter().any(|&character| character != text[0]);
    while let Some(event) = next(if is_varied(&text) { LONGEST_GAP } else { Duration::ZERO })? {
        text.extend(character(&event));
        events.push(event);
    }
    if text.len() >= SHORTEST_PASTE && is_varied(&text) {
        events.retain(|event| !event.is_key());
        events.push(Event::Paste(String::from_iter(text)));
    }
    Ok(events)
}

fn character(event: &Event) -> Option<char> {
    match event.as_key_press_event()?.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(|character| Event::Key(KeyCode::Char(character).into())).collect()
    }

    /// What is made of `at_once`, when `soon_after` comes a moment later.
    fn gathered(at_once: &str, soon_after: &str) -> Vec<Event> {
        let (mut at_once, mut soon_after) =
            (keys(at_once).into_iter(), keys(soon_after).into_iter());
        let first = at_once.next().unwrap();
        let next = |wait: Duration| {
            Ok(at_once.next().or_else(|| (!wait.is_zero()).then(|| soon_after.next())?))
        };
        gather(first, next).unwrap()
    }

    #[test]
    fn text_that_comes_all_at_once_is_a_paste_and_typing_is_not() {
        assert_eq!(gathered("see you ", "at lunch"), [Event::Paste("see you at lunch".into())]);
        assert_eq!(gathered("l", "fj"), keys("l"));
        assert_eq!(gathered("lf", ""), keys("lf"));
        assert_eq!(gathered("llll", "l"), keys("llll"));
    }
}
