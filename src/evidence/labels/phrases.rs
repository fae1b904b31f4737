//! Puts a run of tokens into words.

use unicode_properties::UnicodeEmoji;

use crate::style::View;
use crate::style::view::CLAUSE_SIZES;
use crate::text::{Casing, Gap, Kind, Prose, Token, words_among};

/// One stretch of words, with the marks around it. Longer patterns are too hard to picture.
pub(super) fn clause(prose: &Prose, tokens: &[Token]) -> Option<String> {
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
    let words = parts.iter().find(|part| mark(part).is_none()).map(|part| words_among(part))?;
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
pub(super) enum Piece {
    /// With the space before them, if there is one.
    Words(String),
    Mark(String),
    /// Any word or number of a kind, like "capitalised word".
    Any(String),
}

impl Piece {
    /// None for a word of which the view sees only a fragment, or nothing that a reader could look for.
    pub fn of(
        token: &Token,
        spelling: &str,
        view: View,
        is_function_word: bool,
        keeps_case: bool,
    ) -> Option<Self> {
        let any_word = match token.case {
            Casing::Lower if spelling.contains(char::is_lowercase) => "lower-case word",
            Casing::Title => "capitalised word",
            Casing::Upper => "word in capitals",
            Casing::Mixed => "word in mixed case",
            Casing::Katakana => "word in katakana",
            Casing::Lower | Casing::Han | Casing::Hiragana | Casing::Cluster | Casing::Ending => "word",
        };
        Some(match token.kind {
            Kind::Mark => Self::Mark(mark_name(spelling)),
            Kind::Number => Self::Any(format!("{}-digit number", spelling.chars().count())),
            Kind::Word if view == View::Shape && any_word == "word" && token.case != Casing::Lower => {
                return None;
            }
            Kind::Word if view == View::Shape => Self::Any(any_word.to_owned()),
            Kind::Word if view == View::Words || is_function_word => {
                let space = if token.gap == Gap::None { "" } else { " " };
                let word = if keeps_case { spelling.to_owned() } else { spelling.to_lowercase() };
                Self::Words(format!("{space}{word}"))
            }
            Kind::Word => return None,
        })
    }

    fn name(&self) -> String {
        match self {
            Self::Words(words) => format!("“{}”", words.trim_start()),
            Self::Mark(name) | Self::Any(name) => name.clone(),
        }
    }
}

/// Names unusual spacing, if the tokens have any.
pub(super) fn spaced(pieces: &[Piece], tokens: &[Token]) -> Option<String> {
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

pub(super) fn phrase(mut pieces: Vec<Piece>) -> String {
    pieces.dedup_by(|next, kept| match (next, kept) {
        (Piece::Words(next), Piece::Words(kept)) => {
            *kept = format!("{kept}{next}");
            true
        }
        _ => false,
    });
    match pieces.as_slice() {
        [Piece::Mark(mark), words @ Piece::Words(_)] if mark == "full stop" => {
            format!("{} after a full stop", words.name())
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
        "," | "，" | "、" | "،" => "comma",
        "." | "。" | "۔" | "।" => "full stop",
        "?" | "？" | "؟" => "question mark",
        "!" | "！" => "exclamation mark",
        ":" | "：" => "colon",
        ";" | "；" | "؛" => "semicolon",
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
        _ if mark.starts_with(|sign: char| sign > '\u{2600}' && sign.is_emoji_char()) => {
            return format!("emoji “{mark}”");
        }
        _ => return format!("the sign “{mark}”"),
    };
    name.to_owned()
}
