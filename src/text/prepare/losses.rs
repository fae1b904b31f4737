//! Capitals and punctuation that a side lacks.
//!
//! A transcript, an export or a form may have lost them, and a writer may never use them. Nothing in the text
//! tells which, so the lack must count neither for one author nor against.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::text::script::{is_stop, is_wide_mark};
use crate::text::{Casing, ExclusionReason, Kind, Language, Notice, Prose, Token};

/// Fewer words may have no capital or stop by chance.
const FEWEST_WORDS: usize = 40;

/// Whether more than one token for every so many words is of some sort. It stops at the first few.
fn has(prose: &Prose, one_in: usize, is_wanted: impl Fn(&Token, &str) -> bool) -> bool {
    let mut wanted = prose.tokens().iter().filter(|token| is_wanted(token, &prose.text()[token.range()]));
    wanted.nth(prose.words() / one_in).is_some()
}

/// Whether it is long enough to tell, and most of its words are of some sort.
fn is_mostly(prose: &Prose, is_wanted: impl Fn(&Token, &str) -> bool) -> bool {
    prose.words() >= FEWEST_WORDS && has(prose, 2, is_wanted)
}

fn lacks_stops(prose: &Prose) -> bool {
    // Some people end their sentences with an emoticon or an emoji.
    let ends = |mark: char| is_stop(mark) || matches!(mark, ';' | ':') || mark >= '☀' && !is_wide_mark(mark);
    // Thai and its neighbours end theirs with a space.
    !has(prose, 200, |token, mark| token.kind == Kind::Mark && mark.starts_with(ends))
        && is_mostly(prose, |token, _| token.kind == Kind::Word && token.case != Casing::Cluster)
}

/// It is all in small letters, or every word has a capital, in a script that has both.
fn lacks_case(prose: &Prose) -> bool {
    let has_capitals = has(prose, 300, |token, _| token.case != Casing::Lower);
    let has_small = has(prose, 20, |token, _| token.kind == Kind::Word && token.case == Casing::Lower);
    // Georgian has capitals, but not in its prose.
    !(has_capitals && has_small)
        && is_mostly(prose, |token, word| {
            let has_case =
                |c: char| !matches!(c, 'ა'..='ჿ' | '가'..='힣') && (c.is_lowercase() || c.is_uppercase());
            token.case < Casing::Han && word.starts_with(has_case)
        })
}

/// Gives its capitals back to a side that has none, where that is sound, and else refuses. A lack that a
/// reference text has too is a habit of this kind of writing, and is judged as one.
pub(super) fn mend(
    known: &mut [Prose],
    questioned: &mut Prose,
    reference: &[Arc<Prose>],
    language: Language,
) -> Result<Option<Notice>, Notice> {
    let lacking = |lacks: fn(&Prose) -> bool| {
        let damaged: usize = known.iter().filter(|prose| lacks(prose)).map(Prose::words).sum();
        let sides = (damaged * 2 > known.iter().map(Prose::words).sum(), lacks(questioned));
        let subject = match sides {
            (true, true) => "The known and the questioned texts have",
            (true, false) if known.len() > 1 => "The known texts have",
            (true, false) => "The known text has",
            (false, true) => "The questioned text has",
            (false, false) => return None,
        };
        let is_habit =
            questioned.keeps(ExclusionReason::Damage) || reference.iter().any(|prose| lacks(prose));
        (!is_habit).then_some((subject, sides.0 && sides.1))
    };
    if let Some((subject, _)) = lacking(lacks_stops) {
        return Err(refusal("no-punctuation", &format!("{subject} almost no full stops")));
    }
    let Some((subject, on_both_sides)) = lacking(lacks_case) else { return Ok(None) };
    let fault = format!("{subject} no mix of capitals and small letters");
    // The capitals of German nouns can't be guessed. Two texts that both lack those of names look alike, and
    // only in English did that add no false verdicts on the training corpora.
    if language.code() == "de" || on_both_sides && language.code() != "en" {
        return Err(refusal("no-capitals", &fault));
    }
    let (damaged, sound): (Vec<_>, Vec<_>) =
        known.iter_mut().chain([questioned]).partition(|prose| lacks_case(prose));
    let names = names(&sound);
    damaged.into_iter().for_each(|prose| prose.restore_case(&names, language.code() == "en"));
    let message = format!(
        "{fault}. That may have been lost, so it was not taken for style: ordinary capitals were assumed."
    );
    Ok(Some(Notice::new("case-restored", message)))
}

/// The hashes of the words that these texts write only with a capital, even inside a sentence.
fn names(texts: &[&mut Prose]) -> FxHashSet<u32> {
    let pairs = || texts.iter().flat_map(|prose| prose.tokens().array_windows());
    let inside = pairs().filter(|[before, token]| before.kind == Kind::Word && token.case == Casing::Title);
    let mut names: FxHashSet<u32> = inside.map(|[_, token]| token.hash).collect();
    pairs()
        .filter(|[_, token]| token.case == Casing::Lower)
        .for_each(|[_, token]| _ = names.remove(&token.hash));
    names
}

fn refusal(code: &'static str, fault: &str) -> Notice {
    let message = format!(
        "{fault}. That may have been lost in a transcript or an export, and would alone decide the result. Use a \
         copy as it was typed. If people write so where these texts come from, add some of them as reference texts."
    );
    Notice::new(code, message)
}
