//! One language's trained model.

use serde::{Deserialize, Serialize};

use super::calibration::Calibration;
use super::space::{Space, StoredSpace};
use super::view::{FunctionWords, View};

/// The layout of [`StoredModel`] and the meaning of its keys and measures. A change to any needs a new number.
const LAYOUT: u8 = 1;

/// A language's section of a model file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StoredModel {
    pub function_words: Vec<u32>,
    /// One for each of [`View::ALL`].
    pub spaces: Vec<StoredSpace>,
    /// With all views, and topic-blind.
    pub calibrations: [Calibration; 2],
}

#[cfg(feature = "train")]
impl StoredModel {
    pub fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_extend(self, vec![LAYOUT])
    }
}

/// A language's model, unpacked.
#[derive(Debug)]
pub(crate) struct LanguageModel {
    pub(super) function_words: FunctionWords,
    pub(super) spaces: Vec<Space>,
    pub(super) calibrations: [Calibration; 2],
}

impl LanguageModel {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let Some((&LAYOUT, bytes)) = bytes.split_first() else {
            return Err("its layout is not one that this release knows".into());
        };
        let stored: StoredModel = postcard::from_bytes(bytes).map_err(|error| error.to_string())?;
        let fits = |topic_blind: bool| {
            stored.calibrations[usize::from(topic_blind)].fits(View::used(topic_blind).len())
        };
        if stored.spaces.len() != View::ALL.len() || !fits(false) || !fits(true) {
            return Err("its calibration does not fit its views".into());
        }
        Ok(Self {
            function_words: stored.function_words.into_iter().collect(),
            spaces: Space::all(&stored.spaces)?,
            calibrations: stored.calibrations,
        })
    }
}
