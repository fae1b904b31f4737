//! What a page draws: its glyphs, their places, and whether they can be seen.

use hayro_interpret::font::{self, GlyphRun, PositionedGlyph};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::{self, Dict};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect, Shape};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, RenderContent, SoftMask, TransformExt, interpret_page,
};

use crate::documents::Unreadable;
use crate::documents::draft::Fate;
use crate::documents::look::{Colour, Look};

/// Glyphs are measured in thousandths of their size.
const EM: f64 = 1000.0;
const MOST_GLYPHS_A_PAGE: usize = 1_000_000;
/// What lies behind a glyph is looked for among so many of the shapes before it.
const MOST_SHAPES: usize = 2_000;
/// A page with so many shapes and no text has its letters drawn as outlines.
const OUTLINED_SHAPES: usize = 100;

/// Lengths are in points, and `y` is the baseline from the top.
#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub y: f64,
    pub size: f64,
    pub layer: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Body,
    /// Unseen text over a picture, which is how a scan's recognised words are stored.
    Recognised,
    Hidden,
    /// What a tagged PDF marks as no part of its text.
    Furniture,
    /// Watermarks and stamps run aslant or upward.
    Aslant,
}

impl Glyph {
    pub fn is_unknown(&self) -> bool {
        self.text.contains(|it: char| {
            matches!(it, '\u{e000}'..='\u{f8ff}' | '\u{fffd}') || it.is_control() && !it.is_whitespace()
        })
    }
}

pub(super) struct Drawn {
    pub glyphs: Vec<Glyph>,
    pub height: f64,
    pub is_pictured: bool,
}

pub(super) fn of_page<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Result<Drawn, Unreadable> {
    let (width, height) = page.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    // Annotations are readers' comments.
    let settings =
        InterpreterSettings { render_content: RenderContent::PAGE, ..InterpreterSettings::default() };
    let mut context =
        Context::new(page.initial_transform(true).to_kurbo(), bounds, cache, page.xref(), settings);
    let mut canvas = Canvas { bounds, ..Canvas::default() };
    interpret_page(page, &mut context, &mut canvas);

    let Canvas { mut glyphs, shapes, pictures, .. } = canvas;
    if glyphs.len() > MOST_GLYPHS_A_PAGE {
        return Err(Unreadable::TooIntricate {
            limit: MOST_GLYPHS_A_PAGE,
            counted: "characters on one page",
        });
    }
    // The picture may be drawn after its words. A logo is no scan.
    let scans: Vec<&Rect> =
        pictures.iter().filter(|it| 10.0 * it.area() > bounds.area()).take(MOST_SHAPES).collect();
    for glyph in glyphs.iter_mut().filter(|glyph| glyph.layer == Layer::Recognised) {
        if !scans.iter().any(|scan| scan.contains(Point::new(glyph.left, glyph.y))) {
            glyph.layer = Layer::Hidden;
        }
    }
    let is_pictured = !scans.is_empty() || shapes.len() > OUTLINED_SHAPES;
    Ok(Drawn { glyphs, height: bounds.height(), is_pictured })
}

#[derive(Default)]
struct Canvas {
    bounds: Rect,
    glyphs: Vec<Glyph>,
    /// What has been painted, and its colour if it has just one.
    shapes: Vec<(Rect, Option<Colour>)>,
    pictures: Vec<Rect>,
    marks: Vec<Mark>,
    open_artifacts: usize,
}

/// A marked stretch of the page.
struct Mark {
    first_glyph: usize,
    is_artifact: bool,
    /// What its glyphs stand for, as with a ligature.
    actual_text: Option<String>,
}

