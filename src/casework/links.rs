//! Pairs of writers, scored, and arranged as groups and as a matrix.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;
use std::rc::Rc;

use crate::cohort::{Chance, Cohort, Company, KNOWN, Member, Scale, Subject};
use crate::style::view::tokens;
use crate::style::{Judge, Passage};
use crate::text::Prose;

/// Up to so many writers, every pair is weighed. Among more, only the likeliest pairs are.
const MOST_IN_FULL: usize = 120;
/// Of more writers than that, the matrix holds so many: those of the strongest pairs.
const MOST_CHARTED: usize = 60;
/// Writers' measured texts are kept up to so many tokens in all, at about 200 bytes each.
const MOST_TOKENS_KEPT: usize = 1_500_000;

/// The pairs among some writers.
pub(super) struct Links {
    pub scale: Scale,
    /// The strongest first.
    pub weighed: Vec<Link>,
    /// Writers of whom every pair is among those.
    pub charted: Vec<usize>,
    writers: usize,
    /// The log odds of some pairs that stand for those which were not weighed.
    rest: Vec<f32>,
}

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

impl Links {
    /// Takes two or more writers. `progress` gets the share that is done.
    pub fn weigh(judge: Judge, writers: &[Member], progress: &mut dyn FnMut(f64)) -> Self {
        let size = writers.len();
        let (cohort, numbers) = Cohort::of(judge, Company::Accounts, writers);
        let scale = cohort.scale([writers[size / 2].known.iter().map(Passage::words).sum(); 2], &[]);
        let members: Vec<usize> = (0..size).filter(|&place| numbers[place].is_some()).collect();
        let mut weigher = Weigher {
            cohort: &cohort,
            scale: &scale,
            writers,
            numbers,
            kept: vec![None; size],
            room: MOST_TOKENS_KEPT,
        };
        if size <= MOST_IN_FULL {
            let charted: Vec<usize> = (0..size).collect();
            let weighed = weigher.weigh(&every_pair(&charted), progress);
            return Self { scale, weighed, charted, writers: size, rest: Vec::new() };
        }

        // Chance is fitted on fewer of the best pairs than there are writers, and a list shows a thousand.
        let likeliest =
            cohort.likeliest_pairs(writers, &members, 2000 + 3 * size / 2, &mut |done| progress(0.6 * done));
        let mut pairs = BTreeSet::from_iter(likeliest);
        // The members were chosen blindly, so their pairs are a fair sample.
        let sample = &every_pair(&members) - &pairs;
        pairs.extend(&sample);
        let mut weighed = weigher.weigh(&pairs, &mut |done| progress(0.6 + 0.4 * done));
        let sampled = weighed.iter().filter(|link| sample.contains(&(link.first, link.second)));
        let rest = sampled.map(|link| link.log_odds).collect();

        let mut charted = BTreeSet::new();
        for link in &weighed {
            if charted.len() + 2 <= MOST_CHARTED {
                charted.extend([link.first, link.second]);
            }
        }
        let charted = Vec::from_iter(charted);
        weighed.extend(weigher.weigh(&(&every_pair(&charted) - &pairs), &mut |_| {}));
        weighed.sort_by(strongest_first);
        Self { scale, weighed, charted, writers: size, rest }
    }

    pub fn comparisons(&self) -> usize {
        self.writers * (self.writers - 1) / 2
    }

    pub fn is_every_pair(&self) -> bool {
        self.weighed.len() == self.comparisons()
    }

    pub fn chance(&self) -> Chance<'_> {
        let scores = self.weighed.iter().map(|link| link.log_odds).collect();
        Chance::new(&self.scale, scores, self.writers, self.comparisons()).with_rest(&self.rest)
    }

    /// The charted writers, with each group's members side by side, and the log10 ratio of each with those before it.
    pub fn matrix(&self) -> (Vec<usize>, Vec<Vec<f64>>) {
        let index = |place: usize| self.charted.binary_search(&place).ok();
        let among =
            |link: &Link| Some(Link { first: index(link.first)?, second: index(link.second)?, ..*link });
        let links: Vec<Link> = self.weighed.iter().filter_map(among).collect();
        let order = joined(self.charted.len(), &links).concat();
        let mut row_of = vec![0; order.len()];
        order.iter().enumerate().for_each(|(row, &at)| row_of[at] = row);
        let mut matrix: Vec<Vec<f64>> = (0..order.len()).map(|row| vec![0.0; row]).collect();
        for link in links {
            let (one, other) = (row_of[link.first], row_of[link.second]);
            matrix[one.max(other)][one.min(other)] = link.log10_lr;
        }
        (order.into_iter().map(|at| self.charted[at]).collect(), matrix)
    }
}

/// Weighs pairs of writers, and measures each writer once while there is room to keep that.
struct Weigher<'a> {
    cohort: &'a Cohort<'a>,
    scale: &'a Scale,
    writers: &'a [Member<'a>],
    /// Each writer's number in the cohort.
    numbers: Vec<Option<usize>>,
    kept: Vec<Option<Rc<Subject>>>,
    room: usize,
}

impl Weigher<'_> {
    fn weigh(&mut self, pairs: &BTreeSet<(usize, usize)>, progress: &mut dyn FnMut(f64)) -> Vec<Link> {
        let (pairs, mut links) = (Vec::from_iter(pairs.iter().copied()), Vec::new());
        for own in pairs.chunk_by(|one, next| one.0 == next.0) {
            let known = self.subject(own[0].0);
            let scorer = self.cohort.scorer(&known);
            for &(first, second) in own {
                let log_odds = self.cohort.score(&scorer, &self.subject(second)).same;
                links.push(Link { first, second, log_odds, log10_lr: self.scale.log10_lr(log_odds) });
            }
            progress(links.len() as f64 / pairs.len() as f64);
        }
        links.sort_by(strongest_first);
        links
    }

    fn subject(&mut self, place: usize) -> Rc<Subject> {
        if let Some(kept) = &self.kept[place] {
            return kept.clone();
        }
        let text = &self.writers[place].known;
        let subject = Rc::new(self.cohort.place(text, KNOWN, self.numbers[place]));
        if let Some(room) = self.room.checked_sub(tokens(text)) {
            (self.room, self.kept[place]) = (room, Some(subject.clone()));
        }
        subject
    }
}

fn strongest_first(one: &Link, other: &Link) -> Ordering {
    other.log_odds.total_cmp(&one.log_odds)
}

/// `places` are in ascending order.
fn every_pair(places: &[usize]) -> BTreeSet<(usize, usize)> {
    let with_later =
        |(at, &first): (usize, &usize)| places[at + 1..].iter().map(move |&second| (first, second));
    places.iter().enumerate().flat_map(with_later).collect()
}

/// The places that the links join, directly or through others, the largest group first.
pub(super) fn groups(size: usize, links: &[Link]) -> Vec<Vec<usize>> {
    let mut groups = joined(size, links);
    groups.retain(|group| group.len() > 1);
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// The links come strongest first.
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
