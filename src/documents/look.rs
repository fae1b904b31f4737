//! Whether text can be seen, from its colour and size.

use super::draft::Fate;

/// Text whose colour is nearer than this to its background's, in every channel, cannot be read.
const LEAST_CONTRAST: u8 = 24;
/// In points. Smaller type looks like a rule or a smudge.
const LEAST_SIZE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([255; 3]);

    /// From CSS's notations, or bare hexadecimal. A transparent colour is none.
    pub fn parse(text: &str) -> Option<Self> {
        let [red, green, blue, alpha] = csscolorparser::parse(text).ok()?.to_rgba8();
        (alpha > LEAST_CONTRAST).then_some(Self([red, green, blue]))
    }

    pub fn is_near(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| own.abs_diff(other) < LEAST_CONTRAST)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    /// None leaves the choice to the program, which makes it readable.
    pub colour: Option<Colour>,
    /// None is a picture, or not known.
    pub background: Option<Colour>,
    /// In points.
    pub size: Option<f64>,
    pub is_monospaced: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { colour: None, background: Some(Colour::WHITE), size: None, is_monospaced: false }
    }
}

impl Look {
    pub fn fate(&self) -> Fate {
        let blends = self.colour.zip(self.background).is_some_and(|(colour, behind)| colour.is_near(behind));
        if blends || self.size.is_some_and(|size| size < LEAST_SIZE) {
            Fate::Faint
        } else if self.is_monospaced {
            Fate::Monospaced
        } else {
            Fate::Kept
        }
    }
}

pub(super) fn is_monospaced(font: &str) -> bool {
    let font = font.to_lowercase().replace("monotype", "");
    ["courier", "consolas", "menlo", "monaco", "mono"].iter().any(|name| font.contains(name))
}

/// A length such as `1.27cm`, in points.
pub(super) fn points(length: &str) -> Option<f64> {
    let length = length.trim();
    let (number, unit) =
        length.split_at(length.find(|it: char| it.is_ascii_alphabetic()).unwrap_or(length.len()));
    let number: f64 = number.parse().ok()?;
    let unit = match unit {
        "pt" => 1.0,
        "px" => 0.75,
        "pc" | "em" | "rem" => 12.0,
        "in" => 72.0,
        "cm" => 28.35,
        "mm" => 2.835,
        "" if number == 0.0 => 0.0,
        _ => return None,
    };
    Some(number * unit)
}
