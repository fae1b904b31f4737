//! The default method's verdict, measured against whichever other writers a case has.

use super::cautions::{cautions, reference_notice, without_pack};
use super::stability::interval;
use crate::cohort::members::{GroupTokens, MOST_MEMBERS};
use crate::cohort::{Alarm, Cohort, Company, KNOWN, Member, Memo, QUESTIONED, Scale, Score, Subject};
use crate::evidence::seams;
use crate::style::validation::effective_words;
use crate::style::{self, Judge, Passage, Strength};
use crate::text::{Notice, Prepared, Prose, Span, grouped, limits};
use crate::{Case, GroupKind, Reading, Report, Stability, Verdict, evidence};

/// A case's two sides, measured against a cohort.
pub(crate) struct Weighing<'a> {
    cohort: &'a Cohort<'a>,
    sides: [Vec<Passage<'a>>; 2],
    subjects: [Subject; 2],
    questioned: &'a Prose,
    /// The member, if any, under whose name each side stands.
    named: [Option<usize>; 2],
    score: Score,
}

/// A prepared case's known texts, in their canonical order, and its questioned text.
pub(crate) fn sides(prepared: &Prepared) -> [Vec<Passage<'_>>; 2] {
    [
        prepared.order.iter().map(|&at| (&prepared.known[at]).into()).collect(),
        vec![(&prepared.questioned).into()],
    ]
}

pub(super) fn check_group(case: &Case) -> Result<(), Notice> {
    let members = case.group.as_ref().map_or(&[][..], |group| &group.members);
    if members.len() > MOST_MEMBERS {
        let message =
            format!("The group has {} members, and the limit is {MOST_MEMBERS}.", grouped(members.len()));
        return Err(Notice::new("too-many-texts", message));
    }
    let sizes = members.iter().map(|member| member.known.iter().chain(&member.essay).map(String::len).sum());
    limits::check(sizes, |_| "A text of the group".to_owned())
}

pub(super) fn by_style(
    judge: Judge,
    memo: &Memo,
    case: &Case,
    prepared: &Prepared,
    mut report: Report,
) -> Report {
    if let Some(group) = &case.group {
        if !prepared.reference.is_empty() {
            let message =
                "Reference texts were not used: this case is measured against the writers of its table.";
            report.notices.push(Notice::new("option-unused", message));
        }
        let company = if group.kind == GroupKind::Class { Company::Class } else { Company::Accounts };
        let texts = GroupTokens::new(group);
        let cohort = Cohort::new(judge, company, &texts.members());
        return Weighing::new(&cohort, prepared, [group.known_member, group.questioned_member])
            .report(case, prepared, report);
    }

    let writers: Vec<_> = prepared.reference.iter().map(|prose| Member::of(&**prose)).collect();
    let cohort = Cohort::of_references(judge, &writers, memo);
    let weighing = Weighing::new(&cohort, prepared, [None; 2]);
    if let Some(two_kinds) =
        weighing.score.is_apart.then(|| cohort.by_kinds(weighing.subjects.each_ref())).flatten()
    {
        let weighing = Weighing::new(&two_kinds, prepared, [None; 2]);
        if !two_kinds.is_foreign_to(&weighing.subjects[KNOWN], &weighing.subjects[QUESTIONED]) {
            report.notices.extend(reference_notice(writers.len(), false));
            return weighing.report(case, prepared, report);
        }
    }
    let is_foreign = cohort.is_foreign_to(&weighing.subjects[KNOWN], &weighing.subjects[QUESTIONED]);
    report.notices.extend(reference_notice(writers.len(), is_foreign));
    if is_foreign {
        return Weighing::new(&Cohort::none(judge), prepared, [None; 2]).report(case, prepared, report);
    }
    weighing.report(case, prepared, report)
}

impl<'a> Weighing<'a> {
    /// `own` gives the member, if any, under whose name each side stands.
    pub fn new(cohort: &'a Cohort<'a>, prepared: &'a Prepared, own: [Option<usize>; 2]) -> Self {
        let sides = sides(prepared);
        let subjects = [KNOWN, QUESTIONED].map(|side| cohort.place(&sides[side], side, own[side]));
        let score = cohort.score(&cohort.scorer(&subjects[KNOWN]), &subjects[QUESTIONED]);
        let questioned = &prepared.questioned;
        Self { cohort, sides, subjects, score, questioned, named: own }
    }

