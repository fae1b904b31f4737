//! Cleaning, screening and preparing texts, and the evidence traced back to them.
#![cfg(feature = "train")]

mod cleaning;
mod copies;
mod evidence;
mod invariance;
mod properties;
mod refusals;
mod removals;
mod scripts;
mod support;
