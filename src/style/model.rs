//! One language's trained model.

use serde::{Deserialize, Serialize};

use super::calibration::Calibrations;
use super::format_1;
use super::machine::MachineAxis;
use super::space::{Space, StoredSpace};
use super::validation::Strata;
use super::view::{FunctionWords, View};
use super::vocabulary::MAX_FEATURES;

/// A section's first byte: its layout, and the meaning of its keys and measures. A change to any needs a new one.
const LAYOUT: u8 = 2;

/// Rises when a text of some script is split into other tokens than before.
pub(crate) const TOKENISER: u8 = 2;

/// A language's section of a model file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pack {
    /// The version of the tokeniser that its text was split by.
    pub tokeniser: u8,
    pub function_words: Vec<u32>,
    /// In the order of their views.
    pub spaces: Vec<(View, StoredSpace)>,
    /// Whether it was read from a file of format 1, whose spaces embed a text slightly otherwise.
    #[serde(skip)]
    pub is_format_1: bool,
    /// None where the file's shared calibration serves.
    pub calibrations: Option<Calibrations>,
    /// With all views, and topic-blind.
    pub strata: Option<[Strata; 2]>,
    /// With all views, and topic-blind. None where training had no chatbot texts in the language.
    pub machine: Option<[MachineAxis; 2]>,
}

/// A language's model, unpacked. The default stands for a language that has none.
#[derive(Debug, Default)]
pub(crate) struct LanguageModel {
    pub function_words: FunctionWords,
    pub spaces: Vec<Space>,
    pub calibrations: Option<Calibrations>,
    pub strata: Option<[Strata; 2]>,
    pub machine: Option<[MachineAxis; 2]>,
}

#[cfg(feature = "train")]
pub(crate) fn to_section(content: &impl Serialize) -> anyhow::Result<Vec<u8>> {
    Ok(postcard::to_vec(&(LAYOUT, content))?)
}

fn from_section<'a, T: Deserialize<'a>>(bytes: &'a [u8], layout: u8) -> Result<T, String> {
    let bytes = bytes.strip_prefix(&[layout]).ok_or("its layout is not one that this release knows")?;
    postcard::from_bytes(bytes).map_err(|error| error.to_string())
}

/// Reads the section that a file's languages share.
pub(crate) fn shared_calibrations(bytes: &[u8]) -> Result<Calibrations, String> {
    checked(from_section(bytes, LAYOUT)?, &View::TRAINED)
}

fn checked(calibrations: Calibrations, views: &[View]) -> Result<Calibrations, String> {
    let topic_blind = views.iter().filter(|view| view.is_topic_blind()).count();
    let fits = calibrations[0].fits(views.len()) && calibrations[1].fits(topic_blind);
    fits.then_some(calibrations).ok_or_else(|| "its calibration does not fit its views".into())
}

impl LanguageModel {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        Self::new(&match bytes.first() {
            Some(&format_1::LAYOUT) => from_section::<format_1::Section>(bytes, format_1::LAYOUT)?.into(),
            _ => from_section(bytes, LAYOUT)?,
        })
    }

    pub fn new(pack: &Pack) -> Result<Self, String> {
        if pack.tokeniser > TOKENISER {
            return Err("a later release's tokeniser made it".into());
        }
        let views: Vec<View> = pack.spaces.iter().map(|&(view, _)| view).collect();
        if views != View::TRAINED && views != format_1::VIEWS {
            return Err("its views are not those that this release knows".into());
        }
        if pack.function_words.len() > MAX_FEATURES
            || !pack.strata.iter().flatten().all(Strata::is_sound)
            || !pack.machine.iter().flatten().all(MachineAxis::is_sound)
        {
            return Err("it holds numbers that training never gives".into());
        }
        let space = |(view, stored): &(View, StoredSpace)| Space::new(*view, stored, pack.is_format_1);
        Ok(Self {
            function_words: pack.function_words.iter().copied().collect(),
            spaces: pack.spaces.iter().map(space).collect::<Result<_, _>>()?,
            strata: pack.strata.clone(),
            machine: pack.machine.clone(),
            calibrations: pack.calibrations.clone().map(|own| checked(own, &views)).transpose()?,
        })
    }
}
