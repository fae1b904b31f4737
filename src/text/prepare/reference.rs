//! Texts by other writers: each is used, or skipped with the reason.

use rustc_hash::FxHashSet;

use super::content;
use super::messages::first_few;
use crate::Case;
use crate::text::copied::runs;
use crate::text::screen::{Wishes, screen_as};
use crate::text::{Language, Notice, Prose, Source, Supported, detect, leave_out_repeats, words};

/// A reference text with fewer words says more about chance than about its genre.
const FEWEST_WORDS: usize = 50;

/// The language that a group's texts are read in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expected {
    pub language: Language,
    /// Whether the user chose it.
    pub is_chosen: bool,
    /// What detection makes of the texts that it was chosen for.
    pub looks_like: Option<Language>,
}

/// Screens one reference text and leaves out its repeats. `label` names it in messages.
///
/// # Errors
/// Why it can't serve as a reference for texts in that language.
pub(crate) fn prepare_reference(mut prose: Prose, label: &str, expected: Expected) -> Result<Prose, Notice> {
    let Expected { language, is_chosen, looks_like } = expected;
    // The choice overrides detection for texts like those that it was made for, and not for a stray one.
    let is_overridden = is_chosen && [None, looks_like].contains(&detect(&prose));
    let chosen = is_overridden.then_some(language);
    let wishes = Wishes { supported: Supported::Only(&[language]), chosen, preferred: Some(language) };
    screen_as(&mut prose, label, wishes).map_err(|fault| match fault.code {
        "unsupported-language" => Notice::new(fault.code, format!("{label} is not in {}.", language.name())),
        _ => fault,
    })?;
    leave_out_repeats([&mut prose]);
    if prose.words() < FEWEST_WORDS {
        let message = format!("{label} has {}, and needs at least {FEWEST_WORDS}.", words(prose.words()));
        return Err(Notice::new("too-short", message));
    }
    Ok(prose)
}

/// The runs of words on each side of a case.
pub(super) struct Originals([FxHashSet<u64>; 2]);

impl Originals {
    pub fn of(known: &[Prose], questioned: &Prose) -> Self {
        Self([known.iter().flat_map(runs).collect(), runs(questioned).into_iter().collect()])
    }

    /// Whether a text is half made of one side, or holds half of one side.
    fn are_copied_by(&self, prose: &Prose) -> bool {
        let runs = runs(prose);
        self.0.iter().any(|side| {
            let shared = runs.iter().filter(|run| side.contains(run)).count();
            shared > 0 && shared * 2 >= runs.len().min(side.len())
        })
    }
}

pub(super) fn usable(
    case: &Case,
    expected: Expected,
    originals: &Originals,
    notices: &mut Vec<Notice>,
) -> Vec<Prose> {
    let (mut usable, mut skipped) = (Vec::new(), Vec::new());
    for (index, text) in case.reference.iter().enumerate() {
        let source = Source::Reference(index);
        let (prose, label) = (case.read(source, text), case.label(source));
        if prose.text().is_empty() {
            continue;
        }
        let reason = match prepare_reference(prose, &label, expected) {
            Ok(prose) if !originals.are_copied_by(&prose) => {
                usable.push(prose);
                continue;
            }
            Ok(_) => format!("{label} copies a known or the questioned text, and must be by someone else."),
            Err(fault) => fault.message,
        };
        skipped.push(Notice::new("reference-skipped", format!("{reason} It was not used.")));
    }
    notices.extend(first_few(skipped));
    usable.sort_by(|one, other| content(one).cmp(&content(other)));
    usable.dedup_by(|one, other| content(one) == content(other));
    usable
}
