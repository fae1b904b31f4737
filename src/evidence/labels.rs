//! Puts a feature into lay words. Models hold only hashes, so the words come from the feature's uses.

use std::ops::Range;

use crate::style::view::{CLAUSE_SIZES, ending};
use crate::style::{Judge, View};
use crate::text::{Casing, Gap, Kind, Prose, Token};

/// A longer string of bytes is no word to show as an example.
const LONGEST_WORD: usize = 60;

/// A feature in lay words.
pub(super) struct Label {
    pub text: String,
    /// Whether it is a content word, or mostly part of one.
    pub is_topical: bool,
}

/// A feature's label, or none if no reader would take it for a habit.
pub(super) fn label<'a>(
    judge: &Judge,
    view: View,
    mut uses: impl Iterator<Item = (&'a Prose, Range<usize>)> + Clone,
) -> Option<Label> {
    let (prose, bytes) = uses.clone().next()?;
    let is_content = |token: &Token| token.kind == Kind::Word && !judge.is_function_word(token);
    if view == View::Characters {
        let letters = letters(&prose.text()[bytes])?;
        let (word, spelling, is_usual) = commonest_word(uses)?;
        return Some(Label {
            text: format!("{letters}, like “{spelling}”"),
            is_topical: is_usual && is_content(word),
        });
    }
    let tokens = covered(prose, &bytes);
    if view == View::Clauses && tokens.iter().any(|token| token.kind != Kind::Mark) {
        return clause(prose, tokens).map(|text| Label { text, is_topical: false });
    }
    // A word that always has a capital, like a name or "I", is shown with it.
    let keeps_case = view == View::Endings
        || uses.all(|(other, bytes)| {
            covered(other, &bytes).iter().map(|token| token.case).eq(tokens.iter().map(|token| token.case))
        });
    let piece = |token: &Token| {
        Piece::of(token, &prose.text()[token.range()], view, judge.is_function_word(token), keeps_case)
    };
    let pieces: Vec<_> = tokens.iter().map(piece).collect();
    let spacing = (view == View::Shape).then(|| spaced(&pieces, tokens)).flatten();
    // A pattern of several unnamed words is no habit that a reader could look for.
    let unnamed = pieces.iter().filter(|piece| matches!(piece, Piece::Any(_))).count();
    if unnamed > 1 && (spacing.is_none() || pieces.len() > 2) {
        return None;
    }
    let is_topical = view == View::Words && tokens.iter().any(is_content);
    Some(Label { text: spacing.unwrap_or_else(|| phrase(pieces)), is_topical })
}

/// The tokens that these bytes touch.
pub(super) fn covered<'a>(prose: &'a Prose, bytes: &Range<usize>) -> &'a [Token] {
    let tokens = &prose.tokens()[prose.tokens().partition_point(|token| token.end as usize <= bytes.start)..];
    &tokens[..tokens.partition_point(|token| (token.start as usize) < bytes.end)]
}

/// The word that the most uses fall in, its spelling, and whether that is most of them.
fn commonest_word<'a>(
    uses: impl Iterator<Item = (&'a Prose, Range<usize>)>,
) -> Option<(&'a Token, &'a str, bool)> {
    let word = |(prose, bytes): (&'a Prose, _)| {
        covered(prose, &bytes).first().map(|word| (word, &prose.text()[word.range()]))
    };
    let mut words: Vec<_> =
        uses.filter_map(word).filter(|(_, spelling)| spelling.len() <= LONGEST_WORD).collect();
    words.sort_by_key(|(word, _)| word.hash);
    let commonest = words.chunk_by(|one, next| one.0.hash == next.0.hash).max_by_key(|run| run.len())?;
    Some((commonest[0].0, commonest[0].1, commonest.len() * 2 > words.len()))
}

/// Characters are a habit only within one word.
fn letters(characters: &str) -> Option<String> {
    let letters = characters.trim_matches(' ');
    let is_in_word = letters.chars().all(|letter| letter.is_alphabetic() || letter == '\'');
    let place = match (characters.starts_with(' '), characters.ends_with(' ')) {
        // The view of words has it too.
        (true, true) => return None,
        (true, false) => "starting with",
        (false, true) => "ending in",
        (false, false) => "containing",
    };
    (is_in_word && letters.contains(char::is_alphabetic)).then(|| format!("words {place} “{letters}”"))
}

/// One stretch of words, with the marks around it. Longer patterns are too hard to picture.
fn clause(prose: &Prose, tokens: &[Token]) -> Option<String> {
    let parts: Vec<_> =
        tokens.chunk_by(|one, next| one.kind != Kind::Mark && next.kind != Kind::Mark).collect();
    let mark =
        |part: &[Token]| (part[0].kind == Kind::Mark).then(|| mark_name(&prose.text()[part[0].range()]));
    let place = match parts.iter().map(|part| mark(part)).collect::<Vec<_>>().as_slice() {
        [None] => "between punctuation marks".to_owned(),
        [None, Some(next)] => format!("before {next}"),
        [Some(previous), None] => format!("after {previous}"),
        [Some(previous), None, Some(next)] => format!("between {previous} and {next}"),
        _ => return None,
    };
    let words = parts.iter().find(|part| mark(part).is_none())?.len();
    let least = CLAUSE_SIZES.into_iter().rfind(|&least| least <= words).unwrap_or(1);
    let length = match CLAUSE_SIZES.into_iter().find(|&next| next > words) {
        Some(next) if next == least + 1 => format!("just {}", crate::text::words(least)),
        Some(next) => format!("{least} to {} words", next - 1),
        None => format!("{least} or more words"),
    };
    Some(format!("{length} {place}"))
}

