//! A few named writers as each other's yardstick: which of them a text is most like.
//!
//! Each writer's texts are weighed against the questioned one and against each other. A writer's score is the
//! mean of the first less half the mean of the second, which is how near the text lies to the writer's centre.

use libm::{expf, logf};

use super::members::{Member, digest};
use super::panel::KNOWN;
use super::scale::{FOLDS, Scale, Tried};
use super::yardstick::{Cohort, Company, Subject};
use crate::style::calibration::bounded;
use crate::style::validation::effective_words;
use crate::style::view::{stretch, tokens};
use crate::style::{Judge, Passage};
use crate::text::grouped;

/// The parts that all the writers' texts are gathered into, at most. Their pairs grow with the square.
const MOST_PARTS: usize = 200;
/// A writer's only text is cut into up to so many parts, of at least so many tokens.
const CUTS: (usize, usize) = (4, 200);
/// How much a writer's own cohesion counts against a text's likeness to them.
const COHESION_WEIGHT: f32 = 0.5;
/// The cohesion of all writers counts for so many of one writer's pairs.
const POOLED_PAIRS: f32 = 3.0;
/// The factor from scores to log odds is likeliest to be 1, and so much more for each factor of e in a writer's
/// number of texts, whose noise averages out.
const SHARPENING: f32 = 0.45;
/// The standard deviation of that factor's log.
const SHARPNESS_DOUBT: f32 = 0.4;

/// Some of one writer's text, which is left out whole when it is tried.
pub(crate) struct Portion<'a> {
    pub writer: usize,
    pub passages: Vec<Passage<'a>>,
}

pub(crate) struct Attribution<'a> {
    cohort: Cohort<'a>,
    pub parts: Vec<Portion<'a>>,
    subjects: Vec<Subject>,
    writers: usize,
    /// The log odds of each part with each.
    among: Vec<Vec<f32>>,
    sharpness: f32,
    pub scale: Scale,
    /// The parts that went to their own writer when left out, and those that were tried.
    pub right: (usize, usize),
}

/// How a text compares with one writer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resemblance {
    /// Of this writer against the others, with no bound.
    pub log_odds: f32,
    pub log10_lr: f64,
    /// Its mean log odds with the writer's parts.
    pub likeness: f32,
    /// The same for the writer's own parts; none if there is only one.
    pub cohesion: Option<f32>,
}

