//! A class as the engine reads it: each student's texts, and those that serve the others as references.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::sample::{self, Parts, Sample};
use super::wording::count;
use super::{CaseworkError, Class, ClassRow, Finding, Role};
use crate::text::{Language, Notice, Prose, limits, prepare_reference};
use crate::{Verifier, WordCounts};

/// More classmates than this tell no more about a task, and would make a large class slow.
const MOST_REFERENCES: usize = 100;

pub(super) struct Classroom<'a> {
    pub students: Vec<Student<'a>>,
    pub language: Option<Language>,
    /// At most one text a student, all in that language.
    pub references: Vec<Reference>,
}

pub(super) struct Student<'a> {
    pub name: &'a str,
    pub earlier: Vec<Work<'a>>,
    pub essays: Vec<Work<'a>>,
}

pub(super) struct Work<'a> {
    /// Its index in [`Class::files`].
    pub file: usize,
    pub sample: Sample<'a>,
}

pub(super) struct Reference {
    student: usize,
    /// Its place in [`Student::works`].
    work: usize,
    pub prose: Prose,
}

impl<'a> Classroom<'a> {
    pub fn read(verifier: &Verifier, class: &'a Class) -> Result<Self, CaseworkError> {
        CaseworkError::check_limit("files", class.files.len(), limits::CASE_TEXTS)?;
        let students = students(class)?;
        let samples = students.iter().flat_map(Student::works).map(|work| &work.sample);
        let language = sample::language(verifier, class.language.as_deref(), samples)?;
        let stride = students.len().div_ceil(MOST_REFERENCES).max(1);
        let chosen = students.iter().enumerate().step_by(stride).enumerate();
        let references = chosen.filter_map(|(turn, (place, student))| {
            // Students give an essay and earlier work by turns. Were all essays, an honest essay would be
            // nearer to them, by its topic, than to its own writer's earlier work.
            let mut works: Vec<(usize, &Work)> = student.works().enumerate().collect();
            let is_essay = |at: usize| at < student.essays.len();
            works.sort_by_key(|&(at, work)| {
                (is_essay(at) != turn.is_multiple_of(2), Reverse(work.sample.prose.words()))
            });
            works.into_iter().find_map(|(at, work)| {
                Some(Reference { student: place, work: at, prose: work.as_reference(language?)? })
            })
        });
        Ok(Self { references: references.collect(), students, language })
    }

    /// The places in [`Self::references`] for an essay: the other students', if it is in the class's language.
    pub fn references_for(&self, student: usize, essay: &Work) -> impl Iterator<Item = usize> {
        let fits = self.language.and_then(|language| essay.as_reference(language)).is_some();
        (0..self.references.len()).filter(move |&at| fits && self.references[at].student != student)
    }

    pub fn sample_of(&self, reference: &Reference) -> &Sample<'a> {
        let work = self.students[reference.student].works().nth(reference.work);
        &work.expect("a reference is one of its student's works").sample
    }

    pub fn notices(&self, class: &Class) -> Vec<Notice> {
        let nameless =
            class.files.iter().filter(|file| file.role != Role::Unused && file.student.trim().is_empty());
        let nameless = Some(nameless.count()).filter(|&files| files > 0).map(|files| {
            Notice::new(
                "no-student",
                format!("Not used, for want of a student's name: {}.", count(files, "file")),
            )
        });
        let samples = self.students.iter().flat_map(Student::works).map(|work| &work.sample);
        nameless.into_iter().chain(sample::common_notice(samples, "file")).collect()
    }
}

/// The students in the order of their names, which may be typed in any letter case.
fn students(class: &Class) -> Result<Vec<Student<'_>>, CaseworkError> {
    let mut named: BTreeMap<String, (&str, Vec<usize>)> = BTreeMap::new();
    for (index, file) in class.files.iter().enumerate().filter(|(_, file)| !file.student.trim().is_empty()) {
        let name = file.student.trim();
        let (_, used) = named.entry(name.to_lowercase()).or_insert((name, Vec::new()));
        used.extend((file.role != Role::Unused).then_some(index));
    }
    let text = |&index: &usize| (class.files[index].name.as_str(), &class.files[index].text);
    let writers: Vec<Vec<_>> = named.values().map(|(_, used)| used.iter().map(text).collect()).collect();
    let students = named.into_values().zip(sample::read(&writers)?).map(|((name, used), samples)| {
        let works = used.into_iter().zip(samples).map(|(file, sample)| Work { file, sample });
        let (essays, earlier) = works.partition(|work| class.files[work.file].role == Role::Checked);
        Student { name, earlier, essays }
    });
    Ok(students.collect())
}

impl<'a> Student<'a> {
    /// The essays, then the earlier work.
    fn works(&self) -> impl Iterator<Item = &Work<'a>> {
        self.essays.iter().chain(&self.earlier)
    }

    pub fn parts<'p>(&'p self, essay: &'p Work, reference: Vec<&'p Sample>) -> Parts<'p> {
        Parts {
            known: self.earlier.iter().map(|work| &work.sample).collect(),
            questioned: &essay.sample,
            reference,
        }
    }

    pub fn refusal(&self, essay: Option<&Work>, reason: Notice) -> ClassRow {
        ClassRow {
            student: self.name.to_owned(),
            file: None,
            essay: essay.map(|essay| essay.sample.name.to_owned()),
            finding: Finding::of(None),
            words: WordCounts::default(),
            notices: vec![reason],
        }
    }
}

impl Work<'_> {
    fn as_reference(&self, language: Language) -> Option<Prose> {
        prepare_reference(self.sample.prose.clone(), self.sample.name, language).ok()
    }
}
