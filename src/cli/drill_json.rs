//! `drill --json`: a line for each drill.

use std::io::Write;

use serde::Serialize;

use super::Failure;
use super::output::{self, ClickJson, json_pos};
use crate::core::Pos;
use crate::learn::drill;
use crate::learn::drill::{Drill, Sides};
use crate::learn::practice::{Skill, seeded_series};
use crate::solver::{Pattern, Rung};

#[derive(Serialize)]
struct DrillJson {
    pattern: Option<&'static str>,
    logic: Option<&'static str>,
    position: String,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    task: &'static str,
    answers: Vec<[u16; 2]>,
    cut: Vec<&'static str>,
    /// For a patch, the fewest clicks that clear it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<ClickJson>,
}

impl DrillJson {
    fn new(drill: &Drill) -> Self {
        let cells = |cells: &[Pos]| cells.iter().copied().map(json_pos).collect();
        let (size, mines) = (drill.view().size(), drill.view().spec().mines());
        let Sides { top, bottom, left, right } = drill.cut();
        let sides = [(top, "top"), (bottom, "bottom"), (left, "left"), (right, "right")];
        Self {
            pattern: drill.pattern().map(Pattern::name),
            logic: drill.rung().map(Rung::name),
            position: format!(
                "{}x{}x{mines}\n{}\n",
                size.cols(),
                size.rows(),
                drill::rows(drill).join("\n")
            ),
            safe: cells(drill.safe()),
            mines: cells(drill.mines()),
            task: drill.task().name(),
            answers: cells(drill.answers()),
            cut: sides.iter().filter(|side| side.0).map(|side| side.1).collect(),
            moves: drill.best_play().moves().into_iter().map(ClickJson::from).collect(),
        }
    }
}

pub(super) fn print(skill: Option<Skill>, count: usize, seed: u64) -> Result<(), Failure> {
    let mut out = output::stdout();
    for drill in seeded_series(skill, seed).take(count).filter_map(|(skill, seed)| skill.make(seed))
    {
        output::json(&mut out, &DrillJson::new(&drill))?;
        out.flush()?;
    }
    Ok(())
}
