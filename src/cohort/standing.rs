//! Where a pair stands among a panel: the numbers that are joined with the model's own opinion.

use libm::{asinhf, logf, sinhf};

use super::panel::{CHANNEL_LIST, Channel, KNOWN, Panel, Placed, Prober};
use super::spread::{CHANNELS, Closeness, Spread};
use crate::style::basis::dot;
use crate::style::measures::compress;
use crate::style::vector::Likeness;

/// The most writers that the joining has met. More are used, but earn no more trust.
pub(crate) const TYPICAL_WRITERS: usize = 40;
/// A text's own spread counts so many times as much as the whole panel's.
const OWN_SPREAD: f32 = 3.0;
const LEAST_VARIANCE: f32 = 1e-6;
/// Hardly any pair in training is so many standard deviations closer than strangers are.
const MOST_DEVIATIONS: f32 = 6.0;
const KINSHIPS: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    /// The logs of the number of other writers, and of the two lengths.
    sizes: [f32; 3],
    /// In each channel, how like the panel the two sides are.
    kinships: [[f32; KINSHIPS]; CHANNELS],
    /// In each channel, how much closer they are to each other than to the panel.
    margins: [f32; CHANNELS],
}

impl Standing {
    /// What tells whether the panel is of the pair's kind. It says nothing of who wrote the pair.
    pub fn setting(&self) -> Vec<f32> {
        [&self.sizes, self.kinships.as_flattened()].concat()
    }

    /// What tells who wrote the pair. `plain` is the model's log odds with no cohort.
    pub fn inputs(&self, plain: f32) -> Vec<f32> {
        [&self.sizes[..], &self.margins, &[plain]].concat()
    }

    /// What is added to the log odds of a pair that is far closer, in every local view, than the joining has learned to
    /// tell. Among thousands of pairs, it would else level off with the closest strangers.
    pub fn excess(&self) -> f32 {
        let is_local =
            |&(channel, &margin): &(Channel, &f32)| matches!(channel, Channel::Local(_)) && margin != 0.0;
        let margins = CHANNEL_LIST.into_iter().zip(&self.margins).filter(is_local).map(|(_, &margin)| margin);
        let deviations = margins.reduce(f32::min).map_or(0.0, |least| 2.0 * sinhf(least));
        (deviations - MOST_DEVIATIONS).max(0.0) / 2.0
    }

    /// What a topic-blind lens, or one for a language without a pack, would have measured.
    #[cfg(feature = "train")]
    pub fn narrowed(mut self, topic_blind: bool, has_pack: bool) -> Self {
        let local_views = super::sample::local_views(has_pack, topic_blind);
        for (at, channel) in CHANNEL_LIST.into_iter().enumerate() {
            let is_used = match channel {
                Channel::Model(view) => has_pack && (view.is_topic_blind() || !topic_blind),
                Channel::Local(view) => local_views.contains(&view),
            };
            if !is_used {
                (self.kinships[at], self.margins[at]) = Default::default();
            }
        }
        self
    }
}

impl Panel {
    /// `likeness` is the pair's in the model's views.
    pub fn weigh(&self, known: &Prober, questioned: &Placed, likeness: &[Likeness]) -> Standing {
        self.standing([known.placed, questioned], &self.closeness(known, questioned, likeness))
    }

    pub(super) fn standing(&self, pair: [&Placed; 2], closeness: &Closeness) -> Standing {
        let lengths = pair.map(|side| side.sample.log_words());
        let spreads = [self.spread_without(pair[0], pair[1]), self.spread_without(pair[1], pair[0])];
        let usual = [spreads[0].at(lengths[1]), spreads[1].at(lengths[0])];
        let margins = std::array::from_fn(|channel| {
            let (value, variance) = (closeness[channel], self.usual.variances[channel] + LEAST_VARIANCE);
            let [known, questioned] = usual.map(|usual| {
                let variance = (OWN_SPREAD * usual.variances[channel] + variance) / (OWN_SPREAD + 1.0);
                (value - usual.means[channel]) / variance.sqrt()
            });
            asinhf((known + questioned) / 4.0)
        });

        let nearness =
            [0, 1].map(|at| (self.nearness(pair[at]), self.nearness[pair[at].side].at(lengths[at])));
        let kinships = std::array::from_fn(|at| match (CHANNEL_LIST[at], self.index_of(CHANNEL_LIST[at])) {
            (_, None) => [0.0; KINSHIPS],
            (Channel::Model(_), Some(view)) => {
                let [known, questioned] = usual.map(|usual| usual.means[at] - self.usual.means[at]);
                let [one, other] = pair.map(|own| {
                    self.clusters[own.side][view].offset(&own.sample.segment.vectors[view].offsets)
                });
                let distances =
                    [dot(&one, &other), dot(&one, &one).min(dot(&other, &other))].map(|far| far / 10.0);
                [
                    self.usual.means[at],
                    known.min(questioned),
                    known.max(questioned),
                    distances[0],
                    distances[1],
                ]
                .map(compress)
            }
            (Channel::Local(_), Some(view)) => {
                let remoteness = pair[0].vectors[view].remoteness.min(pair[1].vectors[view].remoteness);
                let shortfall = nearness.iter().map(|(own, usual)| own[at] - usual.means[at]).sum::<f32>();
                [
                    self.remoteness[view],
                    remoteness,
                    shortfall,
                    self.nearness[KNOWN].mean_log_words() / 100.0,
                    0.0,
                ]
                .map(compress)
            }
        });
        let writers = spreads[0].count().min(spreads[1].count()).clamp(1.0, TYPICAL_WRITERS as f32);
        Standing { sizes: [logf(writers), lengths[0], lengths[1]], kinships, margins }
    }

    /// Neither of a pair's writers is one of the others.
    fn spread_without(&self, own: &Placed, other: &Placed) -> Spread {
        let (mut spread, members) = (own.spread, self.side(1 - own.side));
        let found = members.iter().position(|member| member.writer == other.writer);
        if let Some(at) = found.filter(|_| own.writer != other.writer) {
            spread.add(&own.row[at], members[at].sample.log_words(), -1.0);
        }
        spread
    }
}
