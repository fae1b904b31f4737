//! A few dense directions in feature space, and the arithmetic of sparse vectors against them.

/// Directions that are accumulated together: one cache line, and few enough to stay in registers.
pub(crate) const LANES: usize = 16;

/// Directions, with the rows that mix them into an orthonormal basis. A model's are kept as the small whole numbers
/// that they are stored as, so that more of them stay in the processor's cache.
#[derive(Clone, Debug)]
pub(crate) struct Basis<T> {
    planes: Vec<Vec<[T; LANES]>>,
    orthonormal: Vec<Vec<f32>>,
}

impl<T: Copy + Into<f32>> Basis<T> {
    pub fn new(directions: &[Vec<T>], orthonormal: Vec<Vec<f32>>) -> Self {
        let plane = |lanes: &[Vec<T>; LANES]| {
            (0..lanes[0].len()).map(|feature| std::array::from_fn(|lane| lanes[lane][feature])).collect()
        };
        Self { planes: directions.as_chunks().0.iter().map(plane).collect(), orthonormal }
    }

    /// The coordinates of `N` sparse vectors that share their list of features.
    pub fn coordinates<const N: usize>(&self, features: &[u16], values: &[[f32; N]]) -> [Vec<f32>; N] {
        let mut raw: [Vec<f32>; N] = std::array::from_fn(|_| Vec::new());
        for plane in &self.planes {
            let sums = weighted_sums(plane, features, values);
            raw.iter_mut().zip(&sums).for_each(|(raw, sum)| raw.extend(sum));
        }
        raw.map(|raw| transform(&self.orthonormal, &raw))
    }

    /// Some features' values at the point with these coordinates.
    pub fn at(&self, coordinates: &[f32], features: &[u16]) -> Vec<f32> {
        let mut mix = vec![0.0; coordinates.len()];
        for (row, coordinate) in self.orthonormal.iter().zip(coordinates) {
            mix.iter_mut().zip(row).for_each(|(mix, entry)| *mix += coordinate * entry);
        }
        let mut values = vec![0.0; features.len()];
        for (plane, mix) in self.planes.iter().zip(mix.as_chunks::<LANES>().0) {
            for (value, &feature) in values.iter_mut().zip(features) {
                let row: [f32; LANES] = plane[usize::from(feature)].map(Into::into);
                let four = |lane: usize| (lane..LANES).step_by(4).map(|at| row[at] * mix[at]).sum::<f32>();
                *value += std::array::from_fn::<_, 4, _>(four).iter().sum::<f32>();
            }
        }
        values
    }
}

/// Kept out of line, or the compiler holds the sums in memory.
#[inline(never)]
fn weighted_sums<T: Copy + Into<f32>, const N: usize>(
    rows: &[[T; LANES]],
    features: &[u16],
    values: &[[f32; N]],
) -> [[f32; LANES]; N] {
    let mut sums = [[0.0; LANES]; N];
    for (&feature, values) in features.iter().zip(values) {
        let row = &rows[usize::from(feature)];
        for lane in 0..LANES {
            let entry: f32 = row[lane].into();
            (0..N).for_each(|vector| sums[vector][lane] += values[vector] * entry);
        }
    }
    sums
}

/// Summed in a fixed order of lanes, so that it vectorises and still gives the same bits everywhere.
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    let ((a, last_a), (b, last_b)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    for (a, b) in a.iter().zip(b) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.into_iter().chain(last_a.iter().zip(last_b).map(|(a, b)| a * b)).sum()
}

pub(crate) fn transform(rows: &[Vec<f32>], vector: &[f32]) -> Vec<f32> {
    rows.iter().map(|row| dot(row, vector)).collect()
}
