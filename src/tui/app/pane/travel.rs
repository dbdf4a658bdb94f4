//! Where the cursor keys lead. They read only the view, so they give nothing away.

use super::nearest;
use crate::core::{Pos, Size, View};
use crate::files::config::{Action, Direction};

/// How many cells ahead a hop would rather go than one cell to the side.
const SIDE_WEIGHT: i32 = 2;

/// Where `action`, pressed `times` times, takes the cursor, if it is a move in a direction.
pub(super) fn destination(view: &View, from: Pos, action: Action, times: u16) -> Option<Pos> {
    match action {
        Action::Move(direction) => Some(walk(view.size(), from, direction, times)),
        Action::Edge(direction) => Some(walk(view.size(), from, direction, Size::MAX_SIDE)),
        Action::Jump(direction) => Some(hop_or_jump(view, from, direction, times)),
        _ => None,
    }
}

fn hop_or_jump(view: &View, from: Pos, direction: Direction, mut times: u16) -> Pos {
    let mut at = from;
    while times > 0
        && let Some(number) = hop(view, at, direction)
    {
        at = number;
        times -= 1;
    }
    // With no number ahead of here, there is none ahead of any cell further on.
    for _ in 0..times {
        at = jump(view, at, direction);
    }
    at
}

/// The nearest unfinished number that is at least as far ahead as it is to the side.
fn hop(view: &View, from: Pos, direction: Direction) -> Option<Pos> {
    let (step_down, step_right) = direction.step();
    let cost = |down: i32, right: i32| {
        let ahead = down * i32::from(step_down) + right * i32::from(step_right);
        let aside = if step_down == 0 { down.abs() } else { right.abs() };
        (ahead > 0 && aside <= ahead).then(|| ahead.pow(2) + (SIDE_WEIGHT * aside).pow(2))
    };
    nearest::number(view, from, cost, |pos| view.has_work(pos))
}

fn walk(size: Size, from: Pos, direction: Direction, steps: u16) -> Pos {
    let (down, right) = direction.step();
    let along = |start: u16, by: i16| i64::from(start) + i64::from(by) * i64::from(steps);
    size.nearest(along(from.row, down), along(from.col, right))
}

/// The first open cell after covered ones, or the first covered one after open ones, or the edge.
fn jump(view: &View, from: Pos, direction: Direction) -> Pos {
    let (down, right) = direction.step();
    let mut at = from;
    while let Some(next) = view.size().step(at, down, right) {
        at = next;
        if view.cell(at).is_covered() != view.cell(from).is_covered() {
            break;
        }
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Minefield;
    use crate::core::tests::{layout, picture};

    fn field() -> Minefield {
        let field = Minefield::new(layout(&["..*......*..", "..*......*.."])).pick(Pos::new(0, 5));
        assert_eq!(picture(field.view()), ["###2    2###", "###2    2###"]);
        field
    }

    #[test]
    fn with_no_number_to_hop_to_jumps_land_where_covered_and_open_cells_meet() {
        let jump = Action::Jump(Direction::Right);
        let done = field().flag_around(Pos::new(0, 3)).flag_around(Pos::new(0, 8));
        let cols =
            [1, 2, 3, 4].map(|n| destination(done.view(), Pos::new(0, 0), jump, n).unwrap().col);
        assert_eq!(cols, [3, 9, 11, 11]);
    }

    #[test]
    fn hops_land_on_unfinished_numbers_until_there_are_none_ahead() {
        let jump = Action::Jump(Direction::Right);
        let cols =
            [1, 2, 3, 4].map(|n| destination(field().view(), Pos::new(0, 0), jump, n).unwrap().col);
        assert_eq!(cols, [3, 8, 9, 11]);
    }
}
