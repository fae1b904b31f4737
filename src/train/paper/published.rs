//! The model printed in Halvani, Winter and Pflug (2016).

use crate::paper::{Ensemble, Voter};
use crate::text::Language;

/// A language, its ensemble from Table 6, and `(n, k, threshold)` for F1 to F9 from Table 4.
type Printed = (&'static str, &'static [usize], [(usize, usize, f64); 9]);

#[rustfmt::skip]
const TABLES: [Printed; 5] = [
    ("de", &[1, 2, 3, 5, 8], [
        (1, 0, 0.774), (10, 0, 0.336), (45, 0, 0.458), (3, 0, 0.498), (1, 0, 0.816),
        (4, 2, 0.335), (4, 2, 0.335), (4, 4, 0.339), (4, 3, 0.338),
    ]),
    ("el", &[6], [
        (3, 0, 0.549), (10, 0, 0.338), (50, 0, 0.471), (2, 0, 0.609), (4, 0, 0.419),
        (4, 2, 0.335), (4, 3, 0.333), (2, 4, 0.350), (4, 4, 0.336),
    ]),
    ("en", &[1, 2, 3, 7, 8], [
        (4, 0, 0.441), (10, 0, 0.337), (45, 0, 0.473), (4, 0, 0.414), (4, 0, 0.419),
        (3, 2, 0.344), (4, 2, 0.336), (1, 4, 0.364), (4, 2, 0.344),
    ]),
    ("es", &[1, 3, 4, 6, 8], [
        (1, 0, 0.797), (9, 0, 0.341), (25, 0, 0.533), (1, 0, 0.798), (2, 0, 0.697),
        (3, 3, 0.334), (3, 3, 0.334), (2, 4, 0.352), (4, 2, 0.344),
    ]),
    ("nl", &[2, 8, 9], [
        (2, 0, 0.583), (10, 0, 0.335), (45, 0, 0.467), (4, 0, 0.397), (3, 0, 0.500),
        (3, 2, 0.339), (3, 2, 0.343), (3, 4, 0.340), (4, 3, 0.337),
    ]),
];

pub(super) fn ensembles() -> impl Iterator<Item = (Language, Ensemble)> {
    TABLES.into_iter().map(|(code, members, settings)| {
        let voters = std::array::from_fn(|index| {
            let (n, k, threshold) = settings[index];
            Voter { n, k, threshold, in_ensemble: members.contains(&(index + 1)) }
        });
        (Language::from_code(code).expect("the codes are ISO 639-1"), Ensemble { voters, accuracy: None })
    })
}
