//! Fits the direction from people's prose to a chatbot's, and measures it on genres that it has not met.

use fastrand::Rng;

use super::algebra::Optimiser;
use super::background::Piece;
use super::genre::log_uniform;
use crate::style::basis::dot;
use crate::style::calibration::log_probability;
use crate::style::genres::log_length;
use crate::style::machine::{Contrast, MachineAxis, noise};
use crate::style::profile::Segment;
use crate::style::{Lens, Passage};
use crate::text::Prose;
use crate::train::corpus::Prompted;
use crate::train::metrics;

const FEWEST_PAIRS: usize = 40;
const FEWEST_WORDS: usize = 50;
/// Of the writers' pieces, which show what people write in other genres.
const MOST_PIECES: usize = 4000;
const BATCH: usize = 64;
const STEPS: usize = 800;
const LEARNING_RATE: f32 = 0.2;
const DECAY: f32 = 2e-5;

struct Text {
    segment: Segment,
    is_machine: bool,
    /// Texts of one fold are left out together.
    fold: usize,
    /// The prompt's index, or the genre and writer of a piece. Neighbours that share it form a pair.
    source: (usize, usize),
}

/// The axis, and a sentence on how well it does. None if there are too few chatbot texts.
pub fn fit(lens: Lens, prompted: &[&Prompted], pieces: &[Piece]) -> Option<(MachineAxis, String)> {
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
            Text { segment, is_machine, fold, source: (usize::MAX, at) }
        });
        if both.iter().all(|text| text.segment.words >= FEWEST_WORDS) {
            texts.extend(both);
        }
    }
    if texts.len() < 2 * FEWEST_PAIRS {
        return None;
    }
    let writers =
        pieces.chunk_by(|a, b| (a.genre, a.writer) == (b.genre, b.writer)).filter_map(|own| own.get(..2));
    let step = (2 * writers.clone().count()).div_ceil(MOST_PIECES).max(1);
    texts.extend(writers.step_by(step).flatten().map(|piece| Text {
        segment: lens.segment(&piece.passages),
        is_machine: false,
        fold: piece.genre % folds,
        source: (piece.genre, piece.writer),
    }));

    let without =
        |fold: usize| direction(lens, &texts.iter().filter(|text| text.fold != fold).collect::<Vec<_>>());
    let axes: Vec<MachineAxis> = (0..=folds).map(without).collect();
    let place = |text: &Text| axes[text.fold].place(&text.segment.vectors, text.segment.words);
    let places = [false, true]
        .map(|kind| texts.iter().filter(|text| text.is_machine == kind).map(place).collect::<Vec<_>>());
    let pairs = [false, true].map(|is_machine| {
        let pairs = texts.as_chunks().0.iter().filter(|[first, second]| first.source == second.source);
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

/// Logistic regression. Each step draws as many of the chatbot's texts as of people's.
fn direction(lens: Lens, texts: &[&Text]) -> MachineAxis {
    let sizes: Vec<usize> = lens.spaces.iter().map(|space| space.vocabulary.len()).collect();
    let features: usize = sizes.iter().sum();
    let inputs = |text: &Text| -> Vec<(usize, f32)> {
        let starts = sizes.iter().scan(0, |start, size| Some(std::mem::replace(start, *start + size)));
        let values = text
            .segment
            .vectors
            .iter()
            .zip(starts)
            .flat_map(|(vector, start)| vector.values().map(move |(at, value)| (start + at, value)));
        values.chain([(features, log_length(text.segment.words) / 10.0)]).collect()
    };
    let kinds = [false, true].map(|kind| {
        texts.iter().filter(|text| text.is_machine == kind).map(|text| inputs(text)).collect::<Vec<_>>()
    });
    // Inputs are taken from the point between the two kinds' means, which stands for an intercept.
    let mut centre = vec![0.0; features + 1];
    for rows in &kinds {
        rows.iter().flatten().for_each(|&(at, value)| centre[at] += value / (2 * rows.len()) as f32);
    }
    let (mut weights, mut optimiser, mut rng) =
        (vec![0.0; centre.len()], Optimiser::new(centre.len()), Rng::with_seed(1));
    for step in 0..STEPS {
        let (offset, mut total_error) = (dot(&weights, &centre), 0.0);
        let mut gradient: Vec<f32> = weights.iter().map(|weight| DECAY * weight).collect();
        for (kind, rows) in kinds.iter().enumerate().cycle().take(BATCH) {
            let Some(row) = rng.choice(rows) else { continue };
            let log_odds = row.iter().map(|&(at, value)| weights[at] * value).sum::<f32>() - offset;
            let error = (libm::expf(log_probability(log_odds)) - kind as f32) / BATCH as f32;
            row.iter().for_each(|&(at, value)| gradient[at] += error * value);
            total_error += error;
        }
        let gradient = gradient.into_iter().zip(&centre).map(|(slope, centre)| slope - total_error * centre);
        optimiser.step(&mut weights, gradient, LEARNING_RATE * (1.0 - step as f32 / STEPS as f32));
    }
    let unit = weights[..features].iter().fold(1e-6_f32, |most, weight| most.max(weight.abs())) / 60.0;
    let mut levels = weights.iter().map(|weight| (weight / unit).round() as i8);
    MachineAxis {
        weights: sizes.iter().map(|&size| levels.by_ref().take(size).collect()).collect(),
        unit,
        length_weight: weights[features] / 10.0,
        offset: dot(&weights, &centre),
        ..MachineAxis::default()
    }
}
