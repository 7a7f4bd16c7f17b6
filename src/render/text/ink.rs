//! Terminal colours. They only repeat what the characters say, so plain text loses nothing.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::render::Ink;

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const PATTERN: Style = AnsiColor::Blue.on_default().bold();
pub(super) const PLACED: Style = AnsiColor::Green.on_default().bold();
pub(super) const REMOVED: Style = AnsiColor::Red.on_default().bold();
pub(super) const WINDOW: Style = black_on(PALE_BLUE);
pub(super) const DIAGONAL: Style = black_on(PALE_ORANGE);
pub(super) const WINDOW_AND_DIAGONAL: Style = black_on(PALE_PURPLE);

const BLACK: Ansi256Color = Ansi256Color(16);
const PALE_BLUE: Ansi256Color = Ansi256Color(152);
const PALE_ORANGE: Ansi256Color = Ansi256Color(223);
const PALE_PURPLE: Ansi256Color = Ansi256Color(182);

/// Shading sets both colours, so that it reads on a dark terminal and on a light one.
const fn black_on(background: Ansi256Color) -> Style {
    BLACK.on_default().bg_color(Some(Color::Ansi256(background)))
}

impl Ink {
    /// The text in a style, followed by a reset. Plain ink leaves it as it is.
    pub(super) fn paint(self, style: Style, text: &str) -> String {
        match self {
            Self::Plain => text.into(),
            Self::Colour => format!("{style}{text}{style:#}"),
        }
    }

    /// Shades text whose parts may be painted already. Each such part ends in a reset, which would
    /// end the shading too, so the shading is turned on again after it.
    pub(super) fn shade(self, shading: Style, text: &str) -> String {
        let reset = anstyle::Reset.to_string();
        self.paint(shading, &text.replace(&reset, &format!("{reset}{shading}")))
    }
}
