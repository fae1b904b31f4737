//! How the texts that the two sides are set against use each feature.

use super::Sharing;
use crate::cohort::Member;
use crate::style::Explanation;
use crate::text::grouped;

pub(super) struct Ordinary {
    /// Each feature's uses in 1,000 words.
    pub rates: Vec<f64>,
    /// How many of the writers use each.
    users: Vec<usize>,
    writers: usize,
}

impl Ordinary {
    pub fn of(explanation: &Explanation, others: &[&Member]) -> Self {
        if others.is_empty() {
            let rates = explanation.features.iter().map(|feature| f64::from(feature.ordinary_rate)).collect();
            return Self { rates, users: Vec::new(), writers: 0 };
        }
        // Each feature's uses, its users, and the last of them.
        let mut tallies = vec![(0_u32, 0, None); explanation.features.len()];
        let mut words = 0;
        for (writer, member) in others.iter().enumerate() {
            for passage in member.known.iter().chain(&member.essay) {
                words += passage.words();
                explanation.visit_uses(passage, |feature, _| {
                    let (uses, users, last) = &mut tallies[feature];
                    *uses += 1;
                    *users += usize::from(last.replace(writer) != Some(writer));
                });
            }
        }
        let one_use = 1_000.0 / words.max(1) as f64;
        let (rates, users) =
            tallies.iter().map(|&(uses, users, _)| (f64::from(uses) * one_use, users)).unzip();
        Self { rates, users, writers: others.len() }
    }

    pub fn sharing(&self, feature: usize) -> Option<Sharing> {
        self.users.get(feature).map(|&users| Sharing { users, writers: self.writers })
    }

    pub fn note(&self) -> String {
        let ordinary = match self.writers {
            0 => "the model's training texts in this language, of all genres".to_owned(),
            count => {
                format!("those of the {} other writers that this case was measured against", grouped(count))
            }
        };
        format!("Rates are uses in 1,000 words. Ordinary texts are {ordinary}.")
    }
}
