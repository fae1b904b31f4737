//! The few shapes that the plots are made of.

/// How every drawing starts.
const START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="drawing""#;
pub(super) const FONT_SIZE: f64 = 13.0;
/// A longer name loses its middle.
const LONGEST_NAME: usize = 32;

pub(super) type Point = [f64; 2];

/// A colour's class, and its value on white.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ink(&'static str, &'static str);

impl Ink {
    pub const TEXT: Self = Self("text", "#1f2328");
    pub const MUTED: Self = Self("muted", "#5a5f66");
    pub const RULE: Self = Self("rule", "#dcd9d1");
    pub const SAME: Self = Self("same", "#1b5e9b");
    pub const DIFFERENT: Self = Self("different", "#9a4a06");
    /// Five colours and six shapes tell thirty writers apart, and the shapes alone serve in black and white.
    const WRITERS: [Self; 5] =
        [Self::SAME, Self::DIFFERENT, Self("green", "#1d7347"), Self("purple", "#8a3f97"), Self::MUTED];
}

/// What stands for a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    /// One of the texts of the writer with this number.
    Writer(usize),
    Questioned,
}

/// Paths from a mark's centre: a disc, a square, two triangles, a diamond and a cross.
const SHAPES: [&str; 6] = [
    "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "m-4.5-4.5h9v9h-9z",
    "m0-6l6 10h-12z",
    "m0 6l6-10h-12z",
    "m0-6l6 6l-6 6l-6-6z",
    "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
];
const STAR: &str = "m0-9l2.2 6l6.4.2l-5 4l1.7 6.1l-5.3-3.6l-5.3 3.6l1.7-6.1l-5-4l6.4-.2z";

/// A drawing in the making.
#[derive(Default)]
pub(super) struct Svg(String);

impl Svg {
    fn open(&mut self, element: &str, Ink(class, colour): Ink) {
        self.0 += &format!(r#"<{element} class="ink-{class}" color="{colour}" "#);
    }

    /// `dashes` is a dash pattern, or "none".
    pub fn line(&mut self, ink: Ink, width: f64, dashes: &str, points: &[Point]) {
        let points: Vec<String> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        self.open("polyline", ink);
        self.0 += &format!(
            "fill=\"none\" stroke=\"currentColor\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\" \
             stroke-linejoin=\"round\" points=\"{}\"/>\n",
            points.join(" ")
        );
    }

    /// `anchor` says which part of the text stands at the point: "start", "middle" or "end".
    pub fn text(&mut self, ink: Ink, anchor: &str, [x, y]: Point, text: &str) {
        self.open("text", ink);
        let y = y + 0.35 * FONT_SIZE;
        self.0 += &format!(
            "fill=\"currentColor\" text-anchor=\"{anchor}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>\n",
            escape(text)
        );
    }

    /// `title` shows under the pointer.
    pub fn mark(&mut self, mark: Marker, [x, y]: Point, title: &str) {
        let (ink, shape) = match mark {
            Marker::Writer(at) => (Ink::WRITERS[at % Ink::WRITERS.len()], SHAPES[at % SHAPES.len()]),
            Marker::Questioned => (Ink::TEXT, STAR),
        };
        self.open("path", ink);
        self.0 += &format!(
            "fill=\"currentColor\" d=\"M{x:.1} {y:.1}{shape}\"><title>{}</title></path>\n",
            escape(title)
        );
    }

    /// `label` names the drawing and `description` stands in for it, for those who can't see it.
    pub fn finish(self, [width, height]: Point, label: &str, description: &str) -> String {
        format!(
            "{START} width=\"{width:.0}\" height=\"{height:.0}\" viewBox=\"0 0 {width:.0} {height:.0}\" \
             font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\" role=\"img\" aria-label=\"{}\">\n<desc>{}</desc>\n\
             <rect class=\"ink-paper\" color=\"#fff\" fill=\"currentColor\" width=\"100%\" height=\"100%\"/>\n{}</svg>\n",
            escape(label),
            escape(description),
            self.0
        )
    }
}

/// Whether a file's first line is that of one of these drawings.
#[cfg(feature = "train")]
pub fn is_drawing(line: &str) -> bool {
    line.starts_with(START)
}

/// Any text as XML's content or attribute. What XML forbids, or would reorder a line, becomes a space.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' => escaped += &format!("&#{};", u32::from(letter)),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(if letter.is_control() { ' ' } else { letter }),
        }
    }
    escaped
}

/// A name that fits a drawing. Its end is kept, since that is often what tells files apart.
pub(super) fn shortened(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= LONGEST_NAME {
        return name.to_owned();
    }
    let half = LONGEST_NAME / 2;
    letters[..half - 1].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
}

/// About how wide a text is set. It errs on the wide side, as the font is the reader's.
pub(super) fn width_of(text: &str) -> f64 {
    let share = |letter: char| match letter {
        'i' | 'j' | 'l' | 'f' | 't' | 'r' | ' ' | '.' | ',' | ':' | '-' | '/' => 0.4,
        'm' | 'w' | 'M' | 'W' | '\u{2000}'.. => 1.0,
        _ if letter.is_uppercase() => 0.75,
        _ => 0.64,
    };
    FONT_SIZE * text.chars().map(share).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_stays_text() {
        let name = "</text><script>&amp;\" onload=\"x\u{0}\u{202e}";
        let mut svg = Svg::default();
        svg.text(Ink::TEXT, "start", [0.0, 0.0], name);
        svg.mark(Marker::Questioned, [0.0, 0.0], name);
        let drawn = svg.finish([1.0, 1.0], name, name);
        let document = roxmltree::Document::parse(&drawn).unwrap();
        let elements = document.descendants().filter(roxmltree::Node::is_element);
        let read: Vec<_> = elements
            .map(|node| (node.tag_name().name(), node.attribute("aria-label").or(node.text())))
            .collect();
        let kept = Some("</text><script>&amp;\" onload=\"x  ");
        assert_eq!(
            read,
            [("svg", kept), ("desc", kept), ("rect", None), ("text", kept), ("path", None), ("title", kept)]
        );
    }
}
