//! Picks the features that weigh most each way, and merges those that are one habit seen twice.

use std::cmp::Reverse;

use super::labels::{Label, Spellings, is_topical, label};
use super::ordinary::Ordinary;
use super::sides::Sides;
use super::uses::{Use, habits_among};
use super::{Direction, Habit, Rates, Sharing};
use crate::cohort::{KNOWN, QUESTIONED};
use crate::figures::two_figures;
use crate::style::{Explanation, Feature, Judge, View};
use crate::text::picked;

/// The habits listed each way, and the topic words.
const LISTED: [usize; 2] = [10, 5];
/// With fewer uses than this on both sides, a feature may be an accident.
const FEWEST_USES: u32 = 3;
/// A habit is listed only with this share of the heaviest one's weight.
const LEAST_SHARE: f64 = 0.03;
/// The features considered each way.
const CANDIDATES: usize = 300;
/// The uses kept of each feature on each side.
const KEPT_USES: usize = 100;
/// A rate differs from another, for a reader, if it is so many times higher.
const CONTRAST: f64 = 1.5;

struct Contender<'a> {
    feature: &'a Feature,
    rates: Rates,
    sharing: Option<Sharing>,
    summary: &'static str,
}

/// A feature of a habit, with its uses in order of side, text and place.
type Aspect<'a> = (&'a Contender<'a>, &'a [Use<'a>]);

/// The habits of style, then the topic words. Each list has those for one author first, the heaviest leading.
pub(super) fn heaviest(
    judge: &Judge,
    spellings: &Spellings,
    sides: &Sides,
    explanation: &Explanation,
    ordinary: &Ordinary,
) -> [Vec<Habit>; 2] {
    let (indices, candidates): (Vec<_>, Vec<_>) =
        candidates(sides, explanation, ordinary).into_iter().unzip();
    let uses = uses_of(&indices, sides, explanation);
    let weighed =
        |group: Vec<usize>| (group.iter().map(|&at| candidates[at].feature.contribution).sum(), group);
    let mut groups: Vec<(f64, Vec<usize>)> = habits_among(&uses).into_iter().map(weighed).collect();
    groups.sort_by(|(one, _), (other, _)| other.abs().total_cmp(&one.abs()));
    let mut lists: [Vec<Habit>; 2] = Default::default();
    for (contribution, group) in groups {
        if lists[0].first().is_some_and(|first| contribution.abs() < first.contribution.abs() * LEAST_SHARE) {
            break;
        }
        let direction = Direction::of(contribution);
        let has_room = [0, 1].map(|list| {
            lists[list].iter().filter(|other| other.direction == direction).count() < LISTED[list]
        });
        let members = group.iter().map(|&at| (&candidates[at], &uses[at][..]));
        let mut members: Vec<Aspect> =
            members.filter(|(member, _)| member.direction() == direction).collect();
        // Putting a habit into words is the slow part.
        if !(has_room[0] || has_room[1] && members.iter().any(|(_, uses)| is_topical(judge, uses))) {
            continue;
        }
        // A habit is shown by the member that is easiest to put into words.
        members.sort_by_key(|(member, uses)| (member.feature.view != View::Words, Reverse(uses.len())));
        let labelled = |member: Aspect<'_>| label(judge, spellings, member.0.feature.view, member.1);
        let Some((shown, label)) = members.into_iter().find_map(|member| Some((member, labelled(member)?)))
        else {
            continue;
        };
        let list = usize::from(label.is_topical);
        if has_room[list] && lists[list].iter().all(|other| other.label != label.text) {
            lists[list].push(habit(sides, shown, label, contribution));
        }
    }
    lists.iter_mut().for_each(|list| list.sort_by_key(|habit| habit.direction));
    lists
}

/// The heaviest features each way whose rates show a reader why, with their indices.
fn candidates<'a>(
    sides: &Sides,
    explanation: &'a Explanation,
    ordinary: &Ordinary,
) -> Vec<(usize, Contender<'a>)> {
    let words = [KNOWN, QUESTIONED].map(|side| sides.words(side) as f64);
    let used = picked(explanation.features.iter().enumerate(), |(index, feature)| {
        let uses = feature.counts[KNOWN].max(feature.counts[QUESTIONED]);
        (index, (feature.view != View::Characters) & (uses >= FEWEST_USES))
    });
    let candidate = |index: usize| {
        let feature = &explanation.features[index];
        let [known, questioned] =
            [KNOWN, QUESTIONED].map(|side| f64::from(feature.counts[side]) * 1_000.0 / words[side]);
        let rates = Rates { known, questioned, ordinary: ordinary.rates[index] };
        let summary = summary(feature, &rates, words)?;
        Some((index, Contender { feature, rates, sharing: ordinary.sharing(index), summary }))
    };
    let mut found: Vec<_> = used.into_iter().filter_map(candidate).collect();
    found.sort_by(|(_, one), (_, other)| {
        other.feature.contribution.abs().total_cmp(&one.feature.contribution.abs())
    });
    let mut taken = [0; 2];
    found.retain(|(_, candidate)| {
        let taken = &mut taken[candidate.direction() as usize];
        *taken += 1;
        *taken <= CANDIDATES
    });
    found
}

