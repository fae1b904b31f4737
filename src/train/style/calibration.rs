//! Fits the calibration of one set of views, and validates it on cases that it has not met.

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::LOG10_E;

use rayon::prelude::*;

use super::example::Example;
use super::network::{Lesson, train};
use crate::style::calibration::{Calibration, Networks, Odds, Validated, bounded};
use crate::style::validation::{Record, band};

/// The parts into which examples are divided, so that each is validated by networks that left it out.
const PARTS: usize = 3;
/// With fewer genres to leave out, networks can't learn what a strange one looks like.
const LEAST_GENRES: usize = 4 * PARTS;
const DECAY: f32 = 2e-3;
/// There are only as many examples of a strange genre as there are genres, however many cases each gives.
const STRANGE_DECAY: f32 = 8e-3;

/// An example's ratio from networks that never saw it.
pub struct Outcome<'a> {
    pub example: &'a Example,
    pub log10_lr: f64,
}

pub struct Calibrated<'a> {
    pub calibration: Calibration,
    /// Without reference texts, and with them.
    pub outcomes: [Vec<Outcome<'a>>; 2],
}

/// Whether the examples are varied enough to train networks on.
pub fn can_train(examples: &[Example]) -> bool {
    let usable = examples.iter().filter(|example| example.is_strange && example.has_cohort());
    usable.map(|example| example.genre).collect::<BTreeSet<_>>().len() >= LEAST_GENRES
}

pub fn fit(examples: &[Example], views: usize) -> Calibrated<'_> {
    // A familiar genre is one that the networks have met too; a strange one must be new to them as well.
    let genres: Vec<usize> =
        examples.iter().map(|example| example.genre).collect::<BTreeSet<_>>().into_iter().collect();
    let part = |example: &Example| if example.is_strange { genres.partition_point(|&genre| genre < example.genre) } else { example.writer } % PARTS;
    let without = |left_out: usize| {
        networks(&examples.iter().filter(|example| part(example) != left_out).collect::<Vec<_>>(), views)
    };
    let networks: Vec<Networks> = (0..=PARTS).into_par_iter().map(without).collect();
    validate(examples, views, &networks[PARTS], |example| &networks[part(example)])
}

/// Gives `shipped` its bounds and its record, from what the networks of `unacquainted` make of each example.
pub fn validate<'a, 'n>(
    examples: &'a [Example],
    views: usize,
    shipped: &Networks,
    unacquainted: impl Fn(&Example) -> &'n Networks,
) -> Calibrated<'a> {
    let [alone, referenced] = [false, true].map(|with_references| {
        let examples: Vec<&Example> =
            examples.iter().filter(|example| !with_references || example.has_cohort()).collect();
        let odds = |example: &&Example| {
            unacquainted(example)
                .odds(example.measures(views), example.cohort(views).filter(|_| with_references))
        };
        let odds: Vec<Odds> = examples.iter().map(odds).collect();
        let bounds = bounds(&examples, &odds);
        let outcomes: Vec<Outcome> = examples
            .iter()
            .zip(odds)
            .map(|(example, odds)| Outcome { example, log10_lr: bounded(odds.same, bounds) })
            .collect();
        let mut record = Record::default();
        for (Outcome { example, log10_lr }, weight) in outcomes.iter().zip(weights(&examples)) {
            record.bands[band(example.effective_words)][usize::from(example.same)].add(*log10_lr, weight);
        }
        (Validated { bounds, record }, outcomes)
    });
    Calibrated {
        calibration: Calibration { networks: shipped.clone(), validated: [alone.0, referenced.0] },
        outcomes: [alone.1, referenced.1],
    }
}

fn networks(examples: &[&Example], views: usize) -> Networks {
    let network =
        |is_used: fn(&Example) -> bool, answer: fn(&Example) -> bool, with_references: bool, decay: f32| {
            let used: Vec<&Example> = examples.iter().copied().filter(|example| is_used(example)).collect();
            let lesson = |(example, weight): (&&Example, f32)| {
                let cohort = example.cohort(views).filter(|_| with_references).unwrap_or_default();
                Lesson { inputs: [example.measures(views), cohort].concat(), answer: answer(example), weight }
            };
            train(&used.iter().zip(weights(&used)).map(lesson).collect::<Vec<_>>(), decay)
        };
    Networks {
        familiar: network(|example| !example.is_strange, |example| example.same, false, DECAY),
        strange: network(|example| example.is_strange, |example| example.same, false, STRANGE_DECAY),
        strangeness: network(|_| true, |example| example.is_strange, false, DECAY),
        referenced: network(Example::has_cohort, |example| example.same, true, DECAY),
    }
}

/// Both answers weigh alike in each genre, so that log odds are a likelihood ratio. A genre weighs by the
/// root of its number of writers, up to a hundred.
fn weights(examples: &[&Example]) -> Vec<f32> {
    let (mut cases, mut writers) = (BTreeMap::new(), BTreeMap::<_, BTreeSet<usize>>::new());
    for example in examples {
        *cases.entry((example.genre, example.is_strange, example.same)).or_insert(0.0) += 1.0;
        writers.entry((example.genre, example.is_strange)).or_default().insert(example.writer);
    }
    let weight = |example: &&Example| {
        let count =
            |same: bool| cases.get(&(example.genre, example.is_strange, same)).copied().unwrap_or(0.0f32);
        let writers = writers[&(example.genre, example.is_strange)].len().min(100) as f32;
        writers.min(count(true)).min(count(false)).sqrt() / count(example.same)
    };
    examples.iter().map(weight).collect()
}

/// The strongest log10 ratios, against and for, that the cases bear out even if the next ones mislead:
/// beyond a bound, right answers must outnumber wrong ones by that ratio.
fn bounds(examples: &[&Example], odds: &[Odds]) -> [f32; 2] {
    /// Each text is in several cases, so one surprise would be several.
    const SURPRISES: f32 = 3.0;
    /// A bound that nothing bears out: a ratio of 2, which is inconclusive.
    const LEAST: f32 = 0.3;
    [false, true].map(|same| {
        let sign = if same { LOG10_E } else { -LOG10_E };
        let share = |answer: bool, bound: f32, extra: f32| {
            let strengths = || {
                examples
                    .iter()
                    .zip(odds)
                    .filter(|(example, _)| example.same == answer)
                    .map(|(_, odds)| sign * odds.same)
            };
            (strengths().filter(|&strength| strength >= bound).count() as f32 + extra)
                / (strengths().count() as f32 + 1.0)
        };
        let is_borne_out =
            |&bound: &f32| share(same, bound, 0.0) >= libm::exp10f(bound) * share(!same, bound, SURPRISES);
        (4..40).map(|tenths| tenths as f32 / 10.0).rfind(is_borne_out).unwrap_or(LEAST)
    })
}
