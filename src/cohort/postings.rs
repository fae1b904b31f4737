//! For each feature, the members who have it: a text's dot products with all of them at once.

/// A member's number is one byte.
const MOST_MEMBERS: usize = 256;
/// A feature that one member in so many has gets a value for each, which is quicker to add than a list.
const WIDESPREAD: usize = 8;
const LANES: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Postings {
    /// Each feature's start in `listed` and its number of entries there, or else its row in `rows` and none.
    places: Vec<(u32, Option<u8>)>,
    /// A member, and their value.
    listed: Vec<(u8, f32)>,
    /// Each member's value, for one widespread feature after another.
    rows: Vec<[f32; LANES]>,
    /// The length of one such row.
    width: usize,
}

impl Postings {
    /// Each member is a list of features, below `features`, with their values.
    pub fn new(features: usize, members: &[&[(u32, f32)]]) -> Self {
        assert!(members.len() < MOST_MEMBERS, "a panel has no more members");
        let mut users = vec![0u8; features];
        members.iter().copied().flatten().for_each(|&(feature, _)| users[feature as usize] += 1);
        let (width, mut listed, mut rows) = (members.len().div_ceil(LANES), 0, 0);
        let place = |&users: &u8| match usize::from(users) * WIDESPREAD > members.len() {
            true => (post_increase(&mut rows, width), None),
            false => (post_increase(&mut listed, users.into()), Some(0)),
        };
        let places = users.iter().map(place).collect();
        let mut postings =
            Self { places, listed: vec![(0, 0.0); listed], rows: vec![[0.0; LANES]; rows], width };
        for (member, values) in members.iter().enumerate() {
            for &(feature, value) in *values {
                match &mut postings.places[feature as usize] {
                    (row, None) => postings.rows[*row as usize + member / LANES][member % LANES] = value,
                    (start, Some(entries)) => {
                        postings.listed[*start as usize + usize::from(*entries)] = (member as u8, value);
                        *entries += 1;
                    }
                }
            }
        }
        postings
    }

    pub fn dots(&self, values: &[(u32, f32)]) -> [f32; MOST_MEMBERS] {
        let mut dots = [0.0; MOST_MEMBERS];
        let mut widespread = Vec::with_capacity(values.len());
        for &(feature, value) in values {
            match self.places[feature as usize] {
                (row, None) => widespread.push((row as usize, value)),
                (start, Some(entries)) => {
                    let entries = &self.listed[start as usize..][..entries.into()];
                    entries.iter().for_each(|&(member, other)| dots[usize::from(member)] += value * other);
                }
            }
        }
        let sums = &mut dots.as_chunks_mut::<LANES>().0[..self.width];
        for (row, value) in widespread {
            for (sums, others) in sums.iter_mut().zip(&self.rows[row..][..self.width]) {
                *sums = std::array::from_fn(|lane| sums[lane] + value * others[lane]);
            }
        }
        dots
    }
}

fn post_increase(total: &mut usize, by: usize) -> u32 {
    std::mem::replace(total, *total + by) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_are_those_of_the_dense_vectors() {
        let mut rng = fastrand::Rng::with_seed(1);
        // Early features are widespread, and late ones rare.
        let mut vector = || -> Vec<(u32, f32)> {
            (0..300)
                .map(|feature| (feature, rng.f32()))
                .filter(|&(at, value)| value * (at as f32) < 5.0)
                .collect()
        };
        let (members, text): (Vec<_>, _) = ((0..43).map(|_| vector()).collect(), vector());
        let postings = Postings::new(300, &members.iter().map(Vec::as_slice).collect::<Vec<_>>());
        assert!(!postings.rows.is_empty() && !postings.listed.is_empty());
        for (member, dot) in members.iter().zip(postings.dots(&text)) {
            let products = member.iter().flat_map(|a| text.iter().filter(|b| a.0 == b.0).map(|b| a.1 * b.1));
            assert!((products.sum::<f32>() - dot).abs() < 1e-4);
        }
    }
}
