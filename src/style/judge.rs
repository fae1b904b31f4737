//! One language's model, as a case uses it.

use super::calibration::{Calibration, Joining};
use super::machine::{Discount, MachineAxis};
use super::model::LanguageModel;
use super::profile::Segment;
use super::space::Space;
use super::tally::{Repeats, Tally};
use super::validation::{Outcomes, Strata};
use super::view::{FunctionWords, Passage, View, is_function_word};
use crate::text::Token;

/// A language's views: all of them, or the topic-blind ones. A segment suits only the lens that made it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens<'m> {
    pub spaces: &'m [Space],
    pub function_words: &'m FunctionWords,
    pub machine: Option<&'m MachineAxis>,
    pub topic_blind: bool,
}

/// A lens, and the calibration of what it measures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judge<'m> {
    pub lens: Lens<'m>,
    pub calibration: &'m Calibration,
    pub joining: &'m Joining,
    /// The language's own validation, where the model has it.
    pub strata: Option<&'m Strata>,
}

impl<'m> Lens<'m> {
    pub fn new(model: &'m LanguageModel, topic_blind: bool) -> Self {
        let used = model.spaces.iter().filter(|space| !topic_blind || space.vocabulary.view.is_topic_blind());
        Self {
            spaces: &model.spaces[..used.count()],
            function_words: &model.function_words,
            machine: model.machine.as_ref().map(|axes| &axes[usize::from(topic_blind)]),
            topic_blind,
        }
    }

    pub fn segment(&self, passages: &[Passage]) -> Segment {
        Segment::new(*self, passages)
    }

    /// `segment` is that of the passages. None if the lens has no view of words.
    pub fn tally(&self, passages: &[Passage], segment: &Segment) -> Option<Tally> {
        Some(Tally::new(passages, self.function_words, self.of_words()?, segment.vectors.last()?))
    }

    pub fn repeats(&self, known: &Tally, questioned: &Tally) -> Option<Repeats> {
        Some(known.repeats(questioned, self.of_words()?))
    }

    fn of_words(&self) -> Option<&Space> {
        self.spaces.last().filter(|space| space.vocabulary.view == View::Words)
    }

    pub fn discount(&self, log_odds: f32, known: &Segment, questioned: &Segment) -> Discount {
        self.machine.map(|axis| axis.discount(log_odds, known, questioned)).unwrap_or_default()
    }
}

impl Judge<'_> {
    /// Whether the model has the language. If not, the lens has no spaces, and only a cohort can judge.
    pub fn has_pack(&self) -> bool {
        !self.lens.spaces.is_empty()
    }

    pub fn is_function_word(&self, token: &Token) -> bool {
        is_function_word(token, self.lens.function_words)
    }

    /// How validation cases with no cohort came out, that were as long and as familiar as this one.
    pub fn outcomes(&self, effective_words: usize, is_unfamiliar: bool) -> Outcomes {
        let validated = &self.calibration.validated;
        match self.strata {
            Some(strata) => strata.at(effective_words, is_unfamiliar),
            None => validated.record.at(effective_words, validated.bounds),
        }
    }
}
