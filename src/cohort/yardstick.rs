//! A cohort, ready to weigh any pair of texts.

use std::sync::{Arc, OnceLock};

use super::line::KnownPair;
use super::members::{Member, chosen, digest};
use super::panel::{Entry, KNOWN, Panel, Placed, Prober, QUESTIONED};
use super::sample::Sample;
use super::scale::Scale;
use super::standing::{Standing, TYPICAL_WRITERS};
use crate::style::calibration::Odds;
use crate::style::measures::{Probe, measures};
use crate::style::profile::{SEGMENT_TOKENS, paired};
use crate::style::validation::effective_words;
use crate::style::vector::Likeness;
use crate::style::view::{stretch, tokens};
use crate::style::{Judge, Passage};
use crate::text::grouped;

/// Fewer other writers than this say too little about their kind to be used.
pub(crate) const FEWEST_OTHERS: usize = 3;
/// The log odds at which a cohort is taken to be of another kind than a pair.
const FOREIGN: f32 = 0.5;

/// What a cohort's writers are to the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Other writers, for a case whose sides have so many tokens.
    References([usize; 2]),
    /// Students, each with earlier work and an essay.
    Class,
    /// Writers who are compared with each other.
    Accounts,
}

pub(crate) struct Cohort<'a> {
    pub judge: Judge<'a>,
    pub kind: Kind,
    /// None if they are too few, and then the model judges alone.
    pub members: Vec<Member<'a>>,
    pub(super) panel: Panel<'a>,
    /// Of each of the panel's texts.
    digests: Vec<u64>,
    pairs: OnceLock<Vec<KnownPair>>,
    /// How well the halves of a member's essay usually agree, once that has been needed.
    pub usual_half: OnceLock<Option<f32>>,
}

/// One side of a comparison, measured against a cohort.
pub(crate) struct Subject {
    pub(super) segments: Vec<Placed>,
}

/// A known side, made ready to be compared with many others.
pub(crate) struct Scorer<'a> {
    pub(super) probers: Vec<Prober<'a>>,
}

/// What a pair comes to, in natural log odds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    /// Of one author, before the cohort's own calibration.
    pub same: f32,
    /// Whether, with no cohort, the texts look like a genre that training lacked.
    pub is_strange: bool,
}

impl Subject {
    pub fn words(&self) -> usize {
        self.segments.iter().map(|placed| placed.sample.segment.words).sum()
    }
}

