use std::fs;
use std::path::Path;

use super::*;
use crate::core::Spec;
use crate::core::tests::spec;
use crate::message::Language;
use crate::text::Catalogue;

/// The settings that a user's file and a local one give, or the message in English.
fn load(user: &[u8], local: &[u8]) -> Result<Settings, String> {
    let folder = tempfile::tempdir().unwrap();
    let config_paths = config_paths_in(folder.path());
    fs::write(folder.path().join("user/config.toml"), user).unwrap();
    fs::write(folder.path().join("config.toml"), local).unwrap();
    let mut settings = Settings::default();
    let said = |message| Catalogue::new(Language::English).say(&message);
    config_paths
        .load(&mut settings)
        .map_err(|fault| said(fault).rsplit(['/', '\\']).next().unwrap().to_owned())?;
    Ok(settings)
}

fn config_paths_in(folder: &Path) -> ConfigPaths {
    fs::create_dir(folder.join("user")).unwrap();
    ConfigPaths {
        user_folder: Some(folder.join("user")),
        working_folder: folder.into(),
        only: None,
    }
}

pub(crate) fn settings(text: &str) -> Settings {
    load(text.as_bytes(), b"").unwrap()
}

fn fault(text: &str) -> String {
    load(text.as_bytes(), b"").unwrap_err()
}

fn key(spelling: &str) -> Key {
    Key::parse(spelling).unwrap()
}

#[test]
fn later_files_win_key_by_key() {
    let user = b"[board]\nrows = 10\ncols = 10\nmines = 20\n[display]\nmouse = false";
    let settings = load(user, b"[board]\nrows = 20").unwrap();
    assert_eq!((settings.board, settings.mouse), (spec(10, 20, 40), false));
}

#[test]
fn another_programs_config_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let config_paths = config_paths_in(folder.path());
    let status = |text: &str| {
        fs::write(folder.path().join("config.toml"), text).unwrap();
        config_paths.candidate_files()[1].1
    };
    assert_eq!(
        status("# determines the site\n[board]\nname = 1\n[table]\nrows = 2"),
        FileStatus::Foreign
    );
    assert_eq!(status("[Board]\nWidth = [broken"), FileStatus::Read);
    assert_eq!(status("# PESCAMINES"), FileStatus::Read);
}

#[test]
fn a_preset_is_found_in_any_letter_case() {
    let settings = settings("[presets.Lunch]\nrows = 20\ncols = 24\nmines = 90");
    assert_eq!(settings.preset("LUNCH"), Ok(spec(24, 20, 90).into()));
    assert_eq!(settings.preset("Hard"), Ok(Spec::EXPERT.into()));
}

#[test]
fn faults_name_the_file_the_line_and_what_would_work() {
    let cases = [
        ("[board]\nrows = 9\nmines = 81", "3: 81 mines do not fit a 9x9 board; use 1 to 80"),
        ("[board]\n\nrows = 0", "3: a board cannot have 0 rows; use 1 to 4096"),
        ("[board]\nrwos = 3", "2: unknown key \"rwos\"; the nearest known key is \"rows\""),
        ("[board]\nwidht = 3", "2: unknown key \"widht\"; the nearest known key is \"cols\""),
        ("[board]\nrows = 3\nheight = 4", "3: \"rows\" is set twice; keep one"),
        ("mines = 3", "1: \"mines\" belongs under [board]"),
        (
            "[rules]\nfirst_pick = 1",
            "2: first_pick: \"1\" is not known; use one of: opening, safe, any",
        ),
        (
            "[keys]\nflag = ['x', 'q']",
            "2: the key \"q\" is bound twice, to quit and to flag; give one of them other keys under [keys]",
        ),
        ("[keys]\nflag = 'ctrl+z'", "2: ctrl+z belongs to the terminal; choose another key"),
    ];
    for (text, message) in cases {
        assert_eq!(fault(text), format!("config.toml:{message}"));
    }
    assert!(fault("[board\n").starts_with("config.toml:1: this is not valid TOML"));
    assert!(fault("no toml here").starts_with("config.toml:1: this is not valid TOML"));
    assert!(!fault("[board]\n\"\\u001b[2J\" = 1").contains('\u{1b}'));
}

#[test]
fn every_default_key_parses_and_has_one_action() {
    let keymap = Keymap::default();
    for &bindings::Binding { action, default_keys, .. } in BINDINGS {
        for &spelling in default_keys {
            assert_eq!(keymap.action(key(spelling)), Some(action), "{spelling}");
            assert_eq!(key(spelling).to_string(), spelling);
        }
    }
}

#[test]
fn keys_can_be_swapped_and_the_old_ones_let_go() {
    let keymap = settings("[keys]\nflag = ['space', '+']\npick = 'f'").keymap;
    let actions = ["space", "+", "f", "enter"].map(|spelling| keymap.action(key(spelling)));
    assert_eq!(actions, [Some(Action::Flag), Some(Action::Flag), Some(Action::Pick), None]);
}

