//! Columns of text, lined up.

use unicode_width::UnicodeWidthStr;

/// The rows, with every column as wide as its widest cell.
pub(super) fn align<const N: usize>(
    rows: &[[String; N]],
    is_figure: fn(usize) -> bool,
) -> Vec<[String; N]> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let padded = |column: usize, cell: &String| {
        let gap = " ".repeat(widths[column] - cell.width());
        if is_figure(column) { gap + cell } else { format!("{cell}{gap}") }
    };
    rows.iter().map(|row| std::array::from_fn(|column| padded(column, &row[column]))).collect()
}
