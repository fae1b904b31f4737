//! The method of Halvani, Winter and Pflug (2016).

use serde::Serialize;

/// The nine feature categories' similarities and their vote.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Opinion {
    /// The similarities for F1 to F9; none where a category abstains.
    pub similarities: Vec<Option<f64>>,
}