#[test]
fn a_capital_means_shift_only_where_the_small_letter_is_taken() {
    let keymap = settings("[keys]\nflag = ['X', 'f']\njump_left = 'H'").keymap;
    assert_eq!(keymap.keys(Action::Flag).collect::<Vec<_>>(), [key("x"), key("f")]);
    assert_eq!(keymap.action(key("shift+x")), Some(Action::Flag));
    assert_eq!(keymap.action(key("h")), Some(Action::Move(Direction::Left)));
    assert_eq!(keymap.action(key("shift+h")), Some(Action::Jump(Direction::Left)));
}

fn colours_at(theme: &Theme, depth: Depth) -> Colours {
    theme.for_display(Display { depth, symbols: super::Symbols::Unicode }).colours
}

#[track_caller]
fn assert_readable(inks: &[Colour], backgrounds: &[Colour], case: &str) {
    for ink in inks {
        for &background in backgrounds {
            let ratio = ink.contrast(background).unwrap();
            assert!(ratio >= 4.5, "{case}: {ink:?} on {background:?} is {ratio:.2}");
        }
    }
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    let on_white = |level| Colour::Rgb(level, level, level).contrast(Colour::Indexed(231)).unwrap();
    assert_eq!(
        [0, 0x76, 255].map(|level| (on_white(level) * 100.0).round()),
        [2100.0, 454.0, 100.0]
    );
}

#[test]
fn every_digit_and_word_is_readable_on_what_lies_under_it() {
    for name in ["dark", "light", "contrast"] {
        for depth in [Depth::True, Depth::Palette] {
            let c = colours_at(&Theme::built_in(name).unwrap(), depth);
            let pairs: [(&[Colour], &[Colour]); 9] = [
                (&c.digits, &c.open),
                (&c.digits, &c.cleared),
                (&[c.dim], &c.open),
                (&[c.flag], &c.flagged),
                (&[c.on_covered], &c.covered),
                (&[c.on_unopened], &c.unopened),
                (
                    &[c.on_highlight],
                    &[c.cursor, c.danger, c.safe, c.focus, c.shaded, c.won, c.record],
                ),
                (&[c.on_heat], &c.heat),
                (&[c.text, c.dim, c.accent, c.good, c.bad], &[c.page]),
            ];
            for (inks, backgrounds) in pairs {
                assert_readable(inks, backgrounds, &format!("{name} at {depth:?}"));
            }
        }
    }
}

#[test]
fn classic_digits_are_readable_on_black_and_on_white_or_have_no_colour() {
    let classic = Theme::built_in("classic").unwrap();
    for (depth, coloured) in [(Depth::True, 8), (Depth::Palette, 7), (Depth::Basic, 0)] {
        let c = colours_at(&classic, depth);
        let mut inks = [&c.digits[..], &[c.flag]].concat();
        inks.retain(|&ink| ink != Colour::Default);
        assert_readable(&inks, &[Colour::Rgb(0, 0, 0), Colour::Rgb(255, 255, 255)], "classic");
        assert_eq!(inks.len(), coloured);
        let fills = [c.covered[0], c.flagged[0], c.unopened[0], c.cleared[0], c.won, c.record];
        assert_eq!(fills, [Colour::Default; 6]);
    }
}

#[test]
fn roles_that_a_theme_leaves_out_go_with_its_own_colours() {
    let text = "[colours]\ncovered = 22\nopen = 16\nflag = 226\nsafe = 51\ncursor = 201\nheat = 18";
    for depth in [Depth::True, Depth::Palette] {
        let c = colours_at(&Theme::parse("own", text).unwrap(), depth);
        let followers = [c.flagged[0], c.unopened[0], c.cleared[0], c.won, c.record];
        assert_eq!(followers, [22, 16, 16, 51, 201].map(Colour::Indexed));
        assert_eq!(c.shaded, c.focus);
        assert_readable(&[c.on_heat], &c.heat, "the odds");
        assert_readable(&[c.on_unopened], &c.unopened, "a loss");
    }
    let named = Theme::parse("own", "[colours]\nwon = 40\nsafe = 51").unwrap().colours;
    assert_eq!((named.won, named.flagged), (Colour::Indexed(40), Theme::default().colours.flagged));
}

#[test]
fn a_theme_from_release_1_0_still_opens() {
    let theme = Theme::parse("old", include_str!("../../../tests/frozen/theme-1.0.toml")).unwrap();
    assert_eq!((theme.colours.cursor, theme.glyphs.flag), (Colour::Rgb(1, 2, 3), '⚑'));
}

