//! The formatting that holds within a pair of braces.

use crate::documents::OmissionReason;

/// What a group's text is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Destination {
    #[default]
    Body,
    LeftOut(OmissionReason),
    Fonts,
    Colours,
    Styles,
    Editors,
    Author,
    LastEditor,
    /// It has no text, but a group inside it may.
    Frame,
    Skipped,
}

impl Destination {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "fonttbl" => Self::Fonts,
            "colortbl" => Self::Colours,
            "stylesheet" => Self::Styles,
            "revtbl" => Self::Editors,
            "author" => Self::Author,
            "operator" => Self::LastEditor,
            "info" | "shpinst" => Self::Frame,
            "shptxt" => Self::Body,
            "footnote" => Self::LeftOut(OmissionReason::Note),
            "annotation" => Self::LeftOut(OmissionReason::Comment),
            "header" | "headerl" | "headerr" | "headerf" | "footer" | "footerl" | "footerr" | "footerf" => {
                Self::LeftOut(OmissionReason::Margin)
            }
            "pict" | "object" | "fldinst" | "listtext" | "pntext" | "shprslt" | "nonshppict"
            | "nonesttables" | "xe" | "tc" | "NeXTGraphic" => Self::Skipped,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub destination: Destination,
    pub characters: Characters,
    pub paragraph: Paragraph,
    /// How many bytes follow a Unicode character, for programs that know none.
    pub fallback_bytes: Option<i32>,
}

/// Fonts, colours and editors are numbers in the document's tables.
#[derive(Clone, Copy, Default)]
pub(super) struct Characters {
    pub font: Option<i32>,
    pub half_points: Option<i32>,
    pub colour: i32,
    pub background: i32,
    pub is_hidden: bool,
    pub is_deleted: bool,
    pub is_inserted: bool,
    pub editor: i32,
}

/// Lengths are in twentieths of a point.
#[derive(Clone, Copy, Default)]
pub(super) struct Paragraph {
    pub style: i32,
    pub left: i32,
    pub first_line: i32,
    pub background: i32,
    pub in_list: bool,
    pub in_table: bool,
}

impl Scope {
    /// Follows a control word that sets formatting, and ignores any other.
    pub fn set(&mut self, word: &str, number: Option<i32>) {
        let (characters, paragraph) = (&mut self.characters, &mut self.paragraph);
        let (is_on, value) = (number != Some(0), number.unwrap_or(0));
        match word {
            "plain" => *characters = Characters::default(),
            "f" => characters.font = number,
            "fs" => characters.half_points = number,
            "cf" => characters.colour = value,
            "cb" | "chcbpat" | "highlight" => characters.background = value,
            "v" => characters.is_hidden = is_on,
            "deleted" => characters.is_deleted = is_on,
            "revised" => characters.is_inserted = is_on,
            "revauth" | "revauthdel" => characters.editor = value,
            "pard" => *paragraph = Paragraph::default(),
            "s" => paragraph.style = value,
            "li" => paragraph.left = value,
            "fi" => paragraph.first_line = value,
            "cbpat" => paragraph.background = value,
            "ls" => paragraph.in_list = true,
            "intbl" => paragraph.in_table = true,
            "uc" => self.fallback_bytes = number,
            _ => {}
        }
    }
}
