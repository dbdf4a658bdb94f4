mod brute_force;
pub(crate) mod cut;
mod made;
mod patch;
mod patterns_page;
mod toss_starts;
mod tricks;

use super::pattern_named;
use crate::learn::drill;
use crate::message::Arg;
use crate::solver::Pattern;

#[test]
fn a_name_is_taken_in_any_case_and_an_unknown_one_gets_the_nearest() {
    for pattern in Pattern::all() {
        let typed = format!(" {} ", pattern.name().to_uppercase().replace('-', " - "));
        assert_eq!(pattern_named(&typed), Ok(pattern));
    }
    for (typed, nearest) in [
        ("121", "1-2-1"),
        ("1221", "1-2-2-1"),
        ("1-3-1", "1-3-1 corner"),
        ("counting", "Mine counting"),
        ("combinaton", "Combinations"),
        ("50-50", "50/50 pair"),
        ("tpattern", "T-pattern"),
    ] {
        let args = pattern_named(typed).unwrap_err().args;
        assert!(args.contains(&("nearest", Arg::Text(nearest.into()))), "{args:?}");
    }
    assert!(pattern_named("").is_err() && pattern_named(&"é".repeat(9999)).is_err());
}

#[test]
fn a_turned_drill_is_another_position_with_the_same_logic() {
    for pattern in Pattern::all() {
        let drill = drill::make(pattern, 1).unwrap();
        assert_eq!(drill.turned(0), drill);
        for symmetry in 1..8 {
            let turned = drill.turned(symmetry);
            assert_ne!(turned.view(), drill.view());
            assert_eq!(turned.answers().len(), drill.answers().len());
            assert_eq!(turned.pattern(), Some(pattern));
            assert_eq!(drill::from_text(&drill::to_text(&turned)).as_ref(), Some(&turned));
            brute_force::check(&turned);
        }
    }
}

#[test]
fn the_first_form_of_text_keeps_opening() {
    let drill = drill::from_text("1;1-1;pair;tr;3;HHHHH/112HH/001HH;10 11;").unwrap();
    assert_eq!((drill.pattern(), drill.safe().len()), (Some(Pattern::OneOne), 1));
    assert!(drill.cut().top && drill.cut().right && !drill.cut().left);
    let toss = drill::from_text("1;50/50 pair;;;1;HH/11;00 01;00 01").unwrap();
    assert_eq!(toss.answers().len(), 2);
}

#[test]
fn a_stored_fifty_fifty_accepts_the_cells_that_are_nearly_as_good() {
    let drill = drill::from_text("1;50/50 pair;;;17;1F2F3HHHHH/1123FHHHHH/0002FFFF4F/11113F43F2/1F10111222/11101111F1/00001F1111;05 15;05 15").unwrap();
    let guesses = brute_force::guesses(&drill);
    let most = guesses.iter().map(|guess| guess.2).max().unwrap();
    assert!(drill.answers().len() > drill.best_guesses.len());
    for (at, _, wins) in guesses {
        assert!(drill.answers().contains(&at) || 5 * wins <= 4 * most, "{at:?}");
    }
}

#[test]
fn a_stored_label_is_not_believed_and_does_not_lose_the_drill() {
    for label in ["T1;pair", "1-1;count", "A name of the future;", ";"] {
        let text = format!("1;{label};tr;3;HHHHH/112HH/001HH;10 11;");
        let drill = drill::from_text(&text).unwrap();
        assert_eq!(drill.pattern(), Some(Pattern::OneOne), "{label}");
        assert_eq!(drill::to_text(&drill), text, "the store knows a card by its text");
        brute_force::check(&drill);
    }
}

#[test]
fn damaged_text_gives_no_drill_or_one_that_calls_safe_only_what_is() {
    let mut refused = 0;
    let patterns = [Pattern::OneTwoOneReduced, Pattern::Combinations, Pattern::TossPair];
    for drill in
        patterns.map(|pattern| drill::make(pattern, 2)).into_iter().chain([drill::make_patch(2)])
    {
        let text = drill::to_text(&drill.unwrap());
        for place in 0..text.len() {
            for damage in ["", "0", "2", "8", "f", "F", "H", ";", "/", " ", "é"] {
                let damaged = format!("{}{damage}{}", &text[..place], &text[place + 1..]);
                let Some(drill) = drill::from_text(&damaged) else {
                    refused += 1;
                    continue;
                };
                drill.turned(5).proof(None);
                let odds = crate::solver::analyse(drill.view());
                let is_safe = |&at| odds.as_ref().is_ok_and(|odds| odds.chance(at) == Some(0.0));
                assert!(drill.safe().iter().all(is_safe), "{damaged}");
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}
