//! Links that spell out a board or a position. A link is only read, never opened.

use percent_encoding::percent_decode_str;

use super::grid::alphabets::{MINE_FILE, mine_file_symbol};
use super::{Board, mines_id};
use crate::core::{Cell, Layout, Pos, Size, Spec, View};
use crate::message::{Message, msg};

/// LlamaSweeper's `m=` holds this many cells in a character of base 32.
const CELLS_PER_DIGIT: usize = 5;
const JSMINESWEEPER: &str = "https://davidnhill.github.io/JSMinesweeper/index.html";
/// The digits of JSMinesweeper's `analysis=`.
const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// Those digits are shared out in order: each symbol of a `.mine` file gets this many.
const SHARES: [(char, usize); 13] = [
    ('0', 10),
    ('1', 7),
    ('2', 5),
    ('3', 5),
    ('4', 4),
    ('5', 3),
    ('6', 3),
    ('7', 1),
    ('8', 1),
    ('I', 4),
    ('H', 10),
    ('F', 8),
    ('O', 1),
];

/// Whether `word` is meant as a link, with or without its `https://`.
pub(super) fn is_link(word: &str) -> bool {
    let has_data = ["m", "analysis"].iter().any(|name| parameter(word, name).is_some());
    !word.contains(char::is_whitespace)
        && (word.contains("://") || word.contains(".html#") || (word.contains('?') && has_data))
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

pub(super) fn board(link: &str) -> Result<Board, Message> {
    if let (Some(sides), Some(mines)) = (parameter(link, "b"), parameter(link, "m")) {
        return Ok(Board { layout: llamasweeper(sides, mines)?, start: None });
    }
    if parameter(link, "analysis").is_some() {
        return Err(msg!("format.is_position"));
    }
    let fragment = link.split_once('#').map_or("", |parts| parts.1);
    let id = percent_decode_str(fragment).decode_utf8_lossy();
    if mines_id::is_id(&id) { mines_id::read(&id) } else { Err(msg!("link.unknown")) }
}

pub(super) fn position(link: &str) -> Result<View, Message> {
    match parameter(link, "analysis") {
        Some(data) => analysis(data).ok_or_else(|| msg!("link.damaged")),
        None => Err(board(link).map_or_else(|fault| fault, |_| msg!("format.is_board"))),
    }
}

fn llamasweeper(sides: &str, mines: &str) -> Result<Layout, Message> {
    let digits: Option<Vec<u32>> = mines.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.ok_or_else(|| msg!("link.damaged"))?;
    let is_mine = |index: usize| {
        let bit = CELLS_PER_DIGIT - 1 - index % CELLS_PER_DIGIT;
        digits[index / CELLS_PER_DIGIT] >> bit & 1 == 1
    };
    let mut sizes = possible_sizes(sides);
    sizes.retain(|size| {
        size.cells().div_ceil(CELLS_PER_DIGIT) == digits.len()
            && !(size.cells()..digits.len() * CELLS_PER_DIGIT).any(is_mine)
    });
    let name = |size: Size| format!("{}x{}", size.cols(), size.rows());
    match sizes[..] {
        [] => Err(msg!("link.damaged")),
        [size] => Ok(Layout::from_fn(size, |pos| is_mine(size.index(pos)))?),
        [one, other, ..] => Err(msg!("format.two_readings", one = name(one), other = name(other))),
    }
}

/// What `b=` may mean: a level from 1 to 3, or the width and the height with nothing between them.
fn possible_sizes(sides: &str) -> Vec<Size> {
    if let Some(level) = ["1", "2", "3"].iter().position(|&level| level == sides) {
        return vec![Spec::STANDARD[level].size()];
    }
    let split_at = |digits: usize| {
        let (cols, rows) = sides.split_at_checked(digits)?;
        let size = Size::new(cols.parse().ok()?, rows.parse().ok()?).ok()?;
        // The sites read it by cutting it in half, and write it with the height padded with zeros
        // to the width's length.
        let is_as_written = format!("{}{:0digits$}", size.cols(), size.rows()) == sides;
        (digits == sides.len() / 2 || is_as_written).then_some(size)
    };
    (1..=Size::MAX_SIDE.to_string().len()).filter_map(split_at).collect()
}

/// The width, height and mine total in 2, 2 and 4 digits, then runs of equal cells.
fn analysis(data: &str) -> Option<View> {
    let digits: Vec<usize> =
        data.chars().map(|digit| BASE_62.find(digit)).collect::<Option<_>>()?;
    let (header, runs) = digits.split_at_checked(8)?;
    let figure = |digits: &[usize]| Some(number(digits.iter().copied(), BASE_62.len())? as u64);
    let size = Size::new(figure(&header[..2])?, figure(&header[2..4])?).ok()?;
    let spec = Spec::new(size, figure(&header[4..])?).ok()?;

    let runs: Vec<RunDigit> =
        runs.iter().map(|&digit| RunDigit::of(digit)).collect::<Option<_>>()?;
    let mut symbols: Vec<char> = Vec::new();
    for run in runs.chunk_by(|one, next| one.symbol == next.symbol) {
        let length = match run[0].base {
            1 => run.len(),
            base => number(run.iter().map(|digit| digit.value), base)?,
        };
        if length > size.cells() - symbols.len() {
            return None;
        }
        symbols.resize(symbols.len() + length, run[0].symbol);
    }
    if symbols.len() < size.cells() {
        return None;
    }
    let cells: Vec<Cell> =
        size.positions().map(|pos| cell_in_full(&symbols, size, pos)).collect::<Option<_>>()?;
    Some(View::from_fn(spec, |pos| cells[size.index(pos)]))
}

/// The link that opens `view` in JSMinesweeper, unless it has no total or is too large for one.
pub(crate) fn to_analyse(view: &View) -> Option<String> {
    let (size, mines) = (view.size(), view.total()?);
    let (cols, rows) = (usize::from(size.cols()), usize::from(size.rows()));
    let mut digits = Vec::new();
    for (figure, width) in [(cols, 2), (rows, 2), (mines, 4)] {
        let own = digits_of(figure, BASE_62.len());
        digits.resize(digits.len() + usize::checked_sub(width, own.len())?, 0);
        digits.extend(own);
    }
    let symbols: Vec<char> = size.positions().map(|pos| reduced_symbol(view, pos)).collect();
    for run in symbols.chunk_by(char::eq) {
        let nth = SHARES.iter().position(|share| share.0 == run[0])?;
        let first: usize = SHARES[..nth].iter().map(|share| share.1).sum();
        let length = match SHARES[nth].1 {
            1 => vec![0; run.len()],
            base => digits_of(run.len(), base),
        };
        digits.extend(length.into_iter().map(|digit| first + digit));
    }
    let data: String =
        digits.into_iter().map(|digit| char::from(BASE_62.as_bytes()[digit])).collect();
    Some(format!("{JSMINESWEEPER}?board={cols}x{rows}x{mines}&analysis={data}"))
}

/// The inverse of [`cell_in_full`]. A flag beside a number that has too many is an `O`, which no
/// number is reduced by.
fn reduced_symbol(view: &View, pos: Pos) -> char {
    let around = |pos| view.size().neighbours(pos);
    let is_marked = |&pos: &Pos| matches!(view.cell(pos), Cell::FLAG | Cell::Mine);
    let has_too_many = |pos| matches!(view.cell(pos), Cell::Open(number) if around(pos).filter(is_marked).count() > number.into());
    let reduces = |pos: &Pos| is_marked(pos) && !around(*pos).any(has_too_many);
    match view.cell(pos) {
        Cell::Open(number) => {
            mine_file_symbol(Cell::Open(number - around(pos).filter(reduces).count() as u8))
        }
        _ if is_marked(&pos) && !reduces(&pos) => 'O',
        cell => mine_file_symbol(cell),
    }
}

/// The digits of `number`, the highest first.
fn digits_of(number: usize, base: usize) -> Vec<usize> {
    let mut digits = if number < base { Vec::new() } else { digits_of(number / base, base) };
    digits.push(number % base);
    digits
}

/// A link gives each number less the `F` and `I` cells beside it. This adds them back.
fn cell_in_full(symbols: &[char], size: Size, pos: Pos) -> Option<Cell> {
    let symbol = symbols[size.index(pos)];
    let Some(reduced) = symbol.to_digit(10) else { return MINE_FILE.cell(symbol) };
    let marked =
        size.neighbours(pos).filter(|&near| matches!(symbols[size.index(near)], 'F' | 'I'));
    MINE_FILE.cell(char::from_digit(reduced + marked.count() as u32, 10)?)
}

/// The value of `digits`, the highest first, unless it overflows.
fn number(mut digits: impl Iterator<Item = usize>, base: usize) -> Option<usize> {
    digits.try_fold(0_usize, |number, digit| number.checked_mul(base)?.checked_add(digit))
}

/// One digit of the length of a run of `symbol`.
struct RunDigit {
    symbol: char,
    base: usize,
    value: usize,
}

impl RunDigit {
    fn of(mut value: usize) -> Option<Self> {
        for (symbol, base) in SHARES {
            if value < base {
                return Some(Self { symbol, base, value });
            }
            value -= base;
        }
        None
    }
}
