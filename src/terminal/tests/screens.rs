use insta::assert_snapshot;

use super::*;
use crate::config::tests::settings;
use crate::core::tests::spec;

#[test]
fn beginner() {
    assert_snapshot!(Player::dealt(Spec::BEGINNER).keys(" \tf").wait(42_000).screen());
}

#[test]
fn expert_fits_whole() {
    assert_snapshot!(Player::dealt(Spec::EXPERT).keys(" →→→f").screen());
}

#[test]
fn scrolling() {
    assert_snapshot!(Player::dealt(spec(120, 50, 900)).keys(" ").screen());
}

#[test]
fn lost_in_classic() {
    let mut player = Player::new(settings("[display]\ntheme = 'classic'"), game(&SMALL));
    assert_snapshot!(player.at(1, 1, " ").wait(2500).at(2, 6, "f").at(1, 5, " ").screen());
}

#[test]
fn menu() {
    let mut player = Player::new(settings("[presets.lunch]\nrows = 20"), game(&SMALL));
    assert_snapshot!(player.keys("m↓").screen());
}

#[test]
fn help() {
    assert_snapshot!(Player::on(&SMALL).keys("?").screen());
}
