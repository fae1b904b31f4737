//! The command line, run as a user runs it.
#![cfg(feature = "train")]

mod baselines;
mod batch;
mod candidates;
mod corpora;
mod jobs;
mod read;
mod reopen;
mod research;
mod support;
mod train;
mod verify;
