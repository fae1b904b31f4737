//! What preparation tells the user.

use super::Minimum;
use super::omissions::{OMISSIONS, Wording};
use crate::Case;
use crate::text::screen::UNSUPPORTED;
use crate::text::{ExclusionReason, Language, Notice, Prose, Span, Supported, grouped, listed, words};

pub(super) const DIFFERENT_LANGUAGES: &str = "different-languages";

/// The known or the questioned texts.
struct Side<'a> {
    texts: &'a [Prose],
    name: &'static str,
}

impl<'a> Side<'a> {
    fn both(known: &'a [Prose], questioned: &'a Prose) -> [Self; 2] {
        [
            Self { texts: known, name: if known.len() > 1 { "known texts" } else { "known text" } },
            Self { texts: std::slice::from_ref(questioned), name: "questioned text" },
        ]
    }

    fn words(&self) -> usize {
        self.texts.iter().map(Prose::words).sum()
    }

    fn left_out(&self, reason: ExclusionReason) -> usize {
        self.texts.iter().map(|prose| prose.left_out(reason)).sum()
    }

    fn shortfall(&self, minimum: usize) -> Option<Notice> {
        let (name, kept) = (self.name, self.words());
        let (is, has) = if self.texts.len() > 1 { ("are", "have") } else { ("is", "has") };
        if self.texts.iter().all(|prose| {
            prose.text().is_empty() && OMISSIONS.iter().all(|kind| prose.left_out(kind.reason) == 0)
        }) {
            return Some(Notice::new(
                "empty",
                format!("The {name} {is} empty. Add at least {}.", words(minimum)),
            ));
        }
        let missing = minimum.checked_sub(kept).filter(|&missing| missing > 0)?.next_multiple_of(5);
        let mut causes: Vec<_> =
            OMISSIONS.iter().filter(|kind| self.left_out(kind.reason) > 0).map(|kind| kind.name).collect();
        if self.left_out(ExclusionReason::OtherLanguage) + self.left_out(ExclusionReason::Unusable) > 0 {
            causes.push("what is not prose in the main language");
        }
        let after =
            if causes.is_empty() { String::new() } else { format!(" after leaving out {}", listed(&causes)) };
        let (kept, missing) = (words(kept), grouped(missing));
        let message = format!(
            "The {name} {has} {kept}{after}, too few to compare. Add about {missing} more words by the same writer."
        );
        Some(Notice::new("too-short", message))
    }
}

/// Why too little text is left to compare; nothing if there is enough.
pub(super) fn shortfalls(known: &[Prose], questioned: &Prose, minimum: Minimum) -> Vec<Notice> {
    let sides = Side::both(known, questioned);
    let mut notices = Vec::new();
    for (index, minimum) in [minimum.known, minimum.questioned].into_iter().enumerate() {
        let Some(shortfall) = sides[index].shortfall(minimum) else { continue };
        let (side, other) = (&sides[index], &sides[1 - index]);
        let shared = side.left_out(ExclusionReason::Shared);
        if shared >= minimum && shared > 4 * side.words() {
            let message = format!(
                "The words of the {} are also in the {}: the same text was given twice, or one copies the other. \
                 Copied text is not style, so there is nothing to compare. Use texts that were written separately.",
                side.name, other.name
            );
            return vec![Notice::new("same-text", message)];
        }
        notices.push(shortfall);
    }
    notices
}

/// One notice for each kind of passage that was left out.
pub(super) fn left_out(known: &[Prose], questioned: &Prose) -> Vec<Notice> {
    let sides = Side::both(known, questioned);
    let notice = |kind: &Wording| {
        let amount = |side: &Side| match side.left_out(kind.reason) {
            0 => None,
            count if kind.reason.is_counted_in_pieces() => {
                Some(format!("{} in the {}", grouped(count), side.name))
            }
            count => Some(format!("{} of the {}", words(count), side.name)),
        };
        let amounts: Vec<_> = sides.iter().filter_map(amount).collect();
        let message = || format!("Left out {}: {}. {}", kind.name, listed(&amounts), kind.why);
        (!amounts.is_empty()).then(|| Notice::new(kind.code, message()))
    };
    let repairs = sides.iter().map(|side| (side.left_out(ExclusionReason::Damage), side.name));
    let repairs = repairs.filter(|&(count, _)| count > 0);
    let repairs: Vec<_> = repairs.map(|(count, name)| format!("{} in the {name}", grouped(count))).collect();
    let repaired = (!repairs.is_empty()).then(|| {
        let message = format!(
            "Repaired misread characters, look-alike letters, stray accents or split words: {}.",
            listed(&repairs)
        );
        Notice::new("repaired", message)
    });
    OMISSIONS.iter().filter_map(notice).chain(repaired).collect()
}

pub(super) fn put_back() -> Notice {
    let message = "As you chose, some of what is no one's style was put back. It can make different writers look \
                   alike, or one writer look like two.";
    Notice::new("put-back", message)
}

/// Keeps a case of thousands of texts from burying its result in notices.
pub(super) fn first_few(mut notices: Vec<Notice>) -> Vec<Notice> {
    const FEW: usize = 5;
    if notices.len() > FEW + 1 {
        let rest = Notice::new(
            notices[FEW].code,
            format!("The like goes for {} more texts.", grouped(notices.len() - FEW)),
        );
        notices.splice(FEW.., [rest]);
    }
    notices
}

pub(super) fn sides_differ(case: &Case, known: Language, questioned: Language) -> Notice {
    let subject = if case.known.len() > 1 { "The known texts are" } else { "The known text is" };
    let (known, questioned) = (known.name(), questioned.name());
    let message = format!(
        "{subject} in {known}, but the questioned text is in {questioned}. Style can't be compared across \
         different languages: add the author's writing in {questioned} instead."
    );
    Notice::new(DIFFERENT_LANGUAGES, message)
}

pub(super) fn language_unknown() -> Notice {
    Notice::new(
        "too-short",
        "The texts are too short to tell their language. Add about 40 more words to each.",
    )
}

pub(super) fn bad_choice(code: &str, supported: Supported) -> Notice {
    let fault = match Language::from_code(code) {
        Some(language) => format!("{} is not supported.", language.name()),
        None => format!(
            "{:?} is not a two-letter language code like \"en\".",
            code.chars().take(20).collect::<String>()
        ),
    };
    Notice::new(UNSUPPORTED, format!("{fault} {}", supported.advice(Language::from_code(code))))
}

pub(super) fn bad_span(label: &str, span: &Span) -> Notice {
    let Span { start, end, .. } = span;
    Notice::new(
        "bad-exclusion",
        format!("{label} has no passage from {start} to {end} to exclude. Remove that exclusion."),
    )
}
