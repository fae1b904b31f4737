//! The jobs with many writers, from texts to tables.
#![cfg(feature = "train")]

mod accounts;
mod candidates;
mod class;
mod languages;
mod references;
mod saved;
mod support;
mod terms;
mod writers;
