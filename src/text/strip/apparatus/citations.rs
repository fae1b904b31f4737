//! Citations and note marks in a sentence.

use std::ops::Range;

use super::notes::marks;
use crate::text::ExclusionReason::{Citation, Numbering, Signature};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{outline, pattern};
use crate::text::strip::page::{Page, ends_sentence, has_time, head, is_listed, plain};

/// What stands for a citation that was just given, or for one that is wanted.
const STAND_INS: &str = "ibid|ibidem|idem|id|ebd|ebenda|op|loc|tamże|citation";

pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    // "(Lee 23)" has the shape of "(Windows 10)", so one alone counts only at the end of a sentence.
    let mut doubtful = Vec::new();
    for range in brackets(text) {
        let inside = &text[range.start + 1..range.end - 1];
        let (before, after) = (text[..range.start].trim_end(), &text[range.end..]);
        let is_square = text[range.clone()].starts_with('[');
        if page.numbers_in(range.clone()).next().is_none() && !inside.contains('.') && !is_square {
            continue;
        }
        let shape = outline(inside);
        // "[Lee04]".
        let is_key = is_square && shape == "W" && inside.ends_with(|c: char| c.is_ascii_digit());
        // "(512 words)", after the last sentence.
        let is_count = matches!(&*shape, "Nw" | "Ns" | "NW" | "Ww:N")
            && after.trim_start().is_empty()
            && ends_sentence(before);
        let first_word = || plain(inside.split([' ', '.', ',']).next().unwrap_or(""));
        if has_time(inside)
            && shape.len() < 12
            && !shape.contains(['w', 's'])
            && (is_square || shape == "N:N:N")
        {
            cuts.remove_inline(text, range, Numbering);
        } else if is_count {
            cuts.remove_inline(text, range, Signature);
        } else if is_key
            || shape.len() < 10 && is_listed(STAND_INS, &first_word())
            || is_citation(&shape, is_square, before) && !is_listed("ca|approx|no|nr|max|min", &first_word())
        {
            cuts.remove_inline(text, range, Citation);
        } else if !is_square && is_page_or_number(&shape, after) {
            doubtful.push(range);
        }
    }
    for range in doubtful.iter().filter(|range| doubtful.len() > 1 || text[range.end..].starts_with('.')) {
        cuts.remove_inline(text, range.clone(), Citation);
    }
    marks(page).into_iter().for_each(|mark| cuts.remove(mark, Citation));
}

/// Round and square brackets with none of their kind inside. "[1]-[3]" and "[1], [2]" are one.
pub(super) fn brackets(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for start in memchr::memchr2_iter(b'(', b'[', text.as_bytes()) {
        let pair = if text.as_bytes()[start] == b'(' { *b"()" } else { *b"[]" };
        let near = head(&text[start + 1..], 250).as_bytes();
        let Some(length) = memchr::memchr2(pair[0], pair[1], near).filter(|&at| near[at] == pair[1]) else {
            continue;
        };
        let is_number = |range: &Range<usize>| {
            text.as_bytes()[range.start] == b'[' && text.as_bytes()[range.start + 1].is_ascii_digit()
        };
        let range = start..start + length + 2;
        match found.last_mut() {
            Some(last)
                if last.len() < 40
                    && is_number(last)
                    && is_number(&range)
                    && matches!(text.get(last.end..start), Some("" | "-" | "–" | "," | ", ")) =>
            {
                last.end = range.end
            }
            _ => found.push(range),
        }
    }
    found
}

fn is_citation(shape: &str, is_square: bool, before: &str) -> bool {
    const PAGES: &str = r"(?:[,:]?(?:[sIW]\.|W|w)?[NY][-,NY]*s?\.?)?";
    if !shape.contains(['N', 'Y', '^']) && !shape.contains("s.s.") {
        return false;
    }
    // "see Lee & van Dam et al., 2004a, p. 3", "Lee, n.d." or "LEE; KIM, 2004".
    let dated = pattern!(
        r"^(?:(?:[sWI]\.,?){1,2}|s{1,2})?W(?:[WI.,&/;]|s{1,2}[WI.,])*s{0,2}(?:Y|s\.s\.)(?:[/,-]Y|\[Y\])*",
        PAGES,
        "$"
    );
    let named = || {
        shape.contains('W')
            && shape.split_inclusive(['Y', 'N']).count() < 20
            && parts(shape).all(|part| dated.is_match(part))
    };
    // "p. 3", or the year after a name in the sentence.
    let is_page = || pattern!(r"^(?:Y[,:]?)?(?:[sI]\.,?){1,2}N(?:-N)?s?\.?$|^Y[,:]N(?:-N)?$").is_match(shape);
    let after_name = || {
        let name = head(before.rsplit(char::is_whitespace).next().unwrap_or(""), 40);
        shape == "Y" && (name.starts_with(char::is_uppercase) || name == "al.")
    };
    let is_numbered = || {
        pattern!(r"^(?:\^[NsWw]|(?:[Wsw]\.?)?N(?:[-,;\[\]]+N)*(?:,[sI]\.N(?:-N)?)?|@[sw].*)$").is_match(shape)
    };
    is_square && is_numbered() || after_name() || is_page() || named()
}

/// The works in one bracket. A semicolon also parts the authors of one work in some styles.
fn parts(shape: &str) -> impl Iterator<Item = &str> {
    let mut rest = shape;
    std::iter::from_fn(move || {
        let year = rest.find('Y').unwrap_or(rest.len());
        let end = rest[year..].find(';').map_or(rest.len(), |at| year + at);
        let part = Some(&rest[..end]).filter(|part| !part.is_empty());
        rest = rest.get(end + 1..).unwrap_or("");
        part
    })
}

/// MLA's "(Lee and Kim 23-25)", or Vancouver's "(3, 4)" before a stop. "(1) first, (2) second" is prose.
fn is_page_or_number(shape: &str, after: &str) -> bool {
    shape.ends_with('N')
        && (pattern!(r#"^(?:s\.s?)?W(?:[W,&]|sW|ss\.|"[Wws]+")*(?:s\.)?N(?:[-,]N)*(?:;W+N(?:-N)?)*$"#)
            .is_match(shape)
            || after.starts_with(['.', ',', ';']) && pattern!(r"^N(?:[-,]N)*$").is_match(shape))
}
