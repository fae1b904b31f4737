//! Counts each language's words in a text, and finds the passages that are not in its main one.

use std::cmp::Reverse;
use std::ops::Range;

use super::lexicon::{LEXICON, MOST_TONGUES, OTHER_SCRIPT, Tongue, is_other_script};
use super::tongues::Tongues;
use crate::text::scan::picked;
use crate::text::script::{is_stop, is_wide_mark};
use crate::text::token::WORD;
use crate::text::{Gap, Kind, Prose, Token, joined, words_among};

/// A foreign passage scores so much for each word that only the foreign language has...
const FOREIGN_WORD: i32 = 20;
/// ...loses so much for each that only the main one has, and one for each other token...
const MAIN_WORD: i32 = 40;
/// ...and needs this score, which takes a sentence or two. Shorter phrases are the writer's own.
const PASSAGE_SCORE: i32 = 100;
/// It also needs so many different foreign words, since a name like Dan or Ben can recur.
const PASSAGE_VARIETY: usize = 5;
/// A text is in a close relative if one of so many words is that relative's alone.
const RELATIVE_WORDS: usize = 18;

/// A word that some tongue has.
#[derive(Clone, Copy, Default)]
struct Sign {
    token: u32,
    tongues: Tongues,
    /// How many words it stands for: none for every other character of Chinese.
    weight: u32,
}

pub(super) struct Census<'a> {
    prose: &'a Prose,
    signs: Vec<Sign>,
    counts: [usize; MOST_TONGUES],
}

/// A text seen as written in one tongue.
pub(super) struct Breakdown {
    pub tongue: Tongue,
    /// Passages in other tongues, as sorted and disjoint ranges of tokens.
    pub foreign: Vec<Range<usize>>,
    /// The tongue that most of them are in.
    pub foreign_tongue: Option<Tongue>,
    /// The share of the remaining words that the tongue's list has.
    pub listed_share: f64,
    /// The share of the text that remains.
    pub main_share: f64,
}

impl<'a> Census<'a> {
    pub fn of(prose: &'a Prose) -> Self {
        let (lexicon, mut other_script) = (&*LEXICON, Tongues::default());
        other_script.insert(OTHER_SCRIPT);
        let (mut size, mut other_words) = (0, 0);
        let signs = picked(prose.tokens().iter().enumerate(), |(index, token)| {
            let (index, is_word) = (index as u32, token.kind == Kind::Word);
            if is_other_script(token, prose.text()) && is_word {
                let before = usize::div_ceil(size, WORD);
                size += token.size();
                let weight = size.div_ceil(WORD) - before;
                other_words += weight;
                return (Sign { token: index, tongues: other_script, weight: weight as u32 }, true);
            }
            size *= usize::from(!is_word);
            let tongues = lexicon.tongues_of(token);
            (Sign { token: index, tongues, weight: 1 }, is_word & !tongues.is_empty())
        });
        let mut counts = Tongues::tally(signs.iter().map(|sign| sign.tongues));
        counts[OTHER_SCRIPT] = other_words;
        Self { prose, signs, counts }
    }

    /// The reading in the tongue that most of the text is in.
    pub fn main_reading(&self) -> Breakdown {
        // Every word of another script counts, but under half the words of a listed language do.
        let support = |index: usize| self.counts[index] * if index == OTHER_SCRIPT { 2 } else { 5 };
        let likeliest = (0..LEXICON.tongues.len())
            .max_by_key(|&index| (support(index), index != OTHER_SCRIPT, Reverse(index)))
            .map(|index| self.close_relative(index).unwrap_or(index));
        let first = self.reading_at(likeliest.unwrap_or(OTHER_SCRIPT));
        // Languages differ in how many function words they use, so the count can mislead in an even mix.
        let second =
            first.foreign_tongue.filter(|_| first.main_share < 0.5).and_then(|tongue| self.reading(tongue));
        second
            .filter(|second| !second.foreign.is_empty() && second.main_share > first.main_share)
            .unwrap_or(first)
    }

    /// A language with a shorter list loses a count of words to its relative with a full one. It is found by
    /// the words that only it has, which its relative's texts all but lack.
    fn close_relative(&self, full: usize) -> Option<usize> {
        let is_near = |&index: &usize| {
            matches!(LEXICON.tongues[index], Tongue::Neighbour(_) | Tongue::Regional(_))
                && self.counts[index] * 4 >= self.counts[full] * 3
        };
        let only = |index: usize| self.signs.iter().filter(move |sign| sign.tongues.has_only(index, full));
        let near = (0..LEXICON.tongues.len()).filter(|_| matches!(LEXICON.tongues[full], Tongue::Full(_)));
        near.filter(is_near)
            .filter(|&index| {
                only(index).count() * RELATIVE_WORDS >= self.prose.words() && self.is_varied(only(index))
            })
            .max_by_key(|&index| self.counts[index])
    }

    pub fn reading(&self, tongue: Tongue) -> Option<Breakdown> {
        LEXICON.tongues.iter().position(|&listed| listed == tongue).map(|index| self.reading_at(index))
    }

    /// Whether some other tongue has several words that this one lacks, and far more than the reverse.
    pub fn is_against(&self, own: usize) -> bool {
        let only = |has, lacks| self.signs.iter().filter(|sign| sign.tongues.has_only(has, lacks)).count();
        (0..LEXICON.tongues.len()).any(|other| only(other, own) >= 3 * (1 + only(own, other)))
    }

