//! Copies a text with replacements, and remembers them.

use std::ops::Range;

/// A copy in progress. Replacements come from left to right.
pub(super) struct Rewriter<'a> {
    source: &'a str,
    copied: usize,
    output: String,
    edits: Vec<Edit>,
}

impl<'a> Rewriter<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, copied: 0, output: String::with_capacity(source.len()), edits: Vec::new() }
    }

    /// The output, up to this place in the source.
    pub fn output_before(&mut self, place: usize) -> &str {
        if place > self.copied {
            self.output.push_str(&self.source[self.copied..place]);
            self.copied = place;
        }
        &self.output
    }

    /// How much of the source is dealt with.
    pub fn position(&self) -> usize {
        self.copied
    }

    pub fn replace(&mut self, range: Range<usize>, replacement: &str) {
        let start = self.output_before(range.start).len();
        self.output.push_str(replacement);
        self.copied = range.end;
        // One byte for another moves nothing.
        if range.len() != 1 || replacement.len() != 1 {
            self.edits.push(Edit {
                before: range.start as u32..range.end as u32,
                after: start as u32..self.output.len() as u32,
            });
        }
    }

    pub fn finish(mut self) -> (String, Edits) {
        self.output_before(self.source.len());
        (self.output, Edits(self.edits))
    }
}

#[derive(Clone, Debug)]
struct Edit {
    before: Range<u32>,
    after: Range<u32>,
}

/// One pass's replacements. A range that touches part of one maps to the whole of it.
#[derive(Clone, Debug)]
pub(super) struct Edits(Vec<Edit>);

impl Edits {
    pub fn forward(&self, range: Range<usize>) -> Range<usize> {
        self.carry(range, |edit| (&edit.before, &edit.after))
    }

    pub fn backward(&self, range: Range<usize>) -> Range<usize> {
        self.carry(range, |edit| (&edit.after, &edit.before))
    }

    fn carry(&self, range: Range<usize>, sides: fn(&Edit) -> (&Range<u32>, &Range<u32>)) -> Range<usize> {
        let (start, end) = (range.start as u32, range.end as u32);
        let last = |count: usize| count.checked_sub(1).map(|index| sides(&self.0[index]));
        let start = match last(self.0.partition_point(|edit| sides(edit).0.start <= start)) {
            Some((from, to)) if start < from.end => to.start,
            Some((from, to)) => to.end + (start - from.end),
            None => start,
        };
        let end = match last(self.0.partition_point(|edit| sides(edit).0.start < end)) {
            Some((from, to)) => to.end + end.saturating_sub(from.end),
            None => end,
        };
        start as usize..end.max(start) as usize
    }
}

/// The way between bytes of an original and of what some passes made of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail(Vec<Edits>);

impl Trail {
    pub fn push(&mut self, edits: Edits) {
        if !edits.0.is_empty() {
            self.0.push(edits);
        }
    }

    pub fn to_original(&self, clean: Range<usize>) -> Range<usize> {
        self.0.iter().rev().fold(clean, |range, edits| edits.backward(range))
    }

    pub fn to_clean(&self, original: Range<usize>) -> Range<usize> {
        self.0.iter().fold(original, |range, edits| edits.forward(range))
    }
}
