//! Picture tiles, as a terminal decodes them.

use std::collections::HashMap;
use std::time::Duration;

use portable_pty::PtySize;

use crate::home::Home;
use crate::pty::Terminal;
use crate::stand_in::{Model, Place, Rgb, StandIn};

const BOTH: [Model; 2] = [Model::Kitty, Model::Sixel];
const GAME: &str = r#""$0" --board small.txt --theme vivid.toml"#;
const THEME: &str = r##"[colours]
page = "#000000"
covered = "#808080"
open = "#202020"
digits = ["#0000ff", "#00ff00", "#ff00ff", "#ff00ff", "#ff00ff", "#ff00ff", "#ff00ff", "#ff00ff"]
flag = "#ff0000"
cursor = "#ffff00"
"##;
/// A tile is named for the first of these colours that it has.
const NAMES: [(char, Rgb); 5] = [
    ('@', [255, 255, 0]),
    ('F', [255, 0, 0]),
    ('1', [0, 0, 255]),
    ('2', [0, 255, 0]),
    ('#', [128, 128, 128]),
];
const FRESH: [&str; 4] = ["#######", "#######", "###@###", "#######"];
const OPENING_KEYS: &str = "kk llfj";
const OPENED: [&str; 4] = ["....1F#", "....2@#", "11..1##", "#1..1##"];

fn home() -> Home {
    let home = Home::new();
    home.write("vivid.toml", THEME);
    home
}

/// The tiles of a board of 7x4 by their names; `None` unless the pictures are just such a board.
fn board(stand_in: &StandIn) -> Option<Vec<String>> {
    let mut pictures = stand_in.pictures();
    // The numbers round a board of large tiles are pictures too. They leave its corners empty.
    let (first_row, last_row) =
        (pictures.keys().map(|place| place.1).min()?, pictures.keys().map(|place| place.1).max()?);
    let has_numbers = pictures.keys().min()?.1 != first_row;
    if has_numbers {
        let numbered: Vec<_> =
            pictures.keys().filter(|place| place.1 == first_row).map(|place| place.0).collect();
        pictures.retain(|place, _| {
            numbered.contains(&place.0) && ![first_row, last_row].contains(&place.1)
        });
    }
    let placements = if has_numbers { 28 + 2 * (7 + 4) } else { 28 };
    let (&(left, top), &(right, bottom)) = pictures.keys().min().zip(pictures.keys().max())?;
    let (width, height) = ((right + 1 - left) / 7, (bottom + 1).checked_sub(top)? / 4);
    let cell_pixels = usize::from(stand_in.cell.0 * stand_in.cell.1);
    let is_whole = pictures.len() == usize::from(28 * width * height)
        && pictures.values().all(|pixels| pixels.len() == cell_pixels)
        && [0, placements].contains(&stand_in.placement_count());
    let mut tiles: HashMap<Place, Vec<Rgb>> = HashMap::new();
    for ((col, row), pixels) in is_whole.then_some(pictures)? {
        tiles
            .entry(((col - left) / width, row.checked_sub(top)? / height))
            .or_default()
            .extend(pixels);
    }
    (0..4).map(|row| (0..7).map(|col| Some(name(tiles.get(&(col, row))?))).collect()).collect()
}

fn name(pixels: &[Rgb]) -> char {
    let has = |colour: Rgb| pixels.iter().any(|&pixel| difference(pixel, colour) < 10);
    NAMES.iter().find(|named| has(named.1)).map_or('.', |named| named.0)
}

fn difference(one: Rgb, other: Rgb) -> usize {
    one.into_iter().zip(other).map(|(one, other)| usize::from(one.abs_diff(other))).sum()
}

impl Terminal {
    #[track_caller]
    fn shows(&mut self, tiles: [&str; 4]) -> &mut Self {
        self.until_shown(&tiles.join("/"), |shown| {
            !shown.is_mid_frame && board(shown).is_some_and(|board| board == tiles)
        })
    }

    #[track_caller]
    fn shows_no_picture(&mut self) -> &mut Self {
        self.until_shown("a screen with no picture", |shown| shown.pictures().is_empty())
    }

    /// Plays long enough for both batches of questions to be answered.
    #[track_caller]
    fn plays_with_text_tiles(&mut self) -> &mut Self {
        self.keys(OPENING_KEYS);
        for _ in 0..3 {
            self.keys("p")
                .sees("Paused")
                .keys("p")
                .until("the board", |screen| !screen.contents().contains("Paused"));
        }
        assert!(self.stand_in.pictures().is_empty());
        self
    }
}

