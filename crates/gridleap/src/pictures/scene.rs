//! A picture as a list of simple shapes, in pixels from the top left, before it has a format.

use super::colour::Colour;

pub(super) type Spot = [f32; 2];

/// A line has round ends and joins. A curve is a quadratic Bézier curve: an end, the control point, and the other end.
/// Text is centred both ways.
pub(super) enum Shape {
    Rect { corner: Spot, size: [f32; 2] },
    Line { spots: Vec<Spot>, width: f32 },
    Curve { spots: [Spot; 3], width: f32, dashed: bool },
    Disc { centre: Spot, radius: f32 },
    Text { centre: Spot, size: f32, text: String },
}

pub(super) struct Scene {
    pub size: [f32; 2],
    /// From the back to the front, each with the moment of an animation at which it appears.
    pub shapes: Vec<(Shape, Colour, u32)>,
    /// The moment for the shapes that are added next.
    pub moment: u32,
}

/// The width of a digit, and the height of one, in units of the text size.
pub(super) const DIGIT: [f32; 2] = [0.64, 0.73];

impl Scene {
    pub(super) fn new(size: [f32; 2]) -> Self {
        let mut scene = Self { size: size.map(f32::ceil), shapes: Vec::new(), moment: 0 };
        scene.rect([0.0; 2], scene.size, super::colour::PAPER);
        scene
    }

    fn add(&mut self, shape: Shape, colour: Colour) {
        self.shapes.push((shape, colour, self.moment));
    }

    pub(super) fn rect(&mut self, corner: Spot, size: [f32; 2], colour: Colour) {
        self.add(Shape::Rect { corner, size }, colour);
    }

    pub(super) fn square(&mut self, centre: Spot, half: f32, colour: Colour) {
        self.rect(centre.map(|middle| middle - half), [2.0 * half; 2], colour);
    }

    pub(super) fn line(&mut self, spots: impl Into<Vec<Spot>>, width: f32, colour: Colour) {
        self.add(Shape::Line { spots: spots.into(), width }, colour);
    }

    pub(super) fn curve(&mut self, spots: [Spot; 3], width: f32, dashed: bool, colour: Colour) {
        self.add(Shape::Curve { spots, width, dashed }, colour);
    }

    pub(super) fn disc(&mut self, centre: Spot, radius: f32, colour: Colour) {
        self.add(Shape::Disc { centre, radius }, colour);
    }

    pub(super) fn text(&mut self, centre: Spot, size: f32, text: impl ToString, colour: Colour) {
        self.add(Shape::Text { centre, size, text: text.to_string() }, colour);
    }
}
