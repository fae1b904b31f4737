//! The texts that show what is ordinary in a case, and where any pair stands among them.

use std::ops::Range;
use std::sync::Arc;

use super::local::{LocalSpace, LocalVector};
use super::postings::Postings;
use super::sample::Sample;
use super::spread::{CHANNELS, Closeness, Spread, Usual};
use crate::style::basis::dot;
use crate::style::genres::Cluster;
use crate::style::measures::Probe;
use crate::style::vector::Likeness;
use crate::style::{Lens, View};

/// The index of the known side in a pair.
pub(crate) const KNOWN: usize = 0;
/// The index of the questioned side in a pair.
pub(crate) const QUESTIONED: usize = 1;

/// One way to measure likeness: a view's cosine in the model's space, or in the panel's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Channel {
    Model(View),
    Local(View),
}

/// The model's other views add nothing to these.
pub(super) const CHANNEL_LIST: [Channel; CHANNELS] = [
    Channel::Model(View::Shape),
    Channel::Model(View::Grammar),
    Channel::Local(View::Shape),
    Channel::Local(View::Grammar),
    Channel::Model(View::Words),
    Channel::Local(View::Words),
    Channel::Local(View::Characters),
];

/// A writer's number, and a sample of their text.
pub(crate) type Seat = (usize, Arc<Sample>);

/// At most one sample a writer on each side.
#[derive(Debug, Default)]
pub(crate) struct Panel {
    /// Each channel's place among the lens's spaces or the panel's, if it is in use.
    indices: [Option<usize>; CHANNELS],
    /// The members' values in each channel.
    postings: [Postings; CHANNELS],
    /// Those that its samples have, and a space for each.
    pub(super) local_views: Vec<View>,
    pub(super) spaces: Vec<LocalSpace>,
    pub(super) members: Vec<Placed>,
    /// Where each side's members are. Both are the same where the texts are all of one kind.
    pub(super) sides: [Range<usize>; 2],
    /// Of pairs of members by different writers.
    pub(super) usual: Usual,
    /// Of each side's members' [`Panel::nearness`].
    pub(super) nearness: [Spread; 2],
    /// The members' median, for each local view.
    pub(super) remoteness: Vec<f32>,
    /// Where each side's members lie among the genres, for each of the model's views.
    pub(super) clusters: [Vec<Cluster>; 2],
}

/// A sample, measured against the other side of a panel.
#[derive(Clone, Debug)]
pub(crate) struct Placed {
    /// Its writer's number, if they are on the panel.
    pub writer: Option<usize>,
    pub sample: Arc<Sample>,
    pub(super) side: usize,
    pub(super) vectors: Vec<LocalVector>,
    /// Its closeness to each member of the other side.
    pub(super) row: Vec<Closeness>,
    /// Of those by other writers.
    pub(super) spread: Spread,
}

/// A placed sample, made ready to be compared with many others.
pub(crate) struct Prober<'a> {
    pub placed: &'a Placed,
    pub probe: Probe<'a>,
}

impl Panel {
    /// With no `questioned` entries, the known ones stand on both sides.
    pub fn new(lens: Lens, known: Vec<Seat>, questioned: Vec<Seat>) -> Self {
        let all = known.len() + questioned.len();
        let sides = [0..known.len(), if questioned.is_empty() { 0 } else { known.len() }..all];
        let entries = [known, questioned].concat();
        let fit = |view: usize| {
            let grams: Vec<_> = entries.iter().map(|(_, sample)| &sample.grams[view]).collect();
            LocalSpace::fit(&grams, &sides)
        };
        let local_views: Vec<View> =
            entries.iter().take(1).flat_map(|(_, sample)| &sample.grams).map(|grams| grams.view).collect();
        let spaces = (0..local_views.len()).map(fit).collect();
        let indices = CHANNEL_LIST.map(|channel| match channel {
            Channel::Model(view) => lens.spaces.iter().position(|space| space.vocabulary.view == view),
            Channel::Local(view) => local_views.iter().position(|&local| local == view),
        });
        let mut panel = Self { indices, local_views, spaces, sides, ..Self::default() };
        let embed = |(at, (writer, sample)): (usize, Seat)| {
            panel.embed(sample, usize::from(!panel.sides[KNOWN].contains(&at)), Some(writer))
        };
        panel.members = entries.into_iter().enumerate().map(embed).collect();
        if !panel.members.is_empty() {
            panel.measure_members();
            panel.summarise();
        }
        panel
    }

