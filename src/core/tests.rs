use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

pub(crate) fn layout(rows: &[&str]) -> Layout {
    rows.join("\n").parse().unwrap()
}

pub(crate) fn spec(cols: u64, rows: u64, mines: u64) -> Spec {
    Spec::new(Size::new(cols, rows).unwrap(), mines).unwrap()
}

pub(crate) fn picture(view: &View) -> Vec<String> {
    let glyph = |cell: &Cell| match *cell {
        Cell::Covered(Mark::None) => '#',
        Cell::Covered(Mark::Flag) => 'F',
        Cell::Covered(Mark::Question) => '?',
        Cell::Open(0) => ' ',
        Cell::Open(number) => char::from(b'0' + number),
        Cell::Mine => '*',
    };
    (0..view.size().rows()).map(|row| view.row(row).iter().map(glyph).collect()).collect()
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn field(rows: &[&str]) -> Minefield {
    Minefield::new(layout(rows))
}

#[test]
fn an_opening_stops_at_numbers_spares_flags_and_takes_question_marks() {
    let before = field(&["....*", ".....", "....."])
        .toggle_flag(Pos::new(2, 0))
        .mark(Pos::new(2, 2), Mark::Question);
    let after = before.clone().pick(Pos::new(0, 0));
    assert_eq!(picture(after.view()), ["   1#", "   11", "F    "]);
    assert_eq!(picture(before.view()), ["#####", "#####", "F#?##"], "the old field is untouched");
    assert_eq!(after.pick(Pos::new(2, 0)).status(), Status::Won);
}

#[test]
fn a_chord_on_a_wrong_flag_loses() {
    let opened = field(&["*..", "...", "..*"]).pick(Pos::new(0, 1));
    let lost = opened.toggle_flag(Pos::new(1, 0)).chord(Pos::new(0, 1));
    assert_eq!(lost.status(), Status::Lost(Pos::new(0, 0)));
}

#[test]
fn flags_may_outnumber_mines() {
    let flagged = (0..3).fold(field(&["*..."]), |field, col| field.toggle_flag(Pos::new(0, col)));
    assert_eq!(flagged.view().mines_left(), -2);
}

#[test]
fn one_pick_clears_a_board_too_deep_for_recursion() {
    let layout = Layout::from_fn(Size::new(700, 700).unwrap(), |pos| pos == Pos::new(0, 0));
    assert_eq!(Minefield::new(layout.unwrap()).pick(Pos::new(699, 699)).status(), Status::Won);
}

#[test]
fn a_new_size_keeps_the_density_and_stays_playable() {
    assert_eq!(Spec::BEGINNER.with(Some(18), None, None), Ok(spec(18, 9, 20)));
    assert_eq!(Spec::BEGINNER.with(Some(2), Some(1), None), Ok(spec(2, 1, 1)));
    assert_eq!(spec(9, 9, 80).with(Some(2), Some(2), None), Ok(spec(2, 2, 3)));
    assert_eq!(Spec::BEGINNER.with(Some(1), Some(1), None), Err(SizeError::OneCell));
    assert_eq!(Spec::BEGINNER.with(None, Some(4097), None), Err(SizeError::Rows(4097)));
}

#[test]
fn cleared_3bv_counts_what_is_open() {
    let field = field(&["..*.*.."]);
    assert_eq!((field.layout().bbbv(), field.layout().openings()), (3, 2));
    assert_eq!(field.clone().pick(Pos::new(0, 1)).bbbv_cleared(), 0);
    assert_eq!(field.pick(Pos::new(0, 0)).pick(Pos::new(0, 3)).bbbv_cleared(), 2);
}

#[test]
fn an_opening_that_a_flag_holds_back_is_not_cleared() {
    let held = field(&["....*.", "......"]).toggle_flag(Pos::new(1, 0)).pick(Pos::new(0, 1));
    assert_eq!(held.bbbv_cleared(), 0);
    assert_eq!(held.pick(Pos::new(1, 0)).bbbv_cleared(), 1);
}

/// The rules again, as naively as they can be written, on the characters of `picture`.
struct Model {
    mines: Vec<Vec<bool>>,
    shown: Vec<Vec<char>>,
}

impl Model {
    fn around(&self, row: usize, col: usize) -> Vec<(usize, usize)> {
        let all = (0..self.mines.len()).flat_map(|r| (0..self.mines[0].len()).map(move |c| (r, c)));
        all.filter(|&(r, c)| r.abs_diff(row).max(c.abs_diff(col)) == 1).collect()
    }

    fn count(&self, any_of: &str) -> usize {
        self.shown.iter().flatten().filter(|&&cell| any_of.contains(cell)).count()
    }

    fn won(&self) -> bool {
        self.count(" 12345678") == self.mines.iter().flatten().filter(|&&mine| !mine).count()
    }

    fn open(&mut self, row: usize, col: usize) {
        if !"#?".contains(self.shown[row][col]) {
            return;
        }
        let around = self.around(row, col);
        let number = around.iter().filter(|&&(r, c)| self.mines[r][c]).count();
        self.shown[row][col] =
            if self.mines[row][col] { '*' } else { char::from(b" 12345678"[number]) };
        if self.shown[row][col] == ' ' {
            around.into_iter().for_each(|(r, c)| self.open(r, c));
        }
    }

    fn play(&mut self, kind: u8, row: usize, col: usize) {
        if self.count("*") > 0
            || self.won()
            || row >= self.mines.len()
            || col >= self.mines[0].len()
        {
            return;
        }
        let cell = self.shown[row][col];
        let around = self.around(row, col);
        let touches = |any_of: &str| {
            let count = around.iter().filter(|&&(r, c)| any_of.contains(self.shown[r][c])).count();
            " 12345678".find(cell) == Some(count)
        };
        match (kind, "#F?".contains(cell)) {
            (0, true) => {
                self.shown[row][col] = '#';
                self.open(row, col);
            }
            (1, true) => self.shown[row][col] = if cell == 'F' { '#' } else { 'F' },
            (2, true) => self.shown[row][col] = '?',
            (3, false) if touches("F") => around.into_iter().for_each(|(r, c)| self.open(r, c)),
            (4, false) if touches("#F?") => {
                for (r, c) in around {
                    if "#?".contains(self.shown[r][c]) {
                        self.shown[r][c] = 'F';
                    }
                }
            }
            _ => {}
        }
    }
}

fn mines() -> impl Strategy<Value = Vec<Vec<bool>>> {
    (1..7_usize, 2..8_usize)
        .prop_flat_map(|(rows, cols)| {
            prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.15), cols), rows)
        })
        .prop_filter("playable", |mines| {
            mines.concat().contains(&true) && mines.concat().contains(&false)
        })
}

