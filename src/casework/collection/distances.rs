//! How far apart texts are in style.

use serde::Serialize;

use super::{Collection, Specimen, by_writer};
use crate::Verifier;
use crate::casework::accounts::prepare;
use crate::casework::links::longest_first;
use crate::casework::{CaseworkError, Progress, export, sample};
use crate::cohort::{Cohort, Company, KNOWN, Member};
use crate::style::{Judge, MINIMUM};
use crate::text::{Notice, Prose};

/// The most texts whose distances are measured.
pub(super) const MOST_MEASURED: usize = 1000;

/// The distance between every two texts.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Distances {
    /// The texts that were measured, in the order given.
    pub names: Vec<String>,
    /// A row and a column for each of them.
    pub rows: Vec<Vec<f64>>,
    /// What was left out.
    pub notices: Vec<Notice>,
}

impl Distances {
    /// A square table, with the names along both sides.
    pub fn to_csv(&self) -> String {
        let header =
            ["Text"].into_iter().chain(self.names.iter().map(String::as_str)).map(export::text).collect();
        let row = |(name, row): (&String, &Vec<f64>)| {
            [export::text(name)]
                .into_iter()
                .chain(row.iter().map(|distance| format!("{distance:.4}")))
                .collect()
        };
        export::sheet([header].into_iter().chain(self.names.iter().zip(&self.rows).map(row)))
    }
}

/// Distances by the default method, with the texts as each other's yardstick. They are no evidence of authorship.
///
/// # Errors
/// The texts are past a limit, or the language or the model can't be used.
pub fn measure_distances(
    verifier: &Verifier,
    collection: &Collection,
    progress: &mut dyn FnMut(Progress),
) -> Result<Distances, CaseworkError> {
    Ok(measure(verifier, collection, &collection.specimens(), progress)?.1)
}

/// The specimens that can be measured, and their distances.
pub(super) fn measure<'a>(
    verifier: &Verifier,
    collection: &Collection,
    specimens: &[Specimen<'a>],
    progress: &mut dyn FnMut(Progress),
) -> Result<(Vec<Specimen<'a>>, Distances), CaseworkError> {
    CaseworkError::check_limit("texts", specimens.len(), MOST_MEASURED)?;
    let writers = by_writer(specimens);
    let named = |&at: &usize| (specimens[at].name(), specimens[at].text());
    let samples =
        sample::read(&Vec::from_iter(writers.iter().map(|own| Vec::from_iter(own.iter().map(named)))))?;
    let all = || samples.iter().flatten();
    let language = sample::language(collection.language.as_deref(), all().map(|sample| &sample.prose))?;
    let mut notices = Vec::from_iter(sample::overridden_notice(language));
    notices.extend(sample::common_notice(all(), "text"));

    let mut usable = vec![None; specimens.len()];
    for (&at, sample) in writers.iter().flatten().zip(all()) {
        match prepare(sample, sample.name, language, MINIMUM.known) {
            Ok(prose) => usable[at] = Some(prose),
            Err(cause) => {
                notices.push(Notice::new(cause.code, format!("{} It was left out.", cause.message)))
            }
        }
    }
    let (specimens, texts): (Vec<Specimen>, Vec<Prose>) =
        specimens.iter().zip(usable).filter_map(|(&specimen, prose)| Some((specimen, prose?))).unzip();
    let rows = match language {
        Some(expected) => {
            between(verifier.judge(expected.language, collection.topic_blind)?, &texts, progress)?
        }
        None => Vec::new(),
    };
    let names = specimens.iter().map(|specimen| specimen.name().to_owned()).collect();
    Ok((specimens, Distances { names, rows, notices }))
}

fn between(
    judge: Judge,
    texts: &[Prose],
    progress: &mut dyn FnMut(Progress),
) -> Result<Vec<Vec<f64>>, CaseworkError> {
    let members: Vec<Member> = texts.iter().map(Member::of).collect();
    let (cohort, numbers) = Cohort::of(judge, Company::Accounts, &members);
    if !judge.has_pack() && cohort.is_empty() {
        let message =
            "The model lacks this language, and the texts are too few to measure against each other.";
        return Err(CaseworkError::TooFewWriters(message.to_owned()));
    }
    let (size, mut done) = (texts.len(), 0);
    let mut step = || {
        done += 1;
        progress(Progress { done, total: 2 * size });
    };
    let placed = members.iter().zip(numbers).map(|(member, own)| cohort.place(&member.known, KNOWN, own));
    let subjects: Vec<_> = placed.inspect(|_| step()).collect();
    // As among accounts, the longer text of a pair is the known one.
    let mut rows = vec![vec![0.0; size]; size];
    for (known, subject) in subjects.iter().enumerate() {
        let scorer = cohort.scorer(subject);
        let is_shorter =
            |&other: &usize| longest_first(&texts[known], &texts[other]).then(known.cmp(&other)).is_lt();
        for other in (0..size).filter(is_shorter) {
            let apart = distance(cohort.score(&scorer, &subjects[other]).same.into());
            (rows[known][other], rows[other][known]) = (apart, apart);
        }
        step();
    }
    Ok(rows)
}

/// The root of the surprise, from even odds, that one person wrote both texts. Without the root, each writer's
/// texts would fall on one point.
fn distance(log_odds: f64) -> f64 {
    libm::log2(1.0 + libm::exp(-log_odds.max(-700.0))).sqrt()
}
