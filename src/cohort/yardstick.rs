//! A cohort, ready to weigh any pair of texts.

use std::sync::{Arc, OnceLock};

use super::correction::KnownPair;
use super::members::{Member, chosen, digest};
use super::memo::Memo;
use super::panel::{KNOWN, Panel, Placed, Prober, Seat};
use super::sample::{Sample, local_views};
use super::scale::{FEWEST_PAIRS, Scale};
use super::standing::Standing;
use crate::style::calibration::{Context, Odds, bounded};
use crate::style::machine::Discount;
use crate::style::measures::{Probe, measures};
use crate::style::profile::{SEGMENT_TOKENS, paired, segments};
use crate::style::tally::{Repeats, Tally};
use crate::style::validation::BANDS;
use crate::style::vector::Likeness;
use crate::style::view::stretch;
use crate::style::{Judge, Passage};

/// Fewer other writers than this say too little about their kind to be used.
pub(crate) const FEWEST_OTHERS: usize = 3;
/// In a language without a pack, it takes so many for a cohort to validate itself.
pub(crate) const FEWEST_WITHOUT_PACK: usize = FEWEST_PAIRS + 1;
/// Reference texts are cut to these numbers of tokens in turn, so that they show what is ordinary at any length.
const REFERENCE_TOKENS: [usize; 4] = [SEGMENT_TOKENS, 800, 2000, 350];

/// The chance past which two sides are said to be of different kinds.
const PLAINLY_APART: f32 = 0.6;

/// Halving a gap of two standard deviations halves the log odds, and adds this.
const ACROSS_SHIFT: f32 = 0.5;

/// What a cohort's writers are to the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    /// Other writers, whose texts are of the case's kind.
    References,
    /// The same where the sides are of different kinds: each writer's text stands on the side of its kind.
    TwoKinds,
    /// Students, each with earlier work and an essay.
    Class,
    /// Writers who are compared with each other.
    Accounts,
}

pub(crate) struct Cohort<'a> {
    pub judge: Judge<'a>,
    pub company: Company,
    /// None if they are too few, and then the model judges alone.
    pub members: Vec<Member<'a>>,
    pub(super) measured: Arc<Measured>,
}

/// All that is worked out from a cohort's texts alone.
#[derive(Debug)]
pub(super) struct Measured {
    panel: Panel,
    /// Of each of the panel's texts.
    digests: Vec<u64>,
    /// For each band of lengths. Only reference texts are cut to fit it; other cohorts use the first.
    pub pairs: [OnceLock<Vec<KnownPair>>; BANDS],
    /// For each band of lengths, the scale of a case whose writers are no members.
    pub scales: [OnceLock<Scale>; BANDS],
    /// How well the halves of a member's essay usually agree, once that has been needed.
    usual_half: OnceLock<Option<f32>>,
}

/// One side of a comparison, measured against a cohort.
pub(crate) struct Subject {
    pub(super) segments: Vec<Placed>,
    /// One for each segment, where the wording network has a say. A cohort tells more, and has too many pairs.
    tallies: Vec<Tally>,
    is_piece: bool,
}

/// A known side, made ready to be compared with many others.
pub(crate) struct Scorer<'a> {
    pub(super) probers: Vec<Prober<'a>>,
    tallies: &'a [Tally],
}

/// What a pair comes to, in natural log odds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    /// Of one author, before the cohort's own calibration.
    pub same: f32,
    /// Whether, with no cohort, the texts look like a genre that training lacked.
    pub is_unfamiliar: bool,
    /// Whether the sides look like different kinds of writing.
    pub is_apart: bool,
    /// What a chatbot's possible part has taken from `same`.
    pub discount: Discount,
}

impl Company {
    fn has_two_sides(self) -> bool {
        matches!(self, Self::Class | Self::TwoKinds)
    }
}

impl Subject {
    pub fn words(&self) -> usize {
        self.segments.iter().map(|placed| placed.sample.segment.words).sum()
    }
}

/// The writers as a cohort holds them, or none if they are too few.
fn serving<'a>(judge: Judge, company: Company, writers: &[Member<'a>]) -> Vec<Member<'a>> {
    let own = match company {
        Company::References | Company::TwoKinds => 0,
        Company::Class => 1,
        Company::Accounts => 2,
    };
    let fewest = if judge.has_pack() { FEWEST_OTHERS + own } else { FEWEST_WITHOUT_PACK };
    match company {
        _ if writers.len() < fewest => Vec::new(),
        Company::References => writers.to_vec(),
        _ => writers.iter().map(Member::first_segments).collect(),
    }
}