fn opened(home: &Home, model: Model, script: &str) -> Terminal {
    let mut terminal = Terminal::of_model(home, model, script);
    terminal.shows(FRESH).keys(OPENING_KEYS).shows(OPENED);
    terminal
}

#[test]
fn both_protocols_show_the_same_tiles_in_the_same_places() {
    let [kitty, sixel] = BOTH.map(|model| opened(&home(), model, GAME).stand_in.pictures());
    assert_eq!(kitty.len(), sixel.len());
    for (place, exact) in kitty {
        let errors = exact.iter().zip(&sixel[&place]).map(|(&one, &other)| difference(one, other));
        assert!(errors.max() < Some(100), "at {place:?}");
    }
}

#[test]
fn no_picture_outlasts_a_pause_a_menu_a_small_window_or_the_game() {
    for model in BOTH {
        let home = home();
        let mut terminal = opened(&home, model, GAME);
        terminal.keys("p").sees("Paused").shows_no_picture().keys("p").shows(OPENED);
        terminal.keys("m").sees("Settings").shows_no_picture().keys("\x1b").shows(OPENED);
        terminal.resize(20, 5).sees("too small").shows_no_picture().resize(120, 40).shows(OPENED);
        assert_eq!(terminal.keys("q").is_restored().shows_no_picture().exit_code(), 0);
    }
}

#[test]
fn pictures_go_on_a_suspension_and_come_back_after_it() {
    for model in BOTH {
        let home = home();
        let mut terminal = opened(&home, model, &format!("{GAME}; echo stopped; read line; fg"));
        terminal.keys("\x1a").is_restored().sees("stopped").shows_no_picture();
        terminal.keys("\n").sees("Paused").keys("p").shows(OPENED).keys("q").is_restored();
    }
}

#[test]
fn pictures_follow_a_font_that_changes_size() {
    for model in BOTH {
        let home = home();
        let mut terminal = opened(&home, model, &format!("exec {GAME}"));
        terminal.stand_in.cell = (8, 17);
        let size = PtySize { rows: 24, cols: 80, pixel_width: 80 * 8, pixel_height: 24 * 17 };
        terminal.resize_to(size).shows(OPENED);
        // A wide margin makes the window's size misleading, so the terminal is asked.
        terminal.stand_in.cell = (9, 19);
        terminal.resize_to(PtySize { pixel_width: 810, pixel_height: 490, ..size }).shows(OPENED);
    }
}

#[test]
fn pictures_follow_the_theme_and_go_with_one_that_has_none() {
    let has_grey = |shown: &StandIn| {
        let is_grey = |pixels: &Vec<Rgb>| name(&pixels[pixels.len() / 2 + 5..][..1]) == '#';
        shown.pictures().values().filter(|pixels| is_grey(pixels)).count() > 10
    };
    for model in BOTH {
        let home = home();
        let mut terminal = opened(&home, model, GAME);
        terminal.resize(120, 50).shows(OPENED).keys("m").sees("Settings").shows_no_picture();
        let text = terminal.stand_in.text.screen().rows(0, 120).collect::<Vec<_>>();
        let row = text.iter().position(|line| line.contains("Settings")).unwrap();
        let col = text[row].split("Settings").next().unwrap().chars().count();
        terminal.keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", col + 1, row + 1));
        terminal
            .until_shown("the sample", has_grey)
            .keys("\x1b[C")
            .until_shown("a dark sample", |shown| !shown.pictures().is_empty() && !has_grey(shown));
        terminal.keys("\x1b[C\x1b[C\x1b[C").sees("lassic").shows_no_picture();
    }
}

#[test]
fn a_scrolled_board_shows_what_a_fresh_frame_would() {
    for model in BOTH {
        let home = home();
        let script = r#"exec "$0" --rows 60 --cols 90 --mines 500 --seed 1 --theme vivid.toml"#;
        let mut terminal = Terminal::of_model(&home, model, script);
        terminal.until_shown("pictures", |shown| !shown.pictures().is_empty());
        terminal.keys(" ").sees("0:01").keys(&"l".repeat(25)).keys(&"j".repeat(12));
        let scrolled = terminal.sees("0:03").stand_in.pictures();
        let count = terminal.stand_in.placement_count();
        assert!(scrolled.len() > 500);
        terminal.keys("p").sees("Paused").shows_no_picture().keys("p");
        terminal.until_shown("the same pictures", |shown| {
            shown.pictures() == scrolled && shown.placement_count() == count
        });
    }
}

