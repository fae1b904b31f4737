//! Weighs each known text against others in turn, to point out one that someone else may have written.

use std::cmp::Reverse;

use super::Fit;
use super::pieces::Alone;
use crate::Case;
use crate::style::{Judge, Passage};
use crate::text::{Prepared, Source};

/// With fewer words on either side, a fit says nothing.
const FEWEST_WORDS: usize = 100;
/// The log10 ratio below which a known text is pointed out, chosen on the training corpora.
const THRESHOLD: f64 = -0.65;
/// More texts than this are dealt into so many groups, to keep the cost linear.
const MOST_GROUPS: usize = 8;
/// A text is weighed against so many of the other groups, the longest.
const MOST_OTHERS: usize = 3;

pub(crate) fn of_known(judge: &Judge, case: &Case, prepared: &Prepared) -> Vec<Fit> {
    let texts = prepared.order.iter().map(|&index| (index, Passage::from(&prepared.known[index])));
    let (indices, texts): (Vec<_>, Vec<_>) = texts.filter(|(_, text)| !text.tokens.is_empty()).unzip();
    if texts.len() < 2 || !judge.has_pack() {
        return Vec::new();
    }
    let alone = Alone::new(*judge);
    let group = |first: usize| texts.iter().copied().skip(first).step_by(MOST_GROUPS).collect::<Vec<_>>();
    let groups: Vec<_> = (0..texts.len().min(MOST_GROUPS)).map(|first| alone.place(&group(first))).collect();
    let mut longest: Vec<_> = groups.iter().enumerate().collect();
    longest.sort_by_key(|(_, group)| Reverse(group.words()));
    let longest = longest.into_iter().take(MOST_OTHERS + 1);
    let longest: Vec<_> = longest.map(|(at, group)| (at, group.words(), alone.0.scorer(group))).collect();
    let weigh = |at: usize| {
        let others = || longest.iter().filter(|(group, ..)| *group != at % MOST_GROUPS).take(MOST_OTHERS);
        let words: usize = others().map(|(_, words, _)| words).sum();
        if texts[at].words().min(words) < FEWEST_WORDS {
            return None;
        }
        let apart = (group(at % MOST_GROUPS).len() > 1).then(|| alone.place(&[texts[at]]));
        let own = apart.as_ref().unwrap_or_else(|| &groups[at]);
        Some(
            others().map(|(_, words, other)| *words as f64 * alone.weigh(other, own)).sum::<f64>()
                / words as f64,
        )
    };
    let fit = |at: usize| fit(case, Source::Known(indices[at]), weigh(at), texts.len());
    let mut fits: Vec<_> = (0..texts.len()).map(fit).collect();
    fits.sort_by_key(|fit| fit.source);
    fits
}

fn fit(case: &Case, source: Source, log10_lr: Option<f64>, texts: usize) -> Fit {
    let others = if texts == 2 { "the other known text" } else { "the other known texts" };
    let flagged = log10_lr.is_some_and(|log10_lr| log10_lr < THRESHOLD);
    let finding = match log10_lr {
        None => format!("can't be weighed against {others}: that takes {FEWEST_WORDS} words on each side."),
        Some(_) if flagged && texts == 2 => {
            format!(
                "does not fit {others}. Either may be the odd one: check who wrote each, and in what genre."
            )
        }
        Some(_) if flagged => {
            format!("does not fit {others}. Check who wrote it, and whether it is of another genre.")
        }
        Some(log10_lr) if log10_lr > -THRESHOLD / 2.0 => format!("fits {others}."),
        Some(_) => format!("neither clearly fits nor clearly departs from {others}."),
    };
    Fit { source, log10_lr, flagged, message: format!("{} {finding}", case.label(source)) }
}
