//! Fits the calibration of one set of views, and validates it on genres that it has not met.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::example::Example;
use super::knob;
use super::network::{Lesson, train};
use crate::style::calibration::{Calibration, Stage, bounded, second_stage};
use crate::style::cohort::{COHORT_MEASURES, COHORT_VIEW_MEASURES};
use crate::style::measures::{LENGTH_MEASURES, VIEW_MEASURES};
use crate::style::validation::{Record, band};

const PARTS: usize = 3;
/// How much a case from a left-out genre counts, beside one from a familiar genre.
const STRANGE_WEIGHT: f32 = 1.0;

/// An example's ratio from a calibration that never saw it.
pub struct Outcome<'a> {
    pub example: &'a Example,
    pub log10_lr: f64,
    pub seems_strange: bool,
}

pub struct Calibrated<'a> {
    pub calibration: Calibration,
    /// Alone, and with reference texts.
    pub outcomes: [Vec<Outcome<'a>>; 2],
}

pub fn fit(examples: &[Example], views: usize) -> anyhow::Result<Calibrated<'_>> {
    let all: Vec<&Example> = examples.iter().collect();
    let mask: Vec<usize> =
        std::env::var("MASK").unwrap_or_default().split(',').filter_map(|x| x.parse().ok()).collect();
    let lesson = |(example, weight): (&&Example, f32)| Lesson {
        inputs: example.measures[..LENGTH_MEASURES + views * VIEW_MEASURES]
            .iter()
            .enumerate()
            .map(|(i, &x)| {
                let (v, m) = (i.wrapping_sub(3) / VIEW_MEASURES, i.wrapping_sub(3) % VIEW_MEASURES);
                if i >= 3
                    && (mask.contains(&m)
                        || mask.contains(&(100 * (v + 1) + m))
                        || mask.contains(&(100 * (v + 1) + 99)))
                {
                    0.0
                } else {
                    x
                }
            })
            .collect(),
        targets: vec![
            (example.same, weight * if example.is_strange { knob("SW", STRANGE_WEIGHT) } else { 1.0 }),
            (example.is_strange, weight * knob("HEAD", 0.2)),
        ],
    };
    let lessons = all.iter().zip(weights(&all)).map(lesson).collect::<Vec<_>>();
    let hidden: Vec<usize> =
        [knob("H1", 32.0) as usize, knob("H2", 0.0) as usize].into_iter().filter(|&h| h > 0).collect();
    let (alone, first_outputs, outcomes_alone) = stage(&all, &lessons, &hidden)?;

    let (referenced, inputs): (Vec<&Example>, Vec<Vec<f32>>) = (all.iter().zip(&first_outputs))
        .filter_map(|(&example, outputs)| {
            let cohort = &example.cohort.as_ref()?[..COHORT_MEASURES + views * COHORT_VIEW_MEASURES];
            Some((example, second_stage(outputs, &example.measures, cohort)))
        })
        .unzip();
    let lessons: Vec<Lesson> = (inputs.into_iter().zip(&referenced).zip(weights(&referenced)))
        .map(|((inputs, example), weight)| Lesson { inputs, targets: vec![(example.same, weight)] })
        .collect();
    let (with_references, _, outcomes_referenced) = stage(&referenced, &lessons, &[16])?;
    Ok(Calibrated {
        calibration: Calibration { alone, with_references },
        outcomes: [outcomes_alone, outcomes_referenced],
    })
}

/// A stage fitted on all the lessons, with each one's outputs and outcome from a network that left it out.
fn stage<'a>(
    examples: &[&'a Example],
    lessons: &[Lesson],
    hidden: &[usize],
) -> anyhow::Result<(Stage, Vec<Vec<f32>>, Vec<Outcome<'a>>)> {
    let genres: BTreeSet<usize> = examples.iter().map(|example| example.genre).collect();
    let part =
        |example: &Example| if genres.len() >= 3 * PARTS { example.genre } else { example.writer } % PARTS;
    let has_both = |wanted: usize| {
        [false, true]
            .iter()
            .all(|&same| examples.iter().any(|example| part(example) == wanted && example.same == same))
    };
    anyhow::ensure!(
        (0..PARTS).all(has_both),
        "too few writers have two or more works to calibrate on: give about 30 or more"
    );
    let mut networks: Vec<_> = (0..=PARTS)
        .into_par_iter()
        .map(|left_out| {
            let kept = lessons.iter().zip(examples).filter(|(_, example)| part(example) != left_out);
            train(&kept.map(|(lesson, _)| lesson).collect::<Vec<_>>(), hidden, left_out as u64)
        })
        .collect();
    let outputs: Vec<Vec<f32>> = lessons
        .iter()
        .zip(examples)
        .map(|(lesson, example)| networks[part(example)].run(&lesson.inputs))
        .collect();
    let bounds = bounds(examples, &outputs);
    let outcome = |(&example, outputs): (&&'a Example, &Vec<f32>)| Outcome {
        example,
        log10_lr: bounded(outputs[0], bounds),
        seems_strange: outputs.get(1).is_some_and(|&strange| strange > 0.0),
    };
    let outcomes: Vec<Outcome> = examples.iter().zip(&outputs).map(outcome).collect();
    let mut record = Record::default();
    for (outcome, weight) in outcomes.iter().zip(weights(examples)) {
        record.bands[band(outcome.example.effective_words)][usize::from(outcome.example.same)]
            .add(outcome.log10_lr, weight);
    }
    Ok((Stage { network: networks.swap_remove(PARTS), bounds, record }, outputs, outcomes))
}

/// Both answers weigh alike in each genre, so that log odds are a likelihood ratio. A genre weighs by the
/// root of its number of writers, up to a hundred.
fn weights(examples: &[&Example]) -> Vec<f32> {
    let (mut cases, mut writers) = (BTreeMap::new(), BTreeMap::<usize, BTreeSet<usize>>::new());
    for example in examples {
        *cases.entry((example.genre, example.is_strange, example.same)).or_insert(0.0) += 1.0;
        writers.entry(example.genre).or_default().insert(example.writer);
    }
    let weight = |example: &&Example| {
        let count =
            |same: bool| cases.get(&(example.genre, example.is_strange, same)).copied().unwrap_or(0.0f32);
        let trust = (writers[&example.genre].len().min(100) as f32).min(count(true).min(count(false)) / 3.0);
        trust.sqrt() / count(example.same)
    };
    examples.iter().map(weight).collect()
}

/// The strongest log10 ratios, against and for, that the cases bear out even if the next ones mislead:
/// beyond a bound, right answers must outnumber wrong ones by that ratio.
fn bounds(examples: &[&Example], outputs: &[Vec<f32>]) -> [f32; 2] {
    /// Each text is in several cases, so one surprise would be several.
    const SURPRISES: f32 = 3.0;
    [false, true].map(|same| {
        let sign = if same { 1.0 } else { -1.0 };
        let share = |answer: bool, bound: f32, extra: f32| {
            let cases = examples.iter().zip(outputs).filter(|(example, _)| example.same == answer);
            let (beyond, all) = cases.fold((extra, 1.0), |(beyond, all), (_, outputs)| {
                (beyond + f32::from(sign * outputs[0] * std::f32::consts::LOG10_E >= bound), all + 1.0)
            });
            beyond / all
        };
        let candidates = (4..=39).map(|tenths| tenths as f32 / 10.0);
        candidates
            .take_while(|&bound| {
                share(same, bound, 0.0) >= libm::exp10f(bound) * share(!same, bound, SURPRISES)
            })
            .last()
            .unwrap_or(0.3)
    })
}
