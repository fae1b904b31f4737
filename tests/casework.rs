//! A class and a set of accounts, from texts to tables.
#![cfg(not(target_arch = "wasm32"))]

use samehand::casework::*;
use samehand::text::{ExclusionReason, Source};
use samehand::{Verdict, Verifier};

const WORDS: &str = include_str!("fixtures/documents/earlier.txt");
const PROMPT: &str = "Describe a place that has mattered to you, and explain what you have learned from it.";
const GERMAN: &str = "Wir sind im Herbst in die Stadt gezogen, und es hat so lange geregnet, dass ich den Turm der \
    Kirche erst nach vielen Wochen gesehen habe. Das Haus war kalt, die Heizung ging nicht, und die Leute, die vor \
    uns dort gewohnt hatten, haben sogar die Lampen mitgenommen. Am Samstag gehe ich seither in die Bücherei, weil \
    es dort warm ist und weil mich niemand fragt, was ich eigentlich suche.";

/// Words in random order, with favourites and punctuation that are the writer's own.
fn text(writer: usize, piece: u64, length: usize) -> String {
    let all = WORDS.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let mut habits = fastrand::Rng::with_seed(writer as u64);
    let words: Vec<&str> = all.filter(|_| habits.f32() < 0.6).collect();
    let stop = [".", "!", "...", " !!", "?", ".", " :)", ";"][writer % 8];
    let pause = [",", " -", " ,", ":", " &"][writer % 5];
    let mut random = fastrand::Rng::with_seed(1000 * piece + writer as u64 + 77);
    let mut text = String::new();
    for at in 0..length {
        let word = words[random.usize(..words.len())];
        let (first, rest) = word.split_at(1);
        let starts = at % (8 + writer % 7 * 3) == 0;
        let before = if starts {
            stop
        } else if random.usize(..4 + writer) == 0 {
            pause
        } else {
            ""
        };
        let first = if starts && !writer.is_multiple_of(3) { first.to_uppercase() } else { first.to_owned() };
        text += &format!("{} {first}{rest}", if at > 0 { before } else { "" });
    }
    text + stop
}

fn file(student: &str, role: Role, text: String) -> ClassFile {
    ClassFile { name: format!("{student}/{role:?}"), student: student.to_owned(), role, text, unread: None }
}

/// Seven students, of whom the one called 2 hands in an outsider's essay.
fn class() -> Class {
    let files = (0..7).flat_map(|student| {
        let essay = text(if student == 2 { 11 } else { student }, 2, 400);
        let quotation = text(20 + student, 0, 30);
        let essay =
            format!("{PROMPT}\n\n{essay}\n\n> {quotation}\n\nReferences\n\nAmes, A. (199{student}). Tides.");
        let name = student.to_string();
        [
            file(&name, Role::Earlier, text(student, 0, 300)),
            file(&name, Role::Earlier, text(student, 1, 300)),
            file(&name, Role::Checked, essay),
        ]
    });
    Class { files: files.collect(), ..Class::default() }
}

fn check(class: &Class) -> ClassReport {
    check_class(&Verifier::embedded(), class, &mut |_| {}).unwrap()
}

fn ratio_of(named: NamedCase) -> Option<f64> {
    samehand::verify(&named.case).unwrap().log10_lr
}

#[test]
fn an_outsiders_essay_is_the_most_doubtful() {
    let report = check(&class());
    assert_eq!(report.rows[0].student, "2");
    assert!(report.expected_false_alarms > 0.0 && report.expected_false_alarms < 3.5, "{}", report.warning);
    assert_eq!(report.to_csv().lines().count(), 8);
}

#[test]
fn a_row_opened_as_a_case_gives_the_same_ratio_and_shows_what_was_left_out() {
    for topic_blind in [false, true] {
        let class = Class { topic_blind, ..class() };
        for row in check(&class).rows {
            let named = class_case(&Verifier::embedded(), &class, row.file.unwrap()).unwrap();
            assert_eq!(named.reference.len(), 6);
            assert!(named.reference.iter().all(|name| !name.starts_with(&row.student)));
            let report = samehand::verify(&named.case).unwrap();
            assert_eq!(report.log10_lr, Some(row.finding.log10_lr.unwrap()));
            let left_out = report.exclusions.iter().filter(|part| part.span.source == Source::Questioned);
            let reasons: Vec<_> = left_out.map(|part| part.reason).collect();
            assert_eq!(
                reasons,
                [ExclusionReason::Common, ExclusionReason::Quotation, ExclusionReason::Bibliography]
            );
        }
    }
}

