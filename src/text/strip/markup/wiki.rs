//! MediaWiki's links, templates, emphasis and headings.

use crate::text::ExclusionReason::{Heading, Markup, Table};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::Page;

pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    for line in page.lines.iter().filter(|line| line.text.starts_with("==") && line.text.ends_with("==")) {
        if !line.is_rule() && line.has_at_most(20) {
            cuts.remove(line.range(), Heading);
        }
    }
    if page.has("[[") {
        for link in matches(page, b'[', || pattern!(r"^\[\[[^\[\]\n]+\]\]")) {
            let inside = &text[link.start + 2..link.end - 2];
            let target = inside.split('|').next().unwrap_or("");
            if target.contains(':') && !target.contains(": ") && inside.matches('|').count() != 1 {
                cuts.remove_inline(text, link, Markup);
            } else {
                cuts.remove(link.start..link.start + inside.rfind('|').map_or(2, |bar| bar + 3), Markup);
                cuts.remove(link.end - 2..link.end, Markup);
            }
        }
    }
    if page.has("[http") {
        for link in matches(page, b'[', || pattern!(r"^\[https?://\S+ [^\[\]\n]+\]")) {
            cuts.remove(link.start..link.start + text[link.clone()].find(' ').map_or(0, |at| at + 1), Markup);
            cuts.remove(link.end - 1..link.end, Markup);
        }
    }
    if page.has("{{") || page.has("{|") || page.has("{%") {
        let pattern = || pattern!(r"^(?:\{\{(?:[^{}]|\{\{[^{}]*\}\})*\}\}|\{%[^{}]*%\}|\{\|[^{}]*\|\})");
        for template in matches(page, b'{', pattern) {
            let reason = if text[template.clone()].starts_with("{|") { Table } else { Markup };
            cuts.remove_inline(text, template, reason);
        }
    }
    // Without other wiki markup, two apostrophes are a writer's quotation mark.
    if page.has("'''") || page.has("[[") && page.has("''") {
        matches(page, b'\'', || pattern!("^'{2,5}")).into_iter().for_each(|marks| cuts.remove(marks, Markup));
    }
}
