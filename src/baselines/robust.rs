//! The robust strategy of Moreau, Jayapal and Vogel (2014).

use super::{Bag, CaseTexts};

/// The length of its runs of characters.
const N: usize = 4;
pub(crate) const MEASURES: usize = 5;

/// From each side, a Jaccard similarity and a mean difference of frequencies; and the number of known texts.
pub(crate) fn measures(texts: &CaseTexts) -> [f64; MEASURES] {
    let (known, questioned) =
        (Bag::of_characters(&texts.known, N), Bag::of_characters(&[texts.questioned], N));
    let ([a, b], [c, d]) = (from_side(&known, &questioned), from_side(&questioned, &known));
    [a, c, b, d, texts.known.len() as f64]
}

/// The share of all distinct n-grams that `own` has, and how far their frequencies are from those in `other`.
fn from_side(own: &Bag, other: &Bag) -> [f64; 2] {
    let (mut shared, mut gaps) = (0, 0);
    for (gram, &uses) in &own.uses {
        let other_uses = other.uses.get(gram).copied().unwrap_or(0);
        shared += usize::from(other_uses > 0);
        // In whole numbers the sum does not depend on the table's order, which differs between targets.
        gaps += (u64::from(uses) * other.total).abs_diff(u64::from(other_uses) * own.total);
    }
    let distinct = own.uses.len();
    [
        distinct as f64 / (distinct + other.uses.len() - shared).max(1) as f64,
        gaps as f64 / (own.total * other.total).max(1) as f64 / distinct.max(1) as f64,
    ]
}

/// The classifier, a logistic regression. The last weight is its intercept.
pub(crate) fn classify(weights: &[f64; MEASURES + 1], measures: &[f64]) -> f64 {
    let sum: f64 =
        weights.iter().zip(measures.iter().chain(&[1.0])).map(|(weight, value)| weight * value).sum();
    1.0 / (1.0 + libm::exp(-sum))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_its_own_similarity_and_difference() {
        let (one, other) = (Bag::from_iter([1, 1, 2, 3]), Bag::from_iter([1, 4, 4, 4]));
        assert_eq!(from_side(&one, &other), [3.0 / 4.0, (0.25 + 0.25 + 0.25) / 3.0]);
        assert_eq!(from_side(&other, &one), [2.0 / 4.0, (0.25 + 0.75) / 2.0]);
    }
}
