//! How cases with a known answer came out, and where a case falls among them.

use libm::{exp10, log2};
use serde::{Deserialize, Serialize};

use super::calibration::are_sound;
use super::strength::shown_ratio;
use crate::report::{Bin, Performance, TippettPoint, Validation, ValidationSource};
use crate::text::grouped;

/// The stored histograms run from minus to plus this log10 ratio.
const REACH: f64 = 4.0;
const STORED_BINS: usize = 80;
const STORED_BIN_WIDTH: f64 = 2.0 * REACH / STORED_BINS as f64;
/// Stored bins to a drawn bar.
const BAR: usize = 2;
/// The [`effective_words`] at which one band of lengths gives way to the next.
pub(crate) const BAND_EDGES: [usize; 4] = [100, 175, 300, 550];
pub(crate) const BANDS: usize = BAND_EDGES.len() + 1;

/// The ratios that validation cases got, for each band of lengths.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Different-author cases, then same-author cases.
    pub bands: [[Histogram; 2]; BANDS],
}

/// One language's validation: in genres that look familiar and in those that do not, for each band of lengths.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Strata(pub [[Stratum; BANDS]; 2]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stratum {
    /// The strongest log10 ratios, against and for.
    pub bounds: [f32; 2],
    /// Different-author cases, then same-author cases.
    pub histograms: [Histogram; 2],
    /// Whether the cases are of this language alone. Where it has too few, all languages lend theirs.
    pub is_own: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Histogram {
    cases: u32,
    /// Cases are weighted, so that no corpus dominates.
    weights: Vec<f32>,
}

/// The ratios of one set of cases with a known answer.
#[derive(Clone, Debug)]
pub(crate) struct Outcomes {
    pub source: ValidationSource,
    /// Which cases these are, in words.
    pub description: String,
    /// The strongest log10 ratios, against and for.
    pub bounds: [f32; 2],
    /// Different-author cases, then same-author cases.
    pub histograms: [Histogram; 2],
}

/// One length for two texts. It is below the shorter one's, as both bring noise.
pub(crate) fn effective_words(known: usize, questioned: usize) -> usize {
    (known as u64 * questioned as u64 / (known + questioned).max(1) as u64) as usize
}

pub(crate) fn band(effective_words: usize) -> usize {
    BAND_EDGES.partition_point(|&edge| edge <= effective_words)
}

impl Histogram {
    fn is_whole(&self) -> bool {
        self.weights.len() <= STORED_BINS && self.weights.iter().all(|weight| (0.0..1e12).contains(weight))
    }

    pub fn add(&mut self, log10_lr: f64, weight: f32) {
        self.weights.resize(STORED_BINS, 0.0);
        self.weights[(((log10_lr + REACH) / STORED_BIN_WIDTH) as usize).min(STORED_BINS - 1)] += weight;
        self.cases += 1;
    }

    /// The mean over all cases of `value` at their log10 ratio, counting those from one ratio to another.
    fn mean(&self, from: f64, to: f64, value: impl Fn(f64) -> f64) -> f64 {
        let (mut within, mut all) = (0.0, 0.0);
        for (bin, &weight) in self.weights.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
            let start = bin as f64 * STORED_BIN_WIDTH - REACH;
            let (low, high) = (from.max(start), to.min(start + STORED_BIN_WIDTH));
            if low < high {
                within += f64::from(weight) * (high - low) / STORED_BIN_WIDTH * value(low.midpoint(high));
            }
            all += f64::from(weight);
        }
        if all > 0.0 { within / all } else { 0.0 }
    }

    fn share(&self, from: f64, to: f64) -> f64 {
        self.mean(from, to, |_| 1.0).min(1.0)
    }

    /// Never nil: no number of cases shows that a thing cannot happen.
    pub fn share_above(&self, log10_lr: f64) -> f64 {
        self.share(log10_lr, REACH).max(1.0 / (f64::from(self.cases) + 1.0))
    }

    /// Never nil either.
    pub fn share_below(&self, log10_lr: f64) -> f64 {
        self.share(-REACH, log10_lr).max(1.0 / (f64::from(self.cases) + 1.0))
    }

    fn share_as_strong(&self, log10_lr: f64) -> f64 {
        if log10_lr > 0.0 { self.share_above(log10_lr) } else { self.share_below(log10_lr) }
    }
}

impl Record {
    pub fn is_whole(&self) -> bool {
        self.bands.iter().flatten().all(Histogram::is_whole)
    }

