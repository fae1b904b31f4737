//! Random oddities that nobody composed, which teach calibration that sharing one is no sign of one writer.
//!
//! They imitate no real format. Cleaning knows those, and these stand for the ones that it does not.

use fastrand::Rng;

use super::genre::log_uniform;
use crate::Keep;
use crate::text::{Prose, Source};

const MARKS: &str = "()[]{}<>**__--==++##@@&&%$//\\||~^`'\"\"::;;,,,,......!?•·§°±†→✓★😀👍´¨Ãâ€";

/// One oddity, which can be put on any text.
pub enum Debris {
    /// A pattern before or after words, at a share of the places of one kind.
    Scattered { before: Pattern, after: Pattern, place: Position, share: f32 },
    /// A pattern, some times over, at the start or the end.
    Block { pattern: Pattern, times: usize, is_first: bool },
    /// A share of some characters turned into something else.
    Swapped { from: Vec<char>, to: String, share: f32 },
    /// A share of the longer words broken, after their first letter or anywhere.
    Split { joint: &'static str, after_first: bool, share: f32 },
    /// All letters in one case.
    Recased { is_upper: bool },
    /// A third writer's words, with a share of them changed each time.
    Borrowed { words: Vec<String>, changed: f32 },
}

#[derive(Clone, Copy)]
pub enum Position {
    Word,
    SentenceStart,
    SentenceEnd,
}

pub struct Pattern(Vec<(Scrap, bool)>);

enum Scrap {
    Fixed(String),
    Number { digits: u32 },
    Name,
    OwnWord,
}

impl Debris {
    /// `lender` is a text by a third writer.
    pub fn random(lender: &str, rng: &mut Rng) -> Self {
        let lent: Vec<&str> = lender.split(' ').collect();
        let pattern = |least, most, rng: &mut Rng| Pattern::random(log_uniform(rng, least, most), &lent, rng);
        let per_cent = |least, most, rng: &mut Rng| log_uniform(rng, least, most) as f32 / 100.0;
        let none = || Pattern(Vec::new());
        match rng.usize(..23) {
            0..=2 => Self::Scattered {
                before: pattern(1, 5, rng),
                after: none(),
                place: Position::Word,
                share: per_cent(1, 13, rng),
            },
            3..=4 => Self::Scattered {
                before: pattern(1, 4, rng),
                after: pattern(1, 5, rng),
                place: Position::Word,
                share: per_cent(1, 10, rng),
            },
            5..=6 => Self::Scattered {
                before: pattern(1, 16, rng),
                after: none(),
                place: Position::SentenceStart,
                share: per_cent(15, 150, rng),
            },
            7..=8 => Self::Scattered {
                before: none(),
                after: pattern(1, 12, rng),
                place: Position::SentenceEnd,
                share: per_cent(10, 100, rng),
            },
            9..=10 => Self::Block { pattern: pattern(4, 50, rng), times: 1, is_first: rng.bool() },
            11..=12 => {
                Self::Block { pattern: pattern(4, 35, rng), times: rng.usize(2..9), is_first: rng.bool() }
            }
            13..=15 => Self::swapped(lender, rng),
            16 => Self::Split {
                joint: [" ", " ", "- ", "= "][rng.usize(..4)],
                after_first: rng.bool(),
                share: per_cent(3, 30, rng),
            },
            17 => Self::Recased { is_upper: rng.bool() },
            _ => Self::Borrowed {
                words: lent.iter().take(log_uniform(rng, 20, 300)).map(|&word| word.to_owned()).collect(),
                changed: per_cent(8, 40, rng),
            },
        }
    }

    fn swapped(lender: &str, rng: &mut Rng) -> Self {
        let characters: Vec<char> = lender.chars().collect();
        let letter = |rng: &mut Rng| rng.choice(&characters).copied().unwrap_or(' ');
        let marks = |rng: &mut Rng| (0..rng.usize(1..4)).map(|_| mark(rng)).collect::<String>();
        let one_mark = ['\'', '\'', '"', ',', '.', '-'][rng.usize(..6)];
        let (from, to, share) = match rng.usize(..7) {
            0 => (MARKS.chars().collect(), String::new(), 1.0),
            1 => (vec![one_mark], String::new(), 1.0),
            2 => (vec![one_mark], format!(" {one_mark} "), 1.0),
            3 | 4 => (vec![one_mark], marks(rng), 1.0),
            5 => (characters.iter().copied().filter(|one| !one.is_ascii()).collect(), marks(rng), 1.0),
            _ => (vec![letter(rng)], (0..rng.usize(..3)).map(|_| letter(rng)).collect(), 0.2 * rng.f32()),
        };
        Self::Swapped { from, to, share }
    }

