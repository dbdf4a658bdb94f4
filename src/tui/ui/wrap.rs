//! Breaking a message into lines.

use textwrap::{Options, WordSplitter};

const NO_BREAK_SPACE: char = '\u{a0}';

/// Breaks `text` between words into lines of at most `width`. A longer word is cut up.
pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    let text = join_figures(text);
    textwrap::wrap(&text, options).iter().map(|line| line.replace(NO_BREAK_SPACE, " ")).collect()
}

/// Keeps a figure on the line of the word before it, as in "column 15".
fn join_figures(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for (index, word) in text.split(' ').enumerate() {
        let is_figure = word.starts_with(|first: char| first.is_ascii_digit());
        if index > 0 {
            joined.push(if is_figure && joined.ends_with(char::is_alphabetic) {
                NO_BREAK_SPACE
            } else {
                ' '
            });
        }
        joined += word;
    }
    joined
}
