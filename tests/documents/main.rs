//! Documents to text.
#![cfg(feature = "train")]

mod archives;
mod formats;
mod html;
mod pdf;
mod support;
mod word;
