//! The rank-based impostors method of Potha and Stamatatos (2017).

use super::bag::character_runs;
use super::{CaseTexts, FEWEST_REFERENCES, Frequencies};

/// So many of the reference writers' commonest n-grams are used.
pub(super) const FEATURES: usize = 2000;
/// Past this, the known pieces grow, so that the cost stays linear.
const MOST_PIECES: usize = 100;
const ROUNDS: usize = 100;
/// Impostors in a round. It is the same for any number of reference writers, so that one threshold serves.
const DRAWN: usize = FEWEST_REFERENCES;

/// Over the known pieces and the rounds, the mean of 1 / the piece's rank among the impostors.
///
/// A longer text is more like any other, so the known texts are cut into pieces as long as the impostors'.
pub(super) fn similarity(texts: &CaseTexts, n: usize, references: &Frequencies) -> f64 {
    let row = |runs: &[u64]| references.row(&runs.iter().copied().collect());
    let runs = character_runs(&texts.known, n);
    let pieces = ((runs.len() + references.length / 2) / references.length.max(1)).clamp(1, MOST_PIECES);
    let known: Vec<_> = runs.chunks(runs.len().div_ceil(pieces).max(1)).map(row).collect();
    mean_inverse_rank(&known, &row(&character_runs(&[texts.questioned], n)), &references.rows)
}

fn mean_inverse_rank(known: &[Vec<f64>], questioned: &[f64], references: &[Vec<f64>]) -> f64 {
    let mut random = Random(2017);
    let mut features: Vec<usize> = (0..questioned.len()).collect();
    let mut pools: Vec<Vec<usize>> =
        known.iter().map(|known| most_like(known, references, &features)).collect();
    let mut sum = 0.0;
    for _ in 0..ROUNDS {
        let half = random.draw(&mut features, questioned.len().div_ceil(2));
        let mut likenesses = vec![None; references.len()];
        for (known, pool) in known.iter().zip(&mut pools) {
            let own = min_max(known, questioned, half);
            let ahead = random.draw(pool, DRAWN).iter().filter(|&&at| {
                *likenesses[at].get_or_insert_with(|| min_max(&references[at], questioned, half)) >= own
            });
            sum += 1.0 / (1 + ahead.count()) as f64;
        }
    }
    sum / (ROUNDS * known.len().max(1)) as f64
}

/// The half of the reference writers who are most like a known text.
fn most_like(known: &[f64], references: &[Vec<f64>], features: &[usize]) -> Vec<usize> {
    let likenesses: Vec<f64> = references.iter().map(|other| min_max(known, other, features)).collect();
    let is_kept = |&at: &usize| {
        likenesses.iter().filter(|&&other| other > likenesses[at]).count() < DRAWN.max(references.len() / 2)
    };
    (0..references.len()).filter(is_kept).collect()
}

/// Over some features, the sum of the lesser frequencies as a share of the sum of the greater.
fn min_max(one: &[f64], other: &[f64], features: &[usize]) -> f64 {
    let (mut both, mut gaps) = (0.0, 0.0);
    for &at in features {
        both += one[at] + other[at];
        gaps += (one[at] - other[at]).abs();
    }
    if both > 0.0 { (both - gaps) / (both + gaps) } else { 0.0 }
}

/// A fixed stream of draws, so that a case always gets the same score.
struct Random(u64);

impl Random {
    /// Shuffles `count` of the items to the front, and gives them.
    fn draw<'a>(&mut self, items: &'a mut [usize], count: usize) -> &'a [usize] {
        for at in 0..count {
            self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let left = (items.len() - at) as u64;
            items.swap(at, at + (((self.0 >> 32) * left) >> 32) as usize);
        }
        &items[..count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_text_scores_the_inverse_of_its_rank() {
        let flat = |value: f64| vec![value; 8];
        let references = [0.9, 0.8, 0.5, 0.4, 0.3].map(flat);
        let score = |known: &[f64]| {
            mean_inverse_rank(&known.iter().copied().map(flat).collect::<Vec<_>>(), &flat(1.0), &references)
        };
        for (known, expected) in [(&[0.95][..], 1.0), (&[0.6], 1.0 / 3.0), (&[0.95, 0.1], 7.0 / 12.0)] {
            assert!((score(known) - expected).abs() < 1e-12, "{known:?}");
        }
    }
}
