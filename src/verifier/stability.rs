//! How far a ratio depends on the particular texts and settings.

use std::ops::Range;

use super::{Error, Verifier};
use crate::cohort::{Cohort, KNOWN, QUESTIONED, Scale};
use crate::style::view::{stretch, tokens};
use crate::style::{Passage, ratio_in_figures};
use crate::text::{Source, Span};
use crate::{Case, Interval, Report, Variation};

/// The parts that each side is cut into, and Student's t for a 90% interval from so many.
const PARTS: usize = 8;
const SPREAD: f32 = 1.895;
/// More known texts than this are left out several at a time, to keep the cost linear.
const MOST_LEFT_OUT: usize = 12;

/// A jackknife around the score `log_odds`. `own` gives the member under whose name each side stands.
pub(super) fn interval(
    cohort: &Cohort,
    scale: &Scale,
    sides: &[Vec<Passage>; 2],
    own: [Option<usize>; 2],
    log_odds: f32,
) -> Interval {
    let scores: [f32; PARTS] = std::array::from_fn(|part| {
        let [known, questioned] = [KNOWN, QUESTIONED].map(|side| {
            let (passages, all) = (&sides[side], tokens(&sides[side]));
            let rest = [0..all * part / PARTS, all * (part + 1) / PARTS..all];
            cohort.place(&rest.map(|range| stretch(passages, range)).concat(), side, own[side])
        });
        cohort.score(&cohort.scorer(&known), &questioned).same
    });
    let parts = PARTS as f32;
    let mean = scores.iter().sum::<f32>() / parts;
    let variance =
        scores.iter().map(|score| (score - mean) * (score - mean)).sum::<f32>() * (parts - 1.0) / parts;
    let [lowest, highest] =
        [-SPREAD, SPREAD].map(|spread| scale.log10_lr(log_odds + spread * variance.sqrt()));
    let statement = format!(
        "With other stretches of the same writing, the ratio would probably lie between {} and {} (a 90% \
         interval). That covers only the chance of which passages were compared. It does not cover another \
         genre or subject, other reference writers, or a fault in the model.",
        ratio_in_figures(lowest),
        ratio_in_figures(highest),
    );
    Interval { lowest, highest, statement }
}

/// The case as it was judged in `report`, then with one thing changed at a time.
pub(super) fn variations(verifier: &Verifier, case: &Case, report: &Report) -> Result<Vec<Variation>, Error> {
    let plain = || Case { evidence: false, second_opinion: false, stability: false, ..case.clone() };
    let mut rows = vec![Variation::of("As reported".to_owned(), report)];
    let mut vary = |change: String, case: Case| {
        verifier.verify(&case).map(|report| rows.push(Variation::of(change, &report)))
    };
    if case.group.is_some() || !case.reference.is_empty() {
        let others = if case.group.is_some() { "other writers" } else { "reference texts" };
        let mut alone = Case { reference: Vec::new(), group: None, ..plain() };
        forget(&mut alone, |source| (!matches!(source, Source::Reference(_))).then_some(source));
        vary(format!("Without the {others}"), alone)?;
    }
    let change = if case.topic_blind { "With content words" } else { "Topic-blind" };
    vary(change.to_owned(), Case { topic_blind: !case.topic_blind, ..plain() })?;
    let texts = case.known.len();
    let step = texts.div_ceil(MOST_LEFT_OUT);
    for first in (0..texts).step_by(step).filter(|_| texts > 1) {
        let end = texts.min(first + step);
        let change = match end - first {
            1 => format!("Without known text {end}"),
            _ => format!("Without known texts {} to {end}", first + 1),
        };
        vary(change, without_known(plain(), first..end))?;
    }
    Ok(rows)
}

fn without_known(mut case: Case, texts: Range<usize>) -> Case {
    case.known.drain(texts.clone());
    forget(&mut case, |source| match source {
        Source::Known(index) if texts.contains(&index) => None,
        Source::Known(index) if index >= texts.end => Some(Source::Known(index - texts.len())),
        _ => Some(source),
    });
    case
}

/// Drops the spans of texts that are gone. `moved` gives the new place of each text that stays.
fn forget(case: &mut Case, moved: impl Fn(Source) -> Option<Source>) {
    let stays = |span: &mut Span| moved(span.source).map(|source| span.source = source).is_some();
    case.exclude.retain_mut(stays);
    case.common.retain_mut(stays);
    case.keep.retain_mut(|keep| if let crate::Keep::Passage(span) = keep { stays(span) } else { true });
}

impl Variation {
    fn of(change: String, report: &Report) -> Self {
        Self {
            change,
            verdict: report.verdict,
            log10_lr: report.log10_lr,
            ratio: report.log10_lr.map(ratio_in_figures),
            label: report.verdict.label(report.log10_lr),
        }
    }
}
