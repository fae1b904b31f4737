//! The profile-based method of Potha and Stamatatos (2014).

use rustc_hash::FxHashMap;

use super::{Bag, CaseTexts};

/// For each n-gram of the questioned text, commonest first: its rank in the known text, and the dissimilarity
/// that it adds if the known profile reaches that rank. Profiles of any size can be compared from this.
pub(crate) struct Ranking(Vec<(usize, f64)>);

impl Ranking {
    pub fn of(texts: &CaseTexts, n: usize) -> Self {
        Self::new(&Bag::of_characters(&texts.known, n), &Bag::of_characters(&[texts.questioned], n))
    }

    fn new(known: &Bag, questioned: &Bag) -> Self {
        let ranks: FxHashMap<u64, usize> = known.commonest(usize::MAX).into_iter().zip(0..).collect();
        let term = |gram: u64| {
            let (known, questioned) = (known.share(gram), questioned.share(gram));
            let difference = (questioned - known) / (questioned + known);
            (ranks.get(&gram).copied().unwrap_or(usize::MAX), difference * difference)
        };
        Self(questioned.commonest(usize::MAX).into_iter().map(term).collect())
    }

    /// One less Keselj's dissimilarity, as a share of the most that the questioned profile could give.
    pub fn similarity(&self, known_size: usize, questioned_size: usize) -> f64 {
        let profile = &self.0[..questioned_size.min(self.0.len())];
        let terms = profile.iter().map(|&(rank, term)| if rank < known_size { term } else { 1.0 });
        1.0 - terms.sum::<f64>() / profile.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_questioned_profile_is_summed_and_only_the_known_profile_is_looked_in() {
        let ranking = Ranking::new(&Bag::from_iter([1, 1, 1, 2]), &Bag::from_iter([2, 2, 2, 2, 1, 1, 3, 4]));
        // Both shared n-grams are a third or a half apart, relative to their sum.
        let (second, first) = (1.0 / 9.0, 1.0 / 4.0);
        assert_eq!(ranking.similarity(9, 9), 1.0 - (second + first + 2.0) / 4.0);
        assert_eq!(ranking.similarity(9, 1), 1.0 - second);
        assert_eq!(ranking.similarity(1, 2), 1.0 - (1.0 + first) / 2.0);
    }
}
