//! What a click would hit on the frame that was drawn last.

use ratatui::layout::{Position, Rect};

use crate::core::Pos;
use crate::tui::app::Target;

/// Where a board's cells are on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellGrid {
    pub(super) area: Rect,
    pub(super) cell_width: u16,
    pub(super) cell_height: u16,
    /// The cell at the top left.
    pub(super) origin: Pos,
}

impl CellGrid {
    fn cell_at(self, point: Position) -> Option<Pos> {
        self.area.contains(point).then(|| {
            // A closing separator belongs to the last column.
            let last_col = self.area.width / self.cell_width - 1;
            let col = ((point.x - self.area.x) / self.cell_width).min(last_col);
            let row = (point.y - self.area.y) / self.cell_height;
            Pos::new(self.origin.row + row, self.origin.col + col)
        })
    }
}

#[derive(Debug, Default)]
pub(crate) struct HitMap {
    pub(super) board: Option<CellGrid>,
    /// Later ones lie on top.
    pub(super) regions: Vec<(Rect, Target)>,
}

impl HitMap {
    pub(crate) fn at(&self, x: u16, y: u16) -> Target {
        let point = Position::new(x, y);
        if let Some(pos) = self.board.and_then(|grid| grid.cell_at(point)) {
            return Target::Cell(pos);
        }
        let region = self.regions.iter().rfind(|region| region.0.contains(point));
        region.map_or(Target::Nothing, |region| region.1)
    }
}
