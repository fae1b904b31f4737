//! The versioned model format and the embedded models.

mod built_in;
mod error;
mod file;
mod format;
#[cfg(feature = "train")]
mod writer;

use std::sync::Arc;

pub(crate) use built_in::embedded;
pub use error::{Fault, ModelError};
pub use file::Model;
pub use format::MAX_UNPACKED_BYTES;
#[cfg(feature = "train")]
pub use writer::Writer;

use crate::Method;

/// The model that each method uses: a user's file for the methods that it holds, else the embedded one.
#[derive(Clone, Debug, Default)]
pub struct Models {
    user: Option<Arc<Model>>,
}

impl Models {
    /// Lays a user's file over the embedded models.
    pub fn overlaid(user: Model) -> Self {
        Self { user: Some(Arc::new(user)) }
    }

    /// Checks that a verdict by `method` would not pass an embedded model's result off as the user's.
    pub fn require(&self, method: Method) -> Result<(), ModelError> {
        match &self.user {
            Some(user) if !user.holds(method) => Err(user.error(Fault::MissingMethod(method))),
            _ => Ok(()),
        }
    }

    /// The model that holds `method`.
    pub fn of(&self, method: Method) -> &Model {
        self.user.as_deref().filter(|user| user.holds(method)).unwrap_or_else(|| embedded(method))
    }
}
