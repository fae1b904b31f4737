//! Is this prose, and in which language? The thresholds were chosen on the training corpora.

mod census;
mod guess;
mod lexicon;
mod shape;
mod tongues;
mod word_table;

use std::ops::Range;

use census::{Breakdown, Census};
use guess::{guess, named};
pub(super) use lexicon::is_common_word;
use lexicon::{LEXICON, OTHER_SCRIPT, Tongue};
use shape::{Flaw, Shape};

use super::script::Family;
use super::{ExclusionReason, Kind, Language, Notice, Prose, Supported};
use crate::figures::words;

/// The code of the notice for a text in a language that it may not be in.
pub(super) const UNSUPPORTED: &str = "unsupported-language";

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
pub fn screen<'a>(
    prose: &mut Prose,
    label: &str,
    supported: impl Into<Supported<'a>>,
    chosen: Option<Language>,
) -> Result<Screened, Notice> {
    screen_as(prose, label, Wishes { supported: supported.into(), chosen, preferred: None })
}

/// The languages that a text may be read in.
#[derive(Clone, Copy)]
pub(super) struct Wishes<'a> {
    pub supported: Supported<'a>,
    /// It overrides detection.
    pub chosen: Option<Language>,
    /// It is taken if a sizeable part of the text is in it, or if detection is in doubt.
    pub preferred: Option<Language>,
}

pub(super) fn screen_as(prose: &mut Prose, label: &str, wishes: Wishes) -> Result<Screened, Notice> {
    if prose.tokens().len() < FEWEST_TOKENS {
        return Ok(Screened::default());
    }
    let Wishes { supported, chosen, preferred } = wishes;
    let reading = wanted_reading(prose, wishes);
    let found = identify(prose, &reading, chosen, preferred)
        .map_err(|flaw| Notice::new("not-prose", format!("{label} {}", flaw.explanation())))?;
    let unsupported = |message| Err(Notice::new(UNSUPPORTED, message));
    // No choice makes Russian letters English.
    if let Some(chosen) = chosen.filter(|&chosen| lacks_letters_of(prose, chosen)) {
        let (found, chosen) = (found.name(), chosen.name());
        return unsupported(format!(
            "{label} is in {found}, and can't be read as {chosen}, which has other letters."
        ));
    }
    let language = chosen.or(found.language());
    let Some(language) = language.filter(|&language| supported.contains(language)) else {
        let (name, advice) =
            (chosen.map_or(found.name(), |chosen| chosen.name()), supported.advice(language));
        return unsupported(format!("{label} is in {name}, which is not supported. {advice}"));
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

/// A mixed text is read in its lesser language if that is the one wanted, or the only one supported.
fn wanted_reading(prose: &Prose, Wishes { supported, chosen, preferred }: Wishes) -> Breakdown {
    let census = Census::of(prose);
    let main = census.main_reading();
    let language_of = |tongue| named(prose, tongue, preferred).language();
    let fallback = || {
        let lesser = main.foreign_tongue?;
        language_of(main.tongue).is_none_or(|main| !supported.contains(main)).then(|| language_of(lesser))?
    };
    let wanted = chosen.or(preferred).or_else(fallback).filter(|&language| supported.contains(language));
    let tongue = wanted.and_then(|language| match LEXICON.index_of(language) {
        Some(index) => Some(LEXICON.tongues[index]),
        None => {
            Some(Tongue::OtherScript).filter(|&other| main.tongue != other && language_of(other) == wanted)
        }
    });
    let lesser = tongue.filter(|&tongue| tongue != main.tongue).and_then(|tongue| census.reading(tongue));
    lesser.filter(Breakdown::is_sizeable_part).unwrap_or(main)
}

/// Whether under a quarter of a text's words are in the letters of a built-in language.
fn lacks_letters_of(prose: &Prose, language: Language) -> bool {
    let Some(family) = lexicon::family(language) else { return false };
    let words = prose.tokens().iter().filter(|token| token.kind == Kind::Word);
    words.filter(|word| Family::of(&prose.text()[word.range()]) == family).nth(prose.words() / 4).is_none()
}

/// The language that most of a text is in.
pub(super) fn main_language(prose: &Prose) -> Option<Language> {
    named(prose, Census::of(prose).main_reading().tongue, None).language()
}

/// Whether a text that is too short to screen is plainly not in this language.
pub(super) fn is_foreign(prose: &Prose, language: Language) -> bool {
    let index = || LEXICON.index_of(language).or(lexicon::family(language).map(|_| OTHER_SCRIPT));
    prose.tokens().len() < FEWEST_TOKENS && index().is_some_and(|index| Census::of(prose).is_against(index))
}

/// The language that a text looks like, whether or not a model has it.
pub(crate) fn detect(prose: &Prose) -> Option<Language> {
    let reading = Census::of(prose).main_reading();
    identify(prose, &reading, None, None).ok()?.language().filter(|_| prose.tokens().len() >= FEWEST_TOKENS)
}

impl Breakdown {
    fn is_sizeable_part(&self) -> bool {
        !self.foreign.is_empty() && self.main_share > 0.15 && self.listed_share >= SURE_SHARE
    }
}

/// What a text is written in, if it is prose.
fn identify(
    prose: &Prose,
    reading: &Breakdown,
    chosen: Option<Language>,
    preferred: Option<Language>,
) -> Result<Tongue, Flaw> {
    let has_sentences = reading.listed_share >= SURE_SHARE;
    match (reading.tongue, Shape::of(prose).flaw(has_sentences)) {
        (Tongue::Filler, _) if has_sentences => return Err(Flaw::Filler),
        // Scripts without spaces have few words for their marks.
        (Tongue::OtherScript, None | Some(Flaw::Symbols)) => {
            return Ok(named(prose, reading.tongue, preferred));
        }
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
    let is_unlisted = |language: &Language| LEXICON.index_of(*language).is_none();
    match guess {
        Some((guess, true)) if is_unlisted(&guess) => Ok(Tongue::Neighbour(guess)),
        _ if reading.listed_share >= least_share && reading.tongue == Tongue::Filler => Err(Flaw::Filler),
        _ if reading.listed_share >= least_share => Ok(reading.tongue),
        // The user may choose a language that nothing here can detect.
        _ => {
            let doubtful = preferred.filter(|&preferred| guess.is_some_and(|(guess, _)| guess == preferred));
            chosen.or(doubtful).filter(is_unlisted).map(Tongue::Neighbour).ok_or(Flaw::NoSentences)
        }
    }
}

fn leave_out_foreign(
    prose: &mut Prose,
    reading: &Breakdown,
    label: &str,
    language: Language,
) -> Option<Notice> {
    let other = named(prose, reading.foreign_tongue?, None).name();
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
