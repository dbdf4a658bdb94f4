use crate::home::Home;

#[test]
fn bad_flags_say_what_would_work() {
    let home = Home::new();
    home.run("--rows 0").fails(2, "cannot have 0 rows; use 1 to 4096");
    home.run("--rows 1000000000").fails(2, "use 1 to 4096");
    home.run("--rows -3").fails(2, "--rows: \"-3\" is not a whole number");
    home.run("--beginner --mines 81").fails(2, "81 mines do not fit a 9x9 board; use 1 to 80");
    home.run("--mines 0").fails(2, "use 1 to 80");
    home.run("-d nightmare").fails(2, "use one of: beginner, intermediate, expert");
    home.run("--expret").fails(2, "did you mean --expert?");
    home.run("--expert -d easy").fails(2, "cannot go with");
    home.run("--expert deal").fails(2, "a command's flags go after it");
    home.run("--\x1b[2J --lang es").fails(2, "no se esperaba");
    home.run("--rows").fails(2, "a value is missing for --rows");
    home.run("--lang ca --cols 5000").fails(2, "no pot tenir 5000 columnes");
    home.run("deal --start 10,1").fails(2, "rows go from 1 to 9");
    home.run("--theme neon").fails(2, "dark, auto, light, classic, contrast");
    home.run("--config none.toml").fails(2, "none.toml: no such file");
    home.run("--board none.txt").fails(1, "none.txt: no such file");
}

#[test]
fn a_broken_config_or_theme_names_its_line() {
    let home = Home::new();
    home.write("neon.toml", "[colours]\n\npage = 'mauve'");
    home.run("--theme neon.toml").fails(2, "neon.toml:3: \"mauve\" is not a colour");
    home.write("config.toml", "[board]\nmines = \x1b[2J");
    home.run("").fails(2, "config.toml:2: ");
}

#[test]
fn with_no_terminal_it_says_so() {
    Home::new().run("").fails(1, "use --plain");
}
