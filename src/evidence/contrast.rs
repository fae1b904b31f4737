//! The habits that set each of several writers apart from the rest.

use super::Distinction;
use super::labels::{Spellings, label};
use super::uses::{Use, overlapping};
use crate::cohort::attribution::Portion;
use crate::figures::two_figures;
use crate::style::{Explanation, Judge, Passage, View};
use crate::text::Prose;

/// The habits listed for each writer.
const LISTED: usize = 6;
/// The features whose labels are looked at for each writer.
const CONSIDERED: usize = 80;
/// A habit has at least so many uses, and so many times the rate of any other writer.
const FEWEST_USES: u32 = 4;
const CONTRAST: f64 = 1.5;

/// For each writer, what they use more than any other does, through most of their `parts`.
pub(crate) fn distinctions(
    judge: &Judge,
    writers: &[Vec<Prose>],
    parts: &[Portion],
    questioned: &[Option<Prose>],
) -> Vec<Distinction> {
    let texts: Vec<Passage> = writers.iter().flatten().map(Passage::from).collect();
    let features = Explanation::new(judge.lens, [&texts, &[]], &[], |_| Vec::new());
    let tally = |passages: &[Passage]| {
        let mut counts = vec![0; features.features.len()];
        passages.iter().for_each(|passage| features.visit_uses(passage, |feature, _| counts[feature] += 1));
        Tally { counts, words: passages.iter().map(Passage::words).sum::<usize>().max(1) as f64 }
    };
    let of_part: Vec<Tally> = parts.iter().map(|part| tally(&part.passages)).collect();
    let of_writer: Vec<Tally> =
        writers.iter().map(|texts| tally(&texts.iter().map(Passage::from).collect::<Vec<_>>())).collect();
    let of_questioned: Vec<_> =
        questioned.iter().map(|text| text.as_ref().map(|text| tally(&[text.into()]))).collect();
    let is_nameable =
        |at: &usize| matches!(features.features[*at].view, View::Words | View::Grammar | View::Shape);

    let spellings = Spellings::of(texts.iter().copied());
    let mut found = Vec::new();
    for (writer, own) in of_writer.iter().enumerate() {
        let stands_apart = |&at: &usize| {
            let mut others = of_writer.iter().enumerate().filter(|&(other, _)| other != writer);
            own.counts[at] >= FEWEST_USES && others.all(|(_, other)| own.rate(at) > CONTRAST * other.rate(at))
        };
        let separation = |at: usize| {
            let roots = |is_own: bool| {
                let chosen =
                    parts.iter().zip(&of_part).filter(move |(part, _)| (part.writer == writer) == is_own);
                mean_and_variance(chosen.map(|(_, tally)| tally.rate(at).sqrt()))
            };
            let ((own, own_variance), (rest, rest_variance)) = (roots(true), roots(false));
            (own - rest) / (own_variance + rest_variance + 0.1).sqrt()
        };
        let mut ranked: Vec<_> = (0..own.counts.len())
            .filter(is_nameable)
            .filter(stands_apart)
            .map(|at| (separation(at), at))
            .collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.truncate(CONSIDERED);
        let mut uses = vec![Vec::new(); ranked.len()];
        let mut places = vec![None; own.counts.len()];
        ranked.iter().enumerate().for_each(|(place, &(_, at))| places[at] = Some(place));
        let mut before = 0;
        for (text, prose) in writers[writer].iter().enumerate() {
            features.visit_uses(&prose.into(), |at, tokens| {
                if let Some(place) = places[at] {
                    uses[place].push(Use::new(prose, text, before, tokens));
                }
            });
            before += prose.tokens().len();
        }

        let mut listed: Vec<usize> = Vec::new();
        for (place, &(_, at)) in ranked.iter().enumerate() {
            if listed.len() == LISTED {
                break;
            }
            let Some(label) = label(judge, &spellings, features.features[at].view, &uses[place])
                .filter(|label| !label.is_topical)
            else {
                continue;
            };
            if !listed.iter().any(|&other| is_one_habit(&uses[place], &uses[other])) {
                listed.push(place);
                found.push(Distinction {
                    label: label.text,
                    candidate: writer,
                    uses: own.counts[at] as usize,
                    rates: of_writer.iter().map(|tally| tally.rate(at)).collect(),
                    questioned_rates: of_questioned
                        .iter()
                        .map(|tally| tally.as_ref().map(|tally| tally.rate(at)))
                        .collect(),
                    written_rates: (of_writer.iter().chain(of_questioned.iter().flatten()))
                        .map(|tally| two_figures(tally.rate(at)))
                        .collect(),
                });
            }
        }
    }
    found
}

struct Tally {
    counts: Vec<u32>,
    words: f64,
}

impl Tally {
    /// Uses in 1,000 words.
    fn rate(&self, feature: usize) -> f64 {
        1_000.0 * f64::from(self.counts[feature]) / self.words
    }
}

fn mean_and_variance(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let (count, sum, squares) = values.fold((0.0, 0.0, 0.0), |(count, sum, squares), value| {
        (count + 1.0, sum + value, squares + value * value)
    });
    (sum / count, (squares / count - sum * sum / count / count).max(0.0))
}

/// Whether most uses of the rarer feature touch one of the other's.
fn is_one_habit(one: &[Use], other: &[Use]) -> bool {
    let (rarer, commoner) = if one.len() < other.len() { (one, other) } else { (other, one) };
    2 * overlapping(rarer, commoner) > rarer.len()
}