impl Canvas {
    fn add(&mut self, glyph: &PositionedGlyph, to_page: Affine, ink: Option<Ink>) {
        let [across, slant, _, up, left, y] = (to_page * glyph.transform()).as_coeffs();
        let (advance, is_drawing) = match &**glyph {
            font::Glyph::Outline(outline) => (outline.advance_width(), false),
            font::Glyph::Type3(drawing) => (drawing.advance_width(), true),
        };
        let advance = advance.map_or(EM / 2.0, f64::from);
        // TeX's bitmap fonts count in pixels, and so give no size.
        let size = if is_drawing && advance > 4.0 * EM { 10.0 } else { up.abs() * EM };
        let right = left + across * advance;
        let middle = Point::new(left.midpoint(right), y - size / 3.0);
        let layer = match ink {
            _ if slant.abs() > across.abs() / 10.0 => Layer::Aslant,
            _ if !self.bounds.contains(middle) => Layer::Hidden,
            None => Layer::Recognised,
            Some(Ink(colour)) => {
                // Only pale text is checked: a shape's box says too little of where dark paint really is.
                let colour = colour.filter(|colour| colour.is_near(Colour::WHITE));
                let background = colour.and_then(|_| self.behind(middle));
                let look = Look { colour, background, size: Some(size), is_monospaced: false };
                match look.fate() {
                    Fate::Faint => Layer::Hidden,
                    _ if self.open_artifacts > 0 => Layer::Furniture,
                    _ => Layer::Body,
                }
            }
        };
        let text = match glyph.as_unicode() {
            Some(BfString::Char(character)) => character.into(),
            Some(BfString::String(text)) => text,
            None if is_drawing => tex_character(glyph.char_code()).into(),
            None => char::REPLACEMENT_CHARACTER.into(),
        };
        self.glyphs.push(Glyph { text, left: left.min(right), right: left.max(right), y, size, layer });
    }

    fn behind(&self, point: Point) -> Option<Colour> {
        match self.shapes.iter().rev().take(MOST_SHAPES).find(|(shape, _)| shape.contains(point)) {
            Some((_, colour)) => *colour,
            None => (self.shapes.len() <= MOST_SHAPES).then_some(Colour::WHITE),
        }
    }
}

/// TeX's bitmap fonts do not name their letters, and keep them in known places.
fn tex_character(code: u32) -> char {
    match code {
        0x0b..=0x0f => ['ﬀ', 'ﬁ', 'ﬂ', 'ﬃ', 'ﬄ'][code as usize - 0x0b],
        0x1b..=0x1f => ['ﬀ', 'ﬁ', 'ﬂ', 'ﬃ', 'ﬄ'][code as usize - 0x1b],
        0x10..=0x16 => ['“', '”', '„', '«', '»', '–', '—'][code as usize - 0x10],
        0x60 => '‘',
        0xf7 => 'œ',
        0xff => 'ß',
        0x20..=0x7e | 0xc0..=0xfe => char::from(code as u8),
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// Paint that shows, and its colour if it has just one.
#[derive(Clone, Copy)]
struct Ink(Option<Colour>);

fn ink(paint: &Paint) -> Option<Ink> {
    let Paint::Color(colour) = paint else { return Some(Ink(None)) };
    let [red, green, blue, alpha] = colour.to_rgba().to_rgba8();
    (alpha > 8).then_some(Ink(Some(Colour([red, green, blue]))))
}

impl<'a> Device<'a> for Canvas {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let ink = ink(&props.paint).filter(|_| !matches!(mode, DrawMode::Invisible));
        if self.glyphs.len() <= MOST_GLYPHS_A_PAGE {
            run.glyphs().iter().for_each(|glyph| self.add(glyph, props.transform, ink));
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        if let (DrawMode::Fill(_) | DrawMode::FillAndStroke(..), Some(Ink(colour))) =
            (mode, ink(&props.paint))
            && self.shapes.len() < MOST_GLYPHS_A_PAGE
        {
            self.shapes.push((props.transform.transform_rect_bbox(path.bounding_box()), colour));
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let place = props.transform.transform_rect_bbox(Rect::new(
            0.0,
            0.0,
            image.width().into(),
            image.height().into(),
        ));
        if self.shapes.len() < MOST_GLYPHS_A_PAGE {
            self.shapes.push((place, None));
            self.pictures.push(place);
        }
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        let actual_text = properties.and_then(|it| it.get::<object::String>(b"ActualText"));
        let actual_text = actual_text.map(|text| super::text_string(text.as_bytes()));
        let is_artifact = tag == b"Artifact";
        self.open_artifacts += usize::from(is_artifact);
        self.marks.push(Mark { first_glyph: self.glyphs.len(), is_artifact, actual_text });
    }

    fn end_marked_content(&mut self) {
        let Some(Mark { first_glyph, is_artifact, actual_text }) = self.marks.pop() else { return };
        self.open_artifacts -= usize::from(is_artifact);
        // A longer stretch keeps its own glyphs, whose places are needed.
        if let (Some(text), [first, rest @ ..]) = (actual_text, &mut self.glyphs[first_glyph..])
            && rest.len() < 4
            && text.chars().count() <= 8
        {
            first.text = text;
            first.right = rest.iter().fold(first.right, |right, glyph| right.max(glyph.right));
            self.glyphs.truncate(first_glyph + 1);
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}