    pub fn scale(&self) -> Scale {
        let [known, questioned] = self.subjects.each_ref().map(Subject::words);
        // A table has one scale for all its pairs.
        if self.cohort.is_empty() && self.cohort.company != Company::Accounts {
            return Scale::of(
                self.cohort.judge.outcomes(effective_words(known, questioned), self.score.is_unfamiliar),
            );
        }
        let own: Vec<usize> = self.named.into_iter().flatten().collect();
        self.cohort.scale([known, questioned], &own)
    }

    fn report(&self, case: &Case, prepared: &Prepared, report: Report) -> Report {
        let scale = self.scale();
        let mut report = self.verdict(&scale, report);
        if report.verdict == Verdict::Refused {
            return report;
        }
        let is_class = self.cohort.company == Company::Class;
        // An account's pooled posts change subject all the time.
        let is_checked = is_class || case.evidence && self.cohort.company != Company::Accounts;
        let part_written = if is_checked { self.check_halves(&mut report) } else { Vec::new() };
        if case.stability {
            let interval = interval(self.cohort, &scale, &self.sides, self.named, self.score.same);
            report.stability = Some(Stability { interval, variations: Vec::new() });
        }
        if let Some(log10_lr) = report.log10_lr.filter(|_| case.evidence) {
            let [known, questioned] = &self.subjects;
            let explanation =
                self.cohort.explain([&self.sides[0], &self.sides[1]], &self.cohort.scorer(known), questioned);
            let others: Vec<_> = self.others().collect();
            report.evidence = Some(evidence::Evidence {
                part_written,
                false_alarms: is_class.then(|| evidence::false_alarms(&scale.alarm())),
                ..evidence::gather(&self.cohort.judge, case, prepared, known, &explanation, &others, log10_lr)
            });
        }
        report
    }

    /// Adds the verdict to a report of how the texts were read. In a class, it says if the essay looks part-written.
    pub fn conclude(&self, scale: &Scale, report: Report) -> Report {
        let mut report = self.verdict(scale, report);
        if self.cohort.company == Company::Class && report.verdict != Verdict::Refused {
            self.check_halves(&mut report);
        }
        report
    }

    /// Says so in the report if half of the questioned text departs, and gives that half.
    fn check_halves(&self, report: &mut Report) -> Vec<Span> {
        let found = seams::part_written(
            self.cohort,
            &self.sides[KNOWN],
            &self.subjects[KNOWN],
            self.questioned,
            self.named[QUESTIONED],
        );
        let Some(seam) = found else { return Vec::new() };
        report.headline += " Part of the text reads unlike the rest, and may be by someone else.";
        report.notices.insert(0, seam.notice);
        seam.spans
    }

    fn verdict(&self, scale: &Scale, mut report: Report) -> Report {
        let [known, questioned] = &self.subjects;
        let log10_lr = scale.log10_lr(self.score.same);
        if let Some(reason) = without_pack(self.cohort.judge, scale) {
            report.notices.push(reason);
            return report;
        }
        let others = self.others().flat_map(|member| member.known.iter().chain(&member.essay));
        report.words.reference = others.map(Passage::words).sum();
        let withheld =
            (self.cohort.company == Company::Class).then(|| withheld(&scale.alarm(), log10_lr)).flatten();
        let verdict = if withheld.is_some() { Verdict::Inconclusive } else { Verdict::of(log10_lr) };
        let words = effective_words(known.words(), questioned.words());
        report.notices.extend(cautions(self.cohort, &self.score, words, verdict));
        let validation = scale.validation(log10_lr);
        Report {
            verdict,
            reading: Some(Reading::of(verdict, log10_lr, &validation)),
            headline: withheld.map_or_else(|| style::headline(log10_lr), str::to_owned),
            log10_lr: Some(log10_lr),
            strength: Some(Strength::of(log10_lr)),
            validation: Some(validation),
            ..report
        }
    }

    fn others(&self) -> impl Iterator<Item = &Member<'a>> {
        self.cohort
            .members
            .iter()
            .enumerate()
            .filter(|(at, _)| !self.named.contains(&Some(*at)))
            .map(|(_, member)| member)
    }
}

/// Why a student is not told "another writer", though the ratio leans that way.
fn withheld(alarm: &Alarm, log10_lr: f64) -> Option<&'static str> {
    let headline = match alarm.below {
        Some(_) => {
            "Inconclusive: the style leans toward another writer, but so would that of more than one honest \
             student in twenty."
        }
        None => {
            "Inconclusive: the style leans toward another writer, but this class's writers can't be told apart."
        }
    };
    (Verdict::of(log10_lr) == Verdict::Different && !alarm.is_raised(log10_lr)).then_some(headline)
}
