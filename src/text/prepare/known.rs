//! Screens the known texts as one body of writing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::messages::{DIFFERENT_LANGUAGES, first_few};
use crate::Case;
use crate::text::screen::{Wishes, screen_as};
use crate::text::{ExclusionReason, Language, Notice, Prose, Screened, Source};

/// Known texts that can't be used are left out while the rest is so many times larger; else the case is refused.
const USABLE_MAJORITY: usize = 4;

/// Texts that were screened together: one, or all of those too short to be screened alone.
struct Lot {
    label: String,
    members: Vec<usize>,
    size: usize,
    outcome: Result<Screened, Notice>,
}

pub(super) fn screen_all(case: &Case, known: &mut [Prose], wishes: Wishes) -> Result<Screened, Vec<Notice>> {
    let parts = screen_parts(case, known, wishes);
    let mut sizes: BTreeMap<Language, usize> = BTreeMap::new();
    for part in &parts {
        if let Ok(Screened { language: Some(language), .. }) = part.outcome {
            *sizes.entry(language).or_default() += part.size;
        }
    }
    let main = sizes.into_iter().min_by_key(|&(_, size)| Reverse(size));
    let (mut notices, mut faults, mut unusable, mut unusable_size) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for part in parts {
        let fault = match (part.outcome, main) {
            (Err(fault), _) => fault,
            (Ok(Screened { language: Some(language), .. }), Some((main, _))) if language != main => {
                let (label, language, main) = (part.label, language.name(), main.name());
                let message = format!(
                    "{label} is in {language}, but most of the known writing is in {main}. Use texts in one language."
                );
                Notice::new(DIFFERENT_LANGUAGES, message)
            }
            (Ok(screened), _) => {
                notices.extend(screened.notices);
                continue;
            }
        };
        faults.push(fault);
        unusable.extend(part.members);
        unusable_size += part.size;
    }
    if unusable_size * USABLE_MAJORITY > main.map_or(0, |(_, size)| size) {
        return Err(first_few(faults));
    }
    for index in unusable {
        known[index].exclude(Some(0..usize::MAX), ExclusionReason::Unusable);
    }
    let skipped = faults
        .into_iter()
        .map(|fault| Notice::new("known-skipped", format!("{} It was left out.", fault.message)));
    let notices = [first_few(skipped.collect()), first_few(notices)].concat();
    Ok(Screened { language: main.map(|(language, _)| language), notices })
}

fn screen_parts(case: &Case, known: &mut [Prose], wishes: Wishes) -> Vec<Lot> {
    let (mut parts, mut short) = (Vec::new(), Vec::new());
    for (index, prose) in known.iter_mut().enumerate() {
        let label = case.label(Source::Known(index));
        match screen_as(prose, &label, wishes) {
            Ok(Screened { language: None, .. }) => short.push(index),
            outcome => parts.push(Lot { label, members: vec![index], size: size(prose), outcome }),
        }
    }
    if short.len() > 1 {
        parts.push(screen_pool(known, short, wishes));
    }
    parts
}

/// Screens short texts as one, and leaves out those that fall in its foreign passages.
fn screen_pool(known: &mut [Prose], members: Vec<usize>, wishes: Wishes) -> Lot {
    let mut texts: Vec<_> = members.iter().map(|&index| (known[index].kept(), index)).collect();
    texts.sort_unstable();
    let mut pool = Prose::new(&texts.iter().flat_map(|(text, _)| [text, " "]).collect::<String>());
    let label = "The set of short known texts".to_owned();
    let outcome = screen_as(&mut pool, &label, wishes);
    let tokens_before = |place: usize| pool.tokens().partition_point(|token| (token.start as usize) < place);
    let mut start = 0;
    for (text, index) in texts {
        let range = pool.clean_range_of_bytes(start..start + text.len());
        let kept = tokens_before(range.end) - tokens_before(range.start);
        if pool.left_out(ExclusionReason::OtherLanguage) > 0 && kept * 2 < known[index].tokens().len() {
            known[index].exclude(Some(0..usize::MAX), ExclusionReason::OtherLanguage);
        }
        start += text.len() + 1;
    }
    Lot { label, members, size: size(&pool), outcome }
}

fn size(prose: &Prose) -> usize {
    prose.tokens().iter().map(|token| token.range().len()).sum()
}
