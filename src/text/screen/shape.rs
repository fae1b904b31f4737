//! Tells prose from code, tables and noise, in any language.

use crate::text::ExclusionReason::Damage;
use crate::text::scan::picked;
use crate::text::{Gap, Kind, Prose};

/// Why a text is not prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Code,
    Numbers,
    Symbols,
    Repetition,
    Garbled,
    Filler,
    NoSentences,
}

impl Flaw {
    /// What is wrong and what would help, to follow the text's name.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Code => {
                "looks like source code or markup, not prose. Keep only the sentences that the writer wrote."
            }
            Self::Numbers => {
                "is mostly numbers, like a table, not prose. Keep only the sentences that the writer wrote."
            }
            Self::Symbols => "is mostly symbols, not prose. Keep only the sentences that the writer wrote.",
            Self::Repetition => {
                "repeats the same few words, so it shows no style. Use a text in ordinary sentences."
            }
            Self::Garbled => {
                "has garbled characters, as when a file is read in the wrong encoding. Copy it again from the original, or save that as UTF-8."
            }
            Self::Filler => {
                "is filler text (lorem ipsum), not anyone's writing. Replace it with the real text."
            }
            Self::NoSentences => {
                "does not read as sentences in any language: it may be a list, or random letters. Use a text in ordinary sentences, or choose its language if that is a rare one."
            }
        }
    }
}

/// What a text has besides words, each as a number for each word.
#[derive(Debug)]
pub(super) struct Shape {
    numbers: f64,
    marks: f64,
    code_marks: f64,
    garbled: f64,
    is_varied: bool,
}

impl Shape {
    pub fn of(prose: &Prose) -> Self {
        let (tokens, text) = (prose.tokens(), prose.text());
        let (mut numbers, mut marks, mut code_marks, mut garbled) = (0, 0, 0, 0);
        let mut lost = 0;
        for index in
            picked(tokens.iter().enumerate(), |(index, token)| (index as u32, token.kind != Kind::Word))
        {
            let (index, token) = (index as usize, &tokens[index as usize]);
            let previous = tokens[..index].last().filter(|_| token.gap == Gap::None);
            if token.kind == Kind::Number {
                numbers += 1;
            } else if previous.is_none_or(|previous| previous.hash != token.hash) {
                // A rule of dashes or a row of exclamation marks counts once.
                marks += 1;
                let joins_words = previous.is_some_and(|previous| previous.kind == Kind::Word)
                    && tokens.get(index + 1).is_some_and(|next| next.gap == Gap::None);
                let mark = &text[token.range()];
                // Chinese, Japanese and Korean put no space before a bracket.
                let is_call = joins_words && text.as_bytes()[token.start as usize - 1].is_ascii();
                code_marks += usize::from(is_code_mark(mark, is_call));
                // A lossy encoding puts a question mark for each letter that it lacks.
                let is_in_word = joins_words && text[token.end as usize..].starts_with(char::is_lowercase);
                lost += i32::from(is_in_word && mark == "?") - i32::from(is_in_word && mark == ".");
                garbled += usize::from(is_garbled(mark, &text[..token.start as usize]));
            }
        }
        let words = tokens.iter().filter(|token| token.kind == Kind::Word).map(|word| word.hash);
        let rate = |count: usize| count as f64 / prose.words().max(1) as f64;
        Self {
            numbers: rate(numbers),
            marks: rate(marks),
            code_marks: rate(code_marks),
            garbled: Some(garbled + lost.max(0) as usize)
                .filter(|&count| count > 2 && !prose.keeps(Damage))
                .map_or(0.0, rate),
            is_varied: has_distinct(words, (prose.words() / 4).min(20)),
        }
    }

    /// Technical writers mix code and figures into real sentences, so those count for less in a text
    /// that has the function words of prose.
    pub fn flaw(&self, has_sentences: bool) -> Option<Flaw> {
        let allowance = if has_sentences { 2.0 } else { 1.0 };
        [
            (self.garbled > 0.015, Flaw::Garbled),
            (self.numbers > 0.4 * allowance && self.numbers > self.code_marks, Flaw::Numbers),
            (self.code_marks > 0.075 * allowance && self.marks > 0.45 || self.code_marks > 0.4, Flaw::Code),
            (self.marks > 1.5 * allowance, Flaw::Symbols),
            (!self.is_varied, Flaw::Repetition),
        ]
        .into_iter()
        .find_map(|(found, flaw)| found.then_some(flaw))
    }
}

fn is_code_mark(mark: &str, is_call: bool) -> bool {
    matches!(
        mark.as_bytes(),
        [b'{' | b'}' | b'[' | b']' | b'=' | b'<' | b'>' | b'_' | b'\\' | b'|' | b'$' | b'#' | b';']
    ) || is_call && mark == "("
}

/// UTF-8 read as Windows-1252 turns each accented letter into Ã, Å, Î or Ï and a symbol.
fn is_garbled(mark: &str, before: &str) -> bool {
    !mark.is_ascii() && (mark == "\u{fffd}" || before.ends_with(['Ã', 'Å', 'Ä', 'Î', 'Ï', 'Ð']))
}

/// Whether there are at least `wanted` different hashes, which should be few.
pub(super) fn has_distinct(mut hashes: impl Iterator<Item = u32>, wanted: usize) -> bool {
    let mut seen = Vec::with_capacity(wanted);
    wanted == 0
        || hashes.any(|hash| {
            if !seen.contains(&hash) {
                seen.push(hash);
            }
            seen.len() == wanted
        })
}
