//! What must hold of every parser on any bytes, for the property tests and the fuzzer.

use super::{Board, Replay, code, position, write_evf};
use crate::core::Cell;
use crate::files::user_files;
use crate::solver;

/// Larger boards are only parsed, to keep each run quick.
const SMALL: usize = 600;

/// Gives `file` to every parser, and panics if what one of them accepts is unsound.
pub fn exercise_parsers(file: &[u8]) {
    for board in ["", "mbf"].into_iter().filter_map(|extension| Board::read(extension, file).ok()) {
        assert_eq!(board.layout.mines().count(), board.layout.spec().mines());
        if board.layout.size().cells() <= SMALL {
            assert_eq!(code::write(&board).and_then(|code| code::read(&code)), Ok(board));
        }
    }
    let view =
        position::read(&user_files::decode(file)).ok().filter(|view| view.size().cells() <= SMALL);
    if let Some((view, Ok(analysis))) = view.as_ref().map(|view| (view, solver::analyse(view))) {
        let mines: f64 = view.size().positions().filter_map(|pos| analysis.chance(pos)).sum();
        assert!(!analysis.is_exact() || (mines - view.spec().mines() as f64).abs() < 1e-6);
        assert!(solver::best_guess(&analysis).is_none_or(|guess| view.cell(guess.at).is_covered()));
    }
    let replays = Replay::read_all("", file).unwrap_or_default();
    for replay in replays.into_iter().filter(|replay| replay.game.size().cells() <= SMALL) {
        assert!(replay.player.iter().all(|name| name.chars().all(user_files::is_inert)));
        if let Ok(exported) = write_evf(&replay) {
            let (ours, copy) =
                (replay.game, Replay::read("evf", &exported).expect("we read what we write").game);
            let unmarked = |cell: Cell| if cell.is_unflagged() { Cell::BARE } else { cell };
            assert!(
                ours.size()
                    .positions()
                    .all(|pos| unmarked(ours.view().cell(pos)) == copy.view().cell(pos))
            );
            assert_eq!(ours.elapsed_ms(), copy.elapsed_ms());
        }
    }
}
