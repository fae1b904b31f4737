//! Gives values to windows along the questioned text.
//!
//! Against the known texts alone, a passage on a new subject looks as foreign as another writer's. So each
//! is also weighed against the text around it, which shares its subject, and the two ratios are averaged.
//!
//! Pooling the text around every window would take most of the evidence's time. So a first look weighs a few
//! windows against each other, and only its dips get the full measure.

use std::collections::BTreeMap;
use std::ops::Range;

use super::pieces::Alone;
use crate::cohort::{Scorer, Subject};
use crate::style::Passage;
use crate::text::word_starts;

/// The words in a window, unless the text is very long.
const WINDOW_WORDS: usize = 300;
/// The most words from one window's start to the next one's, unless the text is very long.
const STEP_WORDS: usize = 50;
/// In a shorter text the windows would all be much the same.
pub(super) const FEWEST_WORDS: usize = WINDOW_WORDS + 2 * STEP_WORDS;
/// In a longer text the windows are further apart, then longer, and still cover it.
const MOST_WINDOWS: usize = 400;
/// The words on each side of a window that it is weighed against.
const SURROUNDING_WORDS: usize = 800;
/// The first look weighs a window against so many on each side.
const NEIGHBOURS: usize = 2;
/// A dip below this value gets the full measure. It was chosen on the training corpora.
const DOUBTFUL: f64 = 0.3;

pub(super) struct Windows<'a> {
    alone: &'a Alone<'a>,
    known: Scorer<'a>,
    text: Passage<'a>,
    /// A token of each word.
    starts: Vec<usize>,
    /// Evenly spaced ranges of words, from the first word to the last.
    pub words: Vec<Range<usize>>,
}

impl<'a> Windows<'a> {
    /// The text has [`FEWEST_WORDS`] or more.
    pub fn new(alone: &'a Alone, known: &'a Subject, text: Passage<'a>) -> Self {
        let starts: Vec<_> = word_starts(text.tokens).collect();
        let length = WINDOW_WORDS.max(starts.len().div_ceil(MOST_WINDOWS));
        let room = starts.len() - length;
        let steps = room.div_ceil(STEP_WORDS).min(MOST_WINDOWS - 1);
        let start = |step: usize| (room as u64 * step as u64 / steps as u64) as usize;
        let words = (0..=steps).map(|step| start(step)..start(step) + length).collect();
        Self { alone, known: alone.0.scorer(known), text, starts, words }
    }

    /// The values of enough windows to cover the text twice, and of all those at a dip, by index. Any value
    /// below `threshold` has had the full measure.
    pub fn values(&self, threshold: f64) -> BTreeMap<usize, f64> {
        let last = self.words.len() - 1;
        let stride = (self.words[0].len() / 2 / self.words[1].start).max(1);
        let chosen = (0..last).step_by(stride).chain([last]);
        let chosen: BTreeMap<usize, Subject> = chosen.map(|at| (at, self.place(at))).collect();
        let mut measured = BTreeMap::new();
        let mut measure = |at: usize| {
            *measured.entry(at).or_insert_with(|| match chosen.get(&at) {
                Some(own) => self.measure(at, own),
                None => self.measure(at, &self.place(at)),
            })
        };
        let look = |&at: &usize| (at, self.first_look(at, &chosen).unwrap_or_else(|| measure(at)));
        let looks: Vec<(usize, f64)> = chosen.keys().map(look).collect();
        for (nth, &(mut at, value)) in looks.iter().enumerate() {
            let beside = &looks[nth.saturating_sub(1)..looks.len().min(nth + 2)];
            if value < threshold {
                measure(at);
            }
            if value < DOUBTFUL && beside.iter().all(|&(_, other)| value <= other) {
                // Downhill, to the bottom of the dip.
                while let Some(lower) = [at.saturating_sub(1), last.min(at + 1)]
                    .into_iter()
                    .find(|&next| measure(next) < measure(at))
                {
                    at = lower;
                }
            }
        }
        looks.into_iter().chain(measured).collect()
    }

    /// None if no window stands apart from this one.
    fn first_look(&self, window: usize, chosen: &BTreeMap<usize, Subject>) -> Option<f64> {
        let before = self.nearest_apart(window, chosen.range(..window).rev());
        let near: Vec<_> = before.chain(self.nearest_apart(window, chosen.range(window..))).collect();
        let own = (!near.is_empty()).then_some(&chosen[&window])?;
        let scorer = self.alone.0.scorer(own);
        let around =
            near.iter().map(|other| self.alone.weigh(&scorer, other)).sum::<f64>() / near.len() as f64;
        Some(self.alone.weigh(&self.known, own).midpoint(around))
    }

    /// The first few of some windows that hardly overlap this one or each other.
    fn nearest_apart<'s>(
        &self,
        mut window: usize,
        others: impl Iterator<Item = (&'s usize, &'s Subject)>,
    ) -> impl Iterator<Item = &'s Subject> {
        let apart = others.filter(move |&(&other, _)| {
            let [one, next] = [window, other].map(|at| &self.words[at]);
            let is_apart = one.start.abs_diff(next.start) + STEP_WORDS > one.len();
            window = if is_apart { other } else { window };
            is_apart
        });
        apart.map(|(_, placed)| placed).take(NEIGHBOURS)
    }

    /// A window against the known texts, and against all the text around it together.
    fn measure(&self, window: usize, own: &Subject) -> f64 {
        let Range { start, end } = self.words[window];
        let around = [start.saturating_sub(SURROUNDING_WORDS)..start, end..end + SURROUNDING_WORDS];
        let around = self.alone.place(&around.map(|words| self.part(words)));
        self.alone.weigh(&self.known, own).midpoint(self.alone.weigh(&self.alone.0.scorer(&around), own))
    }

    fn place(&self, window: usize) -> Subject {
        self.alone.place(&[self.part(self.words[window].clone())])
    }

    /// The tokens of these words.
    pub fn part(&self, words: Range<usize>) -> Passage<'a> {
        let token_at = |word: usize| {
            if word == 0 { 0 } else { self.starts.get(word).copied().unwrap_or(self.text.tokens.len()) }
        };
        self.text.slice(token_at(words.start)..token_at(words.end))
    }
}
