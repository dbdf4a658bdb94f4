//! The whole report on real expert games, beside ms_toollib's analysis of them with `pluck`.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use ms_toollib::AvfVideo;
use ms_toollib::videos::NewSomeVideo2;

use crate::{median, ms};

const TARGET_RATIO: f64 = 20.0;
const GAMES: usize = 20;

/// The report is not in the public library, so `binary` is timed, and its launch apart.
pub fn compare(binary: &str) {
    let Ok(folder) = std::env::var("PESCAMINES_TEST_DATA") else {
        return println!("expert report: skipped, as PESCAMINES_TEST_DATA is not set");
    };
    let (mut ours, mut launches, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
    for number in 1..=GAMES {
        let file = Path::new(&folder).join(format!("history/exp-{number:02}.avf"));
        ours.push(run_ms(binary, &["review".as_ref(), file.as_ref()]));
        launches.push(run_ms(binary, &["--version".as_ref()]));
        theirs.push(median((0..3).map(|_| peer_ms(&file)).collect()));
    }
    let (ours, launch, theirs) = (median(ours), median(launches), median(theirs));
    let ratio = theirs / (ours - launch);
    println!("expert report, median of {GAMES} games: {:.2} ms; ms_toollib with pluck {theirs:.1} ms", ours - launch);
    println!("{ratio:.1} times (target {TARGET_RATIO}); with our launch of {launch:.2} ms, {:.1} times", theirs / ours);
}

/// The median time of a run, with no stored games and no config.
fn run_ms(binary: &str, args: &[&OsStr]) -> f64 {
    let mut command = Command::new(binary);
    let home = std::env::temp_dir().join(format!("pescamines-bench-{}", std::process::id()));
    command.env_clear().env("HOME", home).args(["--config", "/dev/null"]).args(args).stdout(Stdio::null());
    median((0..9).map(|_| ms(|| assert!(command.status().unwrap().success()))).collect())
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
