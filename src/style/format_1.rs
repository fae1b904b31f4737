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
    /// After the networks come one for reference texts, then the validation without and with those. A cohort
    /// now calibrates such cases.
    calibrations: [(Networks, Network, [Validated; 2]); 2],
}

impl From<Section> for Pack {
    fn from(section: Section) -> Self {
        let calibration = |(networks, _, [validated, _]): (_, _, [_; 2])| Calibration {
            networks,
            validated,
            joining: None,
        };
        Self {
            tokeniser: 1,
            function_words: section.function_words,
            spaces: VIEWS.into_iter().zip(section.spaces).collect(),
            caps_uses: false,
            calibrations: Some(section.calibrations.map(calibration)),
        }
    }
}
