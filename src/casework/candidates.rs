//! Questioned texts against two or more named writers.

use super::accounts::prepare;
use super::sample::{self, NamedProse};
use super::shortlist::{
    AnyFit, CandidateSummary, Ranked, Shortlist, ShortlistReport, ShortlistResult, ShortlistValidation,
};
use super::wording::{agree, count};
use super::{CaseworkError, Finding, Progress};
use crate::cohort::attribution::{Attribution, Resemblance};
use crate::cohort::members::digest;
use crate::cohort::{Cohort, KNOWN, Subject};
use crate::style::{MINIMUM, Passage, Support};
use crate::text::{Expected, Notice, Prose, grouped, leave_out_repeats, limits};
use crate::verifier::cautions::without_pack;
use crate::{Verdict, Verifier, evidence};

const MOST_CANDIDATES: usize = 100;
/// Above this [`fit`] lie two thirds of texts by a candidate, and one in seven by an outsider.
const FITS_ABOVE: f64 = 1.3;
/// Below this lie one in twenty of the first kind, and nearly half of the second.
const MISFITS_BELOW: f64 = -1.0;
/// What the model alone adds to a typical fit. It stands in where the model lacks the language.
const TYPICAL_ALONE: f64 = 0.6;

/// Ranks the candidates for each questioned text, and tries the ranking on their own texts.
///
/// # Errors
/// The texts are past a limit, fewer than two candidates have usable text, or the language or the model can't be used.
pub fn compare_candidates(
    verifier: &Verifier,
    shortlist: &Shortlist,
    progress: &mut dyn FnMut(Progress),
) -> Result<ShortlistReport, CaseworkError> {
    let Texts { language, known, questioned, notices } = Texts::read(shortlist)?;
    let judge = verifier.judge(language.language, shortlist.topic_blind)?;
    let writers: Vec<Vec<Passage>> =
        known.iter().map(|texts| texts.iter().map(Passage::from).collect()).collect();
    let (steps, total) = (100, 100 + questioned.len());
    let attribution = Attribution::new(judge, &writers, &mut |share| {
        progress(Progress { done: (share * steps as f64) as usize, total })
    });
    if let Some(reason) = without_pack(judge, &attribution.scale) {
        return Err(CaseworkError::TooFewWriters(reason.message));
    }
    let alone = Cohort::none(judge);
    let profiles: Vec<Subject> = writers.iter().map(|texts| alone.place(texts, KNOWN, None)).collect();

    let mut results = Vec::new();
    for (given, text) in shortlist.questioned.iter().zip(&questioned) {
        progress(Progress { done: steps + results.len(), total });
        let name = given.name.clone();
        results.push(match text {
            Ok(prose) => {
                let profile = alone.place(&[prose.into()], KNOWN, None);
                let ratios = profiles
                    .iter()
                    .map(|known| judge.has_pack().then(|| alone.ratio_alone(&alone.scorer(known), &profile)));
                let weighed = attribution.weigh(&[prose.into()]).into_iter().zip(ratios);
                result(name, prose.words(), shortlist, weighed.collect())
            }
            Err(reason) => {
                let headline = "This text was not compared.".to_owned();
                ShortlistResult {
                    name,
                    headline,
                    any_fit: None,
                    words: 0,
                    ranking: Vec::new(),
                    notices: vec![reason.clone()],
                }
            }
        });
    }
    let (right, tried) = attribution.right;
    let questioned: Vec<_> = questioned.into_iter().map(Result::ok).collect();
    let summary = |(candidate, texts): (&super::Author, &Vec<Prose>)| CandidateSummary {
        name: candidate.name.clone(),
        texts: texts.len(),
        words: texts.iter().map(Prose::words).sum(),
    };
    Ok(ShortlistReport {
        headline: format!(
            "{} compared with {}, in {}.",
            count(questioned.iter().flatten().count(), "text"),
            count(known.len(), "candidate"),
            language.language.name()
        ),
        warning: warning(right, tried),
        language: language.language.code().to_owned(),
        candidates: shortlist.candidates.iter().zip(&known).map(summary).collect(),
        results,
        habits: evidence::distinctions(&judge, &known, &attribution.parts, &questioned),
        validation: ShortlistValidation {
            performance: attribution.scale.performance(),
            accuracy: (tried > 0).then(|| right as f64 / tried as f64),
        },
        notices,
    })
}

/// A shortlist as the engine reads it.
struct Texts {
    language: Expected,
    /// Each candidate's usable texts, in an order that depends on their content alone.
    known: Vec<Vec<Prose>>,
    questioned: Vec<Result<Prose, Notice>>,
    notices: Vec<Notice>,
}

