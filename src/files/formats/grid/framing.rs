//! Takes off what people and programs put round a grid: quotation marks, brackets and labels.

use super::{alphabets, symbols};

/// A line's number in the text, and what is left of it.
type Numbered<'a> = (usize, &'a str);

/// `line` without the `>` of a quoted message.
pub(in crate::files::formats) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// The rows on a line of a nested list, such as `[[1, 0], [2, -1]]`. Any other line is one row.
pub(super) fn listed_rows(line: &str) -> Vec<&str> {
    let is_bracket = |c: char| matches!(c, '[' | ']' | ')') || symbols::is_spacing(c);
    let (before, list) = line.split_at(line.find(['[', ']']).unwrap_or(0));
    let is_named = before.trim_end().ends_with(['=', ':', '(']);
    if !list.starts_with(['[', ']']) || !(before.trim().is_empty() || is_named) {
        return vec![line];
    }
    let rows = list.split(']').map(|row| row.trim_matches(is_bracket));
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
    // Brackets round each cell, as in `[1][ ]`, make no list.
    let is_row =
        |row: &&str| symbols::fields(row).nth(1).is_some() && symbols::fields(row).all(is_one_cell);
    if rows.iter().all(is_row) && !list.contains("[ ]") { rows } else { vec![line] }
}

pub(super) fn is_one_cell(field: &str) -> bool {
    symbols::of(field).chars().count() == 1 || alphabets::of_code(field).is_some()
}

/// `lines` without the labels of rows and columns, and the rules between them, if they have both
/// kinds of label. One kind alone could be cells.
pub(super) fn unlabelled(lines: Vec<Numbered<'_>>) -> Vec<Numbered<'_>> {
    // A title, a total and a rule may come before the first row.
    const MOST_LINES_ABOVE: usize = 12;
    let found =
        (0..lines.len().min(MOST_LINES_ABOVE)).find_map(|header| under_labels(&lines, header));
    found.unwrap_or(lines)
}

/// The lines, if the one at `header` labels the columns of the labelled rows under it.
fn under_labels<'a>(lines: &[Numbered<'a>], header: usize) -> Option<Vec<Numbered<'a>>> {
    let labels = symbols::of(lines[header].1);
    let mut below = lines[header + 1..].iter().copied().filter(|line| !is_rule(line.1)).peekable();
    let first = below.peek()?.1;
    let (from, cols) = [0, 1].into_iter().find_map(|from| {
        let row = after_label(first, from)?;
        let widths = [Some(row), before_label(row, from)].into_iter().flatten().map(width);
        Some((from, widths.into_iter().find(|&cols| labels_columns(&labels, cols))?))
    })?;
    let mut kept = lines[..header].to_vec();
    for label in from.. {
        let Some((number, row)) =
            below.peek().and_then(|line| Some((line.0, after_label(line.1, label)?)))
        else {
            break;
        };
        // Under a single row, the labels of the columns begin like a second one.
        if symbols::of(below.next()?.1) == labels {
            break;
        }
        kept.push((
            number,
            before_label(row, label).filter(|row| width(row) == cols).unwrap_or(row),
        ));
    }
    kept.extend(below.filter(|line| symbols::of(line.1) != labels));
    Some(kept)
}

fn width(row: &str) -> usize {
    match symbols::fields(row).all(is_one_cell) {
        true => symbols::fields(row).count(),
        false => symbols::of(row).chars().count(),
    }
}

/// Whether `labels` count so many columns: in letters, in numbers or by their last digits.
fn labels_columns(labels: &str, cols: usize) -> bool {
    let counting = |from: usize, base: usize| {
        String::from_iter((from..from + cols).map(|n| (n % base).to_string()))
    };
    let is_counted = |from| [usize::MAX, 10].into_iter().any(|base| labels == counting(from, base));
    let is_lettered = labels.len() == cols && labels.chars().eq(('A'..='Z').take(cols));
    cols > 1 && (is_lettered || is_counted(0) || is_counted(1))
}

fn after_label(line: &str, label: usize) -> Option<&str> {
    let line = line.trim_start_matches(symbols::is_spacing);
    let digits = line.find(|c: char| !c.is_ascii_digit())?;
    let rest = line[digits..].strip_prefix(|c| c == ':' || symbols::is_spacing(c))?;
    (line[..digits].parse() == Ok(label)).then_some(rest)
}

fn before_label(row: &str, label: usize) -> Option<&str> {
    let (rest, last) =
        row.trim_end_matches(symbols::is_spacing).rsplit_once(symbols::is_spacing)?;
    (last.parse() == Ok(label)).then_some(rest)
}

fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| matches!(c, '-' | '+' | '=' | '_' | ':' | '─' | '┼') || symbols::is_spacing(c))
}
