//! Trains the wording network, from its last layer back to the repeats.

use fastrand::Rng;
use nalgebra::DMatrix;
use ndarray::{Array1, Array2, ArrayView1, Axis, Zip, concatenate, s};

use super::algebra::Optimiser;
use super::network::{self, Learner, Lesson};
use crate::style::tally::Repeats;
use crate::style::wording::{
    self, Circumstance, FIRST_UNITS, INPUTS, LAST_INPUTS, LENGTH_TERMS, SECOND_UNITS, SUMS, Wording,
};

const BATCH: usize = 48;
/// Fewer lessons than sixteen for each step get fewer steps.
const MOST_STEPS: usize = 7000;
const LEARNING_RATE: f32 = 0.008;
const DECAY: f32 = 1e-4;
const LAST_DECAY: f32 = 1e-3;
const SETTLED_DECAY: f32 = 3e-4;
/// The lessons from which the last network is learned again, once the sums have settled.
const SETTLING: usize = 60_000;

pub struct WordingLesson<'a> {
    pub repeats: &'a Repeats,
    pub circumstance: Circumstance,
    pub same: bool,
    pub weight: f32,
}

/// The layers up to the sums, each with a row for each of its inputs.
struct Layers([Array2<f32>; 3]);

/// What one pair's repeats gave at each layer.
struct Pass {
    inputs: Array2<f32>,
    first: Array2<f32>,
    second: Array2<f32>,
    scale: f32,
}

/// A batch's sums, less what their lengths explain, in standard deviations. Raw sums are mostly length, and
/// learning from them is far slower.
struct Standardised {
    sums: Array2<f32>,
    deviations: Array1<f32>,
    lengths: Array2<f32>,
    /// From any numbers for the batch to their regression on `lengths`.
    regression: Array2<f32>,
}

pub fn train(lessons: &[WordingLesson]) -> Wording {
    let mut rng = Rng::with_seed(0);
    let mut initial = |from: usize, to: usize| {
        Array2::from_shape_simple_fn((from, to), || (rng.f32() - 0.5) * 4.0 / (from as f32).sqrt())
    };
    let mut layers = Layers([
        initial(INPUTS, FIRST_UNITS),
        initial(FIRST_UNITS, SECOND_UNITS),
        initial(SECOND_UNITS, SUMS),
    ]);
    let mut last = Learner::new(LAST_INPUTS + 1, &mut rng);
    let mut optimiser = Optimiser::new(layers.0.iter().map(Array2::len).sum());
    let mut total = 0.0;
    let ends: Vec<f64> = lessons.iter().map(|lesson| (total += f64::from(lesson.weight), total).1).collect();
    let mut draw = |count: usize| -> Vec<&WordingLesson> {
        let place = |point: f64| ends.partition_point(|&end| end <= point).min(lessons.len() - 1);
        (0..count).map(|_| &lessons[place(rng.f64() * total)]).collect()
    };

    let steps = MOST_STEPS.min(lessons.len() / 16);
    for step in 0..steps {
        let (batch, rate) = (draw(BATCH), LEARNING_RATE * (1.0 - step as f32 / steps as f32));
        let passes: Vec<Pass> = batch.iter().map(|lesson| layers.pass(lesson.repeats)).collect();
        let totals = table(passes.iter().map(Pass::totals));
        let standardised = Standardised::new(&totals.dot(&layers.0[2]), &batch);
        let settings =
            table(batch.iter().map(|lesson| wording::setting(lesson.repeats, lesson.circumstance)));
        let inputs = concatenate![Axis(1), standardised.sums, settings, Array2::ones((BATCH, 1))];
        let answers = batch.iter().map(|lesson| (lesson.same, 1.0 / BATCH as f32));
        let slopes = last.step(&inputs, answers, LAST_DECAY, rate).dot(&last.hidden.slice(s![.., ..SUMS]));
        let gradients = layers.gradients(passes, &totals, &standardised.back(&slopes));
        optimiser.step(layers.0.iter_mut().flatten(), gradients.into_iter().flatten(), rate);
    }

    let batch = draw(SETTLING.min(lessons.len()));
    let sums = table(batch.iter().map(|lesson| layers.pass(lesson.repeats).totals())).dot(&layers.0[2]);
    let Standardised { sums: settled, deviations, regression, .. } = Standardised::new(&sums, &batch);
    let ([first, second, third], usual) = (layers.0, regression.dot(&sums) / &deviations);
    // The one above knew each sum only against its batch's spread, which is not that over all cases.
    let lesson = |(lesson, sums): (&&WordingLesson, ArrayView1<f32>)| Lesson {
        inputs: sums.iter().copied().chain(wording::setting(lesson.repeats, lesson.circumstance)).collect(),
        answer: lesson.same,
        weight: 1.0,
    };
    let last =
        network::train(&batch.iter().zip(settled.rows()).map(lesson).collect::<Vec<_>>(), SETTLED_DECAY);
    Wording {
        first: std::array::from_fn(|from| std::array::from_fn(|to| first[[from, to]])),
        second: std::array::from_fn(|from| std::array::from_fn(|to| second[[from, to]])),
        sums: std::array::from_fn(|sum| {
            let units = std::array::from_fn(|unit| third[[unit, sum]] / deviations[sum]);
            (units, std::array::from_fn(|term| usual[[term, sum]]))
        }),
        last,
    }
}

