//! The report on real expert games, the fewest clicks aside, beside ms_toollib's analysis with `pluck`.

use std::path::Path;
use std::process::Command;

use ms_toollib::AvfVideo;
use ms_toollib::videos::NewSomeVideo2;

use crate::{median, ms};

const TARGET_RATIO: f64 = 20.0;
const GAMES: usize = 20;

pub fn compare() {
    let Ok(folder) = std::env::var("PESCAMINES_TEST_DATA") else {
        return println!("expert report: skipped, as PESCAMINES_TEST_DATA is not set");
    };
    let ours = own_ms();
    let file = |number| Path::new(&folder).join(format!("history/exp-{number:02}.avf"));
    let theirs = median((1..=GAMES).map(|number| median((0..3).map(|_| peer_ms(&file(number))).collect())).collect());
    println!("expert report, median of {GAMES} games: {ours:.2} ms; ms_toollib with pluck {theirs:.1} ms");
    println!("{:.1} times (target {TARGET_RATIO})", theirs / ours);
}

/// The report is not in the public library, so one of the game's own tests times it, on the same games.
fn own_ms() -> f64 {
    let test = "test --release --locked --quiet --lib time_expert_reports -- --ignored --nocapture";
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let output = Command::new("cargo").args(test.split(' ')).current_dir(root).output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    let figure = text.lines().find_map(|line| line.strip_prefix("median ms: ")?.parse().ok());
    figure.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn peer_ms(file: &Path) -> f64 {
    ms(|| {
        let mut video = <AvfVideo as NewSomeVideo2<Vec<u8>, &str>>::new(std::fs::read(file).unwrap(), "game.avf");
        assert!(video.parse().is_ok());
        video.data.analyse();
        video.data.analyse_for_features(&vec!["pluck"]);
        video
    })
}
