//! Each student's essay against that student's earlier work.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::classroom::Classroom;
use super::wording::{about, agree, count, in_a_hundred};
use super::{CaseworkError, Finding, Milestone, NamedCase, Progress, Role, Trust, essays, rows};
use crate::cohort::members::{chosen, to_group};
use crate::cohort::{Alarm, Cohort, Company};
use crate::text::{Language, Notice};
use crate::verifier::weighing::Weighing;
use crate::{GroupKind, Performance, Verdict, Verifier, WordCounts, evidence};

/// A class's files, each with its student and its role.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
    /// What is known of who wrote it.
    #[serde(default)]
    pub trust: Option<Trust>,
    /// When it was last changed, in milliseconds since 1970.
    #[serde(default)]
    pub modified: Option<f64>,
    /// As [`FileEntry::download`](super::FileEntry::download), for when the class is saved and more is added.
    #[serde(default)]
    pub download: u32,
}

/// The results for a class.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ClassReport {
    /// A row for each essay, and for each student without one: copies first, then the most doubtful.
    pub rows: Vec<ClassRow>,
    /// The indices of the files to mark [`Trust::Flagged`] before they become earlier work. Saving does that.
    pub flagged_files: Vec<usize>,
    /// What was found, in one sentence.
    pub headline: String,
    /// How many of these essays would point to another writer if every student were honest.
    pub expected_false_alarms: f64,
    /// The share of essays by someone else that a class like this one would not point out.
    pub missed_share: Option<f64>,
    /// Those two figures, in words.
    pub warning: String,
    /// How cases with a known answer came out.
    pub validation: Option<Performance>,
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
    /// The result. Its verdict is "different" only where at most one honest student in twenty would get that.
    pub finding: Finding,
    /// How much text was compared.
    pub words: WordCounts,
    /// Whether it points to another writer, or a caution casts doubt on the essay.
    pub flagged: bool,
    /// What must be read with the result, such as copying. It may name classmates, which the row's case never does.
    pub cautions: Vec<Notice>,
    /// The student's work, oldest first.
    pub timeline: Vec<Milestone>,
    /// Why it was refused, what was left out, and what limits the result.
    pub notices: Vec<Notice>,
}

/// Checks each essay against its student's earlier work, with the whole class as the yardstick.
///
/// # Errors
/// The class is past a limit, or the language or the model can't be used.
pub fn check_class(
    verifier: &Verifier,
    class: &Class,
    progress: &mut dyn FnMut(Progress),
) -> Result<ClassReport, CaseworkError> {
    let room = Classroom::read(verifier, class)?;
    let mut reports: Vec<_> = room.essays.iter().map(|essay| (essay.report.clone(), Vec::new())).collect();
    let (mut alarms, mut validations) = (Vec::new(), Vec::new());
    let languages: BTreeSet<Language> =
        room.essays.iter().filter_map(|essay| Some(essay.prepared.as_ref()?.language)).collect();
    for language in languages {
        let (students, writers) = room.writers(language);
        let (cohort, numbers) =
            Cohort::of(verifier.judge(language, class.topic_blind)?, Company::Class, &writers);
        let mut lengths = Vec::new();
        for (essay, (report, fits)) in room.essays.iter().zip(&mut reports) {
            let Some(prepared) = essay.prepared.as_ref().filter(|prepared| prepared.language == language)
            else {
                continue;
            };
            progress(Progress { done: alarms.len(), total: room.essays.len() });
            let own = students.binary_search(&essay.student).ok().and_then(|writer| numbers[writer]);
            let weighing = Weighing::new(&cohort, prepared, [own; 2]);
            let scale = weighing.scale();
            *report = weighing.conclude(&scale, essay.report.clone());
            if report.verdict != Verdict::Refused {
                alarms.push(scale.alarm());
                lengths.push([report.words.known, report.words.questioned]);
            }
            if cohort.judge.has_pack() {
                let student = &room.students[essay.student];
                let case = student.parts(&student.essays[essay.work]).case(None, class.topic_blind);
                *fits = evidence::of_known(&cohort.judge, &case, prepared);
            }
        }
        lengths.sort_unstable_by_key(|&[known, questioned]| (questioned, known));
        let middling = lengths.get(lengths.len() / 2);
        validations.extend(middling.map(|&words| (lengths.len(), cohort.scale(words, &[]).performance())));
    }

    let (unaided, skipped) = essays::unaided(verifier, class, &room)?;
    let (rows, flagged_files) = rows::rows(class, &room, reports, unaided);
    let validation =
        validations.into_iter().max_by_key(|&(essays, _)| essays).map(|(_, validation)| validation);
    let notices = room.notices(class).into_iter().chain(skipped).collect();
    Ok(summarise(rows, flagged_files, alarms, validation, notices))
}

