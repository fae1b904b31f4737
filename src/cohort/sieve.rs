//! A quick look at every pair of very many writers, to find those that are worth weighing.
//!
//! It reads the cohort's local views alone. Each writer in turn is compared with all those before, through an index
//! of their n-grams, so a pair costs only as much as it shares.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::local::Grams;
use super::members::Member;
use super::spread::Spread;
use super::yardstick::Cohort;
use crate::style::view::extend;
use crate::style::{Passage, View};

/// N-grams that fall into one bucket have random signs, so that they add only a little noise.
const BUCKET_BITS: u32 = 18;
/// Values are kept as whole multiples of the inverse of this.
const UNITS: f32 = 16_000.0;
/// Indexing a writer takes about as long as comparing so many pairs.
const PAIRS_A_WRITER: usize = 600;
/// With so many effective words, one writer's pairs lie a standard deviation above strangers'.
const TELLING_WORDS: f32 = 70.0;
/// How much more a value counts among words than in the other views.
const WORDS_WEIGHT: f32 = 1.4;
/// The standard deviation of strangers' likeness. A writer's own is known too roughly to be used alone.
const USUAL_SPREAD: f32 = 0.03;

/// What is kept of a writer, besides their n-grams in the index.
struct Outline {
    words: f32,
    /// For each view, the terms that take both writers of a pair from the cohort's mean.
    centring: Vec<[f32; 2]>,
    /// Against the members: the likeness at a log length of nil, its slope in that, and its standard deviation.
    usual: [f32; 3],
    log_words: f32,
}

/// For each bucket, the writers so far who have an n-gram there, with its value.
struct Buckets(Vec<Vec<(u16, i16)>>);

impl Cohort<'_> {
    /// The `most` pairs of these writers that are most alike, each with the earlier writer first. `members` are the
    /// places of those who are in the cohort, and `progress` gets the share that is done.
    pub fn likeliest_pairs(
        &self,
        writers: &[Member],
        members: &[usize],
        most: usize,
        progress: &mut dyn FnMut(f64),
    ) -> Vec<(usize, usize)> {
        // The members go first, since they show what is usual for everyone else.
        let others = (0..writers.len()).filter(|place| !members.contains(place));
        let order: Vec<usize> = members.iter().copied().chain(others).collect();
        let cost = |writers: usize| (writers * PAIRS_A_WRITER + writers * writers / 2) as f64;
        let (mut index, mut best) = (Buckets(vec![Vec::new(); 1 << BUCKET_BITS]), BinaryHeap::new());
        let (mut outlines, mut rows): (Vec<Outline>, Vec<Vec<f32>>) = Default::default();
        for (turn, &place) in order.iter().enumerate() {
            progress(cost(turn) / cost(order.len()));
            let (outline, mut row) = self.outline(&writers[place].first_segments().known, turn, &mut index);
            row.iter_mut().zip(&outlines).for_each(|(likeness, other)| *likeness -= outline.centring(other));
            outlines.push(outline);
            rows.push(row);
            if outlines.len() < members.len() {
                continue;
            }
            let waiting = outlines.len() - rows.len()..outlines.len();
            for own in waiting.clone() {
                let likeness = |member: usize| rows[own.max(member) - waiting.start][own.min(member)];
                let others = (0..members.len()).filter(|&member| member != own);
                outlines[own].usual =
                    usual(others.map(|member| (likeness(member), outlines[member].log_words)));
            }
            for (own, row) in waiting.zip(rows.drain(..)) {
                for (other, likeness) in row.into_iter().enumerate() {
                    let pair = Reverse((
                        (outlines[own].promise(&outlines[other], likeness) * 1e4) as i32,
                        own,
                        other,
                    ));
                    if best.len() < most {
                        best.push(pair);
                    } else if let Some(mut least) = best.peek_mut().filter(|least| pair < **least) {
                        *least = pair;
                    }
                }
            }
        }
        let places = best.into_iter().map(|Reverse((_, own, other))| (order[own], order[other]));
        places.map(|(one, other)| (one.min(other), one.max(other))).collect()
    }

    /// Adds the writer of this `turn` to the index, and gives their dot products with those before.
    fn outline(&self, text: &[Passage], turn: usize, index: &mut Buckets) -> (Outline, Vec<f32>) {
        let (mut dots, mut centring) = (vec![0; turn + 1], Vec::new());
        for (&view, space) in self.panel().local_views.iter().zip(&self.panel().spaces) {
            let grams = Grams::new(view, text, self.judge.lens.function_words);
            let (vector, mean) = (space.embed(&grams), space.centre_dots[0][0]);
            let scale =
                1.0 / (vector.energy - 2.0 * vector.toward[0] + mean).max(0.1 * vector.energy + 1e-9).sqrt();
            let scale = scale * if view == View::Words { WORDS_WEIGHT } else { 1.0 };
            centring.push([scale * (vector.toward[0] - mean / 2.0), scale]);
            for (&key, value) in grams.numbering.keys().iter().zip(&vector.values) {
                index.add(extend(key, view as u32), (UNITS * scale * value) as i16, turn, &mut dots);
            }
        }
        let words = text.iter().map(Passage::words).sum::<usize>().max(1) as f32;
        let row = dots[..turn].iter().map(|&dot| dot as f32 / (UNITS * UNITS)).collect();
        (Outline { words, centring, usual: [0.0; 3], log_words: libm::logf(words) }, row)
    }
}

impl Buckets {
    #[inline]
    fn add(&mut self, hash: u32, value: i16, writer: usize, dots: &mut [i32]) {
        let value = if hash & 1 == 0 { value } else { -value };
        let bucket = &mut self.0[(hash >> (32 - BUCKET_BITS)) as usize];
        for &(other, theirs) in bucket.iter() {
            let dot = &mut dots[usize::from(other)];
            *dot = dot.wrapping_add(i32::from(value) * i32::from(theirs));
        }
        bucket.push((u16::try_from(writer).expect("a job has fewer writers"), value));
    }
}

impl Outline {
    fn centring(&self, other: &Self) -> f32 {
        self.centring
            .iter()
            .zip(&other.centring)
            .map(|(own, other)| own[0] * other[1] + own[1] * other[0])
            .sum()
    }

    /// Roughly the log odds of one writer, from how far the pair's likeness lies above what is usual for each.
    fn promise(&self, other: &Self, likeness: f32) -> f32 {
        let margin = |own: &Self, other: &Self| {
            let [level, slope, spread] = own.usual;
            (likeness - level - slope * other.log_words) / spread.midpoint(USUAL_SPREAD)
        };
        let gap = (self.words * other.words / (self.words + other.words) / TELLING_WORDS).sqrt().min(3.0);
        gap * (margin(self, other).midpoint(margin(other, self)) - gap / 2.0)
    }
}

/// From a writer's likeness to each member, with that member's log length.
fn usual(members: impl Iterator<Item = (f32, f32)>) -> [f32; 3] {
    let spread =
        Spread::of(&members.map(|(likeness, log_words)| ([likeness; _], log_words)).collect::<Vec<_>>());
    let [level, next] = [0.0, 1.0].map(|log_words| spread.at(log_words));
    [level.means[0], next.means[0] - level.means[0], level.variances[0].sqrt().max(1e-4)]
}
