//! HTML and XML: tags and entities.
//!
//! The engine has pulldown-cmark and quick-xml already, and between them they spare it a parser of HTML.

use quick_xml::events::Event;

use super::tags::{self, Tag};
use crate::text::ExclusionReason::Markup;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::Page;
use crate::text::strip::repair::encoding::as_in_windows;

/// Spells out entities, however many times they were escaped.
pub fn entities(page: &Page, cuts: &mut Cuts) {
    for range in matches(page, b'&', || pattern!(r"^&(?:amp;|#38;)*#?\w{1,32};")) {
        let written = &page.text[range.clone()];
        let name = written[1..written.len() - 1].rsplit(';').next().unwrap_or("");
        let entity = format!("&{name};");
        if let Some(spelt) = spell(&entity) {
            cuts.replace(range, spelt, Markup);
        } else if entity != written {
            cuts.replace(range.start..range.end - name.len() - 1, "&", Markup);
        }
    }
}

fn spell(entity: &str) -> Option<String> {
    let text =
        |event| if let pulldown_cmark::Event::Text(text) = event { Some(text.into_string()) } else { None };
    let spelt: String = pulldown_cmark::Parser::new(entity).filter_map(text).collect();
    // No entity stands for more than two characters.
    spelt.chars().nth(2).is_none().then(|| spelt.chars().map(as_in_windows).collect())
}

pub fn tags(page: &Page, cuts: &mut Cuts) {
    let (text, bytes) = (page.text, page.text.as_bytes());
    let (mut found, mut done, mut comments_end) = (Vec::new(), 0, true);
    for start in memchr::memchr_iter(b'<', bytes) {
        let rest = &text[start + 1..];
        if start < done || !rest.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
            continue;
        }
        if rest.starts_with("!--") && comments_end {
            let end = rest.find("-->").map(|length| start + length + 4);
            comments_end = end.is_some();
            done = end.unwrap_or(done);
            cuts.remove(start..end.unwrap_or(start), Markup);
        } else if rest.starts_with("![CDATA[") {
            cuts.remove(start..start + 9, Markup);
        } else {
            // The parser sees no further than the next "<", so that "a<b" can't swallow a sentence.
            let end = memchr::memchr(b'<', rest.as_bytes()).map_or(text.len(), |length| start + 1 + length);
            found.extend(first_tag(&text[start..end], start));
        }
    }
    if page.has("<![CDATA[") {
        page.places("]]>").for_each(|at| cuts.remove(at..at + 3, Markup));
    }
    tags::remove(text, &found, cuts);
}

/// The tag that a piece of text starts with.
fn first_tag(piece: &str, offset: usize) -> Option<Tag> {
    // Word's "<![if ...]>" and "<?xml:namespace ...>" are no XML, and browsers take them for comments.
    if piece.starts_with("<!") || piece.starts_with("<?") {
        let range = offset..offset + piece.find('>')? + 1;
        return Some(Tag { range, name: String::new(), closes: false, is_sure: true });
    }
    let mut reader = quick_xml::Reader::from_str(piece);
    reader.config_mut().allow_unmatched_ends = true;
    let event = reader.read_event().ok()?;
    let (name, closes, is_sure) = match &event {
        Event::Start(tag) | Event::Empty(tag) => {
            let mut attributes = tag.html_attributes().flatten().peekable();
            // Words with no values are a sentence in angle brackets.
            if attributes.peek().is_some() && !piece.contains('=') {
                return None;
            }
            let has_value = attributes.any(|attribute| !attribute.value.is_empty());
            (tag.name().0, false, has_value || matches!(event, Event::Empty(_)))
        }
        Event::End(tag) => (tag.name().0.split_ascii_whitespace().next()?, true, false),
        _ => return None,
    };
    let name = name.to_ascii_lowercase();
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":-_".contains(&byte));
    let is_address = ["http", "ftp:", "mailto:"].iter().any(|scheme| name.starts_with(scheme));
    (is_name && !is_address).then(|| Tag {
        range: offset..offset + reader.buffer_position() as usize,
        name,
        closes,
        is_sure,
    })
}
