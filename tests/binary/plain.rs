use crate::home::{Home, finish};

/// Plays `script`, with the figures that depend on the clock blanked out.
fn transcript(args: &str, script: &str) -> String {
    let out = Home::new().pipe(args, script).ok();
    let steady = |line: &str| match line.split_once("3BV/s") {
        Some((_, rest)) => format!("[time and speed]{rest}\n"),
        None => format!("{line}\n"),
    };
    out.lines().map(steady).collect()
}

#[test]
fn english() {
    let script = "four\n4\n\n0\n3\nhelp\n P 1 1 \nf 4,4\nlook 2 2\n9 9\ndance\nboard off\np 4 4\nf 4 9\nboard on\n1 9\n4 9\n4 1\n";
    insta::assert_snapshot!(transcript("--plain --seed 1", script));
}

#[test]
fn catalan() {
    let script = "ajuda\npicar 1 1\nbandera 1 6\npicar 1 5\nmirar 1 7\nbandera 2 5\n2 6\n4 5\nb 4 5\n3 5\n4 6\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt --lang ca", script));
}

#[test]
fn spanish() {
    let script = "ayuda\npicar 1 1\nbandera 2 6\nbailar\npicar 1 5\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt --lang es", script));
}

#[test]
fn the_last_line_gives_the_result() {
    let home = Home::new();
    let last = |script: &str| {
        home.pipe("--plain --board small.txt", script).ok().lines().last().unwrap().to_owned()
    };
    assert!(last("f 1 6\np 1 6\n1 1\n").starts_with("You lose"));
    assert!(last("1 1\r\n2 6\r\n1 7\r\n2 7\r\n3 7\r\n4 7\r\n4 6").starts_with("You win"));
}

#[test]
fn the_end_of_input_is_quiet_and_an_endless_line_is_refused() {
    let home = Home::new();
    assert_eq!(home.pipe("--plain", "5\n").ok(), "Rows [9]:\nColumns [9]:\n");
    let endless = home.pipe("--plain --beginner", vec![b'1'; 3 << 20]);
    assert!(endless.code == 1 && endless.err.contains("limit of 1 MiB"), "{}", endless.err);
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_flag_then_the_config_then_the_system() {
    let home = Home::new();
    let question = |args: &str| finish(home.command(args).env("LANG", "ca_ES.UTF-8"), b"").ok();
    assert_eq!(question("--plain"), "Files [9]:\n");
    home.write(".config/pescamines/config.toml", "[display]\nlanguage = 'ES'");
    assert_eq!(question("--plain"), "Filas [9]:\n");
    assert_eq!(question("--plain --lang en"), "Rows [9]:\n");
}

#[test]
fn tips_odds_and_undo() {
    let script = "board off\ntip\n1 1\ntip\ntip\ntip\ntip\ntip\nodds 1 7\nboard on\nodds\nboard off\n1 6\nundo\nquit\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt", script));
}

#[test]
fn no_guess_never_falls_back_in_silence() {
    let home = Home::new();
    home.run("deal --no-guess --rows 5 --cols 5 --mines 20").fails(1, "no board without guesses");
    let out = home.pipe("--plain --no-guess --rows 5 --cols 5 --mines 20", "3 3\n3 3\n").ok();
    assert!(
        out.split_once("Open a cell to play an ordinary one")
            .unwrap()
            .1
            .contains("Opened row 3, column 3")
    );
}
