//! What a point of an argument says.

/// What a point says. A number's *need* is its value less the mines known or supposed around it,
/// and its *cells* are the covered neighbours of which nothing is yet known or supposed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// Nothing yet: the step with this index begins, and these are its numbers.
    Look { step: usize },
    /// Each of the numbers touches just as many covered cells as it shows.
    EachNeedsAll,
    /// The number needs no more mines.
    Full,
    /// The number has just as many cells as it needs mines.
    NeedsAll { need: usize },
    /// All the first number's cells are shaded, so they hold its `need`.
    Within { need: usize },
    /// The second number allows at `most` so many mines in the shaded cells, so the first needs
    /// all its other cells.
    AtMost { most: usize, need: usize },
    /// The first number puts `need` mines in the shaded cells, and the second needs no others.
    Filled { need: usize },
    /// The last two of three numbers allow at `most` so many mines in the shaded cells, so the first
    /// needs all its other cells.
    BothAtMost { most: [usize; 2], need: usize },
    /// The first of three numbers puts in the shaded cells all that the other two need.
    BothFilled { needs: [usize; 2] },
    /// The last two of three numbers put at `least` so many mines in the shaded cells, and the first
    /// needs no others.
    BothAtLeast { least: [usize; 2] },
    /// The first of three numbers allows at `most` so many mines in the shaded cells, so the other
    /// two need all their other cells.
    BothNeedOthers { most: usize },
    /// The numbers share no cell, and their `needs` add up to the mines that are `left`.
    GroupsTakeAll { needs: Vec<usize>, left: usize },
    /// The shaded cells hold at most the sum of `needs`, so the mines `left` fill all the others.
    GroupsLeaveRest { needs: Vec<usize>, left: usize },
    /// The point's one cell is supposed to be what the point says, until that is `Refuted`.
    Suppose,
    /// The latest supposition cannot be true.
    Impossible(Conflict),
    /// So its cell is the opposite.
    Refuted,
    /// Every way to meet the numbers agrees, but there are too many cases to go through.
    EveryWay { with_total: bool },
}

/// Why a supposition cannot be true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// The number touches more mines than it shows.
    TooMany { mines: usize },
    /// The number has fewer cells than it needs mines.
    TooFew { need: usize, cells: usize },
    /// The first number can get only `room` mines, as the second allows at `most` so many in the
    /// shaded cells.
    Pair { most: usize, need: usize, room: usize },
    /// More mines are placed than the board has.
    OverTotal,
    /// The numbers share no cell, and their `needs` add up to more than the mines `left`.
    GroupsNeedMore { needs: Vec<usize>, left: usize },
    /// The shaded cells hold at most the sum of `needs`. With the `others`, that is under `left`.
    GroupsHoldFewer { needs: Vec<usize>, others: usize, left: usize },
}