    /// The cases of a length's band, or of the nearest band that has both kinds.
    pub fn at(&self, effective_words: usize, bounds: [f32; 2]) -> Outcomes {
        let wanted = band(effective_words);
        let filled = (0..self.bands.len()).filter(|&band| self.bands[band].iter().all(|kind| kind.cases > 0));
        let band = filled.min_by_key(|band| band.abs_diff(wanted)).unwrap_or(wanted);
        let histograms = self.bands[band].clone();
        Outcomes {
            source: ValidationSource::Model,
            description: describe(band, "familiar and unfamiliar genres of all the model's languages"),
            bounds,
            histograms,
        }
    }
}

impl Strata {
    pub fn is_sound(&self) -> bool {
        self.0
            .iter()
            .flatten()
            .all(|stratum| are_sound(stratum.bounds) && stratum.histograms.iter().all(Histogram::is_whole))
    }

    pub fn at(&self, effective_words: usize, is_unfamiliar: bool) -> Outcomes {
        let band = band(effective_words);
        let Stratum { bounds, histograms, is_own } = self.0[usize::from(is_unfamiliar)][band].clone();
        let genres = format!(
            "genres that looked as {} as this one, in {}",
            if is_unfamiliar { "unfamiliar" } else { "familiar" },
            if is_own { "this language" } else { "all the model's languages" }
        );
        Outcomes { source: ValidationSource::Model, description: describe(band, &genres), bounds, histograms }
    }
}

impl Outcomes {
    pub fn performance(&self) -> Performance {
        let [different, same] = &self.histograms;
        let cost = |cases: &Histogram, sign: f64| {
            cases.mean(-REACH, REACH, |log10_lr| log2(1.0 + exp10(sign * log10_lr)))
        };
        let point = |log10_lr| TippettPoint {
            log10_lr,
            same: same.share(log10_lr, REACH),
            different: different.share(log10_lr, REACH),
        };
        let (cllr, false_same, false_different) = (
            cost(same, -1.0).midpoint(cost(different, 1.0)),
            different.share_above(0.0),
            same.share_below(0.0),
        );
        let [strongest_different, strongest_same] = self.bounds.map(|bound| shown_ratio(bound.into()));
        Performance {
            source: self.source,
            description: self.description.clone(),
            summary: format!(
                "Of {} same-author cases, {:.0}% leaned to different authors. Of {} different-author cases, {:.0}% leaned \
                 to one author. They justify ratios from 1/{strongest_different} to {strongest_same}. Their Cllr is \
                 {cllr:.2}, where 0 is perfect and 1 is no better than never answering.",
                grouped(same.cases as usize),
                100.0 * false_different,
                grouped(different.cases as usize),
                100.0 * false_same,
            ),
            same_cases: same.cases,
            different_cases: different.cases,
            cllr,
            false_same,
            false_different,
            strongest_different,
            strongest_same,
            tippett: self.edges().map(point).collect(),
        }
    }

    /// Places a ratio among the cases.
    pub fn place(&self, log10_lr: f64) -> Validation {
        let [different, same] = &self.histograms;
        let bar =
            |(from, to)| Bin { from, to, same: same.share(from, to), different: different.share(from, to) };
        Validation {
            performance: self.performance(),
            same_as_strong: same.share_as_strong(log10_lr),
            different_as_strong: different.share_as_strong(log10_lr),
            bins: self.edges().zip(self.edges().skip(1)).map(bar).collect(),
        }
    }

    /// The log10 ratios at which the drawn bars meet.
    fn edges(&self) -> impl Iterator<Item = f64> {
        let width = STORED_BIN_WIDTH * BAR as f64;
        let bars = (f64::from(self.bounds[0].max(self.bounds[1])) / width).ceil() as i32;
        (-bars..=bars).map(move |bar| f64::from(bar) * width)
    }
}

/// A band's lengths, as those of two equally long texts.
pub(crate) fn band_lengths(band: usize) -> String {
    let edge = |edge: usize| BAND_EDGES.get(edge).map(|words| 2 * words);
    match (band.checked_sub(1).and_then(edge), edge(band)) {
        (Some(least), Some(most)) => format!("{least} to {most} words"),
        (Some(least), None) => format!("over {least} words"),
        (None, most) => format!("under {} words", most.unwrap_or_default()),
    }
}

fn describe(band: usize, genres: &str) -> String {
    format!(
        "Cases with a known answer and about as much text (like two texts of {} each), by writers kept out of \
         training, in {genres}.",
        band_lengths(band)
    )
}
