//! The cost of the rules, by the side of a square board with one mine.

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use pescamines::core::{Layout, Minefield, Pos, Size};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn one_mine(side: u64) -> Minefield {
    let size = Size::new(side, side).expect("a legal size");
    Minefield::new(Layout::from_fn(size, |pos| pos == Pos::new(0, 0)).expect("a legal total"))
}

#[divan::bench(args = [512, 1024, 2048, 4096], sample_count = 5)]
fn one_pick_clears_the_board(bencher: Bencher<'_, '_>, side: u64) {
    let field = one_mine(side);
    let size = field.view().size();
    bencher
        .counter(ItemsCount::new(size.cells()))
        .bench_local(|| field.clone().pick(size.centre()));
}

#[divan::bench(args = [9, 4096])]
fn flag(bencher: Bencher<'_, '_>, side: u64) {
    let mut field = Some(one_mine(side));
    bencher.bench_local(|| field = field.take().map(|field| field.toggle_flag(Pos::new(4, 4))));
}
