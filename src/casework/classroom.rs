//! A class as the engine reads it: each student's texts, and the cases that they make.

use std::cmp::Reverse;

use super::sample::{self, NamedProse, Parts};
use super::wording::count;
use super::{CaseworkError, Class, ClassFile, ClassRow, Finding, Role, roster, timeline};
use crate::cohort::Member;
use crate::cohort::members::{digest, to_group};
use crate::text::{Language, Notice, Prepared, leave_out_repeats, limits};
use crate::verifier::weighing::sides;
use crate::{Case, GroupKind, Report, Verifier, WordCounts};

pub(super) struct Classroom<'a> {
    pub students: Vec<Student<'a>>,
    /// Every essay that has earlier work to be compared with.
    pub essays: Vec<Essay>,
}

/// An essay, read together with its student's earlier work.
pub(super) struct Essay {
    /// Its student's place in [`Classroom::students`].
    pub student: usize,
    /// Its place in [`Student::essays`].
    pub work: usize,
    /// How the texts were read, or why they were refused.
    pub report: Report,
    pub prepared: Option<Prepared>,
}

pub(super) struct Student<'a> {
    pub name: &'a str,
    pub earlier: Vec<Work<'a>>,
    pub essays: Vec<Work<'a>>,
    /// Earlier work that was flagged, and that the teacher has not accepted.
    pub held_back: Vec<Work<'a>>,
    /// The files that have no text, each with the cause.
    unread: Vec<(&'a ClassFile, &'a String)>,
}

pub(super) struct Work<'a> {
    /// Its index in [`Class::files`].
    pub file: usize,
    pub sample: NamedProse<'a>,
    /// The files that are other submissions of the same essay.
    pub versions: Vec<usize>,
}

impl<'a> Classroom<'a> {
    pub fn read(verifier: &Verifier, class: &'a Class) -> Result<Self, CaseworkError> {
        CaseworkError::check_limit("files", class.files.len(), limits::CASE_TEXTS)?;
        sample::chosen(class.language.as_deref())?;
        let students = students(class)?;
        let mut essays = Vec::new();
        for (place, student) in students.iter().enumerate().filter(|(_, student)| !student.earlier.is_empty())
        {
            for (work, essay) in student.essays.iter().enumerate() {
                let case = student.parts(essay).case(class.language.as_deref(), class.topic_blind);
                // The class is yet to be measured. That there is one admits any language.
                let group = Some(to_group(GroupKind::Class, &[], [None; 2]));
                let (report, prepared) = verifier.prepare(&Case { group, ..case });
                essays.push(Essay { student: place, work, report, prepared });
            }
        }
        Ok(Self { students, essays })
    }

    /// The students who write in a language, by their places, each with one of their essays.
    pub fn writers(&self, language: Language) -> (Vec<usize>, Vec<Member<'_>>) {
        let by_student = self.essays.chunk_by(|one, next| one.student == next.student);
        let members = by_student.filter_map(|essays| {
            let prepared = essays.iter().filter_map(|essay| essay.prepared.as_ref());
            let own = prepared.filter(|prepared| prepared.language == language).map(sides);
            let [known, essay] = own.min_by_key(|[_, essay]| digest(essay))?;
            Some((essays[0].student, Member { known, essay }))
        });
        members.unzip()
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
        let works = own.iter().copied().filter(is_read).zip(samples);
        let works = works.map(|(file, sample)| Work { file, sample, versions: Vec::new() });
        let (essays, earlier): (_, Vec<_>) = works.partition(|work| files[work.file].role == Role::Checked);
        let (held_back, earlier) = (earlier.into_iter()).partition(|work| {
            timeline::is_held_back(&files[work.file], own.iter().map(|&file| &files[file]))
        });
        Student { name, earlier, essays: once_each(essays, files), held_back, unread }
    });
    Ok(students.collect())
}

/// Of submissions that are mostly one text, only the latest is an essay to check.
fn once_each<'a>(mut essays: Vec<Work<'a>>, files: &[ClassFile]) -> Vec<Work<'a>> {
    if essays.len() < 2 {
        return essays;
    }
    essays.sort_by_key(|work| {
        let file = &files[work.file];
        (Reverse((file.modified.map(|time| time as i64), file.text.len())), &file.text, &file.name)
    });
    let mut fresh: Vec<_> = essays.iter().map(|work| work.sample.prose.clone()).collect();
    leave_out_repeats(&mut fresh);
    let mut kept: Vec<Work> = Vec::new();
    for (work, fresh) in essays.into_iter().zip(fresh) {
        let same = kept.iter().position(|other| other.sample.prose.text() == fresh.text());
        let is_version = !kept.is_empty() && 2 * fresh.words() < work.sample.prose.words();
        match same.or(is_version.then_some(0)) {
            Some(latest) => kept[latest].versions.push(work.file),
            None => kept.push(work),
        }
    }
    kept
}

impl<'a> Student<'a> {
    /// The essays, then the earlier work.
    pub fn works(&self) -> impl Iterator<Item = &Work<'a>> {
        self.essays.iter().chain(&self.earlier).chain(&self.held_back)
    }

    pub fn parts<'p>(&'p self, essay: &'p Work) -> Parts<'p> {
        Parts { known: self.earlier.iter().map(|work| &work.sample).collect(), questioned: &essay.sample }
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

    pub fn refusal(&self, essay: Option<&str>, notices: Vec<Notice>) -> ClassRow {
        ClassRow {
            student: self.name.to_owned(),
            file: None,
            essay: essay.map(str::to_owned),
            finding: Finding::of(None),
            words: WordCounts::default(),
            flagged: false,
            cautions: Vec::new(),
            notices,
            timeline: Vec::new(),
        }
    }
}
