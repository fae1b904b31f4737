//! Results as CSV for a spreadsheet.

use super::{AccountSummary, CandidateReport, ClassReport, Finding, PairReport, ShortlistReport};
use crate::text::Notice;

impl ClassReport {
    /// The rows as CSV.
    pub fn to_csv(&self) -> String {
        let rows = self.rows.iter().map(|row| {
            let who = [text(&row.student), text(row.essay.as_deref().unwrap_or_default())];
            let words = [row.words.questioned, row.words.known].map(|words| words.to_string());
            let rest = [notes(&row.notices), yes_or_no(row.flagged), notes(&row.cautions)];
            [&who[..], &finding(&row.finding), &words, &rest].concat()
        });
        table("student,essay,result,ratio,log10 ratio,essay words,earlier words,notes,flagged,cautions", rows)
    }
}

impl PairReport {
    /// The accounts that post the same text, the ranked pairs, then the accounts that were not compared, as CSV.
    pub fn to_csv(&self) -> String {
        let rows = self.pairs.iter().map(|pair| {
            let accounts = [pair.first, pair.second].map(|account| &self.accounts[account]);
            let (names, words) =
                (accounts.map(|one| text(&one.name)), accounts.map(|one| one.words.to_string()));
            let chance = chance(pair.expected_by_chance, pair.stands_out);
            [&names[..], &finding(&pair.finding), &chance, &words, &[String::new()]].concat()
        });
        let header = "account,other account,result,ratio,log10 ratio,expected by chance,stands out,words,other words,notes";
        table(header, copied(&self.accounts, header).chain(rows).chain(refused(&self.accounts, header)))
    }
}

impl CandidateReport {
    /// The ranked accounts, then those that were not compared, as CSV.
    pub fn to_csv(&self) -> String {
        let rows = self.candidates.iter().map(|candidate| {
            let account = &self.accounts[candidate.account];
            let chance = chance(candidate.expected_by_chance, candidate.stands_out);
            let cautions: Vec<Notice> = self.set_aside.iter().chain(&account.copied).cloned().collect();
            let rest = [account.words.to_string(), notes(&cautions)];
            [&[text(&account.name)][..], &finding(&candidate.finding), &chance, &rest].concat()
        });
        let header = "account,result,ratio,log10 ratio,expected by chance,stands out,words,notes";
        table(header, rows.chain(refused(&self.accounts, header)))
    }
}

impl ShortlistReport {
    /// A row for each text and candidate, as CSV.
    pub fn to_csv(&self) -> String {
        let rows = self.results.iter().flat_map(|result| {
            let row = |candidate: &str, own: &Finding, alone: &str, notes: String| {
                [&[text(&result.name), text(candidate)][..], &finding(own), &[alone.to_owned(), notes]]
                    .concat()
            };
            let ranked = result
                .ranking
                .iter()
                .map(|one| row(&one.name, &one.finding, &one.alone.label, text(&result.headline)));
            let refused =
                result.ranking.is_empty().then(|| row("", &Finding::of(None), "", notes(&result.notices)));
            ranked.chain(refused).collect::<Vec<_>>()
        });
        table("text,candidate,result,ratio,log10 ratio,against any writer,notes", rows)
    }
}

fn copied(accounts: &[AccountSummary], header: &str) -> impl Iterator<Item = Vec<String>> {
    accounts.iter().filter_map(move |one| Some(aside(one, "Matching text", one.copied.as_ref()?, header)))
}

fn refused(accounts: &[AccountSummary], header: &str) -> impl Iterator<Item = Vec<String>> {
    let label = Finding::of(None).label;
    accounts.iter().filter_map(move |one| Some(aside(one, &label, one.refusal.as_ref()?, header)))
}

/// A row that has no ratio.
fn aside(account: &AccountSummary, result: &str, notice: &Notice, header: &str) -> Vec<String> {
    let cell = |column| match column {
        "account" => text(&account.name),
        "result" => result.to_owned(),
        "notes" => text(&notice.message),
        _ => String::new(),
    };
    header.split(',').map(cell).collect()
}

/// The ratio is a decimal, since a spreadsheet takes "1/30" for a date.
fn finding(finding: &Finding) -> [String; 3] {
    let ratio = finding.log10_lr.zip(finding.ratio).map(|(log10_lr, ratio)| {
        let decimals = (1.0 - log10_lr.floor()).max(0.0) as usize;
        format!("{:.decimals$}", if log10_lr < 0.0 { 1.0 / ratio } else { ratio })
    });
    let log10_lr = finding.log10_lr.map(|log10_lr| format!("{log10_lr:.3}"));
    [finding.label.clone(), ratio.unwrap_or_default(), log10_lr.unwrap_or_default()]
}

fn chance(expected: f64, stands_out: bool) -> [String; 2] {
    [format!("{expected:.3}"), yes_or_no(stands_out)]
}

fn yes_or_no(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.to_owned()
}

fn notes(notices: &[Notice]) -> String {
    text(&notices.iter().map(|notice| notice.message.as_str()).collect::<Vec<_>>().join(" "))
}

/// A user's text with an apostrophe before any sign that could start a formula.
///
/// A spreadsheet that expects semicolons starts a cell after each one, whatever the quotes say.
pub(super) fn text(cell: &str) -> String {
    let mut safe = String::with_capacity(cell.len());
    let mut at_start = true;
    for letter in cell.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        if at_start && "=+-@＝＋－＠".contains(letter) {
            safe.push('\'');
        }
        at_start = letter == ';' || (at_start && (letter.is_whitespace() || letter == '"'));
        safe.push(letter);
    }
    safe
}

fn table(header: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    sheet([header.split(',').map(String::from).collect()].into_iter().chain(rows))
}

/// Without its byte-order mark, Excel misreads UTF-8.
pub(super) fn sheet(rows: impl Iterator<Item = Vec<String>>) -> String {
    let start = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    for row in rows {
        writer.write_record(row).expect("rows are equally long");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any bytes")).expect("cells are text")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_start_a_formula() {
        for (given, safe) in [
            ("=1+1", "'=1+1"),
            ("@al", "'@al"),
            ("\t -2", "  '-2"),
            ("a;+b", "a;'+b"),
            ("a;\"=b", "a;\"'=b"),
            ("a\n=b", "a =b"),
            ("Anne-Marie", "Anne-Marie"),
        ] {
            assert_eq!(text(given), safe);
        }
    }

    #[test]
    fn ratios_keep_two_figures() {
        let ratios = [-2.5, -0.2, 0.5, 2.0].map(|log10_lr| finding(&Finding::of(Some(log10_lr)))[1].clone());
        assert_eq!(ratios, ["0.0032", "0.67", "3.1", "100"]);
    }
}
