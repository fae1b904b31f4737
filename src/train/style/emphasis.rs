//! How much each example counts when a network learns, or is validated.

use std::collections::{BTreeMap, BTreeSet};

use super::example::Example;
use super::trial::Twist;

/// Both answers weigh alike in each genre, so that log odds are a likelihood ratio. A genre weighs by the
/// root of its number of writers, up to a hundred.
pub fn weights(examples: &[&Example]) -> Vec<f32> {
    let kind = |example: &Example| {
        (example.genre, example.is_unfamiliar, example.twist == Twist::None, example.twist >= Twist::Blended)
    };
    let mut kinds = BTreeMap::<_, ([f32; 2], BTreeSet<usize>)>::new();
    for example in examples {
        let (cases, writers) = kinds.entry(kind(example)).or_default();
        cases[usize::from(example.same)] += 1.0;
        writers.insert(example.writer);
    }
    let weight = |example: &&Example| {
        let (cases, writers) = &kinds[&kind(example)];
        (writers.len().min(100) as f32).min(cases[0]).min(cases[1]).sqrt() / cases[usize::from(example.same)]
    };
    examples.iter().map(weight).collect()
}

pub fn has_debris(example: &Example) -> bool {
    matches!(example.twist, Twist::DebrisOnOne | Twist::DebrisOnBoth)
}

/// How much a case counts for the network of unfamiliar genres, which needs the most debris.
pub fn littered(example: &Example) -> f32 {
    if has_debris(example) && example.is_unfamiliar { 0.5 } else { lightly_littered(example) }
}

pub fn lightly_littered(example: &Example) -> f32 {
    if has_debris(example) { 0.2 } else { 1.0 }
}

/// A user's cohort is seldom of a genre that training had, and its writers share most of their debris.
pub fn in_cohorts(example: &Example) -> f32 {
    lightly_littered(example) * if example.is_unfamiliar { 1.0 } else { 0.3 }
}

/// One network learns every kind of case, and unfamiliar genres have the most to gain from it.
pub fn by_wording(example: &Example) -> f32 {
    let kind = if example.twist == Twist::Blended { 0.2 } else { lightly_littered(example) };
    kind * if example.is_unfamiliar { 1.0 } else { 0.6 }
}
