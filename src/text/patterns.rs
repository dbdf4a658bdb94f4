//! The patterns, in plain words.

use crate::message::{Arg, Label, Message, label, msg};
use crate::solver::{Pattern, ProofStep};

/// The name that players are shown. One that is only a code is the same in every language.
pub(crate) fn name(pattern: Pattern) -> Arg {
    match pattern {
        Pattern::OneThreeOneCorner => label!("pattern_name.one_three_one_corner").into(),
        Pattern::TwoTwoTwoCorner => label!("pattern_name.two_two_two_corner").into(),
        Pattern::TShape => label!("pattern_name.t_shape").into(),
        Pattern::DependencyChain => label!("pattern_name.dependency_chain").into(),
        Pattern::MineCounting => label!("pattern_name.mine_counting").into(),
        Pattern::Combinations => label!("pattern_name.combinations").into(),
        Pattern::TossPair => label!("pattern_name.toss_pair").into(),
        Pattern::TossSquare => label!("pattern_name.toss_square").into(),
        Pattern::TossChain => label!("pattern_name.toss_chain").into(),
        code => code.name().into(),
    }
}

/// A pattern's name with its description, as an item of a list.
pub(crate) fn described(pattern: Pattern) -> Message {
    msg!("patterns.item", name = name(pattern), description = description(pattern))
}

/// One step of a proof in a line: its name, or else its rung, and the first cell that it proves.
pub(crate) fn step(step: &ProofStep) -> Message {
    let name = step.pattern.map_or_else(|| step.rung.name().into(), name);
    match step.safe.first() {
        Some(&place) => msg!("patterns.proves_safe", name = name, place = place),
        None => msg!("patterns.proves_mine", name = name, place = step.mines[0]),
    }
}

/// What a pattern is, as a phrase to put beside its name.
pub(crate) fn description(pattern: Pattern) -> Label {
    match pattern {
        Pattern::B1 => label!("pattern.b1"),
        Pattern::B2 => label!("pattern.b2"),
        Pattern::OneOne => label!("pattern.one_one"),
        Pattern::OneOnePlus => label!("pattern.one_one_plus"),
        Pattern::OneTwo => label!("pattern.one_two"),
        Pattern::OneTwoPlus => label!("pattern.one_two_plus"),
        Pattern::OneTwoC => label!("pattern.one_two_c"),
        Pattern::OneTwoCPlus => label!("pattern.one_two_c_plus"),
        Pattern::OneTwoOne => label!("pattern.one_two_one"),
        Pattern::OneTwoTwoOne => label!("pattern.one_two_two_one"),
        Pattern::OneOneReduced => label!("pattern.one_one_reduced"),
        Pattern::OneTwoReduced => label!("pattern.one_two_reduced"),
        Pattern::OneTwoOneReduced => label!("pattern.one_two_one_reduced"),
        Pattern::H1 => label!("pattern.h1"),
        Pattern::H2 => label!("pattern.h2"),
        Pattern::H3 => label!("pattern.h3"),
        Pattern::T1 => label!("pattern.t1"),
        Pattern::T2 => label!("pattern.t2"),
        Pattern::T3 => label!("pattern.t3"),
        Pattern::T4 => label!("pattern.t4"),
        Pattern::T5 => label!("pattern.t5"),
        Pattern::OneThreeOneCorner => label!("pattern.one_three_one_corner"),
        Pattern::TwoTwoTwoCorner => label!("pattern.two_two_two_corner"),
        Pattern::BetweenTwo => label!("pattern.between_two"),
        Pattern::TShape => label!("pattern.t_shape"),
        Pattern::DependencyChain => label!("pattern.dependency_chain"),
        Pattern::MineCounting => label!("pattern.mine_counting"),
        Pattern::Combinations => label!("pattern.combinations"),
        Pattern::TossPair => label!("pattern.toss_pair"),
        Pattern::TossSquare => label!("pattern.toss_square"),
        Pattern::TossChain => label!("pattern.toss_chain"),
    }
}