impl<'a> Attribution<'a> {
    /// Takes two or more writers, each with their texts. `progress` gets the share that is done.
    pub fn new(judge: Judge<'a>, writers: &[Vec<Passage<'a>>], progress: &mut dyn FnMut(f64)) -> Self {
        let most = (MOST_PARTS / writers.len()).max(2);
        let mut parts: Vec<Portion> = (writers.iter().enumerate())
            .flat_map(|(writer, texts)| {
                gather(texts, most).into_iter().map(move |passages| Portion { writer, passages })
            })
            .collect();
        parts.sort_by_cached_key(|part| (std::cmp::Reverse(tokens(&part.passages)), digest(&part.passages)));
        let members: Vec<_> =
            parts.iter().map(|part| Member { known: part.passages.clone(), essay: Vec::new() }).collect();
        let (cohort, numbers) = Cohort::of(judge, Company::Accounts, &members);
        let subjects: Vec<_> =
            parts.iter().zip(numbers).map(|(part, own)| cohort.place(&part.passages, KNOWN, own)).collect();
        let mut among = vec![vec![0.0; parts.len()]; parts.len()];
        for (i, known) in subjects.iter().enumerate() {
            progress(i as f64 / parts.len() as f64);
            let scorer = cohort.scorer(known);
            for (j, questioned) in subjects.iter().enumerate().skip(i + 1) {
                among[i][j] = cohort.score(&scorer, questioned).same;
                among[j][i] = among[i][j];
            }
        }
        let texts: usize = writers.iter().map(|texts| texts.len().min(most)).sum();
        let sharpness = 1.0 + SHARPENING * logf(texts as f32 / writers.len() as f32);
        let words = subjects[subjects.len() / 2].words();
        let scale = Scale::trained(&judge.joining.validated, effective_words(words, words));
        let mut scale = if judge.has_pack() { scale } else { scale.untrusted() };
        if writers.len() == 2 {
            // Evidence against one of two is evidence for the other.
            scale.outcomes.bounds[0] = scale.outcomes.bounds[1];
        }
        Self { cohort, parts, subjects, writers: writers.len(), among, sharpness, scale, right: (0, 0) }
            .validated()
    }

    /// The text against each writer.
    pub fn weigh(&self, questioned: &[Passage]) -> Vec<Resemblance> {
        let questioned = self.cohort.place(questioned, KNOWN, None);
        let row: Vec<f32> = self
            .subjects
            .iter()
            .map(|known| self.cohort.score(&self.cohort.scorer(known), &questioned).same)
            .collect();
        let (likenesses, cohesions) = (self.likenesses(&row, None), self.cohesions(None));
        let log_odds = against_others(&self.scores(&row, None), self.sharpness);
        // Two writers' ratios are each other's inverse, so both ways take the stricter bound.
        let [against, support] = self.scale.outcomes.bounds;
        let bounds = if self.writers == 2 { [against.min(support); 2] } else { [against, support] };
        let resemblance = |writer: usize| Resemblance {
            log_odds: log_odds[writer],
            log10_lr: bounded(log_odds[writer], bounds),
            likeness: likenesses[writer],
            cohesion: Some(cohesions[writer])
                .filter(|&(_, pairs)| pairs > 0.0)
                .map(|(sum, pairs)| sum / pairs),
        };
        (0..self.writers).map(resemblance).collect()
    }

    /// Leaves each part out in turn, and fits the sharpness on how those came out.
    fn validated(mut self) -> Self {
        let has_company =
            |&at: &usize| self.parts.iter().filter(|part| part.writer == self.parts[at].writer).count() > 1;
        let trials: Vec<(usize, Vec<f32>)> = (0..self.parts.len())
            .filter(has_company)
            .map(|at| (self.parts[at].writer, self.scores(&self.among[at], Some(at))))
            .collect();
        let without = |fold: usize| {
            sharpness(
                self.sharpness,
                trials.iter().enumerate().filter(|(at, _)| at % FOLDS != fold).map(|(_, trial)| trial),
            )
        };
        let sharpnesses: [f32; FOLDS] = std::array::from_fn(without);
        let mut tried = Tried::default();
        for (at, (own, scores)) in trials.iter().enumerate() {
            for (writer, log_odds) in against_others(scores, sharpnesses[at % FOLDS]).into_iter().enumerate()
            {
                tried[usize::from(writer == *own)].push((log_odds, 1.0));
            }
        }
        let is_right = |(own, scores): &&(usize, Vec<f32>)| {
            scores.iter().filter(|&&score| score >= scores[*own]).count() == 1
        };
        let description = format!(
            "Cases made from the candidates' own writing: each of {} texts or parts was left out in turn, and weighed \
             against its own writer and against each of the others.",
            grouped(trials.len())
        );
        self.right = (trials.iter().filter(is_right).count(), trials.len());
        self.sharpness = sharpness(self.sharpness, trials.iter());
        self.scale = self.scale.tried_on(&tried, description);
        self
    }

    /// `row` holds a text's log odds with each part.
    fn scores(&self, row: &[f32], left_out: Option<usize>) -> Vec<f32> {
        let cohesions = self.cohesions(left_out);
        let means = cohesions.iter().filter(|&&(_, pairs)| pairs > 0.0).map(|(sum, pairs)| sum / pairs);
        let pooled = means.clone().sum::<f32>() / means.count().max(1) as f32;
        let score = |(likeness, (sum, pairs)): (f32, (f32, f32))| {
            likeness - COHESION_WEIGHT * (sum + POOLED_PAIRS * pooled) / (pairs + POOLED_PAIRS)
        };
        self.likenesses(row, left_out).into_iter().zip(cohesions).map(score).collect()
    }

    fn likenesses(&self, row: &[f32], left_out: Option<usize>) -> Vec<f32> {
        let mut sums = vec![(0.0, 0.0); self.writers];
        for (at, part) in self.parts.iter().enumerate().filter(|&(at, _)| Some(at) != left_out) {
            sums[part.writer] = (sums[part.writer].0 + row[at], sums[part.writer].1 + 1.0);
        }
        sums.into_iter().map(|(sum, parts)| sum / parts).collect()
    }

    /// For each writer, the sum of the log odds of their parts with each other, and the number of those pairs.
    fn cohesions(&self, left_out: Option<usize>) -> Vec<(f32, f32)> {
        let mut sums = vec![(0.0, 0.0); self.writers];
        let kept = || self.parts.iter().enumerate().filter(|&(at, _)| Some(at) != left_out);
        for (i, part) in kept() {
            for (j, _) in kept().filter(|&(j, other)| j > i && other.writer == part.writer) {
                sums[part.writer] = (sums[part.writer].0 + self.among[i][j], sums[part.writer].1 + 1.0);
            }
        }
        sums
    }
}

/// One writer's texts as up to `most` parts.
fn gather<'a>(texts: &[Passage<'a>], most: usize) -> Vec<Vec<Passage<'a>>> {
    if let [only] = texts {
        let (all, cuts) = (only.tokens.len(), (only.tokens.len() / CUTS.1).clamp(1, CUTS.0.min(most)));
        return (0..cuts).map(|cut| stretch(texts, all * cut / cuts..all * (cut + 1) / cuts)).collect();
    }
    let mut texts = texts.to_vec();
    texts.sort_by_cached_key(|text| digest(&[*text]));
    let parts = texts.len().min(most).min((tokens(&texts) / (CUTS.1 / 2)).max(1));
    (0..parts).map(|part| texts.iter().copied().skip(part).step_by(parts).collect()).collect()
}

/// Each writer's log odds against the others, who are taken to be equally likely.
fn against_others(scores: &[f32], sharpness: f32) -> Vec<f32> {
    let against = |(writer, score): (usize, &f32)| {
        let others = || {
            scores
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != writer)
                .map(|(_, other)| sharpness * (other - score))
        };
        let most = others().fold(f32::MIN, f32::max);
        let sum: f64 = others().map(|other| f64::from(expf(other - most))).sum();
        -most - logf(sum as f32 / (scores.len() - 1) as f32)
    };
    scores.iter().enumerate().map(against).collect()
}

/// The factor under which trials, each with its own writer and all writers' scores, are likeliest.
fn sharpness<'t>(usual: f32, trials: impl Iterator<Item = &'t (usize, Vec<f32>)> + Clone) -> f32 {
    let cost = |step: i32| {
        let (log, sharpness) = (step as f32 / 10.0, usual * expf(step as f32 / 10.0));
        let surprise = |(own, scores): &(usize, Vec<f32>)| {
            let sum: f64 = scores
                .iter()
                .map(|score| f64::from(expf((sharpness * (score - scores[*own])).min(30.0))))
                .sum();
            logf(sum as f32)
        };
        (
            trials.clone().map(surprise).sum::<f32>() + log * log / (2.0 * SHARPNESS_DOUBT * SHARPNESS_DOUBT),
            sharpness,
        )
    };
    (-20..=12)
        .map(cost)
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map_or(usual, |(_, sharpness)| sharpness)
}