#[test]
fn a_users_theme_changes_only_what_it_names() {
    let theme =
        Theme::parse("mine", "base = 'light'\n[colours]\ncursor = '#f00'\n[glyphs]\nflag = 'F'")
            .unwrap();
    let light = Theme::built_in("light").unwrap();
    assert_eq!((theme.colours.cursor, theme.glyphs.flag), (Colour::Rgb(255, 0, 0), 'F'));
    assert_eq!(theme.colours.digits, light.colours.digits);
    for broken in [
        "[glyphs]\nflag = '🚩'",
        "[glyphs]\nflag = \"\\u001b\"",
        "[colours]\npage = '#12'",
        "[colours]\ndigits = [1, 2]",
    ] {
        assert_eq!(Theme::parse("mine", broken).unwrap_err().line, Some(2), "{broken}");
    }
}

#[test]
fn what_is_shown_reads_back_as_the_same_settings() {
    let changed = settings(
        "[presets.a]\nrows = 3\n[rules]\nquestion_marks = true\n[display]\ncolours = 16\n[keys]\nquit = ['shift+q', 'ctrl+x', 'f3']",
    );
    assert_eq!(to_toml(&settings(&to_toml(&changed))), to_toml(&changed));
    assert_ne!(to_toml(&changed), to_toml(&Settings::default()));
}

#[test]
fn the_template_shows_every_setting_at_its_default() {
    let is_setting = |line: &&str| {
        line.starts_with('[') || line.split_once(" = ").is_some_and(|(key, _)| !key.contains(' '))
    };
    let live: Vec<&str> = writing::TEMPLATE
        .lines()
        .map(|line| line.trim_start_matches("# "))
        .filter(is_setting)
        .collect();
    let shown = Settings { presets: Default::default(), ..settings(&live.join("\n")) };
    assert_eq!(to_toml(&shown), to_toml(&Settings::default()));
    for (key, _) in to_toml(&shown).lines().filter_map(|line| line.split_once(" = ")) {
        assert!(
            live.iter().any(|line| line.starts_with(&format!("{key} = "))),
            "{key} is not shown"
        );
    }
}

#[test]
fn saving_a_setting_keeps_comments_spelling_and_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    let config_paths = config_paths_in(folder.path());
    let file = config_paths.own_file().unwrap();
    fs::write(&file, "# mine\r\n[Display]\r\n# why\r\nTheme = dark  # for now\r\n# the end\r\n")
        .unwrap();
    config_paths.save(&Change { section: "display", key: "theme", word: "light".into() }).unwrap();
    let marks = Change { section: "rules", key: "question_marks", word: "true".into() };
    config_paths.save(&marks).unwrap();
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "# mine\r\n[Display]\r\n# why\r\nTheme = \"light\"  # for now\r\n# the end\r\n\r\n[rules]\r\nquestion_marks = true\r\n"
    );
    fs::write(folder.path().join("config.toml"), "# pescamines\n[rules]\nquestion_marks = false")
        .unwrap();
    assert_eq!(config_paths.save(&marks).unwrap_err().key.name(), "settings.overruled");
    fs::write(&file, "[broken").unwrap();
    assert!(config_paths.save(&marks).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "[broken");
}

/// The TOML examples of a page.
fn examples(page: &str) -> Vec<&str> {
    page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn the_docs_give_every_setting_at_its_default() {
    let &[defaults, presets, theme] = &examples(include_str!("../../../docs/configuration.md"))[..]
    else {
        panic!("an example is not tested")
    };
    assert_eq!(settings(defaults), Settings::default());
    for switch in SWITCHES {
        assert!(defaults.contains(&format!("\n{} = ", switch.key)), "{} is missing", switch.key);
    }
    assert_eq!(settings(presets).preset("lunch"), Ok(spec(24, 20, 90).into()));
    assert_eq!(Theme::parse("own", theme).unwrap().glyphs.flag, 'F');
    assert_eq!(settings(examples(include_str!("../../../README.md"))[0]).board, spec(24, 20, 90));
}

/// The first two columns of the table under `## Keys`.
fn table_of_keys(page: &str) -> Vec<[&str; 2]> {
    let section = page.split("## Keys").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| `"));
    rows.map(|row| [1, 2].map(|nth| row.split('|').nth(nth).unwrap())).collect()
}

#[test]
fn the_docs_give_the_keys_as_they_are_bound() {
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let manual = table_of_keys(include_str!("../../../docs/playing.md"));
    let bound: Vec<_> =
        BINDINGS.iter().map(|it| [it.default_keys.to_vec(), vec![it.name]]).collect();
    assert_eq!(manual.into_iter().map(|row| row.map(quoted)).collect::<Vec<_>>(), bound);

    let readme = table_of_keys(include_str!("../../../README.md"));
    assert!(readme.len() > 5);
    for [keys, words] in readme {
        for spelling in quoted(keys) {
            let name = bindings::name_of(Keymap::default().action(key(spelling)).unwrap())
                .replace('_', " ");
            // The config keeps the name "pick" for what the docs call "open".
            let name = name.replace("pick", "open");
            assert!(words.to_lowercase().contains(&name), "{spelling} is {name}, not{words}");
        }
    }
}
