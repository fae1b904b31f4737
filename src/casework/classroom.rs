//! A class as the engine reads it: each student's texts, and those that serve the others as references.

use std::cmp::Reverse;

use super::sample::{self, Parts, Sample};
use super::wording::count;
use super::{CaseworkError, Class, ClassFile, ClassRow, Finding, Role, roster};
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
    /// The files that have no text, each with the cause.
    unread: Vec<(&'a ClassFile, &'a String)>,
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

/// The students in the order of their names.
fn students(class: &Class) -> Result<Vec<Student<'_>>, CaseworkError> {
    let files = &class.files;
    let named = roster::gather(files.iter().map(|file| (file.student.as_str(), file.role)));
    let is_read = |&file: &usize| files[file].role != Role::Unused && files[file].unread.is_none();
    let text = |file: usize| (files[file].name.as_str(), &files[file].text);
    let writers: Vec<Vec<_>> =
        named.iter().map(|(_, own)| own.iter().copied().filter(is_read).map(text).collect()).collect();
    let students = named.into_iter().zip(sample::read(&writers)?).map(|((name, own), samples)| {
        let unread =
            own.iter().filter_map(|&file| Some((&files[file], files[file].unread.as_ref()?))).collect();
        let works = own.into_iter().filter(is_read).zip(samples).map(|(file, sample)| Work { file, sample });
        let (essays, earlier) = works.partition(|work| files[work.file].role == Role::Checked);
        Student { name, earlier, essays, unread }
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

    /// A row for each essay that could not be read, or else one that says that there is no essay at all.
    pub fn without_essay(&self) -> Vec<ClassRow> {
        let unread = self.unread.iter().filter(|(file, _)| file.role == Role::Checked);
        let mut rows: Vec<ClassRow> = unread
            .map(|(file, cause)| self.refusal(Some(&file.name), vec![Notice::new("unread-essay", *cause)]))
            .collect();
        if rows.is_empty() && self.essays.is_empty() {
            let message = "None of this student's files is an essay to check.";
            rows.push(self.refusal(None, vec![Notice::new("no-essay", message)]));
        }
        rows
    }

    pub fn without_earlier_work(&self, essay: &Work) -> ClassRow {
        let mut reasons: Vec<Notice> = self.unread_earlier_work().collect();
        if reasons.is_empty() {
            let message = "There is no earlier work by this student to compare the essay with.";
            reasons.push(Notice::new("no-earlier-work", message));
        }
        self.refusal(Some(essay.sample.name), reasons)
    }

    pub fn unread_earlier_work(&self) -> impl Iterator<Item = Notice> {
        let unread = self.unread.iter().filter(|(file, _)| file.role == Role::Earlier);
        unread.map(|(_, cause)| {
            Notice::new("unread-earlier-work", format!("Earlier work could not be read. {cause}"))
        })
    }

    fn refusal(&self, essay: Option<&str>, notices: Vec<Notice>) -> ClassRow {
        ClassRow {
            student: self.name.to_owned(),
            file: None,
            essay: essay.map(str::to_owned),
            finding: Finding::of(None),
            words: WordCounts::default(),
            notices,
        }
    }
}

impl Work<'_> {
    fn as_reference(&self, language: Language) -> Option<Prose> {
        prepare_reference(self.sample.prose.clone(), self.sample.name, language).ok()
    }
}
