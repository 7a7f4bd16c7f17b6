//! Finds the title of the next puzzle: a line that stands alone above it, or a `.sdk` description.

use crate::input::text::show;

#[derive(Default)]
pub struct Heading {
    title: Option<String>,
    paragraph_lines: usize,
    description: Option<String>,
}

impl Heading {
    pub fn add(&mut self, line: &str) {
        let is_markup =
            line.starts_with("```") || line.starts_with("\\begin{") || line.starts_with("\\hline");
        if is_markup {
            return self.end_paragraph();
        }
        if self.paragraph_lines == 0 {
            self.description = None;
        }
        if let Some(description) = line.strip_prefix("#D") {
            self.description = show::title(description);
        }
        self.paragraph_lines += 1;
        self.title = match self.paragraph_lines {
            1 => show::comment(line),
            _ => self.description.clone(),
        };
    }

    pub fn end_paragraph(&mut self) {
        self.paragraph_lines = 0;
    }

    pub fn take(&mut self) -> Option<String> {
        self.end_paragraph();
        self.title.take()
    }
}
