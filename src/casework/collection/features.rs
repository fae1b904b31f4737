//! Texts by their commonest features, each under its own name.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::distances::MOST_MEASURED;
use super::{Collection, Distances, Specimen};
use crate::Verifier;
use crate::baselines::delta::{Norms, cosine};
use crate::baselines::{Bag, Frequencies};
use crate::casework::{CaseworkError, Progress, export, sample};
use crate::text::{Gap, Kind, Prose, Token, limits, runs};

const LONGEST: usize = 10;
const MOST_CELLS: usize = 20_000_000;
/// The language is told from so many texts.
const VOTERS: usize = 25;

/// What a text is counted in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "train", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum FeatureUnit {
    /// Words, without numbers or punctuation.
    #[default]
    Words,
    /// Punctuation marks and symbols.
    Marks,
    /// Characters, with ␣ for a space.
    Characters,
}

/// Which features a table has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "train", derive(clap::Args))]
#[serde(default)]
pub struct FeatureChoice {
    /// What is counted, in lower case.
    #[cfg_attr(feature = "train", arg(long, value_enum, default_value_t))]
    pub unit: FeatureUnit,
    /// How many units in a row make a feature, from 1 to 10.
    #[cfg_attr(feature = "train", arg(long, value_name = "N", default_value_t = Self::default().ngram))]
    pub ngram: usize,
    /// How many of the commonest features are kept.
    #[cfg_attr(feature = "train", arg(long, value_name = "N", default_value_t = Self::default().top))]
    pub top: usize,
}

impl Default for FeatureChoice {
    fn default() -> Self {
        Self { unit: FeatureUnit::Words, ngram: 1, top: 300 }
    }
}

/// Texts by features.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FeatureTable {
    /// The features, commonest first.
    pub features: Vec<String>,
    /// One for each text, in the order given.
    pub rows: Vec<FeatureRow>,
}

/// One text's features.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct FeatureRow {
    /// The text's name.
    pub name: String,
    /// Its author, where one was given.
    pub author: Option<String>,
    /// The words of its own prose.
    pub words: usize,
    /// Each feature's uses, in percent of all the text's features of that kind.
    pub percents: Vec<f64>,
}

/// Counts the features of each text's own prose. Topic-blind, a `*` stands for each content word.
///
/// # Errors
/// The texts or the choice are past a limit, or the language or the model can't be used.
pub fn count_features(
    verifier: &Verifier,
    collection: &Collection,
    choice: FeatureChoice,
    progress: &mut dyn FnMut(Progress),
) -> Result<FeatureTable, CaseworkError> {
    let specimens = collection.specimens();
    for (name, value, most) in
        [("ngram", choice.ngram, LONGEST), ("top", choice.top, MOST_CELLS / specimens.len().max(1))]
    {
        if !(1..=most).contains(&value) {
            return Err(CaseworkError::OutOfRange { name, most });
        }
    }
    let read = |specimen: &Specimen| match specimen.text() {
        text if text.len() <= limits::TEXT_BYTES => Ok(Prose::new(&text)),
        text => {
            Err(CaseworkError::TooLarge { what: "A text has", bytes: text.len(), limit: limits::TEXT_BYTES })
        }
    };
    let mut judge = None;
    if collection.topic_blind {
        let voters: Vec<Prose> = specimens.iter().take(VOTERS).map(read).collect::<Result<_, _>>()?;
        let expected = sample::language(collection.language.as_deref(), voters.iter())?;
        let expected = expected.ok_or(CaseworkError::UnknownLanguage)?;
        judge = Some(verifier.judge(expected.language, true)?);
    }
    let is_hidden =
        |token: &Token| token.kind == Kind::Word && judge.is_some_and(|it| !it.is_function_word(token));

    let (mut numbers, mut counts, mut rows) = (FxHashMap::default(), Vec::new(), Vec::new());
    for specimen in &specimens {
        progress(Progress { done: rows.len(), total: specimens.len() });
        let prose = read(specimen)?;
        counts.push(count(&prose, choice, &is_hidden, &mut numbers));
        let (name, author) = (specimen.name().to_owned(), specimen.author().map(str::to_owned));
        rows.push(FeatureRow { name, author, words: prose.words(), percents: Vec::new() });
    }
    let table = Frequencies::new(&counts, choice.top);
    for (row, shares) in rows.iter_mut().zip(table.rows) {
        row.percents = shares.into_iter().map(|share| 100.0 * share).collect();
    }
    let mut names = vec![""; numbers.len()];
    numbers.iter().for_each(|(name, &number)| names[number as usize] = name);
    Ok(FeatureTable {
        features: table.features.iter().map(|&number| names[number as usize].to_owned()).collect(),
        rows,
    })
}

