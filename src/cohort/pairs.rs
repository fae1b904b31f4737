//! The pairs of a cohort's own texts whose answer is known, and the scale that they give.

use super::correction::KnownPair;
use super::members::Member;
use super::panel::{KNOWN, Panel, QUESTIONED};
use super::scale::Scale;
use super::standing::TYPICAL_WRITERS;
use super::yardstick::{Cohort, Company, FEWEST_OTHERS, seat};
use crate::style::measures::Probe;
use crate::style::validation::{BANDS, band, effective_words};
use crate::style::view::tokens;
use crate::text::grouped;

/// With a known side twice as long, so many tokens make a case in the middle of each band of lengths.
const QUESTIONED_TOKENS: [usize; BANDS] = [120, 230, 400, 700, 1300];

impl Cohort<'_> {
    /// The scale for a case whose sides have so many words, and whose writers are the members `own`.
    /// It never holds their pairs.
    pub fn scale(&self, [known, questioned]: [usize; 2], own: &[usize]) -> Scale {
        let words = effective_words(known, questioned);
        if self.is_empty() {
            return Scale::trained(&self.judge.calibration.validated, words);
        }
        match own {
            [] => self.measured.scales[band(words)].get_or_init(|| self.fitted_scale(words, own)).clone(),
            _ => self.fitted_scale(words, own),
        }
    }

    fn fitted_scale(&self, words: usize, own: &[usize]) -> Scale {
        let trained = Scale::trained(&self.judge.joining.validated, words);
        let trained = if self.judge.has_pack() { trained } else { trained.untrusted() };
        let others =
            self.pairs(words).iter().filter(|pair| !pair.writers.iter().any(|writer| own.contains(writer)));
        let others: Vec<KnownPair> = others.copied().collect();
        match self.company {
            // One scale ranks a whole table. None of the table's pairs is among those that it is fitted on.
            Company::Accounts => trained.refitted(self.pairs(words), self.describe()).validated_on(&others),
            Company::Class | Company::References => trained.refitted(&others, self.describe()),
            // No reference writer has texts of both kinds, so there is no pair like the case.
            Company::TwoKinds => trained,
        }
    }

    /// The joining's log odds for pairs of different members.
    pub fn strangers(&self) -> Vec<f32> {
        self.pairs(0).iter().filter(|pair| !pair.is_same()).map(|pair| pair.log_odds).collect()
    }

    /// Each member's known text is cut in two, for a case of so many effective words. In a class the essays are
    /// tried too.
    fn pairs(&self, effective_words: usize) -> &[KnownPair] {
        let band = if self.company == Company::References { band(effective_words) } else { 0 };
        self.measured.pairs[band].get_or_init(|| {
            let parts = self.members.iter().enumerate().filter_map(|(at, member)| {
                let [known, questioned] = member.split(self.lengths(member, band))?;
                Some((seat(self.judge, at, &known), seat(self.judge, at, &questioned)))
            });
            let (known, questioned): (Vec<_>, Vec<_>) = parts.take(TYPICAL_WRITERS).unzip();
            let mut pairs = Vec::new();
            if known.len() > FEWEST_OTHERS + 1 {
                pairs = self.all_pairs(&Panel::new(self.judge.lens, known, questioned), true);
            }
            if self.company == Company::Class {
                pairs.extend(self.all_pairs(self.panel(), false));
            }
            pairs
        })
    }

    /// The tokens on each side of the cases that a member's text stands for.
    fn lengths(&self, member: &Member, band: usize) -> [usize; 2] {
        match self.company {
            Company::References => [2, 1].map(|share| share * QUESTIONED_TOKENS[band]),
            Company::Class => [tokens(&member.known), tokens(&member.essay)],
            Company::Accounts | Company::TwoKinds => [tokens(&member.known); 2],
        }
    }

    fn all_pairs(&self, panel: &Panel, is_split: bool) -> Vec<KnownPair> {
        let mut pairs = Vec::new();
        for known in panel.side(KNOWN) {
            let probe = Probe::new(&known.sample.segment);
            for (questioned, closeness) in panel.side(QUESTIONED).iter().zip(&known.row) {
                let plain = self.plain(&probe, questioned, &probe.likeness(&questioned.sample.segment));
                let standing = panel.standing([known, questioned], closeness);
                let (log_odds, _) = self.settle([known, questioned], Some(&standing), plain);
                let writers = [known, questioned].map(|side| side.writer.unwrap_or_default());
                pairs.push(KnownPair { writers, log_odds, is_split });
            }
        }
        pairs
    }

    fn describe(&self) -> String {
        let writers = grouped(self.members.len());
        let halves = "The start of each was compared with its own end, and with the others' ends.";
        match self.company {
            Company::References | Company::TwoKinds => format!(
                "Cases made from your {writers} reference texts, as near to this case's lengths as they allow. {halves} \
                 Parts of one text are more alike than separate texts, so real errors may be more frequent."
            ),
            Company::Accounts => format!(
                "Cases made from the posts of {writers} of these accounts. {halves} They have half the text that whole \
                 accounts have."
            ),
            Company::Class => format!(
                "Cases made from the work of {writers} students in this class: each one's earlier work against their own \
                 essay, and against the others'. Up to a quarter of the essays may be set aside as not their own."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verifier;
    use crate::style::Passage;
    use crate::text::{Language, Prose};

    #[test]
    fn a_scale_is_fitted_on_the_very_scores_that_its_cases_get() {
        let texts = [
            include_str!("../../tests/fixtures/text/letter.txt"),
            include_str!("../../tests/fixtures/text/forum.txt"),
            include_str!("../../tests/fixtures/documents/essay.txt"),
            include_str!("../../tests/fixtures/documents/earlier.txt"),
            include_str!("../../tests/fixtures/chatbot/answer-essay.txt"),
        ]
        .map(Prose::new);
        let students = texts.each_ref().map(|text| {
            let (whole, all) = (Passage::from(text), text.tokens().len());
            Member { known: vec![whole.slice(0..all / 2)], essay: vec![whole.slice(all / 2..all)] }
        });
        let verifier = Verifier::embedded();
        let judge = verifier.judge(Language::from_code("en").unwrap(), false).unwrap();
        let class = Cohort::new(judge, Company::Class, &students);
        let pairs = class.all_pairs(class.panel(), false);
        assert_eq!(pairs.len(), 25);
        for KnownPair { writers: [first, second], log_odds, .. } in pairs {
            let known = class.place(&students[first].known, KNOWN, Some(first));
            let essay = class.place(&students[second].essay, QUESTIONED, Some(second));
            let score = class.score(&class.scorer(&known), &essay).same;
            assert!((score - log_odds).abs() < 1e-3, "{first} and {second}: {score}, not {log_odds}");
        }
    }
}
