//! Splits the style score, a weighted sum of the views' cosines, into what each feature gave.

use std::f32::consts::LOG10_E;
use std::ops::Range;

use super::judge::{Judge, members};
use super::measures::{Probe, measures};
use super::profile::{Profile, Segment};
use super::space::Space;
use super::vector::Vector;
use super::view::{Passage, View};
use super::vocabulary::Gram;

/// The change in a view's cosine over which its effect on the ratio is measured.
const STEP: f32 = 0.02;
/// The least weight of a view, in log10 ratio for a cosine of 1. Likeness never counts against.
const LEAST_WEIGHT: f32 = 0.5;

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    /// Each view's cosine, weighted by how much this case's ratio responds to it.
    pub score: f64,
    /// Every feature of the model, present or not. Their contributions add up to the score.
    pub features: Vec<Feature>,
}

/// Pairs of numbers are for the known side, then the questioned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feature {
    pub view: View,
    /// Positive where both sides depart from ordinary text in the same direction.
    pub contribution: f64,
    pub counts: [u32; 2],
    /// What one use adds to the score. Over all of one side's uses, these too add up to the score.
    pub pulls: [f32; 2],
    /// Uses in a thousand words of training text.
    pub ordinary_rate: f32,
}

impl Judge<'_> {
    /// Reference texts, if enough, take the place of ordinary text as the point of departure.
    pub fn explain(&self, known: &[Passage], questioned: &[Passage], reference: &[&Profile]) -> Explanation {
        let blank = |view: View, rate: f32| {
            let ordinary_rate = 1000.0 * rate;
            Feature { view, contribution: 0.0, counts: [0; 2], pulls: [0.0; 2], ordinary_rate }
        };
        let mut features: Vec<Feature> = (View::ALL.into_iter().zip(self.spaces))
            .flat_map(|(view, space)| space.rates.iter().map(move |&rate| blank(view, rate)))
            .collect();
        for (side, passages) in [known, questioned].into_iter().enumerate() {
            passages.iter().for_each(|passage| {
                self.visit_uses(passage, |feature, _| features[feature].counts[side] += 1)
            });
        }

        let (known, questioned, members) =
            (self.profile(known), self.profile(questioned), members(reference));
        let centres: Vec<Vec<f32>> =
            self.spaces.iter().enumerate().map(|(view, space)| centre(space, view, &members)).collect();
        let pairs = known.pairs(&questioned);
        let share = 1.0 / pairs.len() as f32;
        let mut score = 0.0;
        for (k, q) in pairs {
            let sides = [&known.segments[k], &questioned.segments[q]];
            let mut rest = features.as_mut_slice();
            for (view, weight) in self.view_weights(sides).into_iter().enumerate() {
                let own;
                (own, rest) = rest.split_at_mut(centres[view].len());
                let vectors = sides.map(|side| &side.vectors[view]);
                score += attribute(&self.spaces[view], vectors, &centres[view], weight * share, own);
            }
        }
        for feature in &mut features {
            feature.pulls = [0, 1].map(|side| feature.pulls[side] / feature.counts[side].max(1) as f32);
        }
        Explanation { score, features }
    }

    /// Calls `visit` for each use of a feature, with its index in [`Explanation::features`] and its bytes.
    pub fn visit_uses(&self, passage: &Passage, mut visit: impl FnMut(usize, Range<usize>)) {
        let mut first_feature = 0;
        for space in self.spaces {
            space.vocabulary.walk(passage, self.function_words, |gram, found| {
                if let Gram::Feature(feature) = found {
                    visit(first_feature + feature, gram[0].start as usize..gram[gram.len() - 1].end as usize);
                }
            });
            first_feature += space.vocabulary.len();
        }
    }

    fn view_weights(&self, [known, questioned]: [&Segment; 2]) -> Vec<f32> {
        let likeness = Probe::new(known, self.spaces).likeness(questioned);
        let weight = |view: usize| {
            let [lower, higher] = [-STEP, STEP].map(|step| {
                let mut likeness = likeness.clone();
                likeness[view].dot +=
                    step * (known.vectors[view].energy * questioned.vectors[view].energy).sqrt();
                self.networks().odds(&measures(known, questioned, &likeness), None).same
            });
            ((higher - lower) * LOG10_E / (2.0 * STEP)).max(LEAST_WEIGHT)
        };
        (0..likeness.len()).map(weight).collect()
    }
}

/// The mean direction of the reference texts in one view; nil without any.
fn centre(space: &Space, view: usize, members: &[&Segment]) -> Vec<f32> {
    let mut centre = vec![0.0; space.vocabulary.len()];
    for vector in members.iter().map(|member| &member.vectors[view]) {
        let scale = 1.0 / (vector.energy.sqrt() * members.len() as f32);
        centre.iter_mut().zip(space.project(vector)).for_each(|(sum, value)| *sum += value * scale);
    }
    centre
}

/// Adds one view's weighted cosine to its features, and returns it.
fn attribute(
    space: &Space,
    vectors: [&Vector; 2],
    centre: &[f32],
    weight: f32,
    features: &mut [Feature],
) -> f64 {
    let departures = vectors.map(|vector| {
        let length = vector.energy.sqrt();
        space
            .project(vector)
            .into_iter()
            .zip(centre)
            .map(|(value, centre)| value / length - centre)
            .collect::<Vec<f32>>()
    });
    let mut total = 0.0;
    for ((feature, known), questioned) in features.iter_mut().zip(&departures[0]).zip(&departures[1]) {
        let contribution = f64::from(weight * known * questioned);
        feature.contribution += contribution;
        total += contribution;
    }
    for (side, vector) in vectors.into_iter().enumerate() {
        // Projecting once is enough for a dot product, so it is also a sum over one side's own features.
        let scale = weight / vector.energy.sqrt();
        let present = || vector.values();
        let pull = |(feature, value): (usize, f32)| scale * value * departures[1 - side][feature];
        // What the reference texts' mean takes away belongs to no one use, so all share it.
        let remainder = (total - present().map(|entry| f64::from(pull(entry))).sum::<f64>())
            / vector.features.len() as f64;
        present().for_each(|entry| features[entry.0].pulls[side] += pull(entry) + remainder as f32);
    }
    total
}
