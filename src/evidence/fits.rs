//! Weighs each known text against the others, to point out one that someone else may have written.

use super::Fit;
use super::sides::sample;
use crate::Case;
use crate::style::{Judge, Passage};
use crate::text::{Prepared, Source};

/// With fewer words on either side, a fit says nothing.
const FEWEST_WORDS: usize = 100;
/// The log10 ratio below which a known text is pointed out, chosen on the training corpora.
const THRESHOLD: f64 = -0.9;
/// With more texts than this, each is weighed against those outside its group, to keep the cost linear.
const MOST_GROUPS: usize = 16;

pub(crate) fn of_known(judge: &Judge, case: &Case, prepared: &Prepared) -> Vec<Fit> {
    let texts = prepared.order.iter().map(|&index| (index, Passage::from(&prepared.known[index])));
    let texts: Vec<_> = texts.filter(|(_, text)| !text.tokens.is_empty()).collect();
    if texts.len() < 2 || !judge.has_pack() {
        return Vec::new();
    }
    let mut fits = Vec::new();
    for group in 0..texts.len().min(MOST_GROUPS) {
        let others = texts.iter().enumerate().filter(|(place, _)| place % MOST_GROUPS != group);
        let others = judge.profile(&sample(&others.map(|(_, &(_, text))| text).collect::<Vec<_>>()));
        for &(index, text) in texts.iter().skip(group).step_by(MOST_GROUPS) {
            let is_enough = text.words().min(others.words()) >= FEWEST_WORDS;
            let log10_lr = is_enough.then(|| judge.weigh(&others, &judge.profile(&sample(&[text]))));
            fits.push(fit(case, Source::Known(index), log10_lr, texts.len()));
        }
    }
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
