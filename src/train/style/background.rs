//! The pieces of text on which a language's spaces are fitted.

use super::genre::{Author, CleanCorpus, CleanWork, excerpt, log_uniform, seeded};
use crate::style::Passage;

const LEAST_WORDS: usize = 50;
/// From one genre. More gained little, and would let large genres drown small ones.
const MOST_PIECES: usize = 1200;

/// Some of one writer's text. No two pieces share a work, unless the writer has only one.
#[derive(Clone)]
pub struct Piece<'a> {
    /// The genre's index among its language's.
    pub genre: usize,
    /// The writer's index in the genre.
    pub writer: usize,
    pub author: &'a Author,
    pub passages: Vec<Passage<'a>>,
    pub words: usize,
}

/// Pieces of many lengths, spread over the genre's writers and listed by writer.
pub fn pieces(genre: &CleanCorpus, index: usize) -> Vec<Piece<'_>> {
    let mut rng = seeded(&genre.name, 1);
    let per_writer = (2 * MOST_PIECES / genre.writers.len().max(1)).clamp(3, 16);
    let mut by_writer = Vec::new();
    for (writer, author) in genre.writers.iter().enumerate() {
        let mut works: Vec<&CleanWork> = author.works.iter().collect();
        rng.shuffle(&mut works);
        let total: usize = works.iter().map(|work| work.words()).sum();
        let mut own = Vec::new();
        while own.len() < per_writer && !works.is_empty() {
            let words = log_uniform(&mut rng, 150, 2000);
            let mut pooled: Vec<&CleanWork> = Vec::new();
            while pooled.iter().map(|work| work.words()).sum::<usize>()
                < words.min(total / 3).max(LEAST_WORDS)
            {
                let Some(work) = works.pop() else { break };
                pooled.push(work);
            }
            let passages = excerpt(&pooled, words, &mut rng);
            let words = passages.iter().map(Passage::words).sum();
            if words >= LEAST_WORDS {
                own.push(Piece { genre: index, writer, author, passages, words });
            }
        }
        by_writer.push(own);
    }
    rng.shuffle(&mut by_writer);
    // Only writers with several pieces show what stays the same, so they are the last to be cut.
    by_writer.sort_by_key(|own| own.len() < 2);
    by_writer.into_iter().flatten().take(MOST_PIECES).collect()
}
