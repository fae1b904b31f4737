//! The method of Halvani, Winter and Pflug (2016).

mod category;
mod ensemble;
mod features;
mod opinion;
mod sides;
mod tokens;

pub use crate::report::{Accuracy, CategoryVote, Opinion};
pub(crate) use category::{Category, Setting};
pub(crate) use ensemble::Ensemble;
#[cfg(feature = "train")]
pub(crate) use ensemble::{Voter, vote};
#[cfg(feature = "train")]
pub(crate) use features::hash;
pub(crate) use features::{mix, similarity, windows};
pub(crate) use sides::{MINIMUM, TokenSides, published_language, published_sides};
pub(crate) use tokens::Tokens;
