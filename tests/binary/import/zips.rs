//! Zips of replays.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::{counts, listed, win};
use crate::home::Home;

fn zipped(method: CompressionMethod, files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let modified = DateTime::from_date_and_time(2015, 6, 7, 12, 0, 0).unwrap();
    let options =
        SimpleFileOptions::default().compression_method(method).last_modified_time(modified);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn game(ms: u32) -> Vec<u8> {
    win(ms, "").into()
}

#[test]
fn every_replay_in_a_zip_is_imported_under_its_own_date() {
    for method in [CompressionMethod::Stored, CompressionMethod::Deflated] {
        let home = Home::new();
        let files = [
            ("cup/a.rawvf", game(1000)),
            ("cup/final/b.txt", game(2000)),
            ("cup/rules.txt", "no flags".into()),
            ("__MACOSX/cup/._a.rawvf", "attributes".into()),
            ("cup/late.ZIP", zipped(method, &[("c.rawvf", game(3000))])),
        ];
        home.write("old/cup.zip", zipped(method, &files));
        assert_eq!(counts(&home, "old"), [3, 0]);
        for date in listed(&home, "played_at") {
            assert!(date.as_str().unwrap().starts_with("2015-06-0"), "{date}");
        }
        assert_eq!(home.pipe("import --json -", zipped(method, &files)).json()[0]["duplicates"], 3);
        assert_eq!(home.run("review --json old/cup.zip").json().len(), 3);
        home.run("deal --board old/cup.zip").fails(1, "a set of 3 games");
    }
}

#[test]
fn a_bad_entry_is_named_and_the_rest_of_its_zip_is_imported() {
    let stored = |files: &[(&str, Vec<u8>)]| zipped(CompressionMethod::Stored, files);
    let home = Home::new();
    let twice_packed = stored(&[("deep.zip", stored(&[("c.rawvf", game(3000))]))]);
    let mut zip = stored(&[
        ("huge.rawvf", game(2000)),
        ("bad.avf", "no replay".into()),
        ("inner.zip", twice_packed),
        ("good.rawvf", game(1000)),
    ]);
    // In the list at the zip's end, the high byte of an entry's size is 19 bytes before its name.
    let name = zip.windows(4).rposition(|bytes| bytes == b"huge").unwrap();
    zip[name - 19] = 0x10;
    home.write("cup.zip", &zip);
    home.write("cut.zip", &zip[..100]);
    let run = home.run("import --json cup.zip cut.zip");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.code, &report["imported"]), (1, &json!(1)));
    let failed = report["failed"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(failed.iter().map(|failed| &failed["file"])),
        ["cup.zip/huge.rawvf", "cup.zip/bad.avf", "cup.zip/inner.zip/deep.zip", "cut.zip"]
    );
    assert!(failed[0]["why"].as_str().unwrap().contains("64 MiB"), "{run:?}");
}

#[test]
fn files_that_share_a_name_are_not_dropped_in_silence() {
    let files = [("1.rawvf", game(1000)), ("2.rawvf", game(2000))];
    let mut zip = zipped(CompressionMethod::Stored, &files);
    while let Some(name) = zip.windows(7).position(|bytes| bytes == b"2.rawvf") {
        zip[name] = b'1';
    }
    let home = Home::new();
    home.write("cup.zip", zip);
    let run = home.run("import cup.zip");
    assert!(run.code == 1 && run.err.contains("the same name"), "{run:?}");
}

#[test]
fn replays_that_are_only_joined_together_are_not_taken_for_the_first() {
    let home = Home::new();
    home.write("both.rawvf", [game(1000), game(2000)].concat());
    home.write("all.tar", [b"a.rawvf\0\0\0ustar\0Version: 1\n".to_vec(), game(1000)].concat());
    for (file, cause) in [("both.rawvf", "another game begins"), ("all.tar", "does not start")] {
        home.run(&format!("review {file}")).fails(1, cause);
    }
}