    pub fn side(&self, side: usize) -> &[Placed] {
        &self.members[self.sides[side].clone()]
    }

    /// `writer` is left out of what the sample is measured against.
    pub fn place(&self, sample: Arc<Sample>, side: usize, writer: Option<usize>) -> Placed {
        let mut placed = self.embed(sample, side, writer);
        if !self.members.is_empty() {
            let dots = self.dots(&placed);
            let towards = self.towards_others(&placed, &dots);
            placed.vectors.iter_mut().zip(towards).for_each(|(vector, toward)| vector.toward = toward);
            (placed.row, placed.spread) = self.row(&placed, &dots);
        }
        placed
    }

    pub fn prober<'a>(&self, placed: &'a Placed) -> Prober<'a> {
        Prober { placed, probe: Probe::new(&placed.sample.segment) }
    }

    /// `likeness` is the prober's to `other`, in the model's views.
    pub(super) fn closeness(&self, prober: &Prober, other: &Placed, likeness: &[Likeness]) -> Closeness {
        let own = prober.placed;
        let dots = self.by_channel(
            |at| likeness[at].dot,
            |at| own.vectors[at].dot(&own.sample.grams[at], &other.vectors[at], &other.sample.grams[at]),
        );
        self.cosines(own, other, &dots)
    }

    /// Turns two samples' dot products into cosines. In a local space, each is taken from its side's mean.
    fn cosines(&self, own: &Placed, other: &Placed, dots: &Closeness) -> Closeness {
        let centring = self.by_channel(
            |_| 0.0,
            |at| {
                self.spaces[at].centre_dots[own.side][other.side]
                    - own.vectors[at].toward[other.side]
                    - other.vectors[at].toward[own.side]
            },
        );
        let lengths = self.by_channel(
            |at| (own.sample.segment.vectors[at].energy * other.sample.segment.vectors[at].energy).sqrt(),
            |at| self.length(own, at) * self.length(other, at),
        );
        std::array::from_fn(|at| (dots[at] + centring[at]) / lengths[at].max(f32::MIN_POSITIVE))
    }

    /// A value for each channel in use, from its place among the lens's spaces or among the panel's.
    pub(super) fn by_channel<T: Default>(
        &self,
        model: impl Fn(usize) -> T,
        local: impl Fn(usize) -> T,
    ) -> [T; CHANNELS] {
        std::array::from_fn(|channel| match (CHANNEL_LIST[channel], self.indices[channel]) {
            (_, None) => T::default(),
            (Channel::Model(_), Some(at)) => model(at),
            (Channel::Local(_), Some(at)) => local(at),
        })
    }

    /// A channel's place among the lens's spaces or the panel's, if it is in use.
    pub(super) fn index_of(&self, channel: Channel) -> Option<usize> {
        self.indices[CHANNEL_LIST.iter().position(|&listed| listed == channel)?]
    }

    /// A sample's distance from its own side's mean, in a local space.
    pub(super) fn length(&self, placed: &Placed, view: usize) -> f32 {
        let (vector, side) = (&placed.vectors[view], placed.side);
        (vector.energy - 2.0 * vector.toward[side] + self.spaces[view].centre_dots[side][side])
            .max(1e-6)
            .sqrt()
    }

    /// A sample's cosine with its own side's mean, in the local channels.
    pub(super) fn nearness(&self, placed: &Placed) -> Closeness {
        let local = |at: usize| {
            let (vector, side) = (&placed.vectors[at], placed.side);
            vector.toward[side] / (vector.energy * self.spaces[at].centre_dots[side][side]).sqrt().max(1e-9)
        };
        self.by_channel(|_| 0.0, local)
    }

    fn embed(&self, sample: Arc<Sample>, side: usize, writer: Option<usize>) -> Placed {
        let vectors =
            self.spaces.iter().zip(&sample.grams).map(|(space, grams)| space.embed(grams)).collect();
        Placed { writer, sample, side, vectors, row: Vec::new(), spread: Spread::default() }
    }

    /// A sample's dot products with each member, after the model's projection.
    fn dots(&self, placed: &Placed) -> Vec<Closeness> {
        let (values, own) = (self.values(placed), &placed.sample.segment.vectors);
        let sums: [_; CHANNELS] = std::array::from_fn(|at| self.postings[at].dots(&values[at]));
        let of_member = |(number, member): (usize, &Placed)| {
            let projected = self.by_channel(
                |at| dot(&own[at].nuisance, &member.sample.segment.vectors[at].nuisance),
                |_| 0.0,
            );
            std::array::from_fn(|at| sums[at][number] - projected[at])
        };
        self.members.iter().enumerate().map(of_member).collect()
    }

    /// In each channel, a sample's values for the features that members can have.
    fn values(&self, placed: &Placed) -> [Vec<(u32, f32)>; CHANNELS] {
        self.by_channel(
            |at| {
                placed.sample.segment.vectors[at]
                    .values()
                    .map(|(feature, value)| (feature as u32, value))
                    .collect()
            },
            |at| placed.vectors[at].shared(),
        )
    }

    /// In each local view, a sample's dot products with the sides' means, once its writer is taken out of them.
    fn towards_others(&self, placed: &Placed, dots: &[Closeness]) -> Vec<[f32; 2]> {
        let mut towards: Vec<[f32; 2]> = placed.vectors.iter().map(|vector| vector.toward).collect();
        for side in [KNOWN, QUESTIONED] {
            let Some(own) = self.sides[side].clone().find(|&at| self.members[at].writer == placed.writer)
            else {
                continue;
            };
            let count = self.sides[side].len() as f32;
            for (view, dot) in self.by_channel(|_| None, Some).into_iter().zip(dots[own]) {
                if let Some(toward) = view.map(|view| &mut towards[view][side]) {
                    *toward = (count * *toward - dot) / (count - 1.0).max(1.0);
                }
            }
        }
        towards
    }

    /// A sample's closeness to each member of the other side, and its spread over those by other writers.
    fn row(&self, placed: &Placed, dots: &[Closeness]) -> (Vec<Closeness>, Spread) {
        let members = self.sides[1 - placed.side].clone();
        let row: Vec<_> =
            members.clone().map(|at| self.cosines(placed, &self.members[at], &dots[at])).collect();
        let others =
            self.members[members].iter().zip(&row).filter(|(member, _)| member.writer != placed.writer);
        let others: Vec<_> =
            others.map(|(member, &closeness)| (closeness, member.sample.log_words())).collect();
        (row, Spread::of(&others))
    }

    fn measure_members(&mut self) {
        let values: Vec<_> = self.members.iter().map(|member| self.values(member)).collect();
        let sizes = self.by_channel(
            |at| self.members[0].sample.segment.vectors[at].vocabulary_size,
            |at| self.spaces[at].len(),
        );
        self.postings = std::array::from_fn(|at| {
            Postings::new(sizes[at], &values.iter().map(|own| &own[at][..]).collect::<Vec<_>>())
        });
        let dots: Vec<_> = self.members.iter().map(|member| self.dots(member)).collect();
        for (at, dots) in dots.iter().enumerate() {
            let towards = self.towards_others(&self.members[at], dots);
            self.members[at]
                .vectors
                .iter_mut()
                .zip(towards)
                .for_each(|(vector, toward)| vector.toward = toward);
        }
        for (at, dots) in dots.iter().enumerate() {
            (self.members[at].row, self.members[at].spread) = self.row(&self.members[at], dots);
        }
    }

    fn summarise(&mut self) {
        for member in &self.members {
            let usual = member.spread.overall();
            for channel in 0..CHANNELS {
                self.usual.means[channel] += usual.means[channel] / self.members.len() as f32;
                self.usual.variances[channel] += usual.variances[channel] / self.members.len() as f32;
            }
        }
        for side in [KNOWN, QUESTIONED] {
            for member in &self.members[self.sides[side].clone()] {
                let nearness = self.nearness(member);
                self.nearness[side].add(&nearness, member.sample.log_words(), 1.0);
            }
            let cluster = |view: usize| {
                Cluster::of(self.side(side).iter().map(|member| &member.sample.segment.vectors[view].offsets))
            };
            self.clusters[side] = (0..self.members[0].sample.segment.vectors.len()).map(cluster).collect();
        }
        let median = |view: usize| {
            let mut all: Vec<f32> =
                self.members.iter().map(|member| member.vectors[view].remoteness).collect();
            *all.select_nth_unstable_by(self.members.len() / 2, f32::total_cmp).1
        };
        self.remoteness = (0..self.spaces.len()).map(median).collect();
    }
}
