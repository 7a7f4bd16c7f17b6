//! The few ways in which the book puts ink on a page.

use krilla::color::luma;
use krilla::geom::{self, PathBuilder, Rect, Transform};
use krilla::paint::{self, Fill, LineCap, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use rustybuzz::{Face, UnicodeBuffer};

use crate::render::geometry::{Point, Stroke};

/// How light an ink is, from black to white. Grey prints with the black plate alone.
#[derive(Clone, Copy)]
pub(super) struct Grey(pub u8);

pub(super) const BLACK: Grey = Grey(0);
pub(super) const WHITE: Grey = Grey(255);

pub(super) struct Fonts {
    pub regular: Typeface,
    pub bold: Typeface,
}

pub(super) struct Typeface {
    font: Font,
    face: Face<'static>,
}

impl Typeface {
    pub fn new(data: &'static [u8]) -> Self {
        let font = Font::new(data.into(), 0).expect("the built-in font is valid");
        Self { font, face: Face::from_slice(data, 0).expect("the built-in font is valid") }
    }

    pub fn sized(&self, size: f32) -> Type<'_> {
        Type { typeface: self, size, ink: BLACK }
    }

    /// The first character of a user's text that would print as an empty box.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&sign| self.face.glyph_index(sign).is_none())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Type<'a> {
    typeface: &'a Typeface,
    pub size: f32,
    ink: Grey,
}

impl Type<'_> {
    pub fn inked(self, ink: Grey) -> Self {
        Self { ink, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        let face = &self.typeface.face;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let units: i32 = shaped.glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        units as f32 * self.size / face.units_per_em() as f32
    }

    /// The same type, made smaller if need be so that the text is no wider than this.
    pub fn fitting(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// The text, broken at spaces into lines that are no wider than this, if its words allow.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub width: f32,
    pub ink: Grey,
    /// The length of a dash, and of the gap after it.
    pub dash: Option<f32>,
}

pub(super) struct Canvas<'a>(pub Surface<'a>);

impl Canvas<'_> {
    /// Draws with the origin moved to `corner`, and lengths multiplied by `scale`.
    pub fn within(&mut self, corner: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.0.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner.0, corner.1));
        draw(self);
        self.0.pop();
    }

    /// Text that starts at a point of its baseline.
    pub fn write(&mut self, Point(x, y): Point, style: Type, text: &str) {
        self.use_fill(style.ink);
        let font = style.typeface.font.clone();
        self.0.draw_text(
            geom::Point::from_xy(x, y),
            font,
            style.size,
            text,
            false,
            TextDirection::Auto,
        );
    }

    /// Text whose capitals and digits are centred on a point.
    pub fn write_centred(&mut self, centre: Point, style: Type, text: &str) {
        self.write(centre + Point(-style.width(text) / 2.0, style.size * 0.365), style, text);
    }

    /// Fills rectangles of one size as one shape, so that no seam shows between them.
    pub fn fill(
        &mut self,
        corners: impl IntoIterator<Item = Point>,
        Point(width, height): Point,
        ink: Grey,
    ) {
        let mut path = PathBuilder::new();
        let rectangles =
            corners.into_iter().filter_map(|Point(x, y)| Rect::from_xywh(x, y, width, height));
        rectangles.for_each(|rectangle| path.push_rect(rectangle));
        self.use_fill(ink);
        self.draw(path);
    }

    pub fn stroke(&mut self, strokes: &[Stroke], pen: Pen) {
        let mut path = PathBuilder::new();
        for &[from, to] in strokes {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        self.0.set_fill(None);
        self.0.set_stroke(Some(paint::Stroke {
            paint: luma::Color::new(pen.ink.0).into(),
            width: pen.width,
            line_cap: if pen.dash.is_some() { LineCap::Butt } else { LineCap::Square },
            dash: pen
                .dash
                .map(|length| StrokeDash { array: vec![length, length * 0.7], offset: 0.0 }),
            ..paint::Stroke::default()
        }));
        self.draw(path);
    }

    fn use_fill(&mut self, ink: Grey) {
        self.0.set_stroke(None);
        self.0.set_fill(Some(Fill { paint: luma::Color::new(ink.0).into(), ..Fill::default() }));
    }

    fn draw(&mut self, path: PathBuilder) {
        if let Some(path) = path.finish() {
            self.0.draw_path(&path);
        }
    }
}
