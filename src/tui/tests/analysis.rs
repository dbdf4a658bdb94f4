//! The analysis board.

use super::*;
use crate::deal::SeededRng;
use crate::files::formats::position;
use crate::tui::app::Emphasis;
use crate::tui::app::screens::analysis::AnalysisBoard;

const PATTERN: &str = "5x3x2\nHHHHH\n12110\n00000\n";
const GUESS: &str = "4x3x3\n1HHH\nHHHH\nHH2H\n";

impl Player {
    fn analysing(text: &str) -> Self {
        let mut player = Self::on(&SMALL);
        player.send(Event::Paste(text.into()));
        player
    }

    fn analysis(&self) -> &AnalysisBoard {
        match self.app().screen() {
            Screen::Analysis(board) => board,
            other => panic!("not the analysis board: {other:?}"),
        }
    }

    /// The position on the analysis board, with a space between its lines.
    fn position(&self) -> String {
        position::write(self.analysis().view()).trim().replace('\n', " ")
    }

    fn lit(&self, how: Emphasis) -> Vec<(u16, u16)> {
        let cells = self.analysis().scene().emphasis.into_iter().filter(|cell| cell.1 == how);
        cells.map(|(pos, _)| (pos.row + 1, pos.col + 1)).collect()
    }

    /// Lets time pass, and runs the work that was waiting for that.
    fn pause(&mut self) -> &mut Self {
        self.wait(1000).send(Event::FocusGained)
    }
}

#[test]
fn a_position_is_typed_a_row_at_a_time_on_an_empty_board_of_any_size() {
    let mut player = Player::on(&SMALL);
    player.keys("m").click_on("Other boards").click_on("Analyse a position").keys("3\n5\n3\n");
    player.sees("Type the numbers").keys("f \n12119⌫1100000");
    assert_eq!(player.position(), "5x3x3 FHHHH 12111 00000");
    player.keys("r");
    assert_eq!(player.position(), "5x3x3 HHHHH HHHHH HHHHH");
    player.keys("uun\n\n⌫\n").sees("no mine total");
    assert_eq!(player.position(), "5x3 FHHHH 12111 0000H");
    player.keys("n↑2\n9\n").sees("9 mines do not fit").keys("⌫1\n");
    assert_eq!(player.position(), "2x3x1 FH 12 00");
    player.keys("⎋").sees("this position is not kept").keys("⎋").sees("Analyse this game");
}

#[test]
fn the_mouse_selects_turns_flags_and_paints_cells() {
    let mut player = Player::analysing(GUESS);
    let [first, second, third] = [2, 3, 4].map(|col| player.place(1, col));
    player.click(MouseButton::Left, first);
    assert_eq!(player.position(), "4x3x3 1HHH HHHH HH2H");
    player.click(MouseButton::Left, first).mouse(MouseEventKind::ScrollUp, first);
    player.mouse(MouseEventKind::Down(MouseButton::Left), first);
    for place in [second, third] {
        player.mouse(MouseEventKind::Drag(MouseButton::Left), place);
    }
    player.mouse(MouseEventKind::Up(MouseButton::Left), third);
    assert_eq!(player.position(), "4x3x3 1111 HHHH HH2H");
    player.keys("u").click(MouseButton::Right, third);
    assert_eq!(player.position(), "4x3x3 11HF HHHH HH2H");
}

#[test]
fn an_impossible_position_lights_its_conflict_and_stays_editable() {
    let mut player = Player::analysing(PATTERN);
    player.at(2, 2, "3").sees("the lit numbers cannot all be true");
    let lit = player.lit(Emphasis::Mine);
    // The 3 needs all its cells, which is too many for the 1 on either side.
    assert!(lit == [(2, 1), (2, 2)] || lit == [(2, 2), (2, 3)], "{lit:?}");
    player.keys("c").sees("Mend it first").keys("u").sees("Proved safe");
    assert_eq!(player.lit(Emphasis::Mine), []);
}

#[test]
fn the_cell_under_the_cursor_has_its_proof() {
    let mut player = Player::analysing(PATTERN);
    player.sees("This cell is a mine.").keys("\t").sees("This cell is safe.");
    assert!(!player.lit(Emphasis::Focus).is_empty());
    player.keys("t").sees("Look at");
    while player.analysis().has_more_explanation() {
        player.keys("t");
    }
    assert!(player.lit(Emphasis::Safe).contains(&(1, 2)));
    player.keys("⎋").sees("This cell is safe.");
}