    fn reading_at(&self, main: usize) -> Breakdown {
        let (foreign, foreign_tongue) = self.foreign_passages(main);
        let tokens = self.prose.tokens();
        let (mut words, mut listed, mut foreign_bytes) = (self.prose.words(), self.counts[main], 0);
        for passage in &foreign {
            let inside =
                self.signs_from(passage.start).iter().take_while(|sign| (sign.token as usize) < passage.end);
            listed -=
                inside.filter(|sign| sign.tongues.has(main)).map(|sign| sign.weight as usize).sum::<usize>();
            words -= words_among(&tokens[passage.clone()]);
            foreign_bytes += self.letters(&tokens[passage.clone()]);
        }
        // A column of "a" or "np" is no sign of a language.
        let own = self.signs.iter().filter(|sign| sign.tongues.has(main));
        let listed = if self.is_varied(own) { listed } else { 0 };
        Breakdown {
            tongue: LEXICON.tongues[main],
            foreign,
            foreign_tongue,
            listed_share: listed as f64 / words.max(1) as f64,
            main_share: if foreign_bytes == 0 {
                1.0
            } else {
                1.0 - foreign_bytes as f64 / self.letters(tokens) as f64
            },
        }
    }

    /// Roughly the number of letters, with a Chinese character as two.
    fn letters(&self, tokens: &[Token]) -> usize {
        let width = |letter: char| letter.len_utf8().max(2) - 1;
        tokens.iter().flat_map(|token| self.prose.text()[token.range()].chars()).map(width).sum()
    }

    fn signs_from(&self, token: usize) -> &[Sign] {
        &self.signs[self.signs.partition_point(|sign| (sign.token as usize) < token)..]
    }

    fn foreign_passages(&self, main: usize) -> (Vec<Range<usize>>, Option<Tongue>) {
        let mut passages = Vec::new();
        let mut strongest = (0, None);
        let unlisted = picked(self.signs.iter().enumerate(), |(at, sign)| (at, !sign.tongues.has(main)));
        let foreign_words = Tongues::tally(unlisted.iter().map(|&at| self.signs[at].tongues));
        for (other, &tongue) in LEXICON.tongues.iter().enumerate() {
            if foreign_words[other] >= PASSAGE_VARIETY || other == OTHER_SCRIPT && foreign_words[other] > 0 {
                let score = self.scan(main, other, &unlisted, &mut passages);
                if score > strongest.0 {
                    strongest = (score, Some(tongue));
                }
            }
        }
        (joined(passages, 0), strongest.1)
    }

    /// Adds the stretches in which `other` outscores `main`, and gives their total score. `unlisted` are the
    /// indices of the signs that `main` lacks.
    fn scan(&self, main: usize, other: usize, unlisted: &[usize], passages: &mut Vec<Range<usize>>) -> i64 {
        let is_foreign = |sign: &Sign| sign.tongues.has_only(other, main);
        let (mut total, mut next) = (0, 0);
        for &first in unlisted {
            if first < next || !is_foreign(&self.signs[first]) {
                continue;
            }
            let (mut score, mut best, mut last) = (0, 0, first);
            let mut previous = self.signs[first].token;
            next = first;
            for sign in &self.signs[first..] {
                next += 1;
                score -= (sign.token - std::mem::replace(&mut previous, sign.token)) as i32;
                if is_foreign(sign) {
                    score = score.max(0) + FOREIGN_WORD * sign.weight as i32;
                } else if sign.tongues.has_only(main, other) {
                    score -= MAIN_WORD * sign.weight as i32;
                }
                if score > best {
                    (best, last) = (score, next - 1);
                } else if score <= (best - PASSAGE_SCORE).max(0) {
                    break;
                }
            }
            let foreign = self.signs[first..=last].iter().filter(|sign| is_foreign(sign));
            if best >= PASSAGE_SCORE && (other == OTHER_SCRIPT || self.is_varied(foreign)) {
                passages.push(self.whole_sentences(first, last, |sign| sign.tongues.has_only(main, other)));
                total += i64::from(best);
            }
        }
        total
    }

    fn is_varied<'s>(&self, signs: impl Iterator<Item = &'s Sign>) -> bool {
        let hashes = signs.map(|sign| self.prose.tokens()[sign.token as usize].hash);
        super::shape::has_distinct(hashes, PASSAGE_VARIETY)
    }

    /// The tokens from one sign to another, out to the nearest sentence ends or words of the main tongue.
    fn whole_sentences(&self, first: usize, last: usize, is_main: impl Fn(&Sign) -> bool) -> Range<usize> {
        const REACH: usize = 30;
        let tokens = self.prose.tokens();
        let (start, end) = (self.signs[first].token as usize, self.signs[last].token as usize + 1);
        let before = self.signs[..first].iter().rev().take(REACH).find(|sign| is_main(sign));
        let after = self.signs[last + 1..].iter().take(REACH).find(|sign| is_main(sign));
        let lowest = before.map_or(0, |sign| sign.token as usize + 1).max(start.saturating_sub(REACH));
        let highest = after.map_or(tokens.len(), |sign| sign.token as usize).min(end + REACH);
        let starts_sentence = |&index: &usize| match tokens.get(index).map(|token| token.gap) {
            None | Some(Gap::Break) => true,
            Some(gap) => self.prose.text()[tokens[index - 1].range()].starts_with(|mark| match gap {
                Gap::Space => is_stop(mark) || matches!(mark, ':' | '"'),
                _ => is_stop(mark) && is_wide_mark(mark),
            }),
        };
        (lowest..=start).rfind(starts_sentence).unwrap_or(start)
            ..(end..=highest).find(starts_sentence).unwrap_or(end)
    }
}
