//! What a written report states besides the evidence: the question, the odds, the limits and the inputs.

use sha2::{Digest, Sha256};

use super::{Input, OddsUpdate, Propositions};
use crate::Case;
use crate::style::Strength;
use crate::text::{Language, grouped};

/// Odds on one author that the other evidence in a case might give.
const PRIOR_ODDS: [f64; 5] = [0.001, 0.01, 0.1, 1.0, 10.0];

const LIMITS: [&str; 6] = [
    "The ratio weighs the writing style alone. It is not the probability that the known author wrote the text, \
     which depends on all the other evidence.",
    "It takes for granted that one person wrote all the known texts, and one person the questioned text.",
    "It is not validated for a disguised or imitated style, or for translations. Chatbot text is allowed for in \
     English, and is unmeasured in other languages. Heavy editing can make one writer look like two.",
    "People who share a background, a teacher, an editor or a subject write more alike than strangers do.",
    "The error rates come from public collections of text, which may be unlike these texts.",
    "The marks and habits explain the style score. The ratio also depends on the texts' length and on how much \
     each varies within itself, and no one habit is evidence of authorship.",
];

pub(super) fn propositions(case: &Case, language: Language) -> Propositions {
    let known = if case.known.len() == 1 { "the known text" } else { "the known texts" };
    Propositions {
        same: format!("The author of {known} wrote the questioned text."),
        different: format!(
            "Someone else, who writes {} texts of this kind, wrote the questioned text.",
            language.name()
        ),
    }
}

pub(super) fn odds(log10_lr: f64) -> Vec<OddsUpdate> {
    // The ratio as the verdict states it, so that a reader can check the rows.
    let stated = Strength::of(log10_lr).ratio;
    let ratio = if log10_lr < 0.0 { 1.0 / stated } else { stated };
    let update = |prior| OddsUpdate {
        prior: in_words(prior),
        posterior: format!("about {}", in_words(prior * ratio)),
    };
    PRIOR_ODDS.map(update).into()
}

/// Odds on one author, to two figures.
fn in_words(odds: f64) -> String {
    let (larger, way) = if odds < 1.0 { (1.0 / odds, "against") } else { (odds, "in favour") };
    let unit = libm::exp10(libm::log10(larger).floor());
    let tenths = ((larger / unit * 10.0).round() * unit).round() as usize;
    match (tenths / 10, tenths % 10) {
        (1, 0) => "even".to_owned(),
        (whole, 0) => format!("{} to 1 {way}", grouped(whole)),
        (whole, tenth) => format!("{whole}.{tenth} to 1 {way}"),
    }
}

pub(super) fn limits(case: &Case) -> Vec<String> {
    let topic = if case.topic_blind {
        "Content words were not used, though a subject can still shape grammar and punctuation."
    } else {
        "Content words were used, so a shared or a different subject can move the ratio."
    };
    LIMITS.into_iter().chain([topic]).map(str::to_owned).collect()
}

pub(super) fn inputs(case: &Case) -> Vec<Input> {
    let hex = |text: &str| Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect();
    case.texts().map(|(source, text)| Input { source, sha256: hex(text), bytes: text.len() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_multiplies_each_prior() {
        let rows: Vec<_> = odds(25.5_f64.log10()).into_iter().map(|row| (row.prior, row.posterior)).collect();
        let expected = [
            ("1,000 to 1 against", "about 40 to 1 against"),
            ("100 to 1 against", "about 4 to 1 against"),
            ("10 to 1 against", "about 2.5 to 1 in favour"),
            ("even", "about 25 to 1 in favour"),
            ("10 to 1 in favour", "about 250 to 1 in favour"),
        ];
        assert_eq!(rows, expected.map(|(prior, posterior)| (prior.to_owned(), posterior.to_owned())));
    }

    #[test]
    fn inputs_are_hashed_as_given() {
        let case = Case { questioned: "abc".to_owned(), ..Case::default() };
        assert_eq!(
            inputs(&case)[0].sha256,
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
        );
    }
}
