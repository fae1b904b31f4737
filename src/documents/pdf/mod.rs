//! PDF, which holds only letters and their places. From those come words, lines and paragraphs.

mod glyphs;
mod lines;
mod margins;
mod paragraphs;
mod streams;
mod words;

use std::panic::catch_unwind;

use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};

use super::draft::Draft;
use super::{OmissionReason, Unreadable};
use glyphs::{Glyph, Layer};
use lines::{Line, Page};

/// A scanner's stamp or a page number is not the text of a page with a picture on it.
const FEWEST_LETTERS_A_PAGE: usize = 30;
/// More than one in so many glyphs come from a font that does not say which letters its shapes are.
const GARBLED: usize = 50;

pub(super) fn read(bytes: &[u8]) -> Result<Draft, Unreadable> {
    // The library would repair a file that was cut short, and give a part of it.
    let end = bytes.iter().rposition(|byte| !b"\0 \r\n".contains(byte)).unwrap_or(0);
    memchr::memmem::rfind(&bytes[end.saturating_sub(4096)..], b"%%EOF").ok_or(Unreadable::Damaged)?;
    // One bad file among many must not end the run.
    catch_unwind(|| read_whole(bytes)).unwrap_or(Err(Unreadable::Damaged))
}

fn read_whole(bytes: &[u8]) -> Result<Draft, Unreadable> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Unreadable::Locked,
        LoadPdfError::Invalid => Unreadable::Damaged,
    })?;
    streams::check(&pdf)?;
    let (mut draft, mut pages, mut census) = (Draft::default(), Vec::new(), PageCounts::default());
    let cache = InterpreterCache::new();
    for page in pdf.pages().iter() {
        let drawn = glyphs::of_page(page, &cache)?;
        let body = sort_out(drawn.glyphs, &mut draft);
        census.count(&body, drawn.is_pictured)?;
        let words = margins::without_line_numbers(words::words(body), &mut draft);
        pages.push(Page {
            height: drawn.height,
            lines: words.into_iter().filter_map(|line| Line::new(line, &mut draft)).collect(),
        });
    }
    census.check(pages.len())?;
    draft.properties.recognised = 2 * census.recognised > census.glyphs;
    draft.properties.picture_pages = census.scanned_pages;
    draft.properties.author = pdf.metadata().author.as_deref().map(text_string);
    paragraphs::write(pages, &mut draft);
    Ok(draft)
}

/// Leaves out a page's hidden text and its margins, and gives the rest.
fn sort_out(mut glyphs: Vec<Glyph>, draft: &mut Draft) -> Vec<Glyph> {
    let in_layer = |layer| glyphs.iter().filter(|glyph| glyph.layer == layer).count();
    // Some programs mark all that they print as furniture.
    let is_all_furniture =
        in_layer(Layer::Body) == 0 && in_layer(Layer::Furniture) > 10 * FEWEST_LETTERS_A_PAGE;
    for (layer, reason) in [
        (Layer::Hidden, OmissionReason::Hidden),
        (Layer::Aslant, OmissionReason::Margin),
        (Layer::Furniture, OmissionReason::Margin),
    ] {
        if layer == Layer::Furniture && is_all_furniture {
            continue;
        }
        let apart: Vec<Glyph> = glyphs.extract_if(.., |glyph| glyph.layer == layer).collect();
        let text = if layer == Layer::Aslant {
            apart.into_iter().map(|glyph| glyph.text).collect()
        } else {
            words::words(apart).iter().map(words::text).collect::<Vec<_>>().join("\n")
        };
        draft.leave_out(reason, &text);
    }
    glyphs
}

/// Counts that tell a scan, and a file whose letters are lost.
#[derive(Default)]
struct PageCounts {
    glyphs: usize,
    unknown: usize,
    recognised: usize,
    scanned_pages: usize,
}

impl PageCounts {
    fn count(&mut self, glyphs: &[Glyph], is_pictured: bool) -> Result<(), Unreadable> {
        self.glyphs += glyphs.len();
        self.unknown += glyphs.iter().filter(|glyph| glyph.is_unknown()).count();
        self.recognised += glyphs.iter().filter(|glyph| glyph.layer == Layer::Recognised).count();
        self.scanned_pages += usize::from(is_pictured && glyphs.len() < FEWEST_LETTERS_A_PAGE);
        let limit = super::limits::FILE_BYTES as usize;
        if self.glyphs > limit {
            Err(Unreadable::TooIntricate { limit, counted: "characters" })
        } else {
            Ok(())
        }
    }

    fn check(&self, pages: usize) -> Result<(), Unreadable> {
        if self.scanned_pages > 0 && self.glyphs < FEWEST_LETTERS_A_PAGE * pages {
            Err(Unreadable::Scan)
        } else if GARBLED * self.unknown > self.glyphs {
            Err(Unreadable::Garbled)
        } else {
            Ok(())
        }
    }
}

/// A string in UTF-16 or UTF-8 with its mark, or else in PDF's own encoding, whose letters are Latin-1's.
fn text_string(bytes: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
}
