//! What a class's essays show with no earlier work: copying, a shift of style, and one writer behind two.

use std::collections::BTreeMap;

use super::accounts::prepare;
use super::classroom::{Classroom, Student, Work};
use super::links::{self, Links};
use super::{CaseworkError, Class, Finding, copies, sample};
use crate::Verifier;
use crate::cohort::Member;
use crate::evidence::seams;
use crate::style::MINIMUM;
use crate::text::{Notice, Prose};
use crate::verifier::cautions::without_pack;

/// Cautions and notes, by the index of the file that they are about.
pub(super) type ByFile = BTreeMap<usize, Vec<Notice>>;

/// In a long essay, a match of fewer words and less than this share is likely a source that both quote.
const LARGE_MATCH: usize = 200;
const LARGE_SHARE: f64 = 0.2;

/// For each file that another student has much of, a sentence that says who.
pub(super) fn copied(room: &Classroom) -> BTreeMap<usize, String> {
    let students = room.students.iter().enumerate();
    let works: Vec<_> =
        students.flat_map(|(at, student)| student.works().map(move |work| (at, work))).collect();
    let texts: Vec<_> = works.iter().map(|&(student, work)| (student, &work.sample)).collect();
    let name =
        |at: usize| format!("{}'s work ({})", room.students[works[at].0].name, works[at].1.sample.name);
    let matches = works.iter().zip(copies::find(&texts, true)).filter_map(|((_, work), found)| {
        let found = found?;
        let is_large = found.words >= LARGE_MATCH || found.words as f64 >= LARGE_SHARE * found.of as f64;
        is_large.then(|| (work.file, found.describe(name)))
    });
    matches.collect()
}

/// Where some essay has no earlier work: its shifts of style, and the essays that stand out as one writer's.
/// The notice says why those were not looked for, if so.
pub(super) fn unaided(
    verifier: &Verifier,
    class: &Class,
    room: &Classroom,
) -> Result<(ByFile, Option<Notice>), CaseworkError> {
    let mut cautions = ByFile::new();
    let all =
        || room.students.iter().flat_map(|student| student.essays.iter().map(move |essay| (student, essay)));
    if all().all(|(student, _)| !student.earlier.is_empty()) {
        return Ok((cautions, None));
    }
    let voters = all().map(|(_, essay)| &essay.sample.prose);
    let Some(expected) = sample::language(class.language.as_deref(), voters)? else {
        return Ok((cautions, None));
    };
    let judge = verifier.judge(expected.language, class.topic_blind)?;
    let fewest_words = MINIMUM.known.max(MINIMUM.questioned);
    let usable = all().filter_map(|(student, essay)| {
        Some((student, essay, prepare(&essay.sample, "", Some(expected), fewest_words).ok()?))
    });
    let mut usable: Vec<(&Student, &Work, Prose)> = usable.collect();
    usable.sort_by(|one, other| links::longest_first(&one.2, &other.2));
    for (_, essay, prose) in usable.iter().filter(|(student, ..)| student.earlier.is_empty()) {
        cautions.entry(essay.file).or_default().extend(seams::shift(judge, prose).map(|seam| seam.notice));
    }
    if usable.len() < 2 {
        return Ok((cautions, None));
    }
    let writers: Vec<Member> = usable.iter().map(|(_, _, prose)| Member::of(prose)).collect();
    let links = Links::weigh(judge, &writers, &mut |_| {});
    if let Some(reason) = without_pack(judge, &links.scale) {
        return Ok((cautions, Some(reason)));
    }
    let chance = links.chance();
    for link in links.weighed.iter().take_while(|link| chance.stands_out(link.log_odds)) {
        let support = Finding::of(Some(link.log10_lr)).support.map_or("no", |support| support.name());
        for [own, other] in [[link.first, link.second], [link.second, link.first]] {
            let ((student, essay, _), (other, ..)) = (&usable[own], &usable[other]);
            if !std::ptr::eq(*student, *other) {
                let message = format!(
                    "This essay and {}'s may have one writer: {support} support, more than chance explains here.",
                    other.name
                );
                cautions.entry(essay.file).or_default().push(Notice::new("shared-writer", message));
            }
        }
    }
    Ok((cautions, None))
}
