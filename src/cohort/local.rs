//! A space fitted on a cohort's own texts, in which what few of its writers use counts most.

use std::ops::Range;

use libm::powf;

use crate::style::basis::dot;
use crate::style::numbering::{NONE, Numbering};
use crate::style::view::{EMPTY, FunctionWords, extend, tokens};
use crate::style::vocabulary::root_frequency;
use crate::style::{Passage, View};
use crate::text::picked;

/// An n-gram's weight falls by this power of the number of texts that have it.
const RARITY_POWER: f32 = 0.375;
/// An n-gram in so few texts weighs as one in none, so that members are treated as outsiders are.
pub(super) const RARE_TEXTS: u32 = 2;
/// So many of the commonest n-grams tell a text's kind.
const TELLING_GRAMS: usize = 100;

/// Every n-gram of a text in one view.
#[derive(Clone, Debug)]
pub(super) struct Grams {
    pub view: View,
    pub numbering: Numbering,
    counts: Vec<u32>,
    per_symbol: f32,
}

#[derive(Debug)]
pub(super) struct LocalSpace {
    numbering: Numbering,
    /// One for each of those, and a last that stands for all others.
    features: Vec<LocalFeature>,
    /// Each side's mean vector's dot product with each side's.
    pub centre_dots: [[f32; 2]; 2],
    /// The commonest n-grams, with their uses a symbol.
    telling: Vec<(u32, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LocalFeature {
    pub texts: u32,
    weight: f32,
    /// The most uses that count.
    most: f32,
    /// Its value in each side's mean vector.
    pub centres: [f32; 2],
}

/// A text in a local space.
#[derive(Clone, Debug)]
pub(super) struct LocalVector {
    /// Weighted root frequencies, one for each of the text's n-grams.
    pub values: Vec<f32>,
    /// Those n-grams' numbers in the space, or [`NONE`].
    numbers: Vec<u32>,
    pub energy: f32,
    /// Its dot product with each side's mean.
    pub toward: [f32; 2],
    /// How far its rates of the commonest n-grams are from the cohort's, beyond what its length explains.
    pub remoteness: f32,
}

impl Grams {
    pub fn new(view: View, passages: &[Passage], function_words: &FunctionWords) -> Self {
        let mut numbering = Numbering::with_capacity(tokens(passages) * view.longest() / 2);
        let (mut counts, mut symbols, mut places) = (Vec::new(), Vec::<u32>::new(), 0);
        for (passage, run) in
            passages.iter().flat_map(|passage| passage.runs().map(move |run| (passage, run)))
        {
            view.read(passage, run, function_words, &mut symbols);
            places += symbols.len();
            counts.resize(numbering.len() + symbols.len() * view.longest(), 0);
            for start in 0..symbols.len() {
                let mut key = EMPTY;
                for &code in symbols[start..].iter().take(view.longest()) {
                    key = extend(key, code);
                    counts[numbering.insert(key)] += 1;
                }
            }
        }
        Self {
            view,
            counts: counts[..numbering.len()].to_vec(),
            numbering,
            per_symbol: 1.0 / places.max(1) as f32,
        }
    }

    fn rate(&self, key: u32) -> f32 {
        self.numbering.find(key).map_or(0.0, |at| self.counts[at] as f32 * self.per_symbol)
    }
}

impl LocalFeature {
    /// Of an n-gram that so many of all the texts have.
    fn new(texts: u32, all_texts: u32) -> Self {
        let weight = powf((texts as f32 / RARE_TEXTS as f32).max(1.0), -RARITY_POWER);
        // What few texts have counts only a few times, so that one shared oddity can't outweigh the rest.
        let most = if texts * 2 < all_texts { (1 + texts.max(RARE_TEXTS)) as f32 } else { f32::MAX };
        Self { texts, weight, most, centres: [0.0; 2] }
    }

    #[inline]
    fn value(&self, count: u32, grams: &Grams) -> f32 {
        self.weight * root_frequency(count as f32, self.most, grams.per_symbol)
    }
}

impl LocalSpace {
    /// The sides are the known texts and the questioned ones, among `all`. Each has its own mean, which takes
    /// out its prompt and genre.
    pub fn fit(all: &[&Grams], sides: &[Range<usize>; 2]) -> Self {
        let mut numbering =
            Numbering::with_capacity(all.iter().map(|grams| grams.counts.len()).sum::<usize>() / 4);
        let number =
            |grams: &&Grams| grams.numbering.keys().iter().map(|&key| numbering.insert(key)).collect();
        let numbers: Vec<Vec<usize>> = all.iter().map(number).collect();
        let mut usage = vec![(0, 0.0); numbering.len() + 1];
        for (grams, numbers) in all.iter().zip(&numbers) {
            let per_use = grams.per_symbol / all.len() as f32;
            for (&number, &count) in numbers.iter().zip(&grams.counts) {
                usage[number] = (usage[number].0 + 1, usage[number].1 + count as f32 * per_use);
            }
        }
        let by_texts: Vec<_> =
            (0..=all.len() as u32).map(|texts| LocalFeature::new(texts, all.len() as u32)).collect();
        let mut features: Vec<LocalFeature> = usage.iter().map(|&(texts, _)| by_texts[texts]).collect();
        for (at, (grams, numbers)) in all.iter().zip(&numbers).enumerate() {
            let shares = sides.each_ref().map(|side| f32::from(side.contains(&at)) / side.len() as f32);
            for (&number, &count) in numbers.iter().zip(&grams.counts) {
                let feature = &mut features[number];
                let value = feature.value(count, grams);
                feature.centres = [0, 1].map(|side| feature.centres[side] + value * shares[side]);
            }
        }
        let [known, questioned]: [Vec<f32>; 2] =
            [0, 1].map(|side| features.iter().map(|feature| feature.centres[side]).collect());
        let across = dot(&known, &questioned);
        let centre_dots = [[dot(&known, &known), across], [across, dot(&questioned, &questioned)]];
        let widespread = numbering.keys().iter().zip(&usage).filter(|(_, (texts, _))| texts * 2 >= all.len());
        let mut telling: Vec<(u32, f32)> = widespread.map(|(&key, &(_, rate))| (key, rate)).collect();
        telling.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        telling.truncate(TELLING_GRAMS);
        Self { numbering, features, centre_dots, telling }
    }

    pub fn len(&self) -> usize {
        self.numbering.len()
    }

    pub fn feature(&self, key: u32) -> &LocalFeature {
        self.numbered(self.numbering.number_or_none(key))
    }

    #[inline]
    fn numbered(&self, number: u32) -> &LocalFeature {
        &self.features[(number as usize).min(self.len())]
    }

    pub fn embed(&self, grams: &Grams) -> LocalVector {
        let mut numbers = Vec::new();
        self.numbering.number_all(grams.numbering.keys(), &mut numbers);
        let (mut energy, mut toward) = (0.0, [0.0; 2]);
        let value = |(&number, &count)| {
            let feature = self.numbered(number);
            let value = feature.value(count, grams);
            energy += value * value;
            toward = [toward[0] + value * feature.centres[0], toward[1] + value * feature.centres[1]];
            value
        };
        let values = numbers.iter().zip(&grams.counts).map(value).collect();
        let excess = |&(key, usual): &(u32, f32)| {
            let own = grams.rate(key);
            ((own - usual) * (own - usual) - own * grams.per_symbol) / usual
        };
        LocalVector { values, numbers, energy, toward, remoteness: self.telling.iter().map(excess).sum() }
    }
}

impl LocalVector {
    /// Its values for the n-grams that some member has, by those n-grams' numbers.
    pub fn shared(&self) -> Vec<(u32, f32)> {
        picked(self.numbers.iter().zip(&self.values), |(&number, &value)| ((number, value), number != NONE))
    }

    /// The value of an n-gram, where `grams` are those that the vector was made from.
    pub fn value(&self, grams: &Grams, key: u32) -> f32 {
        *self.values.get(grams.numbering.number_or_none(key) as usize).unwrap_or(&0.0)
    }

    /// Each vector comes with the n-grams that it was made from.
    pub fn dot(&self, grams: &Grams, other: &Self, others: &Grams) -> f32 {
        let mut numbers = Vec::new();
        grams.numbering.number_all(others.numbering.keys(), &mut numbers);
        let shared =
            picked(numbers.iter().zip(&other.values), |(&number, &value)| ((number, value), number != NONE));
        shared.into_iter().map(|(number, value)| self.values[number as usize] * value).sum()
    }
}