#[test]
fn with_nothing_safe_the_best_guesses_are_listed() {
    let mut player = Player::analysing(GUESS);
    player.sees("Comparing the guesses").pause().fits();
    insta::assert_snapshot!(player.screen());
    let second = player.analysis().guesses()[1].at;
    player.keys("\t\t");
    assert_eq!(player.analysis().scene().viewport.cursor, second);
    player.frontend.resize(40, 14);
    player.sees("chance to win");
}

#[test]
fn an_estimate_narrows_with_time() {
    let mut player = Player::analysing(&format!("7x7x12\n1{}", "HHHHHHH\n".repeat(7).split_off(1)));
    let mut width =
        || player.pause().analysis().guesses()[0].interval.map(|[low, high]| high - low).unwrap();
    let widths = [(); 4].map(|()| width());
    assert!(widths[3] < widths[0], "{widths:?}");
}

#[test]
fn no_key_waits_for_the_solver() {
    let mut player = Player::analysing(PATTERN);
    player.holds_jobs = true;
    player.keys("111").sees("Thinking");
    assert!(player.position().starts_with("5x3x2 111HH"));
    assert!(player.jobs.len() == 3 && player.jobs.iter().all(|job| !job.is_awaited));
}

#[test]
fn a_position_is_copied_as_text_and_as_a_link_and_played_on() {
    let mut player = Player::analysing(GUESS);
    assert_eq!(player.keys("y").clipboard, GUESS);
    let link = player.keys("y").clipboard.clone();
    assert!(link.starts_with("https://") && position::read(&link) == position::read(GUESS));
    player.keys("→fc");
    assert_eq!(position::write(player.game().view()), GUESS.replacen('H', "F", 1));
    assert!(player.game().is_assisted() && player.game().is_under_way());
}

#[test]
fn analysing_a_game_makes_it_assisted_unless_it_is_lost() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.keys(" =").sees("this game is assisted");
    assert!(!player.game().is_assisted());
    assert!(player.keys("=").game().is_assisted());
    assert_eq!(player.analysis().view(), player.game().view());

    let mut player = Player::dealt(Spec::EXPERT);
    player.keys(" m").click_on("Other boards").click_on("Analyse this game");
    assert!(player.game().is_assisted() && player.analysis().view() == player.game().view());

    let mut player = Player::on(&SMALL);
    let before = player.at(1, 1, " ").game().view().clone();
    player.at(1, 6, " =").sees("This cell is a mine.");
    assert!(!player.game().is_assisted() && *player.analysis().view() == before);
}

#[test]
fn a_paste_with_a_typo_says_where_it_is() {
    Player::on(&SMALL).send(Event::Paste("3x2x1\n1HH\nHH".into())).sees("No position: on line 3");
}

#[test]
fn random_edits_clicks_and_windows_never_panic() {
    let keys = Vec::from_iter("←→↑↓ 00112389f\n\t⌫⌦uuutttyonnrg?HL".chars());
    let windows = [(30, 12), (40, 14), (31, 20), (80, 24), (200, 60), (5, 5)];
    for seed in 0..4 {
        let (mut player, mut rng) = (Player::analysing(GUESS), SeededRng::new(seed));
        for _ in 0..300 {
            let place = (rng.below(80) as u16, rng.below(24) as u16);
            match rng.below(12) {
                0 => {
                    let (cols, rows) = windows[rng.below(windows.len())];
                    player.frontend.resize(cols, rows);
                }
                1 => _ = player.send(Event::Paste([PATTERN, GUESS, "HH\n12"][rng.below(3)].into())),
                2 => _ = player.mouse(MouseEventKind::Down(MouseButton::Left), place),
                3 => _ = player.mouse(MouseEventKind::Drag(MouseButton::Left), place),
                4 => _ = player.click(MouseButton::Right, place),
                _ => _ = player.keys(&keys[rng.below(keys.len())].to_string()),
            }
            if let Screen::Analysis(board) = player.app().screen() {
                assert!(board.view().size().contains(board.scene().viewport.cursor));
                if board.view().covered() < 12 {
                    player.pause();
                }
            }
        }
    }
}
