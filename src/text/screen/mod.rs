//! Is this prose, and in which language? The thresholds were chosen on the training corpora.

mod census;
mod lexicon;
mod shape;

use census::{Census, Reading};
use lexicon::Tongue;
use shape::{Flaw, Shape};

use super::notice::{listed, words};
use super::{ExclusionReason, Kind, Language, Notice, Prose};

/// With fewer tokens than this, a text tells too little to be judged.
const FEWEST_TOKENS: usize = 40;

/// With this share of its words on one language's list, a text is sentences in that language.
const SURE_SHARE: f64 = 0.27;

/// With less than this share, it is not, whatever its letters suggest.
const LEAST_SHARE: f64 = 0.12;

/// What screening found in a text that can be used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screened {
    /// Its main language; none if it has too few words to tell.
    pub language: Option<Language>,
    /// What was left out of it, and any doubt.
    pub notices: Vec<Notice>,
}

/// Checks that a text is prose, finds its main language, and leaves out passages in other languages.
///
/// `label` names the text in messages, as in "The questioned text". `chosen` overrides detection.
///
/// # Errors
/// The reason why the text can't be used.
pub fn screen(
    prose: &mut Prose,
    label: &str,
    supported: &[Language],
    chosen: Option<Language>,
) -> Result<Screened, Notice> {
    let census = Census::of(prose);
    let reading = census.main_reading();
    if prose.tokens().len() < FEWEST_TOKENS && reading.tongue != Tongue::OtherScript {
        return Ok(Screened::default());
    }
    let found = identify(prose, &reading, chosen)
        .map_err(|flaw| Notice::new("not-prose", format!("{label} {}", flaw.explanation())))?;
    // No choice makes Russian letters English.
    let chosen = chosen
        .filter(|&chosen| reading.tongue != Tongue::OtherScript || super::function_words(chosen).is_none());
    let Some(language) = chosen.or(found).filter(|language| supported.contains(language)) else {
        return Err(unsupported(label, chosen.or(found), supported));
    };
    let reading = match reading.tongue.language() {
        _ if found != Some(language) => census.reading(Tongue::Full(language)).filter(|part| {
            part.main_share > 0.25 && part.listed_share >= SURE_SHARE && !part.foreign.is_empty()
        }),
        Some(listed) if listed != language => None,
        _ => Some(reading),
    };
    let notice = match reading {
        Some(reading) => leave_out_foreign(prose, &reading, label, language),
        None => found.filter(|&found| found != language).map(|found| overridden(label, found, language)),
    };
    Ok(Screened { language: Some(language), notices: notice.into_iter().collect() })
}

/// The language of a text that is prose; none if it has no name that we know.
fn identify(prose: &Prose, reading: &Reading, chosen: Option<Language>) -> Result<Option<Language>, Flaw> {
    let has_sentences = reading.listed_share >= SURE_SHARE;
    let shape = Shape::of(prose).flaw(has_sentences);
    match (reading.tongue, shape) {
        (Tongue::Filler, _) if has_sentences => return Err(Flaw::Filler),
        (Tongue::OtherScript, None | Some(Flaw::Symbols)) => {
            return Ok(guess(prose, reading).map(|(guess, _)| guess));
        }
        (_, Some(flaw)) => return Err(flaw),
        _ => {}
    }
    let listed = reading.tongue.language();
    if has_sentences {
        return Ok(listed);
    }
    match guess(prose, reading) {
        // A neighbour's list is short, so its share is low.
        Some((guess, _)) if Some(guess) == listed && matches!(reading.tongue, Tongue::Neighbour(_)) => {
            Ok(listed)
        }
        Some((guess, true)) if !lexicon::lists(guess) => Ok(Some(guess)),
        _ if reading.listed_share >= LEAST_SHARE => listed.map(Some).ok_or(Flaw::Filler),
        _ if chosen.is_some_and(|chosen| super::function_words(chosen).is_none()) => Ok(None),
        _ => Err(Flaw::NoSentences),
    }
}

/// A character model's guess from a sample of the words outside foreign passages, and whether it is sure.
fn guess(prose: &Prose, reading: &Reading) -> Option<(Language, bool)> {
    let starts = [0].into_iter().chain(reading.foreign.iter().map(|passage| passage.end));
    let ends = reading.foreign.iter().map(|passage| passage.start).chain([prose.tokens().len()]);
    guess_from(prose, starts.zip(ends).map(|(start, end)| start..end))
}

fn guess_from(
    prose: &Prose,
    parts: impl Iterator<Item = std::ops::Range<usize>>,
) -> Option<(Language, bool)> {
    const SAMPLE_WORDS: usize = 150;
    const WORD_LETTERS: usize = 30;
    let words: Vec<_> =
        parts.flat_map(|part| &prose.tokens()[part]).filter(|token| token.kind == Kind::Word).collect();
    let sample = words.iter().step_by(words.len() / SAMPLE_WORDS + 1);
    let sample: String =
        sample.flat_map(|word| prose.text()[word.range()].chars().take(WORD_LETTERS).chain([' '])).collect();
    let guess = whatlang::detect(&sample)?;
    // The two-letter codes of these name a wider language.
    let code = match guess.lang() {
        whatlang::Lang::Cmn => "zh",
        whatlang::Lang::Pes => "fa",
        other => isolang::Language::from_639_3(other.code())?.to_639_1()?,
    };
    Some((Language::from_code(code)?, guess.is_reliable()))
}

fn leave_out_foreign(
    prose: &mut Prose,
    reading: &Reading,
    label: &str,
    language: Language,
) -> Option<Notice> {
    let other = match reading.foreign_tongue? {
        Tongue::Filler => "filler text",
        Tongue::OtherScript => guess_from(prose, reading.foreign.iter().cloned())
            .map_or("another script", |(guess, _)| guess.name()),
        Tongue::Full(other) | Tongue::Neighbour(other) => other.name(),
    };
    let tokens = prose.tokens();
    let bytes = |passage: &std::ops::Range<usize>| {
        tokens[passage.start].start as usize..tokens[passage.end - 1].end as usize
    };
    let passages: Vec<_> = reading.foreign.iter().map(bytes).collect();
    let left_out = words(prose.exclude(passages, ExclusionReason::OtherLanguage));
    let main = language.name();
    let message = format!(
        "{label} mixes languages, and was judged on its {main} alone. Left out: {left_out} of what looks like {other}."
    );
    Some(Notice::new("mixed-languages", message))
}

fn overridden(label: &str, found: Language, chosen: Language) -> Notice {
    let (found, chosen) = (found.name(), chosen.name());
    let message = format!(
        "{label} looks like {found}, but was read as {chosen}, as you chose. If it is not {chosen}, the result means nothing."
    );
    Notice::new("language-overridden", message)
}

fn unsupported(label: &str, language: Option<Language>, supported: &[Language]) -> Notice {
    let name = language.map_or("a language that could not be named", |language| language.name());
    Notice::new(
        "unsupported-language",
        format!("{label} is in {name}, which is not supported. {}", supported_languages(supported)),
    )
}

pub(super) fn supported_languages(supported: &[Language]) -> String {
    let mut names: Vec<_> = supported.iter().map(Language::name).collect();
    names.sort_unstable();
    match names.as_slice() {
        [] => "This model has no language for this method.".to_owned(),
        _ => format!("This model reads {}.", listed(&names)),
    }
}
