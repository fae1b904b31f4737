//! Takes out what nobody composed, as if it had never been typed, and repairs damage.
//!
//! Each finder sees the text as the earlier rounds left it, so it needs to know only its own kind. A round that
//! finds nothing copies nothing.

mod apparatus;
mod markup;
mod outline;
mod page;
mod repair;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

use apparatus::{bibliography, citations, code, headings, mentions, numbering, quotation, signature};
use apparatus::{line_numbers, notes, speakers, tables};
use markup::{bbcode, html, latex, markdown, wiki};
use page::Page;
use repair::{encoding, letters, words};

use super::ExclusionReason;
use super::keep::PutBack;
use super::rewrite::{Rewriter, Trail};

/// Stands between the posts of one text. It is Unicode's invisible separator.
const POST_BREAK: &str = "\u{2063}\n\n";

type Finder = fn(&Page, &mut Cuts);

/// Repairs need the whole text to tell damage from habit. The rest looks at each post alone.
enum Round {
    Whole(&'static [Finder]),
    ByPost(&'static [Finder]),
}

const ROUNDS: &[Round] = &[
    Round::Whole(&[encoding::escapes, html::entities]),
    Round::Whole(&[encoding::misread]),
    // Text can be misread twice.
    Round::Whole(&[encoding::misread]),
    Round::ByPost(&[html::tags, bbcode::find, latex::find, wiki::find]),
    Round::Whole(&[letters::look_alikes, letters::apostrophes, words::soft_hyphens, words::spaced_letters]),
    Round::Whole(&[words::split_capitals, words::split_ligatures, words::misread_letters]),
    Round::ByPost(&[signature::frame, quotation::find, code::fenced, notes::find]),
    Round::ByPost(&[numbering::pages, numbering::cues]),
    Round::ByPost(&[line_numbers::find]),
    Round::ByPost(&[signature::delimited, bibliography::find, code::unmarked, tables::find]),
    Round::ByPost(&[markdown::find]),
    Round::ByPost(&[speakers::find]),
    Round::ByPost(&[signature::closing, headings::find]),
    Round::ByPost(&[citations::find, mentions::find, numbering::pages_in_lines]),
];

/// One change to a text.
struct Cut {
    range: Range<usize>,
    replacement: Cow<'static, str>,
    reason: ExclusionReason,
}

/// What the finders of one round want changed. Of two cuts that overlap, the earlier and then the longer wins.
#[derive(Default)]
struct Cuts {
    cuts: Vec<Cut>,
    /// Where the post that is being searched starts.
    offset: usize,
}

impl Cuts {
    fn remove(&mut self, range: Range<usize>, reason: ExclusionReason) {
        self.replace(range, "", reason);
    }

    fn repair(&mut self, range: Range<usize>, replacement: impl Into<Cow<'static, str>>) {
        self.replace(range, replacement, ExclusionReason::Damage);
    }

    fn replace(&mut self, range: Range<usize>, with: impl Into<Cow<'static, str>>, reason: ExclusionReason) {
        if !range.is_empty() {
            let range = range.start + self.offset..range.end + self.offset;
            self.cuts.push(Cut { range, replacement: with.into(), reason });
        }
    }

    /// Removes something from a sentence, with the space that set it off.
    fn remove_inline(&mut self, text: &str, range: Range<usize>, reason: ExclusionReason) {
        let before = &text[..range.start];
        let after = text[range.end..].chars().next().unwrap_or(' ');
        let start = match after {
            '.' | ',' | ';' | ':' | '!' | '?' | ')' | '[' => before.trim_end().len(),
            _ if after.is_whitespace() => before.trim_end_matches([' ', '\u{a0}']).len(),
            _ => range.start,
        };
        self.remove(start..range.end, reason);
    }
}

/// Something that was taken out or repaired.
pub(super) struct Removal {
    /// In bytes of the original. A repair, or an entity that was spelt out, has none.
    pub passage: Option<Range<usize>>,
    pub reason: ExclusionReason,
    /// Words, or one for a kind that is counted in pieces.
    pub amount: usize,
}

/// A text less what nobody composed. It still has its lines and its own punctuation.
pub(super) struct Stripped<'a> {
    pub text: Cow<'a, str>,
    pub trail: Trail,
    pub removals: Vec<Removal>,
}

pub(super) fn strip<'a>(original: &'a str, kept: &PutBack) -> Stripped<'a> {
    let mut stripped = Stripped { text: original.into(), trail: Trail::default(), removals: Vec::new() };
    let mut rounds = ROUNDS.iter();
    while let Some(cuts) = next_cuts(&stripped.text, &mut rounds) {
        stripped.apply(cuts, kept);
    }
    stripped
}

/// Runs rounds until one finds something.
fn next_cuts<'r>(text: &str, rounds: &mut impl Iterator<Item = &'r Round>) -> Option<Vec<Cut>> {
    let whole = [(0, Page::new(text))];
    let posts = posts(&whole[0].1);
    let mut found = Cuts::default();
    for round in rounds {
        let (pages, finders) = match round {
            Round::ByPost(finders) if posts.len() > 1 => (&posts[..], finders),
            Round::Whole(finders) | Round::ByPost(finders) => (&whole[..], finders),
        };
        for (offset, page) in pages {
            found.offset = *offset;
            finders.iter().for_each(|find| find(page, &mut found));
        }
        if !found.cuts.is_empty() {
            return Some(found.cuts);
        }
    }
    None
}

/// Each post with its offset; none for a text that was not joined from posts.
fn posts<'a>(whole: &Page<'a>) -> Vec<(usize, Page<'a>)> {
    let text = whole.text;
    let mut breaks = whole.places(POST_BREAK).peekable();
    let last = breaks.peek().map(|_| text.len());
    let mut next = 0;
    let post = |end: usize| {
        let start = std::mem::replace(&mut next, end + POST_BREAK.len());
        (start, Page::new(&text[start..end]))
    };
    breaks.chain(last).map(post).collect()
}

impl Stripped<'_> {
    fn apply(&mut self, mut cuts: Vec<Cut>, kept: &PutBack) {
        cuts.sort_by_key(|cut| (cut.range.start, std::cmp::Reverse(cut.range.end)));
        let mut rewriter = Rewriter::new(&self.text);
        let mut done = 0;
        for Cut { range, replacement, reason } in cuts {
            let is_removal = reason != ExclusionReason::Damage && replacement.trim().is_empty();
            if range.end <= done || range.start < done && !is_removal {
                continue;
            }
            let range = range.start.max(done)..range.end;
            let piece = self.text[range.clone()].trim_start();
            let start = range.end - piece.len();
            let piece = piece.trim_end();
            let original = || self.trail.to_original(start..start + piece.len());
            if kept.has(reason, original) {
                continue;
            }
            let amount = if reason.is_counted_in_pieces() { 1 } else { super::prose::words_in(piece) };
            let passage = (is_removal && !piece.is_empty()).then(original);
            self.removals.push(Removal { passage, reason, amount });
            done = range.end;
            rewriter.replace(range, &replacement);
        }
        let (text, edits) = rewriter.finish();
        self.text = text.into();
        self.trail.push(edits);
    }
}

/// One writer's posts as one text, in which each post's quotations, signature and markup are found alone.
pub fn join_posts(posts: &[impl AsRef<str>]) -> String {
    let posts = posts.iter().map(|post| post.as_ref().trim_end()).filter(|post| !post.is_empty());
    posts.collect::<Vec<_>>().join(POST_BREAK)
}
