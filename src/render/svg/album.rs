//! The pictures of one page. What they have in common is written once.

use std::collections::BTreeMap;

use super::geometry::{CELL, MARGIN, Measures, Point};
use super::{board, document, drawing, paper};
use crate::model::Member;
use crate::render::scene::Scene;

#[derive(Default)]
pub(in crate::render) struct Album {
    ids: BTreeMap<String, usize>,
    parts: String,
}

impl Album {
    /// A board without its legend. Its `data-` attributes tell the page's script where its cells
    /// are, which of them matter, and the size of its smallest type.
    pub fn picture(&mut self, scene: &Scene, title: &str, description: &str) -> String {
        let measures = Measures::of(scene.puzzle);
        let extent = Point(measures.extent(), measures.extent());
        let mut cells = scene.focus.cells_that_matter();
        // A sum is printed in its cage's first cell.
        let cages = scene.puzzle.cages.iter().filter(|cage| cage.cells.meets(scene.focus.cells));
        cells |= cages.filter_map(|cage| cage.cells.first()).collect();
        let cell = |cell| format!("{}:{}", Member::index(cell), scene.puzzle.cell_name(cell));
        let cells: Vec<_> = cells.iter().map(cell).collect();
        let attributes = format!(
            r#" data-grid="{} {MARGIN} {CELL}" data-cells="{}" data-type="{:.0}""#,
            measures.size.side(),
            cells.join(" "),
            board::smallest_type(scene, measures)
        );
        let body = paper(extent) + &drawing(scene, |part| self.share(part));
        document(extent, &attributes, title, description, &body)
    }

    fn share(&mut self, part: String) -> String {
        let next = self.ids.len();
        let id = self.ids.entry(part).or_insert_with_key(|part| {
            self.parts += &format!("<g id=\"p{next}\">{part}</g>\n");
            next
        });
        format!(r##"<use href="#p{id}"/>"##)
    }

    /// The element that the pictures refer to, with each part on a line of its own.
    pub fn shared_parts(&self) -> String {
        let parts = &self.parts;
        format!("<svg class=\"parts\" aria-hidden=\"true\"><defs>\n{parts}</defs></svg>\n")
    }
}
