//! A short account of how a case's ratio was reached, for a reader who has only the report.

use crate::cohort::Alarm;
use crate::style::shown_ratio;
use crate::text::grouped;

pub(super) const SOURCES: [&str; 3] = [
    "European Network of Forensic Science Institutes (2015). ENFSI Guideline for Evaluative Reporting in \
     Forensic Science.",
    "Halvani, Winter and Pflug (2016). Authorship verification for different languages, genres and topics. \
     DFRWS EU 2016.",
    "The Samehand manual, in the release that this report names: docs/method.md for the method, and \
     docs/accuracy.md for its error rates. These are the makers' own measurements.",
];

/// `others` is the number of writers that the case was measured against.
pub(super) fn account(topic_blind: bool, others: usize) -> Vec<String> {
    let words = if topic_blind { "small words" } else { "choice of words" };
    let ordinary = match others {
        0 => "the texts that the model was trained on".to_owned(),
        _ => format!("the texts of {} other writers that came with this case", grouped(others)),
    };
    vec![
        format!(
            "Quotations, copied passages, markup and the like were left out. In the rest, a program counted \
             short patterns, such as punctuation, clause lengths and {words}. It measured how alike \
             the known and questioned texts are in the ways that they depart from {ordinary} [3]."
        ),
        "That likeness was turned into a likelihood ratio by a calibration on pairs of texts whose writers are \
         known. The ratio is held within the range that such pairs support, and put into words on the ENFSI \
         scale [1]. The same texts, settings and model always give the same ratio."
            .to_owned(),
        "A second opinion, where there is one, comes from a published method [2]. It plays no part in the ratio."
            .to_owned(),
    ]
}

/// What a class's alarm costs its honest students.
pub(crate) fn false_alarms(alarm: &Alarm) -> String {
    let Some(below) = alarm.below else {
        return "This class's texts do not tell its writers apart, so no essay is said to point to another writer."
            .to_owned();
    };
    format!(
        "In this class, an essay is said to point to another writer when its ratio is below 1/{}. False alarms: \
         about {:.0} in 100 honest essays would do that. Of essays by someone else, about {:.0} in 100 would not.",
        shown_ratio(below),
        (100.0 * alarm.false_alarms).ceil(),
        100.0 * alarm.misses,
    )
}