fn table<const COLUMNS: usize>(rows: impl Iterator<Item = [f32; COLUMNS]>) -> Array2<f32> {
    rows.collect::<Vec<_>>().into()
}

impl Layers {
    fn pass(&self, repeats: &Repeats) -> Pass {
        let rectify = |unit: f32| if unit > 0.0 { unit } else { 0.0 };
        let inputs = table(wording::inputs(repeats));
        let first = inputs.dot(&self.0[0]).mapv_into(rectify);
        let second = first.dot(&self.0[1]).mapv_into(rectify);
        Pass { inputs, first, second, scale: wording::scale(repeats) }
    }

    /// The loss's gradient in each layer, given its `slopes` in each pair's sums.
    fn gradients(&self, passes: Vec<Pass>, totals: &Array2<f32>, slopes: &Array2<f32>) -> [Array2<f32>; 3] {
        let [mut of_first, mut of_second, of_third] = self.0.each_ref().map(|layer| layer * DECAY);
        for (pass, slopes) in passes.into_iter().zip(slopes.dot(&self.0[2].t()).rows()) {
            let Pass { inputs, first, second, scale } = pass;
            let second = second.mapv_into(|unit| f32::from(unit > 0.0));
            let slopes = &slopes * scale;
            of_second += &(first.t().dot(&second) * &slopes);
            let mut back = second.dot(&(&self.0[1] * &slopes).t());
            Zip::from(&mut back).and(&first).for_each(|slope, &unit| *slope *= f32::from(unit > 0.0));
            of_first += &inputs.t().dot(&back);
        }
        [of_first, of_second, of_third + totals.t().dot(slopes)]
    }
}

impl Pass {
    fn totals(&self) -> [f32; SECOND_UNITS] {
        std::array::from_fn(|unit| self.scale * self.second.column(unit).sum())
    }
}

impl Standardised {
    fn new(sums: &Array2<f32>, batch: &[&WordingLesson]) -> Self {
        let lengths = table(batch.iter().map(|lesson| wording::length_terms(lesson.repeats)));
        let products = lengths.t().dot(&lengths) + Array2::<f32>::eye(LENGTH_TERMS) * 1e-3;
        let inverse = DMatrix::from_fn(LENGTH_TERMS, LENGTH_TERMS, |i, j| f64::from(products[[i, j]]))
            .try_inverse()
            .unwrap_or_else(|| DMatrix::zeros(LENGTH_TERMS, LENGTH_TERMS));
        let regression = Array2::from_shape_fn(products.dim(), |at| inverse[at] as f32).dot(&lengths.t());
        let rest = sums - lengths.dot(&regression.dot(sums));
        let deviations = (rest.pow2().sum_axis(Axis(0)) / freedom(batch.len()) + 1e-8).sqrt();
        Self { sums: rest / &deviations, deviations, lengths, regression }
    }

    /// From the loss's slopes in the standardised sums to those in the raw ones.
    fn back(&self, slopes: &Array2<f32>) -> Array2<f32> {
        let along = (slopes * &self.sums).sum_axis(Axis(0)) / freedom(slopes.nrows());
        let slopes = (slopes - &self.sums * &along) / &self.deviations;
        &slopes - self.lengths.dot(&self.regression.dot(&slopes))
    }
}

fn freedom(lessons: usize) -> f32 {
    lessons.saturating_sub(LENGTH_TERMS).max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::style::tally::{Repeat, Sort};

    /// Every pair shares as many words. One writer's are rare, and strangers' are common.
    fn pair(same: bool, rng: &mut Rng) -> Repeats {
        let words = [rng.usize(300..3000), rng.usize(100..1000)];
        let repeat = |_| Repeat {
            known: [1, rng.u8(..2)],
            questioned: 1,
            sorts: [Sort::ABSENT; 2],
            residuals: [0; 2],
            rate_level: rng.u8(30..70) + if same { 0 } else { 20 },
        };
        let list = (0..(words[0] * words[1]).isqrt() / 50).map(repeat).collect();
        Repeats { list, words, concentration: 1.0, rare_level: 20 }
    }

    #[test]
    fn the_shipped_form_of_the_network_gives_what_training_taught() {
        let mut rng = Rng::with_seed(1);
        let pairs: Vec<Repeats> = (0..3400).map(|at| pair(at % 2 == 0, &mut rng)).collect();
        let lessons: Vec<WordingLesson> = (pairs.iter().enumerate())
            .map(|(at, repeats)| WordingLesson {
                repeats,
                circumstance: Circumstance::Familiar,
                same: at % 2 == 0,
                weight: 1.0,
            })
            .collect();
        let wording = train(&lessons[200..]);
        let is_right = |lesson: &&WordingLesson| (wording.odds(lesson.repeats)[0] > 0.0) == lesson.same;
        let right = lessons[..200].iter().filter(is_right).count();
        assert!(wording.is_sound() && right > 185, "{right}");
    }
}
