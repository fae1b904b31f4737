//! How far a text has moved from a writer's own toward a chatbot's prose.
//!
//! No text is called machine-written. Some people write much as chatbots do, above all in a second language,
//! so only the move from the writer's known texts weighs against them, and only if it ends where a chatbot's
//! texts lie. A letter and an essay by one person are far apart on the same axis.

use libm::{expf, logf};
use serde::{Deserialize, Serialize};

use super::basis::dot;
use super::calibration::log_probability;
use super::genres::log_length;
use super::profile::Segment;
use super::rarities::RARITY_KINDS;
use super::validation::effective_words;
use super::vector::Vector;

/// The share of "someone else" that is taken to be a chatbot.
const CHATBOT_SHARE: f32 = 0.3;
/// The log odds, before they are seen, that both texts are a chatbot's.
const BOTH_PRIOR: f32 = -1.5;
/// The chance that a writer's questioned text is of another kind, and so tells half as much about its place.
const OTHER_KIND: f32 = 0.2;
/// With so many effective words, chance moves a text as much as its subject does.
const NOISY_WORDS: f32 = 100.0;

pub(crate) const TRAITS: usize = 1 + RARITY_KINDS;

/// The direction from people's prose to a chatbot's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct MachineAxis {
    /// For each view, each feature's weight in `unit`s.
    pub weights: Vec<Vec<i8>>,
    pub unit: f32,
    /// For each view, the weights of its [`traits`].
    pub trait_weights: Vec<[f32; TRAITS]>,
    /// The weight of a text's [`log_length`].
    pub length_weight: f32,
    /// What is taken from the weighted sum, so that nil lies between people and the chatbot.
    pub offset: f32,
    /// The variance of the move between one writer's long texts of one kind.
    pub wander: f32,
    /// Of one text's place.
    pub placed: Contrast,
}

/// A number that is normal for people and for a chatbot, with one variance.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Contrast {
    pub human: f32,
    pub machine: f32,
    pub variance: f32,
}

/// What a chatbot takes from a pair's natural log odds of one author.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Discount {
    /// For the questioned text's move toward its prose.
    pub moved: f32,
    /// For both texts being like it, and so like each other.
    pub both: f32,
}

impl Contrast {
    /// Of the chatbot.
    fn log_odds(&self, value: f32) -> f32 {
        (self.machine - self.human) * (value - self.human.midpoint(self.machine)) / self.variance
    }

    fn is_sound(&self) -> bool {
        (self.human + self.machine).is_finite() && self.variance > 0.0
    }
}

/// How many times the variance of long texts' moves a pair's has.
pub(crate) fn noise(known_words: usize, questioned_words: usize) -> f32 {
    1.0 + NOISY_WORDS / effective_words(known_words, questioned_words).max(1) as f32
}

/// What no one feature shows: how far a text's halves repeat each other, and how much of it is rare.
pub(crate) fn traits(vector: &Vector, words: usize) -> [f32; TRAITS] {
    let [a, b, c] = [0, 1, 2].map(|kind| vector.novelty(kind, words.max(1) as f32));
    [vector.own_likeness().clamp(-1.0, 1.0), a, b, c]
}

impl MachineAxis {
    pub fn is_sound(&self) -> bool {
        let of_traits: f32 = self.trait_weights.as_flattened().iter().sum();
        (self.unit + of_traits + self.length_weight + self.offset + self.wander).is_finite()
            && self.placed.is_sound()
    }

    pub fn place(&self, vectors: &[Vector], words: usize) -> f32 {
        let along = |(vector, weights): (&Vector, &Vec<i8>)| {
            vector
                .values()
                .map(|(feature, value)| value * weights.get(feature).map_or(0.0, |&weight| weight.into()))
                .sum::<f32>()
        };
        let of_traits = |(vector, weights): (&Vector, &[f32; TRAITS])| dot(&traits(vector, words), weights);
        self.unit * vectors.iter().zip(&self.weights).map(along).sum::<f32>()
            + vectors.iter().zip(&self.trait_weights).map(of_traits).sum::<f32>()
            + self.length_weight * log_length(words)
            - self.offset
    }

    /// The log odds that the questioned text's place is a chatbot's, and not that of the known text's writer.
    fn of_chatbot(&self, [known, questioned]: [f32; 2], noise: f32) -> f32 {
        let Contrast { human, machine, variance } = self.placed;
        let log_density =
            |distance: f32, variance: f32| -(distance.max(0.0).powi(2) / variance + logf(variance)) / 2.0;
        let by_writer = |correlation: f32| {
            let expected = human + correlation * (known - human);
            expf(log_density(questioned - expected, variance * (1.0 - correlation * correlation)).max(-30.0))
        };
        let correlation = (1.0 - self.wander * noise / (2.0 * variance)).clamp(0.0, 0.9);
        let by_writer =
            (1.0 - OTHER_KIND) * by_writer(correlation) + OTHER_KIND * by_writer(correlation / 2.0);
        log_density(machine - questioned, variance) - logf(by_writer)
    }

    /// Never adds to `log_odds`: being unlike a chatbot is no sign of any one writer.
    pub fn discount(&self, log_odds: f32, known: &Segment, questioned: &Segment) -> Discount {
        let of_chatbot =
            self.of_chatbot([known.machine, questioned.machine], noise(known.words, questioned.words));
        // The move is one of the differences that may have lowered the ratio already, and must not count twice.
        let beyond = of_chatbot + log_odds.min(0.0);
        let moved = logf(1.0 - CHATBOT_SHARE + CHATBOT_SHARE * expf(beyond.min(20.0))).max(0.0);
        // If a chatbot wrote both, they are as alike as one writer's texts, whoever asked it.
        let of_both = self.placed.log_odds(known.machine.min(questioned.machine)) + BOTH_PRIOR;
        let share = expf(log_probability(of_both));
        Discount { moved, both: logf(1.0 - share + share * expf((log_odds - moved).clamp(0.0, 20.0))) }
    }
}

impl Discount {
    pub fn total(&self) -> f32 {
        self.moved + self.both
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_counts_only_if_it_leaves_the_writers_place_for_a_chatbots() {
        let placed = Contrast { human: -6.0, machine: 0.0, variance: 6.0 };
        let axis = MachineAxis { wander: 3.0, placed, ..MachineAxis::default() };
        // Equally long moves: from a letter to an essay, and from an essay to a chatbot's.
        let [of_genre, to_chatbot] = [[-12.0, -6.0], [-5.0, 1.0]].map(|places| axis.of_chatbot(places, 1.0));
        assert!(of_genre < 0.0 && to_chatbot > 3.0, "{of_genre} and {to_chatbot}");
        // Someone who has always written that way is not marked down for it.
        assert!(axis.of_chatbot([1.0, 1.0], 1.0) < 0.5);
    }
}
