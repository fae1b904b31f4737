//! Fits the direction from people's prose to a chatbot's, and measures it on genres that it has not met.

use fastrand::Rng;

use super::algebra::Optimiser;
use super::genre::log_uniform;
use super::trial::TrialSide;
use crate::style::basis::dot;
use crate::style::calibration::log_probability;
use crate::style::genres::log_length;
use crate::style::machine::{Contrast, MachineAxis, TRAITS, noise, traits};
use crate::style::profile::Segment;
use crate::style::{Lens, Passage};
use crate::text::Prose;
use crate::train::corpus::Prompted;
use crate::train::metrics;

const FEWEST_PAIRS: usize = 40;
const FEWEST_WORDS: usize = 50;
/// Of the same-author cases' sides, which show what people write in other genres.
const MOST_SIDES: usize = 4000;
const BATCH: usize = 64;
const STEPS: usize = 800;
const LEARNING_RATE: f32 = 0.2;
const DECAY: f32 = 2e-5;
/// What the square of a writer's own move costs, beside telling the two kinds apart.
const STEADINESS: f32 = 0.05;
/// Brings the length to about the size of the other inputs.
const LENGTH_SCALE: f32 = 0.1;

/// They are listed in pairs: a person's text and the chatbot's on one prompt, or the sides of a same-author case.
struct Text {
    segment: Segment,
    is_machine: bool,
    /// Texts of one fold are left out together.
    fold: usize,
}

