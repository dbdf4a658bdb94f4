//! Charts with labelled axes: values in their order with a rolling mean, and their spread.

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

pub(super) struct Layer {
    pub(super) points: Vec<(f64, f64)>,
    pub(super) kind: GraphType,
    pub(super) colour: Colour,
}

/// The values along an axis.
pub(super) struct Scale {
    bounds: [f64; 2],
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

    /// For counts, whose middle has a label only if it is a whole number.
    fn of_counts(low: usize, high: usize) -> Self {
        let label =
            |count: f64| if count.fract() == 0.0 { count.to_string() } else { String::new() };
        Self::new(low as f64, high as f64, label)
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
    /// `values` as points numbered from 1, under a line through the mean of the last `window`.
    pub(super) fn trend(
        title: Line<'static>,
        values: &[f64],
        window: usize,
        y: Scale,
        [points, line]: [Colour; 2],
    ) -> Self {
        let numbered = |values: &[f64]| (1..).map(f64::from).zip(values.iter().copied()).collect();
        let means = rolling_mean(values, window);
        let layers = vec![
            Layer { points: numbered(&means), kind: GraphType::Line, colour: line },
            Layer { points: numbered(values), kind: GraphType::Scatter, colour: points },
        ];
        Self { title, layers, x: Scale::of_counts(1, values.len()), y }
    }

    /// How many of `values` fall in each of some equal parts of `x`, for a chart `width` wide.
    pub(super) fn spread(
        title: Line<'static>,
        values: &[f64],
        x: Scale,
        colour: Colour,
        width: u16,
    ) -> Self {
        let [low, high] = x.bounds;
        let mut counts = vec![0; (2 * values.len().isqrt() + 1).min(15)];
        let (parts, step) = (counts.len(), (high - low) / counts.len() as f64);
        for value in values {
            counts[(((value - low) / step) as usize).min(parts - 1)] += 1;
        }
        let mut points = Vec::new();
        for (part, &count) in counts.iter().enumerate().filter(|part| *part.1 > 0) {
            // A bar is many thin ones, enough to leave no column out, and then a gap.
            for thin in 0..=width {
                let across = 0.15 + 0.6 * f64::from(thin) / f64::from(width.max(1));
                points.push((low + (part as f64 + across) * step, count as f64));
            }
        }
        let y = Scale::of_counts(0, counts.into_iter().max().unwrap_or(0));
        Self { title, layers: vec![Layer { points, kind: GraphType::Bar, colour }], x, y }
    }

    pub(super) fn draw(self, canvas: &mut Canvas<'_>, area: Rect) {
        let (dim, is_ascii) = (canvas.colours.dim, canvas.cx.theme.glyphs.ascii);
        canvas.paint(row(area, 0), self.title.centered());
        let mut layers: Vec<&Layer> = self.layers.iter().collect();
        // Where points are so many that they would hide a line, they are small and go under it.
        let is_crowded = layers.iter().any(|layer| layer.points.len() > area.width.into());
        if is_crowded {
            layers.sort_by_key(|layer| layer.kind == GraphType::Line);
        }
        let datasets = layers.into_iter().map(|layer| {
            let marker = match layer.kind {
                GraphType::Bar if is_ascii => Marker::Block,
                GraphType::Bar => Marker::HalfBlock,
                GraphType::Scatter if is_ascii || !is_crowded => Marker::Dot,
                _ => Marker::Braille,
            };
            let dataset = Dataset::default().data(&layer.points).graph_type(layer.kind);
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

/// For each value, the mean of it and those before it, `window` at most in all.
fn rolling_mean(values: &[f64], window: usize) -> Vec<f64> {
    let mean = |end: usize| {
        let last = &values[end.saturating_sub(window)..end];
        last.iter().sum::<f64>() / last.len() as f64
    };
    (1..=values.len()).map(mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rolling_mean_forgets_what_is_before_its_window() {
        assert_eq!(rolling_mean(&[2.0, 4.0, 9.0, 2.0], 3), [2.0, 3.0, 5.0, 5.0]);
    }
}
