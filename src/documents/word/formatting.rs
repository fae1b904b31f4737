//! What Word's properties say of a paragraph, a run or a table's cell.

use roxmltree::Node;

use crate::documents::OmissionReason;
use crate::documents::draft::{Fate, Kind};
use crate::documents::look::{Colour, Look, is_monospaced, points};
use crate::documents::xml::Element;

const TWIPS_IN_POINT: f64 = 20.0;

/// An element and its styles. The first that gives a property decides it.
pub(super) struct Formatting<'a>(pub Vec<Node<'a, 'a>>);

impl<'a> Formatting<'a> {
    fn get(&self, path: &[&str], attribute: &str) -> Option<&'a str> {
        self.0.iter().find_map(|source| source.at(path)?.get(attribute))
    }

    fn style_names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|style| style.at(&["name"])?.get("val"))
    }

    pub fn is_contents(&self) -> bool {
        self.style_names().any(|name| name.to_lowercase().starts_with("toc "))
    }

    pub fn kind(&self) -> Kind {
        let is_numbered = self.get(&["pPr", "numPr", "numId"], "val").is_some_and(|list| list != "0");
        let unnamed = if is_numbered { Kind::ListItem } else { Kind::Prose };
        self.style_names().find_map(Kind::of_style).unwrap_or(unnamed)
    }

    /// In points. A paragraph whose first line hangs out has none.
    pub fn indent(&self) -> f64 {
        let length = |side| {
            let value = self.get(&["pPr", "ind"], side)?;
            value.parse().map(|twips: f64| twips / TWIPS_IN_POINT).ok().or_else(|| points(value))
        };
        let hangs = length("hanging").is_some_and(|points| points > 0.0);
        length("left").or_else(|| length("start")).filter(|_| !hangs).unwrap_or(0.0)
    }

    /// The fill that the properties of this name give.
    pub fn shading(&self, properties: &str) -> Option<Colour> {
        let is_solid = self.get(&[properties, "shd"], "val") == Some("solid");
        Colour::parse(self.get(&[properties, "shd"], if is_solid { "color" } else { "fill" })?)
    }

    pub fn fate_of_run(&self, around: Look) -> Fate {
        let vanish = self.0.iter().find_map(|source| source.at(&["rPr", "vanish"]));
        if vanish.is_some_and(|it| !matches!(it.get("val"), Some("0" | "false" | "off"))) {
            return Fate::LeftOut(OmissionReason::Hidden);
        }
        let value = |name| self.get(&["rPr", name], "val");
        let highlight = value("highlight").and_then(Colour::parse);
        let look = Look {
            colour: value("color").and_then(Colour::parse),
            background: highlight.or_else(|| self.shading("rPr")).or(around.background),
            size: value("sz").and_then(|size| size.parse().ok()).map(|halves: f64| halves / 2.0),
            is_monospaced: self.get(&["rPr", "rFonts"], "ascii").is_some_and(is_monospaced),
        };
        look.fate()
    }
}