#[test]
fn an_unusable_student_is_refused_alone() {
    let mut class = class();
    class.files.extend([
        file("absent", Role::Earlier, text(30, 0, 300)),
        file("new", Role::Checked, text(31, 0, 300)),
        file("brief", Role::Earlier, text(32, 0, 300)),
        file("brief", Role::Checked, "I forgot.".to_owned()),
        file("abroad", Role::Earlier, text(33, 0, 300)),
        file("abroad", Role::Checked, GERMAN.to_owned()),
    ]);
    let report = check(&class);
    let refused = report.rows.iter().filter(|row| row.finding.verdict == Verdict::Refused);
    let causes: Vec<_> = refused.map(|row| (row.student.as_str(), row.notices[0].code)).collect();
    assert_eq!(
        causes,
        [
            ("abroad", "different-languages"),
            ("absent", "no-essay"),
            ("brief", "too-short"),
            ("new", "no-earlier-work")
        ]
    );
    assert_eq!(report.rows.len(), 11);
}

#[test]
fn a_row_names_its_unread_file_and_a_typed_name_finds_its_student() {
    let scan =
        |student, role| ClassFile { unread: Some("It is a scan.".into()), ..file(student, role, "".into()) };
    let mut class = class();
    class.files.extend([
        file("Piet de Wolde", Role::Earlier, text(30, 0, 300)),
        scan("wolde, piet de", Role::Checked),
        scan("Tom McKay", Role::Earlier),
        file("mckaytom", Role::Checked, text(31, 0, 300)),
        scan("0", Role::Earlier),
    ]);
    let rows = check(&class).rows;
    let last = |student: &str| {
        let row = rows.iter().find(|row| row.student == student).unwrap();
        let notice = row.notices.last().unwrap();
        assert!(notice.message.ends_with("It is a scan."));
        (row.essay.as_deref().unwrap(), notice.code, row.finding.log10_lr.is_some())
    };
    assert_eq!(last("Piet de Wolde"), ("wolde, piet de/Checked", "unread-essay", false));
    assert_eq!(last("Tom McKay"), ("mckaytom/Checked", "unread-earlier-work", false));
    assert_eq!(last("0"), ("0/Checked", "unread-earlier-work", true));
    assert_eq!(rows.len(), 9);
}

#[test]
fn an_essay_that_two_students_hand_in_is_named() {
    let mut class = class();
    class.files[5].text = class.files[2].text.clone();
    let report = check(&class);
    assert!(report.notices[0].message.contains("0/Checked, 1/Checked"), "{:?}", report.notices);
    assert_eq!(report.rows.iter().filter(|row| row.finding.verdict == Verdict::Refused).count(), 2);
}

/// Eight writers, of whom the second has another account, called twin.
fn accounts() -> Accounts {
    let account = |name: String, writer, first: u64| {
        let posts = (first..first + 10).map(|piece| text(writer, piece, 50 + writer)).collect();
        Account { name, posts }
    };
    let mut accounts: Vec<_> = (0..8).map(|writer| account(format!("user{writer}"), writer, 0)).collect();
    accounts.push(account("twin".to_owned(), 1, 20));
    accounts.push(Account { name: "lurker".to_owned(), posts: vec!["Thanks!".to_owned()] });
    accounts.push(Account { name: "gast".to_owned(), posts: vec![GERMAN.to_owned()] });
    accounts[3].posts.push(PROMPT.to_owned());
    accounts[4].posts.insert(1, PROMPT.to_owned());
    Accounts { accounts, ..Accounts::default() }
}

fn compare(accounts: &Accounts) -> PairReport {
    compare_accounts(&Verifier::embedded(), accounts, &mut |_| {}).unwrap()
}

