//! The numbers that calibration turns into a ratio: how alike two texts are, and how alike each is to itself.

use libm::{asinhf, logf};

use super::profile::Segment;
use super::space::{Space, Vector, dot};

/// Measures of the two texts' lengths, which come first.
pub(crate) const LENGTH_MEASURES: usize = 3;
/// Measures for each view, which follow.
pub(crate) const VIEW_MEASURES: usize = 22;

/// A segment made ready to be compared with many others.
pub(crate) struct Probe<'a> {
    pub segment: &'a Segment,
    spreads: Vec<Vec<f32>>,
}

impl<'a> Probe<'a> {
    pub fn new(segment: &'a Segment, spaces: &[Space]) -> Self {
        let spreads =
            spaces.iter().zip(&segment.vectors).map(|(space, vector)| space.spread(vector)).collect();
        Self { segment, spreads }
    }

    /// The dot product with `other` in each view.
    pub fn dots(&self, other: &Segment) -> Vec<f32> {
        let views = self.segment.vectors.iter().zip(&self.spreads).zip(&other.vectors);
        views.map(|((own, spread), other)| own.dot(spread, other)).collect()
    }
}

/// Everything that calibration sees of a pair, given the pair's [`Probe::dots`].
pub(crate) fn measures(known: &Segment, questioned: &Segment, dots: &[f32]) -> Vec<f32> {
    let [known_words, questioned_words] = [known, questioned].map(|segment| segment.words.max(1) as f32);
    let mut measures = Vec::with_capacity(LENGTH_MEASURES + VIEW_MEASURES * dots.len());
    measures.extend([
        logf(known_words),
        logf(questioned_words),
        -logf(1.0 / known_words + 1.0 / questioned_words),
    ]);
    for ((known, questioned), &dot) in known.vectors.iter().zip(&questioned.vectors).zip(dots) {
        measures.extend(in_view(known, questioned, dot, [known_words, questioned_words]));
    }
    measures
}

pub(crate) fn cosine(a: &Vector, b: &Vector, dot: f32) -> f32 {
    dot / (a.energy * b.energy).sqrt()
}

/// Linear near zero and logarithmic beyond a few hundredths, where most of these similarities lie.
pub(crate) fn compress(similarity: f32) -> f32 {
    asinhf(similarity / 0.03)
}

fn in_view(known: &Vector, questioned: &Vector, cross: f32, words: [f32; 2]) -> [f32; VIEW_MEASURES] {
    let cosine = cosine(known, questioned, cross);
    let [own_known, own_questioned] = [known, questioned].map(|vector| vector.consistency / vector.energy);
    let energies = known.energy + questioned.energy;
    // Whatever the two texts share, their genre included, cancels in this distance.
    let distance = known.consistency + questioned.consistency - 2.0 * cross;
    let trait_distance: f32 =
        known.traits.iter().zip(&questioned.traits).map(|(a, b)| (a - b) * (a - b)).sum();
    // The first direction is ordinary text, which every text has.
    let [known_kind, questioned_kind] =
        [known, questioned].map(|vector| vector.nuisance.get(1..).unwrap_or_default());
    let kinds = (dot(known_kind, known_kind) * dot(questioned_kind, questioned_kind)).sqrt() + 1e-9;
    let rare = |order: usize| (&known.rare[order], &questioned.rare[order]);
    let ((known_single, questioned_single), (known_longer, questioned_longer)) = (rare(0), rare(1));
    [
        compress(cosine),
        compress(own_known),
        compress(own_questioned),
        cosine / ((own_known.max(0.0) + 0.04) * (own_questioned.max(0.0) + 0.04)).sqrt(),
        compress(distance / energies),
        compress(cross),
        logf(known.energy),
        logf(questioned.energy),
        logf(trait_distance + 0.1),
        logf(known.trait_noise + 0.1),
        logf(questioned.trait_noise + 0.1),
        dot(known_kind, questioned_kind) / kinds,
        compress(known_single.overlap(questioned_single)),
        compress(known_single.recurrence),
        compress(questioned_single.recurrence),
        compress(known_longer.overlap(questioned_longer)),
        compress(known_longer.recurrence),
        compress(questioned_longer.recurrence),
        compress((known_single.distinct + known_longer.distinct) / words[0]),
        compress((questioned_single.distinct + questioned_longer.distinct) / words[1]),
        compress(known_single.distinct / words[0]),
        compress(questioned_single.distinct / words[1]),
    ]
}
