//! Training the default verifier. `docs/method.md` explains the steps.

mod algebra;
mod background;
mod calibration;
mod centres;
mod example;
mod genre;
mod language;
mod lexicon;
mod network;
mod nuisance;
mod space;
mod summary;
mod trial;
mod weights;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use calibration::Calibrated;
use example::Example;
use genre::Genre;
use language::{LeftOut, Material};
use rayon::prelude::*;

use super::corpus::Corpus;
use super::{Trained, progress};
use crate::Verifier;
use crate::style::View;
use crate::style::model::StoredModel;
use crate::text::Language;

/// With fewer cases of either answer, no ratio could be borne out.
const LEAST_CASES: usize = 20;

/// Fits a model for each of the corpora's languages, with one calibration from all of them.
///
/// # Errors
/// A language has too little text, or too few writers can be tried against each other.
pub fn train(corpora: &[Corpus]) -> Result<Trained> {
    let mut genres: Vec<Genre> = corpora.par_iter().map(Genre::new).collect();
    genres.sort_by_cached_key(|genre| (genre.language, genre.name.clone()));
    let (models, examples) = fit_languages(&genres)?;
    ensure!(
        [false, true]
            .iter()
            .all(|&same| examples.iter().filter(|example| example.same == same).count() >= LEAST_CASES),
        "too few cases to calibrate on: give 20 or more authors, each with two or more works of 100 words or more"
    );

    let borrows = !calibration::can_train(&examples);
    let calibrate = |topic_blind: bool| -> Result<Calibrated> {
        let views = View::used(topic_blind).len();
        if !borrows {
            return Ok(calibration::fit(&examples, views));
        }
        // The measures mean the same in every language, and every built-in language has the same networks.
        let built_in = Verifier::embedded();
        let language =
            *built_in.languages().first().context("there is no built-in model to lend its calibration")?;
        let networks = built_in.judge(language, topic_blind)?.networks();
        Ok(calibration::validate(&examples, views, networks, |_| networks))
    };
    let calibrated = [calibrate(false)?, calibrate(true)?];

    let mut sections = Vec::new();
    for (language, mut model) in models {
        model.calibrations = calibrated.each_ref().map(|calibrated| calibrated.calibration.clone());
        sections.push((language, model.to_bytes()?));
    }
    let mut summary = summary::summarise(&calibrated, &genres);
    if borrows {
        summary += "\nThese are too few genres to calibrate on, so the built-in calibration is used, bounded by these cases.";
    }
    Ok(Trained { sections, summary })
}

/// Each language's model, still without calibration, and the examples for that. `genres` are listed by language.
fn fit_languages(genres: &[Genre]) -> Result<(BTreeMap<Language, StoredModel>, Vec<Example>)> {
    let mut first_genre = 0;
    let mut materials = Vec::new();
    for own in genres.chunk_by(|a, b| a.language == b.language) {
        materials.push(Material::new(own, first_genre));
        first_genre += own.len();
    }
    let mut fits: Vec<(&Material, LeftOut)> = materials
        .iter()
        .flat_map(|material| material.fits().into_iter().map(move |left_out| (material, left_out)))
        .collect();
    // The longest first, so that no core is left alone with one at the end.
    fits.sort_by_key(|(material, _)| Reverse(material.size()));
    let bar = progress("Fitting", fits.len());
    let run = |(turn, (material, left_out)): (usize, (&Material, LeftOut))| {
        let spaces = material.spaces(left_out);
        bar.inc(1);
        Ok(match (left_out, spaces) {
            (LeftOut::Nothing, spaces) => {
                let model = StoredModel {
                    function_words: material.function_words.clone(),
                    spaces: spaces?,
                    ..StoredModel::default()
                };
                (turn, Some((material.language(), model)), Vec::new())
            }
            (_, Ok(spaces)) => (turn, None, material.examples(left_out, &spaces)?),
            // What a fold leaves can be too little to fit on, though the whole is enough.
            (_, Err(_)) => (turn, None, Vec::new()),
        })
    };
    let mut fitted: Vec<_> = fits.into_iter().enumerate().par_bridge().map(run).collect::<Result<_>>()?;
    fitted.sort_by_key(|(turn, ..)| *turn);
    let (mut models, mut examples) = (BTreeMap::new(), Vec::new());
    for (_, model, own) in fitted {
        models.extend(model);
        examples.extend(own);
    }
    Ok((models, examples))
}
