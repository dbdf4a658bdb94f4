//! Where the cursor keys lead. They read only the view, so they give nothing away.

use crate::config::{Action, Direction};
use crate::core::{Pos, Size, View};

pub(super) fn moves_cursor(action: Action) -> bool {
    matches!(
        action,
        Action::Move(_)
            | Action::Jump(_)
            | Action::Edge(_)
            | Action::NextNumber
            | Action::PreviousNumber
    )
}

/// Where `action`, pressed `times` times, takes the cursor; `None` if it leads nowhere.
pub(super) fn destination(view: &View, from: Pos, action: Action, times: u16) -> Option<Pos> {
    let size = view.size();
    let (here, cells) = (size.index(from), size.cells());
    match action {
        Action::Move(direction) => Some(walk(size, from, direction, times)),
        Action::Edge(direction) => Some(walk(size, from, direction, Size::MAX_SIDE)),
        Action::Jump(direction) => Some((0..times).fold(from, |at, _| jump(view, at, direction))),
        Action::NextNumber => nth_unfinished(view, (here + 1..cells).chain(0..=here), times),
        Action::PreviousNumber => nth_unfinished(view, (here..cells).chain(0..here).rev(), times),
        _ => None,
    }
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

/// The `nth` number in `order` that has unmarked covered neighbours, going round again if need be.
fn nth_unfinished(view: &View, order: impl Iterator<Item = usize>, nth: u16) -> Option<Pos> {
    let is_unfinished = |&pos: &Pos| view.has_work(pos);
    let found: Vec<Pos> =
        order.map(|index| view.size().pos(index)).filter(is_unfinished).take(nth.into()).collect();
    found.get(usize::from(nth - 1).checked_rem(found.len())?).copied()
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
    fn jumps_land_where_covered_and_open_cells_meet() {
        let jump = Action::Jump(Direction::Right);
        let cols =
            [1, 2, 3, 4].map(|n| destination(field().view(), Pos::new(0, 0), jump, n).unwrap().col);
        assert_eq!(cols, [3, 9, 11, 11]);
    }

    #[test]
    fn tab_goes_round_the_numbers_that_still_have_work() {
        let field = field().flag_around(Pos::new(0, 8));
        let go = |action, times| destination(field.view(), Pos::new(0, 5), action, times);
        assert_eq!(go(Action::NextNumber, 1), Some(Pos::new(1, 3)));
        assert_eq!(go(Action::NextNumber, 2), Some(Pos::new(0, 3)));
        assert_eq!(go(Action::NextNumber, 3), Some(Pos::new(1, 3)));
        assert_eq!(go(Action::PreviousNumber, 1), Some(Pos::new(0, 3)));
        let done = field.flag_around(Pos::new(0, 3));
        assert_eq!(destination(done.view(), Pos::new(0, 5), Action::NextNumber, 1), None);
    }
}
