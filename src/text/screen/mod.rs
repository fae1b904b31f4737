//! Is this prose, and in which language? The thresholds were chosen on the training corpora.

mod census;
mod lexicon;
mod shape;

use std::ops::Range;

use census::{Census, Reading};
use lexicon::Tongue;
pub(super) use lexicon::is_common_word;
use shape::{Flaw, Shape};

use super::notice::{listed, words};
use super::{ExclusionReason, Kind, Language, Notice, Prose, Token, function_words};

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
    screen_as(prose, label, Wishes { supported, chosen, preferred: None })
}

/// The languages that a text may be read in.
#[derive(Clone, Copy)]
pub(super) struct Wishes<'a> {
    pub supported: &'a [Language],
    /// It overrides detection.
    pub chosen: Option<Language>,
    /// It is taken if a sizeable part of the text is in it.
    pub preferred: Option<Language>,
}

pub(super) fn screen_as(prose: &mut Prose, label: &str, wishes: Wishes) -> Result<Screened, Notice> {
    let Wishes { supported, chosen, preferred } = wishes;
    let census = Census::of(prose);
    let main = census.main_reading();
    // A mixed text is read in its lesser language if that is the one wanted, or the only one supported.
    let is_supported = |language: &Language| supported.contains(language);
    let fallback = main
        .foreign_tongue
        .and_then(Tongue::language)
        .filter(|_| !main.tongue.language().iter().any(is_supported));
    let lesser = chosen
        .or(preferred)
        .or(fallback)
        .filter(|language| is_supported(language) && main.tongue.language() != Some(*language));
    let lesser = lesser.and_then(|language| census.reading(Tongue::Full(language)));
    let is_script_supported = || {
        main.tongue == Tongue::OtherScript
            && chosen.is_none()
            && preferred.is_none()
            && name_script(prose).language().iter().any(is_supported)
    };
    let reading = lesser.filter(|lesser| lesser.is_sizeable_part() && !is_script_supported()).unwrap_or(main);
    if prose.tokens().len() < FEWEST_TOKENS && reading.tongue != Tongue::OtherScript {
        return Ok(Screened::default());
    }
    let found = identify(prose, &reading, chosen)
        .map_err(|flaw| Notice::new("not-prose", format!("{label} {}", flaw.explanation())))?;
    // No choice makes Russian letters English.
    let chosen =
        chosen.filter(|&chosen| reading.tongue != Tongue::OtherScript || function_words(chosen).is_none());
    let Some(language) = chosen.or(found.language()).filter(|language| supported.contains(language)) else {
        let name = chosen.map_or(found.name(), |chosen| chosen.name());
        let message =
            format!("{label} is in {name}, which is not supported. {}", supported_languages(supported));
        return Err(Notice::new("unsupported-language", message));
    };
    let is_found = found.language() == Some(language);
    let reading =
        Some(reading).filter(|reading| is_found && [found, Tongue::OtherScript].contains(&reading.tongue));
    let notice = match reading {
        Some(reading) => leave_out_foreign(prose, &reading, label, language),
        None => found
            .language()
            .filter(|&found| found != language)
            .map(|found| overridden(label, found, language)),
    };
    Ok(Screened { language: Some(language), notices: notice.into_iter().collect() })
}

/// The listed language that most of a text is in.
pub(super) fn main_language(prose: &Prose) -> Option<Language> {
    Census::of(prose).main_reading().tongue.language()
}

/// Whether a text that is too short to screen is plainly not in this language.
pub(super) fn is_foreign(prose: &Prose, language: Language) -> bool {
    prose.tokens().len() < FEWEST_TOKENS && Census::of(prose).is_against(Tongue::Full(language))
}

/// The language that a text looks like, whether or not a model has it.
pub(crate) fn detect(prose: &Prose) -> Option<Language> {
    let reading = Census::of(prose).main_reading();
    identify(prose, &reading, None).ok()?.language().filter(|_| prose.tokens().len() >= FEWEST_TOKENS)
}

impl Reading {
    fn is_sizeable_part(&self) -> bool {
        !self.foreign.is_empty() && self.main_share > 0.15 && self.listed_share >= SURE_SHARE
    }
}

/// What a text is written in, if it is prose.
fn identify(prose: &Prose, reading: &Reading, chosen: Option<Language>) -> Result<Tongue, Flaw> {
    let has_sentences = reading.listed_share >= SURE_SHARE;
    match (reading.tongue, Shape::of(prose).flaw(has_sentences)) {
        (Tongue::Filler, _) if has_sentences => return Err(Flaw::Filler),
        // Scripts without spaces have few words for their marks.
        (Tongue::OtherScript, None | Some(Flaw::Symbols)) => return Ok(name_script(prose)),
        (_, Some(flaw)) => return Err(flaw),
        _ if has_sentences => return Ok(reading.tongue),
        _ => {}
    }
    let guess = guess(prose, |word| word.kind == Kind::Word);
    let agrees = guess.is_some_and(|(guess, _)| Some(guess) == reading.tongue.language());
    let least_share = match reading.tongue {
        Tongue::Full(_) if agrees => LEAST_SHARE,
        Tongue::Full(_) => (LEAST_SHARE + SURE_SHARE) / 2.0,
        // The other lists are short, so their shares are low.
        _ if agrees => LEAST_SHARE / 2.0,
        _ => LEAST_SHARE,
    };
    match guess {
        Some((guess, true)) if !lexicon::lists(guess) => Ok(Tongue::Neighbour(guess)),
        _ if reading.listed_share >= least_share && reading.tongue == Tongue::Filler => Err(Flaw::Filler),
        _ if reading.listed_share >= least_share => Ok(reading.tongue),
        // A language that the user trained may be one that nothing here can detect.
        _ => chosen.filter(|&chosen| !lexicon::lists(chosen)).map(Tongue::Neighbour).ok_or(Flaw::NoSentences),
    }
}

/// The language of a text's words that are in neither Latin nor Greek letters.
fn name_script(prose: &Prose) -> Tongue {
    let guess = guess(prose, |word| word.kind == Kind::Word && lexicon::is_other_script(word, prose.text()));
    guess.map_or(Tongue::OtherScript, |(language, _)| Tongue::Neighbour(language))
}

/// A character model's guess from a sample of a text's words, and whether it is sure.
fn guess(prose: &Prose, is_wanted: impl Fn(&Token) -> bool) -> Option<(Language, bool)> {
    const SAMPLE_WORDS: usize = 150;
    const WORD_LETTERS: usize = 30;
    let words = || prose.tokens().iter().filter(|word| is_wanted(word));
    let spell = |word: &Token| prose.text()[word.range()].chars().take(WORD_LETTERS).chain([' ']);
    let sample: String = words().step_by(words().count() / SAMPLE_WORDS + 1).flat_map(spell).collect();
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
        Tongue::OtherScript => name_script(prose).name(),
        other => other.name(),
    };
    let tokens = prose.tokens();
    let bytes =
        |passage: &Range<usize>| tokens[passage.start].start as usize..tokens[passage.end - 1].end as usize;
    let passages: Vec<_> = reading.foreign.iter().map(bytes).collect();
    let (main, left_out) = (language.name(), words(prose.exclude(passages, ExclusionReason::OtherLanguage)));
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

pub(super) fn supported_languages(supported: &[Language]) -> String {
    let mut names: Vec<_> = supported.iter().map(Language::name).collect();
    names.sort_unstable();
    match names.as_slice() {
        [] => "This model has no language for this method.".to_owned(),
        _ => format!("This model reads {}.", listed(&names)),
    }
}
