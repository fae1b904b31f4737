//! The style score, a weighted sum of cosines, split into what each feature gave.

use std::borrow::Cow;
use std::ops::Range;

use super::Lens;
use super::basis::dot;
use super::point::Point;
use super::vector::Vector;
use super::view::{Passage, View, tokens};
use super::vocabulary::{MAX_FEATURES, Vocabulary};
use crate::text::picked;

/// Sides with more tokens are read again each time, as their uses would take too much memory.
const MOST_KEPT_TOKENS: usize = 200_000;
const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Explanation<'m> {
    lens: Lens<'m>,
    views: Vec<Explained<'m>>,
    /// The features that either side uses, by view.
    pub features: Vec<Feature>,
    /// For each n-gram of each view in turn, its index in `features`.
    indices: Vec<u32>,
    /// The uses in each text of each side, as an n-gram and its first and last token.
    kept: Option<[Vec<Vec<[u32; 3]>>; 2]>,
}

#[derive(Clone, Debug)]
struct Explained<'m> {
    /// The model's, followed by any more n-grams that are explained.
    vocabulary: Cow<'m, Vocabulary>,
    features: Range<usize>,
    /// What the view adds to the score, with the features that neither side uses.
    total: f64,
}

/// Pairs of numbers are for the known side, then the questioned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feature {
    pub view: View,
    /// Its place in the view's vocabulary.
    gram: u16,
    /// Positive where both sides depart from ordinary text in the same direction.
    pub contribution: f64,
    pub counts: [u32; 2],
    /// What all its uses add to the score. Over one side's features, these add up to the score.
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
        let lacks = |view: &&View| lens.spaces.iter().all(|space| space.vocabulary.view != **view);
        let blank = views.iter().filter(lacks).map(|&view| Cow::Owned(Vocabulary::new(view, &[])));
        let vocabularies = lens.spaces.iter().map(|space| Cow::Borrowed(&space.vocabulary)).chain(blank);
        let views = vocabularies.map(|vocabulary: Cow<Vocabulary>| {
            let keys = more(vocabulary.view);
            Explained { vocabulary: extended(vocabulary, keys), features: 0..0, total: 0.0 }
        });
        let mut explanation =
            Self { lens, views: views.collect(), features: Vec::new(), indices: Vec::new(), kept: None };
        let counts = explanation.count(sides);
        explanation.list_features(&counts);
        explanation
    }

    /// Each n-gram's uses on each side.
    fn count(&mut self, sides: [&[Passage]; 2]) -> Vec<[u32; 2]> {
        let mut counts = vec![[0; 2]; self.views.iter().map(|view| view.vocabulary.len()).sum()];
        let keeps = tokens(sides[0]) + tokens(sides[1]) <= MOST_KEPT_TOKENS;
        let kept = [0, 1].map(|side| {
            let uses = |passage: &Passage| {
                let mut uses = Vec::with_capacity(if keeps { 12 * passage.tokens.len() } else { 0 });
                self.visit_grams(passage, |found| {
                    counts[found[0] as usize][side] += 1;
                    if keeps {
                        uses.push(found);
                    }
                });
                uses
            };
            sides[side].iter().map(uses).collect()
        });
        self.kept = keeps.then_some(kept);
        counts
    }

    fn list_features(&mut self, counts: &[[u32; 2]]) {
        self.indices = vec![ABSENT; counts.len()];
        let mut before = 0;
        for (at, explained) in self.views.iter_mut().enumerate() {
            let (view, first) = (explained.vocabulary.view, self.features.len());
            let rates = self.lens.spaces.get(at).map_or(&[][..], |space| &space.rates);
            let own = &counts[before..before + explained.vocabulary.len()];
            for gram in picked(own.iter().enumerate(), |(gram, &counts)| (gram as u16, counts != [0; 2])) {
                let at = usize::from(gram);
                let (counts, ordinary_rate) = (own[at], rates.get(at).map_or(0.0, |rate| 1000.0 * rate));
                self.indices[before + at] = self.features.len() as u32;
                self.features.push(Feature {
                    view,
                    gram,
                    contribution: 0.0,
                    counts,
                    pulls: [0.0; 2],
                    ordinary_rate,
                });
            }
            explained.features = first..self.features.len();
            before += own.len();
        }
    }

    /// What each view adds to the score.
    pub fn parts(&self) -> impl Iterator<Item = (View, f64)> {
        self.views.iter().map(|explained| (explained.vocabulary.view, explained.total))
    }

    pub fn score(&self) -> f64 {
        self.parts().map(|(_, total)| total).sum()
    }

    /// Calls `visit` for each use of one of the [`features`](Self::features), with its index and its tokens.
    pub fn visit_uses(&self, passage: &Passage, mut visit: impl FnMut(usize, Range<usize>)) {
        self.visit_grams(passage, |found| self.visit_feature(found, &mut visit));
    }

    /// The same, and quicker, for a passage that was given as this side's text at this index.
    pub fn visit_own_uses(
        &self,
        (side, text): (usize, usize),
        passage: &Passage,
        mut visit: impl FnMut(usize, Range<usize>),
    ) {
        match &self.kept {
            Some(kept) => kept[side][text].iter().for_each(|&found| self.visit_feature(found, &mut visit)),
            None => self.visit_uses(passage, visit),
        }
    }

    #[inline(always)]
    fn visit_feature(&self, [gram, first, last]: [u32; 3], visit: &mut impl FnMut(usize, Range<usize>)) {
        let index = self.indices[gram as usize];
        if index != ABSENT {
            visit(index as usize, first as usize..last as usize + 1);
        }
    }

    #[inline]
    fn visit_grams(&self, passage: &Passage, mut visit: impl FnMut([u32; 3])) {
        let Some((first, last)) = passage.tokens.first().zip(passage.tokens.last()) else { return };
        // For each byte, how many tokens have ended. So a space belongs to the token after it.
        let mut token_at = vec![0; (last.end - first.start) as usize + 1];
        passage.tokens.iter().for_each(|token| token_at[(token.end - first.start) as usize] = 1);
        let mut ended = 0;
        for token in &mut token_at {
            ended += *token;
            *token = ended;
        }
        let token = |byte: u32| token_at[(byte - first.start) as usize];
        let mut before = 0;
        for Explained { vocabulary, .. } in &self.views {
            vocabulary.walk(passage, self.lens.function_words, |gram, feature| {
                visit([(before + feature) as u32, token(gram[0].start), token(gram[gram.len() - 1].end - 1)]);
            });
            before += vocabulary.len();
        }
    }

    /// Adds the weighted cosine of two vectors in one of the model's spaces, each taken from its centre.
    pub fn add_cosine(&mut self, view: usize, vectors: [&Vector; 2], centres: &[Point; 2], weight: f32) {
        let space = &self.lens.spaces[view];
        let own = vectors.map(|vector| Point::mean(&[vector]));
        let [known, questioned] = [0, 1].map(|side| own[side].less(&centres[side]));
        let total =
            weight * (dot(&known.values, &questioned.values) - dot(&known.nuisance, &questioned.nuisance));
        let features = self.add_to_view(view, total);
        let in_model = features.partition_point(|feature| usize::from(feature.gram) < space.vocabulary.len());
        let features = &mut features[..in_model];
        let grams: Vec<u16> = features.iter().map(|feature| feature.gram).collect();
        let departures = [known, questioned].map(|point| {
            let removed = grams.iter().zip(space.removed(&point.nuisance, &grams));
            removed.map(|(&gram, removed)| point.values[usize::from(gram)] - removed).collect::<Vec<_>>()
        });
        for ((feature, known), questioned) in features.iter_mut().zip(&departures[0]).zip(&departures[1]) {
            feature.contribution += f64::from(weight * known * questioned);
        }
        for side in [0, 1] {
            // Projecting once is enough for a dot product, so it is also a sum over one side's own features.
            let pull = |(at, feature): (usize, &Feature)| {
                let value = own[side].values[usize::from(feature.gram)];
                ((at, weight * value * departures[1 - side][at]), (value != 0.0) & (feature.counts[side] > 0))
            };
            let pulls = picked(features.iter().enumerate(), pull);
            share_out(features, side, &pulls, total);
        }
    }

    /// Adds `total`, of which `part` gives each n-gram's own by its key.
    pub fn add_parts(&mut self, view: View, total: f32, part: impl Fn(u32) -> f32) {
        let Some(view) = self.views.iter().position(|explained| explained.vocabulary.view == view) else {
            return;
        };
        let keys = self.views[view].vocabulary.keys().to_vec();
        let features = self.add_to_view(view, total);
        let parts: Vec<f32> = features.iter().map(|feature| part(keys[usize::from(feature.gram)])).collect();
        features.iter_mut().zip(&parts).for_each(|(feature, &part)| feature.contribution += f64::from(part));
        for side in [0, 1] {
            let present = parts.iter().copied().enumerate().filter(|&(at, _)| features[at].counts[side] > 0);
            let pulls: Vec<_> = present.collect();
            share_out(features, side, &pulls, total);
        }
    }

    /// Adds to a view's total, and gives its features.
    fn add_to_view(&mut self, view: usize, total: f32) -> &mut [Feature] {
        self.views[view].total += f64::from(total);
        &mut self.features[self.views[view].features.clone()]
    }
}

fn extended(vocabulary: Cow<Vocabulary>, mut more: Vec<u32>) -> Cow<Vocabulary> {
    more.retain(|&key| vocabulary.find(key).is_none());
    if more.is_empty() {
        return vocabulary;
    }
    let mut keys = [vocabulary.keys(), &more].concat();
    keys.truncate(MAX_FEATURES);
    Cow::Owned(Vocabulary::new(vocabulary.view, &keys))
}

/// What absent features add to `total` belongs to no one use, so all the present ones share it.
fn share_out(features: &mut [Feature], side: usize, pulls: &[(usize, f32)], total: f32) {
    let remainder = (total - pulls.iter().map(|(_, pull)| pull).sum::<f32>()) / pulls.len() as f32;
    pulls.iter().for_each(|&(at, pull)| features[at].pulls[side] += pull + remainder);
}
