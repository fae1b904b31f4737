use samehand::Verifier;
use samehand::casework::*;

use crate::support::*;

/// Eight writers, of whom the second has another account, called twin.
pub fn accounts() -> Accounts {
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
fn a_pair_its_case_and_the_heat_map_give_one_ratio() {
    let accounts = accounts();
    let report = compare(&accounts);
    for pair in report.pairs.iter().step_by(3) {
        let named = pair_case(&Verifier::embedded(), &accounts, pair.second, pair.first).unwrap();
        assert_eq!(ratio_of(named), pair.finding.log10_lr);
        let reading =
            report.readings.iter().rfind(|reading| reading.log10_lr <= pair.finding.log10_lr).unwrap();
        assert_eq!((reading.ratio, &reading.label), (pair.finding.ratio, &pair.finding.label));
    }
    assert_eq!(pair_case(&Verifier::embedded(), &accounts, 0, 9).unwrap_err(), CaseworkError::NoSuchCase(9));
}

#[test]
fn quoted_replies_and_the_order_of_accounts_and_posts_change_nothing() {
    let ratios = |accounts: &Accounts| {
        compare(accounts).pairs.iter().map(|pair| pair.finding.log10_lr).collect::<Vec<_>>()
    };
    let mut changed = accounts();
    changed.accounts[0].posts[0] += &format!("\n\n-----Original Message-----\n{}", text(5, 40, 200));
    changed.accounts[2].posts[3].insert_str(0, &format!("[quote=user5]{}[/quote]", text(5, 41, 200)));
    changed.accounts.iter_mut().for_each(|account| account.posts.reverse());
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
    let essay = include_str!("../fixtures/documents/essay.txt");
    let report = rank(&Lineup { candidates: accounts(), questioned: essay.to_owned() });
    assert!(matches!(report.answer, Answer::NoneOfThem | Answer::Inconclusive), "{}", report.headline);
    assert!(!report.headline.contains("user") && !report.headline.contains("twin"), "{}", report.headline);
}

#[test]
fn a_text_that_is_also_in_the_table_is_ranked_with_its_rows_set_aside() {
    let clean = Lineup { candidates: accounts(), questioned: text(4, 50, 400) };
    let mut lineup = clean.clone();
    let posts = vec![lineup.questioned.to_uppercase()];
    lineup.candidates.accounts.push(Account { name: "anon".to_owned(), posts });
    lineup.candidates.accounts[6].posts.push(lineup.questioned.clone());
    let (report, expected) = (rank(&lineup), rank(&clean));
    let findings =
        |report: &CandidateReport| Vec::from_iter(report.candidates.iter().map(|one| one.finding.clone()));
    assert_eq!((findings(&report), expected.set_aside.is_none()), (findings(&expected), true));
    let notice = report.set_aside.unwrap().message;
    assert!(notice.contains("under anon and user6") && notice.contains("2 such posts"), "{notice}");
    let named = candidate_case(&Verifier::embedded(), &lineup, 6).unwrap();
    assert!(!named.case.known[0].contains(&lineup.questioned));

    // A text that quotes one post is not that post.
    lineup.questioned = format!("{}\n\n{}", text(4, 51, 400), lineup.candidates.accounts[0].posts[0]);
    assert!(rank(&lineup).set_aside.is_none());
}

#[test]
fn accounts_that_post_the_same_text_come_first_and_name_each_other() {
    let mut accounts = accounts();
    let spam = |name: &str| Account { name: name.to_owned(), posts: vec![text(30, 0, 40)] };
    accounts.accounts.extend([spam("ad1"), spam("ad2")]);
    let report = compare(&accounts);
    assert!(report.headline.starts_with("2 accounts post text that another has too."), "{}", report.headline);
    let first = report.to_csv().lines().nth(1).unwrap().to_owned();
    assert!(first.starts_with("ad1,,Matching text") && first.ends_with("the posts of ad2."), "{first}");
}

#[test]
fn nothing_to_compare_is_an_answer() {
    assert_eq!(compare(&Accounts::default()).comparisons, 0);
    assert_eq!(rank(&Lineup::default()).answer, Answer::Refused);
}

#[test]
fn one_writers_three_accounts_stand_out_among_thousands_of_pairs_and_form_a_group() {
    let account = |name: usize, writer| Account {
        name: name.to_string(),
        posts: vec![text(writer, name as u64, if writer == 9 { 1000 } else { 150 })],
    };
    let all = (0..64).map(|writer| account(writer, writer)).chain([account(64, 9), account(65, 9)]);
    let accounts = Accounts { accounts: all.collect(), ..Accounts::default() };
    let mut report = compare(&accounts);
    report.groups.iter_mut().for_each(|group| group.sort_unstable());
    assert_eq!((report.comparisons, &report.groups), (2145, &vec![vec![9, 64, 65]]), "{}", report.headline);
    // Some of so many accounts are not members of the cohort.
    let pair = &report.pairs[500];
    let named = pair_case(&Verifier::embedded(), &accounts, pair.first, pair.second).unwrap();
    assert_eq!(ratio_of(named), pair.finding.log10_lr);
}

/// Six long German accounts, and the short English ones.
fn in_two_languages() -> Accounts {
    let mut accounts = accounts();
    accounts.accounts.extend((0..6).map(|seed| {
        let (words, mut random) = (Vec::from_iter(GERMAN.split(' ')), fastrand::Rng::with_seed(seed));
        let words: Vec<_> = (0..900).map(|_| words[random.usize(..words.len())]).collect();
        Account { name: format!("gast{seed}"), posts: vec![words.join(" ")] }
    }));
    accounts
}

#[test]
fn the_language_of_most_accounts_is_compared_and_named_unless_another_is_chosen() {
    let headline = |language: Option<&str>| {
        compare(&Accounts { language: language.map(String::from), ..in_two_languages() }).headline
    };
    assert!(
        headline(None).ends_with("9 accounts in English; left out: 8, 7 of them for their language."),
        "{}",
        headline(None)
    );
    assert!(headline(Some("de")).contains("accounts in German; left out: "));
}

#[test]
fn a_chosen_language_that_detection_does_not_find_is_used_with_a_warning() {
    let report = compare(&Accounts { language: Some("nl".to_owned()), ..accounts() });
    assert_eq!((report.comparisons, report.notices[0].code), (36, "language-overridden"));
}

#[test]
fn a_large_table_weighs_only_its_likeliest_pairs_and_still_finds_the_twins() {
    let account = |name: usize, writer| Account {
        name: name.to_string(),
        posts: vec![text(writer, name as u64, if writer == 9 { 1000 } else { 100 })],
    };
    let all = (0..124).map(|writer| account(writer, writer)).chain([account(124, 9)]);
    let accounts = Accounts { accounts: all.collect(), ..Accounts::default() };
    let report = compare(&accounts);
    let best = &report.pairs[0];
    assert_eq!((best.first.min(best.second), best.first.max(best.second), best.stands_out), (9, 124, true));
    assert_eq!((report.comparisons, report.pairs.len()), (125 * 124 / 2, 1000));
    assert!(report.notices.iter().any(|notice| notice.code == "pairs-sieved"));

    // The heat map is of fewer accounts, and each of its squares is weighed in full.
    assert!((30..=60).contains(&report.order.len()) && report.order.contains(&124));
    let last = report.order.len() - 1;
    let named = pair_case(&Verifier::embedded(), &accounts, report.order[last], report.order[0]).unwrap();
    assert_eq!(ratio_of(named), Some(report.matrix[last][0]));
}
