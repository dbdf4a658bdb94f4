//! The solver beside ms_toollib, and the no-guess dealer beside Simon Tatham's Mines, on one core.

mod report;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use pescamines::core::{Cell, Mark, Minefield, Pos, Size, Spec, Status, View};
use pescamines::deal::{self, FirstPick};
use pescamines::solver;

/// How long the peer gets for the hardest position.
const PATIENCE: Duration = Duration::from_secs(4);

fn main() {
    if std::env::args().nth(1).as_deref() == Some("report") {
        return report::compare();
    }
    expert_positions();
    for (cols, rows, mines, ours, theirs) in [(30, 16, 99, 3000, 500), (30, 16, 170, 500, 50), (100, 100, 2000, 100, 20)] {
        no_guess(spec(cols, rows, mines), ours, theirs);
    }
    for spec in [Spec::BEGINNER, Spec::INTERMEDIATE, Spec::EXPERT] {
        failures(spec);
    }
    // Last, as the peer's thread cannot be stopped.
    match std::env::var("PESCAMINES_TEST_DATA") {
        Ok(folder) => hardest_position(&format!("{folder}/positions.jsonl")),
        Err(_) => println!("hardest position: skipped, as PESCAMINES_TEST_DATA is not set"),
    }
}

fn spec(cols: u64, rows: u64, mines: u64) -> Spec {
    Spec::new(Size::new(cols, rows).unwrap(), mines).unwrap()
}

fn ms<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The peer's quick pass of simple rules, then its faster counter.
fn peer_ms(view: &View) -> f64 {
    let cell = |row: u16, col: u16| match view.get(Pos::new(row, col)) {
        Some(Cell::Open(number)) => i32::from(number),
        _ => 10,
    };
    let size = view.size();
    let mut board: Vec<Vec<i32>> = (0..size.rows()).map(|row| (0..size.cols()).map(|col| cell(row, col)).collect()).collect();
    ms(|| {
        ms_toollib::mark_board(&mut board, true).ok();
        ms_toollib::cal_probability_enum(&board, view.spec().mines() as f64)
    })
}

/// Every round of 300 games, in each of which all safe cells are opened.
fn expert_positions() {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for seed in 0..300 {
        let start = Pos::new(3, 3);
        let mut field = Minefield::new(deal::random(Spec::EXPERT, seed, start, FirstPick::Opening)).pick(start);
        while field.status() == Status::Playing {
            theirs.push(peer_ms(field.view()));
            ours.push(ms(|| solver::analyse(field.view())));
            let analysis = solver::analyse(field.view()).unwrap();
            field = analysis.safe().chain([solver::best_guess(&analysis).unwrap().at]).fold(field, Minefield::pick);
        }
    }
    let (count, ours, theirs) = (ours.len(), median(ours), median(theirs));
    println!("exact odds, median of {count} expert positions: {ours:.4} ms; ms_toollib {theirs:.3} ms; {:.1} times", theirs / ours);
}

fn hardest_position(path: &str) {
    let read = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (header, rows) = case["position"].as_str().unwrap().split_once('\n').unwrap();
        let figures: Vec<u64> = header.split('x').map(|figure| figure.parse().unwrap()).collect();
        let mut cells = rows.lines().flat_map(str::chars).map(|cell| cell.to_digit(10));
        let cell = |_| cells.next().flatten().map_or(Cell::Covered(Mark::None), |number| Cell::Open(number as u8));
        let view = View::from_fn(spec(figures[0], figures[1], figures[2]), cell);
        (median((0..5).map(|_| ms(|| solver::analyse(&view))).collect()), case["id"].to_string(), view)
    };
    let positions: Vec<_> = std::fs::read_to_string(path).unwrap().lines().map(read).collect();
    let (ours, id, view) = positions.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let (sender, answer) = mpsc::channel();
    std::thread::spawn(move || sender.send(peer_ms(&view)));
    let theirs = answer.recv_timeout(PATIENCE).map_or(format!("no answer in {PATIENCE:?}"), |ms| format!("{ms:.1} ms"));
    println!("our slowest reference position, {id}: {ours:.2} ms; ms_toollib {theirs}");
}

fn no_guess(spec: Spec, our_boards: u64, their_boards: u64) {
    let (size, mut bbbv) = (spec.size(), 0);
    let name = format!("{}x{}n{}", size.cols(), size.rows(), spec.mines());
    let mut ours = 0.0;
    for seed in 0..our_boards {
        let mut layout = None;
        ours += ms(|| layout = deal::no_guess(spec, seed, size.centre()).ok()) / our_boards as f64;
        bbbv += layout.unwrap().bbbv() as u64;
    }
    let generate = |boards: u64| {
        let mut mines = Command::new("sgt-mines");
        mines.args(["--generate", &boards.to_string(), &format!("{name}#1")]).stdout(Stdio::null());
        ms(|| assert!(mines.status().expect("install sgt-puzzles").success()))
    };
    // The difference leaves its start-up out.
    let theirs = (generate(their_boards + 1) - generate(1)) / their_boards as f64;
    println!("no-guess {name}: {ours:.3} ms, mean 3BV {}; Tatham {theirs:.1} ms; {:.1} times", bbbv / our_boards, theirs / ours);
}

fn failures(spec: Spec) {
    let starts = spec.size().positions().collect::<Vec<_>>().into_iter().cycle();
    let failed = (0..10_000).zip(starts).filter(|&(seed, start)| deal::no_guess(spec, seed, start).is_err()).count();
    println!("no-guess with {} mines, from every cell in turn: {failed} failures in 10000", spec.mines());
}
