//! Everything that is fitted for one language: its spaces, and their cross-fitted examples.

use anyhow::Context;
use rayon::prelude::*;

use super::background::{Piece, pieces};
use super::example::{Bench, Example};
use super::genre::{CleanCorpus, FOLDS, seeded};
use super::lexicon::{Usage, choose, function_words};
use super::space;
use super::trial::{Trial, TrialSide};
use crate::style::model::{Pack, TOKENISER};
use crate::style::view::{FunctionWords, View};
use crate::style::{LanguageModel, Lens};
use crate::text::Language;

/// A fit on fewer pieces is not worth calibrating on.
const LEAST_PIECES: usize = 30;

/// What one fit leaves out.
#[derive(Clone, Copy, PartialEq)]
pub enum Omitted {
    Nothing,
    Writers(usize),
    Genres(usize),
}

pub struct Material<'a> {
    genres: Vec<&'a CleanCorpus>,
    /// The first genre's index among those of all languages.
    first_genre: usize,
    function_words: Vec<u32>,
    pieces: Vec<Piece<'a>>,
    /// By genre, then by view.
    usages: Vec<Vec<Usage>>,
    /// By genre, then by fold.
    trials: Vec<Vec<Trial>>,
}

impl<'a> Material<'a> {
    pub fn new(genres: &'a [CleanCorpus], first_genre: usize) -> Self {
        let genres: Vec<&CleanCorpus> = genres.iter().collect();
        let by_genre: Vec<Vec<Piece>> =
            genres.iter().enumerate().map(|(index, genre)| pieces(genre, index)).collect();
        let pieces = by_genre.concat();
        let function_words = function_words(&genres, &pieces);
        let set: FunctionWords = function_words.iter().copied().collect();
        let prepare = |(genre, pieces): (&&CleanCorpus, &Vec<Piece>)| -> (Vec<Usage>, Vec<Trial>) {
            (
                View::TRAINED.map(|view| Usage::new(genre, pieces, view, &set)).into(),
                (0..FOLDS).map(|fold| Trial::draw(genre, fold)).collect(),
            )
        };
        let (usages, mut trials): (_, Vec<Vec<Trial>>) =
            genres.par_iter().zip(&by_genre).map(prepare).unzip();
        for fold in 0..FOLDS {
            let lent: Vec<Vec<String>> = trials.iter().map(|own| own[fold].lend()).collect();
            for (genre, own) in trials.iter_mut().enumerate() {
                let others =
                    lent.iter().enumerate().filter(|&(other, _)| other != genre).flat_map(|(_, texts)| texts);
                own[fold].add_other_genres(
                    &others.collect::<Vec<_>>(),
                    &mut seeded(&genres[genre].name, 20 + fold as u64),
                );
            }
        }
        Self { genres, first_genre, function_words, pieces, usages, trials }
    }

    pub fn language(&self) -> Language {
        self.genres[0].language
    }

    pub fn size(&self) -> usize {
        self.pieces.len()
    }

    /// The clean same-author cases: each one's genre, and its known and questioned sides.
    pub fn honest_cases(&self) -> Vec<(usize, [&TrialSide; 2])> {
        let trials = self.trials.iter().enumerate();
        trials
            .flat_map(|(genre, own)| own.iter().flat_map(Trial::honest).map(move |sides| (genre, sides)))
            .collect()
    }

    /// The fit to ship, then those to calibrate on.
    pub fn fits(&self) -> Vec<Omitted> {
        let cross_fits =
            (0..FOLDS).map(Omitted::Writers).chain((0..FOLDS.min(self.genres.len())).map(Omitted::Genres));
        std::iter::once(Omitted::Nothing)
            .chain(cross_fits.filter(|&left_out| self.kept(left_out).len() >= LEAST_PIECES))
            .collect()
    }

    /// A fit, still without calibration.
    pub fn pack(&self, left_out: Omitted) -> anyhow::Result<Pack> {
        let pieces = self.kept(left_out);
        let function_words = self.function_words.iter().copied().collect();
        let writers: usize = self.genres.iter().map(|genre| genre.writers.len()).sum();
        let fold = if let Omitted::Writers(fold) = left_out { Some(fold) } else { None };
        let fit = |(at, view): (usize, View)| {
            let genres = (0..self.genres.len()).filter(|&genre| left_out != Omitted::Genres(genre % FOLDS));
            let usages: Vec<&Usage> = genres.map(|genre| &self.usages[genre][at]).collect();
            let keys = choose(view, &usages, if writers < 300 { 5 } else { 10 }, fold);
            anyhow::Ok((view, space::fit(view, &keys, &pieces, &function_words)?))
        };
        let spaces = View::TRAINED.into_iter().enumerate().map(fit).collect::<Result<_, _>>();
        Ok(Pack {
            tokeniser: TOKENISER,
            function_words: self.function_words.clone(),
            spaces: spaces.with_context(|| {
                format!("there is too little {} text to train on", self.language().name())
            })?,
            is_format_1: false,
            calibrations: None,
            strata: None,
            machine: None,
        })
    }

    /// The trials that a fit left out, measured in its spaces.
    pub fn examples(&self, left_out: Omitted, pack: &Pack) -> anyhow::Result<Vec<Example>> {
        let model = LanguageModel::new(pack).map_err(anyhow::Error::msg)?;
        let bench =
            Bench { lens: Lens::new(&model, false), is_unfamiliar: matches!(left_out, Omitted::Genres(_)) };
        let mut examples = Vec::new();
        for (genre, trials) in self.trials.iter().enumerate() {
            for (fold, trial) in trials.iter().enumerate() {
                if left_out == Omitted::Writers(fold) || left_out == Omitted::Genres(genre % FOLDS) {
                    let mut rng = seeded(&self.genres[genre].name, 10 + fold as u64);
                    let other = (self.genres.len() > 1)
                        .then(|| (genre + rng.usize(1..self.genres.len())) % self.genres.len());
                    examples.extend(bench.measure(
                        self.first_genre + genre,
                        trial,
                        other.map(|other| &self.trials[other][fold]),
                        &mut rng,
                    ));
                }
            }
        }
        Ok(examples)
    }

    fn kept(&self, left_out: Omitted) -> Vec<&Piece<'a>> {
        let is_kept = |piece: &&Piece| match left_out {
            Omitted::Nothing => true,
            Omitted::Writers(fold) => !piece.author.is_on_trial[fold],
            Omitted::Genres(fold) => piece.genre % FOLDS != fold,
        };
        self.pieces.iter().filter(is_kept).collect()
    }
}
