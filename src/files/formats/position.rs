//! A position as text: `WIDTHxHEIGHTxMINES`, the mine total or neither, then a row a line. Or a link.

use super::copied_board::CopiedBoard;
use super::grid::alphabets::{Alphabet, POSITIONS, mine_file_symbol};
use super::grid::{Row, TextGrid, framing};
use super::link;
pub(crate) use super::link::to_analyse as link;
use super::text_board::{self, WrittenBoard};
use crate::core::{Cell, Size, Spec, View};
use crate::message::{Fault, Message, msg};
use crate::solver;

/// The symbols that are an empty cell in one alphabet, and a covered one in another.
const SMALL_MARKS: [char; 3] = ['.', '-', '_'];

/// What a text says of its grid, on the line with this number.
#[derive(Clone, Copy, Default)]
struct PositionHeader {
    line: usize,
    sides: Option<[u64; 2]>,
    mines: Option<u64>,
}

pub(crate) fn read(text: &str) -> Result<View, Fault> {
    if let Some(copied) = CopiedBoard::find(text) {
        let lines = copied.section("[view]").ok_or_else(|| msg!("format.is_board"))?;
        let (line, mines) =
            copied.number("mines")?.ok_or_else(|| msg!("format.needs_line", key = "mines"))?;
        let stated = PositionHeader { line, sides: None, mines: Some(mines) };
        let view = only_reading(&TextGrid::find(lines, POSITIONS)?, stated)?;
        copied.check(view.spec())?;
        return Ok(view);
    }
    if text.contains("||")
        && let Ok(WrittenBoard { layout, shown: Some(shown) }) = text_board::read(text)
    {
        let open = shown.into_iter().filter_map(|pos| Some((pos, Cell::Open(layout.number(pos)?))));
        return Ok(
            open.fold(View::new(layout.spec()), |view, (pos, cell)| view.with_cell(pos, cell))
        );
    }
    let lines = || (1..).zip(text.lines());
    let in_words = lines().find_map(|(line, text)| {
        Some(PositionHeader { line, sides: None, mines: Some(total_in_words(text)?) })
    });
    let mut grid = TextGrid::find(
        lines().filter(|line| in_words.is_none_or(|total| total.line != line.0)),
        POSITIONS,
    )?;
    grid.read_codes();
    if let Some(view) = under_header(&mut grid, in_words.unwrap_or_default()) {
        return view;
    }
    if let Some(link) = super::words(text).find(|word| link::is_link(word)) {
        return Ok(link::position(link)?);
    }
    // With nothing stated, a word or a board could pass for a position.
    let line = grid.lines().next().ok_or_else(|| msg!("position.header"))?.number;
    if in_words.is_none() && !has_number(&grid) {
        let is_board = text_board::read(text).is_ok();
        return Err(if is_board {
            msg!("format.is_board").into()
        } else {
            msg!("position.header").on_line(line)
        });
    }
    only_reading(&grid, in_words.unwrap_or_default())
}

/// The total on a line such as `10 mines` or `Mines: 10`.
fn total_in_words(line: &str) -> Option<u64> {
    let is_mines = |word: &str| {
        ["mine", "mines", "mina", "minas"].iter().any(|known| word.eq_ignore_ascii_case(known))
    };
    let words = framing::unquoted(line).split([' ', '\t', ':', '=', '.', ',']);
    match words.filter(|word| !word.is_empty()).take(3).collect::<Vec<_>>()[..] {
        [figure, word] | [word, figure] if is_mines(word) => figure.parse().ok(),
        _ => None,
    }
}

/// The position, if the first line of `grid` gives its size or its total and is no row.
fn under_header(grid: &mut TextGrid<'_>, in_words: PositionHeader) -> Option<Result<View, Fault>> {
    let first = grid.lines().next()?;
    let (line, is_size) = (first.number, first.has_times_sign());
    let stated = match first.figures()?[..] {
        [cols, rows, mines] => {
            PositionHeader { line, sides: Some([cols, rows]), mines: Some(mines) }
        }
        [cols, rows] if is_size => PositionHeader { line, sides: Some([cols, rows]), ..in_words },
        [mines] => PositionHeader { line, sides: None, mines: Some(mines) },
        _ => return None,
    };
    let is_like_a_row = grid.lines().nth(1).is_some_and(|next| first.is_like(next));
    let gives_width = is_size && stated.sides.is_some_and(|[cols, _]| cols == first.width() as u64);
    if !is_like_a_row || gives_width {
        grid.start_after(line);
        return Some(only_reading(grid, stated));
    }
    let mut rest = grid.clone();
    rest.start_after(line);
    // No one writes a total with a zero in front.
    let view = only_reading(&rest, stated).ok().filter(|_| !first.starts_with_zero())?;
    let is_also_a_row = !is_size && only_reading(grid, in_words).is_ok();
    Some(if is_also_a_row { Err(msg!("position.total_or_row").on_line(line)) } else { Ok(view) })
}

