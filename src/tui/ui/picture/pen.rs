//! Filling and stroking shapes.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

/// One part of an outline. Each goes on from where the last ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    /// Lifts the pen, and puts it down here.
    Start(f32, f32),
    Line(f32, f32),
    /// A cubic curve: two control points, then the end.
    Curve([f32; 6]),
}

pub(super) struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Pen<'a> {
    pub(super) fn new(pixmap: &'a mut Pixmap, transform: Transform) -> Self {
        Self { pixmap, transform }
    }

    /// A pen that draws `scale` times as large, around a point `right` units aside.
    pub(super) fn moved(&mut self, right: f32, scale: f32) -> Pen<'_> {
        Pen::new(self.pixmap, self.transform.pre_translate(right, 0.0).pre_scale(scale, scale))
    }

    /// Fills `shape`. It is `None` where a tile is too small to have it.
    pub(super) fn fill(&mut self, shape: Option<Path>, colour: Color) {
        if let Some(shape) = shape {
            self.pixmap.fill_path(&shape, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub(super) fn stroke(&mut self, shape: Option<Path>, width: f32, colour: Color) {
        if let Some(shape) = shape {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            self.pixmap.stroke_path(&shape, &paint(colour), &stroke, self.transform, None);
        }
    }
}

fn paint(colour: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour);
    paint
}

pub(super) fn outline(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &segment in segments {
        match segment {
            Segment::Start(x, y) => path.move_to(x, y),
            Segment::Line(x, y) => path.line_to(x, y),
            Segment::Curve([x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
        }
    }
    path.finish()
}

pub(super) fn circle(x: f32, y: f32, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub(super) fn rounded_box(
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    radius: f32,
) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
