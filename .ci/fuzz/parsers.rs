#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| pescamines::exercise_parsers(file));
