//! The style score, a weighted sum of cosines, split into what each feature gave.

use std::ops::Range;

use super::Lens;
use super::space::Space;
use super::vector::Vector;
use super::view::{Passage, View};
use super::vocabulary::{Gram, MAX_FEATURES, Vocabulary};

#[derive(Clone, Debug)]
pub(crate) struct Explanation<'m> {
    lens: Lens<'m>,
    /// The model's, each followed by any more n-grams that are explained; then those of views that it lacks.
    vocabularies: Vec<Vocabulary>,
    /// Each view's features, present or not, then one that stands for all others.
    pub features: Vec<Feature>,
}

/// Pairs of numbers are for the known side, then the questioned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feature {
    pub view: View,
    /// Positive where both sides depart from ordinary text in the same direction.
    pub contribution: f64,
    pub counts: [u32; 2],
    /// What all its uses add to the score. Over one side's features, these too add up to the score.
    pub pulls: [f32; 2],
    /// Uses in a thousand words of training text.
    pub ordinary_rate: f32,
}

impl<'m> Explanation<'m> {
    /// Counts the sides' features, which have as yet added nothing. `more` gives the keys of a view's further
    /// n-grams, with their prefixes, in the model's views and in these.
    pub fn new(
        lens: Lens<'m>,
        sides: [&[Passage]; 2],
        views: &[View],
        more: impl Fn(View) -> Vec<u32>,
    ) -> Self {
        let (mut vocabularies, mut features) = (Vec::new(), Vec::new());
        let lacks = |view: &&View| lens.spaces.iter().all(|space| space.vocabulary.view != **view);
        let blank: Vec<_> = views.iter().filter(lacks).map(|&view| Vocabulary::new(view, &[])).collect();
        let known = lens.spaces.iter().map(|Space { vocabulary, rates, .. }| (vocabulary, &rates[..]));
        for (vocabulary, rates) in known.chain(blank.iter().map(|vocabulary| (vocabulary, &[][..]))) {
            let (view, mut keys) = (vocabulary.view, vocabulary.keys());
            keys.extend(more(view).into_iter().filter(|&key| vocabulary.find(key).is_none()));
            keys.truncate(MAX_FEATURES);
            features.extend((0..=keys.len()).map(|at| {
                let ordinary_rate = 1000.0 * rates.get(at).copied().unwrap_or_default();
                Feature { view, contribution: 0.0, counts: [0; 2], pulls: [0.0; 2], ordinary_rate }
            }));
            vocabularies.push(Vocabulary::new(view, &keys));
        }
        let explanation = Self { lens, vocabularies, features: Vec::new() };
        for (side, passages) in sides.into_iter().enumerate() {
            for passage in passages {
                explanation.visit_uses(passage, |feature, _| features[feature].counts[side] += 1);
            }
        }
        Self { features, ..explanation }
    }

    pub fn score(&self) -> f64 {
        self.features.iter().map(|feature| feature.contribution).sum()
    }

    /// Calls `visit` for each use of a feature, with its index in [`Self::features`] and its bytes.
    pub fn visit_uses(&self, passage: &Passage, mut visit: impl FnMut(usize, Range<usize>)) {
        let mut first_feature = 0;
        for vocabulary in &self.vocabularies {
            vocabulary.walk(passage, self.lens.function_words, |gram, found| {
                if let Gram::Feature(feature) = found {
                    visit(first_feature + feature, gram[0].start as usize..gram[gram.len() - 1].end as usize);
                }
            });
            first_feature += vocabulary.len() + 1;
        }
    }

    /// Adds the weighted cosine of two vectors in one of the model's spaces, each taken from its centre.
    pub fn add_cosine(&mut self, view: usize, vectors: [&Vector; 2], centres: &[Vec<f32>; 2], weight: f32) {
        let space = &self.lens.spaces[view];
        let departures = [0, 1].map(|side| {
            let (mut departure, length) = (space.project(vectors[side]), vectors[side].energy.sqrt());
            departure.iter_mut().for_each(|value| *value /= length);
            departure.iter_mut().zip(&centres[side]).for_each(|(value, centre)| *value -= centre);
            departure
        });
        let features = self.of_view(view);
        let mut total = 0.0;
        for ((feature, known), questioned) in features.iter_mut().zip(&departures[0]).zip(&departures[1]) {
            feature.contribution += f64::from(weight * known * questioned);
            total += weight * known * questioned;
        }
        for (side, vector) in vectors.into_iter().enumerate() {
            // Projecting once is enough for a dot product, so it is also a sum over one side's own features.
            let scale = weight / vector.energy.sqrt();
            let pulls = vector.values().map(|(at, value)| (at, scale * value * departures[1 - side][at]));
            share_out(features, side, &pulls.collect::<Vec<_>>(), total);
        }
    }

    /// Adds `total`, of which `part` gives each n-gram's own by its key.
    pub fn add_parts(&mut self, view: View, total: f32, part: impl Fn(u32) -> f32) {
        let Some(view) = self.vocabularies.iter().position(|vocabulary| vocabulary.view == view) else {
            return;
        };
        let parts: Vec<f32> = self.vocabularies[view].keys().into_iter().map(part).collect();
        let features = self.of_view(view);
        let rest = total - parts.iter().sum::<f32>();
        features
            .iter_mut()
            .zip(parts.iter().chain([&rest]))
            .for_each(|(feature, &part)| feature.contribution += f64::from(part));
        for side in [0, 1] {
            let present = parts.iter().copied().enumerate().filter(|&(at, _)| features[at].counts[side] > 0);
            let pulls: Vec<_> = present.collect();
            share_out(features, side, &pulls, total);
        }
    }

    fn of_view(&mut self, view: usize) -> &mut [Feature] {
        let first = self.vocabularies[..view].iter().map(|vocabulary| vocabulary.len() + 1).sum();
        &mut self.features[first..][..=self.vocabularies[view].len()]
    }
}

/// What absent features add to `total` belongs to no one use, so all the present ones share it.
fn share_out(features: &mut [Feature], side: usize, pulls: &[(usize, f32)], total: f32) {
    let remainder = (total - pulls.iter().map(|(_, pull)| pull).sum::<f32>()) / pulls.len() as f32;
    pulls.iter().for_each(|&(at, pull)| features[at].pulls[side] += pull + remainder);
}
