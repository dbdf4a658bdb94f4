//! The ladder of logic: the kinds of deduction, and the order in which they are tried.

/// A kind of deduction, easiest first. Each may use the cells that are already proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rung {
    /// One number alone.
    Single,
    /// Two numbers together.
    Pair,
    /// Any of the numbers together, without the mine total.
    Chain,
    /// The numbers and the mine total.
    Count,
}

impl Rung {
    pub(crate) const ALL: [Self; 4] = [Self::Single, Self::Pair, Self::Chain, Self::Count];

    /// Its name in JSON, which is the same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.name() == name)
    }

    fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// What came of trying one rung.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Attempt {
    /// The question is answered.
    Answered,
    /// It proved something that may let an easier rung go further.
    Progressed,
    /// Neither it nor an easier rung can prove any more.
    Stuck,
}

/// Tries the rungs up to `highest`, always the easiest that may prove something, until one answers.
/// Returns the hardest rung that was needed, or `None` if there is no answer.
pub(crate) fn climb<E>(
    highest: Rung,
    mut try_rung: impl FnMut(Rung) -> Result<Attempt, E>,
) -> Result<Option<Rung>, E> {
    let mut rung = Rung::Single;
    let mut hardest = Rung::Single;
    loop {
        hardest = hardest.max(rung);
        rung = match try_rung(rung)? {
            Attempt::Answered => return Ok(Some(hardest)),
            Attempt::Progressed => Rung::Single,
            Attempt::Stuck => match rung.above() {
                Some(above) if above <= highest => above,
                _ => return Ok(None),
            },
        };
    }
}
