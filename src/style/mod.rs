//! The default verifier.

mod strength;
mod validation;

pub use strength::{Strength, Support};
pub use validation::{Bin, Validation};
