//! Every public item of release 1.0, with its type. If this stops compiling, so does someone's bot.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use pescamines::core::{
    Cell, Layout, Mark, Minefield, ParseLayoutError, Pos, Size, SizeError, Spec, Status, View,
};
use pescamines::deal::{self, FirstPick, NotFound};
use pescamines::solver::{self, Analysis, Guess, Impossible};

fn is_shared<T: Debug + Send + Sync + Unpin + 'static>() {}
fn is_value<T: Clone + Eq + Debug + Send + Sync>() {}
fn is_key<T: Copy + Eq + Hash + Debug + Send + Sync>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_copied<T: Copy + PartialEq>() {}
fn is_ordered<T: Ord>() {}
fn is_shown<T: Display>() {}

const _: &[fn()] = &[
    is_key::<(Pos, Size, Spec, Mark, Cell, Status, FirstPick)>,
    is_ordered::<(Pos, Size, Spec)>,
    is_value::<(View, Layout, Minefield)>,
    is_shared::<(Analysis, Guess)>,
    is_copied::<(Guess, Impossible, NotFound)>,
    is_shown::<Layout>,
    is_error::<SizeError>,
    is_error::<ParseLayoutError>,
    is_error::<NotFound>,
    is_error::<Impossible>,
];

const _: fn(u64, u64) -> Result<Size, SizeError> = Size::new;
const _: fn(Size, u64) -> Result<Spec, SizeError> = Spec::new;
const _: fn(Spec) -> View = View::new;
const _: fn(&View, Pos) -> Option<Cell> = View::get;
const _: fn(&Layout, Pos) -> bool = Layout::is_mine;
const _: fn(&Layout, Pos) -> Option<u8> = Layout::number;
const _: [fn(&Layout) -> usize; 2] = [Layout::bbbv, Layout::openings];
const _: fn(Layout) -> Minefield = Minefield::new;
const _: fn(Minefield, Pos, Mark) -> Minefield = Minefield::mark;
const _: [fn(Minefield, Pos) -> Minefield; 4] =
    [Minefield::pick, Minefield::chord, Minefield::toggle_flag, Minefield::flag_around];
const _: fn(Spec, u64, Pos, FirstPick) -> Layout = deal::random;
const _: fn(Spec, u64, Pos) -> Result<Layout, NotFound> = deal::no_guess;
const _: fn(&View) -> Result<Analysis, Impossible> = solver::analyse;
const _: fn(&View) -> Vec<Pos> = solver::next_picks;
const _: fn(&Analysis) -> Option<Guess> = solver::best_guess;
const _: fn(&Analysis, Pos) -> Option<f64> = Analysis::chance;
const _: fn(&Analysis) -> bool = Analysis::is_exact;
const _: (u32, u16) = (deal::NO_GUESS_VERSION, Size::MAX_SIDE);
const _: [Spec; 3] = [Spec::BEGINNER, Spec::INTERMEDIATE, Spec::EXPERT];

const _: [Mark; 3] = [Mark::None, Mark::Flag, Mark::Question];
const _: [Cell; 3] = [Cell::Covered(Mark::None), Cell::Open(1_u8), Cell::Mine];
const _: [Status; 3] = [Status::Playing, Status::Won, Status::Lost(Pos::new(0, 0))];
const _: [FirstPick; 3] = [FirstPick::Opening, FirstPick::Safe, FirstPick::Any];
const _: [SizeError; 3] = [SizeError::Rows(0_u64), SizeError::Cols(0_u64), SizeError::OneCell];
const _: [Impossible; 4] = [
    Impossible::Numbers(Pos { row: 0_u16, col: 0_u16 }),
    Impossible::TooFewMines(0_usize),
    Impossible::TooManyMines(0_usize),
    Impossible::Total,
];

/// These could be called in a constant.
const fn _constant(field: &Minefield) {
    let (layout, view): (&Layout, &View) = (field.layout(), field.view());
    let [spec, _]: [Spec; 2] = [layout.spec(), view.spec()];
    let [size, ..]: [Size; 3] = [spec.size(), layout.size(), view.size()];
    let _: [u16; 2] = [size.cols(), size.rows()];
    let _: [usize; 3] = [size.cells(), spec.mines(), view.covered()];
    let _: [bool; 2] = [size.contains(size.centre()), Cell::Mine.is_covered()];
    let _: (i64, Status) = (view.mines_left(), field.status());
}

#[test]
fn iterators_closures_and_fields_work_as_they_did() -> Result<(), Box<dyn Error>> {
    let size = Size::new(3, 1)?;
    let layout = Layout::from_fn(size, |pos| pos == Pos::default())?;
    assert_eq!(layout, "*..".parse()?);
    assert_eq!((size.positions().count(), size.neighbours(size.centre()).count()), (3, 2));
    assert_eq!(FirstPick::default(), FirstPick::Opening);

    let shown = [Cell::Covered(Mark::None), Cell::Covered(Mark::None), Cell::Open(0)];
    let odds = solver::analyse(&View::from_fn(layout.spec(), |pos| shown[usize::from(pos.col)]))?;
    assert!(odds.mines().eq(layout.mines()) && odds.safe().eq([size.centre()]));
    let Guess { at, risk, .. } = solver::best_guess(&odds).ok_or("no guess")?;
    assert_eq!((at, risk), (size.centre(), 0.0_f64));

    let error = Spec::new(size, 3).unwrap_err();
    assert!(matches!(error, SizeError::Mines { mines: 3_u64, size: found, .. } if found == size));
    assert!(matches!(error.into(), ParseLayoutError::Size(_)));
    let parse = |text: &str| text.parse::<Layout>().unwrap_err();
    assert!(matches!(parse("*x"), ParseLayoutError::Character { row: 0, found: 'x', .. }));
    assert!(matches!(
        parse("*.\n."),
        ParseLayoutError::Ragged { row: 1, found: 1, expected: 2, .. }
    ));
    Ok(())
}
