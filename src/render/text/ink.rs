//! Terminal colours. They only repeat what the characters say.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::render::Ink;

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const PATTERN: Style = AnsiColor::Blue.on_default().bold();
pub(super) const PLACED: Style = AnsiColor::Green.on_default().bold();
pub(super) const REMOVED: Style = AnsiColor::Red.on_default().bold();
pub(super) const WINDOW: Style = black_on(152);
pub(super) const DIAGONAL: Style = black_on(223);
pub(super) const WINDOW_AND_DIAGONAL: Style = black_on(182);

/// Shading sets both colours, so that it reads on a dark terminal and on a light one.
const fn black_on(background: u8) -> Style {
    Ansi256Color(16).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

impl Ink {
    pub(super) fn paint(self, style: Style, text: &str) -> String {
        match self {
            Self::Plain => text.into(),
            Self::Colour => format!("{style}{text}{style:#}"),
        }
    }

    /// Shades text whose parts may be painted already.
    pub(super) fn shade(self, shading: Style, text: &str) -> String {
        let reset = anstyle::Reset.to_string();
        self.paint(shading, &text.replace(&reset, &format!("{reset}{shading}")))
    }
}
