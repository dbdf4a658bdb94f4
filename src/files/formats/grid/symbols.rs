//! A line of text as one character a cell.

/// Chat programs' names for emoji, and what each stands for.
const SHORTCODES: [(&str, &str); 15] = [
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":bomb:", "💣"),
    (":boom:", "💥"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
    (":triangular_flag_on_post:", "🚩"),
];
/// What spreadsheets put between cells.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// What editors, spreadsheets and chat programs put between cells.
pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|' | '│' | '"' | '\'')
}

/// What stands between the spacing of `line`.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_spacing).filter(|field| !field.is_empty())
}

/// For each cell of `line`, whether it is between the `||` that hide it in a chat.
pub(super) fn hidden(line: &str) -> Vec<bool> {
    let parts = line.split("||").enumerate();
    parts.flat_map(|(nth, part)| vec![nth % 2 == 1; of(part).chars().count()]).collect()
}

/// The cells of `line`, in capitals, without the spacing between them.
pub(super) fn of(line: &str) -> String {
    let mut line = line.to_owned();
    if line.contains(':') {
        for (name, symbol) in SHORTCODES {
            line = line.replace(name, symbol);
        }
    }
    let mut symbols = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            // Word processors join three dots into one character.
            '…' => symbols.push_str("..."),
            '×' => symbols.push('X'),
            // These two turn the character before them into an emoji or a keycap.
            '\u{fe0f}' | '\u{20e3}' => {}
            _ if is_spacing(character) => {}
            _ => symbols.push(character.to_ascii_uppercase()),
        }
    }
    symbols
}

/// Like [`of`], where a blank is a cell: a space, or an empty field of a spreadsheet.
pub(super) fn with_blanks(line: &str) -> String {
    let cell = |field: &str| match of(field) {
        symbols if symbols.is_empty() => " ".to_owned(),
        symbols => symbols,
    };
    if line.contains(DELIMITERS) {
        return line.split(DELIMITERS).map(cell).collect();
    }
    line.split(' ').map(of).collect::<Vec<_>>().join(" ")
}
