//! One text, cleaned and split, that remembers where each part came from.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::borrowed::borrowed;
use super::clean::{Cleaned, Trail, clean};
use super::token::{spell, tokenize};
use super::utf16::Utf16Index;
use super::{Exclusion, ExclusionReason, Gap, Kind, Source, Span, Token};

/// A text as the engine reads it: clean, in tokens, less the passages that were left out.
#[derive(Clone, Debug)]
pub struct Prose {
    original: String,
    text: String,
    tokens: Vec<Token>,
    words: usize,
    trail: Trail,
    /// In bytes of the original.
    passages_left_out: Vec<(Range<usize>, ExclusionReason)>,
    words_left_out: BTreeMap<ExclusionReason, usize>,
    utf16: OnceLock<Utf16Index>,
}

impl Prose {
    /// Cleans and splits a text, which should be within [`limits`](super::limits). Addresses, quoted
    /// replies, block quotations and bibliographies are left out.
    pub fn new(original: &str) -> Self {
        let Cleaned { text, trail, addresses } = clean(original);
        let tokens = tokenize(&text);
        let mut prose = Self {
            original: original.to_owned(),
            text,
            words: words_among(&tokens),
            tokens,
            trail,
            words_left_out: BTreeMap::from([(ExclusionReason::Address, addresses.len())]),
            passages_left_out: addresses.into_iter().map(|range| (range, ExclusionReason::Address)).collect(),
            utf16: OnceLock::new(),
        };
        let borrowed = borrowed(original);
        for reason in [ExclusionReason::Quotation, ExclusionReason::Bibliography] {
            let passages = borrowed.iter().filter(|(_, found)| *found == reason);
            let ranges: Vec<_> =
                passages.map(|(range, _)| prose.clean_range_of_bytes(range.clone())).collect();
            prose.exclude(ranges, reason);
        }
        prose
    }

    /// The text as it was given.
    pub fn original(&self) -> &str {
        &self.original
    }

    /// The clean text. Addresses are gone from it; other passages that were left out are still there.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tokens that are kept, in order.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The number of words that are kept.
    pub fn words(&self) -> usize {
        self.words
    }

    /// The clean text that is kept, with one space for each passage that is not.
    pub fn kept(&self) -> String {
        spell(&self.text, &self.tokens)
    }

    /// The text that is kept, with its paragraphs and its own punctuation.
    pub fn as_written(&self) -> String {
        let mut text = String::new();
        let mut start = 0;
        for range in super::joined(self.passages_left_out.iter().map(|(range, _)| range.clone()).collect(), 0)
        {
            text.push_str(&self.original[start..range.start]);
            start = range.end;
        }
        text.push_str(&self.original[start..]);
        text.trim().to_owned()
    }

    /// Leaves out every token that overlaps one of these byte ranges of the clean text, and gives the
    /// number of words among them. Each call takes a pass over the text, so give all ranges at once.
    pub fn exclude(
        &mut self,
        ranges: impl IntoIterator<Item = Range<usize>>,
        reason: ExclusionReason,
    ) -> usize {
        let mut ranges: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
        if ranges.is_empty() {
            return 0;
        }
        ranges.sort_unstable_by_key(|range| range.start);
        let mut ranges = ranges.into_iter().peekable();
        let mut passages: Vec<Range<usize>> = Vec::new();
        let mut in_passage = false;
        self.tokens.retain_mut(|token| {
            while ranges.next_if(|range| range.end <= token.start as usize).is_some() {}
            let excluded = ranges.peek().is_some_and(|range| range.start < token.end as usize);
            match passages.last_mut() {
                Some(passage) if excluded && in_passage && token.gap != Gap::Break => {
                    passage.end = token.end as usize;
                }
                _ if excluded => passages.push(token.range()),
                _ if in_passage => token.gap = Gap::Break,
                _ => {}
            }
            in_passage = excluded;
            !excluded
        });
        self.passages_left_out
            .extend(passages.into_iter().map(|passage| (self.trail.to_original(passage), reason)));
        let before = std::mem::replace(&mut self.words, words_among(&self.tokens));
        *self.words_left_out.entry(reason).or_default() += before - self.words;
        before - self.words
    }

    /// The number of words that were left out for this reason. An address counts as one.
    pub fn left_out(&self, reason: ExclusionReason) -> usize {
        self.words_left_out.get(&reason).copied().unwrap_or(0)
    }

    /// The passages that were left out, in order, as spans of `source`.
    pub fn exclusions(&self, source: Source) -> Vec<Exclusion> {
        let exclusion = |(range, reason): &(Range<usize>, _)| Exclusion {
            span: self.span_of_original(source, range.clone()),
            reason: *reason,
        };
        let mut exclusions: Vec<_> = self.passages_left_out.iter().map(exclusion).collect();
        exclusions.sort_by_key(|exclusion| exclusion.span);
        // An address inside a passage that was left out is part of that passage.
        exclusions.dedup_by(|next, kept| next.span.end <= kept.span.end);
        exclusions
    }

    /// Where these bytes of the clean text stand in the original.
    pub fn span(&self, source: Source, clean: Range<usize>) -> Span {
        self.span_of_original(source, self.trail.to_original(clean))
    }

    /// The bytes of the clean text that come from this span. What lies past the end is ignored.
    pub fn clean_range(&self, span: Span) -> Range<usize> {
        let byte = |unit| self.utf16().byte_at(&self.original, unit);
        self.clean_range_of_bytes(byte(span.start)..byte(span.end))
    }

    /// The bytes of the clean text that come from these bytes of the original.
    pub fn clean_range_of_bytes(&self, original: Range<usize>) -> Range<usize> {
        let within = |byte: usize| byte.min(self.original.len());
        self.trail.to_clean(within(original.start)..within(original.end))
    }

    fn span_of_original(&self, source: Source, bytes: Range<usize>) -> Span {
        let unit = |byte| self.utf16().unit_at(&self.original, byte);
        Span { source, start: unit(bytes.start), end: unit(bytes.end) }
    }

    fn utf16(&self) -> &Utf16Index {
        self.utf16.get_or_init(|| Utf16Index::new(&self.original))
    }
}

/// The number of words that the engine reads in a text, before it leaves any passage out.
pub fn count_words(text: &str) -> usize {
    words_among(&tokenize(&clean(text).text))
}

pub(super) fn words_among(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.kind == Kind::Word).count()
}
