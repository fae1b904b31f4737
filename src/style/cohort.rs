//! What reference texts add: whether two texts are closer to each other than to other writers of their kind.

use libm::{asinhf, logf};

use super::measures::{Probe, compress, cosine};
use super::profile::Segment;
use super::vector::Likeness;

/// Fewer reference texts than this say too little about their kind to be used.
pub(crate) const MIN_REFERENCES: usize = 3;
/// The most reference texts that calibration has met. More are used, but earn no more trust.
pub(crate) const TYPICAL_REFERENCES: usize = 40;
const VIEW_MEASURES: usize = 9;

/// The number of measures: the cohort's size, then each view's.
pub(crate) fn count(views: usize) -> usize {
    1 + views * VIEW_MEASURES
}

/// Two segments' cosine in each view.
pub(crate) type Closeness = Vec<f32>;

pub(crate) fn closeness(a: &Segment, b: &Segment, likeness: &[Likeness]) -> Closeness {
    a.vectors.iter().zip(&b.vectors).zip(likeness).map(|((a, b), likeness)| cosine(a, b, likeness)).collect()
}

pub(crate) fn closeness_to(probe: &Probe, members: &[&Segment]) -> Vec<Closeness> {
    members.iter().map(|member| closeness(probe.segment, member, &probe.likeness(member))).collect()
}

/// Orders segments by their content alone, so that the order of the reference texts changes nothing.
pub(crate) fn by_content(a: &Segment, b: &Segment) -> std::cmp::Ordering {
    a.words.cmp(&b.words).then_with(|| a.vectors[0].energy.total_cmp(&b.vectors[0].energy))
}

/// One reference text's closeness to the known text, to the questioned text, and to the next reference text.
pub(crate) struct Member<'a> {
    pub known: &'a Closeness,
    pub questioned: &'a Closeness,
    pub neighbour: &'a Closeness,
}

/// What calibration sees of the reference texts, beside the pair's own closeness.
pub(crate) fn measures(pair: &Closeness, members: &[Member]) -> Vec<f32> {
    let count = members.len() as f32;
    let mut measures = vec![logf(count.min(TYPICAL_REFERENCES as f32))];
    for (view, &pair) in pair.iter().enumerate() {
        let mut sums = [0.0; 6];
        for member in members {
            let (known, questioned) = (member.known[view], member.questioned[view]);
            let terms = [
                known,
                questioned,
                member.neighbour[view],
                known * known,
                questioned * questioned,
                known * questioned,
            ];
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        }
        let [known, questioned, kinship, known_squared, questioned_squared, product] =
            sums.map(|sum| sum / count);
        let spread = |mean: f32, squared: f32| ((squared - mean * mean).max(0.0) + 1e-5).sqrt();
        let (known_spread, questioned_spread) =
            (spread(known, known_squared), spread(questioned, questioned_squared));
        measures.extend::<[f32; VIEW_MEASURES]>([
            compress(pair),
            // The pair's cosine once the reference texts' mean is taken from both.
            compress(pair - known - questioned + kinship),
            asinhf((pair - known) / known_spread),
            asinhf((pair - questioned) / questioned_spread),
            compress(known),
            compress(questioned),
            compress(kinship),
            logf(known_spread * questioned_spread),
            (product - known * questioned) / (known_spread * questioned_spread),
        ]);
    }
    measures
}