/// Features are numbered as they are first met. None reaches across a passage that was left out.
fn count(
    prose: &Prose,
    FeatureChoice { unit, ngram, .. }: FeatureChoice,
    is_hidden: &dyn Fn(&Token) -> bool,
    numbers: &mut FxHashMap<String, u64>,
) -> Bag {
    let mut features = Vec::new();
    for run in runs(prose.tokens()) {
        // The run's units, spelt out, and where each starts.
        let (mut spelt, mut starts) = (String::new(), Vec::new());
        for token in run {
            let written =
                if is_hidden(token) { "*".to_owned() } else { prose.text()[token.range()].to_lowercase() };
            match (unit, token.kind) {
                (FeatureUnit::Words, Kind::Word) | (FeatureUnit::Marks, Kind::Mark) => {
                    starts.push(spelt.len());
                    spelt.extend([&written, " "]);
                }
                (FeatureUnit::Characters, _) => {
                    for letter in (token.gap == Gap::Space).then_some('␣').into_iter().chain(written.chars())
                    {
                        starts.push(spelt.len());
                        spelt.push(letter);
                    }
                }
                _ => {}
            }
        }
        starts.push(spelt.len());
        for window in starts.windows(ngram + 1) {
            let (name, next) = (spelt[window[0]..window[ngram]].trim_end(), numbers.len() as u64);
            features.push(
                numbers.get(name).copied().unwrap_or_else(|| *numbers.entry(name.to_owned()).or_insert(next)),
            );
        }
    }
    features.into_iter().collect()
}

impl FeatureTable {
    /// A row a text. The first three columns have capitals, which no feature has.
    pub fn to_csv(&self) -> String {
        let titles = ["Text", "Author", "Words"].into_iter().chain(self.features.iter().map(String::as_str));
        let row = |row: &FeatureRow| {
            let author = row.author.as_deref().unwrap_or_default();
            let about = [export::text(&row.name), export::text(author), row.words.to_string()];
            about.into_iter().chain(row.percents.iter().map(|percent| format!("{percent:.6}"))).collect()
        };
        export::sheet([titles.map(export::text).collect()].into_iter().chain(self.rows.iter().map(row)))
    }

    /// Cosine Delta over these features: one less the cosine of two texts' z-scores.
    ///
    /// # Errors
    /// There are too many texts.
    pub fn distances(&self) -> Result<Distances, CaseworkError> {
        CaseworkError::check_limit("texts", self.rows.len(), MOST_MEASURED)?;
        let percents: Vec<Vec<f64>> = self.rows.iter().map(|row| row.percents.clone()).collect();
        let norms = Norms::of(&percents);
        let scores: Vec<Vec<f64>> = percents.iter().map(|row| norms.scores(row)).collect();
        let cell = |a: usize, b: usize| if a == b { 0.0 } else { 1.0 - cosine(&scores[a], &scores[b]) };
        Ok(Distances {
            names: self.rows.iter().map(|row| row.name.clone()).collect(),
            rows: (0..scores.len()).map(|a| (0..scores.len()).map(|b| cell(a, b)).collect()).collect(),
            notices: Vec::new(),
        })
    }
}
