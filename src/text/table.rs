//! Columns of text, lined up.

use unicode_width::UnicodeWidthStr;

use super::{Catalogue, records};
use crate::game::{Stats, Summary};
use crate::message::Arg;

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

impl Catalogue {
    pub(super) fn show_rows<const N: usize>(&self, rows: Vec<[Arg; N]>) -> Vec<[String; N]> {
        rows.into_iter().map(|row| row.map(|cell| self.show(&cell))).collect()
    }

    /// The headings, and then a row for each game.
    pub(crate) fn games_table(
        &self,
        games: &[Summary],
        zone: &jiff::tz::TimeZone,
    ) -> Vec<[String; 7]> {
        let rows = std::iter::once(records::headings())
            .chain(games.iter().map(|game| records::columns(game, zone)));
        align(
            &rows.map(|row| row.map(|cell| self.show(&cell))).collect::<Vec<_>>(),
            records::is_figure,
        )
    }

    /// A label and its figures on each row.
    pub(crate) fn stats_table(&self, stats: &Stats) -> Vec<[String; 2]> {
        let rows = records::figures(stats)
            .into_iter()
            .map(|(label, figures)| [self.say(&label), self.say(&figures)]);
        align(&rows.collect::<Vec<_>>(), |_| false)
    }
}
