//! The pictures of one page. A part that several have in common, such as the empty grid or a row
//! that has not changed, is written once, and each picture refers to it with `<use>`.

use std::collections::BTreeMap;

use super::bare_board;
use crate::render::scene::Scene;

#[derive(Default)]
pub(in crate::render) struct Album {
    ids: BTreeMap<String, usize>,
    parts: String,
}

impl Album {
    /// A [`bare_board`] that refers to the shared parts.
    pub fn picture(&mut self, scene: &Scene, title: &str, description: &str) -> String {
        bare_board(scene, title, description, |part| self.share(part))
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