fn layout_of(mines: &[Vec<bool>]) -> Layout {
    let size = Size::new(mines[0].len() as u64, mines.len() as u64).unwrap();
    Layout::from_fn(size, |pos| mines[usize::from(pos.row)][usize::from(pos.col)]).unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_rules_agree_with_a_naive_recursive_model(
        mines in mines(),
        moves in prop::collection::vec((0..5_u8, 0..7_u16, 0..8_u16), 0..120),
    ) {
        let mut field = Minefield::new(layout_of(&mines));
        let mut model = Model { shown: vec![vec!['#'; mines[0].len()]; mines.len()], mines };
        for (kind, row, col) in moves {
            let (kept, kept_picture) = (field.clone(), picture(field.view()));
            let pos = Pos::new(row, col);
            field = match kind {
                0 => field.pick(pos),
                1 => field.toggle_flag(pos),
                2 => field.mark(pos, Mark::Question),
                3 => field.chord(pos),
                _ => field.flag_around(pos),
            };
            model.play(kind, row.into(), col.into());
            let shown: Vec<String> = model.shown.iter().map(String::from_iter).collect();
            prop_assert_eq!(picture(field.view()), shown);
            prop_assert_eq!(matches!(field.status(), Status::Lost(_)), model.count("*") > 0);
            prop_assert_eq!(field.status() == Status::Won, model.won() && model.count("*") == 0);
            let left = field.layout().spec().mines() as i64 - model.count("F") as i64;
            prop_assert_eq!(field.view().mines_left(), left);
            prop_assert_eq!(picture(kept.view()), kept_picture);
        }
    }

    #[test]
    fn a_layout_survives_text_and_bitmap(mines in mines()) {
        let layout = layout_of(&mines);
        prop_assert_eq!(&layout.to_string().parse::<Layout>().unwrap(), &layout);
        prop_assert_eq!(Layout::from_bitmap(layout.size(), &layout.to_bitmap()).unwrap(), layout);
    }
}
