//! Picks the features that weigh most each way, and merges those that are one habit seen twice.

use std::cmp::Reverse;
use std::ops::Range;

use super::labels::{Spellings, covered, label};
use super::ordinary::Ordinary;
use super::sides::Sides;
use super::{Direction, Habit, Rates, Sharing};
use crate::cohort::{KNOWN, QUESTIONED};
use crate::figures::two_figures;
use crate::style::{Explanation, Feature, Judge, View};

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
/// Two features are one habit if this share of each one's uses overlaps the other's.
const OVERLAP: f64 = 0.6;
/// A rate differs from another, for a reader, if it is so many times higher.
const CONTRAST: f64 = 1.5;

/// One use of a feature, in bytes of a clean text.
struct Use {
    side: usize,
    text: usize,
    bytes: Range<usize>,
    /// Widened to whole tokens, so that the start and the end of one word overlap.
    whole: Range<usize>,
}

struct Candidate<'a> {
    feature: &'a Feature,
    rates: Rates,
    sharing: Option<Sharing>,
    summary: &'static str,
    /// In order of side, text and place.
    uses: Vec<Use>,
}

/// The habits of style, then the topic words. Each list has those for one author first, the heaviest leading.
pub(super) fn heaviest(
    judge: &Judge,
    spellings: &Spellings,
    sides: &Sides,
    explanation: &Explanation,
    ordinary: &Ordinary,
) -> [Vec<Habit>; 2] {
    let candidates = candidates(sides, explanation, ordinary);
    let mut groups: Vec<Vec<&Candidate>> = Vec::new();
    for candidate in &candidates {
        match groups.iter().position(|group| group[0].is_one_habit_with(candidate)) {
            Some(group) => groups[group].push(candidate),
            None => groups.push(vec![candidate]),
        }
    }
    let mut habits: Vec<_> =
        groups.iter().filter_map(|group| habit(judge, spellings, sides, group)).collect();
    habits.sort_by(|(one, _), (other, _)| other.contribution.abs().total_cmp(&one.contribution.abs()));
    let heaviest = habits.iter().find(|(_, is_topical)| !is_topical);
    let least = heaviest.map_or(0.0, |(heaviest, _)| heaviest.contribution.abs() * LEAST_SHARE);
    let mut lists = [Vec::new(), Vec::new()];
    for (habit, is_topical) in habits.into_iter().filter(|(habit, _)| habit.contribution.abs() >= least) {
        let (list, room): (&mut Vec<Habit>, _) =
            (&mut lists[usize::from(is_topical)], LISTED[usize::from(is_topical)]);
        let has_room = list.iter().filter(|other| other.direction == habit.direction).count() < room;
        if has_room && list.iter().all(|other| other.label != habit.label) {
            list.push(habit);
        }
    }
    lists.iter_mut().for_each(|list| list.sort_by_key(|habit| habit.direction));
    lists
}

/// The heaviest features each way whose rates show a reader why, with their uses.
fn candidates<'a>(sides: &Sides, explanation: &'a Explanation, ordinary: &Ordinary) -> Vec<Candidate<'a>> {
    let words = [KNOWN, QUESTIONED].map(|side| sides.words(side) as f64);
    let used = explanation.features.iter().enumerate().filter(|(_, feature)| {
        feature.view != View::Characters && feature.counts.iter().any(|&count| count >= FEWEST_USES)
    });
    let mut found: Vec<(usize, Candidate)> = used
        .filter_map(|(index, feature)| {
            let [known, questioned] =
                [KNOWN, QUESTIONED].map(|side| f64::from(feature.counts[side]) * 1_000.0 / words[side]);
            let rates = Rates { known, questioned, ordinary: ordinary.rates[index] };
            let summary = summary(feature, &rates, words)?;
            Some((
                index,
                Candidate { feature, rates, sharing: ordinary.sharing(index), summary, uses: Vec::new() },
            ))
        })
        .collect();
    found.sort_by(|(_, one), (_, other)| {
        other.feature.contribution.abs().total_cmp(&one.feature.contribution.abs())
    });
    let mut taken = [0; 2];
    found.retain(|(_, candidate)| {
        let taken = &mut taken[candidate.direction() as usize];
        *taken += 1;
        *taken <= CANDIDATES
    });

    let mut places = vec![None; explanation.features.len()];
    (0_u16..).zip(&found).for_each(|(place, &(feature, _))| places[feature] = Some(place));
    for (side, texts) in sides.0.iter().enumerate() {
        let mut kept = vec![0; found.len()];
        for (text, &(_, prose)) in texts.iter().enumerate() {
            explanation.visit_uses(&prose.into(), |feature, bytes| {
                if let Some(place) = places[feature].map(usize::from).filter(|&place| kept[place] < KEPT_USES)
                {
                    kept[place] += 1;
                    let whole = match covered(prose, &bytes) {
                        [] => bytes.clone(),
                        tokens @ [.., last] => tokens[0].start as usize..last.end as usize,
                    };
                    found[place].1.uses.push(Use { side, text, bytes, whole });
                }
            });
        }
    }
    found.into_iter().map(|(_, candidate)| candidate).collect()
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

impl Candidate<'_> {
    fn direction(&self) -> Direction {
        Direction::of(self.feature.contribution)
    }

    fn is_one_habit_with(&self, other: &Self) -> bool {
        self.mostly_overlaps(other) && other.mostly_overlaps(self)
    }

    fn mostly_overlaps(&self, other: &Self) -> bool {
        let overlaps = |own: &&Use| {
            let place = (own.side, own.text, own.whole.start);
            let next =
                other.uses.partition_point(|theirs| (theirs.side, theirs.text, theirs.whole.end) <= place);
            other.uses.get(next).is_some_and(|theirs| {
                (theirs.side, theirs.text) == (own.side, own.text) && theirs.whole.start < own.whole.end
            })
        };
        let wanted = OVERLAP * self.uses.len() as f64;
        other.uses.len() as f64 >= wanted && self.uses.iter().filter(overlaps).count() as f64 >= wanted
    }
}

/// A group of features as one habit, shown by the member that is easiest to put into words, and whether
/// it is a topic word.
fn habit(judge: &Judge, spellings: &Spellings, sides: &Sides, group: &[&Candidate]) -> Option<(Habit, bool)> {
    let contribution = group.iter().map(|member| member.feature.contribution).sum();
    let direction = Direction::of(contribution);
    let mut members: Vec<_> = group.iter().filter(|member| member.direction() == direction).collect();
    members.sort_by_key(|member| (member.feature.view != View::Words, Reverse(member.uses.len())));
    let (shown, label) = members.into_iter().find_map(|member| {
        let uses = member.uses.iter().map(|each| (sides.0[each.side][each.text].1, each.bytes.clone()));
        Some((member, label(judge, spellings, member.feature.view, &uses.collect::<Vec<_>>())?))
    })?;
    let span = |each: &Use| {
        let (source, prose) = sides.0[each.side][each.text];
        prose.span(source, each.whole.clone())
    };
    let mut uses: Vec<_> = shown.uses.iter().map(span).collect();
    uses.sort();
    let habit = Habit {
        label: label.text,
        summary: [shown.summary, if label.is_topical { " The subject may be why." } else { "" }].concat(),
        direction,
        contribution,
        rates: shown.rates.clone(),
        written_rates: [shown.rates.known, shown.rates.questioned, shown.rates.ordinary].map(two_figures),
        known_count: shown.feature.counts[KNOWN] as usize,
        questioned_count: shown.feature.counts[QUESTIONED] as usize,
        sharing: shown.sharing,
        uses,
    };
    Some((habit, label.is_topical))
}
