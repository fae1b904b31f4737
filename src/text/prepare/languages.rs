//! Finds the language that both sides have, even where it is the lesser one of a mixed text.

use super::{known, messages};
use crate::Case;
use crate::text::screen::{Wishes, is_foreign, main_language, screen_as};
use crate::text::{ExclusionReason, Language, Notice, Prose, Source, Supported, words};

type Outcome = Result<(Option<Language>, Vec<Notice>), Vec<Notice>>;

/// The language that both sides are in, if either is long enough to tell, with what screening left out.
pub(super) fn screen_sides(
    case: &Case,
    known: &mut Vec<Prose>,
    questioned: &mut Prose,
    supported: Supported,
    chosen: Option<Language>,
) -> Outcome {
    let wishes = Wishes { supported, chosen, preferred: None };
    let first = screen_both(case, known, questioned, wishes);
    if !first
        .as_ref()
        .is_err_and(|reasons| reasons.iter().any(|reason| reason.code == messages::DIFFERENT_LANGUAGES))
    {
        return first;
    }
    let longest = known.iter().max_by_key(|prose| (prose.words(), prose.text()));
    let candidates = [Some(&*questioned), longest].map(|prose| prose.and_then(main_language));
    for preferred in candidates.into_iter().filter(Option::is_some) {
        let mut sides = case.read_sides();
        if let Ok(screened) = screen_both(case, &mut sides.0, &mut sides.1, Wishes { preferred, ..wishes }) {
            (*known, *questioned) = sides;
            return Ok(screened);
        }
    }
    first
}

fn screen_both(case: &Case, known: &mut [Prose], questioned: &mut Prose, wishes: Wishes) -> Outcome {
    let screened = known::screen_all(case, known, wishes);
    let (screened, questioned) =
        match (screened, screen_as(questioned, &case.label(Source::Questioned), wishes)) {
            (Ok(known), Ok(questioned)) => (known, questioned),
            (known, questioned) => {
                return Err(known.err().into_iter().flatten().chain(questioned.err()).collect());
            }
        };
    if let Some((known, questioned)) =
        screened.language.zip(questioned.language).filter(|(one, other)| one != other)
    {
        return Err(vec![messages::sides_differ(case, known, questioned)]);
    }
    let language = wishes.chosen.or(screened.language).or(questioned.language);
    let short = language.map(|language| leave_out_short(case, known, language)).unwrap_or_default();
    Ok((language, [screened.notices, short, questioned.notices].concat()))
}

/// A text too short to name its language may still be plainly not in the case's.
fn leave_out_short(case: &Case, known: &mut [Prose], language: Language) -> Vec<Notice> {
    let mut notices = Vec::new();
    for (index, prose) in known.iter_mut().enumerate().filter(|(_, prose)| is_foreign(prose, language)) {
        let lost = prose.exclude(Some(0..usize::MAX), ExclusionReason::OtherLanguage);
        let (label, name) = (case.label(Source::Known(index)), language.name());
        let message = format!("{label} is not in {name}. Its {} were left out.", words(lost));
        notices.extend((lost > 0).then(|| Notice::new("known-skipped", message)));
    }
    messages::first_few(notices)
}
