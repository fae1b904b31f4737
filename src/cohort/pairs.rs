//! The pairs of a cohort's own texts whose answer is known.

use super::line::KnownPair;
use super::members::Member;
use super::panel::{KNOWN, Panel, QUESTIONED};
use super::standing::TYPICAL_WRITERS;
use super::yardstick::{Cohort, FEWEST_OTHERS, Kind, entry};
use crate::style::measures::Probe;
use crate::style::validation::{BANDS, band};
use crate::style::view::tokens;
use crate::text::grouped;

/// With a known side twice as long, so many tokens make a case in the middle of each band of lengths.
const QUESTIONED_TOKENS: [usize; BANDS] = [120, 230, 400, 700, 1300];

impl Cohort<'_> {
    /// Each member's known text is cut in two, for a case of so many effective words. In a class the essays are
    /// tried too.
    pub(super) fn pairs(&self, effective_words: usize) -> &[KnownPair] {
        let band = if self.kind == Kind::References { band(effective_words) } else { 0 };
        self.measured.pairs[band].get_or_init(|| {
            let parts = self.members.iter().enumerate().filter_map(|(at, member)| {
                let [known, questioned] = member.split(self.lengths(member, band))?;
                Some((entry(self.judge, at, &known), entry(self.judge, at, &questioned)))
            });
            let (known, questioned): (Vec<_>, Vec<_>) = parts.take(TYPICAL_WRITERS).unzip();
            let mut pairs = Vec::new();
            if known.len() > FEWEST_OTHERS + 1 {
                pairs = self.all_pairs(&Panel::new(self.judge.lens, known, questioned), true);
            }
            if self.kind == Kind::Class {
                pairs.extend(self.all_pairs(self.panel(), false));
            }
            pairs
        })
    }

    /// The tokens on each side of the cases that a member's text stands for.
    fn lengths(&self, member: &Member, band: usize) -> [usize; 2] {
        match self.kind {
            Kind::References => [2, 1].map(|share| share * QUESTIONED_TOKENS[band]),
            Kind::Class => [tokens(&member.known), tokens(&member.essay)],
            Kind::Accounts | Kind::TwoKinds => [tokens(&member.known); 2],
        }
    }

    fn all_pairs(&self, panel: &Panel, is_split: bool) -> Vec<KnownPair> {
        let mut pairs = Vec::new();
        for known in panel.side(KNOWN) {
            let probe = Probe::new(&known.sample.segment);
            for (questioned, closeness) in panel.side(QUESTIONED).iter().zip(&known.row) {
                let plain = self.plain(&probe, questioned, &probe.likeness(&questioned.sample.segment));
                let log_odds = self.join(&panel.standing([known, questioned], closeness), plain);
                let log_odds = log_odds
                    - self
                        .judge
                        .lens
                        .discount(log_odds, &known.sample.segment, &questioned.sample.segment)
                        .total();
                let writers = [known, questioned].map(|side| side.writer.unwrap_or_default());
                pairs.push(KnownPair { writers, log_odds, is_split });
            }
        }
        pairs
    }

    pub(super) fn describe(&self) -> String {
        let writers = grouped(self.members.len());
        let halves = "The start of each was compared with its own end, and with the others' ends.";
        match self.kind {
            Kind::References | Kind::TwoKinds => format!(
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
