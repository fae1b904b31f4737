//! What the tags of HTML, XML and BBCode mean for the text between them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::ExclusionReason::{self, Code, Heading, Markup, Quotation, Signature, Table};
use crate::text::strip::Cuts;
use crate::text::strip::page::is_listed;

const PARAGRAPHS: &str =
    "p|div|ul|ol|dl|list|hr|section|article|main|body|html|center|header|details|h1|h2|h3|h4|h5|h6";
const LINES: &str = "br|li|dt|dd|tr|td|*";
/// Tags that count even with no partner.
const INLINE: &str = "a|b|i|u|em|strong|span|font|img|meta|link|input|wbr|url|color|size|o:p";

pub(super) struct Tag {
    pub range: Range<usize>,
    /// In lower case.
    pub name: String,
    pub closes: bool,
    /// It has an attribute with a value, or closes itself.
    pub is_sure: bool,
}

/// Why the whole of an element goes, if it does.
fn whole(name: &str, content: &str) -> Option<ExclusionReason> {
    let is_short = || content.split_whitespace().nth(30).is_none();
    Some(match name {
        "blockquote" | "quote" => Quotation,
        "pre" | "code" | "php" | "syntaxhighlight" if content.contains(['\n', '\r', ';', '=']) => Code,
        "math" => Code,
        "script" | "style" | "head" | "nav" | "svg" | "img" | "attachment" | "youtube" | "video"
        | "iframe" => Markup,
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "title" if is_short() => Heading,
        // A table with a long cell lays out a page.
        "table" if content.split(['<', '[']).all(|cell| cell.len() < 250) => Table,
        "figure" | "figcaption" | "caption" => Table,
        "footer" | "address" | "sig" | "signature" => Signature,
        "ref" => ExclusionReason::Citation,
        "sup" if content.contains(|c: char| c.is_ascii_digit()) => ExclusionReason::Citation,
        "mention" | "user" => ExclusionReason::Mention,
        _ => return None,
    })
}

/// Removes the tags that are known or paired, so that `<sigh>` and `[sic]` stay.
pub(super) fn remove(text: &str, tags: &[Tag], cuts: &mut Cuts) {
    let closed: FxHashSet<&str> = tags.iter().filter(|tag| tag.closes).map(|tag| tag.name.as_str()).collect();
    let opened: FxHashSet<&str> =
        tags.iter().filter(|tag| !tag.closes).map(|tag| tag.name.as_str()).collect();
    let mut open: FxHashMap<&str, Vec<&Tag>> = FxHashMap::default();
    // Judging an element reads all of it, so deep nesting must not do that for every level.
    let mut budget = 8 * text.len();
    for tag in tags {
        let name = tag.name.as_str();
        let is_paired = closed.contains(name) && opened.contains(name);
        let space = if is_listed(PARAGRAPHS, name) {
            "\n\n"
        } else if is_listed(LINES, name) {
            if tag.closes { "" } else { "\n" }
        } else if is_paired
            || tag.is_sure
            || text.as_bytes()[tag.range.start] == b'<' && is_listed(INLINE, name)
        {
            ""
        } else {
            continue;
        };
        if !is_paired && text.as_bytes()[tag.range.start] == b'[' && name.len() == 1 && name != "*" {
            continue;
        }
        let next_line = text[tag.range.end..].strip_prefix('\r').unwrap_or(&text[tag.range.end..]);
        let has_own_line = next_line.starts_with('\n') || text[..tag.range.start].ends_with('\n');
        cuts.replace(tag.range.clone(), if space == "\n" && has_own_line { "" } else { space }, Markup);
        if !tag.closes {
            open.entry(name).or_default().push(tag);
        } else if let Some(first) = open.get_mut(name).and_then(Vec::pop) {
            let (range, content) =
                (first.range.start..tag.range.end, &text[first.range.end..tag.range.start]);
            budget = budget.saturating_sub(content.len().min(2000));
            // phpBB keeps the BBCode that was typed in <s> and <e>.
            let is_typed = matches!(name, "s" | "e") && content.starts_with(['[', ']', '*', '_']);
            let sample = if budget > 0 { crate::text::strip::page::head(content, 2000) } else { "" };
            match whole(name, sample).or(is_typed.then_some(Markup)) {
                Some(reason @ (Markup | ExclusionReason::Citation | ExclusionReason::Mention)) => {
                    cuts.remove_inline(text, range, reason);
                }
                Some(reason) => cuts.replace(range, "\n\n", reason),
                None => {}
            }
        }
    }
}
