//! Where features are used, and which of them are one habit seen twice.

use std::ops::Range;

use crate::text::{Prose, Token};

/// Two features are one habit if this share of each one's uses overlaps the other's.
const OVERLAP: f64 = 0.6;

/// One use of a feature.
#[derive(Clone, Copy)]
pub(super) struct Use<'a> {
    pub prose: &'a Prose,
    /// Never empty.
    pub tokens: &'a [Token],
    /// The index of its text.
    pub text: usize,
    /// Its first token, counted through all the texts.
    start: usize,
}

impl<'a> Use<'a> {
    /// `before` is the number of tokens in the earlier texts.
    pub fn new(prose: &'a Prose, text: usize, before: usize, tokens: Range<usize>) -> Self {
        Self { prose, text, start: before + tokens.start, tokens: &prose.tokens()[tokens] }
    }

    /// In the clean text.
    pub fn bytes(&self) -> Range<usize> {
        self.tokens[0].start as usize..self.tokens[self.tokens.len() - 1].end as usize
    }

    fn places(&self) -> Range<usize> {
        self.start..self.start + self.tokens.len()
    }
}

/// How many of one feature's uses overlap one of another's. Both lists are in order.
pub(super) fn overlapping(own: &[Use], other: &[Use]) -> usize {
    let overlaps = |own: &&Use| {
        let next = other.partition_point(|theirs| theirs.places().end <= own.start);
        other.get(next).is_some_and(|theirs| theirs.start < own.places().end)
    };
    own.iter().filter(overlaps).count()
}

/// The indices of the features in each habit. A feature joins the earliest habit whose first feature it is one with.
pub(super) fn habits_among(features: &[Vec<Use>]) -> Vec<Vec<usize>> {
    let mut habits: Vec<Vec<usize>> = Vec::new();
    // The habits at each token, as a chain: its last link, and for each link its habit and the link before.
    let tokens = features.iter().filter_map(|uses| uses.last()).map(|last| last.places().end).max();
    let (mut last_links, mut links) = (vec![0_u32; tokens.unwrap_or(0)], vec![(0, 0)]);
    // For each habit: the feature and the use that last met it, and how many of that feature's uses did.
    let mut meetings: Vec<((usize, usize), usize)> = Vec::new();
    for (feature, uses) in features.iter().enumerate() {
        let (wanted, mut joined) = ((OVERLAP * uses.len() as f64).ceil() as usize, usize::MAX);
        for (at, each) in uses.iter().enumerate() {
            for &last in &last_links[each.places()] {
                let mut link = last;
                while link != 0 {
                    let habit: usize;
                    (habit, link) = links[link as usize];
                    let (latest, count) = &mut meetings[habit];
                    let is_new = *latest != (feature, at);
                    *count = if latest.0 == feature { *count + usize::from(is_new) } else { 1 };
                    *latest = (feature, at);
                    if is_new & (*count == wanted)
                        && habit < joined
                        && is_one(&features[habits[habit][0]], uses)
                    {
                        joined = habit;
                    }
                }
            }
        }
        if let Some(habit) = habits.get_mut(joined) {
            habit.push(feature);
            continue;
        }
        for place in uses.iter().flat_map(Use::places) {
            links.push((habits.len(), last_links[place]));
            last_links[place] = links.len() as u32 - 1;
        }
        habits.push(vec![feature]);
        meetings.push(((feature, 0), 0));
    }
    habits
}

/// Whether a habit's first feature is one with a feature that mostly overlaps it.
fn is_one(first: &[Use], feature: &[Use]) -> bool {
    let is_most = |count: usize, of: &[Use]| count as f64 >= OVERLAP * of.len() as f64;
    is_most(first.len(), feature)
        && is_most(feature.len(), first)
        && is_most(overlapping(first, feature), first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_are_one_habit_only_if_each_mostly_overlaps_the_other() {
        let prose = Prose::new(&"word ".repeat(100));
        let uses = |starts: &[usize], length: usize| {
            starts.iter().map(|&start| Use::new(&prose, 0, 0, start..start + length)).collect::<Vec<_>>()
        };
        let features = [
            uses(&[0, 10, 20, 30], 1),
            uses(&[50, 60, 70], 2),
            uses(&[9, 19, 29, 40], 2),
            uses(&[0, 10], 1),
            uses(&[51, 61, 80, 85, 90], 1),
            uses(&[49, 59, 69], 3),
        ];
        assert_eq!(habits_among(&features), [vec![0, 2], vec![1, 5], vec![3], vec![4]]);
    }
}
