//! Markdown, and the rules and bullets of plain text.
//!
//! Each paragraph is parsed alone and from its first word, because an indented one is prose, not code.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use crate::text::ExclusionReason::{Heading, Markup};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::{Line, Page, extent};

pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    for line in &page.lines {
        let title = line.text.trim_start_matches('#');
        if line.is_rule() || line.text.starts_with('[') && line.text.contains("]: http") {
            cuts.remove(line.range(), Markup);
        } else if title.len() < line.text.len() && title.starts_with(' ') {
            let (end, reason) =
                if line.has_at_most(16) { (line.end(), Heading) } else { (line.end() - title.len(), Markup) };
            cuts.remove(line.start..end, reason);
        }
    }
    bullets(page, cuts);
    let has_marks = |text: &str| {
        let bytes = text.as_bytes();
        memchr::memchr3(b'*', b'_', b'`', bytes).or_else(|| memchr::memchr2(b']', b'~', bytes)).is_some()
    };
    if has_marks(text) {
        for range in page.paragraphs().map(extent).filter(|range| has_marks(&text[range.clone()])) {
            inline(text, range, cuts);
        }
    }
    for escape in matches(page, b'\\', || pattern!(r"^\\[*_#.!\[\]()>~-]")) {
        // But not the arm of ¯\_(ツ)_/¯.
        if !text[..escape.start].ends_with('¯') {
            cuts.remove(escape.start..escape.start + 1, Markup);
        }
    }
}

fn inline(text: &str, paragraph: Range<usize>, cuts: &mut Cuts) {
    let events = Parser::new_ext(&text[paragraph.clone()], Options::ENABLE_STRIKETHROUGH).into_offset_iter();
    for (event, range) in events {
        let range = paragraph.start + range.start..paragraph.start + range.end;
        let written = &text[range.clone()];
        let (open, close) = match event {
            Event::Start(Tag::Emphasis) => (1, 1),
            Event::Start(Tag::Strong) => (2, 2),
            Event::Start(Tag::Strikethrough) if written.starts_with("~~") => (2, 2),
            Event::Code(_) => {
                let ticks = written.len() - written.trim_start_matches('`').len();
                (ticks, ticks)
            }
            Event::Start(Tag::Link { link_type: LinkType::Inline, .. }) => {
                (1, written.len() - written.rfind("](").unwrap_or(written.len()))
            }
            Event::Start(Tag::Image { .. }) => {
                cuts.remove_inline(text, range, Markup);
                continue;
            }
            _ => continue,
        };
        // The stars of "f*ck this sh*t" and of *_* are the writer's.
        let is_in_word = text[..range.start].ends_with(char::is_alphanumeric) && written.starts_with('*');
        let inside = written.trim_matches(['*', '_']);
        let is_face =
            written.starts_with(['*', '_']) && inside.starts_with([' ', '^', '<', '>', '-', '.', ';']);
        if !is_in_word && !is_face && inside.contains(char::is_alphanumeric) {
            cuts.remove(range.start..range.start + open, Markup);
            cuts.remove(range.end - close..range.end, Markup);
        }
    }
}

/// Dashes also start lines of dialogue, so they go only where no line sounds spoken.
fn bullets(page: &Page, cuts: &mut Cuts) {
    let bullet = |line: &Line| {
        let mut characters = line.text.chars();
        let mark = characters.next().filter(|mark| "*+-•◦▪‣·●○■➢\u{f0b7}".contains(*mark))?;
        (characters.next()?.is_whitespace() && !line.is_rule()).then_some(mark)
    };
    let is_item = |at: usize| {
        let is_wrapped = at > 0 && !page.lines[at - 1].is_blank() && !page.ends_by_choice(at - 1);
        !is_wrapped || bullet(&page.lines[at - 1]).is_some() || page.lines[at - 1].text.ends_with(['.', ':'])
    };
    let lines = page.lines.iter().enumerate();
    let items: Vec<_> =
        lines.filter_map(|(at, line)| Some((bullet(line).filter(|_| is_item(at))?, line))).collect();
    let dashed = || items.iter().filter(|(mark, _)| *mark == '-');
    let is_spoken = |line: &Line| line.text.contains(['?', '!', '…']) || line.text[1..].contains(" - ");
    let is_dialogue = dashed().filter(|(_, line)| is_spoken(line)).count() * 4 > dashed().count();
    let typed = items.iter().filter(|(mark, _)| mark.is_ascii()).count();
    for (mark, line) in &items {
        if !mark.is_ascii() || typed > 1 && !(*mark == '-' && is_dialogue) {
            cuts.remove(line.start..line.start + mark.len_utf8(), Markup);
        }
    }
}
