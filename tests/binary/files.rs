//! Files as people really save them.

use crate::home::{Home, SMALL, finish};

/// `text`, with a comment that is not ASCII, in every encoding and spacing.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let text = format!("{text}# Cançó d'en Núñez\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (marked, windows) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    vec![
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        text.chars().map(|latin| latin as u8).collect(),
        marked.into(),
        windows.into(),
        text.replace('\n', "\r").into(),
        format!("\n\n{}", text.replace('\n', " \t\n\n  ")).into(),
        text.replace(' ', "\u{a0}").into(),
        text.to_uppercase().into(),
        format!("My Sunday game\n{text}").into(),
    ]
}

#[test]
fn a_config_means_the_same_however_it_is_saved() {
    let home = Home::new();
    let clean = "[board]\nrows = 12\ncols = 20\nmines = 30\n[rules]\nfirst_pick = \"safe\"\nquestion_marks = true\n[display]\ntheme = \"light\"\n[keys]\nflag = [\"x\", \"ctrl+f\"]\n";
    home.write("config.toml", clean);
    let expected = home.run("config show").ok();
    assert!(
        ["rows = 12", "cols = 20", "\"light\"", "question_marks = true"]
            .iter()
            .all(|line| expected.contains(line))
    );
    let typed = [
        ("12", "\"12\""),
        ("cols", "columns"),
        ("cols", "width"),
        ("rows", "height"),
        ("true", "True"),
        ("\"safe\"", "safe"),
        ("\"light\"", "“light”"),
        ("first_pick", "First-Pick"),
    ];
    for bytes in
        as_saved(clean).into_iter().chain(typed.map(|(from, to)| clean.replace(from, to).into()))
    {
        home.write("config.toml", &bytes);
        assert_eq!(home.run("config show").ok(), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
#[cfg(unix)]
fn a_theme_means_the_same_however_it_is_saved() {
    let home = Home::new();
    for bytes in as_saved(
        "[colours]\npage = \"#ff0000\"\n[colours_256]\ntext = \"21\"\n[glyphs]\nflag = \"!\"\n",
    ) {
        home.write("red.toml", bytes);
        crate::pty::Terminal::start(&home, "--theme red.toml").sees("! 10").until(
            "blue on red",
            |screen| {
                screen.cell(23, 79).is_some_and(|cell| cell.bgcolor() == vt100::Color::Idx(196))
            },
        );
    }
}

#[test]
fn a_board_means_the_same_however_it_is_saved() {
    let home = Home::new();
    let between =
        |gap: &str| SMALL.replace('.', &format!(".{gap}")).replace('*', &format!("*{gap}"));
    let typed = [
        between(" "),
        between("\t"),
        between(";"),
        SMALL.replace("...", "…"),
        format!("7x4\n{SMALL}"),
        SMALL.trim().into(),
    ];
    for bytes in as_saved(SMALL).into_iter().chain(typed.map(Vec::from)) {
        assert_eq!(
            home.pipe("deal --board -", &bytes).ok(),
            SMALL,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_bad_board_names_its_line() {
    let home = Home::new();
    let fails = |text: &str, cause: &str| {
        home.write("b.txt", text);
        home.run("deal --board b.txt").fails(1, cause);
    };
    fails("Title\n\n..*\n..\n", "b.txt:4: this row has 2 cells, but the first has 3");
    fails("..x.\n..*.\n", "b.txt:1: \"x\" is not a cell");
    fails("", "b.txt: the file is empty");
    fails("Just a title", "b.txt: there is no board here");
    fails("...", "a board needs a mine");
    fails(&"*.\n".repeat(5000), "b.txt:4097: a board has at most 4096 rows");
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    let home = Home::new();
    home.run("--config /dev/zero").fails(2, "limit of 1 MiB");
    home.run("--theme /dev/zero").fails(2, "limit of 1 MiB");
    home.run("--board /dev/zero").fails(1, "limit of 64 MiB");
}

#[test]
fn a_position_means_the_same_however_it_is_saved() {
    let home = Home::new();
    let clean = "5x2x3\n01FHH\n01HHI\n";
    let expected = home.pipe("solve - --json", clean).json();
    let third = 1.0 / 3.0;
    let odds = serde_json::json!([[null, null, 0.5, third, third], [null, null, 0.5, third, 1.0]]);
    assert_eq!(expected[0]["probabilities"], odds);
    let typed = [
        clean.to_lowercase(),
        clean.replace('H', "?"),
        clean.replace('F', " H "),
        clean.replace('x', " x "),
    ];
    for bytes in as_saved(clean).into_iter().chain(typed.map(Vec::from)) {
        assert_eq!(
            home.pipe("solve - --json", &bytes).json(),
            expected,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_bad_position_names_its_line_or_its_reason() {
    let fails = |text: &str, cause: &str| Home::new().pipe("solve -", text).fails(1, cause);
    fails("3x2x1\n1HH\nHZH\n", "-:3: \"Z\" is not a cell");
    fails("3x2x1\n1H\nHHH\n", "-:2: the header gives a width of 3, but this row has 2");
    fails("3x2x1\n1HH\n", "-:2: the header gives a height of 2");

    fails("99999x2x1\n", "-:1: a board cannot have 99999 columns");
    fails("3x1x1\n2HH\n", "row 1, column 1 cannot all be true");
    fails("5x1x1\n1HHH1\n", "need at least 2");
    fails("4x1x2\n01H1\n", "room for at most 1");
}

#[test]
fn a_link_or_a_grid_may_be_the_argument_itself() {
    let home = Home::new();
    let run = |args: &str, text: &str| finish(home.command(args).arg(text), b"");
    assert_eq!(run("deal --board", SMALL).ok(), SMALL);
    assert_eq!(run("deal --board", "https://example.org/#/play?b=32&m=60").ok(), "..*\n*..\n");
    run("deal --board", "..*\n.\n").fails(2, "--board:2: this row has 1 cell");
    run("deal --board", "https://example.org/").fails(2, "this link spells out no board");
    let solved = run("solve --json", "https://example.org/?analysis=adabaaablT").json();
    assert_eq!(solved[0]["safe"], serde_json::json!([[1, 3]]));
    run("solve", "3x1x1\n1H\n").fails(1, "TEXT:2: the header gives a width of 3");
}

#[test]
fn a_set_of_games_is_reviewed_a_line_a_game() {
    let home = Home::new();
    let mut set = vec![0, 0, 0];
    for (name, x) in [("Ann", 8), ("Bo", 24)] {
        let events = format!("0 lc ({x} 8)\n0 lr ({x} 8)\n");
        let rawvf = format!("Player: {name}\nWidth: 2\nHeight: 1\n0*\n{events}");
        home.pipe("export - --force -o one.evf", rawvf).ok();
        let evf = std::fs::read(home.path("one.evf")).unwrap();
        set.extend([b"game\0", &(evf.len() as u32).to_be_bytes()[..], &evf].concat());
    }
    home.write("two.evfs", &set);
    for games in [home.run("review --json two.evfs"), home.pipe("review --json -", &set)] {
        let results: Vec<_> =
            games.json().iter().map(|game| format!("{} {}", game["player"], game["won"])).collect();
        assert_eq!(results, ["\"Ann\" true", "\"Bo\" false"]);
    }
    home.run("deal --board two.evfs").fails(1, "a set of 2 games");
    home.write("cut.evfs", &set[..set.len() - 1]);
    home.run("review cut.evfs").fails(1, "cannot be read as EVFS: it is cut off");
}

#[test]
fn a_preset_may_ask_for_no_guess_and_the_flag_wins_over_it() {
    let home = Home::new();
    let size = "rows = 16\ncols = 30\nmines = 99";
    let presets =
        format!("[presets.on]\n{size}\nno_guess = true\n[presets.off]\n{size}\nno_guess = false");
    home.write("config.toml", presets);
    let deal = |flags: &str| home.run(&format!("deal --seed 1 {flags}")).ok();
    let (ordinary, no_guess) = (deal("--expert"), deal("--expert --no-guess"));
    assert_ne!(ordinary, no_guess);
    home.write("config.toml", home.run("config show").ok());
    assert_eq!(deal("-d on"), no_guess);
    assert_eq!(deal("-d off"), ordinary);
    assert_eq!(deal("-d off --no-guess"), no_guess);
}

#[test]
#[cfg(unix)]
fn the_shipped_config_sets_only_what_the_player_changed() {
    let home = Home::new();
    let shipped = include_str!("../../config.toml");
    home.write(".config/pescamines/config.toml", "[board]\nrows = 12");
    home.write("config.toml", shipped.replace('\n', "\r\n"));
    assert_eq!(home.run("deal").ok().lines().count(), 12);
    home.write("config.toml", shipped.replace("# theme = \"auto\"", "theme = \"light\""));
    assert_eq!(home.run("deal").ok().lines().count(), 12);
    assert!(home.run("config show").ok().contains("theme = \"light\""));
    home.write("config.toml", "[board]\nrows = 9\ncols = 9\nmines = 10");
    assert_eq!(home.run("deal").ok().lines().count(), 9);
    home.write("config.toml", shipped.replace("rows = 9", "rows = 7"));
    assert_eq!(home.run("deal").ok().lines().count(), 7);
}

#[test]
fn a_shared_line_is_a_board() {
    let home = Home::new();
    let code = "pm1AiHscEuKSoN9";
    let line = format!("Pescamines: Experto, 2026-12-25, ganada en 9,50 s, 1,20 3BV/s. {code}");
    let dealt = finish(home.command("deal --board").arg(line), b"").ok();
    assert_eq!(dealt, home.run(&format!("deal --board {code}")).ok());
}

#[cfg(unix)]
#[test]
fn the_last_board_opens_unless_a_flag_or_a_config_names_a_size() {
    use crate::pty::Terminal;

    let home = Home::new();
    let opens = |args: &str, board: &str| {
        assert_eq!(Terminal::start(&home, args).sees(board).keys("q").exit_code(), 0);
    };
    home.run("config init").ok();
    let dealt = home.run("deal --seed 1").ok();
    assert_eq!(Terminal::start(&home, "").sees("Beginner").keys("mjjj\rq").exit_code(), 0);
    opens("", "Expert");
    opens("--intermediate", "Intermediate");
    opens("--seed 1", "Beginner");
    assert_eq!(home.run("deal --seed 1").ok(), dealt);
    home.write("sized.toml", "[board]\nrows = 9");
    opens("--config sized.toml", "Beginner");
    home.write(".local/share/pescamines/last-board", b"30 16 \xff");
    opens("", "Beginner");
}
