//! Cosine Delta (Smith and Aldridge 2011).

use super::{Bag, CaseTexts, Frequencies};

/// The mean and the standard deviation of each column of a table.
pub(crate) struct Norms(Vec<[f64; 2]>);

impl Norms {
    pub fn of(rows: &[Vec<f64>]) -> Self {
        let column = |at: usize| {
            let values = || rows.iter().map(|row| row[at]);
            let mean = values().sum::<f64>() / rows.len() as f64;
            let variance =
                values().map(|value| (value - mean) * (value - mean)).sum::<f64>() / rows.len() as f64;
            [mean, variance.sqrt()]
        };
        Self((0..rows.first().map_or(0, Vec::len)).map(column).collect())
    }

    /// A row's z-scores. A column that does not vary, but for rounding, gives 0.
    pub fn scores(&self, row: &[f64]) -> Vec<f64> {
        let score = |(value, &[mean, spread]): (&f64, &[f64; 2])| {
            if spread > 1e-9 * mean.abs() { (value - mean) / spread } else { 0.0 }
        };
        row.iter().zip(&self.0).map(score).collect()
    }
}

/// From -1 to 1, and 0 where either has no length.
pub(crate) fn cosine(one: &[f64], other: &[f64]) -> f64 {
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let lengths = (dot(one, one) * dot(other, other)).sqrt();
    if lengths > 0.0 { (dot(one, other) / lengths).clamp(-1.0, 1.0) } else { 0.0 }
}

/// The cosine of the two sides' z-scores, over the reference writers' commonest words.
pub(super) fn similarity(texts: &CaseTexts, references: &Frequencies) -> f64 {
    let norms = Norms::of(&references.rows);
    let [known, questioned] = [&texts.known[..], &[texts.questioned]]
        .map(|side| norms.scores(&references.row(&Bag::of_words(side))));
    cosine(&known, &questioned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_counts_by_its_own_spread_and_not_at_all_without_one() {
        let norms = Norms::of(&[vec![1.0, 10.0, 0.1], vec![3.0, 30.0, 0.1]]);
        let [one, other] = [[5.0, 60.0, 0.1], [6.0, 50.0, 0.9]].map(|row| norms.scores(&row));
        assert_eq!((&one[..], &other[..]), (&[3.0, 4.0, 0.0][..], &[4.0, 3.0, 0.0][..]));
        assert_eq!(cosine(&one, &other), 24.0 / 25.0);
    }
}
