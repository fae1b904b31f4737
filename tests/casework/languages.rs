//! A language that the model lacks, for which the other writers are all that there is.

use samehand::casework::{Account, Accounts, compare_accounts};
use samehand::{Case, ValidationSource, Verdict, Verifier, verify};

use crate::support::text;

/// A writer's text in Armenian letters.
fn armenian(writer: usize, piece: u64) -> String {
    let moved = |letter: char| match letter {
        'a'..='z' => char::from_u32(letter as u32 - 'a' as u32 + 'ա' as u32).unwrap(),
        'A'..='Z' => char::from_u32(letter as u32 - 'A' as u32 + 'Ա' as u32).unwrap(),
        _ => letter,
    };
    text(writer, piece, 400).chars().map(moved).collect()
}

#[test]
fn it_is_judged_against_enough_references_and_else_refused() {
    let judge = |questioned: usize, writers: usize| {
        let reference = (3..3 + writers).map(|writer| armenian(writer, 0)).collect();
        let (known, questioned) = (vec![armenian(1, 0)], armenian(questioned, 1));
        verify(&Case { known, questioned, reference, ..Case::default() }).unwrap()
    };
    for report in [judge(1, 0), judge(1, 4)] {
        assert_eq!((report.verdict, report.log10_lr), (Verdict::Refused, None));
        assert!(report.notices.iter().any(|notice| notice.code == "unsupported-language"));
    }
    let [same, different] = [1, 2].map(|questioned| judge(questioned, 14));
    assert_eq!((same.verdict, different.verdict), (Verdict::Same, Verdict::Different), "{:?}", same.notices);
    assert_eq!(same.validation.unwrap().performance.source, ValidationSource::Cohort);
}

#[test]
fn enough_accounts_are_their_own_yardstick() {
    let compare = |writers: usize| {
        let account = |(writer, piece)| Account {
            name: format!("{writer}-{piece}"),
            posts: vec![armenian(writer, piece)],
        };
        let all = [(1, 1)].into_iter().chain((1..=writers).map(|writer| (writer, 0)));
        let accounts = Accounts { accounts: all.map(account).collect(), ..Accounts::default() };
        compare_accounts(&Verifier::embedded(), &accounts, &mut |_| {}).unwrap()
    };
    let few = compare(5);
    assert_eq!((few.comparisons, few.notices[0].code), (0, "unsupported-language"));
    let best = &compare(14).pairs[0];
    assert_eq!(best.first.max(best.second), 1);
}
