//! Training the default verifier. `docs/method.md` explains the steps.

mod algebra;
mod background;
mod calibration;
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

use genre::Genre;
use language::{LeftOut, Material};
use rayon::prelude::*;

use super::corpus::Corpus;
use super::{Trained, progress};
use crate::style::View;
use crate::style::model::StoredModel;

/// Settings for [`train`].
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "style")]
pub struct Options {}

pub(crate) fn knob(name: &str, default: f32) -> f32 {
    static KNOBS: std::sync::LazyLock<std::collections::HashMap<String, f32>> =
        std::sync::LazyLock::new(|| {
            std::env::vars().filter_map(|(k, v)| Some((k, v.parse().ok()?))).collect()
        });
    KNOBS.get(name).copied().unwrap_or(default)
}

/// Fits a model for each of the corpora's languages, with one calibration from all of them.
pub fn train(corpora: &[Corpus], _options: &Options) -> anyhow::Result<Trained> {
    let t0 = std::time::Instant::now();
    let mut models = Vec::new();
    let mut examples = Vec::new();
    let mut corpora: Vec<&Corpus> = corpora.iter().collect();
    corpora.sort_by_key(|corpus| (corpus.language, &corpus.name));
    if let Ok(path) = std::env::var("LOAD") {
        examples = postcard::from_bytes(&std::fs::read(path)?)?;
    } else {
        let genres: Vec<Genre> = corpora.par_iter().map(|corpus| Genre::new(corpus)).collect();
        let mut first_genre = 0;
        let mut languages = Vec::new();
        for genres in genres.chunk_by(|a, b| a.language == b.language) {
            languages.push((genres[0].language, Material::new(genres, first_genre)));
            first_genre += genres.len();
        }
        eprintln!("material {:?}", t0.elapsed());

        let mut fits: Vec<_> = languages
            .iter()
            .flat_map(|entry| entry.1.fits().into_iter().map(move |left_out| (entry, left_out)))
            .collect();
        // The longest first, so that no core is left alone with one at the end.
        fits.sort_by_key(|((_, material), _)| Reverse(material.size()));
        let bar = progress("Fitting", fits.len());
        let mut fitted: Vec<_> = (fits.into_iter().enumerate().par_bridge())
            .map(|(turn, ((language, material), left_out))| {
                let t = std::time::Instant::now();
                let spaces = material.spaces(left_out)?;
                let t1 = t.elapsed();
                let examples = material.examples(left_out, &spaces)?;
                if knob("TIME", 0.0) > 0.0 {
                    eprintln!(
                        "{} {} pieces fit {t1:?} all {:?} {:?}",
                        language.code(),
                        material.size(),
                        t.elapsed(),
                        spaces.iter().map(|s| s.keys.len()).collect::<Vec<_>>()
                    );
                }
                let model = StoredModel {
                    function_words: material.function_words.clone(),
                    spaces,
                    ..StoredModel::default()
                };
                bar.inc(1);
                Ok((turn, (left_out == LeftOut::Nothing).then_some((*language, model)), examples))
            })
            .collect::<anyhow::Result<_>>()?;
        fitted.sort_by_key(|(turn, ..)| *turn);
        for (_, model, own) in fitted {
            models.extend(model);
            examples.extend(own);
        }
    }
    if let Ok(path) = std::env::var("DUMP") {
        std::fs::write(&path, postcard::to_allocvec(&examples)?)?;
        let width = examples.iter().find_map(|e: &example::Example| e.cohort.as_ref().map(Vec::len)).unwrap();
        let flat: Vec<u8> = examples
            .iter()
            .flat_map(|e| {
                let mut v = vec![
                    e.measures.len() as f32,
                    width as f32,
                    e.genre as f32,
                    e.writer as f32,
                    e.is_strange as u8 as f32,
                    e.same as u8 as f32,
                    e.has_fitting_cohort as u8 as f32,
                ];
                v.extend(&e.measures);
                v.extend(e.cohort.clone().unwrap_or(vec![f32::NAN; width]));
                v.into_iter().flat_map(f32::to_le_bytes)
            })
            .collect();
        std::fs::write(path + ".f32", flat)?;
    }
    eprintln!("{} examples {:?}", examples.len(), t0.elapsed());
    for strange in [false, true] {
        for m in [0, 3, 4, 8, 12, 15] {
            let mut line = format!("{strange:5} m{m:2}");
            for v in 0..View::ALL.len() {
                let o: Vec<_> = examples
                    .iter()
                    .filter(|e: &&example::Example| e.is_strange == strange)
                    .map(|e| calibration::Outcome {
                        example: e,
                        log10_lr: e.measures[3 + v * crate::style::measures::VIEW_MEASURES + m] as f64,
                        seems_strange: false,
                    })
                    .collect();
                line += &format!(" {}", summary::row(String::new(), o.iter())[3]);
            }
            if m == 0 || knob("TIME", 0.0) > 0.0 {
                eprintln!("{line}");
            }
        }
    }

    let blinds: &[bool] = if knob("QUICK", 0.0) > 0.0 { &[false] } else { &[false, true] };
    let calibrated = blinds
        .iter()
        .map(|&topic_blind| calibration::fit(&examples, View::used(topic_blind).len()))
        .collect::<Result<Vec<_>, _>>()?;
    if knob("GENRES", 0.0) > 0.0 {
        eprintln!(
            "{}",
            super::table(corpora.iter().enumerate().map(|(g, c)| {
                [false, true]
                    .map(|s| {
                        summary::row(
                            c.name.clone(),
                            calibrated[0].outcomes[0]
                                .iter()
                                .filter(|o| o.example.genre == g && o.example.is_strange == s),
                        )[..6]
                            .to_vec()
                    })
                    .concat()
            }))
        );
    }
    let head = |s: bool| {
        let o: Vec<_> = calibrated[0].outcomes[0].iter().filter(|o| o.example.is_strange == s).collect();
        o.iter().filter(|o| o.seems_strange).count() as f32 / o.len() as f32
    };
    eprintln!(
        "{}\nbounds {:?} {:?} strange {} {} {:?}",
        summary::conditions(&calibrated),
        calibrated[0].calibration.alone.bounds,
        calibrated[0].calibration.with_references.bounds,
        head(false),
        head(true),
        t0.elapsed()
    );
    if models.is_empty() {
        std::process::exit(0);
    }
    let mut sections = Vec::new();
    for (language, mut model) in models {
        model.calibrations = [0, 1].map(|topic_blind| calibrated[topic_blind].calibration.clone());
        sections.push((language, model.to_bytes()?));
    }
    Ok(Trained { sections, summary: summary::conditions(&calibrated) })
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}
