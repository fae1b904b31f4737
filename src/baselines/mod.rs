//! The classic methods that others are measured against. Each gives a score and a decision, and no ratio.
//!
//! `docs/research.md` describes them.

mod bag;
pub(crate) mod delta;
mod impostors;
pub(crate) mod profile;
pub(crate) mod robust;
mod score;

use std::cell::RefCell;
use std::hash::BuildHasher;

pub(crate) use bag::{Bag, Frequencies};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::paper::mix;
use crate::text::{Prepared, Prose};

/// Fewer reference writers give no usable spread, and too few impostors for a round.
pub(crate) const FEWEST_REFERENCES: usize = 5;
/// More add little, and each is compared with every known text.
pub(crate) const MOST_REFERENCES: usize = 300;

/// One baseline for one language. In postcard, this is a section of a model file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Baseline {
    pub formula: Formula,
    pub threshold: f64,
    /// The share of right answers in cross-validation, and the number of problems.
    pub held_out: Option<(f64, u32)>,
}

/// A baseline with its fitted settings. Models store it by position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Formula {
    Profile { n: usize, known_size: usize, questioned_size: usize },
    Robust { weights: [f64; robust::MEASURES + 1] },
    Delta { words: usize },
    Impostors { n: usize },
}

/// Bytes that are not a [`Baseline`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum BaselineError {
    #[error(transparent)]
    Unreadable(#[from] postcard::DeserializerError<postcard::UnexpectedEnd, std::convert::Infallible>),
    #[error("its settings are impossible")]
    Impossible,
}

/// A case's two sides.
pub(crate) struct CaseTexts<'a> {
    pub known: Vec<&'a Prose>,
    pub questioned: &'a Prose,
}

impl<'a> CaseTexts<'a> {
    pub fn of(prepared: &'a Prepared) -> Self {
        let known = prepared.order.iter().map(|&at| &prepared.known[at]);
        Self { known: known.filter(|text| text.words() > 0).collect(), questioned: &prepared.questioned }
    }
}

/// The latest references' table, under its formula and their digest, since a batch brings the same ones for every
/// case. It holds no text.
type Tabulated = ((Formula, u64), Option<Frequencies>);

impl Baseline {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BaselineError> {
        let baseline: Self = postcard::from_bytes(bytes)?;
        let is_possible = match baseline.formula {
            Formula::Profile { n, .. } | Formula::Impostors { n } => (1..=10).contains(&n),
            Formula::Robust { weights } => weights.iter().all(|weight| weight.abs() < 1e30),
            Formula::Delta { .. } => true,
        };
        let is_possible = is_possible && (baseline.formula.lowest()..=1.0).contains(&baseline.threshold);
        if is_possible { Ok(baseline) } else { Err(BaselineError::Impossible) }
    }

    /// A case's score. It is none if the method needs more reference writers than these.
    pub fn score(&self, texts: &CaseTexts, references: &[&Prose]) -> Option<f64> {
        thread_local! {
            static LATEST: RefCell<Option<Tabulated>> = const { RefCell::new(None) };
        }
        let digest = references.iter().fold(0, |digest, text| {
            let kept = text.tokens().iter().map(|token| token.start.into());
            kept.fold(mix(digest, FxBuildHasher.hash_one(text.text())), mix)
        });
        let key = (self.formula, digest);
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(held, _)| *held != key);
            let (_, table) = latest.get_or_insert_with(|| (key, self.formula.tabulate(references)));
            self.formula.score(texts, table.as_ref())
        })
    }
}

impl Formula {
    /// The reference writers by this formula's features, if it uses them and they are enough.
    pub fn tabulate(self, references: &[&Prose]) -> Option<Frequencies> {
        let table = |count: &dyn Fn(&[&Prose]) -> Bag, most: usize| {
            let texts: Vec<_> = references.iter().map(|&text| count(&[text])).collect();
            (texts.len() >= FEWEST_REFERENCES).then(|| Frequencies::new(&texts, most))
        };
        match self {
            Self::Profile { .. } | Self::Robust { .. } => None,
            Self::Delta { words } => table(&Bag::of_words, words),
            Self::Impostors { n } => table(&|text| Bag::of_characters(text, n), impostors::FEATURES),
        }
    }

    /// Higher for one author, and at most 1. `references` is what [`tabulate`](Self::tabulate) gave.
    pub fn score(self, texts: &CaseTexts, references: Option<&Frequencies>) -> Option<f64> {
        Some(match self {
            Self::Profile { n, known_size, questioned_size } => {
                profile::Ranking::of(texts, n).similarity(known_size, questioned_size)
            }
            Self::Robust { weights } => robust::classify(&weights, &robust::measures(texts)),
            Self::Delta { .. } => delta::similarity(texts, references?),
            Self::Impostors { n } => impostors::similarity(texts, n, references?),
        })
    }

    /// No score is below this.
    fn lowest(self) -> f64 {
        if matches!(self, Self::Delta { .. }) { -1.0 } else { 0.0 }
    }

    /// What the score measures.
    pub fn description(self) -> String {
        match self {
            Self::Profile { n, known_size, questioned_size } => format!(
                "the likeness of the commonest runs of {n} characters: {known_size} known and {questioned_size} questioned"
            ),
            Self::Robust { .. } => "a classifier's score from shared runs of 4 characters".to_owned(),
            Self::Delta { words } => {
                format!("cosine Delta over the reference writers' {words} commonest words")
            }
            Self::Impostors { n } => {
                format!("the mean inverse rank among impostors, by runs of {n} characters")
            }
        }
    }
}
