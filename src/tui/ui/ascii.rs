//! What stands for other characters where only ASCII will do.

use ratatui::buffer::Buffer;

/// The interface's symbols, which a theme may choose to do without.
const SYMBOLS: &[(&str, char)] = &[
    ("←↤‹◂", '<'),
    ("→›▸", '>'),
    ("↑", '^'),
    ("↓▾", 'v'),
    ("·─", '-'),
    ("×", 'x'),
    ("╭╮╰╯└", '+'),
    ("│", '|'),
    ("┃━█▇▆▅", '#'),
    ("▄▃•", '+'),
    ("▂▁…░○", '.'),
    ("●", 'o'),
];

/// The rest of what the languages and the built-in themes use.
const OTHERS: &[(&str, char)] = &[
    ("àá", 'a'),
    ("èé", 'e'),
    ("íï", 'i'),
    ("òó", 'o'),
    ("úü", 'u'),
    ("ç", 'c'),
    ("ñ", 'n'),
    ("¿¡", ' '),
    ("¤✱✹", '*'),
    ("⚑", 'P'),
    ("✓", 'o'),
    ("✗", '!'),
    ("∙", '.'),
    ("▀", '#'),
];

/// Replaces the interface's symbols, and with `all` every other character that is not ASCII.
pub(super) fn replace(buffer: &mut Buffer, all: bool) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol();
        if let Some(plain) = look_up(SYMBOLS, symbol).or_else(|| all.then(|| stand_in(symbol))) {
            cell.set_char(plain);
        }
    }
}

fn look_up(table: &[(&str, char)], symbol: &str) -> Option<char> {
    table.iter().find(|pair| pair.0.contains(symbol)).map(|pair| pair.1)
}

fn stand_in(symbol: &str) -> char {
    let small = symbol.to_lowercase();
    let plain = look_up(OTHERS, &small).unwrap_or('?');
    if small == symbol { plain } else { plain.to_ascii_uppercase() }
}
