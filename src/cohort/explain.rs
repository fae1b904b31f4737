//! Traces the score that a cohort gave back to features, each cosine weighted by how the score responds to it.

use std::collections::BTreeMap;
use std::f32::consts::LOG10_E;

use super::local::RARE_TEXTS;
use super::panel::{CHANNEL_LIST, Channel, KNOWN, Placed, Prober, QUESTIONED};
use super::yardstick::{Cohort, Scorer, Subject};
use crate::style::point::Point;
use crate::style::profile::paired;
use crate::style::vector::Likeness;
use crate::style::{Explanation, Passage, View};

/// The change in a cosine over which its effect on the ratio is measured.
const STEP: f32 = 0.02;
/// The least weight of a view, in log10 ratio for a cosine of 1. Likeness never counts against.
const LEAST_WEIGHT: f32 = 0.5;

impl<'a> Cohort<'a> {
    /// `sides` are the passages that the pair was placed from.
    pub fn explain(&self, sides: [&[Passage]; 2], known: &Scorer, questioned: &Subject) -> Explanation<'a> {
        let placed = [
            known.probers.iter().map(|prober| prober.placed).collect(),
            questioned.segments.iter().collect(),
        ];
        let mut explanation = Explanation::new(self.judge.lens, sides, &self.panel().local_views, |view| {
            self.telling_keys(view, &placed)
        });
        let spaces = self.judge.lens.spaces;
        let centres: Vec<_> =
            (0..spaces.len()).map(|view| [KNOWN, QUESTIONED].map(|side| self.centre(view, side))).collect();
        let pairs = paired(&known.probers, &questioned.segments);
        let scale = LOG10_E / (2.0 * STEP) / pairs.len() as f32;
        let least = LEAST_WEIGHT / pairs.len() as f32;
        for (known, questioned) in pairs {
            let pair = [known.placed, questioned];
            let vectors = |view: usize| pair.map(|side| &side.sample.segment.vectors[view]);
            let likeness = known.probe.likeness(&questioned.sample.segment);
            let closeness = self.panel().closeness(known, questioned, &likeness);
            let standing = (!self.is_empty()).then(|| self.panel().standing(pair, &closeness));
            for view in 0..spaces.len() {
                let [lower, higher] = [-STEP, STEP].map(|step| {
                    let plain = self.plain(
                        &known.probe,
                        questioned,
                        &nudged(known, questioned, &likeness, view, step),
                    );
                    standing.as_ref().map_or(plain.same, |standing| self.join(standing, plain))
                });
                explanation.add_cosine(
                    view,
                    vectors(view),
                    &Default::default(),
                    ((higher - lower) * scale).max(least),
                );
            }

            let plain = self.plain(&known.probe, questioned, &likeness);
            for (at, channel) in CHANNEL_LIST.into_iter().enumerate().filter(|_| !self.is_empty()) {
                let Some(own) = self.panel().index_of(channel) else { continue };
                let [lower, higher] = [-STEP, STEP].map(|step| {
                    let mut closeness = closeness;
                    closeness[at] += step;
                    self.join(&self.panel().standing(pair, &closeness), plain)
                });
                // Spellings that the model has never met show only in the cohort's own words.
                let floor = if channel == Channel::Local(View::Words) { least } else { 0.0 };
                let weight = ((higher - lower) * scale).max(floor);
                match channel {
                    Channel::Model(_) => explanation.add_cosine(own, vectors(own), &centres[own], weight),
                    Channel::Local(view) => {
                        let part = |key| {
                            weight * self.departure(pair[0], own, key) * self.departure(pair[1], own, key)
                        };
                        explanation.add_parts(view, weight * closeness[at], part);
                    }
                }
            }
        }
        explanation
    }

    /// The sides' n-grams in a local view that both of them, or several members, have.
    fn telling_keys(&self, view: View, sides: &[Vec<&Placed>; 2]) -> Vec<u32> {
        let Some(at) = self.panel().index_of(Channel::Local(view)) else { return Vec::new() };
        let mut users: BTreeMap<u32, [bool; 2]> = BTreeMap::new();
        for (side, segments) in sides.iter().enumerate() {
            let keys = segments.iter().flat_map(|placed| placed.sample.grams[at].numbering.keys());
            keys.for_each(|&key| users.entry(key).or_default()[side] = true);
        }
        let is_usual = |key: &u32| self.panel().spaces[at].feature(*key).texts > RARE_TEXTS;
        users
            .into_iter()
            .filter(|(key, sides)| *sides == [true; 2] || is_usual(key))
            .map(|(key, _)| key)
            .collect()
    }

    /// The mean direction of one side's members in one of the model's views.
    fn centre(&self, view: usize, side: usize) -> Point {
        let members = self.panel().side(side).iter();
        Point::mean(&members.map(|member| &member.sample.segment.vectors[view]).collect::<Vec<_>>())
    }

    /// How far a sample is from its side's mean in one n-gram of a local view.
    fn departure(&self, placed: &Placed, view: usize, key: u32) -> f32 {
        let own = placed.vectors[view].value(&placed.sample.grams[view], key);
        let usual = self.panel().spaces[view].feature(key).centres[placed.side];
        (own - usual) / self.panel().length(placed, view)
    }
}

/// The likeness with one view's cosine moved by `step`.
fn nudged(
    known: &Prober,
    questioned: &Placed,
    likeness: &[Likeness],
    view: usize,
    step: f32,
) -> Vec<Likeness> {
    let [known, questioned] = [known.placed, questioned].map(|side| side.sample.segment.vectors[view].energy);
    let mut likeness = likeness.to_vec();
    likeness[view].dot += step * (known * questioned).sqrt();
    likeness
}
