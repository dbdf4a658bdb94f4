//! The shared line, from `y` to a friend's game.

use super::*;
use crate::files::formats::SharedBoard;
use crate::game::{MoveKind, MoveOptions, Origin, Session};
use crate::text::Catalogue;

/// Wins the game in `ms`.
pub(super) fn win(player: &mut Player, ms: u64) -> &mut Player {
    let layout = player.game().field().unwrap().layout().clone();
    let start = player.game().origin.start.unwrap_or(Pos::new(0, 0));
    player.at(start.row + 1, start.col + 1, " ").wait(ms);
    for pos in layout.size().positions() {
        if !layout.is_mine(pos) && player.game().view().cell(pos).is_unflagged() {
            player.at(pos.row + 1, pos.col + 1, " ");
        }
    }
    assert!(player.game().is_won());
    player
}

pub(super) fn line_of_a_win(language: &str) -> String {
    win(&mut Player::speaking(language, game(&SMALL)), 12_345).keys("y").clipboard.clone()
}

/// The time of the win that `text` shares, and whether it had any aid.
fn time_in(text: &str) -> Option<(u64, bool)> {
    let shared = SharedBoard::read("", text.as_bytes()).unwrap_or_else(|_| panic!("{text}"));
    assert_eq!(&shared.board.layout, game(&SMALL).field().unwrap().layout());
    shared.rival.filter(|rival| rival.is_won).map(|rival| (rival.time_ms, rival.is_aided))
}

fn playing(line: &str) -> Player {
    let mut friend = Player::dealt(Spec::BEGINNER);
    friend.send(Event::Paste(line.to_owned())).sees("Time to beat: 12.34 s");
    friend.keys("\n").sees("Time to beat: 12.34 s");
    friend
}

#[test]
fn the_line_is_read_in_every_language_however_it_is_wrapped_or_quoted() {
    let expected = Some((12_340, false));
    for language in ["en", "ca", "es"] {
        let line = line_of_a_win(language);
        let slower =
            win(&mut Player::speaking(language, game(&SMALL)), 12_999).keys("y").clipboard.clone();
        assert!(line.contains("7x4") && line.contains("pescamines race vs"), "{line}");
        let mut texts = vec![
            format!("[10:41] Núria: “{line}” beat that (if you can)"),
            format!("```\n{line}\n```"),
            format!("*{}*", line.replace(' ', "\u{a0}")),
            format!("> {slower}\n{line}"),
        ];
        let characters: Vec<char> = line.chars().collect();
        for width in 5..=characters.len() {
            let rows: Vec<String> = characters.chunks(width).map(String::from_iter).collect();
            texts.push(format!("> {}\r\nyour turn", rows.join("\r\n> ")));
        }
        for text in texts {
            assert_eq!(time_in(&text), expected, "{text}");
        }
    }
}

#[test]
fn a_loss_gives_no_time_to_beat_and_a_known_board_is_owned_up_to() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, game(&SMALL));
        let lost = player.at(1, 1, " ").wait(2000).at(1, 6, " y").clipboard.clone();
        assert_eq!(time_in(&lost), None);
        let mut player = Player::speaking(language, player.game().again().unwrap());
        let known = &win(&mut player, 3000).keys("y").clipboard;
        assert_eq!(time_in(known), Some((3000, true)));
    }
}

#[test]
fn help_is_owned_up_to() {
    let mut player = Player::on(&SMALL);
    player.at(1, 1, " tt").wait(1000).at(1, 6, " y").sees("lost after 1.00 s").sees("(with help)");
}

#[test]
fn the_end_says_whether_the_time_was_beaten() {
    let line = line_of_a_win("en");
    win(&mut playing(&line), 10_000).sees("You beat 12.34 s by 2.34 s.");
    win(&mut playing(&line), 12_349).sees("You matched 12.34 s");
    win(&mut playing(&line), 13_000).sees("You missed 12.34 s by 0.66 s.");
    let mut loser = playing(&line);
    loser.at(1, 1, " ").at(1, 6, " ").sees("12.34 s stands").keys("r").sees("Time to beat");
}

#[test]
fn the_line_can_be_typed() {
    let mut friend = Player::dealt(Spec::BEGINNER);
    friend.menu(&["Other boards", "a code"]).keys(&line_of_a_win("ca")).keys("\n");
    assert_eq!(friend.game().rival.as_ref().map(|rival| rival.time_ms), Some(12_340));
}

#[test]
fn a_line_of_release_1_1_is_raced_at_an_even_pace() {
    let code = line_of_a_win("en").rsplit(' ').next().unwrap().to_owned();
    let line = format!(
        "Pescamines: Custom · 7x4, 3 mines, 2026-12-25, won in 12.34 s, 0.41 3BV/s. {code}"
    );
    assert_eq!(time_in(&line), Some((12_340, false)));
    assert_eq!(time_in(&line.replace("3BV/s", "3BV/s (with help)")), Some((12_340, true)));
    win(&mut playing(&line), 10_000).sees("You beat 12.34 s by 2.34 s.");
}

#[test]
fn any_damage_to_the_pace_or_the_code_is_refused() {
    let line = line_of_a_win("en");
    let first = line.find(" vs").unwrap() + 1;
    for at in (first..line.len()).filter(|&at| &line[at..=at] != " ") {
        let other = if &line[at..=at] == "7" { "8" } else { "7" };
        for change in [other, ""] {
            let damaged = format!("{}{change}{}", &line[..at], &line[at + 1..]);
            assert!(SharedBoard::read("", damaged.as_bytes()).is_err(), "{damaged}");
        }
    }
    let mut friend = Player::dealt(Spec::BEGINNER);
    friend.send(Event::Paste(line.replace(" vs", " vs7"))).sees("this line is damaged");
}

#[test]
fn an_expert_line_is_under_200_characters() {
    let daily = Game::daily(Spec::EXPERT, jiff::civil::date(2026, 12, 25)).unwrap();
    let mut quick = Session::new(Game::on(
        daily.layout().unwrap().clone(),
        Origin { start: daily.start(), ..Origin::default() },
    ));
    quick.make(
        MoveKind::Pick.on(daily.start().unwrap()),
        MoveOptions { quick: true, ..MoveOptions::default() },
    );
    for (mut game, wins) in [
        (daily.clone(), true),
        (daily.again().unwrap(), true),
        (quick.game().clone(), true),
        (daily.clone(), false),
    ] {
        game.play(MoveKind::Pick.on(daily.start().unwrap()));
        game.advance(987_650);
        let layout = daily.layout().unwrap();
        for at in layout.size().positions().filter(|&at| layout.is_mine(at) != wins) {
            game.play(MoveKind::Pick.on(at));
        }
        for language in [Language::English, Language::Catalan, Language::Spanish] {
            let line = Catalogue::new(language).say(&crate::text::sharing::line(&game).unwrap());
            assert!(line.chars().count() < 200, "{line}");
        }
    }
}