/// The axis, and a sentence on how well it does. None if there are too few chatbot texts.
pub fn fit(
    lens: Lens,
    prompted: &[&Prompted],
    honest: &[(usize, [&TrialSide; 2])],
) -> Option<(MachineAxis, String)> {
    let mut genres: Vec<&str> = prompted.iter().map(|pair| pair.genre.as_str()).collect();
    genres.sort_unstable();
    genres.dedup();
    let (mut rng, folds) = (Rng::with_seed(0), genres.len().clamp(2, 4));
    let mut texts = Vec::new();
    for (at, pair) in prompted.iter().enumerate() {
        let fold =
            if genres.len() > 1 { genres.partition_point(|&genre| genre < pair.genre.as_str()) } else { at }
                % folds;
        let tokens = log_uniform(&mut rng, 200, 2000);
        let both = [(&pair.human, false), (&pair.machine, true)].map(|(text, is_machine)| {
            let prose = Prose::new(text);
            let segment = lens.segment(&[Passage::from(&prose).slice(0..tokens.min(prose.tokens().len()))]);
            Text { segment, is_machine, fold }
        });
        if both.iter().all(|text| text.segment.words >= FEWEST_WORDS) {
            texts.extend(both);
        }
    }
    if texts.len() < 2 * FEWEST_PAIRS {
        return None;
    }
    let step = (2 * honest.len()).div_ceil(MOST_SIDES).max(1);
    for (genre, sides) in honest.iter().step_by(step) {
        texts.extend(sides.map(|side| Text {
            segment: lens.segment(&side.passages()),
            is_machine: false,
            fold: genre % folds,
        }));
    }

    let without =
        |fold: usize| direction(lens, &texts.iter().filter(|text| text.fold != fold).collect::<Vec<_>>());
    let axes: Vec<MachineAxis> = (0..=folds).map(without).collect();
    let place = |text: &Text| axes[text.fold].place(&text.segment.vectors, text.segment.words);
    let places = [false, true]
        .map(|kind| texts.iter().filter(|text| text.is_machine == kind).map(place).collect::<Vec<_>>());
    let pairs = [false, true].map(|is_machine| {
        let pairs = texts.as_chunks().0.iter();
        let placed = |[first, second]: &[Text; 2]| {
            ([place(first), place(second)], noise(first.segment.words, second.segment.words))
        };
        pairs.filter(|[_, second]| second.is_machine == is_machine).map(placed).collect::<Vec<_>>()
    });
    let wander = mean(pairs[0].iter().map(|([from, to], noise)| (to - from).powi(2) / noise));
    let axis = MachineAxis { wander, placed: contrast(&places), ..axes[folds].clone() };
    let [own, toward] =
        pairs.map(|pairs| pairs.into_iter().map(|([from, to], _)| (to - from).into()).collect::<Vec<f64>>());
    let summary = format!(
        "In genres left out, a move to a chatbot's text exceeds one between a writer's own texts with an AUC of {:.3}.",
        metrics::auc(&toward, &own)
    );
    axis.is_sound().then_some((axis, summary))
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

/// Of people's places and the chatbot's.
fn contrast(places: &[Vec<f32>; 2]) -> Contrast {
    let [(human, of_humans), (machine, of_machine)] = places.each_ref().map(|places| {
        let centre = mean(places.iter().copied());
        (centre, mean(places.iter().map(|place| (place - centre).powi(2))))
    });
    Contrast { human, machine, variance: of_humans.midpoint(of_machine) }
}

/// A text's inputs: each view's features, then each view's traits, then its length.
fn inputs(segment: &Segment) -> Vec<(usize, f32)> {
    let (mut inputs, mut start) = (Vec::new(), 0);
    for vector in &segment.vectors {
        inputs.extend(vector.values().map(|(at, value)| (start + at, value)));
        start += vector.vocabulary_size;
    }
    let traits = segment.vectors.iter().flat_map(|vector| traits(vector, segment.words));
    inputs.extend((start..).zip(traits.chain([log_length(segment.words) * LENGTH_SCALE])));
    inputs
}

/// Logistic regression, which also keeps a writer's known and questioned sides close: only the move between them
/// counts in a case. `texts` come in pairs.
fn direction(lens: Lens, texts: &[&Text]) -> MachineAxis {
    let sizes: Vec<usize> = lens.spaces.iter().map(|space| space.vocabulary.len()).collect();
    let features: usize = sizes.iter().sum();
    let rows: Vec<_> = texts.iter().map(|text| inputs(&text.segment)).collect();
    let kinds = [false, true].map(|kind| {
        Vec::from_iter(
            texts.iter().zip(&rows).filter(|(text, _)| text.is_machine == kind).map(|(_, row)| row),
        )
    });
    let pairs = texts.as_chunks().0.iter().zip(rows.as_chunks::<2>().0);
    let honest = Vec::from_iter(pairs.filter(|([_, second], _)| !second.is_machine).map(|(_, rows)| rows));
    // Inputs are taken from the point between the two kinds' means, which stands for an intercept.
    let mut centre = vec![0.0; features + sizes.len() * TRAITS + 1];
    for rows in &kinds {
        rows.iter().copied().flatten().for_each(|&(at, value)| centre[at] += value / (2 * rows.len()) as f32);
    }
    let (mut weights, mut optimiser, mut rng) =
        (vec![0.0; centre.len()], Optimiser::new(centre.len()), Rng::with_seed(1));
    for step in 0..STEPS {
        let (offset, mut total_error) = (dot(&weights, &centre), 0.0);
        let mut gradient: Vec<f32> = weights.iter().map(|weight| DECAY * weight).collect();
        let place =
            |row: &[(usize, f32)]| row.iter().map(|&(at, value)| weights[at] * value).sum::<f32>() - offset;
        let mut learn = |row: &[(usize, f32)], error: f32| {
            row.iter().for_each(|&(at, value)| gradient[at] += error / BATCH as f32 * value);
            total_error += error / BATCH as f32;
        };
        for (kind, rows) in kinds.iter().enumerate().cycle().take(BATCH) {
            if let Some(row) = rng.choice(rows) {
                learn(row, libm::expf(log_probability(place(row))) - kind as f32);
            }
            if let Some([known, questioned]) = rng.choice(&honest) {
                let moved = place(questioned) - place(known);
                learn(questioned, STEADINESS * moved);
                learn(known, -STEADINESS * moved);
            }
        }
        let gradient = gradient.into_iter().zip(&centre).map(|(slope, centre)| slope - total_error * centre);
        optimiser.step(&mut weights, gradient, LEARNING_RATE * (1.0 - step as f32 / STEPS as f32));
    }
    let (of_features, rest) = weights.split_at(features);
    let unit = of_features.iter().fold(1e-6_f32, |most, weight| most.max(weight.abs())) / 60.0;
    let mut levels = of_features.iter().map(|weight| (weight / unit).round() as i8);
    let (trait_weights, length) = rest.as_chunks();
    MachineAxis {
        weights: sizes.iter().map(|&size| levels.by_ref().take(size).collect()).collect(),
        unit,
        trait_weights: trait_weights.to_vec(),
        length_weight: length[0] * LENGTH_SCALE,
        offset: dot(&weights, &centre),
        ..MachineAxis::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verifier;
    use crate::text::Language;

    #[test]
    fn the_axis_parts_people_from_the_chatbot_and_keeps_a_writers_texts_together() {
        let verifier = Verifier::embedded();
        let lens = verifier.judge(Language::from_code("en").unwrap(), false).unwrap().lens;
        let texts = [
            (include_str!("../../../tests/fixtures/text/letter.txt"), false),
            (include_str!("../../../tests/fixtures/chatbot/answer-essay.txt"), true),
            (include_str!("../../../tests/fixtures/documents/essay.txt"), false),
            (include_str!("../../../tests/fixtures/chatbot/rewritten-forum.txt"), true),
            // The second is a polish of the first, so only its label keeps it from moving.
            (include_str!("../../../tests/fixtures/text/forum.txt"), false),
            (include_str!("../../../tests/fixtures/chatbot/polished-forum.txt"), false),
        ]
        .map(|(text, is_machine)| Text {
            segment: lens.segment(&[(&Prose::new(text)).into()]),
            is_machine,
            fold: 0,
        });
        let axis = direction(lens, &texts.each_ref());
        let places = texts.each_ref().map(|text| axis.place(&text.segment.vectors, text.segment.words));
        assert!(texts.iter().zip(places).all(|(text, place)| text.is_machine == (place > 0.0)), "{places:?}");
        assert!((places[5] - places[4]).abs() < 0.1, "{places:?}");
    }
}
