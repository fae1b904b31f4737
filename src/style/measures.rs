//! The numbers that calibration turns into a ratio: how alike two texts are, and how alike each is to itself.

use libm::{asinhf, logf};

use super::genres::{GENRE_MEASURES, Remoteness, apartness};
use super::profile::Segment;
use super::vector::{Indexed, Likeness, Vector};

const LENGTH_MEASURES: usize = 3;
const LIKENESS_MEASURES: usize = 20;
const LATER_MEASURES: usize = 3;

/// The number of measures: the lengths, each view's likeness, then for each view how evenly the likeness is
/// spread and how far apart the sides' kinds are. None may describe the model itself, such as its number of genres:
/// in training, that would give away whether a genre was left out.
pub(crate) fn count(views: usize) -> usize {
    of_format_1(views) + views * LATER_MEASURES
}

/// The networks of format 1 read only so many.
fn of_format_1(views: usize) -> usize {
    LENGTH_MEASURES + views * (LIKENESS_MEASURES + GENRE_MEASURES)
}

/// The measures that the first `kept` of so many views would give alone.
#[cfg(feature = "train")]
pub(crate) fn of_fewer_views(measures: &[f32], views: usize, kept: usize) -> Vec<f32> {
    [&measures[..of_format_1(kept)], &measures[of_format_1(views)..][..kept * LATER_MEASURES]].concat()
}

/// A segment made ready to be compared with many others.
pub(crate) struct Probe<'a> {
    pub segment: &'a Segment,
    vectors: Vec<Indexed<'a>>,
}

impl<'a> Probe<'a> {
    pub fn new(segment: &'a Segment) -> Self {
        Self { segment, vectors: segment.vectors.iter().map(Vector::indexed).collect() }
    }

    /// The likeness to `other` in each view.
    pub fn likeness(&self, other: &Segment) -> Vec<Likeness> {
        self.vectors.iter().zip(&other.vectors).map(|(own, other)| own.likeness(other)).collect()
    }
}

/// Everything that calibration sees of a pair.
pub(crate) fn measures(known: &Segment, questioned: &Segment, likeness: &[Likeness]) -> Vec<f32> {
    let words = [known, questioned].map(|segment| segment.words.max(1) as f32);
    let mut measures = Vec::with_capacity(count(likeness.len()));
    measures.extend([logf(words[0]), logf(words[1]), -logf(1.0 / words[0] + 1.0 / words[1])]);
    let mut remoteness = Remoteness::default();
    for ((known, questioned), likeness) in known.vectors.iter().zip(&questioned.vectors).zip(likeness) {
        measures.extend(in_view(known, questioned, likeness, words));
        measures.extend(remoteness.add_view(&known.offsets, &questioned.offsets));
    }
    for ((known, questioned), likeness) in known.vectors.iter().zip(&questioned.vectors).zip(likeness) {
        measures.extend(evenness(known, questioned, likeness));
        measures.push(apartness(&known.offsets, &questioned.offsets));
    }
    measures
}

/// The cosine without the two halves that are most alike, and that of the two least alike. A writer's habits
/// run through a text, and a shared passage or footer does not.
fn evenness(known: &Vector, questioned: &Vector, likeness: &Likeness) -> [f32; 2] {
    let (most, least) = likeness
        .quarters
        .iter()
        .fold((0.0_f32, 0.0_f32), |(most, least), &one| (most.max(one), least.min(one)));
    [-most / 3.0, least]
        .map(|change| compress((likeness.dot + change) / (known.energy * questioned.energy).sqrt()))
}

fn cosine(a: &Vector, b: &Vector, likeness: &Likeness) -> f32 {
    likeness.dot / (a.energy * b.energy).sqrt()
}

/// Linear near zero and logarithmic beyond a few hundredths, where most of these similarities lie.
pub(crate) fn compress(similarity: f32) -> f32 {
    asinhf(similarity / 0.03)
}

fn in_view(
    known: &Vector,
    questioned: &Vector,
    likeness: &Likeness,
    words: [f32; 2],
) -> [f32; LIKENESS_MEASURES] {
    let cosine = cosine(known, questioned, likeness);
    let [own_known, own_questioned] = [known, questioned].map(Vector::own_likeness);
    // Whatever the two texts share, their genre included, cancels in this distance.
    let distance = known.consistency + questioned.consistency - 2.0 * likeness.dot;
    let shared = |kind: usize| compress(likeness.shared_rarities[kind]);
    let lift = |side: usize| {
        [known, questioned][side].dilution.map_or(0.0, |dilution| compress(likeness.lifts[side] - dilution))
    };
    let novelty = |side: usize, kind: usize| compress([known, questioned][side].novelty(kind, words[side]));
    [
        compress(cosine),
        compress(own_known),
        compress(own_questioned),
        cosine / ((own_known.max(0.0) + 0.04) * (own_questioned.max(0.0) + 0.04)).sqrt(),
        compress(distance / (known.energy + questioned.energy)),
        logf(known.energy),
        logf(questioned.energy),
        lift(0),
        lift(1),
        10.0 * likeness.overlaps[0],
        10.0 * likeness.overlaps[1],
        shared(0),
        shared(1),
        shared(2),
        novelty(0, 0),
        novelty(1, 0),
        novelty(0, 1),
        novelty(1, 1),
        novelty(0, 2),
        novelty(1, 2),
    ]
}