/// What a view sees of one token.
#[derive(Clone, PartialEq, Eq)]
enum Piece {
    Words(String),
    Mark(String),
    /// Any word or number of a kind, like "capitalised word".
    Any(String),
}

impl Piece {
    fn of(token: &Token, spelling: &str, view: View, is_function_word: bool, keeps_case: bool) -> Self {
        let any_word = match token.case {
            Casing::Lower => "word",
            Casing::Title => "capitalised word",
            Casing::Upper => "word in capitals",
            Casing::Mixed => "word in mixed case",
            Casing::Han => "Chinese character",
            Casing::Hiragana => "hiragana",
            Casing::Katakana => "word in katakana",
            Casing::Cluster => "letter",
            Casing::Ending => "word ending",
        };
        match token.kind {
            Kind::Mark => Self::Mark(mark_name(spelling)),
            Kind::Number => Self::Any(format!("{}-digit number", spelling.len())),
            Kind::Word if view == View::Shape && token.case == Casing::Lower => {
                Self::Any("lower-case word".to_owned())
            }
            Kind::Word if view == View::Shape => Self::Any(any_word.to_owned()),
            Kind::Word if view == View::Words || is_function_word => {
                Self::Words(if keeps_case { spelling.to_owned() } else { spelling.to_lowercase() })
            }
            Kind::Word if view == View::Endings => Self::Any(match ending(spelling) {
                "" => format!("short {any_word}"),
                ending => format!("{any_word} ending in “{ending}”"),
            }),
            Kind::Word if token.case == Casing::Lower => Self::Any("content word".to_owned()),
            Kind::Word => Self::Any(any_word.to_owned()),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Words(words) => format!("“{words}”"),
            Self::Mark(name) | Self::Any(name) => name.clone(),
        }
    }
}

/// Names unusual spacing, if the tokens have any.
fn spaced(pieces: &[Piece], tokens: &[Token]) -> Option<String> {
    const CLINGING: [&str; 7] =
        ["comma", "full stop", "question mark", "exclamation mark", "colon", "semicolon", "closing bracket"];
    let clings = |piece: &Piece| matches!(piece, Piece::Mark(name) if CLINGING.contains(&name.as_str()));
    let spacing = tokens.iter().enumerate().find_map(|(index, token)| match token.gap {
        Gap::None if index > 0 && token.kind == Kind::Word && clings(&pieces[index - 1]) => {
            Some(format!("no space after {}", pieces[index - 1].name()))
        }
        Gap::Space if clings(&pieces[index]) => Some(format!("space before {}", pieces[index].name())),
        _ => None,
    });
    match (spacing, pieces, tokens[0].gap) {
        (Some(spacing), [_] | [_, _], _) => Some(spacing),
        (Some(spacing), ..) => Some(format!("{} (with {spacing})", phrase(pieces.to_vec()))),
        (None, [only], Gap::None) if !clings(only) => {
            Some(format!("{} with no space before it", only.name()))
        }
        (None, [Piece::Mark(name)], Gap::Space) => Some(format!("{name} after a space")),
        _ => None,
    }
}

fn phrase(mut pieces: Vec<Piece>) -> String {
    pieces.dedup_by(|next, kept| match (next, kept) {
        (Piece::Words(next), Piece::Words(kept)) => {
            *kept = format!("{kept} {next}");
            true
        }
        _ => false,
    });
    match pieces.as_slice() {
        [Piece::Mark(mark), Piece::Words(words)] if mark == "full stop" => {
            format!("“{words}” after a full stop")
        }
        [Piece::Mark(mark), next @ (Piece::Words(_) | Piece::Any(_))] => {
            format!("{mark} before {}", next.name())
        }
        [first @ (Piece::Words(_) | Piece::Any(_)), Piece::Mark(mark)] => {
            format!("{mark} after {}", first.name())
        }
        _ => {
            let name = |run: &[Piece]| match (run.len(), run[0].name()) {
                (1, name) => name,
                (3, name) if name == "full stop" => "three dots".to_owned(),
                (2, name) => format!("{name} twice"),
                (count, name) => format!("{name} {count} times"),
            };
            pieces.chunk_by(Piece::eq).map(name).collect::<Vec<_>>().join(", then ")
        }
    }
}

fn mark_name(mark: &str) -> String {
    let name = match mark {
        "," => "comma",
        "." => "full stop",
        "?" => "question mark",
        "!" => "exclamation mark",
        ":" => "colon",
        ";" => "semicolon",
        "\"" => "quotation mark",
        "'" => "apostrophe or single quote",
        "(" => "opening bracket",
        ")" => "closing bracket",
        "-" => "dash or hyphen",
        "—" => "long dash",
        "/" => "slash",
        "*" => "asterisk",
        "&" => "ampersand",
        "%" => "per cent sign",
        "_" => "underscore",
        _ => return format!("the sign {mark}"),
    };
    name.to_owned()
}
