//! Weighs the questioned text against the known style, a passage at a time.

use std::ops::Range;

use super::pieces::{Alone, is_sampled};
use super::windows::{FEWEST_WORDS, Windows};
use super::{PassagePlot, PassagePoint};
use crate::cohort::Subject;
use crate::style::{Judge, Passage};
use crate::text::{Prose, Source, Span, grouped, joined};

/// The value below which a passage is flagged, chosen on the training corpora.
const THRESHOLD: f64 = -0.3;

/// `placed` is the known texts as the verdict had them.
pub(super) fn plot(judge: &Judge, known: &[Passage], placed: &Subject, questioned: &Prose) -> PassagePlot {
    let empty =
        |summary| PassagePlot { points: Vec::new(), threshold: THRESHOLD, flagged: Vec::new(), summary };
    if !judge.has_pack() {
        return empty(
            "Passages can't be weighed one by one in a language that the model has not learned.".into(),
        );
    }
    if questioned.words() < FEWEST_WORDS {
        return empty(format!(
            "The questioned text is too short to compare in passages; that takes {FEWEST_WORDS} words."
        ));
    }
    let alone = Alone::new(*judge);
    let sampled = is_sampled(known).then(|| alone.place(known));
    let windows = Windows::new(&alone, sampled.as_ref().unwrap_or(placed), questioned.into());
    let point = |(at, value): (usize, f64)| {
        let words = &windows.words[at];
        let tokens = windows.part(words.clone()).tokens;
        let bytes = tokens[0].start as usize..tokens[tokens.len() - 1].end as usize;
        let span = questioned.span(Source::Questioned, bytes);
        PassagePoint { span, word: words.start.midpoint(words.end), value, flagged: value < THRESHOLD }
    };
    let points: Vec<_> = windows.values(THRESHOLD).into_iter().map(point).collect();
    let flagged = flagged(&points);
    let summary = summary(flagged.len(), windows.words[0].len());
    PassagePlot { points, threshold: THRESHOLD, flagged, summary }
}

fn flagged(points: &[PassagePoint]) -> Vec<Span> {
    let ranges = points.iter().filter(|point| point.flagged).map(|point| point.span.start..point.span.end);
    let span = |range: Range<usize>| Span { source: Source::Questioned, start: range.start, end: range.end };
    joined(ranges.collect(), 0).into_iter().map(span).collect()
}

fn summary(stretches: usize, passage_words: usize) -> String {
    const CAUTION: &str = "A quotation or a change of subject can do that too, and so can chance in a long text: \
        a flag is a place to look, not a finding.";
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