/// The one position that the rows can mean. Flags are not trusted, so alphabets can only disagree
/// on whether a small mark is an empty cell or a covered one.
fn only_reading(grid: &TextGrid<'_>, stated: PositionHeader) -> Result<View, Fault> {
    let read = |alphabet: &Alphabet| {
        view(&grid.rows(alphabet, |found| msg!("position.character", found = found))?, stated)
    };
    let alphabets = grid.fitting_alphabets();
    let usual = read(alphabets[0])?;
    let other = SMALL_MARKS.into_iter().filter(|&mark| grid.has_symbol(mark)).find_map(|mark| {
        let differs = |other: &&&Alphabet| other.cell(mark) != alphabets[0].cell(mark);
        Some((mark, alphabets.iter().find(differs)?))
    });
    let Some((mark, alphabet)) = other else { return Ok(usual) };
    let marks_covered = read(alphabet)?;
    let is_possible = |view: &View| view.covered() > 0 && solver::analyse(view).is_ok();
    // Where zeros are written out, the mark is not one.
    if grid.has_symbol('0') || !is_possible(&usual) {
        Ok(marks_covered)
    } else if is_possible(&marks_covered) {
        let mark = String::from(mark);
        let (one, other) = (
            msg!("position.mark_empty", mark = mark.as_str()),
            msg!("position.mark_covered", mark = mark),
        );
        Err(msg!("format.two_readings", one = one, other = other).into())
    } else {
        Ok(usual)
    }
}

fn view(rows: &[Row], stated: PositionHeader) -> Result<View, Fault> {
    let on_line = |error| Fault {
        line: Some(stated.line).filter(|&line| line > 0),
        cause: Message::from(error),
    };
    let size = match stated.sides {
        Some([cols, rows]) => Size::new(cols, rows).map_err(on_line)?,
        None if rows.is_empty() => return Err(msg!("position.header").into()),
        None => Row::size_of(rows)?,
    };
    let spec = Spec::new(size, stated.mines.unwrap_or(1)).map_err(on_line)?;
    check_sides(rows, size, stated.line)?;
    let view = View::from_fn(spec, |pos| rows[usize::from(pos.row)].cells[usize::from(pos.col)]);
    Ok(if stated.mines.is_some() { view } else { view.without_total() })
}

fn check_sides(rows: &[Row], size: Size, header_line: usize) -> Result<(), Fault> {
    let (height, width) = (usize::from(size.rows()), usize::from(size.cols()));
    if let Some(row) = rows.iter().take(height).find(|row| row.cells.len() != width) {
        return Err(
            msg!("position.ragged", found = row.cells.len(), cols = width).on_line(row.line)
        );
    }
    if let Some(row) = rows.get(height) {
        return Err(msg!("position.extra_row", rows = height).on_line(row.line));
    }
    if rows.len() < height {
        let last_line = rows.last().map_or(header_line, |row| row.line);
        return Err(
            msg!("position.missing_rows", found = rows.len(), rows = height).on_line(last_line)
        );
    }
    Ok(())
}

/// `view` as a `.mine` file. With no total, its first line has only the size.
pub(crate) fn write(view: &View) -> String {
    let size = view.size();
    let total = view.total().map_or(String::new(), |total| format!("x{total}"));
    let mut text = format!("{}x{}{total}\n", size.cols(), size.rows());
    for row in 0..size.rows() {
        text.extend(view.row(row).iter().map(|&cell| mine_file_symbol(cell)));
        text.push('\n');
    }
    text
}

/// The cell that `symbol` stands for, in the first alphabet of positions that has it.
pub(crate) fn cell(symbol: char) -> Option<Cell> {
    POSITIONS.iter().find_map(|alphabet| alphabet.cell(symbol.to_ascii_uppercase()))
}

/// Whether `text` has several lines of cells with a number among them, and no `*`, as a board has.
pub(crate) fn looks_like_one(text: &str) -> bool {
    TextGrid::find((1..).zip(text.lines()), POSITIONS).is_ok_and(|grid| {
        grid.lines().nth(1).is_some() && has_number(&grid) && !grid.has_symbol('*')
    })
}

fn has_number(grid: &TextGrid<'_>) -> bool {
    ('1'..='8').any(|digit| grid.has_symbol(digit))
}
