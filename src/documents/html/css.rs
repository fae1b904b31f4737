//! The few properties of CSS that hide text or set it in.

use scraper::{ElementRef, Html, Selector};

use crate::documents::Unreadable;
use crate::documents::look::{Colour, Look, points};

const PROPERTIES: [&str; 14] = [
    "display",
    "visibility",
    "opacity",
    "color",
    "background",
    "background-color",
    "background-image",
    "font-size",
    "margin",
    "margin-left",
    "padding-left",
    "text-indent",
    "white-space",
    "mso-element",
];
/// So many tests of a rule against an element take seconds.
const MOST_MATCHES: usize = 500_000_000;

type Declarations = Vec<(String, String)>;

/// The rules that stand in the page, weakest first.
pub(super) struct Sheet {
    rules: Vec<(Selector, Declarations)>,
    /// Whether other rules are in files that are not read.
    is_partial: bool,
}

impl Sheet {
    pub fn new(page: &Html) -> Result<Self, Unreadable> {
        let named =
            |name| page.root_element().descendent_elements().filter(move |it| it.value().name() == name);
        let sheets = named("style").filter(|sheet| sheet.attr("media") != Some("print"));
        let css = uncommented(&sheets.flat_map(|sheet| sheet.text()).collect::<String>());
        let mut rules = Vec::new();
        for (selectors, block) in top_level_rules(&css) {
            let mut declared = declarations(block);
            declared.retain(|(name, _)| PROPERTIES.contains(&name.as_str()));
            // Brackets can nest without end, and no rule that matters here has many.
            let simple =
                selectors.split(',').filter(|it| !declared.is_empty() && it.matches('(').count() < 4);
            for text in simple {
                let weight = (text.matches('#').count(), text.matches(['.', '[', ':']).count());
                rules.extend(Selector::parse(text.trim()).ok().map(|it| (weight, it, declared.clone())));
            }
        }
        if rules.len().saturating_mul(page.tree.nodes().len()) > MOST_MATCHES {
            return Err(Unreadable::TooIntricate {
                limit: MOST_MATCHES,
                counted: "style rules times elements",
            });
        }
        rules.sort_by_key(|(weight, ..)| *weight);
        Ok(Self {
            rules: rules.into_iter().map(|(_, selector, declared)| (selector, declared)).collect(),
            is_partial: named("link").any(|link| link.attr("rel") == Some("stylesheet")),
        })
    }

    pub fn page_look(&self) -> Look {
        Look { background: (!self.is_partial).then_some(Colour::WHITE), ..Look::default() }
    }

    pub fn style_of(&self, element: ElementRef) -> Style {
        let mut declared = Declarations::new();
        for (attribute, property) in
            [("color", "color"), ("text", "color"), ("bgcolor", "background"), ("background", "background")]
        {
            declared.extend(element.attr(attribute).map(|value| (property.to_owned(), value.to_lowercase())));
        }
        declared.extend(element.attr("hidden").map(|_| ("display".to_owned(), "none".to_owned())));
        for (_, more) in self.rules.iter().filter(|(selector, _)| selector.matches(&element)) {
            declared.extend_from_slice(more);
        }
        declared.extend(declarations(element.attr("style").unwrap_or_default()));
        Style(declared)
    }
}

/// An element's declarations, of which the last counts.
pub(super) struct Style(Declarations);

impl Style {
    pub fn get(&self, property: &str) -> Option<&str> {
        self.last_of(&[property]).map(|(_, value)| value)
    }

    fn last_of(&self, properties: &[&str]) -> Option<(&str, &str)> {
        let found = self.0.iter().rfind(|(name, _)| properties.contains(&name.as_str()));
        found.map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn is_hidden(&self) -> bool {
        self.get("display") == Some("none")
            || self.get("visibility") == Some("hidden")
            || self.get("opacity").and_then(|it| it.parse().ok()) == Some(0.0)
            || self.get("color") == Some("transparent")
                && self.last_of(&["background", "background-image"]).is_none()
    }

    pub fn keeps_lines(&self) -> bool {
        self.get("white-space").is_some_and(|value| value.starts_with("pre"))
    }

    pub fn look(&self, around: Look) -> Look {
        let background = match self.last_of(&["background", "background-color", "background-image"]) {
            None | Some((_, "none" | "transparent" | "inherit" | "initial" | "rgba(0, 0, 0, 0)")) => {
                around.background
            }
            Some((_, value)) => Colour::parse(value),
        };
        Look {
            colour: self.get("color").map_or(around.colour, Colour::parse),
            background,
            size: self.get("font-size").map_or(around.size, points),
            is_monospaced: false,
        }
    }

    /// In points. A paragraph whose first line hangs out has none.
    pub fn indent(&self) -> f64 {
        let margin = self.last_of(&["margin", "margin-left"]).and_then(|(_, value)| {
            let sides: Vec<&str> = value.split_whitespace().collect();
            points(sides.get(3).or(sides.get(1)).or(sides.first())?)
        });
        let length = |property| self.get(property).and_then(points).unwrap_or(0.0);
        if length("text-indent") < 0.0 { 0.0 } else { margin.unwrap_or(0.0) + length("padding-left") }
    }
}

fn declarations(block: &str) -> Declarations {
    let tidy = |text: &str| text.trim().trim_end_matches("!important").trim_end().to_lowercase();
    block
        .split(';')
        .filter_map(|it| it.split_once(':'))
        .map(|(name, value)| (tidy(name), tidy(value)))
        .collect()
}

fn uncommented(css: &str) -> String {
    let mut pieces = css.split("/*");
    let first = pieces.next().into_iter();
    let css: String = first.chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect();
    css.replace("<!--", "").replace("-->", "")
}

/// Selectors and their declarations. What holds only for some screens or for print is passed over.
fn top_level_rules(css: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut depth = 0_usize;
    let blocks = css.split(move |character| {
        depth =
            if character == '{' { depth + 1 } else { depth.saturating_sub(usize::from(character == '}')) };
        character == '}' && depth == 0
    });
    let rules = blocks.filter_map(|block| block.split_once('{')).filter(|(_, block)| !block.contains('{'));
    rules.map(|(selectors, block)| (selectors.rsplit(';').next().unwrap_or_default(), block))
}
