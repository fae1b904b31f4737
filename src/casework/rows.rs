//! A class's rows, each with what the teacher must not miss.

use std::collections::BTreeMap;

use super::classroom::{Classroom, Student, Work};
use super::essays::ByFile;
use super::{Class, ClassRow, Finding, Trust, essays, timeline};
use crate::evidence::Fit;
use crate::text::Notice;
use crate::{Report, Verdict};

const COPIED: &str = "copied";
const PART_WRITTEN: &str = "part-written";

/// The rows in their order, and the essays that must not serve as earlier work until the teacher accepts them.
/// `judged` has a report and the earlier work's fits for each of [`Classroom::essays`].
pub(super) fn rows(
    class: &Class,
    room: &Classroom,
    judged: Vec<(Report, Vec<Fit>)>,
    unaided: ByFile,
) -> (Vec<ClassRow>, Vec<usize>) {
    let mut table =
        Table { class, copied: essays::copied(room), unaided, rows: Vec::new(), flagged: Vec::new() };
    for (essay, (report, fits)) in room.essays.iter().zip(judged) {
        let student = &room.students[essay.student];
        let work = &student.essays[essay.work];
        let (cautions, notices): (Vec<_>, Vec<_>) =
            report.notices.into_iter().partition(|notice| notice.code == PART_WRITTEN);
        let notices = notices.into_iter().chain(student.unread_earlier_work()).collect();
        let row = ClassRow {
            file: Some(work.file),
            finding: Finding::with_verdict(report.verdict, report.log10_lr),
            words: report.words,
            cautions,
            ..student.refusal(Some(work.sample.name), notices)
        };
        table.add(row, student, work, &fits);
    }
    for student in &room.students {
        let timeline = timeline::timeline(class, student, None, &[]);
        let rows = student.without_essay().into_iter();
        table.rows.extend(rows.map(|row| ClassRow { timeline: timeline.clone(), ..row }));
        for essay in student.essays.iter().filter(|_| student.earlier.is_empty()) {
            table.add(student.without_earlier_work(essay), student, essay, &[]);
        }
    }
    let Table { mut rows, mut flagged, .. } = table;
    rows.sort_by_cached_key(|row| row.student.to_lowercase());
    let doubt = |row: &ClassRow| row.finding.log10_lr.unwrap_or(f64::INFINITY);
    rows.sort_by(|one, other| doubt(one).total_cmp(&doubt(other)));
    rows.sort_by_key(|row| (!row.is_copied(), row.finding.verdict != Verdict::Different, !row.flagged));
    flagged.sort_unstable();
    (rows, flagged)
}

impl ClassRow {
    pub(super) fn is_copied(&self) -> bool {
        self.cautions.iter().any(|caution| caution.code == COPIED)
    }
}

struct Table<'a> {
    class: &'a Class,
    copied: BTreeMap<usize, String>,
    unaided: ByFile,
    rows: Vec<ClassRow>,
    flagged: Vec<usize>,
}

impl Table<'_> {
    fn add(&mut self, mut row: ClassRow, student: &Student, essay: &Work, fits: &[Fit]) {
        if let Some(found) = self.copied.get(&essay.file) {
            let message = format!("Matching text: {found} That does not show who copied from whom.");
            row.cautions.insert(0, Notice::new(COPIED, message));
            // More words are not what this essay lacks.
            for notice in row.notices.iter_mut().filter(|notice| notice.code == "too-short") {
                notice.message = "Without the matching text, too little is left to compare.".to_owned();
            }
        }
        row.cautions.extend(self.unaided.remove(&essay.file).unwrap_or_default());
        row.flagged = row.finding.verdict == Verdict::Different || !row.cautions.is_empty();
        if row.flagged && matches!(self.class.files[essay.file].trust, None | Some(Trust::Flagged)) {
            self.flagged.push(essay.file);
            self.flagged.extend(&essay.versions);
        }

        // These limit the result, and cast no doubt on the essay.
        row.cautions.extend(timeline::disagreement(self.class, student, fits));
        row.cautions.extend(timeline::held_back_caution(student));
        row.notices.extend(student.earlier.iter().filter_map(|work| {
            let message = format!("Matching text in {}: {}", work.sample.name, self.copied.get(&work.file)?);
            Some(Notice::new("copied-earlier-work", message))
        }));
        row.notices.extend(essay.versions.iter().map(|&file| {
            let message =
                format!("{} is mostly the same essay, so it counts once.", self.class.files[file].name);
            Notice::new("second-submission", message)
        }));
        row.timeline = timeline::timeline(self.class, student, Some(essay), fits);
        self.rows.push(row);
    }
}
