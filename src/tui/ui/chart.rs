//! Charts with labelled axes.

use ratatui::layout::{Alignment, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::area::row;
use super::canvas::Canvas;
use super::style::ink;
use crate::files::config::Colour;

/// A title, three lines of plot, an axis and its labels.
pub(super) const LEAST_LINES: u16 = 6;
/// A chart this high labels the middle of its vertical axis too.
const LINES_FOR_MIDDLE_LABEL: u16 = 9;

/// One chart, of any points.
pub(super) struct Plot {
    pub(super) title: Line<'static>,
    /// Drawn in order, each over those before.
    pub(super) layers: Vec<Layer>,
    pub(super) x: Scale,
    pub(super) y: Scale,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Points,
    Line,
    /// Points that stand out from the others.
    Stars,
    /// An upright line, from its first point to its last.
    Rule,
}

pub(super) struct Layer {
    pub(super) points: Vec<(f64, f64)>,
    pub(super) stroke: Stroke,
    pub(super) colour: Colour,
}

/// The values along an axis.
pub(super) struct Scale {
    pub(super) bounds: [f64; 2],
    /// For the low end, the middle and the high end.
    labels: [String; 3],
}

impl Scale {
    pub(super) fn new(low: f64, high: f64, label: impl Fn(f64) -> String) -> Self {
        // Equal values still need an axis of some length.
        let high = if high > low { high } else { low + 1.0 };
        Self { bounds: [low, high], labels: [low, low.midpoint(high), high].map(label) }
    }

    /// From the least of `values` to the greatest.
    pub(super) fn around(values: &[f64], label: impl Fn(f64) -> String) -> Self {
        let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
        Self::new(low, values.iter().copied().fold(low, f64::max), label)
    }

    fn axis(self, has_middle: bool, colour: Colour) -> Axis<'static> {
        let mut labels = Vec::from(self.labels);
        if !has_middle {
            labels.remove(1);
        }
        let labels = labels.into_iter().map(|label| Line::styled(label, ink(colour)));
        let axis = Axis::default().bounds(self.bounds).labels(labels).style(ink(colour));
        axis.labels_alignment(Alignment::Right)
    }
}

impl Plot {
    pub(super) fn draw(self, canvas: &mut Canvas<'_>, area: Rect) {
        let (dim, is_ascii) = (canvas.colours.dim, canvas.cx.theme.glyphs.ascii);
        canvas.paint(row(area, 0), self.title.centered());
        let mut layers: Vec<&Layer> = self.layers.iter().collect();
        // Where points are so many that they would hide a line, they are small and go under it.
        let is_crowded = layers.iter().any(|layer| layer.points.len() > area.width.into());
        layers.sort_by_key(|layer| match layer.stroke {
            Stroke::Rule => 0,
            Stroke::Points if is_crowded => 1,
            Stroke::Line => 2,
            Stroke::Points => 3,
            Stroke::Stars => 4,
        });
        let datasets = layers.into_iter().map(|layer| {
            let (kind, marker) = match layer.stroke {
                Stroke::Points if is_crowded && !is_ascii => (GraphType::Scatter, Marker::Braille),
                Stroke::Points => (GraphType::Scatter, Marker::Dot),
                Stroke::Line => (GraphType::Line, Marker::Braille),
                Stroke::Stars => (GraphType::Scatter, Marker::Custom('*')),
                Stroke::Rule => (GraphType::Line, Marker::Custom('│')),
            };
            let dataset = Dataset::default().data(&layer.points).graph_type(kind);
            dataset.marker(marker).style(ink(layer.colour))
        });
        let chart = Chart::new(datasets.collect())
            .style(ink(canvas.colours.text).bg(super::style::colour(canvas.colours.page)))
            .x_axis(self.x.axis(true, dim))
            .y_axis(self.y.axis(area.height >= LINES_FOR_MIDDLE_LABEL, dim));
        let plot = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        canvas.paint(plot, chart);
        if is_ascii {
            replace_braille(canvas, plot);
        }
    }
}

fn replace_braille(canvas: &mut Canvas<'_>, area: Rect) {
    for point in area.intersection(canvas.area).positions() {
        let cell = &mut canvas.buffer[point];
        if cell.symbol().starts_with(|glyph| ('\u{2800}'..='\u{28ff}').contains(&glyph)) {
            cell.set_char('.');
        }
    }
}
