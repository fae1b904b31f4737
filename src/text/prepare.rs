//! From a case to texts that can be compared, or to the reasons why they can't.

use super::{Exclusion, Language, Notice, Prose, Source, leave_out_repeats, leave_out_shared, screen};
use crate::Case;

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
    pub reference: Vec<Prose>,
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

fn exclusions(known: &[Prose], questioned: &Prose) -> Vec<Exclusion> {
    let known = known.iter().enumerate().flat_map(|(index, prose)| prose.exclusions(Source::Known(index)));
    known.chain(questioned.exclusions(Source::Questioned)).collect()
}

/// Cleans and screens a case's texts, and leaves out what is no one's style.
///
/// # Errors
/// The texts can't be compared.
pub fn prepare(case: &Case, supported: &[Language], minimum: Minimum) -> Result<Prepared, Refusal> {
    let refuse = |notice| Refusal { notices: vec![notice], ..Refusal::default() };
    let mut known: Vec<_> = case.known.iter().map(|text| Prose::new(text)).collect();
    let mut questioned = Prose::new(&case.questioned);
    let chosen = case.language.as_deref().and_then(Language::from_code);
    let screened = screen(&mut questioned, "The questioned text", supported, chosen).map_err(refuse)?;
    let mut order: Vec<_> = (0..known.len()).collect();
    order.sort_by_key(|&index| known[index].text());
    leave_out_shared(&mut known, &mut questioned);
    leave_out_repeats(&mut known);
    leave_out_repeats([&mut questioned]);
    let enough = known.iter().map(Prose::words).sum::<usize>() >= minimum.known
        && questioned.words() >= minimum.questioned;
    let language =
        screened.language.filter(|_| enough).ok_or_else(|| refuse(Notice::new("too-short", "Too short.")))?;
    let reference = case.reference.iter().map(|text| Prose::new(text)).collect();
    Ok(Prepared { language, known, order, questioned, reference, notices: screened.notices })
}
