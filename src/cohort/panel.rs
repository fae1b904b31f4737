//! The texts that show what is ordinary in a case, and where any pair stands among them.

use std::ops::Range;
use std::sync::Arc;

use super::local::{self, LocalSpace, LocalVector};
use super::sample::{LOCAL_VIEWS, Sample};
use super::spread::{CHANNELS, Closeness, Spread, Usual};
use crate::style::measures::{Probe, cosine};
use crate::style::vector::Likeness;
use crate::style::vocabulary::Vocabulary;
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

pub(super) const CHANNEL_LIST: [Channel; CHANNELS] = [
    Channel::Model(View::Shape),
    Channel::Model(View::Clauses),
    Channel::Model(View::Grammar),
    Channel::Model(View::Endings),
    Channel::Local(View::Shape),
    Channel::Local(View::Grammar),
    Channel::Model(View::Words),
    Channel::Local(View::Words),
    Channel::Local(View::Characters),
];

/// A writer's number, and a sample of their text.
pub(crate) type Entry = (usize, Arc<Sample>);

/// At most one sample a writer on each side.
#[derive(Debug)]
pub(crate) struct Panel {
    /// Those of the lens that made the samples.
    model_views: Vec<View>,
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
    indices: Vec<Vocabulary>,
}

impl Panel {
    /// With no `questioned` entries, the known ones stand on both sides.
    pub fn new(lens: Lens, known: Vec<Entry>, questioned: Vec<Entry>) -> Self {
        let all = known.len() + questioned.len();
        let sides = [0..known.len(), if questioned.is_empty() { 0 } else { known.len() }..all];
        let entries = [known, questioned].concat();
        let fit = |view: usize| {
            let grams: Vec<_> = entries.iter().map(|(_, sample)| &sample.grams[view]).collect();
            LocalSpace::fit(&grams, sides.clone().map(|side| &grams[side]))
        };
        let spaces = (0..entries.first().map_or(0, |(_, sample)| sample.grams.len())).map(fit).collect();
        let model_views = lens.spaces.iter().map(|space| space.vocabulary.view).collect();
        let (usual, nearness, remoteness) = Default::default();
        let mut panel = Self { model_views, spaces, members: Vec::new(), sides, usual, nearness, remoteness };
        let embed = |(at, (writer, sample)): (usize, Entry)| {
            panel.embed(sample, usize::from(!panel.sides[KNOWN].contains(&at)), Some(writer))
        };
        panel.members = entries.into_iter().enumerate().map(embed).collect();
        panel.members = panel.members.iter().map(|member| panel.without_own(member.clone())).collect();
        panel.measure_members();
        panel
    }

    pub fn side(&self, side: usize) -> &[Placed] {
        &self.members[self.sides[side].clone()]
    }

    /// `writer` is left out of what the sample is measured against.
    pub fn place(&self, sample: Arc<Sample>, side: usize, writer: Option<usize>) -> Placed {
        let mut placed = self.without_own(self.embed(sample, side, writer));
        placed.row = self.row(&placed);
        placed.spread = self.spread(&placed);
        placed
    }

    pub fn prober<'a>(&self, placed: &'a Placed) -> Prober<'a> {
        let indices = placed.sample.grams.iter().map(|grams| grams.index()).collect();
        Prober { placed, probe: Probe::new(&placed.sample.segment), indices }
    }

    /// `likeness` is the prober's to `other`, in the model's views.
    pub(super) fn closeness(&self, prober: &Prober, other: &Placed, likeness: &[Likeness]) -> Closeness {
        let own = prober.placed;
        CHANNEL_LIST.map(|channel| match (channel, self.index_of(channel)) {
            (_, None) => 0.0,
            (Channel::Model(_), Some(at)) => {
                cosine(&own.sample.segment.vectors[at], &other.sample.segment.vectors[at], &likeness[at])
            }
            (Channel::Local(_), Some(at)) => {
                let (one, another) = (&own.vectors[at], &other.vectors[at]);
                let dot = local::dot(&prober.indices[at], one, &other.sample.grams[at].keys, another);
                let centred = dot - one.toward[other.side] - another.toward[own.side]
                    + self.spaces[at].centre_dots[own.side][other.side];
                centred / (self.length(own, at) * self.length(other, at))
            }
        })
    }

    /// A channel's place among the lens's spaces or the panel's, if it is in use.
    pub(super) fn index_of(&self, channel: Channel) -> Option<usize> {
        match channel {
            Channel::Model(view) => self.model_views.iter().position(|&own| own == view),
            Channel::Local(view) => LOCAL_VIEWS[..self.spaces.len()].iter().position(|&local| local == view),
        }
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
        CHANNEL_LIST.map(|channel| match (channel, self.index_of(channel)) {
            (Channel::Local(_), Some(at)) => {
                let (vector, side) = (&placed.vectors[at], placed.side);
                vector.toward[side]
                    / (vector.energy * self.spaces[at].centre_dots[side][side]).sqrt().max(1e-9)
            }
            _ => 0.0,
        })
    }

    fn embed(&self, sample: Arc<Sample>, side: usize, writer: Option<usize>) -> Placed {
        let vectors =
            self.spaces.iter().zip(&sample.grams).map(|(space, grams)| space.embed(grams)).collect();
        Placed { writer, sample, side, vectors, row: Vec::new(), spread: Spread::default() }
    }

    /// Takes the writer's own members out of the means that the sample is set against.
    fn without_own(&self, mut placed: Placed) -> Placed {
        for side in [KNOWN, QUESTIONED] {
            let members = self.side(side);
            let Some(own) = members.iter().find(|member| member.writer == placed.writer) else { continue };
            let count = members.len() as f32;
            for (view, vector) in placed.vectors.iter_mut().enumerate() {
                let index = placed.sample.grams[view].index();
                let dot = local::dot(&index, vector, &own.sample.grams[view].keys, &own.vectors[view]);
                vector.toward[side] = (count * vector.toward[side] - dot) / (count - 1.0).max(1.0);
            }
        }
        placed
    }

    fn row(&self, placed: &Placed) -> Vec<Closeness> {
        let prober = self.prober(placed);
        let closeness =
            |member: &Placed| self.closeness(&prober, member, &prober.probe.likeness(&member.sample.segment));
        self.side(1 - placed.side).iter().map(closeness).collect()
    }

    fn spread(&self, placed: &Placed) -> Spread {
        let mut spread = Spread::default();
        let members = self.side(1 - placed.side).iter().zip(&placed.row);
        for (member, closeness) in members.filter(|(member, _)| member.writer != placed.writer) {
            spread.add(closeness, member.sample.log_words(), 1.0);
        }
        spread
    }

    fn measure_members(&mut self) {
        let rows: Vec<_> = self.side(KNOWN).iter().map(|member| self.row(member)).collect();
        for at in 0..self.members.len() {
            self.members[at].row = match at.checked_sub(rows.len()) {
                None => rows[at].clone(),
                Some(column) => rows.iter().map(|row| row[column]).collect(),
            };
            self.members[at].spread = self.spread(&self.members[at]);
        }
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
        }
        let median = |view: usize| {
            let mut all: Vec<f32> =
                self.members.iter().map(|member| member.vectors[view].remoteness).collect();
            *all.select_nth_unstable_by(self.members.len() / 2, f32::total_cmp).1
        };
        self.remoteness = (0..self.spaces.len()).map(median).collect();
    }
}