#[test]
fn one_writers_two_accounts_rank_first_and_stand_side_by_side() {
    let mut steps = Vec::new();
    let report = compare_accounts(&Verifier::embedded(), &accounts(), &mut |step| steps.push(step)).unwrap();
    let mut best = [report.pairs[0].first, report.pairs[0].second];
    best.sort_unstable();
    assert_eq!((best, report.comparisons), ([1, 8], 36));
    let [one, other] = best.map(|account| report.order.iter().position(|&at| at == account).unwrap());
    assert_eq!(one.abs_diff(other), 1);
    assert_eq!(Some(report.matrix[one.max(other)][one.min(other)]), report.pairs[0].finding.log10_lr);
    assert!(report.pairs.is_sorted_by(|better, worse| better.expected_by_chance <= worse.expected_by_chance));
    let refusals: Vec<_> =
        report.accounts.iter().filter_map(|account| Some(account.refusal.as_ref()?.code)).collect();
    assert_eq!(refusals, ["too-short", "unsupported-language"]);
    assert!(
        steps.is_sorted_by_key(|step| step.done) && steps.last().is_some_and(|step| step.done == step.total)
    );
}

#[test]
fn a_pair_opened_as_a_case_gives_the_same_ratio() {
    let accounts = accounts();
    for pair in compare(&accounts).pairs.iter().step_by(3) {
        let named = pair_case(&Verifier::embedded(), &accounts, pair.second, pair.first).unwrap();
        assert!((ratio_of(named).unwrap() - pair.finding.log10_lr.unwrap()).abs() < 1e-6);
    }
    assert_eq!(pair_case(&Verifier::embedded(), &accounts, 0, 9).unwrap_err(), CaseworkError::NoSuchCase(9));
}

#[test]
fn quoted_replies_and_the_order_of_accounts_change_nothing() {
    let ratios = |accounts: &Accounts| {
        compare(accounts).pairs.iter().map(|pair| pair.finding.log10_lr).collect::<Vec<_>>()
    };
    let mut changed = accounts();
    changed.accounts[0].posts[0] += &format!("\n\n-----Original Message-----\n{}", text(5, 40, 200));
    changed.accounts[2].posts[3].insert_str(0, &format!("[quote=user5]{}[/quote]", text(5, 41, 200)));
    changed.accounts.reverse();
    assert_eq!(ratios(&changed), ratios(&accounts()));
}

#[test]
fn more_accounts_make_a_ratio_less_surprising() {
    let chance = |accounts: &Accounts| compare(accounts).pairs.last().unwrap().expected_by_chance;
    let mut few = accounts();
    few.accounts.truncate(4);
    assert!(chance(&few) <= 6.0 + 1e-6 && chance(&accounts()) > 12.0);
}

fn rank(lineup: &Lineup) -> CandidateReport {
    rank_candidates(&Verifier::embedded(), lineup, &mut |_| {}).unwrap()
}

#[test]
fn a_texts_writer_ranks_first_and_opens_with_the_same_ratio() {
    let lineup = Lineup { candidates: accounts(), questioned: text(4, 50, 400) };
    let report = rank(&lineup);
    assert_eq!(report.candidates[0].account, 4);
    assert_ne!(report.answer, Answer::NoneOfThem);
    for candidate in report.candidates.iter().step_by(3) {
        let named = candidate_case(&Verifier::embedded(), &lineup, candidate.account).unwrap();
        assert_eq!(ratio_of(named), candidate.finding.log10_lr);
    }
}

#[test]
fn a_strangers_text_singles_out_no_account() {
    let essay = include_str!("fixtures/documents/essay.txt");
    let report = rank(&Lineup { candidates: accounts(), questioned: essay.to_owned() });
    assert!(matches!(report.answer, Answer::NoneOfThem | Answer::Inconclusive), "{}", report.headline);
}

#[test]
fn a_text_copied_from_an_account_is_refused() {
    let candidates = accounts();
    let report = rank(&Lineup { questioned: candidates.accounts[0].posts.join("\n"), candidates });
    assert_eq!(report.answer, Answer::Refused);
    assert!(report.notices[0].message.contains("has them too"), "{:?}", report.notices);
}

#[test]
fn nothing_to_compare_is_an_answer_and_too_much_is_an_error() {
    assert_eq!(check(&Class::default()).headline, "No essay could be compared.");
    assert_eq!(compare(&Accounts::default()).comparisons, 0);
    assert_eq!(rank(&Lineup::default()).answer, Answer::Refused);
    let crowded = Class { files: vec![file("al", Role::Earlier, String::new()); 5001], ..Class::default() };
    let error = check_class(&Verifier::embedded(), &crowded, &mut |_| {}).unwrap_err();
    assert_eq!(error, CaseworkError::TooMany { what: "files", found: 5001, limit: 5000 });
}
