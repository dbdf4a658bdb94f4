//! A loss is put down to the same cause by every command.

use crate::home::Home;

#[test]
fn a_poor_guess_is_a_mistake_though_it_was_forced() {
    let home = Home::new();
    let played = home.pipe("--plain --expert --seed 5", "board off\n9 16\n11 17\n").out;
    assert!(played.contains("A mistake: nothing was safe, but you risked 95%"), "{played}");
    assert!(home.run("games").ok().contains("lost: mistake"));
    assert!(home.run("review 1").ok().contains("Mistakes (!): 1. Forced guesses (?): 0."));
    let moves = &home.run("review 1 --json").json()[0]["moves"];
    assert_eq!((&moves[1]["verdict"], &moves[1]["poor"]), (&"forced".into(), &true.into()));
    assert_eq!(moves[0]["poor"], false);
}

#[test]
fn a_guess_far_from_a_safe_cell_on_a_huge_board_is_a_mistake() {
    let home = Home::new();
    let args = "--plain --rows 300 --cols 300 --mines 14000 --seed 1";
    let played = home.pipe(args, "board off\n290 290\n1 1\n").out;
    assert!(played.contains("A mistake: you risked 16% while row 2"));
    assert!(home.run("games").ok().contains("lost: mistake"));
    assert_eq!(home.run("review 1 --json").json()[0]["moves"][1]["verdict"], "needless");
}
