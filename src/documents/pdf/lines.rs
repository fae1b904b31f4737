//! A page's lines.

use super::words::{self, SMALL_TYPE, Word};
use crate::documents::OmissionReason;
use crate::documents::draft::{Draft, usual};

pub(super) struct Page {
    pub height: f64,
    pub lines: Vec<Line>,
}

/// Lengths are in points, and `y` is the baseline from the top.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub y: f64,
    pub size: f64,
    pub is_monospaced: bool,
    /// Whether it starts as a footnote does.
    pub is_numbered: bool,
}

impl Line {
    /// Leaves out the marks of notes.
    pub fn new(mut words: Vec<Word>, draft: &mut Draft) -> Option<Self> {
        let most = |of: fn(&Word) -> f64| {
            usual(words.iter().map(|word| ((of(word) * 10.0).round() as i32, word.text.len())))
                .map(|it| f64::from(it) / 10.0)
        };
        let (size, y) = (most(|word| word.size)?, most(|word| word.y)?);
        let is_mark = |character: char| character.is_ascii_digit() || "*†‡".contains(character);
        let is_numbered = words[0].text.starts_with(is_mark);
        let (left, right) = words
            .iter()
            .fold((f64::MAX, f64::MIN), |(left, right), it| (left.min(it.left), right.max(it.right)));
        let (least, greatest) = words.iter().fold((f64::MAX, 0.0_f64), |(least, greatest), word| {
            (least.min(word.letter_widths.0), greatest.max(word.letter_widths.1))
        });
        for word in &mut words {
            if word.size < size * SMALL_TYPE
                && word.y < y - size / 10.0
                && word.text.chars().all(|it| is_mark(it) || it == ',')
            {
                draft.leave_out(OmissionReason::Note, &std::mem::take(&mut word.text));
                word.follows_space = false;
            }
        }
        let text = words::text(&words);
        // Digits, and the characters of Chinese, have one width in any font.
        let is_monospaced =
            greatest - least < size / 100.0 && text.bytes().filter(u8::is_ascii_alphabetic).count() > 5;
        (!text.is_empty()).then_some(Self { text, left, right, y, size, is_monospaced, is_numbered })
    }

    pub fn ends_sentence(&self) -> bool {
        self.text.trim_end_matches(['"', '\'', '’', '”', '»', ')']).ends_with(['.', '!', '?', ':', '…', '。'])
    }
}

/// What is usual for the body of a document.
#[derive(Clone, Copy)]
pub(super) struct Body {
    /// From one baseline to the next.
    spacing: f64,
    pub size: f64,
}

impl Body {
    pub fn of(pages: &[Page]) -> Self {
        let pairs = pages.iter().flat_map(|page| page.lines.array_windows());
        let steps = pairs.map(|[line, next]| ((next.y - line.y).round() as i32, line.text.len()));
        let sizes =
            pages.iter().flat_map(|page| &page.lines).map(|it| (it.size.round() as i32, it.text.len()));
        Self {
            spacing: usual(steps.filter(|(step, _)| *step > 0)).unwrap_or(0).into(),
            size: usual(sizes).unwrap_or(0).into(),
        }
    }

    /// A step between baselines that is wider than this parts paragraphs.
    pub fn wide_gap(self) -> f64 {
        1.3 * self.spacing
    }

    pub fn is_small(self, line: &Line) -> bool {
        line.size < self.size * SMALL_TYPE
    }
}
