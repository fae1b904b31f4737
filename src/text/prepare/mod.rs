//! From a case to texts that can be compared, or to the reasons why they can't.

mod known;
mod languages;
mod losses;
mod messages;
mod omissions;
mod reference;

use std::sync::Arc;

pub(crate) use reference::{Expected, ReferenceMemo, prepare_reference};

use super::{
    Exclusion, ExclusionReason, Language, Notice, Prose, Source, Supported, leave_out_copies, limits,
};
use crate::{Case, GroupKind, Keep};

/// The fewest words that a method compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minimum {
    /// In all the known texts together.
    pub known: usize,
    /// In the questioned text.
    pub questioned: usize,
}

/// A case's texts, ready to compare.
#[derive(Clone, Debug)]
pub struct Prepared {
    /// Their language.
    pub language: Language,
    /// The known texts in the user's order. Some may have no tokens left.
    pub known: Vec<Prose>,
    /// Indices into `known`, in an order that depends on their clean content alone.
    pub order: Vec<usize>,
    /// The questioned text.
    pub questioned: Prose,
    /// The reference texts that can be used, in an order that depends on their clean content alone.
    pub reference: Vec<Arc<Prose>>,
    /// What was left out, and any doubt.
    pub notices: Vec<Notice>,
}

impl Prepared {
    /// The passages that were left out of the known and questioned texts.
    pub fn exclusions(&self) -> Vec<Exclusion> {
        exclusions(&self.known, &self.questioned)
    }
}

/// Why a case's texts can't be compared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Refusal {
    /// Their language, if they have one in common.
    pub language: Option<Language>,
    /// The reasons, and what would help.
    pub notices: Vec<Notice>,
    /// The passages that had been left out.
    pub exclusions: Vec<Exclusion>,
}

impl From<Notice> for Refusal {
    fn from(notice: Notice) -> Self {
        Self { notices: vec![notice], ..Self::default() }
    }
}

impl Case {
    /// Every text: known, questioned, then reference.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (Source, &str)> {
        let known = self.known.iter().enumerate().map(|(index, text)| (Source::Known(index), text.as_str()));
        let reference =
            self.reference.iter().enumerate().map(|(index, text)| (Source::Reference(index), text.as_str()));
        known.chain([(Source::Questioned, self.questioned.as_str())]).chain(reference)
    }

    /// A text's name at the start of a sentence.
    pub(crate) fn label(&self, source: Source) -> String {
        match source {
            Source::Known(_) if self.known.len() == 1 => "The known text".to_owned(),
            Source::Known(index) => format!("Known text {}", index.saturating_add(1)),
            Source::Questioned => "The questioned text".to_owned(),
            Source::Reference(index) => format!("Reference text {}", index.saturating_add(1)),
        }
    }

    /// One of the texts, less the passages that the case excludes.
    fn read(&self, source: Source, text: &str) -> Prose {
        let mut prose = Prose::keeping(text, &self.keep, source);
        for (spans, reason) in
            [(&self.exclude, ExclusionReason::User), (&self.common, ExclusionReason::Common)]
        {
            let own = spans.iter().filter(|span| span.source == source);
            let ranges: Vec<_> = own.map(|&span| prose.clean_range(span)).collect();
            prose.exclude(ranges, reason);
        }
        prose
    }

    fn read_sides(&self) -> (Vec<Prose>, Prose) {
        let read_known = |(index, text): (usize, &String)| self.read(Source::Known(index), text);
        (
            self.known.iter().enumerate().map(read_known).collect(),
            self.read(Source::Questioned, &self.questioned),
        )
    }

    pub(crate) fn check_spans(&self) -> Result<(), Notice> {
        let kept = self
            .keep
            .iter()
            .filter_map(|keep| if let Keep::Passage(span) = keep { Some(span) } else { None });
        for span in self.exclude.iter().chain(&self.common).chain(kept) {
            let text = match span.source {
                Source::Known(index) => self.known.get(index),
                Source::Questioned => Some(&self.questioned),
                Source::Reference(index) => self.reference.get(index),
            };
            // A text has no more code units than bytes.
            if span.start > span.end || text.is_none_or(|text| span.start > text.len()) {
                return Err(messages::bad_span(&self.label(span.source), span));
            }
        }
        Ok(())
    }

    fn chosen_language(&self, supported: Supported) -> Result<Option<Language>, Notice> {
        let Some(code) = self.language.as_deref().map(str::trim).filter(|code| !code.is_empty()) else {
            return Ok(None);
        };
        let language = Language::from_code(code).filter(|&language| supported.contains(language));
        language.map(Some).ok_or_else(|| messages::bad_choice(code, supported))
    }
}