impl<'a> Cohort<'a> {
    /// The cohort of as many of these writers as are needed, and the number of each who is a member.
    pub fn of(judge: Judge<'a>, kind: Kind, writers: &[Member<'a>]) -> (Self, Vec<Option<usize>>) {
        let (members, numbers) = chosen(writers);
        (Self::new(judge, kind, &members), numbers)
    }

    /// The writers are those that were [`chosen`].
    pub fn new(judge: Judge<'a>, kind: Kind, writers: &[Member<'a>]) -> Self {
        let own = match kind {
            Kind::References(_) => 0,
            Kind::Class => 1,
            Kind::Accounts => 2,
        };
        let writers = writers.iter().filter(|_| writers.len() >= FEWEST_OTHERS + own);
        let members: Vec<Member> = match kind {
            Kind::References(_) => writers.cloned().collect(),
            Kind::Class | Kind::Accounts => writers.map(Member::first_segments).collect(),
        };
        let longest = match kind {
            Kind::References([known, questioned]) => known.max(questioned).min(SEGMENT_TOKENS),
            Kind::Class | Kind::Accounts => SEGMENT_TOKENS,
        };
        let known: Vec<_> = members.iter().map(|member| stretch(&member.known, 0..longest)).collect();
        let essays: Vec<_> =
            members.iter().filter(|_| kind == Kind::Class).map(|member| member.essay.clone()).collect();
        let entries = |texts: &[Vec<Passage>]| {
            texts.iter().enumerate().map(|(at, text)| entry(judge, at, text)).collect()
        };
        let panel = Panel::new(judge.lens, entries(&known), entries(&essays));
        let digests = known.iter().chain(&essays).map(|text| digest(text)).collect();
        Self { judge, kind, members, panel, digests, pairs: OnceLock::new(), usual_half: OnceLock::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// `writer` is the member whose text this is, who then does not count as one of the others.
    pub fn place(&self, passages: &[Passage], side: usize, writer: Option<usize>) -> Subject {
        let at = writer
            .filter(|&writer| writer < self.members.len())
            .map(|writer| self.panel.sides[side].start + writer);
        let segments = match at.filter(|&at| self.digests[at] == digest(passages)) {
            Some(at) => vec![self.panel.members[at].clone()],
            None => {
                let samples = Sample::all(self.judge.lens, passages, !self.is_empty());
                let side = if self.kind == Kind::Class { side } else { KNOWN };
                samples.into_iter().map(|sample| self.panel.place(Arc::new(sample), side, writer)).collect()
            }
        };
        Subject { segments }
    }

    pub fn scorer<'s>(&self, known: &'s Subject) -> Scorer<'s> {
        Scorer { probers: known.segments.iter().map(|placed| self.panel.prober(placed)).collect() }
    }

    /// Averages over segments. A sum would claim that they are independent, and they share a writer.
    pub fn score(&self, known: &Scorer, questioned: &Subject) -> Score {
        let pairs = paired(&known.probers, &questioned.segments);
        let count = pairs.len() as f32;
        let (same, strange) = pairs.fold((0.0, 0.0), |(same, strange), (known, questioned)| {
            let likeness = known.probe.likeness(&questioned.sample.segment);
            let plain = self.plain(&known.probe, questioned, &likeness);
            if self.is_empty() {
                return (same + plain.same, strange + plain.strange);
            }
            (same + self.join(&self.panel.weigh(known, questioned, &likeness), plain), strange)
        });
        Score { same: same / count, is_strange: strange > 0.0 }
    }

    /// Whether the members' texts are of another kind than both sides, and so show nothing about them.
    pub fn is_foreign_to(&self, known: &Subject, questioned: &Subject) -> bool {
        let pairs = paired(&known.segments, &questioned.segments);
        let count = pairs.len() as f32;
        let foreign = |(known, questioned)| {
            self.judge
                .joining
                .foreign
                .run(&self.panel.standing([known, questioned], &Default::default()).setting())
        };
        !self.is_empty() && pairs.map(foreign).sum::<f32>() / count > FOREIGN
    }

    /// The scale for a case whose sides have so many words, and whose writers are the members `own`.
    /// It never holds their pairs.
    pub fn scale(&self, [known, questioned]: [usize; 2], own: &[usize]) -> Scale {
        let words = effective_words(known, questioned);
        if self.is_empty() {
            return Scale::trained(&self.judge.calibration.validated, words);
        }
        let trained = Scale::trained(&self.judge.joining.validated, words);
        let others =
            self.pairs().iter().filter(|pair| !pair.writers.iter().any(|writer| own.contains(writer)));
        let others: Vec<KnownPair> = others.copied().collect();
        match self.kind {
            // One scale ranks a whole table. None of the table's pairs is among those that it is fitted on.
            Kind::Accounts => trained.refitted(self.pairs(), self.describe()).validated_on(&others),
            Kind::Class | Kind::References(_) => trained.refitted(&others, self.describe()),
        }
    }

    /// The joining's log odds for pairs of different members.
    pub fn strangers(&self) -> Vec<f32> {
        self.pairs().iter().filter(|pair| !pair.is_same()).map(|pair| pair.log_odds).collect()
    }

    pub(super) fn plain(&self, known: &Probe, questioned: &Placed, likeness: &[Likeness]) -> Odds {
        self.judge.calibration.networks.odds(&measures(known.segment, &questioned.sample.segment, likeness))
    }

    pub(super) fn join(&self, standing: &Standing, plain: Odds) -> f32 {
        self.judge.joining.same.run(&standing.inputs(plain.same))
    }

    /// Each member's known text is cut in two, at the case's lengths. In a class the essays are tried too.
    fn pairs(&self) -> &[KnownPair] {
        self.pairs.get_or_init(|| {
            let parts = self.members.iter().enumerate().filter_map(|(at, member)| {
                let [known, questioned] = member.split(self.lengths(member))?;
                Some((entry(self.judge, at, &known), entry(self.judge, at, &questioned)))
            });
            let (known, questioned): (Vec<_>, Vec<_>) = parts.take(TYPICAL_WRITERS).unzip();
            let mut pairs = Vec::new();
            if known.len() > FEWEST_OTHERS + 1 {
                pairs = self.all_pairs(&Panel::new(self.judge.lens, known, questioned), true);
            }
            if self.kind == Kind::Class {
                pairs.extend(self.all_pairs(&self.panel, false));
            }
            pairs
        })
    }

    /// The tokens on each side of the cases that a member's text stands for.
    fn lengths(&self, member: &Member) -> [usize; 2] {
        match self.kind {
            Kind::References(lengths) => lengths,
            Kind::Class => [tokens(&member.known), tokens(&member.essay)],
            Kind::Accounts => [tokens(&member.known); 2],
        }
    }

    fn all_pairs(&self, panel: &Panel, is_split: bool) -> Vec<KnownPair> {
        let mut pairs = Vec::new();
        for known in panel.side(KNOWN) {
            let probe = Probe::new(&known.sample.segment, panel.lens.spaces);
            for (questioned, closeness) in panel.side(QUESTIONED).iter().zip(&known.row) {
                let plain = self.plain(&probe, questioned, &probe.likeness(&questioned.sample.segment));
                let log_odds = self.join(&panel.standing([known, questioned], closeness), plain);
                let writers = [known, questioned].map(|side| side.writer.unwrap_or_default());
                pairs.push(KnownPair { writers, log_odds, is_split });
            }
        }
        pairs
    }

    fn describe(&self) -> String {
        let writers = grouped(self.members.len());
        let halves = "The start of each was compared with its own end, and with the others' ends.";
        match self.kind {
            Kind::References(_) => format!(
                "Cases made from your {writers} reference texts, as near to this case's lengths as they allow. {halves} \
                 Parts of one text are more alike than separate texts, so real errors may be more frequent."
            ),
            Kind::Accounts => format!(
                "Cases made from the posts of {writers} of these accounts. {halves} They have half the text that whole \
                 accounts have."
            ),
            Kind::Class => format!(
                "Cases made from the work of {writers} students in this class: each one's earlier work against their own \
                 essay, and against the others'. Up to a quarter of the essays may be set aside as not their own."
            ),
        }
    }
}

fn entry(judge: Judge, writer: usize, passages: &[Passage]) -> Entry {
    (writer, Arc::new(Sample::new(judge.lens, passages, true)))
}
