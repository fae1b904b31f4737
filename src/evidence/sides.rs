//! The two sides of a comparison, as texts that know their place in the case.

use crate::cohort::KNOWN;
use crate::style::Passage;
use crate::text::{Prepared, Prose, Source};

pub(super) struct Sides<'a>(pub [Vec<(Source, &'a Prose)>; 2]);

impl<'a> Sides<'a> {
    /// The known texts come in their canonical order.
    pub fn of(prepared: &'a Prepared) -> Self {
        let known = prepared.order.iter().map(|&index| (Source::Known(index), &prepared.known[index]));
        Self([known.collect(), vec![(Source::Questioned, &prepared.questioned)]])
    }

    pub fn passages(&self, side: usize) -> Vec<Passage<'a>> {
        self.0[side].iter().map(|&(_, prose)| prose.into()).collect()
    }

    /// The place in the case of a text, counted through both sides.
    pub fn source(&self, text: usize) -> Source {
        self.0[KNOWN].get(text).map_or(Source::Questioned, |&(source, _)| source)
    }

    pub fn words(&self, side: usize) -> usize {
        self.0[side].iter().map(|(_, prose)| prose.words()).sum()
    }
}
