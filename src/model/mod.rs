//! The versioned model format and the embedded models.