#[test]
fn a_terminal_that_is_unknown_or_lacks_the_protocol_gets_text() {
    for (model, name) in
        [(Model::Sixel, "Zellij(4301)"), (Model::Sixel, "WezTerm"), (Model::TextOnly, "XTerm(379)")]
    {
        let home = home();
        let mut terminal = Terminal::of_model(&home, model, GAME);
        terminal.stand_in.answers = terminal.stand_in.answers.replace(terminal.stand_in.name, name);
        terminal.stand_in.name = name;
        terminal.plays_with_text_tiles();
        assert_eq!(terminal.stand_in.questions, 2, "{name}");
    }
}

#[test]
fn a_known_terminal_gets_pictures_whatever_its_term_says_of_colours() {
    for (model, term, name) in [
        (Model::Sixel, "xterm", Some("XTerm(379)")),
        (Model::Sixel, "mlterm", None),
        (Model::Kitty, "xterm", Some("Konsole 22.12.3")),
        (Model::Kitty, "xterm-256color", Some("Konsole 22.12.3")),
    ] {
        let home = home();
        let mut terminal = Terminal::of_model(&home, model, &format!("TERM={term} {GAME}"));
        terminal.is_answering = false;
        terminal.until_shown("the questions", |shown| shown.questions >= 2);
        let (answers, usual) = (&terminal.stand_in.answers, terminal.stand_in.name);
        let answer = name.map(|name| format!("\x1bP>|{name}\x1b\\")).unwrap_or_default();
        terminal.stand_in.answers = answers.replace(&format!("\x1bP>|{usual}\x1b\\"), &answer);
        terminal.is_answering = true;
        terminal.shows(FRESH);
    }
}

#[test]
fn the_flag_forces_pictures_on_a_terminal_that_is_unknown() {
    for (model, word) in BOTH.into_iter().zip(["kitty", "sixel"]) {
        let home = home();
        let mut terminal = Terminal::of_model(&home, model, &format!("{GAME} --graphics {word}"));
        terminal.stand_in.name = "unknown";
        terminal.shows(FRESH);
    }
}

#[test]
fn nothing_is_asked_where_pictures_are_ruled_out() {
    let scripts = ["TMUX=1", "STY=1", "TERM=screen-256color", "NO_COLOR=1", "LANG=C"]
        .map(|variable| format!("{variable} {GAME}"));
    let flags = ["--theme classic", "--graphics off --theme dark"]
        .map(|flag| format!(r#""$0" --board small.txt {flag}"#));
    for script in scripts.into_iter().chain(flags) {
        let home = home();
        let mut terminal = Terminal::of_model(&home, Model::Kitty, &script);
        assert_eq!(terminal.plays_with_text_tiles().stand_in.questions, 0, "{script}");
    }
}

#[test]
fn a_missing_wrong_or_late_answer_gives_text_and_loses_no_key() {
    let home = home();
    let mut terminal = Terminal::of_model(&home, Model::Kitty, GAME);
    terminal.is_answering = false;
    terminal.keys("k\x1b[6;0;0t\x1b_Gi=31;EINVAL\x1b\\k \x1b[?1;3;0Sllf").sees("⚑ 2").sees("0:03");
    terminal.is_answering = true;
    terminal.keys("f").sees("⚑ 3").keys("f").sees("⚑ 2").keys("f").sees("⚑ 3");
    assert!(terminal.stand_in.pictures().is_empty() && terminal.stand_in.questions == 2);
}

#[test]
fn an_answer_never_reaches_the_shell_after_quitting_or_suspending_at_once() {
    for key in ["q", "\x03", "\x1a"] {
        let home = home();
        let script = format!(r#"{GAME}; echo back; read line; echo "got <$line>"; kill -9 %1"#);
        let mut terminal = Terminal::of_model(&home, Model::Kitty, &script);
        terminal.is_answering = false;
        terminal.until_shown("the questions", |shown| shown.questions == 2);
        terminal.keys(key).until("the shell's screen", |screen| !screen.alternate_screen());
        std::thread::sleep(Duration::from_millis(100));
        terminal.is_answering = true;
        terminal.sees("back").keys("typed\n").sees("got <typed>");
    }
}
