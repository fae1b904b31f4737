//! Reads a language's section as release 0.1.0 wrote it, into today's types.

use serde::Deserialize;

use super::calibration::{Calibration, Networks, Validated};
use super::model::Pack;
use super::network::Network;
use super::space::StoredSpace;
use super::view::View;

pub(super) const LAYOUT: u8 = 1;
pub(super) const VIEWS: [View; 6] =
    [View::Shape, View::Clauses, View::Grammar, View::Endings, View::Characters, View::Words];

#[derive(Deserialize)]
pub(super) struct Section {
    function_words: Vec<u32>,
    spaces: Vec<StoredSpace>,
    /// The networks, then the validation without reference texts and with them. The last of each goes unused,
    /// since a cohort now calibrates such cases.
    calibrations: [([Network; 4], [Validated; 2]); 2],
}

impl From<Section> for Pack {
    fn from(section: Section) -> Self {
        let calibration =
            |([familiar, unfamiliar, unfamiliarity, _], [validated, _]): ([_; 4], [_; 2])| Calibration {
                networks: Networks { familiar, unfamiliar, unfamiliarity, across: None, wording: None },
                validated,
                joining: None,
                local_joining: None,
            };
        Self {
            tokeniser: 1,
            function_words: section.function_words,
            spaces: VIEWS.into_iter().zip(section.spaces).collect(),
            is_format_1: true,
            strata: None,
            machine: None,
            calibrations: Some(section.calibrations.map(calibration)),
        }
    }
}