impl Measured {
    fn new(judge: Judge, company: Company, members: &[Member]) -> Self {
        let most = |at: usize| match company {
            Company::References => REFERENCE_TOKENS[at % REFERENCE_TOKENS.len()],
            _ => SEGMENT_TOKENS,
        };
        let known: Vec<_> =
            members.iter().enumerate().map(|(at, member)| stretch(&member.known, 0..most(at))).collect();
        let essays: Vec<_> =
            members.iter().filter(|_| company.has_two_sides()).map(|member| member.essay.clone()).collect();
        let entries = |texts: &[Vec<Passage>]| {
            let present =
                texts.iter().enumerate().filter(|(_, text)| company != Company::TwoKinds || !text.is_empty());
            present.map(|(at, text)| seat(judge, at, text)).collect()
        };
        Self {
            panel: Panel::new(judge.lens, entries(&known), entries(&essays)),
            digests: known.iter().chain(&essays).map(|text| digest(text)).collect(),
            pairs: Default::default(),
            scales: Default::default(),
            usual_half: OnceLock::new(),
        }
    }
}

impl<'a> Cohort<'a> {
    /// The cohort of as many of these writers as are needed, and the number of each who is a member.
    pub fn of(judge: Judge<'a>, company: Company, writers: &[Member<'a>]) -> (Self, Vec<Option<usize>>) {
        let (members, numbers) = chosen(writers);
        (Self::new(judge, company, &members), numbers)
    }

    /// The writers are those that were [`chosen`].
    pub fn new(judge: Judge<'a>, company: Company, writers: &[Member<'a>]) -> Self {
        let members = serving(judge, company, writers);
        Self { judge, company, measured: Arc::new(Measured::new(judge, company, &members)), members }
    }

    /// With no members, the model judges alone.
    pub fn none(judge: Judge<'a>) -> Self {
        Self::new(judge, Company::References, &[])
    }

    /// Cases with the same references share the work through `memo`.
    pub fn of_references(judge: Judge<'a>, writers: &[Member<'a>], memo: &Memo) -> Self {
        let company = Company::References;
        let members = serving(judge, company, &chosen(writers).0);
        let measure = || Measured::new(judge, company, &members);
        let measured =
            if members.is_empty() { Arc::new(measure()) } else { memo.get(judge, &members, measure) };
        Self { judge, company, members, measured }
    }

    pub fn usual_half(&self) -> &OnceLock<Option<f32>> {
        &self.measured.usual_half
    }

    pub(super) fn panel(&self) -> &Panel {
        &self.measured.panel
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// `writer` is the member whose text this is, who then does not count as one of the others.
    pub fn place(&self, passages: &[Passage], side: usize, writer: Option<usize>) -> Subject {
        let mut subject = Subject { is_piece: false, ..self.place_piece(passages, side, writer) };
        if self.is_empty() && self.judge.calibration.networks.wording.is_some() {
            let parts = segments(passages).into_iter().zip(&subject.segments);
            let tally =
                |(part, placed): (Vec<_>, &Placed)| self.judge.lens.tally(&part, &placed.sample.segment);
            subject.tallies = parts.filter_map(tally).collect();
        }
        subject
    }

    /// The same for one of many pieces of a text. The wording network would take long over them, and has no say.
    pub fn place_piece(&self, passages: &[Passage], side: usize, writer: Option<usize>) -> Subject {
        let at = writer
            .filter(|&writer| writer < self.members.len())
            .map(|writer| self.panel().sides[side].start + writer);
        let segments = match at.filter(|&at| self.measured.digests[at] == digest(passages)) {
            Some(at) => vec![self.panel().members[at].clone()],
            None => {
                let samples = Sample::all(self.judge.lens, passages, &self.panel().local_views);
                let side = if self.company.has_two_sides() { side } else { KNOWN };
                samples.into_iter().map(|sample| self.panel().place(Arc::new(sample), side, writer)).collect()
            }
        };
        Subject { segments, tallies: Vec::new(), is_piece: true }
    }

    pub fn scorer<'s>(&self, known: &'s Subject) -> Scorer<'s> {
        let probers = known.segments.iter().map(|placed| self.panel().prober(placed)).collect();
        Scorer { probers, tallies: &known.tallies }
    }

    /// Averages over segments. A sum would claim that they are independent, and they share a writer.
    pub fn score(&self, known: &Scorer, questioned: &Subject) -> Score {
        let pairs = paired(&known.probers, &questioned.segments);
        let count = pairs.len() as f32;
        let (mut sum, mut discount) = (Odds::default(), Discount::default());
        let context = self.context(questioned.is_piece);
        let are_tallied = !known.tallies.is_empty() && !questioned.tallies.is_empty();
        let mut tallies =
            are_tallied.then(|| paired(known.tallies, &questioned.tallies)).into_iter().flatten();
        for (known, questioned) in pairs {
            let likeness = known.probe.likeness(&questioned.sample.segment);
            let repeats =
                tallies.next().and_then(|(known, questioned)| self.judge.lens.repeats(known, questioned));
            let plain = self.plain_with(repeats.as_ref(), context, &known.probe, questioned, &likeness);
            let standing = (!self.is_empty()).then(|| self.panel().weigh(known, questioned, &likeness));
            let (same, own) = self.settle([known.placed, questioned], standing.as_ref(), plain);
            sum = Odds {
                same: sum.same + same,
                unfamiliar: sum.unfamiliar + plain.unfamiliar,
                apart: sum.apart + plain.apart,
            };
            discount = Discount {
                moved: discount.moved + own.moved / count,
                both: discount.both + own.both / count,
            };
        }
        Score {
            same: sum.same / count,
            is_unfamiliar: self.is_empty() && sum.unfamiliar > 0.0,
            is_apart: sum.apart / count > PLAINLY_APART,
            discount,
        }
    }

    /// The log10 ratio of a cohort with no members, within the bounds that hold over all cases.
    pub fn ratio_alone(&self, known: &Scorer, questioned: &Subject) -> f64 {
        bounded(self.score(known, questioned).same, self.judge.calibration.validated.bounds)
    }

    fn context(&self, is_piece: bool) -> Context {
        match (self.is_empty(), is_piece) {
            (false, _) => Context::InCohort,
            (true, true) => Context::Pieces,
            (true, false) => Context::Alone,
        }
    }

    /// What the model alone makes of two whole texts' segments, leaving out their wording.
    pub(super) fn plain(&self, known: &Probe, questioned: &Placed, likeness: &[Likeness]) -> Odds {
        self.plain_with(None, self.context(false), known, questioned, likeness)
    }

    fn plain_with(
        &self,
        repeats: Option<&Repeats>,
        context: Context,
        known: &Probe,
        questioned: &Placed,
        likeness: &[Likeness],
    ) -> Odds {
        if !self.judge.has_pack() {
            return Odds::default();
        }
        let networks = &self.judge.calibration.networks;
        let first = networks.beliefs(&measures(known.segment, &questioned.sample.segment, likeness));
        repeats.map_or(first, |repeats| networks.with_wording(first, repeats)).odds(context)
    }

    /// The last word on a pair of segments, and what a chatbot's possible part has taken from it. A case and the
    /// pairs that its scale is fitted on must both come through here.
    pub(super) fn settle(
        &self,
        pair: [&Placed; 2],
        standing: Option<&Standing>,
        plain: Odds,
    ) -> (f32, Discount) {
        let same = standing.map_or(plain.same, |standing| self.join(standing, plain));
        let discount = self.judge.lens.discount(same, &pair[0].sample.segment, &pair[1].sample.segment);
        (same - discount.total(), discount)
    }

    pub(super) fn join(&self, standing: &Standing, plain: Odds) -> f32 {
        let joined = self.judge.joining.same.run(&standing.inputs(plain.same));
        match self.company {
            Company::Class => joined,
            Company::Accounts => joined + standing.excess(),
            // Across kinds, one writer's texts stand about half as far above strangers'. A class or a table
            // measures that for itself, and reference texts can't. Mere doubt about the kinds should cost little.
            Company::References | Company::TwoKinds => {
                joined + plain.apart * plain.apart * plain.apart * (ACROSS_SHIFT - joined / 2.0)
            }
        }
    }
}

pub(super) fn seat(judge: Judge, writer: usize, passages: &[Passage]) -> Seat {
    let views = local_views(judge.has_pack(), judge.lens.topic_blind);
    (writer, Arc::new(Sample::new(judge.lens, passages, &views)))
}