/// The case behind the row for the essay at index `file` of [`Class::files`].
///
/// # Errors
/// That file is not an essay to check, or [`check_class`] would fail.
pub fn class_case(verifier: &Verifier, class: &Class, file: usize) -> Result<NamedCase, CaseworkError> {
    let room = Classroom::read(verifier, class)?;
    let found = room.essays.iter().find(|essay| room.students[essay.student].essays[essay.work].file == file);
    let essay = found.ok_or(CaseworkError::NoSuchCase(file))?;
    let (students, writers) =
        essay.prepared.as_ref().map(|prepared| room.writers(prepared.language)).unwrap_or_default();
    let (members, numbers) = chosen(&writers);
    let own = students.binary_search(&essay.student).ok().and_then(|writer| numbers[writer]);
    let student = &room.students[essay.student];
    let title = format!("{}: the essay against earlier work", student.name);
    let group = to_group(GroupKind::Class, &members, [own; 2]);
    Ok(student.parts(&student.essays[essay.work]).named(
        title,
        group,
        class.language.as_deref(),
        class.topic_blind,
    ))
}

fn summarise(
    rows: Vec<ClassRow>,
    flagged_files: Vec<usize>,
    mut alarms: Vec<Alarm>,
    validation: Option<Performance>,
    notices: Vec<Notice>,
) -> ClassReport {
    // The sums must not depend on the students' names.
    alarms.sort_by(|one, other| {
        one.false_alarms.total_cmp(&other.false_alarms).then(one.misses.total_cmp(&other.misses))
    });
    let checked = alarms.len();
    let doubtful = rows.iter().filter(|row| row.finding.verdict == Verdict::Different).count();
    let expected_false_alarms = alarms.iter().fold(0.0, |sum, alarm| sum + alarm.false_alarms);
    let missed_share =
        (checked > 0).then(|| alarms.iter().map(|alarm| alarm.misses).sum::<f64>() / checked as f64);
    let can_tell = alarms.iter().any(|alarm| alarm.below.is_some());
    let mut headline = match (checked, doubtful) {
        (0, _) => "No essay could be compared with earlier work.".to_owned(),
        _ if !can_tell => {
            "These texts do not tell this class's writers apart, so no essay is pointed out.".to_owned()
        }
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
    let copied = rows.iter().filter(|row| row.is_copied()).count();
    let is_cautioned =
        |row: &&ClassRow| row.flagged && !row.is_copied() && row.finding.verdict != Verdict::Different;
    let cautioned = rows.iter().filter(is_cautioned).count();
    if copied > 0 {
        let have = agree(copied, "has", "have");
        headline = format!("{} {have} text that another student has too. {headline}", count(copied, "essay"));
    }
    if cautioned > 0 {
        headline += &format!(" Flagged for another reason: {}.", count(cautioned, "essay"));
    }
    let mut warning = match missed_share {
        None if copied + cautioned > 0 => "A flag is a reason to talk with a student, never proof.".to_owned(),
        None => String::new(),
        Some(_) if !can_tell => "That clears nobody and accuses nobody. Longer texts, or earlier work of the same kind as the essay, would help.".to_owned(),
        Some(missed) => format!(
            "If every student were honest, {} of {} would still point to another writer. Of essays by someone else, \
             {} would be missed. A result is a reason to talk with a student, never proof.",
            about(expected_false_alarms),
            count(checked, "essay"),
            in_a_hundred(missed),
        ),
    };
    if doubtful + cautioned > 0 {
        warning += " Heavy editing, or polishing by a machine, can give the same result as another writer.";
    }
    ClassReport {
        rows,
        flagged_files,
        headline,
        expected_false_alarms,
        missed_share,
        warning,
        validation,
        notices,
    }
}