/// Cleans and screens a case's texts, and leaves out what is no one's style.
///
/// # Errors
/// The texts can't be compared.
pub fn prepare<'a>(
    case: &Case,
    supported: impl Into<Supported<'a>>,
    minimum: Minimum,
) -> Result<Prepared, Refusal> {
    prepare_with(case, supported.into(), minimum, &ReferenceMemo::default())
}

/// The same, sharing the work on reference texts with other cases.
pub(crate) fn prepare_with(
    case: &Case,
    supported: Supported,
    minimum: Minimum,
    memo: &ReferenceMemo,
) -> Result<Prepared, Refusal> {
    limits::check_case(case)?;
    case.check_spans()?;
    let chosen = case.chosen_language(supported)?;
    let (mut known, mut questioned) = case.read_sides();
    let refuse = |language, notices, known: &[Prose], questioned: &Prose| Refusal {
        language,
        notices,
        exclusions: exclusions(known, questioned),
    };

    let (language, mut notices) =
        match languages::screen_sides(case, &mut known, &mut questioned, supported, chosen) {
            Ok(screened) => screened,
            Err(reasons) => return Err(refuse(None, reasons, &known, &questioned)),
        };
    let originals = (!case.reference.is_empty()).then(|| reference::Originals::of(&known, &questioned));
    let mut order: Vec<_> = (0..known.len()).collect();
    order.sort_by_key(|&index| content(&known[index]));
    leave_out_copies(in_order(&mut known, &order), &mut questioned);

    let reasons = messages::shortfalls(&known, &questioned, minimum);
    let Some(language) = language.filter(|_| reasons.is_empty()) else {
        let reasons = if reasons.is_empty() { vec![messages::language_unknown()] } else { reasons };
        return Err(refuse(language, reasons, &known, &questioned));
    };
    notices.extend(messages::left_out(&known, &questioned));
    notices.extend((!case.keep.is_empty()).then(messages::put_back));
    let reference = originals.map(|originals| {
        let looks_like = chosen.and_then(|_| super::detect(&questioned));
        let expected = Expected { language, is_chosen: chosen.is_some(), looks_like };
        reference::usable(case, expected, &originals, memo, &mut notices)
    });
    let reference = reference.unwrap_or_default();
    // A table compares its accounts as they write, and a row's case must give the same ratio.
    if case.group.as_ref().is_none_or(|group| group.kind != GroupKind::Accounts) {
        match losses::mend(&mut known, &mut questioned, &reference, language) {
            Ok(notice) => notices.extend(notice),
            Err(reason) => return Err(refuse(Some(language), vec![reason], &known, &questioned)),
        }
    }
    Ok(Prepared { language, known, order, questioned, reference, notices })
}

/// What texts are sorted by, so that their order as given changes nothing.
fn content(prose: &Prose) -> (&str, usize) {
    (prose.text(), prose.tokens().len())
}

fn in_order<'a>(texts: &'a mut [Prose], order: &[usize]) -> Vec<&'a mut Prose> {
    let mut texts: Vec<_> = texts.iter_mut().map(Some).collect();
    order.iter().filter_map(|&index| texts[index].take()).collect()
}

fn exclusions(known: &[Prose], questioned: &Prose) -> Vec<Exclusion> {
    let known = known.iter().enumerate().flat_map(|(index, prose)| prose.exclusions(Source::Known(index)));
    known.chain(questioned.exclusions(Source::Questioned)).collect()
}
