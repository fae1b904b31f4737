//! Training the default verifier. `docs/method.md` explains the steps.

mod algebra;
mod background;
mod calibration;
mod centres;
mod debris;
mod emphasis;
mod example;
mod genre;
mod language;
mod lexicon;
mod machine;
mod network;
mod nuisance;
mod space;
mod strata;
mod summary;
mod trial;
mod weights;
mod wording;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use calibration::Calibrated;
use example::Example;
use genre::CleanCorpus;
use language::{Material, Omitted};
use rayon::prelude::*;
use trial::Twist;

use super::corpus::Corpus;
use super::{Trained, progress};
use crate::Verifier;
use crate::style::model::{Pack, to_section};
use crate::style::{LanguageModel, Lens};
use crate::text::Language;

/// With fewer cases of either answer, no ratio could be justified.
const LEAST_CASES: usize = 20;

/// Fits a model for each of the corpora's languages, with one calibration from all of them. If the model
/// `joins_others` in a file, each language carries that calibration, so that theirs stays as it is.
///
/// # Errors
/// A language has too little text, or too few writers can be tried against each other.
pub fn train(corpora: &[Corpus], joins_others: bool) -> Result<Trained> {
    let mut genres: Vec<CleanCorpus> =
        corpora.par_iter().filter(|corpus| corpus.prompted.is_empty()).map(CleanCorpus::new).collect();
    genres.sort_by_cached_key(|genre| (genre.language, genre.name.clone()));
    let Fitted { packs, examples, remarks } = fit_languages(&genres, corpora)?;
    ensure!(
        [false, true].iter().all(|&same| examples
            .iter()
            .filter(|example| example.same == same && example.twist == Twist::None)
            .count()
            >= LEAST_CASES),
        "too few cases to calibrate on: give 20 or more authors, each with two or more works of 100 words or more"
    );

    let borrows = !calibration::can_train(&examples);
    let calibrate = |topic_blind: bool| -> Result<Calibrated> {
        Ok(match borrows {
            true => calibration::borrow(
                &examples,
                topic_blind,
                &Verifier::built_in_calibration(topic_blind)?.networks,
            ),
            false => calibration::fit(&examples, topic_blind),
        })
    };
    let calibrated = [calibrate(false)?, calibrate(true)?];

    let calibrations = calibrated.each_ref().map(|calibrated| calibrated.calibration.clone());
    let mut sections = Vec::new();
    for (language, pack) in packs {
        let calibrations = joins_others.then(|| calibrations.clone());
        let strata = calibrated
            .each_ref()
            .map(|own| strata::of(&own.clean, |example| genres[example.genre].language == language));
        sections.push((Some(language), to_section(&Pack { calibrations, strata: Some(strata), ..pack })?));
    }
    if !joins_others {
        sections.push((None, to_section(&calibrations)?));
    }
    let mut summary = summary::summarise(&calibrated, &genres) + &remarks;
    if borrows {
        summary += "\nThese are too few genres to calibrate on, so the built-in calibration is used, bounded by these cases.";
    }
    Ok(Trained { sections, summary })
}

/// Each language's model, still without calibration, and the examples for that.
#[derive(Default)]
struct Fitted {
    packs: BTreeMap<Language, Pack>,
    examples: Vec<Example>,
    remarks: String,
}

/// The fit to ship, with a machine axis if a corpus has chatbot texts in its language.
fn shipped(material: &Material, mut pack: Pack, corpora: &[Corpus]) -> Result<Fitted> {
    let language = material.language();
    let prompted: Vec<_> = corpora
        .iter()
        .filter(|corpus| corpus.language == language)
        .flat_map(|corpus| &corpus.prompted)
        .collect();
    let model = LanguageModel::new(&pack).map_err(anyhow::Error::msg)?;
    let honest = material.honest_cases();
    let fit = |topic_blind| machine::fit(Lens::new(&model, topic_blind), &prompted, &honest);
    let ((axis, remark), blind) = (fit(false).unzip(), fit(true));
    pack.machine = axis.zip(blind).map(|(axis, (blind, _))| [axis, blind]);
    let remarks = remark.map_or_else(String::new, |remark| format!("\n{}: {remark}", language.name()));
    Ok(Fitted { packs: [(language, pack)].into(), remarks, ..Fitted::default() })
}

/// `genres` are listed by language.
fn fit_languages(genres: &[CleanCorpus], corpora: &[Corpus]) -> Result<Fitted> {
    let mut first_genre = 0;
    let mut materials = Vec::new();
    for own in genres.chunk_by(|a, b| a.language == b.language) {
        materials.push(Material::new(own, first_genre));
        first_genre += own.len();
    }
    let mut fits: Vec<(&Material, Omitted)> = materials
        .iter()
        .flat_map(|material| material.fits().into_iter().map(move |left_out| (material, left_out)))
        .collect();
    // The longest first, so that no core is left alone with one at the end.
    fits.sort_by_key(|(material, _)| Reverse(material.size()));
    let bar = progress("Fitting", fits.len());
    let run = |(turn, (material, left_out)): (usize, (&Material, Omitted))| {
        let pack = material.pack(left_out);
        bar.inc(1);
        let fitted = match (left_out, pack) {
            (Omitted::Nothing, pack) => shipped(material, pack?, corpora)?,
            (_, Ok(pack)) => Fitted { examples: material.examples(left_out, &pack)?, ..Fitted::default() },
            // What a fold leaves can be too little to fit on, though the whole is enough.
            (_, Err(_)) => Fitted::default(),
        };
        Ok((turn, fitted))
    };
    let mut fitted: Vec<_> = fits.into_iter().enumerate().par_bridge().map(run).collect::<Result<_>>()?;
    fitted.sort_by_key(|(turn, _)| *turn);
    let mut all = Fitted::default();
    for (_, own) in fitted {
        all.packs.extend(own.packs);
        all.examples.extend(own.examples);
        all.remarks += &own.remarks;
    }
    Ok(all)
}
