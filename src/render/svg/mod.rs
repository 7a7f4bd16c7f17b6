//! Scenes as SVG.

mod board;
mod focus;
mod geometry;
mod legend;
mod signs;

use std::collections::BTreeMap;

use self::geometry::{Layout, Point};
pub(super) use self::legend::legend;
use super::escape::xml;
use super::scene::Scene;

const TYPE: &str = r#"font-family="Helvetica,Arial,sans-serif" text-anchor="middle""#;
const CAPTION_HEIGHT: f32 = 56.0;
const CAPTION_SIZE: f32 = 24.0;
const PANEL_GAP: f32 = 24.0;
const PANELS_ACROSS: usize = 2;

/// A picture that stands alone. It has no ids, so that several can share a page.
pub(super) fn picture(scene: &Scene, title: &str, description: &str) -> String {
    document(square(scene), title, description, &drawing(scene, |part| part))
}

/// Scenes of one puzzle in one picture, each under its caption if there are several.
pub(super) fn panels(panels: &[(String, Scene)], title: &str, description: &str) -> String {
    if let [(_, only)] = panels {
        return picture(only, title, description);
    }
    let side = panels.iter().map(|(_, scene)| square(scene).0).fold(0.0, f32::max);
    let pitch = Point(side + PANEL_GAP, side + CAPTION_HEIGHT);
    let at = |row: usize, column: usize| Point(pitch.0 * column as f32, pitch.1 * row as f32);
    let extent = at(panels.len().div_ceil(PANELS_ACROSS), PANELS_ACROSS);
    let mut body = signs::fill(&format!("M0 0H{}V{}H0z", extent.0, extent.1), "#fff");
    for (index, (caption, scene)) in panels.iter().enumerate() {
        let corner = at(index / PANELS_ACROSS, index % PANELS_ACROSS) + Point(0.0, CAPTION_HEIGHT);
        let above = Point(side / 2.0, -CAPTION_SIZE * 0.75);
        let caption = signs::bold(above, CAPTION_SIZE, signs::BLACK, caption);
        let drawing = drawing(scene, |part| part);
        body += &format!("<g transform=\"translate({corner})\">{caption}\n{drawing}</g>\n");
    }
    document(extent, title, description, &body)
}

/// The pictures of one page. What they have in common is drawn once.
#[derive(Default)]
pub(super) struct Album {
    ids: BTreeMap<String, usize>,
    parts: String,
}

impl Album {
    pub fn picture(&mut self, scene: &Scene, title: &str, description: &str) -> String {
        document(square(scene), title, description, &drawing(scene, |part| self.share(part)))
    }

    fn share(&mut self, part: String) -> String {
        let next = self.ids.len();
        let id = self.ids.entry(part).or_insert_with_key(|part| {
            self.parts += &format!("<g id=\"p{next}\">{part}</g>\n");
            next
        });
        format!(r##"<use href="#p{id}"/>"##)
    }

    /// The element that the pictures refer to.
    pub fn shared_parts(&self) -> String {
        let parts = &self.parts;
        format!("<svg class=\"parts\" aria-hidden=\"true\"><defs>\n{parts}</defs></svg>\n")
    }
}

fn square(scene: &Scene) -> Point {
    Point(1.0, 1.0) * Layout::of(scene.puzzle).extent()
}

/// The layers, lowest first. Those that other pictures may repeat go through `share`.
fn drawing(scene: &Scene, mut share: impl FnMut(String) -> String) -> String {
    let layout = Layout::of(scene.puzzle);
    let mut shared = |part: String| if part.is_empty() { part } else { share(part) };
    let mut layers = vec![
        shared(board::grid(scene, layout)),
        focus::ground(scene, layout),
        shared(board::cages(scene, layout)),
    ];
    layers.extend((0..layout.size.side()).map(|row| shared(board::row(scene, layout, row))));
    layers.push(focus::figures(scene, layout));
    layers.into_iter().filter(|layer| !layer.is_empty()).map(|layer| layer + "\n").collect()
}

fn document(extent: Point, title: &str, description: &str, body: &str) -> String {
    let (width, height) = extent.rounded();
    let (title, description) = (xml(title), xml(description));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
 viewBox="0 0 {extent}" role="img" {TYPE}>
<title>{title}</title>
<desc>{description}</desc>
{body}</svg>
"#
    )
}
