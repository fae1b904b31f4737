//! Whether reference texts are of a case's kind of writing, and of which side's.

use super::members::Member;
use super::panel::{KNOWN, Placed};
use super::yardstick::{Cohort, Company, FEWEST_OTHERS, Subject};
use crate::style::measures::Probe;
use crate::style::profile::paired;

/// The log odds past which a cohort is taken to be of another kind than a pair.
const FOREIGN: f32 = 2.0;
/// A motley cohort has no one kind, so that test misses it. It is foreign too if, for each side, a few of its members
/// have on average this chance of being of another kind.
const FOREIGN_MEMBERS: (usize, f32) = (5, 0.7);

impl Cohort<'_> {
    /// These reference writers by the side whose kind their text is nearer to, if each side has enough.
    pub fn by_kinds(&self, sides: [&Subject; 2]) -> Option<Self> {
        let probes = sides.map(|side| Probe::new(&side.segments[0].sample.segment));
        let sorted = self.members.iter().zip(self.panel().side(KNOWN)).map(|(member, placed)| {
            let [known, questioned] = probes.each_ref().map(|probe| self.apart(probe, placed));
            if known <= questioned {
                member.clone()
            } else {
                Member { known: Vec::new(), essay: member.known.clone() }
            }
        });
        let members: Vec<Member> = sorted.collect();
        let like_known = members.iter().filter(|member| member.essay.is_empty()).count();
        let least = FEWEST_OTHERS.max(members.len() / 5);
        (like_known.min(members.len() - like_known) >= least)
            .then(|| Self::new(self.judge, Company::TwoKinds, &members))
    }

    /// Whether the members' texts are of another kind than both sides, and so show nothing about them.
    pub fn is_foreign_to(&self, known: &Subject, questioned: &Subject) -> bool {
        if self.is_empty() {
            return false;
        }
        let pairs = paired(&known.segments, &questioned.segments);
        let count = pairs.len() as f32;
        let foreign = |(known, questioned)| {
            self.judge
                .joining
                .foreign
                .run(&self.panel().standing([known, questioned], &Default::default()).setting())
        };
        let is_apart = |side: &Subject| {
            let probe = Probe::new(&side.segments[0].sample.segment);
            let members = self.panel().members.iter().take(FOREIGN_MEMBERS.0);
            let count = members.len() as f32;
            members.map(|member| self.apart(&probe, member)).sum::<f32>() / count > FOREIGN_MEMBERS.1
        };
        pairs.map(foreign).sum::<f32>() / count > FOREIGN || is_apart(known) && is_apart(questioned)
    }

    /// The chance that a member's text is of another kind than the probe's.
    fn apart(&self, probe: &Probe, member: &Placed) -> f32 {
        self.plain(probe, member, &probe.likeness(&member.sample.segment)).apart
    }
}
