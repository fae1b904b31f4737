//! How alike a text is to other writers' texts: what is usual for it, and how much that varies.

/// The most ways in which two texts' likeness is measured: in the model's views, and in the local ones.
pub(super) const CHANNELS: usize = 7;

/// Two texts' cosine in each channel. Those that a lens lacks are nil.
pub(super) type Closeness = [f32; CHANNELS];

/// The sums behind a regression of closeness on the other text's log length.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spread {
    count: f32,
    lengths: f32,
    squared_lengths: f32,
    /// For each channel: of closeness, of its square, and of its product with length.
    sums: [[f32; 3]; CHANNELS],
    /// The most that any closeness counts for.
    ceilings: Option<Closeness>,
}

/// What a regression expects in each channel, and the variance around that.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usual {
    pub means: Closeness,
    pub variances: Closeness,
}

/// Holds the slope back where the lengths hardly differ.
const RIDGE: f32 = 2.0;
/// The log of a typical length, which keeps the sums small.
const TYPICAL_LOG_WORDS: f32 = 6.3;

impl Spread {
    /// Of these texts, each with its log length. The closest twentieth count as no closer than the next, since they
    /// may be the writer's other accounts, and would then hide each other.
    pub fn of(texts: &[(Closeness, f32)]) -> Self {
        let ceiling = |channel: usize| {
            let mut values: Vec<f32> = texts.iter().map(|(closeness, _)| closeness[channel]).collect();
            *values.select_nth_unstable_by(texts.len() / 20, |a, b| b.total_cmp(a)).1
        };
        let ceilings = (!texts.is_empty()).then(|| std::array::from_fn(ceiling));
        let mut spread = Self { ceilings, ..Self::default() };
        texts.iter().for_each(|(closeness, log_words)| spread.add(closeness, *log_words, 1.0));
        spread
    }

    /// A `weight` of -1 takes a text out again.
    pub fn add(&mut self, closeness: &Closeness, log_words: f32, weight: f32) {
        let length = log_words - TYPICAL_LOG_WORDS;
        self.count += weight;
        self.lengths += weight * length;
        self.squared_lengths += weight * length * length;
        for (channel, (sums, &value)) in self.sums.iter_mut().zip(closeness).enumerate() {
            let value = self.ceilings.map_or(value, |ceilings| value.min(ceilings[channel]));
            *sums = [
                sums[0] + weight * value,
                sums[1] + weight * value * value,
                sums[2] + weight * value * length,
            ];
        }
    }

    pub fn count(&self) -> f32 {
        self.count
    }

    /// What is usual against a text of the mean length.
    pub fn overall(&self) -> Usual {
        self.at(self.mean_log_words())
    }

    pub fn mean_log_words(&self) -> f32 {
        TYPICAL_LOG_WORDS + self.lengths / self.count.max(1.0)
    }

    /// What is usual against a text of this length.
    pub fn at(&self, log_words: f32) -> Usual {
        let count = self.count.max(1.0);
        let mean_length = self.lengths / count;
        let scatter = self.squared_lengths - self.lengths * mean_length + RIDGE;
        let fits = self.sums.map(|[sum, squares, products]| {
            let covariance = products - sum * mean_length;
            let slope = covariance / scatter;
            let residue = (squares - sum * sum / count - slope * covariance).max(0.0);
            (
                sum / count + slope * (log_words - TYPICAL_LOG_WORDS - mean_length),
                residue / (count - 1.0).max(1.0),
            )
        });
        Usual { means: fits.map(|fit| fit.0), variances: fits.map(|fit| fit.1) }
    }
}
