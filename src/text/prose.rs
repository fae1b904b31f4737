//! One text, cleaned and split, that remembers where each part came from.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::clean::{Cleaned, clean};
use super::keep::PutBack;
use super::rewrite::Trail;
use super::script::unspaced;
use super::span::merged;
use super::strip::strip;
use super::token::spell;
use super::utf16::Utf16Index;
use super::{
    Casing, Exclusion, ExclusionReason, Gap, Kind, Source, Span, Token, joined, tokenize, words_among,
};
use crate::Keep;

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
    put_back: PutBack,
    utf16: OnceLock<Utf16Index>,
}

impl Prose {
    /// Cleans and splits a text, which should be within [`limits`](super::limits). What nobody composed is left
    /// out: markup, apparatus, addresses and quotations.
    pub fn new(original: &str) -> Self {
        Self::keeping(original, &[], Source::Questioned)
    }

    /// As [`new`](Self::new), but what `keep` names in the text `source` stays, now and in [`exclude`](Self::exclude).
    pub fn keeping(original: &str, keep: &[Keep], source: Source) -> Self {
        let put_back = PutBack::of(keep, source, original);
        let Cleaned { text, trail, removals } = clean(original, &put_back);
        let tokens = tokenize(&text);
        let mut words_left_out = BTreeMap::new();
        removals
            .iter()
            .for_each(|removal| *words_left_out.entry(removal.reason).or_default() += removal.amount);
        let passages = removals.into_iter().filter_map(|removal| Some((removal.passage?, removal.reason)));
        Self {
            original: original.to_owned(),
            text,
            words: words_among(&tokens),
            tokens,
            trail,
            passages_left_out: passages.collect(),
            words_left_out,
            put_back,
            utf16: OnceLock::new(),
        }
    }

    /// The text as it was given.
    pub fn original(&self) -> &str {
        &self.original
    }

    /// The clean text. What nobody composed is gone from it; passages that were excluded later are still there.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tokens that are kept, in order.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The number of words that are kept. Two Han or kana characters count as one.
    pub fn words(&self) -> usize {
        self.words
    }

    /// The clean text that is kept, with one space for each passage that is not.
    pub fn kept(&self) -> String {
        spell(&self.text, &self.tokens)
    }

    /// The text that is kept, with its paragraphs and its own punctuation.
    pub fn as_written(&self) -> String {
        let stripped = strip(&self.original, &self.put_back);
        let passages = self.passages_left_out.iter().map(|(range, _)| stripped.trail.to_clean(range.clone()));
        let is_later = |range: &Range<usize>| !stripped.text[range.clone()].trim().is_empty();
        let (mut text, mut start) = (String::new(), 0);
        for range in joined(passages.filter(is_later).collect(), 0) {
            let before = &stripped.text[start..range.start];
            text.push_str(before.strip_suffix(' ').unwrap_or(before));
            start = range.end;
        }
        text.push_str(&stripped.text[start..]);
        let mut lines: Vec<&str> = text.lines().map(str::trim).collect();
        lines.dedup_by(|line, above| line.is_empty() && above.is_empty());
        lines.join("\n").trim().to_owned()
    }

    /// Gives a capital to the first word of each sentence, to "I" and to the words with these hashes, and to no other.
    pub(super) fn restore_case(&mut self, names: &FxHashSet<u32>, is_english: bool) {
        let mut text = String::with_capacity(self.text.len());
        let mut starts_sentence = true;
        for token in &mut self.tokens {
            let word = &self.text[token.range()];
            if token.kind != Kind::Word || token.case > Casing::Mixed {
                starts_sentence |= matches!(word, "." | "!" | "?");
                continue;
            }
            let is_title = std::mem::take(&mut starts_sentence)
                || names.contains(&token.hash)
                || is_english && matches!(word.split('\'').next(), Some("i" | "I"));
            token.case = if is_title { Casing::Title } else { Casing::Lower };
            text.push_str(&self.text[text.len()..token.start as usize]);
            for (at, letter) in word.char_indices() {
                let changed = if is_title && at == 0 {
                    letter.to_uppercase().next()
                } else {
                    letter.to_lowercase().next()
                };
                // Offsets must stay as they are.
                text.push(
                    changed.filter(|changed| changed.len_utf8() == letter.len_utf8()).unwrap_or(letter),
                );
            }
        }
        text.push_str(&self.text[text.len()..]);
        self.text = text;
    }

    /// Whether the user put back all of this kind.
    pub(super) fn keeps(&self, reason: ExclusionReason) -> bool {
        self.put_back.has_kind(reason)
    }

    /// Leaves out every token that overlaps one of these byte ranges of the clean text, and gives the
    /// number of words among them. Each call takes a pass over the text, so give all ranges at once.
    pub fn exclude(
        &mut self,
        ranges: impl IntoIterator<Item = Range<usize>>,
        reason: ExclusionReason,
    ) -> usize {
        let mut ranges: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
        if ranges.is_empty() || self.keeps(reason) {
            return 0;
        }
        ranges.sort_unstable_by_key(|range| range.start);
        let mut ranges = ranges.into_iter().peekable();
        let mut passages: Vec<Range<usize>> = Vec::new();
        let mut in_passage = false;
        self.tokens.retain_mut(|token| {
            while ranges.next_if(|range| range.end <= token.start as usize).is_some() {}
            let excluded = ranges.peek().is_some_and(|range| range.start < token.end as usize)
                && !self.put_back.has(reason, || self.trail.to_original(token.range()));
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

    /// The number of words that were left out for this reason. Addresses, marks, numbers, labels, citations and
    /// repairs count one each.
    pub fn left_out(&self, reason: ExclusionReason) -> usize {
        self.words_left_out.get(&reason).copied().unwrap_or(0)
    }

    /// The passages that were left out, in order, as spans of `source`.
    pub fn exclusions(&self, source: Source) -> Vec<Exclusion> {
        let exclusion = |(range, reason)| Exclusion { span: self.span_of_original(source, range), reason };
        merged(&self.original, self.passages_left_out.clone()).into_iter().map(exclusion).collect()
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

/// The number of words that the engine reads in a text alone, before it compares it with others.
pub fn count_words(text: &str) -> usize {
    words_among(&tokenize(&clean(text, &PutBack::default()).text))
}

/// The number of words in a piece of text as it was written.
pub(super) fn words_in(piece: &str) -> usize {
    let words = |chunk: &str| {
        if chunk.contains(|letter| unspaced(letter).is_some()) {
            words_among(&tokenize(chunk))
        } else {
            usize::from(chunk.contains(char::is_alphabetic))
        }
    };
    piece.split_whitespace().map(words).sum()
}