/// The first uses on each side of the features with these indices.
fn uses_of<'a>(features: &[usize], sides: &Sides<'a>, explanation: &Explanation) -> Vec<Vec<Use<'a>>> {
    let mut places = vec![None; explanation.features.len()];
    (0_u16..).zip(features).for_each(|(place, &feature)| places[feature] = Some(place));
    let room =
        |&feature: &usize| explanation.features[feature].counts.map(|count| KEPT_USES.min(count as usize));
    let mut uses: Vec<_> =
        features.iter().map(|feature| Vec::with_capacity(room(feature).iter().sum())).collect();
    let (mut texts, mut before) = (0, 0);
    for (side, own) in sides.0.iter().enumerate() {
        let full: Vec<usize> = uses.iter().map(|uses: &Vec<Use>| uses.len() + KEPT_USES).collect();
        for (text, &(_, prose)) in own.iter().enumerate() {
            explanation.visit_own_uses((side, text), &prose.into(), |feature, tokens| {
                if let Some(place) = places[feature].map(usize::from).filter(|&at| uses[at].len() < full[at])
                {
                    uses[place].push(Use::new(prose, texts + text, before, tokens));
                }
            });
            before += prose.tokens().len();
        }
        texts += own.len();
    }
    uses
}

/// How the sides use a feature, if their rates tell the same story as its contribution. They may not,
/// since the score discounts what genre and topic explain.
fn summary(feature: &Feature, rates: &Rates, words: [f64; 2]) -> Option<&'static str> {
    let Rates { known, questioned, ordinary } = *rates;
    let [known_count, questioned_count] = feature.counts;
    // A habit can only be missed where there was room for it.
    let is_missed = |rate: f64, side: usize| rate * words[side] / 1_000.0 >= 1.5;
    let (lower, higher) = (known.min(questioned), known.max(questioned));
    if feature.contribution > 0.0 {
        if lower > CONTRAST * ordinary
            && higher < 4.0 * CONTRAST * lower
            && known_count.min(questioned_count) > 1
        {
            Some("Both sides use it more than ordinary texts do.")
        } else if 2.0 * CONTRAST * higher < ordinary
            && is_missed(ordinary, KNOWN)
            && is_missed(ordinary, QUESTIONED)
        {
            Some("Both sides use it less than ordinary texts do.")
        } else {
            None
        }
    } else if higher < 2.0 * CONTRAST * lower {
        None
    } else if known > questioned {
        is_missed(known, QUESTIONED).then_some(match questioned_count {
            0 => "The known writer uses it, and the questioned text never does.",
            _ => "The known writer uses it much more than the questioned text does.",
        })
    } else {
        (questioned_count > 1 && is_missed(questioned, KNOWN)).then_some(match known_count {
            0 => "The questioned text uses it, and the known writer never does.",
            _ => "The questioned text uses it much more than the known writer does.",
        })
    }
}

impl Contender<'_> {
    fn direction(&self) -> Direction {
        Direction::of(self.feature.contribution)
    }
}

fn habit(sides: &Sides, (shown, uses): Aspect, label: Label, contribution: f64) -> Habit {
    let mut uses: Vec<_> =
        uses.iter().map(|each| each.prose.span(sides.source(each.text), each.bytes())).collect();
    uses.sort();
    Habit {
        label: label.text,
        summary: [shown.summary, if label.is_topical { " The subject may be why." } else { "" }].concat(),
        direction: Direction::of(contribution),
        contribution,
        rates: shown.rates.clone(),
        written_rates: [shown.rates.known, shown.rates.questioned, shown.rates.ordinary].map(two_figures),
        known_count: shown.feature.counts[KNOWN] as usize,
        questioned_count: shown.feature.counts[QUESTIONED] as usize,
        sharing: shown.sharing,
        uses,
    }
}
