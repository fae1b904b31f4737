//! HTML and XML: tags and entities.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::tags::{self, Tag};
use crate::text::ExclusionReason::Markup;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::Page;

/// Spells out entities, however many times they were escaped.
pub fn entities(page: &Page, cuts: &mut Cuts) {
    for range in matches(page, b'&', || pattern!(r"^&(?:amp;|#38;)*#?\w{1,32};")) {
        let written = &page.text[range.clone()];
        let name = written[1..written.len() - 1].rsplit(';').next().unwrap_or("");
        let entity = format!("&{name};");
        let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| match event {
            CallbackEvent::String { value } => Some(String::from_utf8_lossy(value).into_owned()),
            _ => None,
        });
        let spelt: String = Tokenizer::new_with_emitter(&entity, emitter).flatten().collect();
        // "&notes;" is no entity, though browsers read the "&not" in it.
        if spelt == ";" || !spelt.ends_with(';') {
            cuts.replace(range, spelt, Markup);
        } else if entity != written {
            cuts.replace(range.start..range.end - name.len() - 1, "&", Markup);
        }
    }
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
            // The tokenizer sees no further than the next "<", so that "a<b" can't swallow a sentence.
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
    let (mut name, mut names, mut values) = (Vec::new(), 0, 0);
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        let (closes, is_sure) = match event {
            CallbackEvent::OpenStartTag { name: opened } => {
                name = opened.to_vec();
                return None;
            }
            CallbackEvent::AttributeName { .. } | CallbackEvent::AttributeValue { .. } => {
                names += usize::from(matches!(event, CallbackEvent::AttributeName { .. }));
                values += usize::from(matches!(event, CallbackEvent::AttributeValue { .. }));
                return None;
            }
            CallbackEvent::Error(_) => return None,
            CallbackEvent::String { .. } => return Some(None),
            // Words with no values are a sentence in angle brackets.
            CallbackEvent::CloseStartTag { .. } if names > 0 && values == 0 && !piece.contains('=') => {
                return Some(None);
            }
            CallbackEvent::CloseStartTag { self_closing } => (false, self_closing || values > 0),
            CallbackEvent::EndTag { name: closed } => {
                name = closed.to_vec();
                (true, false)
            }
            _ => (false, true),
        };
        let end = span.end.saturating_sub(1);
        let end = end + memchr::memchr(b'>', piece.as_bytes().get(end..)?)? + 1;
        let is_name = name.iter().all(|byte| byte.is_ascii_alphanumeric() || b":-_".contains(byte));
        let name = String::from_utf8_lossy(&name).into_owned();
        let is_address = ["http", "ftp:", "mailto:"].iter().any(|scheme| name.starts_with(scheme));
        Some((is_name && !is_address).then(|| Tag { range: offset..offset + end, name, closes, is_sure }))
    });
    Tokenizer::new_with_emitter(piece, emitter).flatten().next()?
}
