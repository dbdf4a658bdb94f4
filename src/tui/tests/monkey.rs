use super::*;
use crate::core::tests::spec;
use crate::deal::SeededRng;
use crate::files::config::tests::settings;

const KEYS: &str = "←→↑↓←→↑↓↓↓    \n\n\tffHJKL0123459,g⌫⌦nrctouvvypmbeizx⎋⎋?é";
const WINDOWS: [(u16, u16); 10] = [
    (1, 1),
    (0, 0),
    (29, 40),
    (30, 12),
    (31, 13),
    (480, 12),
    (30, 154),
    (60, 20),
    (80, 24),
    (80, 24),
];

fn any<T: Copy>(rng: &mut SeededRng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

#[test]
fn random_keys_clicks_and_resizes_never_panic() {
    let keys: Vec<char> = KEYS.chars().collect();
    let mut games_ended = 0;
    for seed in 0..40 {
        let mut rng = SeededRng::new(seed);
        let board = any(
            &mut rng,
            &[spec(2, 1, 1), spec(1, 70, 9), spec(130, 40, 700), Spec::BEGINNER, Spec::EXPERT],
        );
        let theme = any(&mut rng, &crate::files::config::Theme::NAMES);
        let config =
            format!("[display]\ntheme = '{theme}'\n[rules]\nquestion_marks = {}", seed % 2 == 0);
        let mut player =
            Player::new(settings(&config), Game::undealt(DealPlan::ordinary(board, seed), false));
        let mut window = (80, 24);
        for step in 0..500 {
            let was_over = player.game().is_over();
            match rng.below(20) {
                _ if step == 495 => player.frontend.resize(480, 154),
                0 => {
                    window = any(&mut rng, &WINDOWS);
                    player.frontend.resize(window.0, window.1);
                }
                1..6 => {
                    let button = any(
                        &mut rng,
                        &[
                            MouseButton::Left,
                            MouseButton::Left,
                            MouseButton::Right,
                            MouseButton::Middle,
                        ],
                    );
                    let mut along = |side: u16| rng.below(usize::from(side) + 3) as u16;
                    let places = [(along(window.0), along(window.1)), (u16::MAX, u16::MAX)];
                    let between = [
                        MouseEventKind::Drag(button),
                        MouseEventKind::ScrollDown,
                        MouseEventKind::ScrollLeft,
                        MouseEventKind::Moved,
                    ];
                    player.mouse(MouseEventKind::Down(button), places[0]);
                    player.mouse(any(&mut rng, &between), any(&mut rng, &places));
                    player
                        .mouse(MouseEventKind::Up(button), places[usize::from(rng.below(9) == 0)]);
                }
                _ => {
                    player.wait(rng.below(900) as u64).keys(&any(&mut rng, &keys).to_string());
                }
            }
            games_ended += usize::from(!was_over && player.game().is_over());
            assert!(player.game().size().contains(player.app().play().scene().viewport.cursor));
        }
    }
    assert!(games_ended > 20, "the monkey reached the end of only {games_ended} games");
}
