//! One language's trained settings, and their vote.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Accuracy, Category, CategoryVote, Opinion, Setting, TokenSides, opinion, similarity};
use crate::Verdict;

/// The method for one language. In postcard, this is a section of a model file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ensemble {
    /// F1 to F9.
    pub voters: [Voter; 9],
    pub accuracy: Option<Accuracy>,
}

/// A category's parameters and threshold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Voter {
    pub n: usize,
    pub k: usize,
    pub threshold: f64,
    pub in_ensemble: bool,
}

/// Bytes that are not an [`Ensemble`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum EnsembleError {
    #[error(transparent)]
    Unreadable(#[from] postcard::DeserializerError<postcard::UnexpectedEnd, std::convert::Infallible>),
    #[error("{0} has impossible settings: {1:?}")]
    Impossible(&'static str, Voter),
}

impl Ensemble {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, EnsembleError> {
        let ensemble: Self = postcard::from_bytes(bytes)?;
        for (setting, voter) in ensemble.settings() {
            if !(0.0..=1.0).contains(&voter.threshold)
                || !setting.category.settings().any(|tried| tried == setting)
            {
                return Err(EnsembleError::Impossible(setting.category.id(), voter));
            }
        }
        Ok(ensemble)
    }

    pub fn settings(&self) -> impl Iterator<Item = (Setting, Voter)> {
        let voters = Category::ALL.into_iter().zip(self.voters);
        voters.map(|(category, voter)| (Setting { category, n: voter.n, k: voter.k }, voter))
    }

    pub fn opinion(&self, sides: &TokenSides) -> Opinion {
        let category_vote = |(setting, voter): (Setting, Voter)| {
            let similarity = similarity(&sides.known, &sides.questioned, setting);
            let vote = verdict(vote(similarity, voter.threshold));
            CategoryVote {
                id: setting.category.id(),
                name: setting.category.name(),
                description: setting.description(),
                n: setting.n,
                k: Some(setting.k).filter(|&k| k > 0),
                similarity,
                threshold: voter.threshold,
                vote,
                in_ensemble: voter.in_ensemble,
                label: opinion::label(vote, voter.in_ensemble),
                figures: opinion::figures(similarity, voter.threshold),
                gauge: similarity.map(|similarity| opinion::gauge(similarity, voter.threshold)),
            }
        };
        let categories: Vec<CategoryVote> = self.settings().map(category_vote).collect();
        let mut opinion = Opinion {
            verdict: Verdict::Inconclusive,
            headline: String::new(),
            similarities: categories.iter().map(|category| category.similarity).collect(),
            categories,
            accuracy: self.accuracy.clone(),
        };
        let (same, different) = (opinion.votes(Verdict::Same), opinion.votes(Verdict::Different));
        opinion.verdict = verdict(same - different);
        opinion.headline = match opinion.verdict {
            Verdict::Same => format!("The vote is for the same author, by {same} to {different}."),
            Verdict::Different => format!("The vote is for different authors, by {different} to {same}."),
            _ => format!("The vote is undecided, at {same} to {different}."),
        };
        opinion
    }
}

impl Opinion {
    /// The ensemble's lead for "same" as a share of its size, from -1 to 1. It ranks cases, and is no ratio.
    pub fn margin(&self) -> f64 {
        let size = self.categories.iter().filter(|category| category.in_ensemble).count();
        f64::from(self.votes(Verdict::Same) - self.votes(Verdict::Different)) / size.max(1) as f64
    }

    fn votes(&self, verdict: Verdict) -> i32 {
        self.categories.iter().filter(|category| category.in_ensemble && category.vote == verdict).count()
            as i32
    }
}

/// 1 for "same", -1 for "different", and 0 for an abstention.
pub(crate) fn vote(similarity: Option<f64>, threshold: f64) -> i32 {
    similarity.map_or(0, |similarity| if similarity > threshold { 1 } else { -1 })
}

fn verdict(lead: i32) -> Verdict {
    match lead.cmp(&0) {
        Ordering::Greater => Verdict::Same,
        Ordering::Less => Verdict::Different,
        Ordering::Equal => Verdict::Inconclusive,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ensemble(members: &[(usize, f64)]) -> Ensemble {
        let mut voters = Category::ALL.map(|category| {
            let Setting { n, k, .. } = category.settings().next().unwrap();
            Voter { n, k, threshold: 0.5, in_ensemble: false }
        });
        for &(index, threshold) in members {
            voters[index] = Voter { threshold, in_ensemble: true, ..voters[index] };
        }
        Ensemble { voters, accuracy: None }
    }

    fn opinion(members: &[(usize, f64)]) -> Opinion {
        let text = "words without any punctuation";
        ensemble(members).opinion(&TokenSides::as_published(&[text.into()], text))
    }

    #[test]
    fn only_a_similarity_strictly_above_its_threshold_votes_same() {
        assert_eq!(opinion(&[(1, 0.999)]).verdict, Verdict::Same);
        assert_eq!(opinion(&[(1, 1.0)]).verdict, Verdict::Different);
    }

    #[test]
    fn an_abstention_can_tie_the_vote() {
        let opinion = opinion(&[(0, 0.5), (1, 0.5), (2, 1.0)]);
        assert_eq!(
            (opinion.similarities[0], opinion.verdict, opinion.margin()),
            (None, Verdict::Inconclusive, 0.0)
        );
    }

    #[test]
    fn settings_outside_the_papers_ranges_are_refused() {
        let mut ensemble = ensemble(&[]);
        assert_eq!(Ensemble::from_bytes(&postcard::to_vec(&ensemble).unwrap()).unwrap(), ensemble);
        ensemble.voters[5].n = 9;
        let error = Ensemble::from_bytes(&postcard::to_vec(&ensemble).unwrap()).unwrap_err();
        assert!(error.to_string().starts_with("F6 has impossible settings"));
    }
}
