//! The jobs with many writers, from texts to tables.
#![cfg(not(target_arch = "wasm32"))]

mod accounts;
mod candidates;
mod class;
mod languages;
mod references;
mod saved;
mod support;
mod terms;
mod writers;