impl Texts {
    fn read(shortlist: &Shortlist) -> Result<Self, CaseworkError> {
        let Shortlist { candidates, questioned, language, .. } = shortlist;
        CaseworkError::check_limit("candidates", candidates.len(), MOST_CANDIDATES)?;
        let lists = || candidates.iter().map(|candidate| &candidate.texts).chain([questioned]);
        CaseworkError::check_limit("texts", lists().map(Vec::len).sum(), limits::CASE_TEXTS)?;
        if candidates.len() < 2 {
            return Err(CaseworkError::TooFewCandidates);
        }
        // The questioned texts stand as one more writer, so what they copy from a candidate is left out.
        let writers: Vec<Vec<_>> = lists()
            .map(|texts| texts.iter().map(|text| (text.name.as_str(), &text.text)).collect())
            .collect();
        let mut samples = sample::read(&writers)?;
        let language =
            sample::language(language.as_deref(), samples.iter().flatten().map(|sample| &sample.prose))?;
        let mut notices = Vec::from_iter(sample::overridden_notice(language));
        notices.extend(sample::common_notice(samples.iter().flatten(), "text"));
        let read = |sample: &NamedProse| prepare(sample, sample.name, language, MINIMUM.questioned);
        let questioned = samples.pop().unwrap_or_default().iter().map(read).collect();

        let mut known = Vec::new();
        for (candidate, samples) in candidates.iter().zip(&samples) {
            let (mut texts, mut causes) = (Vec::new(), Vec::new());
            samples.iter().for_each(|sample| {
                read(sample).map_or_else(|cause| causes.push(cause.message), |text| texts.push(text))
            });
            if texts.is_empty() {
                let cause = causes.into_iter().next().unwrap_or_else(|| "No text was given.".to_owned());
                return Err(CaseworkError::UnusableCandidate { name: candidate.name.clone(), cause });
            }
            notices.extend(
                causes
                    .into_iter()
                    .map(|cause| Notice::new("known-skipped", format!("{cause} It was left out."))),
            );
            texts.sort_by_cached_key(|text| digest(&[text.into()]));
            leave_out_repeats(&mut texts);
            // A text given twice would vouch for itself when it is left out.
            let given = texts.len();
            texts.retain(|text| text.words() >= MINIMUM.known);
            if texts.len() < given {
                let message = format!(
                    "{}: left out, for repeating other texts: {}.",
                    candidate.name,
                    count(given - texts.len(), "text")
                );
                notices.push(Notice::new("repeated-passages", message));
            }
            known.push(texts);
        }
        Ok(Self { language: language.expect("usable texts have a language"), known, questioned, notices })
    }
}

/// `weighed` holds each candidate's resemblance, and their log10 ratio with no other candidate in view.
fn result(
    name: String,
    words: usize,
    shortlist: &Shortlist,
    weighed: Vec<(Resemblance, Option<f64>)>,
) -> ShortlistResult {
    let mut ranked: Vec<_> = weighed.into_iter().enumerate().collect();
    ranked.sort_by(|(_, (one, _)), (_, (other, _))| other.log_odds.total_cmp(&one.log_odds));
    let (best, (resemblance, alone)) = ranked[0];
    let any_fit = match fit(&resemblance, alone) {
        FITS_ABOVE.. => AnyFit::Yes,
        MISFITS_BELOW.. => AnyFit::Unclear,
        _ => AnyFit::No,
    };
    let (best, support) = (&shortlist.candidates[best].name, Support::of(resemblance.log10_lr));
    let headline = match (any_fit, support) {
        (AnyFit::No, _) => "None of the candidates fits: the writer may be someone else.".to_owned(),
        (_, Support::None) => "Inconclusive: the style favours no candidate over the others.".to_owned(),
        (AnyFit::Yes, _) => {
            format!("The style gives {} support for {best} over the other candidates.", support.name())
        }
        (AnyFit::Unclear, _) => format!(
            "The style gives {} support for {best} over the other candidates, but the writer may be none of them.",
            support.name()
        ),
    };
    let row = |(candidate, (resemblance, alone)): (usize, (Resemblance, Option<f64>))| {
        let mut finding = Finding::of(Some(resemblance.log10_lr));
        let support = finding.support.map_or("no", Support::name);
        match finding.verdict {
            Verdict::Same => finding.label = format!("This candidate: {support} support"),
            Verdict::Different => finding.label = format!("Another candidate: {support} support"),
            Verdict::Inconclusive | Verdict::Refused => {}
        }
        let name = shortlist.candidates[candidate].name.clone();
        Ranked { name, candidate, log10_lr: resemblance.log10_lr, finding, alone: Finding::of(alone) }
    };
    ShortlistResult {
        name,
        headline,
        any_fit: Some(any_fit),
        words,
        ranking: ranked.into_iter().map(row).collect(),
        notices: Vec::new(),
    }
}

/// Some candidate always ranks first, so this asks whether the text is like that one at all: beside the
/// candidate's own texts, and by the model alone.
fn fit(best: &Resemblance, alone: Option<f64>) -> f64 {
    let shortfall = best.cohesion.map_or(0.0, |cohesion| cohesion - best.likeness);
    f64::from(best.likeness - shortfall) + std::f64::consts::LN_10 * alone.unwrap_or(TYPICAL_ALONE)
}

fn warning(right: usize, tried: usize) -> String {
    let record = match tried {
        0 => "The candidates have too little text to try the method on.".to_owned(),
        _ => format!(
            "Left out in turn, {} of the candidates' own {} {} to the right writer.",
            grouped(right),
            count(tried, "text"),
            agree(right, "goes", "go")
        ),
    };
    format!(
        "{record} A ratio weighs one candidate against the others here, and says nothing of anyone else. Candidates \
         whose texts differ in subject or kind are told apart by that too."
    )
}
