//! The tables at an RTF document's head, to which its text refers by number.

use encoding_rs::Encoding;
use rustc_hash::FxHashMap;

use super::group::{Destination, Scope};
use crate::documents::draft::Kind;
use crate::documents::look::{Colour, Look, is_monospaced};

/// Windows' code pages, by the number of a font's character set.
const CODE_PAGES: [(i32, u16); 14] = [
    (77, 10000),
    (128, 932),
    (129, 949),
    (134, 936),
    (136, 950),
    (161, 1253),
    (162, 1254),
    (163, 1258),
    (177, 1255),
    (178, 1256),
    (186, 1257),
    (204, 1251),
    (222, 874),
    (238, 1250),
];

#[derive(Default)]
pub(super) struct Tables {
    code_page: Option<u16>,
    default_font: i32,
    fonts: FxHashMap<i32, Font>,
    colours: Vec<Option<Colour>>,
    open_colour: Option<Colour>,
    kinds: FxHashMap<i32, Kind>,
    editors: Vec<String>,
}

#[derive(Default)]
struct Font {
    code_page: Option<u16>,
    is_monospaced: bool,
}

impl Tables {
    /// Follows a control word that fills a table, and ignores any other.
    pub fn set(&mut self, word: &str, number: i32, group: &Scope) {
        match word {
            "ansicpg" => self.code_page = u16::try_from(number).ok(),
            "mac" => self.code_page = Some(10000),
            "deff" => self.default_font = number,
            "fcharset" => {
                // Character set 0 is Western European, whatever the document's code page.
                let page = CODE_PAGES.iter().chain(&[(0, 1252)]).find(|(set, _)| *set == number);
                self.fonts.entry(self.font_of(group)).or_default().code_page = page.map(|(_, page)| *page);
            }
            "red" | "green" | "blue" => {
                let channel = usize::from(word != "red") + usize::from(word == "blue");
                self.open_colour.get_or_insert(Colour([0; 3])).0[channel] = number as u8;
            }
            _ => {}
        }
    }

    /// Takes text that stands in a table, where a semicolon ends each entry.
    pub fn write(&mut self, text: &str, group: &Scope) {
        match group.destination {
            Destination::Fonts => {
                self.fonts.entry(self.font_of(group)).or_default().is_monospaced |= is_monospaced(text)
            }
            Destination::Colours => self.colours.extend(text.matches(';').map(|_| self.open_colour.take())),
            Destination::Styles => {
                self.kinds.extend(
                    Kind::of_style(text.trim_end_matches(';')).map(|kind| (group.paragraph.style, kind)),
                );
            }
            Destination::Editors => self.editors.extend(text.strip_suffix(';').map(str::to_owned)),
            _ => {}
        }
    }

    fn font_of(&self, group: &Scope) -> i32 {
        group.characters.font.unwrap_or(self.default_font)
    }

    /// None if the document names no code page.
    pub fn encoding(&self, group: &Scope) -> Option<&'static Encoding> {
        let own = self.fonts.get(&self.font_of(group)).and_then(|font| font.code_page);
        codepage::to_encoding(own.or(self.code_page)?)
    }

    pub fn look(&self, group: &Scope) -> Look {
        let colour = |number: i32| *self.colours.get(usize::try_from(number).ok().filter(|it| *it > 0)?)?;
        let Scope { characters, paragraph, .. } = group;
        // The shading of a table's cells is not followed.
        let page = (!paragraph.in_table).then_some(Colour::WHITE);
        Look {
            colour: colour(characters.colour),
            background: colour(characters.background).or(colour(paragraph.background)).or(page),
            size: characters.half_points.map(|halves| f64::from(halves) / 2.0),
            is_monospaced: self.fonts.get(&self.font_of(group)).is_some_and(|font| font.is_monospaced),
        }
    }

    pub fn kind(&self, group: &Scope) -> Kind {
        let unnamed = if group.paragraph.in_list { Kind::ListItem } else { Kind::Prose };
        self.kinds
            .get(&group.paragraph.style)
            .copied()
            .filter(|_| group.paragraph.style != 0)
            .unwrap_or(unnamed)
    }

    pub fn editor(&self, group: &Scope) -> &str {
        usize::try_from(group.characters.editor)
            .ok()
            .and_then(|at| self.editors.get(at))
            .map_or("", String::as_str)
    }
}
