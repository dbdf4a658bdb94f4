//! The shared line, from `y` to a friend's game.

use super::*;
use crate::files::formats::SharedBoard;
use crate::game::TimeToBeat;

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

fn line_of_a_win(language: &str) -> String {
    win(&mut Player::speaking(language, game(&SMALL)), 12_345).keys("y").clipboard.clone()
}

fn time_in(text: &str) -> Option<TimeToBeat> {
    let shared = SharedBoard::read("", text.as_bytes()).unwrap_or_else(|_| panic!("{text}"));
    assert_eq!(&shared.board.layout, game(&SMALL).field().unwrap().layout());
    shared.time_to_beat
}

fn playing(line: &str) -> Player {
    let mut friend = Player::dealt(Spec::BEGINNER);
    friend.send(Event::Paste(line.to_owned())).sees("Time to beat: 12.34 s");
    friend.keys("\n").sees("Time to beat: 12.34 s");
    friend
}

#[test]
fn the_line_is_read_in_every_language_however_it_is_wrapped_or_quoted() {
    let expected = Some(TimeToBeat { ms: 12_340, is_aided: false });
    for language in ["en", "ca", "es"] {
        let line = line_of_a_win(language);
        assert!(line.contains("7x4") && line.contains("2026-12-25"), "{line}");
        let mut texts = vec![
            format!("[10:41] Núria: “{line}” beat that (if you can)"),
            format!("```\n{line}\n```"),
            format!("*{}*", line.replace(' ', "\u{a0}")),
            format!("> {}\n{line}", line.replace("34 s", "99 s")),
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
        assert_eq!(time_in(known), Some(TimeToBeat { ms: 3000, is_aided: true }));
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
    assert_eq!(friend.game().time_to_beat.map(|time| time.ms), Some(12_340));
}
