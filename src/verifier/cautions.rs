//! What limits one verdict, and what would help.

use crate::cohort::members::MOST_MEMBERS;
use crate::cohort::{Cohort, Company, FEWEST_OTHERS, FEWEST_WITHOUT_PACK, Scale, Score};
use crate::style::Judge;
use crate::text::{Notice, grouped};
use crate::{ValidationSource, Verdict};

/// Below this many effective words, validation cases seldom get past weak support.
const SHORT_WORDS: usize = 150;
/// A discount is mentioned once it has about halved the ratio, in natural log odds.
const NOTABLE_DISCOUNT: f32 = 0.7;

pub(super) fn cautions(
    cohort: &Cohort,
    score: &Score,
    effective_words: usize,
    verdict: Verdict,
) -> impl Iterator<Item = Notice> {
    let cautions = [
        (
            effective_words < SHORT_WORDS,
            "short-text",
            "There is little text here, which limits how strong the evidence can be. Several hundred words on each side \
             would help.",
        ),
        (
            score.is_unfamiliar,
            "strange-genre",
            "These texts are unlike those that the model learned from, so what they share may be their kind and not their \
             writer. The ratio allows for that. Reference texts of the same kind by ten or more other writers would help.",
        ),
        (
            score.is_apart && cohort.company != Company::Accounts,
            "two-genres",
            "The known and questioned texts look like different kinds of writing, in which one person writes differently. \
             The ratio allows for that. Known texts of the questioned text's kind would help.",
        ),
        (
            score.discount.moved > NOTABLE_DISCOUNT,
            "moved-toward-polished",
            "The questioned text has moved from this writer's habits toward the even, polished prose that editors and \
             chatbots give, which weighs against one author. That does not show that a machine wrote it.",
        ),
        (
            score.discount.both > NOTABLE_DISCOUNT,
            "both-polished",
            "Both sides are in an even, polished prose that many people and chatbots share, so their likeness counts for \
             less. That does not show that a machine wrote them.",
        ),
        (
            !cohort.judge.has_pack(),
            "cohort-only",
            "The model lacks this language, so the result rests on the other writers' texts alone, and is no stronger than \
             their own cases justify.",
        ),
        (
            verdict == Verdict::Different,
            "editing",
            "Heavy editing or machine polishing of a writer's own text can also give this result.",
        ),
    ];
    cautions.into_iter().filter(|&(holds, ..)| holds).map(|(_, code, message)| Notice::new(code, message))
}

/// Why a language that the model lacks can't be judged: its cohort is too small to validate itself.
pub(crate) fn without_pack(judge: Judge, scale: &Scale) -> Option<Notice> {
    let message = format!(
        "The model lacks this language, so it needs other writers as a yardstick: at least {FEWEST_WITHOUT_PACK} students, \
         accounts, reference writers or candidates' texts, each with 150 words or more of the same kind."
    );
    let is_validated = scale.outcomes.source == ValidationSource::Cohort;
    (!judge.has_pack() && !is_validated).then(|| Notice::new("unsupported-language", message))
}

pub(super) fn reference_notice(given: usize, is_foreign: bool) -> Option<Notice> {
    let (code, message) = match given {
        _ if is_foreign => (
            "unlike-references",
            "Reference texts were not used: they are of another kind than the known and questioned texts, so they \
             do not show what is ordinary here. Give other people's texts of the same kind."
                .to_owned(),
        ),
        1..FEWEST_OTHERS => (
            "few-references",
            format!("Reference texts were not used: give at least {FEWEST_OTHERS}, each by another writer."),
        ),
        _ if given > MOST_MEMBERS => (
            "many-references",
            format!("{MOST_MEMBERS} of the {} reference texts were used, since more add nothing.", grouped(given)),
        ),
        _ => return None,
    };
    Some(Notice::new(code, message))
}
