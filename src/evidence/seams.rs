//! Looks for a half of a text that someone else may have written.
//!
//! Each half, from the start, the end, the middle or both edges, is weighed against the other half and against
//! the known texts. That takes about as long as a verdict.

use std::ops::Range;

use super::pieces::{Alone, is_sampled, sample};
use crate::cohort::{Cohort, Company, KNOWN, QUESTIONED, Subject};
use crate::style::view::{stretch, tokens};
use crate::style::{Judge, Passage};
use crate::text::{self, Notice, Prose, Source, Span, grouped};

/// The halves of a shorter text say nothing.
const FEWEST_WORDS: usize = 150;
/// The known texts count for less than the other half, which shares the text's occasion.
const KNOWN_WEIGHT: f32 = 0.5;
/// A half must fall below these log odds in a class, and where no class shows what is usual. They and the
/// next two were chosen on the training corpora.
const CLASS_THRESHOLD: f32 = 0.1;
const LONE_THRESHOLD: f32 = -0.5;
/// It must also fall this far below the weakest half of the class's median essay.
const BELOW_USUAL: f32 = 1.5;
/// Halves with higher log odds against each other are by one writer, though it may not be the known one.
const ONE_WRITER: f32 = 1.0;
/// The tokens quoted from the start of a stretch.
const QUOTED_TOKENS: usize = 6;

/// A stretch of a text that reads unlike the rest.
pub(crate) struct Seam {
    /// Where it is: one span, or one at each edge.
    pub spans: Vec<Span>,
    /// That, in words.
    pub notice: Notice,
}

/// One half of a text, as ranges of tokens, with its log odds of one author.
struct Half {
    ranges: Vec<Range<usize>>,
    with_rest: f32,
    with_known: f32,
    rest_with_known: f32,
}

/// The half of the questioned text that departs both from the other half and from the known texts, if any.
/// `placed` is those known texts as the cohort has them.
pub(crate) fn part_written(
    cohort: &Cohort,
    known: &[Passage],
    placed: &Subject,
    questioned: &Prose,
    own: Option<usize>,
) -> Option<Seam> {
    let threshold =
        if cohort.company == Company::Class && !cohort.is_empty() { CLASS_THRESHOLD } else { LONE_THRESHOLD };
    let half = weakest(cohort, known, Some(placed), &[questioned.into()], own)?;
    let departs =
        half.value() < threshold && half.with_rest < ONE_WRITER && half.with_known < half.rest_with_known;
    (departs && usual(cohort).is_none_or(|usual| half.value() < usual - BELOW_USUAL)).then(|| {
        half.seam(questioned, "part-written", "reads unlike both the rest of it and the known writing")
    })
}

/// The same for a text with nothing to compare it with. Either half may then be the writer's own.
pub(crate) fn shift(judge: Judge, text: &Prose) -> Option<Seam> {
    let half = weakest(&Alone::new(judge).0, &[], None, &[text.into()], None)?;
    (half.value() < LONE_THRESHOLD).then(|| half.seam(text, "style-shift", "reads unlike the rest of it"))
}

/// The median of the weakest halves of a class's essays.
fn usual(cohort: &Cohort) -> Option<f32> {
    *cohort.usual_half().get_or_init(|| {
        let members = cohort.members.iter().enumerate();
        let halves =
            members.filter_map(|(at, member)| weakest(cohort, &member.known, None, &member.essay, Some(at)));
        let mut values: Vec<f32> = halves.map(|half| half.value()).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    })
}

fn weakest(
    cohort: &Cohort,
    known: &[Passage],
    placed: Option<&Subject>,
    text: &[Passage],
    own: Option<usize>,
) -> Option<Half> {
    let has_model = cohort.judge.has_pack();
    if text.iter().map(Passage::words).sum::<usize>() < FEWEST_WORDS || !has_model && cohort.is_empty() {
        return None;
    }
    let alone = Alone::new(cohort.judge);
    let (cohort, own) = if has_model { (&alone.0, None) } else { (cohort, own) };
    let place = |passages: &[Passage], side| cohort.place_piece(&sample(passages), side, own);
    let placed = placed.filter(|_| has_model && !is_sampled(known));
    let anew = (placed.is_none() && !known.is_empty()).then(|| place(known, KNOWN));
    let known = placed.or(anew.as_ref()).map(|known| cohort.scorer(known));
    let all = tokens(text);
    let [first, middle, last] = [1, 2, 3].map(|quarter| sentence_end_near(text, all * quarter / 4, all / 12));
    let one = |range: Range<usize>| Vec::from([range]);
    let cuts = [[one(0..middle), one(middle..all)], [one(first..last), vec![0..first, last..all]]];
    let placed = cuts.each_ref().map(|halves| {
        halves.each_ref().map(|ranges| {
            let passages: Vec<_> = ranges.iter().flat_map(|range| stretch(text, range.clone())).collect();
            place(&passages, QUESTIONED)
        })
    });
    let halves = cuts.iter().zip(&placed).flat_map(|(halves, placed)| {
        let with_rest = cohort.score(&cohort.scorer(&placed[0]), &placed[1]).same;
        let with_known =
            placed.each_ref().map(|half| known.as_ref().map_or(0.0, |known| cohort.score(known, half).same));
        [1, 0].map(|at| Half {
            ranges: halves[at].clone(),
            with_rest,
            with_known: with_known[at],
            rest_with_known: with_known[1 - at],
        })
    });
    halves.min_by(|one, other| one.value().total_cmp(&other.value()))
}

/// The place after the sentence end that is nearest to a token, or that token if none is within `reach`.
fn sentence_end_near(text: &[Passage], token: usize, reach: usize) -> usize {
    let near = stretch(text, token - reach..token + reach);
    let spellings =
        near.iter().flat_map(|passage| passage.tokens.iter().map(|token| &passage.text[token.range()]));
    let ends = (token - reach + 1..).zip(spellings).filter(|(_, mark)| mark.starts_with(text::is_stop));
    ends.map(|(end, _)| end).min_by_key(|end| end.abs_diff(token)).unwrap_or(token)
}

impl Half {
    fn value(&self) -> f32 {
        self.with_rest + KNOWN_WEIGHT * self.with_known
    }

    fn seam(&self, prose: &Prose, code: &'static str, finding: &str) -> Seam {
        let whole = Passage::from(prose);
        let words = |range: Range<usize>| whole.slice(range).words();
        let places = self.ranges.iter().map(|range| {
            format!("{} to {}", grouped(words(0..range.start) + 1), grouped(words(0..range.end)))
        });
        let first = &whole.tokens[self.ranges[0].clone()];
        let first = &first[first.iter().position(|token| token.kind != text::Kind::Mark).unwrap_or(0)..];
        let opening = text::spell(prose.text(), &first[..first.len().min(QUOTED_TOKENS)]);
        let message = format!(
            "Part of the text {finding}: about words {}, starting “{opening}”. Someone else may have written \
             a part. A change of subject, a quotation or chance can do that too: it is a place to look, not a \
             finding.",
            text::listed(&places.collect::<Vec<_>>()),
        );
        let span = |range: &Range<usize>| {
            let bytes = whole.tokens[range.start].start as usize..whole.tokens[range.end - 1].end as usize;
            prose.span(Source::Questioned, bytes)
        };
        Seam { spans: self.ranges.iter().map(span).collect(), notice: Notice::new(code, message) }
    }
}
