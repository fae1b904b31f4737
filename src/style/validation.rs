//! Where a case falls among validation cases of like length.

use serde::{Deserialize, Serialize};

/// How cases with a known answer, and about as much text, came out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Validation {
    /// Which cases these are, in words.
    pub description: String,
    /// The number of same-author cases.
    pub same_cases: u32,
    /// The number of different-author cases.
    pub different_cases: u32,
    /// The share of same-author cases with a ratio at least this strong, in the same direction.
    pub same_as_strong: f64,
    /// The share of different-author cases with a ratio at least this strong, in the same direction.
    pub different_as_strong: f64,
    /// Both kinds' ratios, as a histogram.
    pub bins: Vec<Bin>,
}

/// One bar of the validation histogram.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bin {
    /// The lowest log10 ratio.
    pub from: f64,
    /// The highest log10 ratio.
    pub to: f64,
    /// The share of same-author cases in it.
    pub same: f64,
    /// The share of different-author cases in it.
    pub different: f64,
}

/// The stored histograms run from minus to plus this log10 ratio.
const REACH: f64 = 4.0;
const STORED_BINS: usize = 80;
const STORED_BIN_WIDTH: f64 = 2.0 * REACH / STORED_BINS as f64;
/// Stored bins to a drawn bar.
const BAR: usize = 2;
/// The [`effective_words`] at which one band of lengths gives way to the next.
pub(crate) const BAND_EDGES: [usize; 4] = [100, 175, 300, 550];

/// The ratios that validation cases got, for each band of lengths.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Different-author cases, then same-author cases.
    pub bands: [[Histogram; 2]; BAND_EDGES.len() + 1],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Histogram {
    cases: u32,
    /// Cases are weighted, so that no corpus dominates.
    weights: Vec<f32>,
}

/// One length for two texts. It is below the shorter one's, as both bring noise.
pub(crate) fn effective_words(known: usize, questioned: usize) -> usize {
    (known as u64 * questioned as u64 / (known + questioned).max(1) as u64) as usize
}

pub(crate) fn band(effective_words: usize) -> usize {
    BAND_EDGES.partition_point(|&edge| edge <= effective_words)
}

impl Histogram {
    #[cfg(feature = "train")]
    pub fn add(&mut self, log10_lr: f64, weight: f32) {
        self.weights.resize(STORED_BINS, 0.0);
        self.weights[(((log10_lr + REACH) / STORED_BIN_WIDTH) as usize).min(STORED_BINS - 1)] += weight;
        self.cases += 1;
    }

    /// The share of cases from one log10 ratio to another.
    fn share(&self, from: f64, to: f64) -> f64 {
        let (mut within, mut all) = (0.0, 0.0);
        for (bin, &weight) in self.weights.iter().enumerate() {
            let start = bin as f64 * STORED_BIN_WIDTH - REACH;
            let covered = (to.min(start + STORED_BIN_WIDTH) - from.max(start)).max(0.0) / STORED_BIN_WIDTH;
            within += f64::from(weight) * covered;
            all += f64::from(weight);
        }
        if all > 0.0 { (within / all).min(1.0) } else { 0.0 }
    }

    /// Never nil: no number of cases shows that a thing cannot happen.
    fn share_as_strong(&self, log10_lr: f64) -> f64 {
        let share = if log10_lr > 0.0 { self.share(log10_lr, REACH) } else { self.share(-REACH, log10_lr) };
        share.max(1.0 / (f64::from(self.cases) + 1.0))
    }
}

impl Record {
    pub fn is_whole(&self) -> bool {
        self.bands.iter().flatten().all(|histogram| {
            histogram.weights.len() <= STORED_BINS
                && histogram.weights.iter().all(|weight| (0.0..1e12).contains(weight))
        })
    }

    /// Places a ratio among the cases of its band, or of the nearest band that has both kinds.
    pub fn place(&self, effective_words: usize, log10_lr: f64, bounds: [f32; 2]) -> Validation {
        let wanted = band(effective_words);
        let filled = (0..self.bands.len()).filter(|&band| self.bands[band].iter().all(|kind| kind.cases > 0));
        let band = filled.min_by_key(|band| band.abs_diff(wanted)).unwrap_or(wanted);
        let [different, same] = &self.bands[band];
        let width = STORED_BIN_WIDTH * BAR as f64;
        let bars = (f64::from(bounds[0].max(bounds[1])) / width).ceil() as i32;
        let bar = |bar: i32| {
            let (from, to) = (f64::from(bar) * width, f64::from(bar + 1) * width);
            Bin { from, to, same: same.share(from, to), different: different.share(from, to) }
        };
        Validation {
            description: describe(band),
            same_cases: same.cases,
            different_cases: different.cases,
            same_as_strong: same.share_as_strong(log10_lr),
            different_as_strong: different.share_as_strong(log10_lr),
            bins: (-bars..bars).map(bar).collect(),
        }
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

fn describe(band: usize) -> String {
    format!(
        "Cases with a known answer and about as much text (like two texts of {} each), by writers kept out of \
         training, in familiar and unfamiliar genres of all the model's languages.",
        band_lengths(band)
    )
}
