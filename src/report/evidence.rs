//! What the engine gives a reader who asks why.

use serde::Serialize;

use crate::case::{Source, Span};

/// Where a result comes from, and what a written report of it needs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    /// The style score: how alike the two sides are in how they depart from ordinary text.
    pub score: f64,
    /// The score by kind of feature. The parts add up to it.
    pub parts: Vec<Part>,
    /// The spans that weigh most each way, sorted, and never overlapping.
    pub marks: Vec<Mark>,
    /// The habits that weigh most: those for one author, then those against, the heaviest first.
    pub habits: Vec<Habit>,
    /// The content words that weigh most, in the same order. They may show a subject and not a writer.
    pub topic_words: Vec<Habit>,
    /// What all other features add. With the habits' contributions it makes the score.
    pub other_contribution: f64,
    /// What the habits' rates count, and what ordinary texts are.
    pub rates_note: String,
    /// The questioned text, a passage at a time, against the known style.
    pub passages: PassagePlot,
    /// The half of the questioned text that the notice `part-written` points to. Empty without that notice.
    pub part_written: Vec<Span>,
    /// How each known text fits the others. Empty unless there are two or more.
    pub fits: Vec<Fit>,
    /// The two propositions that the ratio weighs.
    pub propositions: Propositions,
    /// What the ratio does to several prior odds.
    pub odds: Vec<OddsUpdate>,
    /// How often a class's honest essays point to another writer, in words. None outside a class.
    pub false_alarms: Option<String>,
    /// How the ratio was reached, in short paragraphs. A number in brackets is a place in `sources`, from 1.
    pub method: Vec<String>,
    /// The works that the method cites.
    pub sources: Vec<String>,
    /// What the result can't show, in sentences.
    pub limits: Vec<String>,
    /// Every text that was given.
    pub inputs: Vec<Input>,
}

/// Which proposition a piece of evidence favours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    /// One author.
    Same,
    /// Different authors.
    Different,
}

impl Direction {
    pub(crate) fn of(contribution: f64) -> Self {
        if contribution > 0.0 { Self::Same } else { Self::Different }
    }
}

/// What one kind of feature adds to the score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Part {
    /// The kind, in lay words.
    pub name: &'static str,
    /// Positive for one author.
    pub contribution: f64,
}

/// A span of a known or the questioned text that moves the score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// Where it is.
    pub span: Span,
    /// Which way it points.
    pub direction: Direction,
    /// How much it weighs among this case's spans, from 1 to 3, the heaviest.
    pub level: u8,
    /// What it adds to the score.
    pub contribution: f64,
}

/// A habit that the two sides share, or that sets them apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Habit {
    /// The habit in lay words, like: comma before “and”.
    pub label: String,
    /// How the two sides use it, in one sentence.
    pub summary: String,
    /// Which way it points.
    pub direction: Direction,
    /// What it adds to the score, with the overlapping features that were merged into it.
    pub contribution: f64,
    /// Its uses in 1,000 words.
    pub rates: Rates,
    /// The known, the questioned and the ordinary rate, as they are written.
    pub written_rates: [String; 3],
    /// Its uses in the known texts.
    pub known_count: usize,
    /// Its uses in the questioned text.
    pub questioned_count: usize,
    /// How many other writers have it; none where the case has no other writers.
    pub sharing: Option<Sharing>,
    /// Where it is used: up to the first 100 uses on each side.
    pub uses: Vec<Span>,
}

/// How many of the writers that a case was measured against have a habit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Sharing {
    /// Those who use it at least once.
    pub users: usize,
    /// All of them.
    pub writers: usize,
}

/// A habit that sets one candidate apart from the others.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Distinction {
    /// The habit in lay words.
    pub label: String,
    /// The index of the candidate who has it.
    pub candidate: usize,
    /// How often that candidate uses it.
    pub uses: usize,
    /// Each candidate's uses in 1,000 words.
    pub rates: Vec<f64>,
    /// The same for each questioned text; none for one that was not compared.
    pub questioned_rates: Vec<Option<f64>>,
    /// The rates as they are written: the candidates', then those of the questioned texts that were compared.
    pub written_rates: Vec<String>,
}

/// Uses in 1,000 words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Rates {
    /// In the known texts.
    pub known: f64,
    /// In the questioned text.
    pub questioned: f64,
    /// In ordinary texts.
    pub ordinary: f64,
}

/// The questioned text, a passage at a time, against the known style.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PassagePlot {
    /// Overlapping passages, in order. Empty if the text is too short to divide.
    pub points: Vec<PassagePoint>,
    /// A passage whose value is below this is flagged.
    pub threshold: f64,
    /// The flagged stretches, sorted, and never overlapping.
    pub flagged: Vec<Span>,
    /// What the plot shows in this case, and how far to trust it.
    pub summary: String,
}

/// One passage of the questioned text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PassagePoint {
    /// Where it is.
    pub span: Span,
    /// The number of compared words before its middle.
    pub word: usize,
    /// The mean of its log10 ratios against the known texts and against the text around it.
    pub value: f64,
    /// Whether it departs from the known style.
    pub flagged: bool,
}

/// How one known text fits the other known texts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Fit {
    /// The text.
    pub source: Source,
    /// Its mean log10 ratio against the longest of the others; none if either side is too short.
    pub log10_lr: Option<f64>,
    /// Whether it does not fit.
    pub flagged: bool,
    /// That, in words.
    pub message: String,
}

/// The two propositions that the ratio weighs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Propositions {
    /// One author.
    pub same: String,
    /// Different authors.
    pub different: String,
}

/// Odds on one author, before and after this evidence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct OddsUpdate {
    /// What the other evidence might give, like "100 to 1 against".
    pub prior: String,
    /// What this evidence makes of that, like "about 4 to 1 against".
    pub posterior: String,
}

/// A text that was given.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Input {
    /// Which one.
    pub source: Source,
    /// The SHA-256 of the text as it was given, in UTF-8, in hexadecimal.
    pub sha256: String,
    /// Its size in UTF-8.
    pub bytes: usize,
}