    /// One side's texts with the debris, which is not cleaned off again.
    pub fn put_on_all(&self, texts: &[Prose], rng: &mut Rng) -> Vec<Prose> {
        let littered = if matches!(self, Self::Borrowed { .. }) { 1 } else { texts.len() };
        let put_on = |(at, text): (usize, &Prose)| {
            if at < littered {
                Prose::keeping(&self.put_on(&text.kept(), rng), &[Keep::All], Source::Questioned)
            } else {
                text.clone()
            }
        };
        texts.iter().enumerate().map(put_on).collect()
    }

    fn put_on(&self, text: &str, rng: &mut Rng) -> String {
        let words: Vec<&str> = text.split(' ').collect();
        let rewritten = |rewrite: &mut dyn FnMut(usize, &str) -> String| {
            words.iter().enumerate().map(|(at, word)| rewrite(at, word)).collect::<Vec<_>>().join(" ")
        };
        match self {
            Self::Scattered { before, after, place, share } => rewritten(&mut |at, word| {
                if !place.is_at(&words, at) || rng.f32() >= *share {
                    return word.to_owned();
                }
                let bare = word.trim_end_matches(['.', ',']);
                let (before, after) = (before.spell(&words, rng), after.spell(&words, rng));
                let space = if before.ends_with(char::is_alphanumeric) { " " } else { "" };
                [&before, space, bare, &after, &word[bare.len()..]].concat()
            }),
            Self::Block { pattern, times, is_first } => {
                let block = (0..*times).map(|_| pattern.spell(&words, rng)).collect::<Vec<_>>().join(" ");
                if *is_first { format!("{block} {text}") } else { format!("{text} {block}") }
            }
            Self::Swapped { from, to, share } => {
                text.replace(|character| from.contains(&character) && rng.f32() < *share, to)
            }
            Self::Split { joint, after_first, share } => rewritten(&mut |_, word| {
                let letters: Vec<usize> = word.char_indices().map(|(at, _)| at).collect();
                if letters.len() < 4 || rng.f32() >= *share {
                    return word.to_owned();
                }
                let cut = letters[if *after_first { 1 } else { rng.usize(1..letters.len() - 1) }];
                [&word[..cut], joint, &word[cut..]].concat()
            }),
            Self::Recased { is_upper: true } => text.to_uppercase(),
            Self::Recased { is_upper: false } => text.to_lowercase(),
            Self::Borrowed { words: lent, changed } => {
                let lent = lent.iter().take(words.len() / 2);
                let lent =
                    lent.map(|word| if rng.f32() < *changed { any(&words, rng) } else { word.as_str() });
                std::iter::once(text).chain(lent).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

impl Position {
    fn is_at(self, words: &[&str], at: usize) -> bool {
        let ends_sentence = |at: usize| words[at].ends_with(['.', '!', '?']);
        match self {
            Self::Word => true,
            Self::SentenceStart => at.checked_sub(1).is_none_or(ends_sentence),
            Self::SentenceEnd => ends_sentence(at),
        }
    }
}

impl Pattern {
    fn random(length: usize, lent: &[&str], rng: &mut Rng) -> Self {
        let wordiness = rng.f32() * (length as f32 / 5.0).min(1.0);
        let mut next_lent = lent.iter().cycle().skip(rng.usize(..lent.len()));
        let mut piece = || {
            let piece = match (rng.f32() < wordiness, rng.usize(..10)) {
                (true, 0..=3) => Scrap::Fixed(next_lent.next().copied().unwrap_or_default().to_owned()),
                (true, 4) => Scrap::Fixed(name(rng).to_uppercase()),
                (true, 5) => Scrap::Fixed(name(rng)),
                (true, 6) => Scrap::Fixed(rng.alphabetic().to_string()),
                (true, 7) => Scrap::Name,
                (true, _) => Scrap::OwnWord,
                (false, 0..=2) => Scrap::Number { digits: rng.u32(1..5) },
                (false, _) => return (Scrap::Fixed(mark(rng).to_string()), rng.usize(..4) == 0),
            };
            (piece, rng.usize(..4) > 0)
        };
        Self((0..length).map(|_| piece()).collect())
    }

    fn spell(&self, words: &[&str], rng: &mut Rng) -> String {
        let mut spelt = String::new();
        for (piece, is_spaced) in &self.0 {
            spelt += if *is_spaced { " " } else { "" };
            match piece {
                Scrap::Fixed(text) => spelt += text,
                Scrap::Number { digits } => spelt += &rng.u32(..10_u32.pow(*digits)).to_string(),
                Scrap::Name => spelt += &name(rng),
                Scrap::OwnWord => spelt += any(words, rng),
            }
        }
        spelt
    }
}

fn any<'a>(words: &[&'a str], rng: &mut Rng) -> &'a str {
    words[rng.usize(..words.len())]
}

fn mark(rng: &mut Rng) -> char {
    MARKS.chars().nth(rng.usize(..MARKS.chars().count())).unwrap_or('*')
}

fn name(rng: &mut Rng) -> String {
    std::iter::once(rng.uppercase()).chain((0..rng.usize(1..8)).map(|_| rng.lowercase())).collect()
}
