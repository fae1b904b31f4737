//! Weighs the questioned text against the known style, a passage at a time.
//!
//! Against the known texts alone, a passage on a new subject looks as foreign as another writer's. So each
//! is also weighed against the text around it, which shares its subject, and the two ratios are averaged.

use std::ops::Range;

use super::sides::sample;
use super::{PassagePlot, PassagePoint};
use crate::style::{Judge, Passage};
use crate::text::{Prose, Source, Span, grouped, joined, word_starts};

/// The words in a passage, unless the text is very long.
const PASSAGE_WORDS: usize = 300;
/// The most words from one passage's start to the next one's, unless the text is very long.
const STEP_WORDS: usize = 50;
/// The most passages in a plot. In a longer text they are further apart, then longer, and still cover it.
const MOST_PASSAGES: usize = 400;
/// The words on each side of a passage that it is weighed against.
const SURROUNDING_WORDS: usize = 800;
/// The value below which a passage is flagged, chosen on the training corpora.
const THRESHOLD: f64 = -0.3;

pub(super) fn plot(judge: &Judge, known: &[Passage], questioned: &Prose) -> PassagePlot {
    if !judge.has_pack() {
        let summary =
            "Passages can't be weighed one by one in a language that the model has not learned.".to_owned();
        return PassagePlot { points: Vec::new(), threshold: THRESHOLD, flagged: Vec::new(), summary };
    }
    let known = judge.profile(&sample(known));
    let whole = Passage::from(questioned);
    let word_tokens: Vec<usize> = word_starts(whole.tokens).collect();
    let token_at = |word: usize| {
        if word == 0 { 0 } else { word_tokens.get(word).copied().unwrap_or(whole.tokens.len()) }
    };
    let windows = windows(word_tokens.len());
    let part = |words: Range<usize>| whole.slice(token_at(words.start)..token_at(words.end));
    let point = |words: &Range<usize>| {
        let passage = part(words.clone());
        let before = part(words.start.saturating_sub(SURROUNDING_WORDS)..words.start);
        let around = judge.profile(&[before, part(words.end..words.end + SURROUNDING_WORDS)]);
        let bytes = passage.tokens[0].start as usize..passage.tokens[passage.tokens.len() - 1].end as usize;
        let own = judge.profile(&[passage]);
        let against = |other| judge.weigh(other, &own);
        let value = against(&known).midpoint(against(&around));
        let span = questioned.span(Source::Questioned, bytes);
        PassagePoint { span, word: words.start.midpoint(words.end), value, flagged: value < THRESHOLD }
    };
    let points: Vec<_> = windows.iter().map(point).collect();
    let flagged = flagged(&points);
    let summary = summary(&points, flagged.len(), windows.first().map_or(0, Range::len));
    PassagePlot { points, threshold: THRESHOLD, flagged, summary }
}

/// Evenly spaced ranges of words, from the first word to the last. None if they would all be much the same.
fn windows(words: usize) -> Vec<Range<usize>> {
    if words < PASSAGE_WORDS + 2 * STEP_WORDS {
        return Vec::new();
    }
    let length = PASSAGE_WORDS.max(words.div_ceil(MOST_PASSAGES));
    let steps = (words - length).div_ceil(STEP_WORDS).min(MOST_PASSAGES - 1);
    let start = |step: usize| ((words - length) as u64 * step as u64 / steps as u64) as usize;
    (0..=steps).map(|step| start(step)..start(step) + length).collect()
}

fn flagged(points: &[PassagePoint]) -> Vec<Span> {
    let ranges = points.iter().filter(|point| point.flagged).map(|point| point.span.start..point.span.end);
    let span = |range: Range<usize>| Span { source: Source::Questioned, start: range.start, end: range.end };
    joined(ranges.collect(), 0).into_iter().map(span).collect()
}

fn summary(points: &[PassagePoint], stretches: usize, passage_words: usize) -> String {
    const CAUTION: &str = "A quotation or a change of subject can do that too, and so can chance in a long text: \
        a flag is a place to look, not a finding.";
    if points.is_empty() {
        let least = PASSAGE_WORDS + 2 * STEP_WORDS;
        return format!("The questioned text is too short to compare in passages; that takes {least} words.");
    }
    let finding = match stretches {
        0 => "No such passage stands out, though a passage by another writer does not always.".to_owned(),
        1 => format!("One stretch departs from both. {CAUTION}"),
        _ => format!("{} stretches depart from both. {CAUTION}", grouped(stretches)),
    };
    format!(
        "Each point weighs a passage of {} words against the known writing and the text around it. {finding}",
        grouped(passage_words)
    )
}
