//! Each student's essay against that student's earlier work.

use serde::{Deserialize, Serialize};

use super::chance::false_alarm;
use super::classroom::{Classroom, Reference};
use super::wording::{about, agree, count};
use super::{CaseworkError, Finding, NamedCase, Progress, Role};
use crate::style::{MODERATE, Passage, Profile, Validation, WEAK};
use crate::text::Notice;
use crate::{Verdict, Verifier, WordCounts};

/// A class's files, each with its student and its role.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Class {
    /// The files.
    pub files: Vec<ClassFile>,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
}

/// One piece of a student's work.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassFile {
    /// What the file is called in results.
    pub name: String,
    /// Who handed it in.
    pub student: String,
    /// What it is used for.
    pub role: Role,
    /// Its text.
    pub text: String,
    /// Why it has no text, in a sentence that names it, if it could not be read.
    #[serde(default)]
    pub unread: Option<String>,
}

/// The results for a class.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassReport {
    /// A row for each essay, and for each student without one: the most doubtful first, refusals last.
    pub rows: Vec<ClassRow>,
    /// What was found, in one sentence.
    pub headline: String,
    /// How many of these essays would point to another writer if every student were honest.
    pub expected_false_alarms: f64,
    /// That number, in words.
    pub warning: String,
    /// What limits the results.
    pub notices: Vec<Notice>,
}

/// One essay's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ClassRow {
    /// Who handed it in.
    pub student: String,
    /// The essay's index in [`Class::files`], for [`class_case`]; none if there is no case to open.
    pub file: Option<usize>,
    /// The essay's name.
    pub essay: Option<String>,
    /// The result.
    pub finding: Finding,
    /// How much text was compared.
    pub words: WordCounts,
    /// Why it was refused, what was left out, and what limits the result.
    pub notices: Vec<Notice>,
}

/// Checks each essay against its student's earlier work, with the other students' work as reference texts.
///
/// # Errors
/// The class is past a limit, or the language or the model can't be used.
pub fn check_class(
    verifier: &Verifier,
    class: &Class,
    progress: &mut dyn FnMut(Progress),
) -> Result<ClassReport, CaseworkError> {
    let room = Classroom::read(verifier, class)?;
    let judge = room.language.map(|language| verifier.judge(language, class.topic_blind)).transpose()?;
    let profile = |reference: &Reference| Some(judge?.profile(&[Passage::from(&reference.prose)]));
    let profiles: Vec<Profile> = room.references.iter().filter_map(profile).collect();

    let (mut rows, mut validations) = (Vec::new(), Vec::new());
    for (place, student) in room.students.iter().enumerate() {
        progress(Progress { done: place, total: room.students.len() });
        rows.extend(student.without_essay());
        for essay in &student.essays {
            if student.earlier.is_empty() {
                rows.push(student.without_earlier_work(essay));
                continue;
            }
            let case = student.parts(essay, Vec::new()).case(class.language.as_deref(), class.topic_blind);
            let reference: Vec<&Profile> =
                room.references_for(place, essay).map(|at| &profiles[at]).collect();
            let report = verifier.verify_against(&case, &reference)?;
            validations.extend(report.validation);
            rows.push(ClassRow {
                student: student.name.to_owned(),
                file: Some(essay.file),
                essay: Some(essay.sample.name.to_owned()),
                finding: Finding::of(report.log10_lr),
                words: report.words,
                notices: report.notices.into_iter().chain(student.unread_earlier_work()).collect(),
            });
        }
    }
    let doubt = |row: &ClassRow| row.finding.log10_lr.unwrap_or(f64::INFINITY);
    rows.sort_by(|one, other| doubt(one).total_cmp(&doubt(other)));
    Ok(summarise(rows, &validations, room.notices(class)))
}

/// The case behind the row for the essay at index `file` of [`Class::files`].
///
/// # Errors
/// That file is not an essay to check, or [`check_class`] would fail.
pub fn class_case(verifier: &Verifier, class: &Class, file: usize) -> Result<NamedCase, CaseworkError> {
    let room = Classroom::read(verifier, class)?;
    let found = room.students.iter().enumerate().find_map(|(place, student)| {
        Some((place, student, student.essays.iter().find(|essay| essay.file == file)?))
    });
    let (place, student, essay) = found.ok_or(CaseworkError::NoSuchCase(file))?;
    let reference =
        room.references_for(place, essay).map(|at| room.sample_of(&room.references[at])).collect();
    let title = format!("{}: the essay against earlier work", student.name);
    Ok(student.parts(essay, reference).named(title, class.language.as_deref(), class.topic_blind))
}

fn summarise(rows: Vec<ClassRow>, validations: &[Validation], notices: Vec<Notice>) -> ClassReport {
    let checked = validations.len();
    let doubtful = rows.iter().filter(|row| row.finding.verdict == Verdict::Different).count();
    let expected = |strength| validations.iter().fold(0.0, |sum, cases| sum + false_alarm(cases, strength));
    let mut headline = match (checked, doubtful) {
        (0, _) => "No essay could be compared.".to_owned(),
        (_, 0) => format!("No essay of the {checked} compared points to another writer."),
        _ => format!(
            "{doubtful} of {} {} to another writer.",
            count(checked, "essay"),
            agree(doubtful, "points", "point")
        ),
    };
    if (1..rows.len()).contains(&checked) {
        headline += &format!(" {} could not be compared.", count(rows.len() - checked, "other"));
    }
    let warning = format!(
        "Expect false alarms. If every student were honest, {} of {} would still point to another writer, \
         {} with moderate support or more. A result is a reason to talk with a student, never proof.",
        about(expected(WEAK)),
        count(checked, "essay"),
        about(expected(MODERATE)),
    );
    let warning = if checked > 0 { warning } else { String::new() };
    ClassReport { rows, headline, expected_false_alarms: expected(WEAK), warning, notices }
}
