//! Pairs of writers, scored, and arranged as groups and as a matrix.

use std::cmp::{Ordering, Reverse};

use super::Progress;
use crate::cohort::{Chance, Cohort, KNOWN, Kind, Member, Scale};
use crate::style::Judge;
use crate::text::Prose;

/// The most writers whose pairs are compared: half a million pairs.
pub(super) const MOST_COMPARED: usize = 1000;

/// Analysing a text takes about as long as weighing so many pairs.
const PAIRS_A_PROFILE: usize = 50;

/// Two places in a crowd, the earlier first.
pub(super) struct Link {
    pub first: usize,
    pub second: usize,
    /// What it is ranked by, since ratios crowd together at their bound.
    pub log_odds: f32,
    pub log10_lr: f64,
}

/// By content too, so that the order in which texts were given does not decide which is the known one.
pub(super) fn longest_first(one: &Prose, other: &Prose) -> Ordering {
    (Reverse(one.words()), one.text()).cmp(&(Reverse(other.words()), other.text()))
}

/// Every pair of two or more writers, the strongest first, and the scale that they are on.
pub(super) fn weigh(
    judge: Judge,
    writers: &[Member],
    progress: &mut dyn FnMut(Progress),
) -> (Scale, Vec<Link>) {
    let size = writers.len();
    let comparisons = size * (size - 1) / 2;
    let total = size * PAIRS_A_PROFILE + comparisons;
    let (cohort, numbers) = Cohort::of(judge, Kind::Accounts, writers);
    let subjects = writers.iter().zip(numbers).enumerate().map(|(done, (writer, own))| {
        progress(Progress { done: done * PAIRS_A_PROFILE, total });
        cohort.place(&writer.known, KNOWN, own)
    });
    let subjects: Vec<_> = subjects.collect();
    let scale = cohort.scale([subjects[size / 2].words(); 2], &[]);
    let mut links = Vec::with_capacity(comparisons);
    for (first, known) in subjects.iter().enumerate() {
        let scorer = cohort.scorer(known);
        for (second, questioned) in subjects.iter().enumerate().skip(first + 1) {
            let log_odds = cohort.score(&scorer, questioned).same;
            links.push(Link { first, second, log_odds, log10_lr: scale.log10_lr(log_odds) });
        }
        progress(Progress { done: total - comparisons + links.len(), total });
    }
    links.sort_by(|one, other| other.log_odds.total_cmp(&one.log_odds));
    (scale, links)
}

pub(super) fn chance<'s>(scale: &'s Scale, writers: usize, links: &[Link]) -> Chance<'s> {
    Chance::new(scale, links.iter().map(|link| link.log_odds).collect(), writers, links.len())
}

/// The places that the links join, directly or through others, the largest group first.
pub(super) fn groups(size: usize, links: &[Link]) -> Vec<Vec<usize>> {
    let mut groups = joined(size, links);
    groups.retain(|group| group.len() > 1);
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// An order in which each group's members are side by side. The links come strongest first.
pub(super) fn alike_together(size: usize, links: &[Link]) -> Vec<usize> {
    joined(size, links).concat()
}

fn joined(size: usize, links: &[Link]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = (0..size).map(|place| vec![place]).collect();
    let mut group_of: Vec<usize> = (0..size).collect();
    for link in links {
        let (one, other) = (group_of[link.first], group_of[link.second]);
        if one != other {
            // The larger group leads, which brings the likeliest writers to the top corner.
            let (kept, joined) =
                if groups[one].len() >= groups[other].len() { (one, other) } else { (other, one) };
            let members = std::mem::take(&mut groups[joined]);
            members.iter().for_each(|&member| group_of[member] = kept);
            groups[kept].extend(members);
        }
    }
    groups
}

pub(super) fn matrix(order: &[usize], links: &[Link]) -> Vec<Vec<f64>> {
    let mut row_of = vec![0; order.len()];
    order.iter().enumerate().for_each(|(row, &place)| row_of[place] = row);
    let mut matrix: Vec<Vec<f64>> = (0..order.len()).map(|row| vec![0.0; row]).collect();
    for link in links {
        let (one, other) = (row_of[link.first], row_of[link.second]);
        matrix[one.max(other)][one.min(other)] = link.log10_lr;
    }
    matrix
}
