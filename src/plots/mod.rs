//! Plots as SVG, for the page and for files alike.
//!
//! A drawing has no style sheet, which the page's security policy would block. Each mark has its colour as an
//! attribute, and a class by which the page changes that colour in dark mode.

mod chart;
#[cfg(feature = "train")]
mod errors;
mod labels;
mod map;
mod svg;
mod tippett;
mod tree;

#[cfg(feature = "train")]
pub(crate) use errors::{calibration, roc};
pub(crate) use map::map;
pub(crate) use svg::Marker;
#[cfg(feature = "train")]
pub use svg::is_drawing;
pub(crate) use tippett::tippett;
pub(crate) use tree::Tree;

/// One text on a map or a tree.
pub(crate) struct Plotted<'a> {
    pub name: &'a str,
    /// The name that the key gives its mark. A text without one is named on the map itself.
    pub writer: Option<&'a str>,
    pub mark: Marker,
}
